//! The rules of side pots.
//!
//! ```text
//! for each distinct bet of a player with cards, from the lowest:
//!     pot         = what every seat, folded or not, bet between the last level and this one
//!                   (the first pot also has the dead money, and the last has all that is left)
//!     contestants = the players with cards who bet at least this much
//!     for each board, with its part of the pot:
//!         if a contestant has a low:  the best low gets half, rounded down
//!         the best high hand gets the rest
//!         tied winners share equally, and odd chips go one each to the lowest seats
//! ```
//!
//! With bets of 30, 100 and 250, and 10 from a folded seat, the pots are 100, 140 and 150. The last
//! has one contestant, so it is a bet that nobody called, and comes back.

use std::hint::select_unpredictable;

use crate::game::{DealError, MAX_SEATS, Seats};

/// Each seat's value on one board, for the high half of a pot and for the low. It is 0 where a seat
/// has no such hand.
pub(super) type Values = [[u16; MAX_SEATS]; 2];

/// The chips of one deal, which are known to be legal.
#[derive(Clone, Copy)]
pub(super) struct Stakes<'a> {
    pub bets: &'a [i64],
    dead_money: i64,
    /// The seats that have cards.
    pub players: Seats,
}

/// One pot, before it is split.
pub(super) struct Level {
    pub chips: i64,
    pub contestants: Seats,
}

impl<'a> Stakes<'a> {
    #[inline]
    pub fn new(bets: &'a [i64], dead_money: i64, players: Seats) -> Result<Self, DealError> {
        if players.is_empty() {
            return Err(DealError::NoPlayers);
        } else if dead_money < 0 {
            return Err(DealError::NegativeDeadMoney);
        } else if let Some(seat) = bets.iter().position(|&bet| bet < 0) {
            return Err(DealError::NegativeBet(seat));
        }
        let total = bets.iter().try_fold(dead_money, |total, &bet| total.checked_add(bet));
        total.ok_or(DealError::TooManyChips)?;
        Ok(Self { bets, dead_money, players })
    }

    /// Fails if a seat without cards has bet more than every player.
    #[inline]
    pub fn check_folded_bets(self) -> Result<Self, DealError> {
        let top_of_players = bets_of(self.bets, self.players, 0).max().unwrap_or(0);
        match self.bets.iter().position(|&bet| bet > top_of_players) {
            Some(seat) => Err(DealError::FoldedBet(seat)),
            None => Ok(self),
        }
    }

    /// The pots that have any chips, from the main pot up.
    #[inline]
    pub fn pots(self) -> impl Iterator<Item = Level> + use<'a> {
        let (bets, mut contestants, mut in_lower_pots) = (self.bets, self.players, 0);
        let levels = std::iter::from_fn(move || {
            let level = bets_of(bets, contestants, i64::MAX).min();
            let level = level.filter(|_| !contestants.is_empty())?;
            let above = Seats(contestants.0 & Seats::matching(bets.len(), |it| bets[it] > level).0);
            let level = if above.is_empty() { i64::MAX } else { level };
            let collected = self.dead_money + bets.iter().map(|&bet| bet.min(level)).sum::<i64>();
            let pot = Level { chips: collected - in_lower_pots, contestants };
            (in_lower_pots, contestants) = (collected, above);
            Some(pot)
        });
        levels.filter(|pot| pot.chips > 0)
    }

    /// Fails if the board has fewer `cards` than a `full` one, and some pot is contested.
    pub fn check_board(self, cards: usize, full: usize) -> Result<(), DealError> {
        if cards < full && self.pots().any(|pot| pot.contestants.len() > 1) {
            return Err(DealError::BoardSize(cards));
        }
        Ok(())
    }
}

/// The `bets` of these `seats`, with `otherwise` in the place of every other seat's.
#[inline]
fn bets_of(bets: &[i64], seats: Seats, otherwise: i64) -> impl Iterator<Item = i64> {
    let bets = bets.iter().enumerate();
    bets.map(move |(seat, &bet)| select_unpredictable(seats.contains(seat), bet, otherwise))
}

impl Level {
    /// Divides the pot among the `boards`, and adds each part to the `payouts` of its winners.
    /// Returns the seats that won a high half on any board, and those that won a low half.
    #[inline]
    pub fn pay(&self, boards: &[Values], payouts: &mut [i64]) -> [Seats; 2] {
        let mut all_winners = [Seats::default(); 2];
        for (chips, [highs, lows]) in split(self.chips, boards.len()).zip(boards) {
            let high = self.best_hands(&highs[..payouts.len()], 0);
            let has_lows = *lows != [0; MAX_SEATS];
            let low = if has_lows { self.best_hands(lows, 1) } else { Seats::default() };
            let low_half = if low.is_empty() { 0 } else { chips / 2 };
            award(chips - low_half, high, payouts);
            award(low_half, low, payouts);
            all_winners = [Seats(all_winners[0].0 | high.0), Seats(all_winners[1].0 | low.0)];
        }
        all_winners
    }

    /// The contestants with the best of the `values`, if that is at least `lowest`.
    #[inline]
    fn best_hands(&self, values: &[u16], lowest: u16) -> Seats {
        let value = |seat| select_unpredictable(self.contestants.contains(seat), values[seat], 0);
        let best = (0..values.len()).map(value).fold(lowest, u16::max);
        Seats(self.contestants.0 & Seats::matching(values.len(), |seat| values[seat] == best).0)
    }
}

/// Shares `chips` among the `winners`.
#[inline]
fn award(chips: i64, winners: Seats, payouts: &mut [i64]) {
    if let Some(seat) = winners.sole() {
        payouts[seat] += chips;
    } else if !winners.is_empty() {
        let shares = winners.iter().zip(split(chips, winners.len()));
        shares.for_each(|(seat, share)| payouts[seat] += share);
    }
}

/// Divides `chips` into this number of `parts`. The earliest parts get one odd chip each.
#[inline]
fn split(chips: i64, parts: usize) -> impl Iterator<Item = i64> {
    // One part is by far the most common case, and needs no division.
    let parts = parts as i64;
    let (share, odd_chips) = if parts == 1 { (chips, 0) } else { (chips / parts, chips % parts) };
    (0..parts).map(move |nth| share + i64::from(nth < odd_chips))
}
