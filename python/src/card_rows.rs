//! Working through rows of card numbers one at a time, for the calls that need no batch of deals.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use showdown::{BoardError, Card, Cards, DealError};

use crate::causes::Cause;
use crate::threads;

/// The first illegal row, and its cause.
pub type Fault = Option<(usize, String)>;

/// Rows of card numbers, in which -1 is no card.
#[derive(Clone, Copy)]
pub struct CardRows<'a>(pub &'a [i8], pub usize);

impl<'a> CardRows<'a> {
    pub fn of(array: &'a PyReadonlyArray2<i8>) -> PyResult<Self> {
        Ok(Self(array.as_slice()?, array.as_array().ncols()))
    }

    /// The cards of one `row`, unless one is there twice.
    #[inline]
    pub fn set(self, row: usize) -> Result<Cards, DealError> {
        let numbers = self.0[row * self.1..][..self.1].iter();
        numbers.filter_map(|it| Card::from_index(it.cast_unsigned())).try_fold(
            Cards::EMPTY,
            |cards, card| {
                if cards.contains(card) {
                    Err(DealError::Duplicate(card))
                } else {
                    Ok(cards | card)
                }
            },
        )
    }

    /// Replaces `cards` by those of one `row`.
    pub fn read(self, row: usize, cards: &mut Vec<Card>) -> &[Card] {
        cards.clear();
        cards.extend(
            self.0[row * self.1..][..self.1]
                .iter()
                .filter_map(|it| Card::from_index(it.cast_unsigned())),
        );
        cards
    }
}

/// Calls `work` with each row's index and output, a `batch` of rows at a time, until one fails.
pub fn for_each_row<S, T: Send>(
    py: Python<'_>,
    (wanted_threads, batch): (usize, usize),
    outputs: &mut [T],
    new_state: impl Fn() -> PyResult<S> + Sync,
    work: impl Fn(&mut S, usize, &mut T) -> Result<(), BoardError> + Sync,
) -> PyResult<Fault> {
    let (threads, faults) =
        (threads::count(wanted_threads, outputs.len() / batch), Mutex::new(Vec::new()));
    threads::for_each(
        py,
        threads,
        outputs.chunks_mut(batch).enumerate(),
        new_state,
        |state, (nth, outputs)| {
            for (row, output) in (nth * batch..).zip(outputs) {
                if let Err(cause) = work(state, row, output) {
                    faults.lock().unwrap_or_else(PoisonError::into_inner).push((row, cause));
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        },
    )?;
    let first = faults
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .into_iter()
        .min_by_key(|it| it.0);
    Ok(first.map(|(row, cause)| match cause {
        BoardError::Deal(cause) => (row, Cause::Deal(cause).describe()),
        _ => (row, cause.to_string()),
    }))
}
