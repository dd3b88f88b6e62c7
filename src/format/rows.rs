//! The rows of `csv` and `jsonl`: a line number, who wins and why, and each hand's category, value
//! and best five.
//!
//! ```text
//! for each block of deals:
//!     for each hand:  look up its values, and find its best fives, for the whole block
//!     for each deal:  write its row with one cursor, by copying padded texts
//! ```
//!
//! The look-ups come first, in short loops, so that the CPU overlaps their cache misses.

use std::marker::PhantomData;
use std::ops::Range;

use super::fragments::{FragmentCache, MAX_FRAGMENT};
use super::line_number::LineNumber;
use super::printer::{BLOCK_LINES, blocks};
use super::sentences::{Codes, Reasons};
use crate::buffer::{Buffer, Cursor};
use crate::bulk::{Batch, Plan};
use crate::engine::Outcomes;
use crate::engine::best_fives::{self, CARD_LETTERS, Fives};
use crate::game::{Job, Scoring, Seats};
use crate::kernel::{Backend, dispatch};
use crate::poker::Category;
use crate::ranking::StrengthTable;

/// The room for a short text: what opens a hand, or ends a row.
const PADDED: usize = 64;
/// The room for one hand: its opening, its value and its cards.
const HAND_ROOM: usize = 2 * PADDED + 8;

/// The text that a format puts around the fields of a row.
pub(super) trait RowFormat: Send {
    /// What comes before the line number.
    const START: &[u8];
    /// What follows a value, with `As` in the place of each of five cards. A hand may use only a
    /// part of what comes after the cards: see [`HandText::unused`].
    const BEST: &[u8];
    /// The length of the longest text in a [`HandText`], rounded up to whole vectors.
    const OPENING_WIDTH: usize;

    /// What stands between the line number, or the reason before, and the reason for `half`.
    fn winners(half: usize, winners: Seats, seats: usize) -> String;

    /// The text around the hand of `seat` for one `half` of the pot.
    fn hand(plan: &Plan, seat: usize, half: usize) -> HandText;

    /// What ends a row that has hands for only the first `seats`.
    fn end(plan: &Plan, seats: usize) -> String;
}

/// The text around one hand.
pub(super) struct HandText {
    /// What comes before the value, with `*` in the place of the category's name.
    pub opening: String,
    /// What stands for the hand in an empty seat.
    pub empty_seat: String,
    /// What stands for the low of a player who has none.
    pub no_low: &'static str,
    /// How many bytes at the end of [`RowFormat::BEST`] are left out.
    pub unused: usize,
}

/// A short text, padded so that it can be copied with stores of a fixed size.
#[derive(Clone, Copy)]
struct Padded([u8; PADDED], u8);

impl Padded {
    fn new(text: &str) -> Self {
        let mut bytes = [0; PADDED];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self(bytes, text.len() as u8)
    }

    /// Writes the text, which must have fewer than `width` bytes.
    #[inline(always)]
    fn put(&self, width: usize, cursor: &mut Cursor) {
        // The `%` changes nothing, and lets the compiler drop a later bounds check.
        debug_assert!(usize::from(self.1) < width);
        cursor.put_padded(&self.0[..width], usize::from(self.1) % PADDED);
    }
}

/// How a value is written. It takes only eight bytes, so that the table of them stays in a cache.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(8))]
struct Written {
    digits: [u8; 4],
    len: u8,
    /// The index of its opening: 0 for an empty seat, [`NO_LOW`], or 2 plus its category.
    opening: u8,
    /// A mask for the length of the five cards: all ones, or zero if there is no hand.
    presence: u8,
}

const NO_LOW: u8 = 1;

/// The hands of one seat, for one half of the pot.
struct HandColumn {
    openings: [Padded; 16],
    best_len: u8,
    /// The values and the cards of the current block.
    written: [Written; BLOCK_LINES],
    letters: Fives,
}

/// Who wins one half of the pot and why, with the codes of the current block.
struct ResultColumn {
    winners: FragmentCache<32>,
    reasons: Reasons,
    winner_codes: Codes,
    reason_codes: [Codes; 2],
}

/// Writes the rows of format `F`.
pub(super) struct RowWriter<F> {
    backend: Backend,
    line: LineNumber,
    /// Single hands have none.
    results: Vec<ResultColumn>,
    /// For each half of the pot, how each value is written.
    by_value: Vec<Box<[Written; StrengthTable::ROOM]>>,
    /// The halves of the first seat, then those of the second, and so on.
    hands: Vec<HandColumn>,
    /// The end of a row, by the number of seats in use.
    ends: Vec<Padded>,
    format: PhantomData<F>,
}

