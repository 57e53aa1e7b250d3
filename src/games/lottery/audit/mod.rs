//! Whether past draws look fair.
