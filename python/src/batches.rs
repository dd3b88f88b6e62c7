//! Working through rows of card numbers a batch at a time, on several threads and without the GIL.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, PoisonError};

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use showdown::{CardNumbers, DealError, Deals, Evaluator, Game, Job, RowError};

use crate::causes::{Cause, Errors};
use crate::{threads, value_error};

/// Deals as flat arrays of card numbers, with the settings of one call.
#[pyclass(frozen, module = "showdown._native")]
pub struct Rows {
    pub game: Game,
    pub hi_lo: bool,
    job: Job,
    len: usize,
    /// How many consecutive deals make a row: one for each board on which its pots are run.
    pub runs: usize,
    pub seats: usize,
    /// The hands, the boards and the dead cards, each with the width of one group.
    arrays: [(Py<PyArray1<i8>>, usize); 3],
    /// Zero stands for all cores.
    threads: usize,
    stops_at_an_error: bool,
    allows_no_players: bool,
}

/// How much work a row is.
#[derive(Clone, Copy)]
pub enum Cost {
    /// Nanoseconds.
    Low,
    /// Up to a millisecond, as in counting equity.
    High,
}

#[pymethods]
impl Rows {
    #[new]
    #[pyo3(signature = (*, job, game, hi_lo, shape, hands, boards, dead, threads, stops_at_an_error, allows_no_players))]
    #[expect(clippy::too_many_arguments, reason = "Python passes them by name")]
    fn new(
        job: &str,
        game: &str,
        hi_lo: bool,
        shape: (usize, usize, usize),
        hands: (Py<PyArray1<i8>>, usize),
        boards: (Py<PyArray1<i8>>, usize),
        dead: (Py<PyArray1<i8>>, usize),
        threads: usize,
        stops_at_an_error: bool,
        allows_no_players: bool,
    ) -> PyResult<Self> {
        let job = match job {
            "judge" => Job::Judge,
            "value" => Job::Value,
            "equity" => Job::Equity,
            _ => return Err(value_error(format!("unknown job {job:?}"))),
        };
        let (game, (len, runs, seats), arrays) =
            (game.parse().map_err(value_error)?, shape, [hands, boards, dead]);
        let rows = Self {
            game,
            hi_lo,
            job,
            len,
            runs,
            seats,
            arrays,
            threads,
            stops_at_an_error,
            allows_no_players,
        };
        rows.tools().map_err(value_error)?;
        Ok(rows)
    }
}

impl Rows {
    fn tools(&self) -> Result<(Deals, Evaluator), DealError> {
        let evaluator =
            if self.hi_lo { Evaluator::hi_lo(self.game)? } else { Evaluator::new(self.game) };
        Ok((Deals::for_job(self.job, self.game, self.seats)?, evaluator))
    }

    /// How many rows make a batch.
    pub fn batch_len(&self, cost: Cost) -> usize {
        match cost {
            Cost::Low => (4096 / self.seats).next_multiple_of(64),
            Cost::High => 16,
        }
    }

    /// Calls `work` with each batch of deals and the item of `outputs` that goes with it. An illegal
    /// row is a deal with no cards.
    pub fn for_each_batch<T>(
        &self,
        py: Python<'_>,
        cost: Cost,
        outputs: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Evaluator, &Deals, T) + Sync,
    ) -> PyResult<Errors> {
        self.try_each_batch(py, cost, outputs, |evaluator, deals, output| {
            work(evaluator, deals, output);
            None
        })
    }

    /// The same for `work` that can refuse deals. It returns their indices in the batch, with the causes.
    pub fn try_each_batch<T, Refused: IntoIterator<Item = (usize, DealError)>>(
        &self,
        py: Python<'_>,
        cost: Cost,
        outputs: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Evaluator, &Deals, T) -> Refused + Sync,
    ) -> PyResult<Errors> {
        let [hands, boards, dead] =
            self.arrays.each_ref().map(|(array, _)| array.bind(py).try_readonly());
        let (hands, boards, dead) = (hands?, boards?, dead?);
        let numbers =
            [hands.as_slice()?, boards.as_slice()?, dead.as_slice()?].map(bytemuck::cast_slice);

        let batch_len = self.batch_len(cost);
        let batches =
            (0..self.len).step_by(batch_len).map(|start| start..self.len.min(start + batch_len));
        let (errors, tools) = (Mutex::new(Vec::new()), || self.tools().map_err(value_error));
        let each = |(deals, evaluator): &mut (Deals, Evaluator),
                    (rows, output): (Range<usize>, T)| {
            let mut found = self.fill(deals, numbers, rows.clone());
            // Errors in cards come first: `work` sees such a row only as a deal with no players.
            let refused = work(evaluator, deals, output).into_iter();
            found.extend(refused.map(|(deal, cause)| (rows.start + deal, Cause::Deal(cause))));
            if found.is_empty() {
                return ControlFlow::Continue(());
            }
            errors.lock().unwrap_or_else(PoisonError::into_inner).extend(found);
            if self.stops_at_an_error { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        threads::for_each(py, self.threads_for(cost), batches.zip(outputs), tools, each)?;
        Ok(Errors(errors.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }

    /// A thread is started only if it gets enough batches to repay starting it.
    fn threads_for(&self, cost: Cost) -> usize {
        let min_batches = match cost {
            Cost::Low => 32,
            Cost::High => 2,
        };
        threads::count(self.threads, self.len / self.batch_len(cost) / min_batches)
    }

    /// Replaces `deals` with these `rows`, and returns the illegal ones.
    fn fill(
        &self,
        deals: &mut Deals,
        [hands, boards, dead]: [&[u8]; 3],
        rows: Range<usize>,
    ) -> Vec<(usize, Cause)> {
        let [own, board, dead_len] = self.arrays.each_ref().map(|&(_, width)| width);
        let part = |width: usize| rows.start * self.runs * width..rows.end * self.runs * width;
        let mut hands = Cow::Borrowed(&hands[part(self.seats * own)]);
        let mut errors = Vec::new();
        // `Job::Value` takes hands of any size that has a value, but only equal ones may compete.
        if self.job == Job::Value && self.seats > 1 && hands.contains(&CardNumbers::NONE) {
            for (deal, hands) in hands.to_mut().chunks_mut(self.seats * own).enumerate() {
                if let Some(cause) = mixed_sizes(hands, own) {
                    errors.push((rows.start + deal / self.runs, cause));
                    hands.fill(CardNumbers::NONE);
                }
            }
        }
        let numbers = CardNumbers::new(&hands, own)
            .boards(&boards[part(board)], board)
            .dead(&dead[part(dead_len)], dead_len);
        deals.clear();
        deals.extend_from_numbers_or(numbers, |RowError { row, cause, .. }| {
            if cause != DealError::NoPlayers || !self.allows_no_players {
                errors.push((rows.start + row / self.runs, Cause::Deal(cause)));
            }
        });
        errors
    }
}

/// The error of a deal whose `hands`, of `width` numbers each, do not all have as many cards. Empty
/// seats do not count.
fn mixed_sizes(hands: &[u8], width: usize) -> Option<Cause> {
    let size = |hand: &[u8]| hand.iter().filter(|&&number| number != CardNumbers::NONE).count();
    let mut sizes = hands.chunks(width).map(size).filter(|&size| size > 0);
    let first = sizes.next()?;
    sizes.find(|&size| size != first).map(|other| Cause::MixedSizes(first, other))
}
