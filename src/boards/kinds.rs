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
const PAIRS: usize = (KINDS * (KINDS + 1) / 2).next_multiple_of(MAX_LANES);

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

#[derive(Default)]
pub(super) struct Kinds {
    pub flush: Option<Suit>,
    /// How many kinds the board has.
    pub len: usize,
    /// How many cards of each kind are left.
    pub counts: [u16; KINDS],
    /// The place of each pair's value among the different values, from 0 for the worst. The level of a
    /// pair that the cards left cannot make means nothing.
    pub levels: ByKinds<u16>,
    pub level_count: usize,
}

impl Kinds {
    /// Values every pair of the cards that are `left` on a full `board`.
    #[inline(never)]
    pub fn set(&mut self, backend: Backend, game: Game, board: Cards, left: Cards) {
        dispatch!(backend, _isa => self.evaluate(backend, game, board, left));
    }

    #[inline(always)]
    fn evaluate(&mut self, backend: Backend, game: Game, board: Cards, left: Cards) {
        (self.flush, self.counts) = (flush_suit(board), [0; KINDS]);
        self.len = if self.flush.is_some() { KINDS } else { RANKS };
        // Two cards of each kind stand for it.
        let mut examples = [[Cards::EMPTY; KINDS]; 2];
        let suited = self.flush.map_or(Cards::EMPTY, Cards::of_suit);
        for (kind, count) in self.counts[..self.len].iter_mut().enumerate() {
            let of_rank = left & Cards::of_rank(Rank::ALL[kind % RANKS]);
            let cards = if kind < RANKS { of_rank - suited } else { of_rank & suited }.0;
            let others = cards & cards.wrapping_sub(1);
            examples[0][kind] = Cards(cards ^ others);
            examples[1][kind] = Cards(others & others.wrapping_neg());
            *count = cards.count_ones() as u16;
        }
        let (mut hands, mut values, mut pairs) = ([board; PAIRS], [0; PAIRS], 0);
        for kind in 0..self.len {
            for (hand, &other) in hands[pairs..].iter_mut().zip(&examples[0][..kind]) {
                *hand |= examples[0][kind] | other;
            }
            hands[pairs + kind] |= examples[0][kind] | examples[1][kind];
            pairs += kind + 1;
        }
        let hands = HandColumn::without_board(&hands[..pairs.next_multiple_of(MAX_LANES)]);
        (game.variant().main_scoring().evaluate)(backend, hands, &mut values);
        self.find_levels(&values[..pairs]);
    }

    /// A value's level is the number of lower ones in a bit set of all the `values`.
    #[inline(always)]
    fn find_levels(&mut self, values: &[u16]) {
        const WORDS: usize = 128;
        let (mut seen, mut before) = ([0u64; WORDS], [0u16; WORDS]);
        let word_of = |value: u16| usize::from(value / 64) % WORDS;
        for &value in values {
            seen[word_of(value)] |= 1 << (value % 64);
        }
        let mut count = 0;
        for (before, word) in before.iter_mut().zip(seen) {
            (*before, count) = (count, count + word.count_ones() as u16);
        }
        self.level_count = count.into();
        let mut values = values.iter();
        for kind in 0..self.len.min(KINDS) {
            for (other, &value) in (0..kind + 1).zip(&mut values) {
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
