//! Hooks for this package's own programs. Any release may change them.

pub mod bench;
pub mod fuzz;
pub mod stages;
