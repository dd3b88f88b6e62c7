//! The checks that cards which a program passes can have been dealt.

use super::variant::Variant;
use super::{DealError, Game, Job};
use crate::poker::{AsCards, Cards};
use crate::ranking::Selection;

/// A game's deck, from which given cards are taken.
pub(crate) struct Deck {
    whole: Cards,
    pub left: Cards,
}

impl Deck {
    pub fn of(game: Game) -> Self {
        let whole = game.variant().ranking.deck;
        Self { whole, left: whole }
    }

    /// Removes `cards` and returns them as a set. Fails if one of them is not there to be taken.
    #[inline]
    pub fn take(&mut self, cards: &impl AsCards) -> Result<Cards, DealError> {
        match cards.first_unavailable(self.left) {
            Some(card) if self.whole.contains(card) => Err(DealError::Duplicate(card)),
            Some(card) => Err(DealError::NotInDeck(card)),
            None => {
                let taken = cards.to_set();
                self.left -= taken;
                Ok(taken)
            }
        }
    }
}

/// Fails unless these cards are a deal that `job` can be done for. A hand with no cards is an empty
/// seat.
pub(crate) fn check_deal(
    job: Job,
    game: Game,
    board: &impl AsCards,
    hands: &[impl AsCards],
    dead: &impl AsCards,
) -> Result<(), DealError> {
    let mut deck = Deck::of(game);
    deck.take(dead)?;
    let board = deck.take(board)?;
    hands.iter().try_for_each(|own| deck.take(own).map(drop))?;
    let mut players = hands.iter().map(|own| own.to_set()).filter(|own| !own.is_empty()).peekable();
    players.peek().ok_or(DealError::NoPlayers)?;
    players.try_for_each(|own| game.variant().check_sizes_in_batch(job, board.len(), own.len()))?;
    if job == Job::Equity && board.len() + deck.left.len() < game.board_cards() {
        return Err(DealError::TooFewCardsLeft);
    }
    Ok(())
}

/// Fails unless one player's `own` cards and the `board` have a value in `game`.
#[inline(always)]
pub(crate) fn check_hand(
    game: Game,
    board: &impl AsCards,
    own: &impl AsCards,
) -> Result<(), DealError> {
    let mut deck = Deck::of(game);
    let (board, own) = (deck.take(board)?, deck.take(own)?);
    game.variant().check_sizes(Job::Value, board.len(), own.len())
}

impl Game {
    /// Fails if `hi_lo` is true and this game cannot be played hi-lo.
    pub(crate) fn check_hi_lo(self, hi_lo: bool) -> Result<(), DealError> {
        if hi_lo && !self.variant().allows_hi_lo() { Err(DealError::NoHiLo(self)) } else { Ok(()) }
    }
}

impl Variant {
    /// Like [`Self::check_sizes`], for a batch. A batch keeps the board apart from the own cards, so
    /// if there is a board, each must have a size that occurs in the game.
    pub fn check_sizes_in_batch(
        &self,
        job: Job,
        board: usize,
        own: usize,
    ) -> Result<(), DealError> {
        self.check_sizes(if job == Job::Value && board > 0 { Job::Equity } else { job }, board, own)
    }

    /// Fails unless `job` can be done for a hand with `board` shared cards and `own` cards of its
    /// own.
    #[inline(always)]
    pub fn check_sizes(&self, job: Job, board: usize, own: usize) -> Result<(), DealError> {
        let board_fits = match (job, self.selection) {
            (Job::Value, Selection::AnyFive) => {
                let fits = (5..=self.ranking.most_cards).contains(&(board + own));
                return if fits { Ok(()) } else { Err(DealError::HandSize(board + own)) };
            }
            (Job::Value, Selection::TwoAndThree) => (3..=self.board).contains(&board),
            (Job::Judge, _) => board == self.board,
            (Job::Equity, _) => self.streets().contains(&board),
        };
        if own != self.own {
            Err(DealError::HandSize(own))
        } else if board_fits {
            Ok(())
        } else {
            Err(DealError::BoardSize(board))
        }
    }
}
