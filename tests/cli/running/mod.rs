//! Building and running learners' programs. Every run also checks that nothing is left behind.

pub(crate) mod desk;
mod errors;
mod habits;
#[cfg(unix)]
mod leftovers;
mod runaways;
