//! The rules of a hand's money. They know no wording.
//!
//! A source enters what each player did, and [`Ledger::close`] then works through these steps:
//!
//! ```text
//! an ante that only one player paid is dead, and antes that several paid are bets
//! the part of the highest bet that nobody matched goes back
//! the pot is every bet, the dead chips, and what the site added
//! the rake is the pot less what was collected, and must be what the history states
//! ```

use arrayvec::ArrayVec;

use super::hand::{PlayedHand, Player};
use super::payouts::Showing;
use super::{Amount, HandError};
use crate::game::{DealError, Deck, Game, MAX_SEATS};
use crate::poker::Cards;

/// A hand that is being read.
#[derive(Default)]
pub(super) struct Ledger {
    /// The fields that need no adding up.
    pub hand: PlayedHand,
    pub seats: ArrayVec<Seat, MAX_SEATS>,
    /// Chips that the site put into the pot.
    pub added: Amount,
    /// How many cards the board has so far.
    pub shown: usize,
    /// Whether anyone has checked, called, bet or raised. Until then the blinds still count as bets
    /// of the current street.
    pub betting_has_begun: bool,
}

/// One player's part of a [`Ledger`].
#[derive(Default)]
pub(super) struct Seat {
    /// Until the ledger is closed, its `bet` has no antes or dead chips, and its `net` has only
    /// cash-outs and insurance.
    pub player: Player,
    pub stack: Amount,
    pub ante: Amount,
    /// The part of the bet that was made on the current street.
    pub on_street: Amount,
    pub is_dealt_in: bool,
}

/// What a history says of the payouts, beside each player's `won`.
#[derive(Clone, Copy)]
pub(super) enum Payouts {
    /// The site took at least its `rake`, and at most `all_fees`.
    WithFees { rake: Amount, all_fees: Amount },
    /// Whatever was not collected is rake.
    WithoutFees,
    /// They are not given.
    Missing,
}

impl Seat {
    pub fn put(&mut self, chips: Amount) {
        self.player.bet += chips;
        self.on_street += chips;
    }

    pub fn raise_to(&mut self, total: Amount) {
        self.put(total - self.on_street);
    }

    /// The chips that the player has not put in.
    pub fn behind(&self) -> Amount {
        self.stack - self.player.bet - self.ante - self.player.dead
    }
}

impl Ledger {
    pub fn add_seat(&mut self, name: &str, stack: Amount) -> Result<&mut Seat, HandError> {
        let (seats, player) = (self.seats.len(), Player { name: name.into(), ..Player::default() });
        let added = self.seats.try_push(Seat { player, stack, ..Seat::default() });
        added.map_err(|_| DealError::Players(seats + 1))?;
        Ok(&mut self.seats[seats])
    }

    /// Notes a blind, bet, call, check or fold of `seat`.
    pub fn acts(&mut self, seat: usize) -> &mut Seat {
        self.hand.shown_at_last_action = self.shown;
        self.seats[seat].is_dealt_in = true;
        &mut self.seats[seat]
    }

    /// Is called whenever cards are dealt or drawn.
    pub fn next_street(&mut self) {
        if self.betting_has_begun {
            self.seats.iter_mut().for_each(|seat| seat.on_street = Amount::ZERO);
        }
    }

    /// Notes the `cards` that `seat` shows, unless they are only some of those already known.
    pub fn show(&mut self, seat: usize, cards: Cards) {
        let known = &mut self.seats[seat].player.cards;
        if cards.len() >= known.len().min(self.hand.game.map_or(usize::MAX, Game::own_cards)) {
            *known = cards;
        }
    }

    /// Gives back the part of the highest bet that nobody matched. Returns the seat and that part.
    pub fn return_uncalled(&mut self) -> Result<(usize, Amount), HandError> {
        let total = |seat: usize| self.seats[seat].player.bet + self.seats[seat].ante;
        let too_few = DealError::Players(self.seats.len());
        let top = (0..self.seats.len()).max_by_key(|&seat| total(seat)).ok_or(too_few)?;
        let second = (0..self.seats.len()).filter(|&seat| seat != top).map(total).max();
        let uncalled = self.seats[top].player.bet.min(total(top) - second.ok_or(too_few)?);
        self.seats[top].player.bet -= uncalled;
        Ok((top, uncalled))
    }

