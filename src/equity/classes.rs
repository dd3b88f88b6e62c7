//! Classes of boards: the multisets of ranks that the cards to come can have.
//!
//! A rank is written here as its [`Rank::bit`], from 0 for an ace to 12 for a two. The classes of
//! one size are numbered by the combinatorial number system for multisets: the ranks
//! `r0 <= r1 <= ...` have the index `C(r0, 1) + C(r1 + 1, 2) + C(r2 + 2, 3) + ...`. So a jack (3)
//! and a four (10) are class `C(3, 1) + C(11, 2) = 58` among the 91 classes of two cards.
//!
//! A table of weights has the classes of every size, smallest first: see [`range_of_size`]. A class
//! is *complete* if it has as many cards as are to come.

use std::ops::Range;

use once_cell::race::OnceBox;

use crate::kernel::MAX_LANES;
use crate::poker::{Card, Cards, Rank, RankSet, Suit, choose};

/// The number of cards on a full board.
pub(super) const FULL_BOARD: usize = 5;
/// A flush needs three board cards of its suit, which leaves at most two of other suits.
const MAX_OFF_SUIT: usize = FULL_BOARD - 3;
const SUITS: usize = Suit::ALL.len();

/// The most boards in one class: five different ranks, each in any of the four suits.
pub(super) const MAX_WEIGHT: u16 = SUITS.pow(FULL_BOARD as u32) as u16;
/// The number of five-card classes (6,188, counting the 13 impossible fives of a kind), rounded up
/// to a power of two so that `index % CLASS_CAPACITY` is a bit mask.
pub(super) const CLASS_CAPACITY: usize =
    choose(Rank::COUNT + FULL_BOARD - 1, FULL_BOARD).next_power_of_two();

/// In how many ways each class can be drawn. The complete classes, whatever their size, can be
/// borrowed from it as an array of [`CLASS_CAPACITY`].
pub(super) type Weights = [u16; range_of_size(FULL_BOARD).start + CLASS_CAPACITY];

/// The row length of the table of ways to draw 0 to 5 copies of a rank, as a power of two.
const COPIES_STRIDE: usize = (FULL_BOARD + 1).next_power_of_two();

/// The tables for one number of cards to come. They do not depend on the deal.
pub(super) struct Classes {
    /// For each class of every size up to complete: its [`Class::prefix`], and its last rank and
    /// the copies of that rank, packed as `COPIES_STRIDE * last_rank + copies`.
    recurrence: Vec<(u16, u8)>,
    /// Cards that represent each complete class, padded to whole vectors. The first card of a rank
    /// is a club, the second a diamond, and so on.
    pub representatives: Vec<Cards>,
    /// Indexed by how many of the cards to come are in the suit of a flush.
    pub suited_draws: Vec<SuitedDraws>,
}

/// A class while the tables are being built.
#[derive(Clone, Copy, Default)]
struct Class {
    /// Its ranks in ascending order, followed by zeros.
    ranks: [u8; FULL_BOARD],
    /// The position in [`Weights`] of this class without any cards of its last rank.
    prefix: u16,
    last_rank: u8,
    /// How many cards of the last rank it has.
    copies: u8,
}

/// The ways to draw a given number of cards in one suit, and the rest in other suits.
pub(super) struct SuitedDraws {
    /// Every set of ranks that the suited cards can have.
    pub rank_sets: Vec<RankSet>,
    /// `complete_classes[c][s]` is the index of the complete class that is made of the class `c` of
    /// off-suit cards and `rank_sets[s]`. It is empty if too few cards are suited for any flush.
    pub complete_classes: Vec<Vec<u16>>,
}

/// The positions in [`Weights`] of the classes of `size` cards.
pub(super) const fn range_of_size(size: usize) -> Range<usize> {
    // There are C(13 + n, n) multisets of at most n ranks.
    const STARTS: [usize; FULL_BOARD + 2] = array_of!(size in FULL_BOARD + 2 => match size {
        0 => 0,
        _ => choose(Rank::COUNT + size - 1, size - 1),
    });
    STARTS[size]..STARTS[size + 1]
}

