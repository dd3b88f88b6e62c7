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

use super::cell::{plain_cards, read_cell};
use super::index::Index;
use super::rules::Rules;
use crate::game::MAX_SEATS;
use crate::kernel::Isa;
use crate::poker::Cards;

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
}

impl QuickRows {
    /// Reads the rows in `index`. `text` starts with their batch, and may go on beyond it.
    #[inline(always)]
    pub fn read(&mut self, isa: impl Isa, text: &[u8], index: &Index, rules: &Rules) {
        let Rules { header, syntax, .. } = rules;
        let rows = &index.rows[..];
        reset(&mut self.is_legal, rows.len(), true);
        reset(&mut self.taken, rows.len(), rules.not_in_deck);
        reset(&mut self.players, rows.len(), 0);
        let parts = std::iter::once(&header.board).chain(&header.seats);
        for (part, (places, column)) in parts.zip(&mut self.columns).enumerate() {
            reset(column, rows.len(), Cards::EMPTY);
            let (column, is_legal) = (&mut column[..rows.len()], &mut self.is_legal[..rows.len()]);
            let (taken, players) = (&mut self.taken[..rows.len()], &mut self.players[..rows.len()]);
            for &place in places {
                for (nth, &row) in rows.iter().enumerate() {
                    let cards = index.field(row, place).and_then(
                        #[inline(always)]
                        |(start, end)| match plain_cards(isa, &text[start..], end - start) {
                            None => read_cell(&text[start..end], Cards::EMPTY).ok(),
                            cards => cards,
                        },
                    );
                    let clashes = cards
                        .is_none_or(|cards| cards & (taken[nth] | column[nth]) != Cards::EMPTY);
                    // An empty board cell may be a gap, such as a river without a turn. Its row is
                    // left to the rules.
                    is_legal[nth] &= !clashes & (part > 0 || cards != Some(Cards::EMPTY));
                    column[nth] |= cards.unwrap_or_default();
                }
            }
            let is_seat = part > 0;
            let full =
                if is_seat { rules.own_cards.clone() } else { syntax.board()..=syntax.board() };
            let shares_its_cards = is_seat && syntax.separate_decks;
            for (nth, &cards) in column.iter().enumerate() {
                let is_full = (*full.start() <= cards.len()) & (cards.len() <= *full.end());
                is_legal[nth] &= is_full | (is_seat & (cards == Cards::EMPTY));
                players[nth] += u8::from(is_seat & is_full);
                taken[nth] = if shares_its_cards { taken[nth] } else { taken[nth] | cards };
            }
        }
        for (is_legal, &players) in self.is_legal.iter_mut().zip(&self.players) {
            *is_legal &= players >= rules.fewest_hands;
        }
    }
}

fn reset<T: Copy>(column: &mut Vec<T>, len: usize, value: T) {
    column.clear();
    column.resize(len, value);
}
