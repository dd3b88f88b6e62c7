//! Arrays for solvers: all hands on each of many boards, and the numbering of deals.

use numpy::{
    Element, IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray1,
};
use pyo3::prelude::*;
use showdown::{
    Against, Board, BoardError, Card, Cards, DealError, Float, Game, HAND_COUNT, HandRange,
    Isomorphism,
};

use crate::card_rows::{CardRows, Fault, for_each_row};
use crate::value_error;

#[derive(FromPyObject)]
pub enum Weights<'py> {
    F32(PyReadonlyArray1<'py, f32>),
    F64(PyReadonlyArray1<'py, f64>),
}

/// The arguments of one call, with a row of `boards` and `dead` cards for each result. `weights` has
/// some ranges end to end, and `range_of_row` says which each row meets.
#[derive(FromPyObject)]
pub struct Questions<'py> {
    game: String,
    threads: usize,
    boards: PyReadonlyArray2<'py, i8>,
    dead: PyReadonlyArray2<'py, i8>,
    weights: Option<Weights<'py>>,
    range_of_row: PyReadonlyArray1<'py, usize>,
}

impl Questions<'_> {
    /// Has `answer` fill each row's output.
    fn answer<T: Send>(
        &self,
        py: Python<'_>,
        outputs: &mut [T],
        answer: impl Fn(&mut Board, Against, &mut T) -> Result<(), BoardError> + Sync,
    ) -> PyResult<Fault> {
        let (game, range_of_row) =
            (self.game.parse().map_err(value_error)?, self.range_of_row.as_slice()?);
        let (boards, dead) = (CardRows::of(&self.boards)?, CardRows::of(&self.dead)?);
        let ranges: Vec<Against> = match &self.weights {
            None => vec![Against::Random],
            Some(Weights::F32(all)) => {
                all.as_slice()?.as_chunks().0.iter().map(Against::F32).collect()
            }
            Some(Weights::F64(all)) => {
                all.as_slice()?.as_chunks().0.iter().map(Against::F64).collect()
            }
        };
        // A river takes microseconds, and an earlier street up to a millisecond or more.
        let batch = if boards.1 == 5 && !boards.0.contains(&-1) { 64 } else { 1 };
        let new_state = || {
            Ok((
                Board::new(game, Cards::EMPTY, Cards::EMPTY).map_err(value_error)?,
                [vec![], vec![]],
            ))
        };
        for_each_row(
            py,
            (self.threads, batch),
            outputs,
            new_state,
            |(board, [shown, out]), row, output| {
                board.set_cards(boards.read(row, shown), dead.read(row, out))?;
                answer(board, ranges[range_of_row[row]], output)
            },
        )
    }
}

#[pyfunction]
pub fn hand_equity(
    py: Python<'_>,
    questions: Questions,
    mut out: PyReadwriteArray1<f32>,
) -> PyResult<Fault> {
    questions.answer(py, out.as_slice_mut()?.as_chunks_mut().0, |board, against, out| {
        board.hand_equity(against, out)
    })
}

