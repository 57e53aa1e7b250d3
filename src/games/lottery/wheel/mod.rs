//! The fewest plays that guarantee a match.
