//! Side pots: from the values of hands to the chips that each seat is paid.
//!
//! ```text
//! for each distinct bet of a player with cards, from the lowest:
//!     pot         = what every seat, folded or not, bet between the last level and this one
//!     contestants = the players with cards who bet at least this much
//!     if one of them has a low:  the best low gets half the pot, rounded down
//!     the best high hand gets the rest
//!     tied winners share equally, and odd chips go one each to the lowest seats
//! ```
//!
//! With bets of 30, 100 and 250, and 10 from a folded seat, the pots are 100, 140 and 150. The last
//! has one contestant, so it is a bet that nobody called, and comes back.

mod batch;
mod block;
mod expected;
mod settlement;
#[cfg(test)]
mod tests;

pub use settlement::{Pot, Settlement};

use crate::game::{DealError, Seats};

/// The bets of one deal, which are known to be legal.
#[derive(Clone, Copy)]
struct Bets<'a> {
    bets: &'a [i64],
    /// The seats that have cards.
    players: Seats,
    /// The highest bet, which is a player's.
    top: i64,
}

/// One pot, before it is split.
struct Level {
    chips: i64,
    contestants: Seats,
}

impl<'a> Bets<'a> {
    #[inline(always)]
    fn new(bets: &'a [i64], players: Seats) -> Result<Self, DealError> {
        let (mut total, mut signs, mut top, mut top_of_players) = (0i64, 0, 0, 0);
        for (seat, &bet) in bets.iter().enumerate() {
            // The first sum that overflows wraps to a negative number.
            total = total.wrapping_add(bet);
            (signs, top) = (signs | bet | total, top.max(bet));
            top_of_players = top_of_players.max(bet & -i64::from(players.contains(seat)));
        }
        if signs >= 0 && top == top_of_players {
            return Ok(Self { bets, players, top });
        }
        Err(match bets.iter().position(|&bet| bet < 0) {
            Some(seat) => DealError::NegativeBet(seat),
            None if signs < 0 => DealError::TooManyChips,
            None => DealError::FoldedBet(bets.iter().take_while(|&&bet| bet < top).count()),
        })
    }

    /// The chips in all the pots that close at or below `level`.
    #[inline(always)]
    fn chips_up_to(self, level: i64) -> i64 {
        self.bets.iter().map(|&bet| bet.min(level)).sum()
    }

    /// The players who bet more than `level`, and the least that one of them bet.
    #[inline(always)]
    fn above(self, level: i64) -> (Seats, i64) {
        let (mut seats, mut least) = (0, i64::MAX);
        for (seat, &bet) in self.bets.iter().enumerate() {
            let is_in = self.players.contains(seat) & (bet > level);
            seats |= u16::from(is_in) << seat;
            least = least.min(std::hint::select_unpredictable(is_in, bet, i64::MAX));
        }
        (Seats(seats), least)
    }

    /// The pots, from the main pot up.
    fn levels(self) -> impl Iterator<Item = Level> + use<'a> {
        let mut below = 0;
        std::iter::from_fn(move || {
            let (contestants, level) = (below < self.top).then(|| self.above(below))?;
            let chips = self.chips_up_to(level) - self.chips_up_to(below);
            below = level;
            Some(Level { chips, contestants })
        })
    }
}

impl Level {
    /// Adds the pot to the `payouts` of its winners, and returns those of each half. `values` has each
    /// seat's value for the high half and for the low, which is 0 if it has none.
    fn pay(&self, values: [&[u16]; 2], payouts: &mut [i64]) -> [Seats; 2] {
        let [high, low] = values.map(|values| {
            let best = self.contestants.iter().map(|seat| values[seat]).max().unwrap_or(0);
            let wins = |seat| self.contestants.contains(seat) & (values[seat] == best) & (best > 0);
            Seats::matching(payouts.len(), wins)
        });
        let low_half = if low.is_empty() { 0 } else { self.chips / 2 };
        for (winners, chips) in [(high, self.chips - low_half), (low, low_half)] {
            split(chips, winners).for_each(|(seat, share)| payouts[seat] += share);
        }
        [high, low]
    }
}

/// Each of the `winners`, with its share of the `chips`.
#[inline(always)]
fn split(chips: i64, winners: Seats) -> impl Iterator<Item = (usize, i64)> {
    let count = winners.len().max(1) as i64;
    let (share, odd_chips) = (chips / count, chips % count);
    (0..).zip(winners.iter()).map(move |(nth, seat)| (seat, share + i64::from(nth < odd_chips)))
}
