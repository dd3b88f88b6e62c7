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

use bytemuck::Zeroable;

use super::buffer::{Buffer, Cursor};
use super::fragments::{FragmentCache, MAX_FRAGMENT};
use super::line_number::LineNumber;
use super::printer::{BLOCK_LINES, ErrorRow, Printer, blocks};
use super::sentences::{FoundBlock, Reasons};
use crate::bulk::{Batch, Plan};
use crate::engine::best_fives::{CARD_LETTERS, Fives};
use crate::engine::{Outcomes, best_fives};
use crate::game::{Job, Scoring, Seats};
use crate::kernel::{Backend, dispatch};
use crate::poker::Category;
use crate::ranking::StrengthTable;

/// The room for a short text, such as what opens a hand or ends a row.
const PADDED: usize = 64;
/// The room for one hand: its opening, its value and its cards.
const HAND_ROOM: usize = 2 * PADDED + 8;

/// The text that a format puts around the fields of a row.
///
/// Each seat's text ends with a comma, so that all seats are written alike. The row's end then takes
/// the place of the last comma.
pub(super) trait RowFormat: Send {
    /// What comes before the line number.
    const START: &[u8];
    /// What follows a value, with `As` in the place of each of five cards.
    const BEST: &str;
    /// How many bytes to copy for a hand's opening, and how many for its cards and its closing.
    /// Each is a multiple of a vector's size, and enough for the longest such text.
    const WIDTHS: [usize; 2];

    /// The line above the rows, with its end.
    fn header(_plan: &Plan) -> String {
        String::new()
    }

    /// The text that names the winners of one `half` of the pot. It comes before that half's
    /// reason.
    fn winners(half: usize, winners: Seats, seats: usize) -> String;

    /// What stands between the last reason and the first hand: at most 16 bytes.
    fn before_hands(plan: &Plan) -> &'static str;

    /// The text around a hand for one `half` of the pot.
    fn hand(plan: &Plan, half: usize) -> HandText;

    /// What ends a row that has hands for only the first `seats`.
    fn end(plan: &Plan, seats: usize) -> String;

    /// Writes the row of an illegal line, given all the `commas` of the header.
    fn put_error(line: u64, message: &str, commas: &str, out: &mut Buffer);
}

/// The text around one hand.
pub(super) struct HandText {
    /// What comes before the value, with `*` in the place of the category's name.
    pub opening: &'static str,
    /// What follows the cards.
    pub closing: &'static str,
    /// What replaces the whole hand for an empty seat, and for a player who has no low.
    pub empty_seat: &'static str,
    pub no_low: &'static str,
}

/// A short text, padded so that it can be copied with stores of a fixed size.
type Padded = [u8; PADDED];

fn padded(text: &str) -> (Padded, usize) {
    let mut bytes = [0; PADDED];
    bytes[..text.len()].copy_from_slice(text.as_bytes());
    (bytes, text.len())
}

/// How a value is written. It takes only eight bytes, so that the table of them stays in a cache.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(8))]
struct Written {
    digits: [u8; 4],
    /// An index into [`HandTables::openings`].
    opening: u8,
    /// The lengths of the opening, of the digits, and of the cards with the closing.
    lens: [u8; 3],
}

/// The index in [`HandTables::by_value`] for a player who has no low. No hand has this value.
const NO_LOW: usize = StrengthTable::ROOM - 1;

/// How the hands of one half of the pot are written.
#[derive(Zeroable)]
#[repr(align(64))]
struct HandTables {
    /// The text for an empty seat, that for no low, and then the opening for each category.
    openings: [Padded; 16],
    /// The text that follows a value, with zeros in the place of the cards.
    best: Padded,
    by_value: [Written; StrengthTable::ROOM],
}

/// The hands of one seat in the current block, for one half of the pot.
#[derive(Clone, Copy, Zeroable)]
struct HandColumn {
    written: [Written; BLOCK_LINES],
    /// The words of [`HandTables::best`] that have cards in them, with each hand's cards filled in.
    card_words: [[u64; BLOCK_LINES]; MAX_CARD_WORDS],
}

/// How many 8-byte words the five cards may be spread over.
const MAX_CARD_WORDS: usize = 3;

/// Who wins one half of the pot and why, with the fragments of the current block.
struct ResultColumn {
    winners: FragmentCache<32>,
    reasons: Reasons,
    found_winners: FoundBlock,
    found_reasons: [FoundBlock; 2],
}

/// Writes the rows of format `F`.
pub(super) struct RowWriter<F> {
    backend: Backend,
    header: String,
    commas: String,
    line: LineNumber,
    /// The results of each half of the pot. It is empty when single hands are valued.
    results: Vec<ResultColumn>,
    before_hands: (Padded, usize),
    /// The tables of each half of the pot.
    tables: Vec<Box<HandTables>>,
    /// The halves of the first seat, then those of the second, and so on.
    hands: Vec<HandColumn>,
    /// The end of a row, by the number of seats in use.
    ends: Vec<(Padded, usize)>,
    /// The best fives that were found last.
    letters: Fives,
    format: PhantomData<F>,
}

