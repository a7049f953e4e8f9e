//! Counting placements.
