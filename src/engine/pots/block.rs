//! Paying many deals side by side.
//!
//! The number of pots and their winners differ from deal to deal, so a loop over one deal's pots
//! keeps mispredicting its branches. Here every seat has a pot instead: the one that closes at its
//! bet. That pot is empty if the seat folded, or if an earlier player bet the same. All deals then
//! take the same steps, and the compiler turns each loop over the rows into vector code.
//!
//! ```text
//! bets          100   30  100   10    the last seat has folded
//! lower level    30    0  100    0
//! pot           140  100    0    0
//! ```
//!
//! Only a pot with tied winners is split in scalar code, since that takes a division.

use super::split;
use crate::game::{MAX_SEATS, Seats};

/// How many deals a block has.
pub(super) const ROWS: usize = 32;

/// An entry for each deal. Values and seats are as wide as chips, so that their lanes line up.
type Column = [i64; ROWS];

/// Some deals, with a column for each seat.
#[derive(bytemuck::Zeroable)]
#[repr(align(64))]
pub(super) struct Block {
    pub bets: [Column; MAX_SEATS],
    /// For the high half and for the low. A seat without such a hand has 0.
    pub values: [[Column; MAX_SEATS]; 2],
    pub payouts: [Column; MAX_SEATS],
    /// The same as `bets`, but 0 for a folded seat.
    levels: [Column; MAX_SEATS],
}

#[allow(clippy::needless_range_loop, reason = "a row is an index into several columns")]
impl Block {
    /// Fills the payouts of the first `seats` seats, up to the first row whose bets are illegal.
    /// Returns that row, or [`ROWS`].
    #[inline(always)]
    pub fn pay(&mut self, seats: usize, hi_lo: bool) -> usize {
        for seat in 0..seats {
            self.payouts[seat] = [0; ROWS];
            for row in 0..ROWS {
                let is_player = self.values[0][seat][row] > 0;
                self.levels[seat][row] = self.bets[seat][row] & all_if(is_player);
            }
        }
        let legal = self.legal_rows(seats);
        if legal < ROWS {
            // Illegal bets could overflow below.
            for column in self.bets.iter_mut().chain(&mut self.levels) {
                column[legal..].fill(0);
            }
        }
        for pot in 0..seats {
            let mut chips = self.chips(seats, pot);
            if hi_lo {
                let (winners, mut low_half) = (self.winners(seats, pot, 1), [0; ROWS]);
                for row in 0..ROWS {
                    low_half[row] = chips[row] >> 1 & all_if(winners[row] != 0);
                    chips[row] -= low_half[row];
                }
                self.award(seats, &low_half, &winners);
            }
            self.award(seats, &chips, &self.winners(seats, pot, 0));
        }
        legal
    }

    /// How many rows come before the first that [`Bets::new`](super::Bets::new) refuses.
    #[inline(always)]
    fn legal_rows(&self, seats: usize) -> usize {
        let [mut total, mut signs, mut top, mut top_of_players] = [[0i64; ROWS]; 4];
        for (bets, levels) in self.bets[..seats].iter().zip(&self.levels) {
            for row in 0..ROWS {
                total[row] = total[row].wrapping_add(bets[row]);
                signs[row] |= bets[row] | total[row];
                top[row] = top[row].max(bets[row]);
                top_of_players[row] = top_of_players[row].max(levels[row]);
            }
        }
        let mut legal = 0u64;
        for row in 0..ROWS {
            legal |= u64::from((signs[row] >= 0) & (top[row] == top_of_players[row])) << row;
        }
        legal.trailing_ones() as usize
    }

    /// The size of the pot that closes at the bet of seat `pot`.
    #[inline(always)]
    fn chips(&self, seats: usize, pot: usize) -> Column {
        let (level, mut lower_level, mut chips) = (&self.levels[pot], [0; ROWS], [0; ROWS]);
        for (seat, other) in self.levels[..seats].iter().enumerate() {
            // An equal bet counts as lower if its seat is earlier.
            let margin = i64::from(seat >= pot);
            for row in 0..ROWS {
                let is_lower = other[row] <= level[row] - margin;
                lower_level[row] = lower_level[row].max(other[row] & all_if(is_lower));
            }
        }
        for bets in &self.bets[..seats] {
            for row in 0..ROWS {
                chips[row] += bets[row].min(level[row]) - bets[row].min(lower_level[row]);
            }
        }
        chips
    }

    /// The bits of the seats that win one `half` of the pot that closes at the bet of seat `pot`.
    #[inline(always)]
    fn winners(&self, seats: usize, pot: usize, half: usize) -> Column {
        // The best starts at 1, so that a seat with no hand does not tie with it.
        let (mut best, mut winners) = ([1; ROWS], [0; ROWS]);
        for seat in 0..seats {
            for row in 0..ROWS {
                let contests = self.levels[seat][row] >= self.levels[pot][row];
                let value = self.values[half][seat][row] & all_if(contests);
                winners[row] &= all_if(value <= best[row]);
                winners[row] |= 1 << seat & all_if(value >= best[row]);
                best[row] = best[row].max(value);
            }
        }
        winners
    }

    /// Adds each deal's `chips` to the payouts of its `winners`.
    #[inline(always)]
    fn award(&mut self, seats: usize, chips: &Column, winners: &Column) {
        for (seat, payouts) in self.payouts[..seats].iter_mut().enumerate() {
            for row in 0..ROWS {
                payouts[row] += chips[row] & all_if(winners[row] == 1 << seat);
            }
        }
        let mut ties = 0u64;
        for row in 0..ROWS {
            let is_tie = winners[row] & (winners[row] - 1) != 0;
            ties |= u64::from(is_tie & (chips[row] > 0)) << row;
        }
        while ties != 0 {
            let row = ties.trailing_zeros() as usize;
            for (seat, share) in split(chips[row], Seats(winners[row] as u16)) {
                self.payouts[seat][row] += share;
            }
            ties &= ties - 1;
        }
    }
}

/// A mask that keeps all of a number if `condition` holds, and otherwise makes it 0.
#[inline(always)]
fn all_if(condition: bool) -> i64 {
    -i64::from(condition)
}
