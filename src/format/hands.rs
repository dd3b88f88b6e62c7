//! A hand's category, value and best five, as `csv` and `jsonl` give them.

use std::ops::Range;

use super::line_builders::{BLOCK_LINES, LineBuilders};
use crate::engine::Outcomes;
use crate::engine::best_fives::{self, CARD_LETTERS, Fives};
use crate::game::Scoring;
use crate::poker::Category;
use crate::ranking::StrengthTable;

/// Room for what comes before a value.
const WIDTH: usize = 48;

/// Writes hands: an opening that names the category, the value, and five cards.
pub(super) struct HandWriter {
    /// The text for a hand that is not there, and then the opening for each category.
    openings: [[u8; 64]; 16],
    by_value: Box<[Written; StrengthTable::ROOM]>,
    letters: Fives,
}

/// How a value is written. It takes only eight bytes, so that the table of them stays in a cache.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(8))]
struct Written {
    digits: [u8; 4],
    len: u8,
    opening: u8,
    opening_len: u8,
    /// A mask for the length of the five cards: all ones, or zero if the hand is not there.
    presence: u8,
}

impl HandWriter {
    /// `absent` stands for a hand that is not there.
    pub fn new(scoring: Scoring, opening: &dyn Fn(Category) -> String, absent: &str) -> Self {
        let mut openings = [[0; _]; _];
        let texts: Vec<_> =
            [absent.to_owned()].into_iter().chain(Category::ALL.map(opening)).collect();
        for (padded, text) in openings.iter_mut().zip(&texts) {
            padded[..text.len()].copy_from_slice(text.as_bytes());
        }
        let mut by_value: Box<[Written; _]> = bytemuck::zeroed_box();
        by_value[0].opening_len = absent.len() as u8;
        for (value, strength) in scoring.ranking.strengths().iter() {
            let (written, mut digits) = (&mut by_value[usize::from(value)], itoa::Buffer::new());
            let digits = digits.format(value).as_bytes();
            written.digits[..digits.len()].copy_from_slice(digits);
            (written.len, written.opening) = (digits.len() as u8, 1 + strength.category as u8);
            (written.opening_len, written.presence) =
                (texts[usize::from(written.opening)].len() as u8, !0);
        }
        Self { openings, by_value, letters: [[0; _]; _] }
    }

    /// Adds the hands of `seat` in a `block` of deals. `form` follows the value, with the cards in
    /// the places of its aces.
    #[inline(always)]
    pub fn add<const LEN: usize>(
        &mut self,
        outcomes: Outcomes,
        seat: usize,
        block: &Range<usize>,
        form: &Form<LEN>,
        lines: &mut LineBuilders,
    ) {
        let values = &outcomes.values(seat)[block.clone()];
        best_fives::find(outcomes, seat, block.clone(), &CARD_LETTERS, &mut self.letters);
        let letters = &self.letters;
        // The look-ups come before all stores. A load after a store to an address that is not yet
        // known may have to wait for it.
        let mut written = [self.by_value[0]; BLOCK_LINES];
        for (written, &value) in written.iter_mut().zip(values) {
            *written = self.by_value[StrengthTable::index(value)];
        }
        lines.each(
            written.iter().enumerate(),
            #[inline(always)]
            |(nth, written), cursor| {
                let (written, letters) = (*written, array_of!(card in 5 => letters[card][nth]));
                debug_assert!(written.opening < 16 && written.opening_len < 64 && written.len < 8);
                // Each `%` changes nothing, and lets the compiler drop a bounds check.
                let opening = &self.openings[usize::from(written.opening % 16)];
                cursor.put_padded(&opening[..WIDTH], usize::from(written.opening_len % 64));
                cursor.put_padded(&written.digits, usize::from(written.len % 8));
                let text = cursor.put_form(form.text, LEN & usize::from(written.presence));
                for (place, letters) in form.places.into_iter().zip(letters) {
                    text[place..][..2].copy_from_slice(&letters.to_le_bytes());
                }
            },
        );
    }
}

/// A text with places for five cards.
pub(super) struct Form<const LEN: usize> {
    text: &'static [u8; LEN],
    places: [usize; 5],
}

impl<const LEN: usize> Form<LEN> {
    /// Each card is written as `As`.
    pub const fn new(text: &'static [u8; LEN]) -> Self {
        let mut at = 0;
        let places = array_of!(_card in 5 => {
            while text[at] != b'A' {
                at += 1;
            }
            at += 1;
            at - 1
        });
        Self { text, places }
    }
}
