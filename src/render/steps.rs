//! Explanations of judge inputs.