    /// The hand, if its money adds up and its cards can have been dealt.
    pub fn close(&mut self, payouts: Payouts) -> Result<PlayedHand, HandError> {
        self.seats.retain(|seat| seat.is_dealt_in || seat.player.won != Amount::ZERO);
        for seat in self.seats.iter_mut().filter(|seat| seat.player.bet < Amount::ZERO) {
            // An uncalled bet includes the part of an ante that nobody matched.
            seat.ante += std::mem::take(&mut seat.player.bet);
        }
        let is_beyond_stack =
            |seat: &&Seat| seat.behind().min(seat.ante).min(seat.player.won) < Amount::ZERO;
        if let Some(seat) = self.seats.iter().find(is_beyond_stack) {
            return Err(HandError::BeyondStack(seat.player.name().to_owned()));
        }
        if self.seats.iter().filter(|seat| seat.ante > Amount::ZERO).count() == 1 {
            self.seats
                .iter_mut()
                .for_each(|seat| seat.player.dead += std::mem::take(&mut seat.ante));
        }
        let (top, uncalled) = self.return_uncalled()?;
        self.seats.iter_mut().for_each(|seat| seat.player.bet += seat.ante + seat.player.dead);

        let mut hand = std::mem::take(&mut self.hand);
        hand.players = self.seats.drain(..).map(|seat| seat.player).collect();
        hand.pot = self.added + hand.players.iter().map(|player| player.bet).sum();
        hand.has_payouts = !matches!(payouts, Payouts::Missing);
        if hand.has_payouts {
            hand.rake = take_rake(&mut hand, payouts, top, uncalled)?;
        }
        if self.added > Amount::MAX {
            return Err(DealError::TooManyChips.into());
        } else if hand.players.iter().all(|player| player.folded) {
            return Err(HandError::EveryoneFolded);
        }
        check_cards(&hand)?;
        if !hand.has_payouts {
            let due = Showing::of(&hand).and_then(|it| it.due()).ok_or(HandError::NoPayouts)?;
            hand.players.iter_mut().zip(due).for_each(|(player, due)| player.won = due);
        }
        hand.players.iter_mut().for_each(|player| player.net += player.won - player.bet);
        Ok(hand)
    }
}

/// The pot less what was collected. Some sites count the `uncalled` bet of the `top` seat as
/// collected, which shows in a sum that is off by just that much.
fn take_rake(
    hand: &mut PlayedHand,
    payouts: Payouts,
    top: usize,
    uncalled: Amount,
) -> Result<Amount, HandError> {
    let (pot, collected) = (hand.pot, hand.players.iter().map(|player| player.won).sum());
    let (rake, all_fees, uncalled) = match payouts {
        Payouts::WithFees { rake, all_fees } => (rake, all_fees, uncalled),
        _ => (Amount::ZERO, pot, Amount::ZERO),
    };
    let (taken, won) = (pot - collected, &mut hand.players[top].won);
    if (rake..=all_fees).contains(&taken) {
        Ok(taken)
    } else if *won >= uncalled && (rake..=all_fees).contains(&(taken + uncalled)) {
        *won -= uncalled;
        Ok(taken + uncalled)
    } else {
        Err(HandError::DoesNotAddUp { pot, collected, rake })
    }
}

/// Fails if a card is not in the game's deck, or appears twice.
fn check_cards(hand: &PlayedHand) -> Result<(), DealError> {
    let mut deck = Deck::of(hand.game.unwrap_or_default());
    for (run, board) in hand.boards.iter().enumerate() {
        // A later run shares its first cards with the first run.
        let shared = board.iter().zip(hand.board()).take_while(|(a, b)| run > 0 && a == b).count();
        deck.take(&&board[shared..])?;
    }
    // When the deck runs out, stud deals one card to all, and draw games shuffle the folded cards back.
    let has_no_board = hand.game.is_none_or(|game| game.board_cards() == 0);
    let common = if has_no_board { hand.board().into() } else { Cards::EMPTY };
    let is_draw = hand.game.is_none_or(is_draw_game);
    let mut players = hand.players.iter().filter(|player| !(is_draw && player.folded));
    players.try_for_each(|player| deck.take(&(player.cards - common)).map(drop))
}

/// Whether players exchange cards in `game`, so that those dealt are not those that count.
pub(super) fn is_draw_game(game: Game) -> bool {
    matches!(game, Game::Five | Game::DeuceToSeven)
}
