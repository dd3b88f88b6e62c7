//! The functions that fill arrays with results. Each array has a row for each deal.

use numpy::PyReadwriteArray1;
use pyo3::prelude::*;
use showdown::{Card, Game, Generator, Outcomes, Players};

use crate::batches::{Cost, Rows};
use crate::causes::Errors;
use crate::integers::NO_CARD;
use crate::threads::signal_checker;
use crate::value_error;

/// Writes one `seat`'s `column` into rows that have a place for each of `seats`.
fn put_column<T>(rows: &mut [T], seat: usize, seats: usize, column: impl Iterator<Item = T>) {
    rows.chunks_exact_mut(seats).zip(column).for_each(|(row, item)| row[seat] = item);
}

/// The low half where there is one, since that is what hi-lo was asked for.
fn low_if_any(outcomes: Outcomes) -> Outcomes {
    outcomes.low().unwrap_or(outcomes)
}

/// Writes the value of each row's one hand.
#[pyfunction]
pub fn values(
    py: Python<'_>,
    rows: &Rows,
    mut out: PyReadwriteArray1<'_, u16>,
) -> PyResult<Errors> {
    let outputs = out.as_slice_mut()?.chunks_mut(rows.batch_len(Cost::Low));
    rows.for_each_batch(py, Cost::Low, outputs, |evaluator, deals, out| {
        out.copy_from_slice(low_if_any(evaluator.evaluate(deals)).values(0));
    })
}

/// Writes the best five of each row's one hand.
#[pyfunction]
pub fn best_fives(
    py: Python<'_>,
    rows: &Rows,
    mut out: PyReadwriteArray1<'_, i8>,
) -> PyResult<Errors> {
    let outputs = out.as_slice_mut()?.as_chunks_mut::<5>().0.chunks_mut(rows.batch_len(Cost::Low));
    rows.for_each_batch(py, Cost::Low, outputs, |evaluator, deals, out| {
        for (out, five) in out.iter_mut().zip(low_if_any(evaluator.evaluate(deals)).best_fives(0)) {
            *out = five.map_or([NO_CARD; 5], |five| five.map(number_of));
        }
    })
}

/// The values and the winners of one half of the pots.
type Half<'py> = (PyReadwriteArray1<'py, u16>, PyReadwriteArray1<'py, bool>);

/// Writes each seat's share, and its value and whether it wins, in each of the pot's `halves`.
#[pyfunction]
pub fn judge(
    py: Python<'_>,
    rows: &Rows,
    mut shares: PyReadwriteArray1<'_, f64>,
    mut halves: Vec<Half<'_>>,
) -> PyResult<Errors> {
    let (seats, len) = (rows.seats, rows.batch_len(Cost::Low) * rows.seats);
    let mut columns = Vec::new();
    for (values, winners) in &mut halves {
        columns.push(
            values.as_slice_mut()?.chunks_mut(len).zip(winners.as_slice_mut()?.chunks_mut(len)),
        );
    }
    let outputs = shares.as_slice_mut()?.chunks_mut(len).map(move |shares| {
        (shares, columns.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>())
    });
    rows.for_each_batch(py, Cost::Low, outputs, |evaluator, deals, (shares, halves)| {
        let whole = evaluator.evaluate(deals);
        (0..seats).for_each(|seat| put_column(shares, seat, seats, whole.shares(seat)));
        for ((values, winners), half) in halves.into_iter().zip([whole, low_if_any(whole)]) {
            for seat in 0..seats {
                put_column(values, seat, seats, half.values(seat).iter().copied());
                put_column(winners, seat, seats, half.winners().iter().map(|it| it.contains(seat)));
            }
        }
    })
}

/// Who wins the first row and why, as the command would say it.
#[pyfunction]
pub fn sentence(py: Python<'_>, rows: &Rows) -> PyResult<String> {
    let mut sentence = String::new();
    rows.for_each_batch(py, Cost::Low, [&mut sentence].into_iter(), |evaluator, deals, out| {
        *out = evaluator.evaluate(deals).showdown(0).to_string();
    })?;
    Ok(sentence)
}

/// Writes each seat's equity, wins and ties, and each deal's number of boards.
#[pyfunction]
pub fn equities(
    py: Python<'_>,
    rows: &Rows,
    mut equity: PyReadwriteArray1<'_, f64>,
    mut wins: PyReadwriteArray1<'_, i64>,
    mut ties: PyReadwriteArray1<'_, i64>,
    mut boards: PyReadwriteArray1<'_, i64>,
) -> PyResult<Errors> {
    let (seats, len) = (rows.seats, rows.batch_len(Cost::High));
    let counts = wins
        .as_slice_mut()?
        .chunks_mut(len * seats)
        .zip(ties.as_slice_mut()?.chunks_mut(len * seats));
    let outputs = equity
        .as_slice_mut()?
        .chunks_mut(len * seats)
        .zip(counts)
        .zip(boards.as_slice_mut()?.chunks_mut(len));
    rows.for_each_batch(
        py,
        Cost::High,
        outputs,
        |evaluator, deals, ((equity, (wins, ties)), boards)| {
            let equities = evaluator.equities(deals);
            for (deal, boards) in boards.iter_mut().enumerate() {
                *boards = equities.boards(deal).cast_signed();
                for seat in 0..seats {
                    let (hand, at) = (equities.hand(deal, seat), deal * seats + seat);
                    (equity[at], wins[at], ties[at]) =
                        (hand.share, hand.wins.cast_signed(), hand.ties.cast_signed());
                }
            }
        },
    )
}

/// Fills `hands` and `boards` with random deals.
#[pyfunction]
pub fn deal(
    py: Python<'_>,
    game: &str,
    players: usize,
    seed: u64,
    mut hands: PyReadwriteArray1<'_, i8>,
    mut boards: PyReadwriteArray1<'_, i8>,
) -> PyResult<()> {
    let game: Game = game.parse().map_err(value_error)?;
    let generator = Generator::new(seed).game(game).players(Players::Exactly(players));
    let mut dealer = generator.dealer().map_err(value_error)?;
    let (hands, boards, board_len) =
        (hands.as_slice_mut()?, boards.as_slice_mut()?, game.board_cards());
    py.detach(|| {
        let mut check_signals = signal_checker();
        for (row, hands) in hands.chunks_exact_mut(players * game.own_cards()).enumerate() {
            let (board, own) = dealer.next_cards().split_at(board_len);
            for (out, cards) in [(&mut boards[row * board_len..], board), (hands, own)] {
                out.iter_mut().zip(cards).for_each(|(out, &card)| *out = number_of(card));
            }
            if row.is_multiple_of(1 << 16) {
                check_signals()?;
            }
        }
        Ok(())
    })
}

fn number_of(card: Card) -> i8 {
    card.index().cast_signed()
}
