//! stars
