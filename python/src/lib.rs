//! The native part of the Python package. It converts data and spreads work over threads. All the
//! poker is in the `showdown` library, of which it uses only the public API.
//!
//! The Python code in `package/` works out shapes and allocates results, so the functions here see
//! only flat arrays.

use pyo3::prelude::*;

mod arrow_column;
mod arrow_input;
mod batches;
mod card_rows;
mod causes;
mod deals;
mod groups;
mod hits;
mod integers;
mod one_hand;
mod pots;
mod ranges;
mod read;
mod sampling;
mod solver;
mod tables;
mod threads;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    // The numpy crate loads its API on first use, under a lock. A fork at that moment would leave
    // the child waiting for ever, so the first use is here.
    numpy::PyArrayMethods::try_readonly(&numpy::PyArray1::<i8>::zeros(module.py(), 1, false))?;
    module.add_class::<batches::Rows>()?;
    module.add_class::<arrow_column::ArrowColumn>()?;
    module.add_function(wrap_pyfunction!(deals::best_fives, module)?)?;
    module.add_function(wrap_pyfunction!(deals::deal, module)?)?;
    module.add_function(wrap_pyfunction!(deals::equities, module)?)?;
    module.add_function(wrap_pyfunction!(deals::judge, module)?)?;
    module.add_function(wrap_pyfunction!(deals::sentence, module)?)?;
    module.add_function(wrap_pyfunction!(deals::values, module)?)?;
    module.add_function(wrap_pyfunction!(groups::from_objects, module)?)?;
    module.add_function(wrap_pyfunction!(hits::hits, module)?)?;
    module.add_function(wrap_pyfunction!(hits::outs, module)?)?;
    module.add_function(wrap_pyfunction!(integers::from_integers, module)?)?;
    module.add_function(wrap_pyfunction!(one_hand::value, module)?)?;
    module.add_function(wrap_pyfunction!(pots::expected_payouts, module)?)?;
    module.add_function(wrap_pyfunction!(pots::pots, module)?)?;
    module.add_function(wrap_pyfunction!(pots::settle, module)?)?;
    module.add_function(wrap_pyfunction!(ranges::ranges, module)?)?;
    module.add_function(wrap_pyfunction!(sampling::sampled_equities, module)?)?;
    module.add_function(wrap_pyfunction!(sampling::sampled_equity_of_one, module)?)?;
    module.add_class::<solver::Numbering>()?;
    module.add_function(wrap_pyfunction!(solver::available_memory, module)?)?;
    module.add_function(wrap_pyfunction!(solver::board_classes, module)?)?;
    module.add_function(wrap_pyfunction!(solver::counterfactual, module)?)?;
    module.add_function(wrap_pyfunction!(solver::hand_equity, module)?)?;
    module.add_function(wrap_pyfunction!(solver::histograms, module)?)?;
    module.add_function(wrap_pyfunction!(solver::notation, module)?)?;
    module.add_function(wrap_pyfunction!(solver::weights, module)?)?;
    module.add_function(wrap_pyfunction!(tables::cards_in_game, module)?)?;
    module.add_function(wrap_pyfunction!(tables::categories, module)?)?;
    module.add_function(wrap_pyfunction!(tables::category_names, module)?)?;
    module.add_function(wrap_pyfunction!(tables::names, module)?)?;
    read::register(module)
}

/// Any error of the library that is about an argument's value.
fn value_error(error: impl ToString) -> PyErr {
    pyo3::exceptions::PyValueError::new_err(error.to_string())
}
