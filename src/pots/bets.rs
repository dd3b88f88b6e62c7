//! The chips that a caller passes.

use super::rules::Stakes;
use crate::game::{DealError, Seats};

/// The chips in one deal or in many, as integers in the smallest chip.
///
/// A seat's *bet* is all its blinds, bets and calls, and an ante if every seat pays one. A folded
/// seat has its bet too. *Dead money* matches nobody's bet, and goes to the main pot: an ante that
/// the big blind pays for the table, or a missed blind. As a bet, such an ante would look uncalled,
/// and come back to the seat that paid it.
///
/// Wherever `Bets` are expected, a reference to the bets alone will do.
///
/// ```
/// use showdown::{Bets, Cards, Game};
///
/// // Seat 2 also paid an ante of 100 for the table.
/// let bets = Bets::new(&[50, 1000, 1000]).dead_money(&[100]);
/// let hands = [Cards::EMPTY, "Kh Ks".parse()?, "As Ad".parse()?];
/// let settlement = Game::Holdem.settle(&["2c 7d 9h Js 3c".parse()?], &hands, bets)?;
/// assert_eq!(settlement.payouts, [0, 0, 2150]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Bets<'a> {
    pub(super) bets: &'a [i64],
    dead_money: &'a [i64],
    pub(super) runs: usize,
    has_forfeits: bool,
}

impl<'a> Bets<'a> {
    /// Takes a row of bets for each deal, with an entry for each seat. Seat 0 is the first to the
    /// left of the button, and so the first to get an odd chip.
    pub fn new(bets: &'a [i64]) -> Self {
        Self { bets, dead_money: &[], runs: 1, has_forfeits: false }
    }

    /// Adds the dead money: one number for each row of bets.
    pub fn dead_money(self, dead_money: &'a [i64]) -> Self {
        Self { dead_money, ..self }
    }

    /// Sets how many times the board was run. In a batch, each row of bets then goes with that many
    /// consecutive deals, which have the same hands. Each pot is divided among their boards, and an
    /// earlier board gets an odd chip.
    pub fn runs(self, runs: usize) -> Self {
        Self { runs, ..self }
    }

    /// Allows a seat without cards to have bet more than every player. The excess goes to the last
    /// pot. From a program such a bet is most likely a mistake, but in a history it is a player who
    /// has mucked.
    pub(crate) fn with_forfeits(self) -> Self {
        Self { has_forfeits: true, ..self }
    }

    /// Fails unless the numbers of bets and of amounts of dead money fit this many `deals` and
    /// `seats`.
    pub(super) fn check_shape(self, deals: usize, seats: usize) -> Result<(), DealError> {
        if self.runs == 0 || !deals.is_multiple_of(self.runs) {
            Err(DealError::Runs(self.runs))
        } else if self.bets.len() != deals / self.runs * seats {
            Err(DealError::Bets(self.bets.len()))
        } else if ![0, deals / self.runs].contains(&self.dead_money.len()) {
            Err(DealError::DeadMoney(self.dead_money.len()))
        } else {
            Ok(())
        }
    }

    /// The stakes in one `row`, which has a bet for each of the `seats`. Fails if they are illegal
    /// when only the `players` have cards.
    #[inline]
    pub(super) fn row(
        self,
        row: usize,
        seats: usize,
        players: Seats,
    ) -> Result<Stakes<'a>, DealError> {
        let dead_money = self.dead_money.get(row).copied().unwrap_or(0);
        let stakes = Stakes::new(&self.bets[row * seats..][..seats], dead_money, players)?;
        if self.has_forfeits { Ok(stakes) } else { stakes.check_folded_bets() }
    }
}

impl<'a, T: AsRef<[i64]> + ?Sized> From<&'a T> for Bets<'a> {
    fn from(bets: &'a T) -> Self {
        Self::new(bets.as_ref())
    }
}
