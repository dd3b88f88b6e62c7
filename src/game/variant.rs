//! The games. Each is a row in one table.

use crate::poker::{Card, CardSet, Category};
use crate::ranking::{
    ACE_TO_FIVE, DEUCE_TO_SEVEN, Evaluate, HIGH, RankingRules, SHORT_DECK, Selection,
    eight_or_better,
};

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

/// A game, as a choice on each of three axes that know nothing of each other.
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

    /// The name that `--game` takes.
    pub const fn name(self) -> &'static str {
        self.variant().name
    }

    /// The chance that a hand dealt at random in this game falls in `category`.
    ///
    /// It is exact, but for the three Omahas, where it is NaN.
    pub fn probability(self, category: Category) -> f64 {
        let Some(hands) = self.variant().odds else { return f64::NAN };
        f64::from(hands[category as usize]) / f64::from(hands.iter().sum::<u32>())
    }
}

impl Variant {
    /// How many cards its board has at each point at which players bet.
    pub fn streets(&self) -> &'static [usize] {
        if self.board > 0 { &[0, 3, 4, 5] } else { &[0] }
    }

    /// Whether a pot can be split with the best low.
    pub fn allows_hi_lo(&self) -> bool {
        std::ptr::eq(self.ranking, &HIGH)
    }

    /// Whether a hand is simply the best high five of a player's cards.
    pub fn is_any_five_high(&self) -> bool {
        self.selection == Selection::AnyFive && std::ptr::eq(self.ranking, &HIGH)
    }

    /// Whether the big table holds its hands.
    pub fn fits_the_table(&self) -> bool {
        self.is_any_five_high() && self.board + self.own == 7
    }

    /// What the pot is played for, and then its low half if it is split.
    pub fn scorings(&self, hi_lo: bool) -> impl ExactSizeIterator<Item = Scoring> + use<> {
        let Self { ranking, selection, .. } = *self;
        let (evaluate, low): (_, Evaluate) = match selection {
            Selection::AnyFive => (ranking.any_five, eight_or_better::any_five),
            Selection::TwoAndThree => (
                ranking.two_and_three.expect("the game's ranking has it"),
                eight_or_better::two_and_three,
            ),
        };
        let low = Scoring { ranking: &ACE_TO_FIVE, selection, evaluate: low };
        [Scoring { ranking, selection, evaluate }, low].into_iter().take(1 + usize::from(hi_lo))
    }
}

/// What a pot, or half of one, is played for.
#[derive(Clone, Copy)]
pub(crate) struct Scoring {
    pub ranking: &'static RankingRules,
    pub selection: Selection,
    /// The vector code that values its hands. One that does not qualify has the value 0.
    pub evaluate: Evaluate,
}

impl Scoring {
    /// The five cards that make a hand's `value`, in order of significance.
    pub fn best_five(self, value: u16, board: CardSet, own: CardSet) -> [Card; 5] {
        let strength = self.ranking.strengths().strength(value);
        strength.pick(self.selection.usable(strength, board, own))
    }
}
