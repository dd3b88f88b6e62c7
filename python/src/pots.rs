//! The functions that fill arrays with payouts. Each array has a row for each deal.

use std::sync::{Mutex, PoisonError};

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use showdown::{Deals, Evaluator, RowError};

use crate::batches::{Cost, Errors, Rows};

/// Writes the chips that each seat is paid.
#[pyfunction]
pub fn settle(
    py: Python<'_>,
    rows: &Rows,
    bets: PyReadonlyArray1<'_, i64>,
    mut out: PyReadwriteArray1<'_, i64>,
) -> PyResult<Errors> {
    pay(
        py,
        rows,
        Cost::Low,
        bets.as_slice()?,
        out.as_slice_mut()?,
        |evaluator, deals, bets, out| evaluator.settle(deals, bets, out),
    )
}

/// Writes each seat's mean payout over all boards to come.
#[pyfunction]
pub fn expected_payouts(
    py: Python<'_>,
    rows: &Rows,
    bets: PyReadonlyArray1<'_, i64>,
    mut out: PyReadwriteArray1<'_, f64>,
) -> PyResult<Errors> {
    pay(
        py,
        rows,
        Cost::High,
        bets.as_slice()?,
        out.as_slice_mut()?,
        |evaluator, deals, bets, out| evaluator.expected_payouts(deals, bets, out),
    )
}

/// Has `work` pay every batch. A row may be among the errors twice: first for its bets, and then for
/// its cards.
fn pay<T: Send>(
    py: Python<'_>,
    rows: &Rows,
    cost: Cost,
    bets: &[i64],
    out: &mut [T],
    work: impl Fn(&mut Evaluator, &Deals, &[i64], &mut [T]) -> Result<(), RowError> + Sync,
) -> PyResult<Errors> {
    let (seats, batch_len, bad_bets) =
        (rows.seats, rows.batch_len(cost), Mutex::new(Errors::new()));
    let batches = bets.chunks(batch_len * seats).zip(out.chunks_mut(batch_len * seats)).enumerate();
    let bad_cards =
        rows.for_each_batch(py, cost, batches, |evaluator, deals, (nth, (bets, out))| {
            if let Err(RowError { row, cause, .. }) = work(evaluator, deals, bets, out) {
                let error = (nth * batch_len + row, cause.to_string());
                bad_bets.lock().unwrap_or_else(PoisonError::into_inner).push(error);
            }
        })?;
    Ok([bad_bets.into_inner().unwrap_or_else(PoisonError::into_inner), bad_cards].concat())
}
