//! The settings that say which lines are legal.

use std::ops::RangeInclusive;

use super::layout::Layout;
use crate::errors::Error;
use crate::game::{DealError, Game, Job, MAX_SEATS, Players};
use crate::poker::Cards;
use crate::ranking::Selection;

/// All that decides how a line is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Syntax {
    pub job: Job,
    pub game: Game,
    pub players: Players,
    pub board_last: bool,
    pub separate_decks: bool,
    pub ignore_text: bool,
    /// Whether the lines are rows of a table, with a column for each of the `players`. Since a
    /// seat may be empty, there may be more of them than the deck has cards for.
    pub named_seats: bool,
    /// Cards that are out of play. One of them in a line counts as a duplicate.
    pub dead: Cards,
}

impl Syntax {
    pub const DEFAULT: Self = Self {
        job: Job::Judge,
        game: Game::Stud,
        players: Players::Exactly(2),
        board_last: false,
        separate_decks: false,
        ignore_text: false,
        named_seats: false,
        dead: Cards::EMPTY,
    };

    /// This syntax for another `job`, with the settings that the job does not use reset.
    pub fn for_job(self, job: Job) -> Self {
        let dead = if job == Job::Equity { self.dead } else { Cards::EMPTY };
        Self { job, separate_decks: self.separate_decks && job == Job::Judge, dead, ..self }
    }

    /// This syntax for a table with this number of `seats`. The columns say whose each card is, so
    /// the settings for a line's layout are reset.
    pub fn with_named_seats(self, seats: usize) -> Self {
        let players = Players::Exactly(seats);
        Self { named_seats: true, players, board_last: false, ignore_text: false, ..self }
    }

    /// Fails if the settings do not go together.
    pub fn check(&self) -> Result<(), Error> {
        if self.job == Job::Equity && self.board() == 0 {
            return Err(DealError::NoBoard(self.game).into());
        }
        if self.seats().is_empty() {
            if self.dead != Cards::EMPTY {
                Self { dead: Cards::EMPTY, ..*self }.check()?;
                return Err(DealError::TooFewCardsLeft.into());
            }
            return Err(Error::ImpossiblePlayers { game: self.game, most: self.room() });
        }
        if self.separate_decks && self.board_last {
            return Err(Error::BoardLastWithSeparateDecks);
        }
        Ok(())
    }

    /// The cards that a line may have.
    pub fn deck(&self) -> Cards {
        self.game.variant().ranking.deck - self.dead
    }

    /// The most players that the deck has cards for.
    fn room(&self) -> usize {
        let variant = self.game.variant();
        let from_one_deck = self.deck().len().saturating_sub(variant.board) / variant.own;
        if self.separate_decks || self.named_seats {
            MAX_SEATS
        } else {
            from_one_deck.min(MAX_SEATS)
        }
    }

    /// How many players a line may have.
    pub fn seats(&self) -> RangeInclusive<usize> {
        match self.job {
            Job::Value => 1..=1,
            Job::Judge | Job::Equity => self.players.within(self.room()),
        }
    }

    /// How many cards a line may have if it is just one hand, with no board and no layout.
    pub fn loose_cards(&self) -> Option<RangeInclusive<usize>> {
        let variant = self.game.variant();
        (self.job == Job::Value && variant.selection == Selection::AnyFive)
            .then_some(5..=variant.ranking.most_cards)
    }

    /// How many cards a full board has.
    pub fn board(&self) -> usize {
        if self.loose_cards().is_some() { 0 } else { self.game.variant().board }
    }

    /// Every layout that a line may have under these settings, with the shortest boards first.
    pub(crate) fn layouts(&self) -> Vec<Layout> {
        let variant = self.game.variant();
        let layout = |board, own, players| Layout::new(board, own, players, self.board_last);
        if let Some(cards) = self.loose_cards() {
            return cards.map(|own| layout(0, own, 1)).collect();
        }
        let boards = if self.job == Job::Equity { variant.streets() } else { &[variant.board] };
        let with_board =
            |&board: &usize| self.seats().map(move |players| layout(board, variant.own, players));
        boards.iter().flat_map(with_board).collect()
    }

    /// How many cards the longest legal line has.
    pub fn most_cards(&self) -> usize {
        let in_a_deal = self.board() + self.game.variant().own * self.seats().end();
        self.loose_cards().map_or(in_a_deal, |cards| *cards.end())
    }

    /// Whether each line's cards decide its number of players.
    pub fn allows_any_players(&self) -> bool {
        self.job != Job::Value && self.players == Players::Any
    }
}
