//! The games. Each is a row in one table.

use std::str::FromStr;

use crate::poker::{Card, Cards, Category};
use crate::ranking::{
    ACE_TO_FIVE, DEUCE_TO_SEVEN, Evaluate, HIGH, Ranking, RankingRules, SHORT_DECK, Selection,
    eight_or_better,
};

/// Which cards each player has, which five of them make a hand, and which hand wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[non_exhaustive]
#[display("{}", self.name())]
pub enum Game {
    /// Seven cards each, of which any five make the hand.
    #[default]
    Stud,
    /// Five cards each.
    Five,
    /// A board of five and two cards each, of which any five make the hand.
    Holdem,
    /// A board of five and four cards each. A hand is exactly two of those and three of the board.
    Omaha,
    /// Omaha with five cards each.
    Omaha5,
    /// Omaha with six cards each.
    Omaha6,
    /// Hold'em with the 36 cards from the six up. A flush beats a full house.
    ShortDeck,
    /// Seven cards each, of which the lowest five win. Aces are low, and only equal ranks count.
    Razz,
    /// Five cards each, and the hand that would lose at high wins. Aces are high only.
    DeuceToSeven,
}

/// The rules of a game: how many cards are dealt, which five make a hand, and how hands rank.
pub(crate) struct Variant {
    name: &'static str,
    /// How many cards all players share.
    pub board: usize,
    /// How many cards each has alone.
    pub own: usize,
    pub selection: Selection,
    pub ranking: &'static RankingRules,
    /// How many of all possible hands fall in each category, if that is known.
    odds: Option<&'static [u32; Category::ALL.len()]>,
}

const OF_FIVE: [u32; 10] =
    [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4];
const OF_SEVEN: [u32; 10] = [
    23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
    37_260, 4_324,
];
const OF_SHORT_DECK: [u32; 10] =
    [233_100, 2_316_600, 3_157_056, 607_200, 1_169_940, 175_560, 633_024, 44_640, 8_700, 1_860];
const OF_RAZZ: [u32; 10] = [127_615_488, 5_948_800, 219_648, 0, 0, 0, 624, 0, 0, 0];
const OF_FIVE_WITHOUT_THE_WHEEL: [u32; 10] =
    [1_303_560, 1_098_240, 123_552, 54_912, 9_180, 5_112, 3_744, 624, 32, 4];

/// In the order of [`Game`].
static VARIANTS: [Variant; Game::ALL.len()] = {
    use Selection::*;
    const fn row(
        name: &'static str,
        [board, own]: [usize; 2],
        selection: Selection,
        ranking: &'static RankingRules,
        odds: Option<&'static [u32; 10]>,
    ) -> Variant {
        Variant { name, board, own, selection, ranking, odds }
    }
    [
        row("stud", [0, 7], AnyFive, &HIGH, Some(&OF_SEVEN)),
        row("five", [0, 5], AnyFive, &HIGH, Some(&OF_FIVE)),
        row("holdem", [5, 2], AnyFive, &HIGH, Some(&OF_SEVEN)),
        row("omaha", [5, 4], TwoAndThree, &HIGH, None),
        row("omaha5", [5, 5], TwoAndThree, &HIGH, None),
        row("omaha6", [5, 6], TwoAndThree, &HIGH, None),
        row("short-deck", [5, 2], AnyFive, &SHORT_DECK, Some(&OF_SHORT_DECK)),
        row("razz", [0, 7], AnyFive, &ACE_TO_FIVE, Some(&OF_RAZZ)),
        row("deuce-to-seven", [0, 5], AnyFive, &DEUCE_TO_SEVEN, Some(&OF_FIVE_WITHOUT_THE_WHEEL)),
    ]
};

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[
        Self::Stud,
        Self::Five,
        Self::Holdem,
        Self::Omaha,
        Self::Omaha5,
        Self::Omaha6,
        Self::ShortDeck,
        Self::Razz,
        Self::DeuceToSeven,
    ];

    pub(crate) const fn variant(self) -> &'static Variant {
        &VARIANTS[self as usize]
    }

    /// Its name, such as `holdem` or `short-deck`, which it displays as and is parsed from.
    pub const fn name(self) -> &'static str {
        self.variant().name
    }

    /// How many cards a full board has. It is 0 in a game without one.
    pub const fn board_cards(self) -> usize {
        self.variant().board
    }

    /// How many cards each player has alone.
    pub const fn own_cards(self) -> usize {
        self.variant().own
    }

    /// The order of its hands.
    pub const fn ranking(self) -> Ranking {
        self.variant().ranking.id
    }

    /// The chance that a hand dealt at random in this game falls in `category`.
    ///
    /// The result is exact, except in the three Omaha games, where it is NaN.
    pub fn probability(self, category: Category) -> f64 {
        let Some(hands) = self.variant().odds else { return f64::NAN };
        f64::from(hands[category as usize]) / f64::from(hands.iter().sum::<u32>())
    }
}

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        Self::ALL
            .iter()
            .copied()
            .find(|game| game.name() == name)
            .ok_or_else(|| UnknownGame(name.to_owned()))
    }
}

