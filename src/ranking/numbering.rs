//! Turns the [`RankPattern`] in each lane into a value, by arithmetic and 16-entry look-ups.
//!
//! Values must be consecutive and in order of strength. Each category is laid out as a grid, with
//! a row for each group (such as the rank of a pair) and a column for each set of kickers. Sets of
//! ranks are numbered from the worst by the combinatorial number system. For one hand:
//!
//! ```text
//! number(ranks) = sum of choose(height, n) over the nth lowest of the ranks
//! value         = first[category] + number(group) * columns[category] + number(kickers)
//! ```
//!
//! A rank's height is the number of ranks below it. For a kicker the group's ranks are not counted,
//! and the numbers of five different ranks skip those of the straights.
//!
//! Take `9 9 K 5 3`. Pairs start at 1278 and have `choose(12, 3)` = 220 columns. The nine has
//! height 7. Without the nine, the kickers 3, 5 and K have heights 1, 3 and 10, so their number is
//! `choose(1, 1) + choose(3, 2) + choose(10, 3)` = 124. The value is 1278 + 7 * 220 + 124 = 2942.

use super::lanes::{ByRank, RankLanes};
use super::pattern::RankPattern;
use crate::kernel::{Lookup, U16Vector};
use crate::poker::Category::*;
use crate::poker::{Category, Rank, choose};

/// The constants that number one ranking.
pub(super) struct Numbering {
    /// How many ranks the deck has.
    ranks: usize,
    /// How many values the ranking has.
    values: u16,
    /// By category: the value at row 0 and column 0 of its grid.
    first: Lookup,
    /// By category: the width of its grid.
    columns: Lookup,
    /// The term for the highest of five different ranks, less the straights that are skipped.
    fifth: ByRank,
}

impl Numbering {
    /// Takes the number of `ranks` in the deck, the number of different `straights`, and the
    /// categories in `order` from the lowest.
    pub const fn new(ranks: usize, straights: usize, order: &[Category]) -> Self {
        let has_wheel = straights == ranks - 3;
        let lowest_top = ranks - straights;
        let (mut first, mut columns, mut next, mut place) = ([0; 16], [0; 16], 1, 0);
        while place < order.len() {
            // The rows of this category's grid that some hand has, and its number of columns.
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
            // A grid with one row needs no width. Leaving that width out makes every width fit in a
            // byte, which is cheaper to look up.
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
    pub fn number_from_the_top<W: U16Vector>(&self, pattern: RankPattern<W>) -> W {
        pattern.category.filled(self.values + 1) - self.number(pattern)
    }

    /// Each lane's place among the strengths, counted from 1 for the lowest.
    #[inline(always)]
    pub fn number<W: U16Vector>(&self, pattern: RankPattern<W>) -> W {
        // In a short deck too, the lowest rank must have the height of zero.
        let missing = (Rank::COUNT - self.ranks) as u32;
        let (group, rest) = (pattern.group << missing, pattern.rest << missing);

        let second = group.drop_top();
        let no_second = second.is_zero();
        let row = W::select(no_second, group.top_in(&FIRST), group.top_in(&SECOND))
            + second.top_in(&FIRST);

        // Kickers cannot have the group's ranks, so those above a group rank move down by one.
        // Without a group the result is wrong, but then only `five` is used.
        let kickers = lower(rest, group.down_to_top());
        let kickers = lower(kickers, second.down_to_top().unless(no_second));

        // Each of these sets has as many ranks still to count as its name says. A hand enters the
        // chain at the number of kickers that its category has, and the earlier sets are empty.
        let five = rest.only_if(group.is_zero());
        let four = five.drop_top();
        let three = W::select(pattern.is(Pair), kickers, four.drop_top());
        let two = W::select(pattern.is(ThreeOfAKind), kickers, three.drop_top());
        let one = W::select(two.is_zero(), kickers, two.drop_top());
        let column = five.top_in(&self.fifth)
            + four.top_in(&FOURTH)
            + three.top_in(&THIRD)
            + two.top_in(&SECOND)
            + one.top_in(&FIRST);

        pattern.category.look_up(&self.first)
            + row * pattern.category.look_up(&self.columns)
            + column
    }
}

/// `choose(height, nth)` for each rank: its term when it is the `nth` lowest of a set.
const fn term(nth: usize) -> ByRank {
    ByRank::new(array_of!(bit in Rank::COUNT => choose(Rank::COUNT - 1 - bit, nth) as u16))
}

const FIRST: ByRank = term(1);
const SECOND: ByRank = term(2);
const THIRD: ByRank = term(3);
const FOURTH: ByRank = term(4);

/// Lowers by one each of the `ranks` that is in `which`. Adding a bit to itself moves it to the
/// next position, which is the next lower rank.
#[inline(always)]
fn lower<W: U16Vector>(ranks: W, which: W) -> W {
    ranks + (ranks & which)
}
