//! The ways to complete a board, in classes.
//!
//! Two rivers are in one class if the cards that complete them are of the same kinds. They then have
//! the same [`Kinds`](super::kinds::Kinds), and differ only in which hands they block. The 1,176 ways to
//! complete a flop make fewer than 300 classes.

use super::kinds::{flush_suit, indices, kind_of};
use crate::game::Game;
use crate::game::hand_range::Subsets;
use crate::kernel::Backend;
use crate::poker::{Cards, choose};

pub(super) const FULL_BOARD: usize = 5;

/// A board of three to five cards.
pub(super) struct Street {
    pub backend: Backend,
    pub game: Game,
    pub board: Cards,
    /// The cards that are neither dead nor on the board.
    pub left: Cards,
    /// Each way to complete the board: its class and its cards, by class.
    rests: Vec<Rest>,
}

pub(super) type Rest = (u32, Cards);

impl Street {
    pub fn new(backend: Backend, game: Game) -> Self {
        Self { backend, game, board: Cards::EMPTY, left: Cards::EMPTY, rests: Vec::new() }
    }

    pub fn set(&mut self, board: Cards, left: Cards) {
        (self.board, self.left) = (board, left);
        self.rests.clear();
        match board.len() {
            0 => {}
            FULL_BOARD => self.rests.push((0, Cards::EMPTY)),
            len => self.rests.extend(Subsets::new(left, FULL_BOARD - len).map(|rest| {
                let flush = flush_suit(board | rest);
                let mut kinds = indices(rest).map(|card| kind_of(card, flush) as u32);
                let [one, other] = [(); 2].map(|()| kinds.next().unwrap_or(0));
                (
                    flush.map_or(4, |suit| suit as u32) << 16
                        | one.max(other) << 8
                        | one.min(other),
                    rest,
                )
            })),
        }
        self.rests.sort_unstable_by_key(|&(class, rest)| (class, rest.0));
    }

    pub fn classes(&self) -> impl Iterator<Item = &[Rest]> {
        self.rests.chunk_by(|one, other| one.0 == other.0)
    }

    /// In how many ways the board can be completed beside so many `hands`.
    pub fn boards_beside(&self, hands: usize) -> usize {
        choose(self.left.len() - 2 * hands, FULL_BOARD - self.board.len())
    }
}
