//! The low half of a split pot: five different ranks of eight or less.
//!
//! These are the 56 best hands of [`ACE_TO_FIVE`](super::ACE_TO_FIVE), and have its values. A hand
//! with no such low has the value 0. For one hand:
//!
//! ```text
//! usable = the hand's ranks of eight or less; with two and three: those that both own cards and
//!          board have, the lowest two that only own cards have, and the lowest three of the rest
//! low    = the lowest five of those
//! ```
//!
//! In Omaha, take own cards `A 2 3 K` and the board `3 5 7 8 Q`. Both have the 3, the own cards add
//! A and 2, and the board adds 5, 7 and 8. The lowest five of those make 7-5-3-2-A.

use super::lanes::{HandColumn, RankLanes, load};
use crate::kernel::{Backend, Lookup, U16Vector, dispatch};
use crate::poker::choose;

/// The value of 8-7-6-5-4, the worst of the `choose(8, 5)` lows that end at the best value, 6175.
pub(crate) const WORST: u16 = 6175 + 1 - choose(8, 5) as u16;

pub(crate) fn any_five(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        value(low_ranks(hands.load(isa, at))).store(&mut out[at..]);
    });
}

pub(crate) fn two_and_three(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        let own = low_ranks(load(isa, hands.own, at));
        let board = low_ranks(load(isa, hands.board, at));
        let beyond_two = own.without(board).drop_top().drop_top();
        let beyond_three = board.without(own).drop_top().drop_top().drop_top();
        value((own | board) ^ beyond_two ^ beyond_three).store(&mut out[at..]);
    });
}

/// The ranks of eight or less, in reverse order: the ace in bit 0, the two in bit 1, and so on up
/// to the eight in bit 7. The top of such a set is its lowest rank.
#[inline(always)]
fn low_ranks<W: U16Vector>([c, d, h, s]: [W; 4]) -> W {
    // Each table reverses a few bits and moves them into place. The five to the two go from bits
    // 9..=12 to bits 4..=1, and the eight to the six from bits 6..=8 to bits 7..=5.
    const TWO_TO_FIVE: Lookup =
        Lookup::new(array_of!(set in 16 => (set as u16).reverse_bits() >> 11));
    const SIX_TO_EIGHT: Lookup =
        Lookup::new(array_of!(set in 16 => (set as u16 & 7).reverse_bits() >> 8));
    let ranks = c | d | h | s;
    ranks & ranks.filled(1)
        | (ranks >> 9).look_up(&TWO_TO_FIVE)
        | (ranks >> 6 & ranks.filled(7)).look_up(&SIX_TO_EIGHT)
}

/// The value of the lowest five `usable` ranks, or 0 if there are fewer than five.
#[inline(always)]
fn value<W: U16Vector>(usable: W) -> W {
    let from_the_fifth = usable.drop_top().drop_top().drop_top().drop_top();
    // A low leaves out three of the eight ranks. The higher those are, the better it is.
    let left_out = usable.filled(0xff) ^ usable ^ from_the_fifth.drop_top();
    (usable.filled(WORST) + left_out.position::<3>()).unless(from_the_fifth.is_zero())
}