#[derive(FromPyObject)]
pub enum Values<'py> {
    F32([PyReadwriteArray1<'py, f32>; 2]),
    F64([PyReadwriteArray1<'py, f64>; 2]),
}

/// Writes the values of a fold and of a showdown.
#[pyfunction]
pub fn counterfactual(py: Python<'_>, questions: Questions, out: Values) -> PyResult<Fault> {
    fn fill<F: Float + Element>(
        py: Python<'_>,
        questions: Questions,
        [mut fold, mut showdown]: [PyReadwriteArray1<F>; 2],
    ) -> PyResult<Fault> {
        let [fold, showdown] =
            [fold.as_slice_mut()?, showdown.as_slice_mut()?].map(|it| it.as_chunks_mut().0);
        let mut outputs: Vec<_> = fold.iter_mut().zip(showdown).collect();
        questions.answer(py, &mut outputs, |board, reach, (fold, showdown)| {
            board.counterfactual(reach, fold, showdown)
        })
    }
    match out {
        Values::F32(out) => fill(py, questions, out),
        Values::F64(out) => fill(py, questions, out),
    }
}

#[pyfunction]
pub fn histograms(
    py: Python<'_>,
    questions: Questions,
    bins: usize,
    mut out: PyReadwriteArray1<u16>,
) -> PyResult<Fault> {
    let mut outputs: Vec<_> = out.as_slice_mut()?.chunks_mut(HAND_COUNT * bins).collect();
    questions.answer(py, &mut outputs, |board, against, out| board.histograms(against, out))
}

/// The cards of one board of each class, end to end, and the size of each class.
#[pyfunction]
pub fn board_classes(size: usize) -> PyResult<(Vec<u8>, Vec<usize>)> {
    let classes = Isomorphism::boards(size).map_err(value_error)?;
    let cards = classes.iter().flat_map(|(board, _)| board.iter().map(Card::index));
    Ok((cards.collect(), classes.iter().map(|(_, count)| *count).collect()))
}

/// The numbering of the deals with boards of one size.
#[pyclass(frozen, module = "showdown._native")]
pub struct Numbering(Isomorphism);

/// How many deals a thread takes at once.
const DEALS_IN_A_BATCH: usize = 1 << 14;

#[pymethods]
impl Numbering {
    #[new]
    fn new(size: usize, by_street: bool) -> PyResult<Self> {
        Isomorphism::new(size, by_street).map(Self).map_err(value_error)
    }

    #[getter]
    fn classes(&self) -> u64 {
        self.0.classes()
    }

    fn index(
        &self,
        py: Python<'_>,
        hands: PyReadonlyArray2<i8>,
        boards: PyReadonlyArray2<i8>,
        threads: usize,
        mut out: PyReadwriteArray1<i64>,
    ) -> PyResult<Fault> {
        let (hands, boards, batches) =
            (CardRows::of(&hands)?, CardRows::of(&boards)?, (threads, DEALS_IN_A_BATCH));
        for_each_row(
            py,
            batches,
            out.as_slice_mut()?,
            || Ok([vec![], vec![]]),
            |[hand, board], row, out| {
                *out = self.0.index(hands.read(row, hand), boards.read(row, board))?.cast_signed();
                Ok(())
            },
        )
    }

    /// Writes the hand and then the board of each index, which must exist, into seven places.
    fn deal(
        &self,
        py: Python<'_>,
        indices: PyReadonlyArray1<u64>,
        threads: usize,
        mut out: PyReadwriteArray1<i8>,
    ) -> PyResult<Fault> {
        let (indices, outputs) = (indices.as_slice()?, out.as_slice_mut()?.as_chunks_mut::<7>().0);
        for_each_row(
            py,
            (threads, DEALS_IN_A_BATCH),
            outputs,
            || Ok(()),
            |(), row, out| {
                let (hand, board) = self.0.deal(indices[row]).ok_or(DealError::NoPlayers)?;
                out.iter_mut()
                    .zip(hand.iter().chain(board))
                    .for_each(|(out, card)| *out = card.index().cast_signed());
                Ok(())
            },
        )
    }
}

/// The weight of each hand in the range that `text` names.
#[pyfunction]
pub fn weights<'py>(
    py: Python<'py>,
    text: &str,
    game: &str,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let game: Game = game.parse().map_err(value_error)?;
    // This refuses a game whose hands do not have two cards.
    HandRange::from_weights(&[0.0; _], game).map_err(value_error)?;
    Ok(HandRange::parse(text, game).map_err(value_error)?.weights().to_vec().into_pyarray(py))
}

/// The text of the range that has these `weights`.
#[pyfunction]
pub fn notation(weights: PyReadonlyArray1<f64>, game: &str) -> PyResult<String> {
    let (weights, game) = (weights.as_slice()?.try_into()?, game.parse().map_err(value_error)?);
    HandRange::from_weights(weights, game).map(|range| range.to_string()).map_err(value_error)
}

/// How many bytes of memory this process could fill, if the system says.
#[pyfunction]
pub fn available_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let free = system.available_memory();
    // A container's free memory does not count the file cache that it could drop.
    let in_container =
        system.cgroup_limits().map_or(free, |it| it.total_memory.saturating_sub(it.rss));
    (free > 0).then(|| free.min(in_container) + system.free_swap())
}
