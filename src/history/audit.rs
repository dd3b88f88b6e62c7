//! Whether a hand's pot went to the right players, and how much of their results was luck.

use super::payouts::{Amounts, Showing};
use super::{Amount, PlayedHand};
use crate::engine::Evaluator;
use crate::game::{Deals, Game, Job, MAX_SEATS};
use crate::kernel::Backend;

/// Whether a hand's pot went to the right players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Check {
    /// Nobody collected more than they were due before the rake.
    Right,
    /// Somebody did. Sites differ on odd chips, so where several players are due something, each may
    /// be over by 1% of the pot or five of its smallest units, whichever is more.
    Mispaid,
    /// It cannot be told: the game is badugi, a winner's cards are hidden, or the history has no payouts.
    Unchecked,
}

impl Check {
    /// `right`, `mispaid` or `unchecked`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Mispaid => "mispaid",
            Self::Unchecked => "unchecked",
        }
    }
}

/// What an [`Auditor`] found in one hand. Its lists go with [`PlayedHand::players`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    /// Whether the pot went to the right players.
    pub check: Check,
    /// Whether the betting ended before the river, among two or more players whose cards are known.
    pub is_all_in: bool,
    due: Amounts,
    expected_nets: Amounts,
}

impl Audit {
    /// What each player was due before the rake. It is empty if that is not known.
    pub fn due(&self) -> &[Amount] {
        &self.due
    }

    /// For each player in an all-in: the exact mean, over every board that could still come, of their
    /// share of the pots after the rake, less their bet. For any other player it is their `net`.
    /// `net` less this is the player's luck.
    pub fn expected_nets(&self) -> &[Amount] {
        &self.expected_nets
    }
}

/// Audits hands. One that is kept for many hands reuses its memory.
#[derive(Debug, Default)]
pub struct Auditor {
    /// An evaluator and a batch for each game that has had an all-in, with or without hi-lo.
    tools: Vec<((Game, bool), Evaluator, Deals)>,
}

impl Auditor {
    /// An auditor for hands of any game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks the payouts of `hand`, and works out what each player could expect.
    pub fn audit(&mut self, hand: &PlayedHand) -> Audit {
        let expected_nets = hand.players.iter().map(|player| player.net).collect();
        let mut audit =
            Audit { check: Check::Unchecked, is_all_in: false, due: Amounts::new(), expected_nets };
        let Some(showing) = Showing::of(hand) else { return audit };
        audit.due = showing.due().unwrap_or_default();
        if hand.has_payouts && !audit.due.is_empty() {
            audit.check = check(hand, &audit.due, showing.unit);
        }
        if let Some((game, board)) = showing.all_in()
            && let (_, evaluator, deals) = self.tools_for(game, hand.hi_lo)
            && let Some(payouts) = showing.expected(board, evaluator, deals)
        {
            audit.is_all_in = true;
            let players = hand.players.iter().zip(payouts).zip(&mut audit.expected_nets);
            for ((player, payout), expected) in players.filter(|((player, _), _)| !player.folded) {
                *expected = payout - player.bet;
            }
        }
        audit
    }

    fn tools_for(&mut self, game: Game, hi_lo: bool) -> &mut ((Game, bool), Evaluator, Deals) {
        let at =
            self.tools.iter().position(|tools| tools.0 == (game, hi_lo)).unwrap_or_else(|| {
                let evaluator = Evaluator::with_engine(game, hi_lo, Backend::best(), None);
                let deals = Deals::with_columns(Job::Equity, game, MAX_SEATS, true);
                self.tools.push(((game, hi_lo), evaluator, deals));
                self.tools.len() - 1
            });
        &mut self.tools[at]
    }
}

/// Compares what the players collected with what they were `due`. `unit` is in millionths.
fn check(hand: &PlayedHand, due: &[Amount], unit: i64) -> Check {
    let allowance = |due: Amount| match due == Amount::ZERO || due == hand.pot {
        true => Amount::ZERO,
        false => Amount((hand.pot.0 / 100).max((5 * unit).into())),
    };
    let is_overpaid = |(player, &due): (&super::Player, &Amount)| player.won > due + allowance(due);
    if hand.players.iter().zip(due).any(is_overpaid) { Check::Mispaid } else { Check::Right }
}
