//! Exact, fast engines for three coding-test problems.
//!
//! | Module | Problem |
//! |---|---|
//! | [`medusa`] | Medusa and Warriors, a grid simulation |
//! | [`stars`] | The lattice points where lines cross |
//! | [`queens`] | N-Queens: place, verify, count, list and complete |
//!
//! Results never depend on the [`Machine`] that computes them.
//!
//! ```
//! use std::ops::ControlFlow;
//! use puri::Machine;
//! use puri::queens::{Partial, count};
//!
//! let empty = Partial::new(8, []).unwrap();
//! let total = count::total(&empty, Machine::default(), |_fraction| ControlFlow::Continue(()));
//! assert_eq!(total.unwrap(), 92);
//! ```

pub use puri_engines::{Machine, Simd, input, medusa, queens, stars};
