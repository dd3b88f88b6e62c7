//! One question about ranges, answered without the GIL.

use std::sync::mpsc::{self, RecvTimeoutError};

use pyo3::prelude::*;
use showdown::{Cancel, Card, Cards, DealError, Game, HandRange, Judge, RangeOptions, Split};

use crate::threads::{SIGNAL_INTERVAL, signal_checker};
use crate::value_error;

/// The number of samples. Then for each range: how it displays, and its combos, win, tie, equity and
/// standard error. Then for each row of a split: its cards, and its probability, equity and standard
/// error. Then for each made hand or draw: its kind, its name, and its combos and the same three.
type Answer =
    (u64, Vec<(String, [f64; 5])>, Vec<(Vec<i8>, [f64; 3])>, Vec<(&'static str, String, [f64; 4])>);

/// `threads` is 0 for all cores.
#[pyfunction]
#[pyo3(signature = (ranges, board, dead, *, game, hi_lo, exact, samples, seed, by, threads))]
#[expect(clippy::too_many_arguments, reason = "Python passes them by name")]
pub fn ranges(
    py: Python<'_>,
    ranges: Vec<String>,
    board: Vec<u8>,
    dead: Vec<u8>,
    game: &str,
    hi_lo: bool,
    exact: bool,
    samples: Option<u64>,
    seed: u64,
    by: Option<&str>,
    threads: usize,
) -> PyResult<Answer> {
    let game: Game = game.parse().map_err(value_error)?;
    let parse = |text: &String| HandRange::parse(text, game).map_err(value_error);
    let ranges = ranges.iter().map(parse).collect::<PyResult<Vec<_>>>()?;
    let mut options =
        samples.into_iter().fold(RangeOptions::new().seed(seed), RangeOptions::samples);
    options = if exact { options.exact() } else { options };
    options = match by {
        None => options,
        Some("hand") => options.split_by(Split::Hand),
        Some("card") => options.split_by(Split::Card),
        Some("made") => options.split_by(Split::Made),
        Some(other) => {
            return Err(value_error(format!(
                "by must be \"hand\", \"card\" or \"made\", not {other:?}"
            )));
        }
    };
    let (board, dead, cancel) = (set_of(&board)?, Vec::from_iter(set_of(&dead)?), Cancel::new());
    let judge = Judge::new()
        .game(game)
        .hi_lo(hi_lo)
        .dead(&dead)
        .threads(threads)
        .cancel_with(cancel.clone());

    // Only the main thread can see Ctrl-C, so it watches while another one works.
    let answer = py.detach(|| {
        std::thread::scope(|scope| {
            let ((sender, receiver), mut check) = (mpsc::channel(), signal_checker());
            let (judge, ranges) = (&judge, &ranges);
            let work = move || sender.send(judge.range_equity(ranges, board, options));
            std::thread::Builder::new().spawn_scoped(scope, work)?;
            loop {
                match receiver.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(answer) => return answer.map_err(value_error),
                    Err(RecvTimeoutError::Timeout) => check().inspect_err(|_| cancel.cancel())?,
                    // The worker has panicked, and the scope passes that on.
                    Err(RecvTimeoutError::Disconnected) => return Err(value_error("no answer")),
                }
            }
        })
    })?;
    let figures =
        answer.ranges.iter().map(|it| [it.combos, it.win, it.tie, it.equity, it.standard_error]);
    let rows = answer.split.iter().map(|row| {
        let cards = row.cards.into_iter().map(|card| card.index().cast_signed()).collect();
        (cards, [row.probability, row.equity, row.standard_error])
    });
    Ok((
        answer.samples,
        ranges.iter().map(HandRange::to_string).zip(figures).collect(),
        rows.collect(),
        answer
            .hits
            .iter()
            .map(|it| {
                (
                    it.hit.kind(),
                    it.hit.to_string(),
                    [it.combos, it.probability, it.equity, it.standard_error],
                )
            })
            .collect(),
    ))
}

fn set_of(numbers: &[u8]) -> PyResult<Cards> {
    let add = |cards: Cards, &number: &u8| match Card::from_index(number) {
        None => Err(DealError::NoSuchCard(number)),
        Some(card) if cards.contains(card) => Err(DealError::Duplicate(card)),
        Some(card) => Ok(cards | card),
    };
    numbers.iter().try_fold(Cards::EMPTY, add).map_err(value_error)
}
