//! Which five cards make each hand's value, in every lane.
//!
//! ```text
//! cards = the flush's cards if the value is a flush's, else all
//! for each of the value's five ranks:  take that rank from the earliest suit that has it
//! ```

use std::ops::Range;

use super::line_builders::BLOCK_LINES;
use crate::game::Scoring;
use crate::kernel::{Backend, Isa, Lookup, U16Vector, dispatch};
use crate::poker::{CardSet, Rank, Suit};
use crate::ranking::lanes::flush_of;
use crate::ranking::{HandColumn, Selection, StrengthTable};

/// For each of the five cards, its two letters in each deal of a block.
pub(super) type Letters = [[u16; BLOCK_LINES]; 5];

/// Finds the best fives of hands whose values are known.
pub(super) struct Fives {
    backend: Backend,
    scoring: Scoring,
    /// By value, as nibbles from the lowest: the five ranks, and then whether it is a flush.
    by_value: Box<[u32; StrengthTable::ROOM]>,
    letters: Letters,
}

impl Fives {
    pub fn new(backend: Backend, scoring: Scoring) -> Self {
        let mut by_value: Box<[u32; StrengthTable::ROOM]> = bytemuck::zeroed_box();
        for (value, strength) in scoring.ranking.strengths().iter() {
            let is_flush = u32::from(strength.category.is_flush());
            by_value[usize::from(value)] =
                strength.ranks.iter().rfold(is_flush, |code, rank| code << 4 | rank.bit() as u32);
        }
        Self { backend, scoring, by_value, letters: [[0; BLOCK_LINES]; 5] }
    }

    /// The cards that make these `values` in a `block` of `hands`.
    pub fn find(&mut self, hands: HandColumn, block: Range<usize>, values: &[u16]) -> &Letters {
        let mut codes = [[0; BLOCK_LINES]; 2];
        for (at, &value) in (0..BLOCK_LINES).zip(values) {
            let code = self.by_value[usize::from(value) % StrengthTable::ROOM];
            (codes[0][at], codes[1][at]) = (code as u16, (code >> 16) as u16);
        }
        let mut usable;
        let (hands, block) = match self.scoring.selection {
            Selection::AnyFive => (hands, block),
            selection => {
                usable = [CardSet::EMPTY; BLOCK_LINES];
                for ((usable, deal), &value) in usable.iter_mut().zip(block.clone()).zip(values) {
                    if value > 0 {
                        let strength = self.scoring.ranking.strengths().strength(value);
                        *usable = selection.usable(strength, hands.board[deal], hands.own[deal]);
                    }
                }
                (HandColumn::without_board(&usable), 0..block.len())
            }
        };
        dispatch!(self.backend, isa => pick(isa, hands, block, &codes, &mut self.letters));
        &self.letters
    }
}

const RANK_BITS: Lookup = Lookup::new(array_of!(bit in 16 => 1 << bit));
const RANK_LETTERS: Lookup =
    Lookup::new(array_of!(bit in 16 => Rank::from_bit(bit % Rank::COUNT).letter() as u16));

#[inline(always)]
fn pick<I: Isa>(
    isa: I,
    hands: HandColumn,
    block: Range<usize>,
    codes: &[[u16; BLOCK_LINES]; 2],
    out: &mut Letters,
) {
    for at in isa.vectors(block.len().min(BLOCK_LINES)) {
        let (mut ranks, more) = (isa.load_words(&codes[0][at..]), isa.load_words(&codes[1][at..]));
        let mut suits = hands.load(isa, block.start + at);
        let (flush, any_suit_serves) = (flush_of(suits), (more >> 4).is_zero());
        for suit in &mut suits {
            *suit = suit.only_if(any_suit_serves | suit.equals(flush));
        }
        for out in &mut *out {
            let rank = ranks & ranks.filled(15);
            let (mut wanted, mut letters) = (rank.look_up(&RANK_BITS), rank.look_up(&RANK_LETTERS));
            for (held, suit) in suits.iter_mut().zip(Suit::ALL) {
                let taken = *held & wanted;
                (*held, wanted) = (*held ^ taken, wanted ^ taken);
                letters =
                    letters | rank.filled(u16::from(suit.letter()) << 8).unless(taken.is_zero());
            }
            letters.store(&mut out[at..]);
            ranks = ranks >> 4 | more << 12;
        }
    }
}