/// Some text is not the name of a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown game {0:?}; the games are {names}", names = game_names())]
pub struct UnknownGame(String);

fn game_names() -> String {
    Game::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", ")
}

impl Variant {
    /// How many cards its board has at each point at which players bet.
    pub fn streets(&self) -> &'static [usize] {
        if self.board > 0 { &[0, 3, 4, 5] } else { &[0] }
    }

    /// Whether a pot can be split with the best low.
    pub fn allows_hi_lo(&self) -> bool {
        self.ranking.id == Ranking::High
    }

    /// Whether the big table holds its hands, which are the best high five of seven cards.
    pub fn fits_the_table(&self) -> bool {
        self.selection == Selection::AnyFive
            && self.ranking.id == Ranking::High
            && self.board + self.own == 7
    }

    /// How hands are scored for one `half`: 0 is the whole pot or its high half, and 1 the low half.
    pub fn scoring(&self, half: usize) -> Scoring {
        let Self { ranking, selection, .. } = *self;
        let (ranking, evaluate): (_, Evaluate) = match (half, selection) {
            (0, Selection::AnyFive) => (ranking, ranking.any_five),
            (0, Selection::TwoAndThree) => {
                (ranking, ranking.two_and_three.expect("the game's ranking has it"))
            }
            (_, Selection::AnyFive) => (&ACE_TO_FIVE, eight_or_better::any_five),
            (_, Selection::TwoAndThree) => (&ACE_TO_FIVE, eight_or_better::two_and_three),
        };
        Scoring { ranking, selection, evaluate }
    }

    pub fn main_scoring(&self) -> Scoring {
        self.scoring(0)
    }

    /// There is none in a game that is not played hi-lo.
    pub fn low_scoring(&self) -> Option<Scoring> {
        self.allows_hi_lo().then(|| self.scoring(1))
    }

    /// The scoring of the whole pot, or of each of its halves.
    pub fn scorings(&'static self, hi_lo: bool) -> impl ExactSizeIterator<Item = Scoring> + use<> {
        (0..1 + usize::from(hi_lo)).map(|half| self.scoring(half))
    }
}

/// How hands are scored for a pot, or for half of one.
#[derive(Clone, Copy)]
pub(crate) struct Scoring {
    pub ranking: &'static RankingRules,
    pub selection: Selection,
    /// The vector code that values its hands. One that does not qualify has the value 0.
    pub evaluate: Evaluate,
}

impl Scoring {
    /// The five cards that make a hand's `value`, in order of significance.
    pub fn best_five(self, value: u16, board: Cards, own: Cards) -> [Card; 5] {
        let strength = self.ranking.strengths().strength(value);
        strength.pick(self.selection.usable(strength, board, own))
    }
}