impl<F: RowFormat + 'static> RowWriter<F> {
    /// Where the cards are in [`RowFormat::BEST`].
    const PLACES: [usize; 5] = {
        let mut at = 0;
        array_of!(_card in 5 => {
            while F::BEST.as_bytes()[at] != b'A' {
                at += 1;
            }
            at += 1;
            at - 1
        })
    };

    /// Which 8-byte words of [`RowFormat::BEST`] have cards in them.
    const CARD_WORDS: Range<usize> = Self::PLACES[0] / 8..(Self::PLACES[4] + 2).div_ceil(8);

    pub fn new(plan: &Plan) -> Self {
        let (seats, halves) = (*plan.syntax.seats().end(), plan.scorings().len());
        let result = |(half, scoring): (usize, Scoring)| ResultColumn {
            winners: FragmentCache::new(move |winners, out| {
                out.push(&F::winners(half, Seats(winners), seats));
                Ok(())
            }),
            reasons: Reasons::new(scoring.ranking),
            found_winners: Zeroable::zeroed(),
            found_reasons: Zeroable::zeroed(),
        };
        let results = plan.scorings().enumerate().filter(|_| plan.syntax.job == Job::Judge);
        let tables = |(half, scoring)| HandTables::new(scoring, F::BEST, F::hand(plan, half));
        Self {
            backend: plan.backend,
            header: F::header(plan),
            commas: F::header(plan).matches(',').collect(),
            line: LineNumber::default(),
            results: results.map(result).collect(),
            before_hands: padded(F::before_hands(plan)),
            tables: plan.scorings().enumerate().map(tables).collect(),
            hands: vec![Zeroable::zeroed(); seats * halves],
            ends: (0..=seats).map(|in_use| padded(&F::end(plan, in_use))).collect(),
            letters: Zeroable::zeroed(),
            format: PhantomData,
        }
    }

    /// Fills in the `card_words` of `hand` from the `letters` of its best fives. The compiler turns
    /// this into vector code, and a row then needs one store for each word instead of each card.
    #[inline(always)]
    fn place_cards(letters: &Fives, tables: &HandTables, hand: &mut HandColumn) {
        const { assert!(Self::CARD_WORDS.end - Self::CARD_WORDS.start <= MAX_CARD_WORDS) };
        let forms: [u64; PADDED / 8] = bytemuck::cast(tables.best);
        for nth in 0..BLOCK_LINES {
            for (out, word) in Self::CARD_WORDS.enumerate() {
                let mut text = u64::from_le(forms[word]);
                for (letters, place) in letters.iter().zip(Self::PLACES) {
                    // A card may start in the word before, or be outside this word altogether.
                    let letters = u64::from(letters[nth]);
                    text |= match place.checked_sub(8 * word) {
                        Some(bytes) => letters.unbounded_shl(8 * bytes as u32),
                        None => letters.unbounded_shr(8 * (8 * word - place) as u32),
                    };
                }
                hand.card_words[out][nth] = text;
            }
        }
    }

    /// Writes a block's rows, given the numbers of results, of halves of the pot and of seats in use.
    #[inline(always)]
    fn put_rows(
        &mut self,
        lines: impl Iterator<Item = u64>,
        [results, halves, seats]: [usize; 3],
        cursor: &mut Cursor,
    ) {
        let (hands, (end, end_len)) = (&self.hands[..seats * halves], self.ends[seats]);
        let results = &mut self.results[..results];
        // Hands alternate between the halves of the pot, if there are two.
        let tables = [&*self.tables[0], &*self.tables[halves - 1]];
        for (nth, line) in (0..BLOCK_LINES).zip(lines) {
            cursor.put(F::START);
            self.line.put(line, cursor);
            for result in &mut *results {
                result.winners.put_found(result.found_winners[nth], cursor);
                result.reasons.put_found(&result.found_reasons, nth, cursor);
            }
            cursor.put_padded(&self.before_hands.0[..16], self.before_hands.1);
            for (column, hand) in hands.iter().enumerate() {
                Self::put_hand(tables[column % 2], hand, nth, cursor);
            }
            cursor.back_up(1);
            // Only a row with unused seats has a long end.
            match end_len {
                ..=4 => cursor.put_padded(&end[..4], end_len),
                _ => cursor.put_padded(&end, end_len),
            }
        }
    }

    #[inline(always)]
    fn put_hand(tables: &HandTables, hand: &HandColumn, nth: usize, cursor: &mut Cursor) {
        let written = hand.written[nth];
        let card_words = array_of!(word in MAX_CARD_WORDS => hand.card_words[word][nth]);
        let [opening_len, digits_len, best_len] = written.lens.map(usize::from);
        debug_assert!(written.opening < 16 && opening_len < F::WIDTHS[0] && digits_len < 8);
        cursor.put_within(
            HAND_ROOM,
            #[inline(always)]
            |cursor| {
                // Each `%` changes nothing, and lets the compiler drop a bounds check.
                let opening = &tables.openings[usize::from(written.opening % 16)];
                cursor.put_padded(&opening[..F::WIDTHS[0]], opening_len % PADDED);
                cursor.put_padded(&written.digits, digits_len % 8);
                let text = cursor.put_form(&tables.best[..F::WIDTHS[1]], best_len);
                for (word, cards) in Self::CARD_WORDS.zip(card_words) {
                    text[8 * word..][..8].copy_from_slice(&cards.to_le_bytes());
                }
            },
        );
    }
}