impl Classes {
    /// The tables for `to_come` cards, which are built on first use.
    pub fn get(to_come: usize) -> &'static Self {
        static BY_SIZE: [OnceBox<Classes>; FULL_BOARD + 1] = [const { OnceBox::new() }; _];
        BY_SIZE[to_come].get_or_init(|| Self::new(to_come).into())
    }

    fn new(to_come: usize) -> Self {
        let (mut all, mut cards) = (vec![Class::default()], vec![Cards::EMPTY]);
        for size in 0..to_come {
            for rank in 0..Rank::COUNT {
                // Append `rank` to each class of `size` cards whose ranks are all `<= rank`. In the
                // combinatorial number system those are the first C(rank + size, size).
                for shorter in range_of_size(size).take(choose(rank + size, size)) {
                    let mut class = all[shorter];
                    if size == 0 || usize::from(class.last_rank) != rank {
                        (class.prefix, class.last_rank, class.copies) =
                            (shorter as u16, rank as u8, 0);
                    }
                    // A fifth copy repeats the club. That is harmless, as its class has weight 0.
                    let suit = Suit::ALL[usize::from(class.copies) % SUITS];
                    (class.ranks[size], class.copies) = (rank as u8, class.copies + 1);
                    all.push(class);
                    cards.push(cards[shorter] | Cards::of(Card::new(Rank::from_bit(rank), suit)));
                }
            }
        }
        debug_assert_eq!(all.len(), range_of_size(to_come).end);
        let mut representatives = cards.split_off(range_of_size(to_come).start);
        representatives.resize(representatives.len().next_multiple_of(MAX_LANES), Cards::EMPTY);

        let suited_draws = |suited: usize| {
            let (rank_sets, off_suit) = (RankSet::all_of_len(suited), to_come - suited);
            let classes =
                if off_suit <= MAX_OFF_SUIT { &all[range_of_size(off_suit)] } else { &[] };
            let row = |class: &Class| {
                rank_sets.iter().map(|&set| class_index(class.ranks, off_suit, set)).collect()
            };
            SuitedDraws { complete_classes: classes.iter().map(row).collect(), rank_sets }
        };
        let pack =
            |class: &Class| (class.prefix, COPIES_STRIDE as u8 * class.last_rank + class.copies);
        Self {
            recurrence: all.iter().map(pack).collect(),
            representatives,
            suited_draws: (0..=to_come).map(suited_draws).collect(),
        }
    }

    /// Writes in how many ways each class of at most `max_size` cards can be drawn from `deck`.
    ///
    /// This is dynamic programming: the weight of J-4-4 is that of its prefix, J, multiplied by the
    /// number of ways to choose two of the fours in `deck`.
    pub fn compute_weights(&self, deck: Cards, max_size: usize, weights: &mut Weights) {
        const BINOMIALS: [[u16; COPIES_STRIDE]; SUITS + 1] = array_of!(left in SUITS + 1 =>
            array_of!(copies in COPIES_STRIDE => choose(left, copies) as u16));
        const ONE_PER_SUIT: u64 = Cards::of_rank(Rank::Ace).0;

        // By rank and copies. It has 256 entries so that a `u8` indexes it with no bounds check.
        let mut ways = [[0; COPIES_STRIDE]; 256 / COPIES_STRIDE];
        for (rank, ways) in ways[..Rank::COUNT].iter_mut().enumerate() {
            // A population count by multiplication, which sums the four 16-bit suit fields into the
            // top one. `count_ones` is slower where the target has no instruction for it.
            let left = ((deck.0 >> rank) & ONE_PER_SUIT).wrapping_mul(ONE_PER_SUIT) >> 48;
            *ways = BINOMIALS[left as usize];
        }
        weights[0] = 1;
        for size in 1..=max_size {
            let (smaller, next) = weights.split_at_mut(range_of_size(size).start);
            for (weight, &(prefix, last)) in
                next.iter_mut().zip(&self.recurrence[range_of_size(size)])
            {
                *weight = smaller[usize::from(prefix)] * ways.as_flattened()[usize::from(last)];
            }
        }
    }
}

/// The index, among the classes of its size, of the class made of `ranks[..len]` and `set`.
fn class_index(mut ranks: [u8; FULL_BOARD], mut len: usize, set: RankSet) -> u16 {
    const TERMS: [[u16; Rank::COUNT]; FULL_BOARD] = array_of!(nth in FULL_BOARD =>
        array_of!(rank in Rank::COUNT => choose(rank + nth, nth + 1) as u16));
    for rank in set.iter() {
        (ranks[len], len) = (rank.bit() as u8, len + 1);
    }
    ranks[..len].sort_unstable();
    ranks[..len].iter().zip(&TERMS).map(|(&rank, terms)| terms[usize::from(rank)]).sum()
}

/// Keeps the ranks of `cards`, but makes the first card of each rank a spade, the second a heart,
/// and so on: `9h 9c 5d` becomes `9s 9h 5s`.
///
/// [`Classes::representatives`] take suits in the opposite order. So the two share no card unless
/// they have more than four of a rank between them, and then the class has weight 0.
pub(super) fn reassign_suits(cards: Cards) -> Cards {
    let [c, d, h, s] = Suit::ALL.map(|suit| u64::from(cards.ranks(suit).0));
    // The ranks that occur at least once, twice, three times and four times.
    let once = c | d | h | s;
    let twice = c & d | h & s | (c | d) & (h | s);
    let three_times = c & d & (h | s) | h & s & (c | d);
    let four_times = c & d & h & s;
    Cards(once << 48 | twice << 32 | three_times << 16 | four_times)
}