impl<F: RowFormat + 'static> RowWriter<F> {
    /// Where the cards are in [`RowFormat::BEST`].
    const PLACES: [usize; 5] = {
        let mut at = 0;
        array_of!(_card in 5 => {
            while F::BEST[at] != b'A' {
                at += 1;
            }
            at += 1;
            at - 1
        })
    };

    pub fn new(plan: &Plan) -> Self {
        let (seats, halves) = (*plan.syntax.seats().end(), plan.scorings().len());
        let result = |(half, scoring): (usize, Scoring)| ResultColumn {
            winners: FragmentCache::new(move |winners, out| {
                out.push(&F::winners(half, Seats(winners), seats));
                Ok(())
            }),
            reasons: Reasons::new(scoring.ranking),
            winner_codes: [0; _],
            reason_codes: [[0; _]; _],
        };
        let results = plan.scorings().enumerate().filter(|_| plan.syntax.job == Job::Judge);
        let hand = |nth| HandColumn::new(F::hand(plan, nth / halves, nth % halves), F::BEST.len());
        Self {
            backend: plan.backend,
            line: LineNumber::default(),
            results: results.map(result).collect(),
            by_value: plan.scorings().map(written_values).collect(),
            hands: (0..seats * halves).map(hand).collect(),
            ends: (0..=seats).map(|in_use| Padded::new(&F::end(plan, in_use))).collect(),
            format: PhantomData,
        }
    }

    /// Must be called with each batch before its rows are written.
    pub fn begin(&mut self, batch: &Batch) {
        for (result, outcomes) in self.results.iter_mut().zip(batch.outcomes().halves()) {
            result.reasons.begin(outcomes);
        }
    }

    /// Writes a row for each of `deals`.
    pub fn write(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        let (seats, halves) = (batch.deals().seats_in_use(), self.by_value.len());
        // A half's winners and reason are three fragments at most.
        let row_room = 2 * PADDED + halves * (3 * MAX_FRAGMENT + seats * HAND_ROOM);
        for block in blocks(deals) {
            look_up(
                &mut self.results,
                &mut self.hands[..seats * halves],
                &self.by_value,
                batch.outcomes(),
                &block,
            );
            let lines = batch.lines(block.clone());
            dispatch!(self.backend.for_copying(), _isa => out.append(
                block.len() * row_room,
                #[inline(always)]
                |cursor| self.put_rows(lines, seats, cursor),
            ));
        }
    }

    #[inline(always)]
    fn put_rows(&mut self, lines: impl Iterator<Item = u64>, seats: usize, cursor: &mut Cursor) {
        let (hands, end) = (&self.hands[..seats * self.by_value.len()], &self.ends[seats]);
        for (nth, line) in (0..BLOCK_LINES).zip(lines) {
            cursor.put(F::START);
            self.line.put(line, cursor);
            for result in &mut self.results {
                result.winners.put(result.winner_codes[nth], cursor);
                result.reasons.put(&result.reason_codes, nth, cursor);
            }
            for hand in hands {
                let (written, letters) =
                    (hand.written[nth], array_of!(card in 5 => hand.letters[card][nth]));
                // Each `%` changes nothing, and lets the compiler drop a bounds check.
                debug_assert!(written.opening < 16 && written.len < 8);
                let opening = &hand.openings[usize::from(written.opening % 16)];
                cursor.put_within(
                    HAND_ROOM,
                    #[inline(always)]
                    |cursor| {
                        opening.put(F::OPENING_WIDTH, cursor);
                        cursor.put_padded(&written.digits, usize::from(written.len % 8));
                        let text =
                            cursor.put_form(F::BEST, usize::from(hand.best_len & written.presence));
                        for (place, letters) in Self::PLACES.into_iter().zip(letters) {
                            text[place..][..2].copy_from_slice(&letters.to_le_bytes());
                        }
                    },
                );
            }
            end.put(PADDED, cursor);
        }
    }
}

impl HandColumn {
    fn new(text: HandText, best_len: usize) -> Self {
        let mut openings = [Padded::new(&text.empty_seat); _];
        openings[usize::from(NO_LOW)] = Padded::new(text.no_low);
        for (opening, category) in openings[2..].iter_mut().zip(Category::ALL) {
            *opening = Padded::new(&text.opening.replace('*', category.name()));
        }
        let (written, letters) = bytemuck::Zeroable::zeroed();
        Self { openings, best_len: (best_len - text.unused) as u8, written, letters }
    }
}

fn written_values(scoring: Scoring) -> Box<[Written; StrengthTable::ROOM]> {
    let mut by_value: Box<[Written; _]> = bytemuck::zeroed_box();
    for (value, strength) in scoring.ranking.strengths().iter() {
        let (written, mut digits) = (&mut by_value[usize::from(value)], itoa::Buffer::new());
        let digits = digits.format(value).as_bytes();
        written.digits[..digits.len()].copy_from_slice(digits);
        (written.len, written.presence) = (digits.len() as u8, !0);
        written.opening = 2 + strength.category as u8;
    }
    by_value
}

/// Fills the columns for a `block` of deals.
fn look_up(
    results: &mut [ResultColumn],
    hands: &mut [HandColumn],
    by_value: &[Box<[Written; StrengthTable::ROOM]>],
    whole: Outcomes,
    block: &Range<usize>,
) {
    for (result, outcomes) in results.iter_mut().zip(whole.halves()) {
        let standings = outcomes.standings();
        result.winner_codes[..block.len()].copy_from_slice(&standings.winners[block.clone()]);
        result.reason_codes = result.reasons.codes(standings, block);
    }
    for (half, (outcomes, table)) in whole.halves().zip(by_value).enumerate() {
        for (seat, hand) in hands.iter_mut().skip(half).step_by(by_value.len()).enumerate() {
            best_fives::find(outcomes, seat, block.clone(), &CARD_LETTERS, &mut hand.letters);
            for (written, &value) in
                hand.written.iter_mut().zip(&outcomes.values(seat)[block.clone()])
            {
                *written = table[StrengthTable::index(value)];
            }
            if half == 1 {
                for (written, &high) in
                    hand.written.iter_mut().zip(&whole.values(seat)[block.clone()])
                {
                    written.opening = written.opening.max(NO_LOW * u8::from(high > 0));
                }
            }
        }
    }
}
