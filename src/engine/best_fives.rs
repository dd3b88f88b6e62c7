//! Which five cards make each hand's value, for many hands at once.
//!
//! A value says which five ranks play, but not in which suits. The scalar form is
//! [`Strength::pick`](crate::poker::Strength::pick):
//!
//! ```text
//! cards = the flush's cards if the value is a flush's, else all
//! for each of the value's five ranks:  take that rank from the earliest suit that has it
//! ```
//!
//! For `Kc 5s 6d 4h Ks 3h 4s`, the value gives the ranks K K 4 4 6. The first king is found among
//! the clubs and removed, so the second is found among the spades. In vector form each hand has a
//! lane, and "the earliest suit" is a pass over the four suits that clears the wanted bit once it
//! has been found.

use std::ops::Range;

use once_cell::race::OnceBox;

use super::outcomes::Outcomes;
use crate::kernel::{Isa, Lookup, MAX_LANES, U16Vector, dispatch};
use crate::poker::{Card, Cards, Rank, Suit};
use crate::ranking::lanes::flush_of;
use crate::ranking::{HandColumn, Ranking, RankingRules, Selection, StrengthTable};

/// The most hands that are looked at in one call.
pub(crate) const BLOCK: usize = 2 * MAX_LANES;

/// For each of the five cards, its code in each hand of a block.
pub(crate) type Fives = [[u16; BLOCK]; 5];

/// A way to write a card as 16 bits: the code of its rank, or-ed with that of its suit.
pub(crate) struct CardCodes {
    /// The code of each rank, indexed by the rank's bit in a set.
    ranks: Lookup,
    suits: [u16; 4],
}

/// Each card as its [`index`](Card::index).
static CARD_NUMBERS: CardCodes = CardCodes {
    ranks: Lookup::new(array_of!(bit in 16 => 4 * Rank::from_bit(bit % Rank::COUNT) as u16)),
    suits: [0, 1, 2, 3],
};

/// Each card as its two letters, with the rank's in the low byte.
pub(crate) static CARD_LETTERS: CardCodes = CardCodes {
    ranks: Lookup::new(array_of!(bit in 16 => Rank::from_bit(bit % Rank::COUNT).letter() as u16)),
    suits: array_of!(suit in 4 => (Suit::ALL[suit].letter() as u16) << 8),
};

/// A table indexed by value. From the lowest nibble up, an entry has the bit numbers of the value's
/// five ranks, and then whether it is a flush.
fn ranks_by_value(rules: &RankingRules) -> &'static [u32; StrengthTable::ROOM] {
    static TABLES: [OnceBox<[u32; StrengthTable::ROOM]>; Ranking::ALL.len()] =
        [const { OnceBox::new() }; _];
    TABLES[rules.id as usize].get_or_init(|| {
        let mut table: Box<[u32; _]> = bytemuck::zeroed_box();
        for (value, strength) in rules.strengths().iter() {
            let is_flush = u32::from(strength.category.is_flush());
            table[usize::from(value)] =
                strength.ranks.iter().rfold(is_flush, |code, rank| code << 4 | rank.bit() as u32);
        }
        table
    })
}

impl<'a> Outcomes<'a> {
    /// The five cards that make each of the values of `seat`, in order of significance.
    pub fn best_fives(
        self,
        seat: usize,
    ) -> impl ExactSizeIterator<Item = Option<[Card; 5]>> + use<'a> {
        let (values, mut block) = (self.values(seat), [[0; BLOCK]; 5]);
        (0..values.len()).map(move |deal| {
            if deal % BLOCK == 0 {
                let deals = deal..values.len().min(deal + BLOCK);
                find(self, seat, deals, &CARD_NUMBERS, &mut block);
            }
            let card = |nth: usize| Card::from_valid_index(block[nth][deal % BLOCK] as u8);
            (values[deal] > 0).then(|| std::array::from_fn(card))
        })
    }
}

/// Writes the best five of `seat` in a `block` of deals. A hand with no value gets arbitrary cards.
pub(crate) fn find(
    outcomes: Outcomes,
    seat: usize,
    block: Range<usize>,
    codes: &CardCodes,
    out: &mut Fives,
) {
    debug_assert!(block.len() <= BLOCK);
    let (scoring, values) = (outcomes.scoring(), &outcomes.values(seat)[block.clone()]);
    let (table, mut ranks) = (ranks_by_value(scoring.ranking), [0; BLOCK]);
    for (ranks, &value) in ranks.iter_mut().zip(values) {
        *ranks = table[StrengthTable::index(value)];
    }
    let hands = outcomes.deals().column(seat);
    let mut usable;
    let (hands, block) = match scoring.selection {
        Selection::AnyFive => (hands, block),
        selection => {
            usable = [Cards::EMPTY; BLOCK];
            for ((usable, deal), &value) in usable.iter_mut().zip(block.clone()).zip(values) {
                if value > 0 {
                    let strength = scoring.ranking.strengths().strength(value);
                    *usable = selection.usable(strength, hands.board[deal], hands.own[deal]);
                }
            }
            (HandColumn::without_board(&usable), 0..block.len())
        }
    };
    dispatch!(outcomes.backend(), isa => pick(isa, hands, block, &ranks, codes, out));
}

#[inline(always)]
fn pick<I: Isa>(
    isa: I,
    hands: HandColumn,
    block: Range<usize>,
    ranks: &[u32; BLOCK],
    codes: &CardCodes,
    out: &mut Fives,
) {
    const RANK_BITS: Lookup = Lookup::new(array_of!(bit in 16 => 1 << bit));
    let (mut first_four, mut fifth) = ([0; BLOCK], [0; BLOCK]);
    for at in 0..BLOCK {
        (first_four[at], fifth[at]) = (ranks[at] as u16, (ranks[at] >> 16) as u16);
    }
    for at in isa.vectors(block.len().min(BLOCK)) {
        let (mut ranks, fifth) = (isa.load_words(&first_four[at..]), isa.load_words(&fifth[at..]));
        let mut suits = hands.load(isa, block.start + at);
        let (flush, any_suit_serves) = (flush_of(suits), (fifth >> 4).is_zero());
        for suit in &mut suits {
            *suit = suit.only_if(any_suit_serves | suit.equals(flush));
        }
        for out in &mut *out {
            let rank = ranks & ranks.filled(15);
            let (mut wanted, mut card) = (rank.look_up(&RANK_BITS), rank.look_up(&codes.ranks));
            for (held, suit) in suits.iter_mut().zip(codes.suits) {
                let taken = *held & wanted;
                (*held, wanted) = (*held ^ taken, wanted ^ taken);
                card = card | rank.filled(suit).unless(taken.is_zero());
            }
            card.store(&mut out[at..]);
            ranks = ranks >> 4 | fifth << 12;
        }
    }
}
