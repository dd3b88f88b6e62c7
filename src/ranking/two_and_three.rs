//! The best high hand of exactly two own cards and three of the board, as in Omaha.
//!
//! The scalar way is to value all 60 or more combinations and take the best. This code instead
//! tests for each category directly, on sets of ranks.
//!
//! Each category can be made in only a few ways. Say that a rank is `1+2` if the hand has it at
//! least once and the board at least twice:
//!
//! ```text
//! four of a kind   2+2 or 1+3
//! full house       2+1 with 0+2,  1+2 with 1+1,  or 0+3 with 2+0
//! flush            a suit that is 2+3
//! straight         five ranks in a row, of which the hand has two and the board three
//! three of a kind  2+1, 1+2 or 0+3
//! two pairs        1+1 with 1+1,  1+1 with 0+2,  or 2+0 with 0+2
//! pair             1+1, 2+0 or 0+2
//! ```
//!
//! The best other ranks of each side then fill up its two or its three. Each step may assume that
//! no better category is present, since that would take its place.
//!
//! Take own cards `K K 9 2` and the board `K 9 9 5 3`. The king is 2+1 and the nine is 1+2, so
//! neither makes four of a kind. A 2+1 with a pair on the board is a full house: kings over nines.

use super::lanes::{HandColumn, RankCounts, RankLanes, load};
use super::pattern::{RankPattern, Straights, best_category, tops_of_runs};
use crate::kernel::{Isa, U16Vector};
use crate::poker::Category::*;

/// The patterns of the vector of `hands` that starts at `at`. As in
/// [`RankPattern::for_numbering`], a royal flush is left as a straight flush.
#[inline(always)]
pub(super) fn best_of_two_and_three<I: Isa<U16Vector = W>, W: U16Vector>(
    isa: I,
    hands: HandColumn,
    at: usize,
    straights: Straights,
) -> RankPattern<W> {
    let (own_suits, board_suits) = (load(isa, hands.own, at), load(isa, hands.board, at));
    let (own, board) = (RankCounts::of(own_suits), RankCounts::of(board_suits));
    let (own_flush, board_flush) = flush(own_suits, board_suits);
    let no_flush = hands.if_suits_count(own_flush).is_zero();
    // If the hand has a flush, a straight matters only if it is in the same suit.
    let own_ranks = W::select(no_flush, own.once, own_flush);
    let board_ranks = W::select(no_flush, board.once, board_flush);
    let straight = straight(straights.line_up(own_ranks), straights.line_up(board_ranks));

    let four = (own.twice & board.twice | own.once & board.thrice).top();
    let (full_house, its_pair) = full_house(own, board);
    let three = (own.twice & board.once | own.once & board.twice | board.thrice).top();
    let two_pairs = two_pairs(own, board);
    let pair = (own.once & board.once | own.twice | board.twice).top();

    let (no_four, no_straight) = (four.is_zero(), straight.is_zero());
    let category = best_category(
        pair,
        [
            (pair.is_zero(), Pair),
            (two_pairs.is_zero(), TwoPairs),
            (three.is_zero(), ThreeOfAKind),
            (no_straight, Straight),
            (no_flush, Flush),
            (full_house.is_zero(), FullHouse),
            (no_four, FourOfAKind),
            (no_straight | no_flush, StraightFlush),
        ],
    );

    let lesser_group = or_else(three, or_else(two_pairs, pair)).only_if(no_flush);
    let equals = or_else(four, or_else(full_house, lesser_group));
    let (own_ranks, board_ranks) =
        (W::select(no_four, own_ranks, own.once), W::select(no_four, board_ranks, board.once));
    let kickers = own_kickers(equals, own, own_ranks) | board_kickers(equals, board, board_ranks);
    let pattern = RankPattern { category, group: equals, rest: kickers };

    let is_straight = pattern.is(Straight) | !(no_straight | no_flush);
    let rest = W::select(pattern.is(FullHouse), its_pair, kickers).unless(is_straight);
    RankPattern { category, group: W::select(is_straight, straight, equals), rest }
}

