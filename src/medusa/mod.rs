//! Medusa and Warriors.
