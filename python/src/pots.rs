//! The functions that pay pots. `bets` has a row for each deal, and `dead_money` has a number for
//! each, or is empty.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use showdown::{Bets, Card, Cards, DealError, Deals, Evaluator, RowError};

use crate::batches::{Cost, Rows};
use crate::causes::Errors;
use crate::value_error;

type Chips<'py> = PyReadonlyArray1<'py, i64>;

/// Writes the chips that each seat is paid, with -1 in an illegal row.
#[pyfunction]
pub fn settle(
    py: Python<'_>,
    rows: &Rows,
    bets: Chips<'_>,
    dead_money: Chips<'_>,
    mut out: PyReadwriteArray1<'_, i64>,
) -> PyResult<Errors> {
    let (chips, out) = ([bets.as_slice()?, dead_money.as_slice()?], out.as_slice_mut()?);
    pay(py, rows, Cost::Low, chips, out, |evaluator, deals, bets, out| {
        evaluator.settle(deals, bets, out)
    })
}

/// Writes each seat's mean payout over all boards to come, with NaN in an illegal row.
#[pyfunction]
pub fn expected_payouts(
    py: Python<'_>,
    rows: &Rows,
    bets: Chips<'_>,
    dead_money: Chips<'_>,
    mut out: PyReadwriteArray1<'_, f64>,
) -> PyResult<Errors> {
    let (chips, out) = ([bets.as_slice()?, dead_money.as_slice()?], out.as_slice_mut()?);
    pay(py, rows, Cost::High, chips, out, |evaluator, deals, bets, out| {
        evaluator.expected_payouts(deals, bets, out)
    })
}

/// Has `work` pay every batch. The errors include the first illegal row, but not every later one.
fn pay<T: Send>(
    py: Python<'_>,
    rows: &Rows,
    cost: Cost,
    [bets, dead_money]: [&[i64]; 2],
    out: &mut [T],
    work: impl Fn(&mut Evaluator, &Deals, Bets, &mut [T]) -> Result<(), RowError> + Sync,
) -> PyResult<Errors> {
    let (seats, batch_len) = (rows.seats, rows.batch_len(cost));
    let batches = bets.chunks(batch_len * seats).zip(out.chunks_mut(batch_len * seats)).enumerate();
    rows.try_each_batch(py, cost, batches, |evaluator, deals, (nth, (bets, out))| {
        let dead_money = dead_money.chunks(batch_len).nth(nth).unwrap_or_default();
        let bets = Bets::new(bets).dead_money(dead_money).runs(rows.runs);
        work(evaluator, deals, bets, out).err().map(|error| (error.row, error.cause))
    })
}

/// A pot's size, the seats that contest it, and what each seat is paid from it.
type Pot = (i64, Vec<usize>, Vec<i64>);

/// The pots of one deal, which [`settle`] has found to be legal, in the game of `rows`.
#[pyfunction]
pub fn pots(
    py: Python<'_>,
    rows: &Rows,
    boards: Vec<Vec<i8>>,
    hands: Vec<Vec<i8>>,
    bets: Chips<'_>,
    dead_money: Chips<'_>,
) -> PyResult<Vec<Pot>> {
    let cards_of = |numbers: &Vec<i8>| -> Cards {
        numbers.iter().filter_map(|number| Card::from_index(number.cast_unsigned())).collect()
    };
    let [boards, hands] = [boards, hands].map(|it| it.iter().map(cards_of).collect::<Vec<_>>());
    let bets = Bets::new(bets.as_slice()?).dead_money(dead_money.as_slice()?).runs(rows.runs);
    let mut settlement = Err(DealError::NoPlayers);
    if rows.game.board_cards() == 0 {
        // Only a batch takes the hands of five to seven cards that are ranked without a game.
        let output = [&mut settlement].into_iter();
        rows.for_each_batch(py, Cost::Low, output, |evaluator, deals, out| {
            *out = evaluator.evaluate(deals).showdown(0).settle(bets);
        })?;
    } else if rows.hi_lo {
        settlement = rows.game.settle_hi_lo(&boards, &hands, bets);
    } else {
        settlement = rows.game.settle(&boards, &hands, bets);
    }
    let pots = settlement.map_err(value_error)?.pots.into_iter();
    Ok(pots.map(|pot| (pot.chips, pot.contestants.iter().collect(), pot.payouts)).collect())
}