#[inline(always)]
fn or_else<W: U16Vector>(ranks: W, others: W) -> W {
    ranks | others.only_if(ranks.is_zero())
}

/// The ranks that each side has in the suit of a flush. The own set is empty if there is no flush.
#[inline(always)]
fn flush<W: U16Vector>(own_suits: [W; 4], board_suits: [W; 4]) -> (W, W) {
    let (mut own, mut board) = (own_suits[0].filled(0), own_suits[0].filled(0));
    for suit in 0..4 {
        let is_short = board_suits[suit].drop_top().drop_top().is_zero();
        own = own | own_suits[suit].unless(is_short);
        board = board | board_suits[suit].unless(is_short);
    }
    (own.unless(own.drop_top().is_zero()), board)
}

/// The top of the best straight.
#[inline(always)]
fn straight<W: U16Vector>(own: W, board: W) -> W {
    (tops_of_runs(own | board) & among_five(own).0 & among_five(board).1).top()
}

/// The tops of the runs of five that have at least two of `ranks`, and at least three.
#[inline(always)]
fn among_five<W: U16Vector>(ranks: W) -> (W, W) {
    let (either, both, fifth) = (ranks | ranks >> 1, ranks & ranks >> 1, ranks >> 4);
    let one_of_four = either | either >> 2;
    let two_of_four = both | both >> 2 | either & either >> 2;
    let three_of_four = both & either >> 2 | either & both >> 2;
    (two_of_four | one_of_four & fifth, three_of_four | two_of_four & fifth)
}

/// The rank of the three of a kind in the best full house, and the candidates for its pair.
#[inline(always)]
fn full_house<W: U16Vector>(own: RankCounts<W>, board: RankCounts<W>) -> (W, W) {
    let shared = own.once & board.once;
    let with_board_pair = (own.twice & board.once).unless(board.twice.is_zero());
    let with_shared_pair = (own.once & board.twice).unless(shared.drop_top().is_zero());
    let with_own_pair = board.thrice.unless(own.twice.is_zero());
    let three = (with_board_pair | with_shared_pair | with_own_pair).top();
    let pairs = board.twice.unless((three & with_board_pair).is_zero())
        | shared.without(three).unless((three & with_shared_pair).is_zero())
        | own.twice.unless((three & with_own_pair).is_zero());
    (three, pairs)
}

#[inline(always)]
fn two_pairs<W: U16Vector>(own: RankCounts<W>, board: RankCounts<W>) -> W {
    let (own_pair, board_pair) = (own.twice.top(), board.twice.top());
    let pairs = own.once & board.once | board_pair;
    let with_shared = (pairs ^ pairs.drop_top().drop_top()).unless(pairs.drop_top().is_zero());
    let with_own = (own_pair | board_pair).unless(own_pair.is_zero() | board_pair.is_zero());
    W::select(((with_shared ^ with_own).top() & with_own).is_zero(), with_shared, with_own)
}

/// The best of `ranks` that make two own cards together with those in `group`.
#[inline(always)]
fn own_kickers<W: U16Vector>(group: W, own: RankCounts<W>, ranks: W) -> W {
    let (used, others) = (group & own.once, ranks.without(group));
    let uses_fewer_than_two = (group & own.twice | used.drop_top()).is_zero();
    others.top().only_if(uses_fewer_than_two) | others.drop_top().top().only_if(used.is_zero())
}

/// The best of `ranks` that make three board cards together with those in `group`.
#[inline(always)]
fn board_kickers<W: U16Vector>(group: W, board: RankCounts<W>, ranks: W) -> W {
    let (used, others) = (group & board.once, ranks.without(group));
    let (no_pair, one_rank) = ((group & board.twice).is_zero(), used.drop_top().is_zero());
    let uses_fewer_than_three = (group & board.thrice).is_zero() & (no_pair | one_rank);
    others.top().only_if(uses_fewer_than_three)
        | others.drop_top().top().only_if(no_pair & one_rank)
        | others.drop_top().drop_top().top().only_if(used.is_zero())
}
