//! The native part of the Python package. It converts data and spreads work over threads. All the
//! poker is in the `showdown` library, of which it uses only the public API.

use pyo3::prelude::*;

mod read;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    read::register(module)
}
