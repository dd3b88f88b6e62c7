//! The table-free engine: the rules as bit arithmetic, one hand to a lane and with no branch.

use super::compare::verdicts;
use super::lanes::{RankLanes, Strengths, load, ranks_held};
use crate::kernel::{Backend, Isa, MAX_LANES, Words, dispatch};
use crate::poker::Category::*;
use crate::poker::{CardSet, Numbering, Rank, RankSet};

/// Writes the verdict of each pair of hands. `out` is padded to whole vectors.
pub(super) fn judge(backend: Backend, hands: [&[CardSet]; 2], out: &mut [u16]) {
    dispatch!(backend, isa => judge_with(isa, hands, out));
}

/// Writes the value of each hand.
pub(super) fn values(backend: Backend, hands: &[CardSet], out: &mut [u16]) {
    dispatch!(backend, isa => values_with(isa, hands, out));
}

#[inline(always)]
fn judge_with<I: Isa>(isa: I, [first, second]: [&[CardSet]; 2], out: &mut [u16]) {
    let (first, second) = (bytemuck::cast_slice(first), bytemuck::cast_slice(second));
    for at in (0..first.len()).step_by(I::Words::LANES) {
        let first = strengths(load(isa, first, at));
        let second = strengths(load(isa, second, at));
        verdicts(first, second).store(&mut out[at..]);
    }
}

#[inline(always)]
fn values_with<I: Isa>(isa: I, hands: &[CardSet], out: &mut [u16]) {
    let numbering = Numbering::get();
    let [mut categories, mut majors, mut minors] = [[0; MAX_LANES]; 3];
    for (group, out) in out[..hands.len()].chunks_mut(I::Words::LANES).enumerate() {
        let found = strengths(load(isa, bytemuck::cast_slice(hands), group * I::Words::LANES));
        found.category.store(&mut categories);
        found.major.store(&mut majors);
        found.minor.store(&mut minors);
        for (lane, out) in out.iter_mut().enumerate() {
            let (major, minor) = (RankSet(majors[lane]), RankSet(minors[lane]));
            *out = numbering.value_of_parts(categories[lane].into(), major, minor).get();
        }
    }
}

/// [`Strength::of`](crate::poker::Strength::of) in every lane, given the ranks in each suit.
#[inline(always)]
fn strengths<W: Words>([c, d, h, s]: [W; 4]) -> Strengths<W> {
    let (none, one) = (c.filled(0), c.filled(1));
    let [once, twice, thrice, four_times] = ranks_held([c, d, h, s]);

    let mut flush = none;
    for suit in [c, d, h, s] {
        flush = flush | W::select(suit.count_ones().exceeds(c.filled(4)), suit, none);
    }
    // Seven cards cannot hold a flush and also a full house or four of a kind. So in a hand with
    // a flush, no other suit matters.
    let no_flush = flush.is_zero();
    let ranks = W::select(no_flush, once, flush);

    let with_low_ace = ranks | (ranks & one) << Rank::COUNT as u32;
    let two_in_a_row = with_low_ace & with_low_ace >> 1;
    let straight = (two_in_a_row & two_in_a_row >> 2 & with_low_ace >> 4).top();

    let below_the_top_pair = twice.drop_top();
    let no_pair = twice.is_zero();
    let no_second_pair = below_the_top_pair.is_zero();
    let no_three = thrice.is_zero();
    let no_straight = straight.is_zero();
    let no_full_house = no_three | no_second_pair;
    let no_four = four_times.is_zero();

    let mut category = none;
    for (absent, better) in [
        (no_pair, Pair),
        (no_second_pair, TwoPairs),
        (no_three, ThreeOfAKind),
        (no_straight, Straight),
        (no_flush, Flush),
        (no_full_house, FullHouse),
        (no_four, FourOfAKind),
        (no_straight | no_flush, StraightFlush),
        (!straight.equals(one) | no_flush, RoyalFlush),
    ] {
        category = W::select(absent, category, c.filled(better as u16));
    }

    // Hands that are made of equal ranks: a group, and the best of what is left.
    let two_pairs = twice ^ below_the_top_pair.drop_top();
    let group = W::select(no_four, W::select(no_three, two_pairs, thrice.top()), four_times);
    let left = W::select(no_full_house | !no_four, once, twice).without(group);
    let beyond_one = left.drop_top();
    let beyond_two = beyond_one.drop_top();
    let beyond_two_or_three = W::select(no_three, beyond_two.drop_top(), beyond_two);
    let kickers = left ^ W::select(no_second_pair & no_four, beyond_two_or_three, beyond_one);

    // Hands that are made of five different ranks.
    let top_five = ranks ^ ranks.drop_top().drop_top().drop_top().drop_top().drop_top();
    let five = W::select(no_straight, top_five, straight);

    let grouped = !no_pair & no_flush & no_straight;
    Strengths {
        category,
        major: W::select(grouped, group, five),
        minor: W::select(grouped, kickers, none),
    }
}
