//! From what a hand makes to its value, in every lane.
//!
//! A category is a grid, with a row for each group and a column for each way to fill it up. Sets
//! of ranks are numbered from the worst by the combinatorial number system:
//!
//! ```text
//! number(ranks) = sum of choose(height, n) over the nth lowest of the ranks
//! value         = first[category] + number(group) * columns[category] + number(rest)
//! ```
//!
//! The heights of the rest skip the group's ranks, and five different ranks skip the straights.

use super::lanes::{ByRank, RankLanes};
use super::pattern::RankPattern;
use crate::kernel::{Lookup, U16Vector};
use crate::poker::Category::{self, *};
use crate::poker::{Rank, choose};

/// The constants that number one ranking.
pub(super) struct Numbering {
    ranks: usize,
    values: u16,
    first: Lookup,
    columns: Lookup,
    /// What the top one of five different ranks adds.
    fifth: ByRank,
}

impl Numbering {
    /// For a deck of so many `ranks` that make so many `straights`, and categories in this `order`.
    pub const fn new(ranks: usize, straights: usize, order: &[Category]) -> Self {
        let has_wheel = straights == ranks - 3;
        let lowest_top = ranks - straights;
        let (mut first, mut columns, mut next, mut place) = ([0; 16], [0; 16], 1, 0);
        while place < order.len() {
            // The rows that occur, and the columns.
            let (rows, width) = match order[place] {
                HighCard | Flush => (0..1, choose(ranks, 5) - straights),
                Pair => (0..ranks, choose(ranks - 1, 3)),
                TwoPairs => (0..choose(ranks, 2), ranks - 2),
                ThreeOfAKind => (0..ranks, choose(ranks - 1, 2)),
                FullHouse | FourOfAKind => (0..ranks, ranks - 1),
                Straight => (lowest_top..ranks, 1),
                StraightFlush => (lowest_top..ranks - 1, 1),
                RoyalFlush => (ranks - 1..ranks, 1),
            };
            first[order[place] as usize] = (next - rows.start) as u16;
            // With a single row the width is of no use, and without it all fit in a byte.
            columns[order[place] as usize] = if rows.end > 1 { width as u16 } else { 0 };
            next += (rows.end - rows.start) * width;
            place += 1;
        }
        let fifth = ByRank::new(array_of!(bit in Rank::COUNT => {
            let height = Rank::COUNT - 1 - bit;
            let lower_straights = if straights > 0 { height.saturating_sub(4) } else { 0 };
            let wheel = has_wheel && height == ranks - 1;
            (choose(height, 5) - lower_straights - wheel as usize) as u16
        }));
        Self {
            ranks,
            values: next as u16 - 1,
            first: Lookup::new(first),
            columns: Lookup::new(columns),
            fifth,
        }
    }

    /// Each lane's place among the strengths, counted from 1 for the highest.
    #[inline(always)]
    pub fn number_from_the_top<W: U16Vector>(&self, made: RankPattern<W>) -> W {
        made.category.filled(self.values + 1) - self.number(made)
    }

    /// Each lane's place among the strengths, counted from 1 for the lowest.
    #[inline(always)]
    pub fn number<W: U16Vector>(&self, made: RankPattern<W>) -> W {
        // In a short deck too, the lowest rank must have the height of zero.
        let missing = (Rank::COUNT - self.ranks) as u32;
        let (group, rest) = (made.group << missing, made.rest << missing);

        let second = group.drop_top();
        let row = W::select(second.is_zero(), group.top_in(&FIRST), group.top_in(&SECOND))
            + second.top_in(&FIRST);

        // A hand joins this chain at the link from which there are as many as it has ranks to fill.
        let rest = close_gap(close_gap(rest, group.top()), second);
        let five = rest.only_if(group.is_zero());
        let four = five ^ five.top();
        let three = W::select(made.is(Pair), rest, four ^ four.top());
        let two = W::select(made.is(ThreeOfAKind), rest, three ^ three.top());
        let one = W::select(two.is_zero(), rest, two ^ two.top());
        let column = five.top_in(&self.fifth)
            + four.top_in(&FOURTH)
            + three.top_in(&THIRD)
            + two.top_in(&SECOND)
            + one.top_in(&FIRST);

        made.category.look_up(&self.first) + row * made.category.look_up(&self.columns) + column
    }
}

/// What a rank adds as the `nth` lowest of a set.
const fn term(nth: usize) -> ByRank {
    ByRank::new(array_of!(bit in Rank::COUNT => choose(Rank::COUNT - 1 - bit, nth) as u16))
}

const FIRST: ByRank = term(1);
const SECOND: ByRank = term(2);
const THIRD: ByRank = term(3);
const FOURTH: ByRank = term(4);

/// Lowers by one the `ranks` that are higher than `taken`, which is one rank or none.
#[inline(always)]
fn close_gap<W: U16Vector>(ranks: W, taken: W) -> W {
    let higher = (taken - taken.filled(1)).min(taken);
    ranks + (ranks & higher)
}
