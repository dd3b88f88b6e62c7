//! Reading the regular rows of a batch, a column at a time.
//!
//! ```text
//! for each named column:  for each row:  add the cell's cards to its seat, and to all of the row's
//! for each seat:          for each row:  check the number of its cards
//! ```
//!
//! These loops are short and their iterations are independent, so the CPU overlaps many of them.
//! They find only whether a row is certainly legal. The [`Rules`] read every other row again, and
//! name its fault if it has one.

use std::ops::Range;

use super::cell::{plain_cards, read_cell};
use super::index::Index;
use super::plain_cells::PlainCells;
use super::rules::Rules;
use crate::game::MAX_SEATS;
use crate::kernel::{Backend, dispatch};
use crate::poker::Cards;

/// Stands for a cell that is not cards. No seat or board may have so many, so its row is illegal.
const BAD_CELL: Cards = Cards::DECK;

/// The cards of a batch's rows.
#[derive(Default)]
pub(super) struct QuickRows {
    /// The board, and then each seat.
    pub columns: [Vec<Cards>; 1 + MAX_SEATS],
    /// Whether each row is known to be legal.
    pub is_legal: Vec<bool>,
    /// For each row, the cards that are used already or not in the deck.
    taken: Vec<Cards>,
    players: Vec<u8>,
    cells: CellReader,
}

impl QuickRows {
    /// Reads the rows in `index`. `text` starts with their batch, and may go on beyond it.
    pub fn read(&mut self, backend: Backend, text: &[u8], index: &Index, rules: &Rules) {
        let Rules { header, syntax, .. } = rules;
        let rows = index.rows.len();
        reset(&mut self.is_legal, rows, true);
        reset(&mut self.taken, rows, rules.not_in_deck);
        reset(&mut self.players, rows, 0);
        let (is_legal, taken) = (&mut self.is_legal[..], &mut self.taken[..]);
        let parts = std::iter::once(&header.board).chain(&header.seats);
        for (part, (places, column)) in parts.zip(&mut self.columns).enumerate() {
            reset(column, rows, Cards::EMPTY);
            let is_seat = part > 0;
            if places.is_empty() && syntax.board() == 0 {
                continue;
            }
            for &place in places {
                let cells = self.cells.read(backend, text, index, place);
                dispatch!(backend, _isa => add_cells(cells, is_seat, taken, column, is_legal));
            }
            let (fewest, most) = match is_seat {
                true => rules.own_cards.clone().into_inner(),
                false => (syntax.board(), syntax.board()),
            };
            let shares_its_cards = is_seat && syntax.separate_decks;
            let players = &mut self.players[..];
            dispatch!(backend, _isa => {
                // Stores cannot alias these copies, so the compiler can make vector code.
                let (is_seat, fewest, most) = (is_seat, fewest, most);
                for ((&cards, is_legal), players) in column.iter().zip(&mut *is_legal).zip(players) {
                    let is_full = (fewest <= cards.len()) & (cards.len() <= most);
                    *is_legal &= is_full | (is_seat & (cards == Cards::EMPTY));
                    *players += u8::from(is_seat & is_full);
                }
                if !shares_its_cards {
                    for (taken, &cards) in taken.iter_mut().zip(&*column) {
                        *taken |= cards;
                    }
                }
            });
        }
        let fewest_hands = rules.fewest_hands;
        for (is_legal, &players) in is_legal.iter_mut().zip(&self.players) {
            *is_legal &= players >= fewest_hands;
        }
    }
}

/// Adds `cells` to the `column` of a seat or the board. A row stays legal if its cards are new.
#[inline(always)]
fn add_cells(
    cells: &[Cards],
    is_seat: bool,
    taken: &[Cards],
    column: &mut [Cards],
    is_legal: &mut [bool],
) {
    for (((&cards, &taken), column), is_legal) in cells.iter().zip(taken).zip(column).zip(is_legal)
    {
        // An empty board cell may be a gap, such as a river without a turn. Its row is left to the
        // rules.
        *is_legal &=
            (cards & (taken | *column) == Cards::EMPTY) & (is_seat | (cards != Cards::EMPTY));
        *column |= cards;
    }
}

/// Reads the cells of one column at a time.
struct CellReader {
    in_vectors: Box<PlainCells>,
    /// The cards that the portable kernel has read.
    one_by_one: Vec<Cards>,
}

impl Default for CellReader {
    fn default() -> Self {
        Self { in_vectors: bytemuck::zeroed_box(), one_by_one: Vec::new() }
    }
}

impl CellReader {
    /// The cards of each row's field at `place`, or [`BAD_CELL`].
    fn read(&mut self, backend: Backend, text: &[u8], index: &Index, place: usize) -> &[Cards] {
        let read_any = |cell: Option<Range<usize>>| {
            cell.and_then(|cell| read_cell(&text[cell], Cards::EMPTY).ok()).unwrap_or(BAD_CELL)
        };
        let field = index.field_at(place);
        let cells = index.rows.iter().map(field);
        let read_other = |nth: usize| read_any(field(&index.rows[nth]));
        let Self { in_vectors, one_by_one } = self;
        dispatch!(backend, _isa => in_vectors.read(_isa, text, cells, read_other), else {
            one_by_one.clear();
            one_by_one.extend(cells.map(|cell| {
                let plain = cell.clone().and_then(|it| plain_cards(_isa, &text[it.start..], it.len()));
                plain.unwrap_or_else(|| read_any(cell))
            }));
            &one_by_one[..]
        })
    }
}

fn reset<T: Copy>(column: &mut Vec<T>, len: usize, value: T) {
    column.clear();
    column.resize(len, value);
}
