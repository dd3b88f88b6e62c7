//! A hand's category, value and best five, as `csv` and `jsonl` give them.

use super::phrases::Phrases;
use crate::buffer::{Buffer, Pen};
use crate::game::Game;
use crate::poker::{CardSet, Strength};
use crate::ranking::Numbering;

/// Writes hands. All but the suits of the best five follows from the value, so a hand is a phrase
/// in which five letters are then changed.
pub(super) struct HandWriter<const STRIDE: usize> {
    numbering: &'static Numbering,
    phrases: Phrases<96>,
    /// How many bytes follow the last card.
    after_cards: usize,
}

impl<const STRIDE: usize> HandWriter<STRIDE> {
    /// `compose` writes what comes before the cards. With `between` them they lie `STRIDE` bytes
    /// apart, and `end` follows.
    pub fn new(
        game: Game,
        compose: fn(u16, Strength, &mut Buffer),
        between: &'static str,
        end: &'static str,
    ) -> Self {
        debug_assert_eq!("As".len() + between.len(), STRIDE);
        let numbering = game.variant().ranking.numbering();
        let phrases = Phrases::new(move |value, out| {
            let strength = numbering.strength(value);
            compose(value, strength, out);
            for (rank, after) in
                strength.ranks.into_iter().zip([between, between, between, between, end])
            {
                out.append(2, |pen| pen.put(&[rank.letter(), b'?']));
                out.push(after);
            }
        });
        Self { numbering, phrases, after_cards: end.len() }
    }

    #[inline(always)]
    pub fn put(&mut self, value: u16, board: CardSet, own: CardSet, pen: &mut Pen) {
        let best = self.numbering.strength(value).pick(board | own);
        self.phrases.put(value, pen);
        let suits = &mut pen.last(4 * STRIDE + 1 + self.after_cards)[..4 * STRIDE + 1];
        for (place, card) in best.into_iter().enumerate() {
            suits[place * STRIDE] = card.suit_letter();
        }
    }
}
