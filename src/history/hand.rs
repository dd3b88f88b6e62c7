//! One hand as it was played.

use arrayvec::ArrayVec;
use compact_str::CompactString;

use super::{Amount, Time};
use crate::game::Game;
use crate::poker::{Card, Cards};

/// The most times that a board can be run.
pub(super) const MAX_RUNS: usize = 4;
/// A board's cards, in the order of dealing.
pub(super) type Board = ArrayVec<Card, 5>;

/// One hand of a history, whose money adds up. An [`Auditor`](crate::Auditor) checks its payouts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedHand {
    /// The site whose numbering [`Self::number`] belongs to. It is empty in PHH.
    pub(crate) site: CompactString,
    pub(crate) number: CompactString,
    pub(super) time: Option<Time>,
    pub(super) game: Option<Game>,
    pub(super) hi_lo: bool,
    pub(super) big_blind: Amount,
    pub(super) currency: CompactString,
    pub(super) boards: ArrayVec<Board, MAX_RUNS>,
    /// How many cards the board had at the last bet, call, check or fold.
    pub(super) shown_at_last_action: usize,
    pub(super) pot: Amount,
    pub(super) rake: Amount,
    /// Whether the history says who was paid. Otherwise the payouts have been computed.
    pub(super) has_payouts: bool,
    pub(super) players: Vec<Player>,
}

impl PlayedHand {
    /// The site's number for the hand, which may have letters and hyphens.
    pub fn number(&self) -> &str {
        &self.number
    }

    /// The first time in the header, if there is one.
    pub fn time(&self) -> Option<Time> {
        self.time
    }

    /// The game, or `None` for badugi, which showdown does not judge.
    pub fn game(&self) -> Option<Game> {
        self.game
    }

    /// The [name](Game::name) of the game, or `badugi`.
    pub fn game_name(&self) -> &'static str {
        self.game.map_or("badugi", Game::name)
    }

    /// Whether pots are split with a low.
    pub fn is_hi_lo(&self) -> bool {
        self.hi_lo
    }

    /// The big blind, or the small bet in a game without blinds. It is zero if neither is known.
    pub fn big_blind(&self) -> Amount {
        self.big_blind
    }

    /// An ISO code such as `USD`. It is `chips` in a tournament or without a sign, and `unknown` for a
    /// sign that is not known.
    pub fn currency(&self) -> &str {
        &self.currency
    }

    /// The board in the order of dealing, or the first board if there were several.
    pub fn board(&self) -> &[Card] {
        self.boards.first().map_or(&[], |board| board)
    }

    /// The pot before the rake, without a bet that nobody called.
    pub fn pot(&self) -> Amount {
        self.pot
    }

    /// The pot less what was collected, so it includes any fees.
    pub fn rake(&self) -> Amount {
        self.rake
    }

    /// Whether two or more players stayed to the end.
    pub fn has_showdown(&self) -> bool {
        self.players.iter().filter(|player| !player.folded).count() > 1
    }

    /// The players who were dealt in, in the order of their seats.
    pub fn players(&self) -> &[Player] {
        &self.players
    }
}

/// One player of a [`PlayedHand`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub(super) name: CompactString,
    /// Whether this is the player whose history it is: the only one whose cards it shows from the start.
    pub is_hero: bool,
    /// Those of the player's cards that are known.
    pub cards: Cards,
    /// Whether the player folded.
    pub folded: bool,
    /// Whether the player gave up at the showdown, and so is due nothing.
    pub(super) mucked: bool,
    /// All that the player put in, with dead chips and without a bet that nobody called.
    pub bet: Amount,
    /// The part of `bet` that matches nobody's.
    pub(super) dead: Amount,
    /// What the player was paid from the pot.
    pub won: Amount,
    /// `won` less `bet`, with any cash-out or insurance.
    pub net: Amount,
}

impl Player {
    /// The name as the history has it. It is a stranger's text, and may hold control characters.
    pub fn name(&self) -> &str {
        &self.name
    }
}
