//! The values of all hands on one river, by the kinds of their cards.
//!
//! At most one suit has three cards on a board, and only that suit can make a flush. So a card matters
//! only by its *kind*: its rank, and whether it is of that suit. On `Qh 7h 2h 9c 3s`, the ace of hearts
//! is one kind, and the other three aces are another. A board without such a suit has 13 kinds.

use crate::game::Game;
use crate::kernel::{Backend, MAX_LANES, dispatch};
use crate::poker::{Card, Cards, Rank, Suit};
use crate::ranking::HandColumn;

pub(super) const RANKS: usize = Rank::COUNT;
/// The kinds of the flush suit follow the others.
pub(super) const KINDS: usize = 2 * RANKS;
/// No board gives hands more different values than this.
pub(super) const MAX_LEVELS: usize = 256;
/// How many pairs of kinds there are, padded to whole vectors.
pub(super) const PAIRS: usize = (KINDS * (KINDS + 1) / 2).next_multiple_of(MAX_LANES);

/// A number for each pair of kinds. A row fills whole vectors.
pub(super) type ByKinds<T> = [[T; MAX_LANES]; KINDS];

/// The suit of which a hand can have a flush on the five cards of `board`.
pub(super) fn flush_suit(board: Cards) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| board.ranks(suit).len() >= 3)
}

#[inline(always)]
pub(super) fn kind_of(card: usize, flush: Option<Suit>) -> usize {
    card / 4 + if flush.is_some_and(|suit| card % 4 == suit as usize) { RANKS } else { 0 }
}

#[inline(always)]
pub(super) fn pair_of(kind: usize, other: usize) -> usize {
    kind * (kind + 1) / 2 + other
}

pub(super) struct Kinds {
    pub flush: Option<Suit>,
    /// How many kinds the board has.
    pub len: usize,
    /// How many cards of each kind are left.
    pub counts: [u16; KINDS],
    /// The value of each pair. That of `kind` and an `other` that is not higher is at [`pair_of`].
    pub values: [u16; PAIRS],
    /// The place of each pair's value among the different values, from 0 for the worst. The level of a
    /// pair that the cards left cannot make means nothing.
    pub levels: ByKinds<u16>,
    pub level_count: usize,
}

impl Kinds {
    pub const NONE: Self = Self {
        flush: None,
        len: 0,
        counts: [0; _],
        values: [0; _],
        levels: [[0; _]; _],
        level_count: 0,
    };

    /// Like [`Self::set_values`], and also finds the levels.
    pub fn set(&mut self, backend: Backend, game: Game, board: Cards, left: Cards) {
        self.set_values(backend, game, board, left);
        dispatch!(backend, _isa => self.find_levels());
    }

    /// Values every pair of the cards that are `left` on a full `board`.
    #[inline(never)]
    pub fn set_values(&mut self, backend: Backend, game: Game, board: Cards, left: Cards) {
        self.flush = flush_suit(board);
        self.len = if self.flush.is_some() { KINDS } else { RANKS };
        let mut hands = [Cards::EMPTY; PAIRS + 8];
        dispatch!(backend, _isa => {
            // Two cards of each kind stand for it.
            let (mut firsts, mut seconds) = ([0; MAX_LANES], [0; KINDS]);
            let suited = self.flush.map_or(Cards::EMPTY, Cards::of_suit);
            for kind in 0..KINDS {
                const OF_RANK: [Cards; KINDS] = array_of!(kind in KINDS => Cards::of_rank(Rank::ALL[kind % RANKS]));
                let cards = (OF_RANK[kind] & if kind < RANKS { left - suited } else { left & suited }).0;
                let others = cards & cards.wrapping_sub(1);
                (firsts[kind], seconds[kind]) = (cards ^ others, others & others.wrapping_neg());
                self.counts[kind] = cards.count_ones() as u16;
            }
            // A row is written eight hands at a time, and the next overwrites those that are too many.
            for kind in 0..self.len.min(KINDS) {
                let (row, shared) = (&mut hands[pair_of(kind, 0)..], board.0 | firsts[kind]);
                for (hands, others) in row.as_chunks_mut::<8>().0.iter_mut().zip(&firsts.as_chunks::<8>().0[..=kind / 8]) {
                    hands.iter_mut().zip(others).for_each(|(hand, other)| hand.0 = shared | other);
                }
                row[kind] = Cards(shared | seconds[kind]);
            }
        });
        let hands = HandColumn::without_board(&hands[..self.pairs().next_multiple_of(MAX_LANES)]);
        (game.variant().main_scoring().evaluate)(backend, hands, &mut self.values);
    }

    /// How many pairs of kinds the board has.
    pub fn pairs(&self) -> usize {
        pair_of(self.len, 0)
    }

    /// A value's level is the number of lower ones in a bit set of all the values.
    #[inline(always)]
    fn find_levels(&mut self) {
        const WORDS: usize = 128;
        let (mut seen, mut before) = ([0u64; WORDS], [0u16; WORDS]);
        let word_of = |value: u16| usize::from(value / 64) % WORDS;
        for &value in &self.values[..self.pairs()] {
            seen[word_of(value)] |= 1 << (value % 64);
        }
        let mut count = 0;
        for (before, word) in before.iter_mut().zip(seen) {
            (*before, count) = (count, count + word.count_ones() as u16);
        }
        self.level_count = count.into();
        for kind in 0..self.len.min(KINDS) {
            for (other, &value) in self.values[pair_of(kind, 0)..][..=kind].iter().enumerate() {
                let lower = seen[word_of(value)] & ((1 << (value % 64)) - 1);
                let level = before[word_of(value)] + lower.count_ones() as u16;
                (self.levels[kind][other], self.levels[other][kind]) = (level, level);
            }
        }
    }

    /// The level of the pair of `kind` and `other`, as an index.
    #[inline(always)]
    pub fn level(&self, kind: usize, other: usize) -> usize {
        // The `%` changes nothing, and spares a bounds check.
        usize::from(self.levels[kind][other]) % MAX_LEVELS
    }
}

/// The indices of `cards`.
#[inline(always)]
pub(super) fn indices(cards: Cards) -> impl Iterator<Item = usize> {
    // The order does not matter, so this takes the bits as they come.
    let mut bits = cards.0;
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(Card::from_bit(bit).index().into())
    })
}
