//! Values and verdicts for slices of single hands. They run on the best kernel, and use no threads,
//! no allocation and no big table.

use bytemuck::TransparentWrapper;

use super::verdicts::of_high_hands;
use crate::game::{DealError, Game, Hand, Job, Scoring, Value, check_hand};
use crate::kernel::{Backend, MAX_LANES, dispatch, prefetch};
use crate::poker::{Cards, Verdict};
use crate::ranking::{HIGH, HandColumn, UsualOrder};

/// How many hands are copied into columns at a time.
const BLOCK: usize = 8 * MAX_LANES;
const SAME_LENGTHS: &str = "there must be as many results as hands";

/// Writes the value of each hand, faster than [`Hand::value`] would.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// use showdown::{Hand, Value};
///
/// let hands: [Hand; 2] = ["3S 7S 2C 4S 5H".parse()?, "JH AH TH KH QH 2c 2d".parse()?];
/// let mut values = [Value::MIN; 2];
/// showdown::values(&hands, &mut values);
/// assert_eq!(values, [Value::MIN, Value::MAX]);
/// # Ok::<(), showdown::ParseError>(())
/// ```
pub fn values(hands: &[Hand], values: &mut [Value]) {
    assert_eq!(hands.len(), values.len(), "{SAME_LENGTHS}");
    let (backend, mut numbers) = (Backend::best(), [0; BLOCK]);
    // The hands already form a column. The chunks are small so that the CPU can write one chunk's
    // values to memory while it evaluates the next.
    for (hands, values) in hands.chunks(numbers.len()).zip(values.chunks_mut(numbers.len())) {
        (HIGH.any_five)(backend, HandColumn::without_board(Hand::peel_slice(hands)), &mut numbers);
        values.iter_mut().zip(&numbers).for_each(|(value, &number)| *value = Value(number));
    }
}

/// Writes the verdict on each pair of hands, as [`judge`](crate::judge) gives it.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// use showdown::{Verdict, Winner};
///
/// let pairs = [["Tc Td 8s 5h 2c".parse()?, "Kc Kd 7s 4h 3c".parse()?]];
/// let mut verdicts = [Verdict::default()];
/// showdown::verdicts(&pairs, &mut verdicts);
/// assert_eq!(verdicts[0].winner(), Winner::Second);
/// # Ok::<(), showdown::ParseError>(())
/// ```
pub fn verdicts(pairs: &[[Hand; 2]], verdicts: &mut [Verdict]) {
    let backend = Backend::best();
    in_columns(
        pairs,
        verdicts,
        |[first, second]| [first.0, second.0],
        Verdict,
        |seats, out| {
            of_high_hands::<UsualOrder>(backend, seats.map(HandColumn::without_board), out);
        },
    );
}

impl Game {
    /// Writes the value in this game of each hand, which is given as its board and its own cards.
    /// They must be as [`Self::best`] takes them, or else nothing is written.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    ///
    /// ```
    /// use showdown::{Cards, Game};
    ///
    /// let (hands, mut values) = ([(Cards::EMPTY, "5c 4d 3h 2s Ac Ad Kh".parse()?)], [0]);
    /// Game::Razz.values(&hands, &mut values)?;
    /// assert_eq!(values, [6175]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn values(self, hands: &[(Cards, Cards)], values: &mut [u16]) -> Result<(), DealError> {
        self.values_in(Some(self.variant().main_scoring()), hands, values)
    }

    /// Like [`Self::values`], for the low half of a split pot. A hand with no low gets 0.
    pub fn low_values(self, hands: &[(Cards, Cards)], values: &mut [u16]) -> Result<(), DealError> {
        self.values_in(self.variant().low_scoring(), hands, values)
    }

    fn values_in(
        self,
        scoring: Option<Scoring>,
        hands: &[(Cards, Cards)],
        values: &mut [u16],
    ) -> Result<(), DealError> {
        let backend = Backend::best();
        // The check counts bits, for which the kernel's instruction set may have an instruction.
        dispatch!(backend, _isa => self.check(hands))?;
        in_columns(
            hands,
            values,
            |(board, own)| [board, own],
            |value| value,
            |[board, own], out| {
                if let Some(scoring) = scoring {
                    (scoring.evaluate)(backend, HandColumn::new(board, own), out);
                }
            },
        );
        Ok(())
    }

    #[inline(always)]
    fn check(self, hands: &[(Cards, Cards)]) -> Result<(), DealError> {
        let variant = self.variant();
        for &(board, own) in hands {
            // One test finds both a shared card and one that the deck lacks. `check_hand` names it.
            if (board & own) | ((board | own) - variant.ranking.deck) != Cards::EMPTY {
                return check_hand(self, &board, &own);
            }
            variant.check_sizes(Job::Value, board.len(), own.len())?;
        }
        Ok(())
    }
}

/// Turns `items` into columns of sets, has `evaluate` write a code for each, and turns those into `results`.
#[inline(always)]
fn in_columns<T: Copy, R, const COLUMNS: usize>(
    items: &[T],
    results: &mut [R],
    sets: impl Fn(T) -> [Cards; COLUMNS],
    result: impl Fn(u16) -> R,
    evaluate: impl Fn([&[Cards]; COLUMNS], &mut [u16]),
) {
    assert_eq!(items.len(), results.len(), "{SAME_LENGTHS}");
    let (mut columns, mut codes) = ([[Cards::EMPTY; BLOCK]; COLUMNS], [0; BLOCK]);
    for (items, results) in items.chunks(BLOCK).zip(results.chunks_mut(BLOCK)) {
        prefetch(items.as_ptr_range().end.cast(), size_of::<T>() * BLOCK);
        for (nth, column) in columns.iter_mut().enumerate() {
            column.iter_mut().zip(items).for_each(|(set, &item)| *set = sets(item)[nth]);
        }
        evaluate(columns.each_ref().map(|column| &column[..items.len()]), &mut codes);
        results.iter_mut().zip(&codes).for_each(|(out, &code)| *out = result(code));
    }
}
