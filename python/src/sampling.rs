//! Sampled equity against unknown opponents, for rows of hands and for one hand.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use showdown::{Card, Cards, Evaluator, Game, SampleOptions};

use crate::batches::{Cost, Rows};
use crate::causes::Errors;
use crate::one_hand::with_cards;

/// Writes each row's equity and its standard error. A row's random stream is its index plus
/// `first_stream`. An illegal row is left as it is.
#[pyfunction]
pub fn sampled_equities(
    py: Python<'_>,
    rows: &Rows,
    opponents: PyReadonlyArray1<'_, i64>,
    samples: u64,
    seed: u64,
    first_stream: u64,
    mut out: PyReadwriteArray1<'_, f64>,
) -> PyResult<Errors> {
    let (opponents, len) = (opponents.as_slice()?, rows.batch_len(Cost::High));
    let options = SampleOptions::new().samples(samples).seed(seed);
    let batches = out.as_slice_mut()?.as_chunks_mut().0.chunks_mut(len).enumerate();
    rows.try_each_batch(py, Cost::High, batches, |evaluator, deals, (nth, out)| {
        let mut refused = Vec::new();
        for (deal, (row, out)) in (nth * len..).zip(out).enumerate() {
            let stream = first_stream + row as u64;
            let options = options.opponents(opponents[row] as usize).stream(stream);
            let (board, hand, dead) = (deals.board(deal), deals.hands(0)[deal], deals.dead(deal));
            match evaluator.sampled_equity(board, hand, dead, options) {
                Ok(found) => *out = [found.equity, found.standard_error],
                Err(cause) => refused.push((deal, cause)),
            }
        }
        refused
    })
}

/// The same for one legal hold'em hand, without the cost of lining up arrays. The `hand` and the
/// `board` must each be a string, or a list or tuple of single cards. Otherwise there is no result.
#[pyfunction]
pub fn sampled_equity_of_one(
    hand: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    opponents: usize,
    samples: u64,
    seed: u64,
) -> Option<(f64, f64)> {
    let list = |cards| with_cards(cards, |cards| Some(<[Card]>::to_vec(cards)));
    let (hand, board) = (list(hand)?, board.map_or(Some(Vec::new()), list)?);
    let options = SampleOptions::new().opponents(opponents).samples(samples).seed(seed);
    let found = Evaluator::new(Game::Holdem).sampled_equity(&board, &hand, Cards::EMPTY, options);
    found.ok().map(|found| (found.equity, found.standard_error))
}
