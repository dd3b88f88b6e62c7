//! The games. Each is a row in one table.

use crate::poker::Category;
use crate::ranking::{Evaluate, HIGH, Ranking};

/// Which cards each player has, which five of them make a hand, and which hand wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Seven cards each, of which any five make the hand.
    #[default]
    Stud,
    /// Five cards each.
    Five,
    /// A board of five and two cards each, of which any five make the hand.
    Holdem,
}

/// Which fives a player may make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selection {
    AnyFive,
}

/// A game, as a choice on each of three axes that know nothing of each other.
pub(crate) struct Variant {
    name: &'static str,
    /// How many cards all players share.
    pub board: usize,
    /// How many cards each has alone.
    pub own: usize,
    pub selection: Selection,
    pub ranking: &'static Ranking,
    /// How many of all possible hands fall in each category.
    odds: &'static [u32; Category::ALL.len()],
}

const OF_FIVE: [u32; 10] =
    [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4];
const OF_SEVEN: [u32; 10] = [
    23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
    37_260, 4_324,
];

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Stud, Self::Five, Self::Holdem];

    pub(crate) const fn variant(self) -> Variant {
        use Selection::*;
        let (name, board, own, selection, ranking, odds) = match self {
            Self::Stud => ("stud", 0, 7, AnyFive, &HIGH, &OF_SEVEN),
            Self::Five => ("five", 0, 5, AnyFive, &HIGH, &OF_FIVE),
            Self::Holdem => ("holdem", 5, 2, AnyFive, &HIGH, &OF_SEVEN),
        };
        Variant { name, board, own, selection, ranking, odds }
    }

    /// The name that `--game` takes.
    pub const fn name(self) -> &'static str {
        self.variant().name
    }

    /// The chance that a hand dealt at random in this game falls in `category`.
    pub fn probability(self, category: Category) -> f64 {
        let hands = self.variant().odds;
        f64::from(hands[category as usize]) / f64::from(hands.iter().sum::<u32>())
    }
}

impl Variant {
    /// Whether a hand is simply the best high five of a player's cards.
    pub fn is_plain_high(&self) -> bool {
        self.selection == Selection::AnyFive && std::ptr::eq(self.ranking, &HIGH)
    }

    /// Whether the big table holds its hands.
    pub fn fits_the_table(&self) -> bool {
        self.is_plain_high() && self.board + self.own == 7
    }

    /// The vector code that values its hands.
    pub fn evaluate(&self) -> Evaluate {
        match self.selection {
            Selection::AnyFive => self.ranking.any_five,
        }
    }
}