impl<F: RowFormat + 'static> Printer for RowWriter<F> {
    fn header(&self, out: &mut Buffer) {
        out.push(&self.header);
    }

    fn begin(&mut self, batch: &Batch) {
        for (result, outcomes) in self.results.iter_mut().zip(batch.outcomes().halves()) {
            result.reasons.begin(outcomes);
        }
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        let (seats, halves) = (batch.deals().seats_in_use(), self.tables.len());
        // A half's winners and reason are three fragments at most.
        let row_room = 3 * PADDED + halves * (3 * MAX_FRAGMENT + seats * HAND_ROOM);
        for block in blocks(deals) {
            for (half, outcomes) in batch.outcomes().halves().enumerate() {
                if let Some(result) = self.results.get_mut(half) {
                    result.look_up(outcomes, &block);
                }
                for seat in 0..seats {
                    let highs = (half > 0).then(|| batch.outcomes().values(seat));
                    let (hand, tables) =
                        (&mut self.hands[seat * halves + half], &*self.tables[half]);
                    hand.look_up(tables, outcomes, highs, seat, &block);
                    let letters = &mut self.letters;
                    best_fives::find(outcomes, seat, block.clone(), &CARD_LETTERS, letters);
                    dispatch!(self.backend, _isa => Self::place_cards(letters, tables, hand));
                }
            }
            let lines = batch.lines(block.clone());
            dispatch!(self.backend, _isa => out.append(
                block.len() * row_room,
                #[inline(always)]
                |cursor| match [self.results.len(), halves, seats] {
                    // Two players and one pot get a copy whose inner loops are unrolled.
                    [1, 1, 2] => self.put_rows(lines, [1, 1, 2], cursor),
                    shape => self.put_rows(lines, shape, cursor),
                },
            ));
        }
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        F::put_error(error.line, error.message, &self.commas, out);
    }
}

impl HandTables {
    fn new(scoring: Scoring, best: &str, text: HandText) -> Box<Self> {
        let mut tables: Box<Self> = bytemuck::zeroed_box();
        let (mut opening_lens, best_len) = ([0; 16], best.len() + text.closing.len());
        tables.best = padded(&(best.replace("As", "\0\0") + text.closing)).0;
        let named = Category::ALL.map(|category| text.opening.replace('*', category.name()));
        let openings =
            [text.empty_seat, text.no_low].into_iter().chain(named.iter().map(String::as_str));
        for (nth, opening) in openings.enumerate() {
            (tables.openings[nth], opening_lens[nth]) = padded(opening);
        }
        let mut set = |value: usize, opening: usize, digits: &str, best_len: usize| {
            let written = &mut tables.by_value[value];
            written.digits[..digits.len()].copy_from_slice(digits.as_bytes());
            written.opening = opening as u8;
            written.lens = [opening_lens[opening], digits.len(), best_len].map(|len| len as u8);
        };
        set(0, 0, "", 0);
        set(NO_LOW, 1, "", 0);
        for (value, strength) in scoring.ranking.strengths().iter() {
            set(
                value.into(),
                2 + strength.category as usize,
                itoa::Buffer::new().format(value),
                best_len,
            );
        }
        tables
    }
}

impl ResultColumn {
    fn look_up(&mut self, outcomes: Outcomes, block: &Range<usize>) {
        let standings = outcomes.standings();
        self.winners.find(&standings.winners[block.clone()], &mut self.found_winners);
        self.reasons.find(standings, block, &mut self.found_reasons);
    }
}

impl HandColumn {
    /// Looks up the hands of `seat` in a `block` of deals. A low value of zero means an empty seat
    /// or a player without a low, so for lows, `highs` is given to tell the two apart.
    fn look_up(
        &mut self,
        tables: &HandTables,
        outcomes: Outcomes,
        highs: Option<&[u16]>,
        seat: usize,
        block: &Range<usize>,
    ) {
        let hands = self.written.iter_mut().zip(&outcomes.values(seat)[block.clone()]);
        match highs {
            None => hands.for_each(|(written, &value)| {
                *written = tables.by_value[StrengthTable::index(value)]
            }),
            Some(highs) => hands.zip(&highs[block.clone()]).for_each(|((written, &low), &high)| {
                *written = tables.by_value
                    [if low == 0 && high > 0 { NO_LOW } else { StrengthTable::index(low) }];
            }),
        }
    }
}
