//! Made hands, draws and outs.

use numpy::{PyReadonlyArray2, PyReadwriteArray1};
use pyo3::prelude::*;
use showdown::{Cards, DealError, Draws, Made};

use crate::batches::{Cost, Rows};
use crate::card_rows::{CardRows, Fault, for_each_row};
use crate::causes::Errors;

/// Writes the number of each row's made hand, or with `wants_draws` the bits of its draws. An illegal row
/// is an error, or gets -1 if it is to be `coerced`.
#[pyfunction]
pub fn hits(
    py: Python<'_>,
    cards: [PyReadonlyArray2<i8>; 2],
    wants_draws: bool,
    coerced: bool,
    threads: usize,
    mut out: PyReadwriteArray1<'_, i8>,
) -> PyResult<Fault> {
    let (hands, boards) = (CardRows::of(&cards[0])?, CardRows::of(&cards[1])?);
    for_each_row(
        py,
        (threads, 1 << 14),
        out.as_slice_mut()?,
        || Ok(()),
        |(), row, out| {
            let found = hands.set(row).and_then(|hand| match wants_draws {
                true => Draws::of(hand, boards.set(row)?).map(|draws| draws.bits().cast_signed()),
                false => Made::of(hand, boards.set(row)?).map(|made| made as i8),
            });
            *out = if coerced { found.unwrap_or(-1) } else { found? };
            Ok(())
        },
    )
}

/// Marks each seat's outs among the 52 cards.
#[pyfunction]
pub fn outs(py: Python<'_>, rows: &Rows, mut out: PyReadwriteArray1<'_, bool>) -> PyResult<Errors> {
    let by_seat = out.as_slice_mut()?.as_chunks_mut::<52>().0;
    let outputs = by_seat.chunks_mut(rows.batch_len(Cost::High) * rows.seats);
    rows.try_each_batch(py, Cost::High, outputs, |_, deals, out| {
        let mark = |(deal, seats): (usize, &mut [[bool; 52]])| -> Option<(usize, DealError)> {
            let hands: Vec<Cards> = (0..rows.seats).map(|seat| deals.hands(seat)[deal]).collect();
            let outs = rows.game.outs(deals.board(deal), &hands, deals.dead(deal));
            for (marks, outs) in seats.iter_mut().zip(outs.iter().flatten()) {
                outs.iter().for_each(|card| marks[usize::from(card.index())] = true);
            }
            outs.err().map(|cause| (deal, cause))
        };
        out.chunks_mut(rows.seats).enumerate().filter_map(mark).collect::<Vec<_>>()
    })
}
