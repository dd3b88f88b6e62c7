//! Made hands.

use super::{Holding, by_suit, ranks_of, top};
use crate::game::{DealError, Hand};
use crate::poker::{AsCards, Category};

/// What a hand of hold'em has made, from the weakest up. It displays as its name, such as `top pair`.
///
/// A hand has the strongest that fits, and gets no credit for what the board alone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Made {
    /// None of the others, or a straight or better that does not beat the board's own.
    #[display("no made hand")]
    NoMadeHand,
    /// An ace.
    #[display("ace high")]
    AceHigh,
    /// Any other pocket pair, or any other card that pairs the board.
    #[display("weak pair")]
    WeakPair,
    /// A card of the board's second rank.
    #[display("middle pair")]
    MiddlePair,
    /// A pocket pair above the board's second rank.
    #[display("pocket pair below top")]
    PocketPairBelowTop,
    /// A card of the board's highest rank.
    #[display("top pair")]
    TopPair,
    /// A pocket pair above the board.
    #[display("overpair")]
    Overpair,
    /// Two ranks that each pair the board, which has no pair of its own above either.
    #[display("two pair")]
    TwoPair,
    /// A card of a rank that the board has twice.
    #[display("trips")]
    Trips,
    /// A pocket pair of a rank on the board.
    #[display("set")]
    Set,
    /// A straight.
    #[display("straight")]
    Straight,
    /// A flush.
    #[display("flush")]
    Flush,
    /// A full house.
    #[display("full house")]
    FullHouse,
    /// Four of a kind. A kicker beside the board's four does not count.
    #[display("four of a kind")]
    FourOfAKind,
    /// A straight flush.
    #[display("straight flush")]
    StraightFlush,
}

impl Made {
    /// All of them, from the weakest up.
    pub const ALL: &[Self] = &[
        Self::NoMadeHand,
        Self::AceHigh,
        Self::WeakPair,
        Self::MiddlePair,
        Self::PocketPairBelowTop,
        Self::TopPair,
        Self::Overpair,
        Self::TwoPair,
        Self::Trips,
        Self::Set,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
    ];

    /// What a `hand` of two cards has made on a `board` of three to five.
    ///
    /// ```
    /// use showdown::{Cards, Made};
    ///
    /// let [hand, board]: [Cards; 2] = ["Ks Qd".parse()?, "Kh 9h 4c".parse()?];
    /// assert_eq!(Made::of(hand, board)?, Made::TopPair);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn of(hand: impl AsCards, board: impl AsCards) -> Result<Self, DealError> {
        Holding::new(hand, board).map(Holding::made)
    }
}

impl Holding {
    pub(super) fn made(self) -> Made {
        let all = Hand::from_set(self.hand | self.board).expect("there are five to seven cards");
        let ([c, d, h, s], value) = (by_suit(self.board), all.value());
        let strong = match value.category() {
            Category::Straight => Made::Straight,
            Category::Flush => Made::Flush,
            Category::FullHouse => Made::FullHouse,
            Category::FourOfAKind => Made::FourOfAKind,
            Category::StraightFlush | Category::RoyalFlush => Made::StraightFlush,
            _ => {
                return below_a_straight(
                    ranks_of(self.hand),
                    c | d | h | s,
                    c & d | h & s | (c | d) & (h | s),
                );
            }
        };
        let is_the_boards =
            c & d & h & s != 0 || Hand::from_set(self.board).is_some_and(|it| it.value() == value);
        if is_the_boards { Made::NoMadeHand } else { strong }
    }
}

/// The made hand with these `own` ranks, on a board that has these `ranks`, and those in `twice` at
/// least twice. All rules are tested, since branches on random cards would be mispredicted.
fn below_a_straight(own: u16, ranks: u16, twice: u16) -> Made {
    let (first, second) = (top(ranks), top(ranks ^ top(ranks)));
    let (is_pair, lower, matched) = (own == top(own), own ^ top(own), own & ranks);
    let rule = |made: Made, fits: bool| u32::from(fits) << made as u32;
    let fitting = rule(Made::Set, is_pair & (matched != 0))
        | rule(Made::Trips, own & twice != 0)
        | rule(Made::TwoPair, !is_pair & (matched == own) & (twice & lower.wrapping_sub(1) == 0))
        | rule(Made::Overpair, is_pair & (own < first))
        | rule(Made::TopPair, own & first != 0)
        | rule(Made::PocketPairBelowTop, is_pair & (own < second))
        | rule(Made::MiddlePair, own & second != 0)
        | rule(Made::WeakPair, is_pair | (matched != 0))
        | rule(Made::AceHigh, own & 1 != 0)
        | rule(Made::NoMadeHand, true);
    Made::ALL[fitting.ilog2() as usize]
}
