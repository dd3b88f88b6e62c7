//! Which five cards beat which.
//!
//! Each ranking has a file that defines it twice: as plain rules that a player could check, and as
//! branch-free vector code with one hand in each lane. The two share no logic, and the tests
//! compare the vector code with the rules.
//!
//! The vector code counts each rank ([`lanes`]), finds the category and the ranks that decide it
//! ([`pattern`]), and turns those into a value ([`numbering`]).

mod ace_to_five;
mod deuce_to_seven;
pub(crate) mod eight_or_better;
mod high;
pub(crate) mod lanes;
mod numbering;
mod passes;
mod pattern;
mod selection;
mod short_deck;
mod strength_table;
#[cfg(test)]
pub(crate) mod tests;
mod two_and_three;

use once_cell::race::OnceBox;

pub(crate) use self::ace_to_five::ACE_TO_FIVE;
pub(crate) use self::deuce_to_seven::DEUCE_TO_SEVEN;
pub(crate) use self::high::{HIGH, UsualOrder};
pub(crate) use self::lanes::HandColumn;
pub(crate) use self::pattern::{HighOrder, RankPattern};
pub(crate) use self::selection::Selection;
pub(crate) use self::short_deck::{SHORT_DECK, ShortDeckOrder};
pub(crate) use self::strength_table::StrengthTable;
use crate::kernel::Backend;
use crate::poker::{Cards, Rank, Strength};

/// Vector code that writes the value of each hand. `out` is padded to whole vectors.
pub(crate) type Evaluate = fn(Backend, HandColumn, out: &mut [u16]);

/// An order of all five-card hands. A [`Value`](crate::Value) is a place in one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ranking {
    /// The usual order, with 7,462 values.
    #[default]
    High,
    /// The 1,404 values of the 36-card deck, in which a flush beats a full house.
    ShortDeck,
    /// The 6,175 values of razz and of the low half of a split pot. Aces are low, and straights
    /// and flushes do not count.
    AceToFive,
    /// The reverse of `High`, with aces high only. It has 7,462 values.
    DeuceToSeven,
}

impl Ranking {
    pub(crate) const ALL: [Self; 4] =
        [Self::High, Self::ShortDeck, Self::AceToFive, Self::DeuceToSeven];

    pub(crate) fn rules(self) -> &'static RankingRules {
        [&HIGH, &SHORT_DECK, &ACE_TO_FIVE, &DEUCE_TO_SEVEN][self as usize]
    }
}

/// The rules of a [`Ranking`], and its vector code.
pub(crate) struct RankingRules {
    pub id: Ranking,
    pub deck: Cards,
    /// What five cards of these ranks make, given whether they are of one suit.
    strength: fn([Rank; 5], bool) -> Strength,
    /// Maps each strength to a sort key. The strength with the greater key wins.
    order: fn(Strength) -> u32,
    /// Whether the lowest hand wins. Such hands are named by their ranks.
    pub is_low: bool,
    /// Evaluates hands that may use any five of their cards.
    pub any_five: Evaluate,
    /// The most cards that `any_five` accepts in a hand.
    pub most_cards: usize,
    /// Evaluates hands that use two of their own and three of the board, if a game has them.
    pub two_and_three: Option<Evaluate>,
    strengths: OnceBox<StrengthTable>,
}

impl RankingRules {
    /// What hands of this value are called, such as `Flush` or `8-6-5-4-3`.
    pub fn name(&self, value: u16) -> String {
        let Strength { category, ranks } = self.strengths().strength(value);
        let ranks = ranks.map(|rank| char::from(rank.letter()).to_string()).join("-");
        match self.is_low {
            true if category.is_straight() || category.is_flush() => format!("{ranks} {category}"),
            true => ranks,
            false => category.name().to_owned(),
        }
    }

    /// Its strengths in order, listed when they are first needed.
    pub fn strengths(&self) -> &StrengthTable {
        self.strengths.get_or_init(|| StrengthTable::new(self).into())
    }
}
