//! The settings that say which lines are legal.

use std::ops::RangeInclusive;

use crate::game::{Game, Hand};

/// What a line holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// A finished deal, to be judged.
    Deal,
    /// One hand, to be valued. It is read as a deal with one seat.
    Hand,
}

/// All that decides how a line is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Syntax {
    pub line: Line,
    pub game: Game,
    pub separate_decks: bool,
}

impl Syntax {
    pub const DEFAULT: Self = Self { line: Line::Deal, game: Game::Stud, separate_decks: false };

    /// How many players a line may have.
    pub fn seats(&self) -> RangeInclusive<usize> {
        match self.line {
            Line::Hand => 1..=1,
            Line::Deal => 2..=2,
        }
    }

    /// How many cards a line may have if it is just one hand, with no board and no layout.
    pub fn loose_cards(&self) -> Option<RangeInclusive<usize>> {
        (self.line == Line::Hand).then_some(Hand::LENS)
    }

    /// How many cards a full board has.
    pub fn board(&self) -> usize {
        if self.loose_cards().is_some() { 0 } else { self.game.variant().board }
    }

    /// How many cards the longest legal line has.
    pub fn most_cards(&self) -> usize {
        let in_a_deal = self.board() + self.game.variant().own * self.seats().end();
        self.loose_cards().map_or(in_a_deal, |cards| *cards.end())
    }
}
