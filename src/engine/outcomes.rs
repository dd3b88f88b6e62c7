//! How a batch of deals ends, in columns.

use std::fmt;

use bytemuck::TransparentWrapper;

use super::reason::Reason;
use super::showdown::{Showdown, share_of};
use super::standings::Standings;
use super::verdicts;
use crate::game::{Deals, Scoring, Seats};
use crate::kernel::{Backend, MAX_LANES};
use crate::ranking::Ranking;

/// How each deal of a batch ends, from [`Evaluator::evaluate`](crate::Evaluator::evaluate).
///
/// Each column has an entry for each deal. At hi-lo they are those of the high half, and
/// [`Self::low`] has the same columns for the low half. Seats are counted from 0, and the methods
/// panic if there is no such seat or deal.
#[derive(Clone, Copy)]
pub struct Outcomes<'a> {
    deals: &'a Deals,
    /// For the whole pot, or for each of its halves.
    halves: &'a [Standings],
    /// Which of those the columns are taken from.
    half: usize,
    backend: Backend,
}

impl<'a> Outcomes<'a> {
    pub(super) fn new(deals: &'a Deals, halves: &'a [Standings], backend: Backend) -> Self {
        Self { deals, halves, half: 0, backend }
    }

    /// The outcomes of the low halves, or `None` unless the deals were evaluated hi-lo.
    pub fn low(self) -> Option<Self> {
        (self.halves.len() > 1).then_some(Self { half: 1, ..self })
    }

    /// The ranking of the values.
    pub fn ranking(self) -> Ranking {
        self.scoring().ranking.id
    }

    /// The number of each [`Value`](crate::Value) that `seat` has. It is 0 for an empty seat, and
    /// for a hand with no low.
    #[inline]
    pub fn values(self, seat: usize) -> &'a [u16] {
        assert!(seat < self.deals.seats(), "there is no such seat");
        &self.standings().values[seat][..self.deals.len()]
    }

    /// The seats that win or tie. There are none if nobody has a low.
    #[inline]
    pub fn winners(self) -> &'a [Seats] {
        Seats::wrap_slice(&self.standings().winners[..self.deals.len()])
    }

    /// The share of the whole pot that `seat` gets, from 0 to 1. At hi-lo it counts both halves.
    #[inline]
    pub fn shares(self, seat: usize) -> impl ExactSizeIterator<Item = f64> + use<'a> {
        assert!(seat < self.deals.seats(), "there is no such seat");
        let (high, low) =
            (Self { half: 0, ..self }.winners(), self.low().map_or(&[][..], Self::winners));
        let share = move |(deal, &high): (usize, &Seats)| {
            share_of(seat, [high, low.get(deal).copied().unwrap_or_default()])
        };
        high.iter().enumerate().map(share)
    }

    /// Why each deal ends as it does.
    pub fn reasons(self) -> impl ExactSizeIterator<Item = Reason> + use<'a> {
        const STEP: usize = 8 * MAX_LANES;
        let (Standings { winners, best, runner_up, .. }, rules) =
            (self.standings(), self.scoring().ranking);
        let mut verdicts = [0; STEP];
        (0..self.deals.len()).map(move |deal| {
            if deal % STEP == 0 && !rules.is_low {
                let (values, len) =
                    ([&best[deal..], &runner_up[deal..]], STEP.min(best.len() - deal));
                verdicts::of_values(self.backend, rules, values, &mut verdicts[..len]);
            }
            Reason::new(rules, Seats(winners[deal]), [best[deal], runner_up[deal]], || {
                verdicts[deal % STEP]
            })
        })
    }

    /// Everything about one `deal`.
    pub fn showdown(self, deal: usize) -> Showdown {
        let deals = self.deals;
        let own = |seat| deals.hands(seat)[deal];
        let value = |half: usize, seat: usize| self.halves[half].values[seat][deal];
        let whole = Showdown::new(
            deals.game(),
            self.halves.len() > 1,
            deals.board(deal),
            deals.seats(),
            own,
            value,
        );
        whole.low().filter(|_| self.half == 1).unwrap_or(whole)
    }

    /// The outcomes of the whole pots, or of their high halves and then their low halves.
    #[inline]
    pub(crate) fn halves(self) -> impl Iterator<Item = Self> {
        (0..self.halves.len()).map(move |half| Self { half, ..self })
    }

    #[inline]
    pub(crate) fn standings(self) -> &'a Standings {
        &self.halves[self.half]
    }

    pub(crate) fn scoring(self) -> Scoring {
        self.deals.game().variant().scoring(self.half)
    }

    pub(crate) fn deals(self) -> &'a Deals {
        self.deals
    }

    pub(crate) fn backend(self) -> Backend {
        self.backend
    }

    /// Writes the code of the verdict on each deal's best hand against its runner-up. The higher
    /// hand must win in this ranking.
    pub(crate) fn find_verdicts(self, out: &mut Vec<u16>) {
        let Standings { best, runner_up, .. } = self.standings();
        out.resize(best.len(), 0);
        verdicts::of_values(self.backend, self.scoring().ranking, [best, runner_up], out);
    }
}

impl fmt::Debug for Outcomes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..self.deals.len()).map(|deal| self.showdown(deal))).finish()
    }
}
