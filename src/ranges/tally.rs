//! Weighted sums over deals, and the figures that they give.

use super::options::Split;
use super::question::Question;
use crate::errors::RangeError;
use crate::game::MAX_SEATS;
use crate::hits::{Draw, Hit, Holding, Made};
use crate::poker::Cards;

/// The smallest sum of weights that gives reliable figures. Below it, the squares of the weights in
/// it may have underflowed.
const MIN_WEIGHT: f64 = 1e-140;

/// How some ranges fare against each other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeEquities {
    /// How many deals were drawn, or 0 if the answer is exact.
    pub samples: u64,
    /// The figures of each range, in the order given.
    pub ranges: Vec<RangeEquity>,
    /// The first range's equity in each case that can happen, highest first, if a [`Split`] by hand
    /// or by card was asked for.
    pub split: Vec<SplitRow>,
    /// With [`Split::Made`]: the made hands that the first range can have, strongest first, and then its
    /// draws.
    pub hits: Vec<HitRow>,
}

impl RangeEquities {
    /// The largest standard error of any range's equity.
    pub(crate) fn largest_standard_error(&self) -> f64 {
        self.ranges.iter().map(|range| range.standard_error).fold(0.0, f64::max)
    }
}

/// How one range fares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeEquity {
    /// The sum of its weights, without the hands that the board or the dead cards block.
    pub combos: f64,
    /// The probability that it takes the whole pot.
    pub win: f64,
    /// The probability that it takes a part of the pot, but not all.
    pub tie: f64,
    /// Its mean share of the pot.
    pub equity: f64,
    /// The standard error of `equity`, which is 0 if the answer is exact.
    pub standard_error: f64,
}

/// One hand of the first range, or one next card.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SplitRow {
    /// The hand or the card.
    pub cards: Cards,
    /// Its probability, given all the ranges.
    pub probability: f64,
    /// The first range's equity in that case.
    pub equity: f64,
    /// The standard error of `equity`, which is 0 if the answer is exact.
    pub standard_error: f64,
}

/// The hands of the first range that have one made hand or one draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HitRow {
    /// The made hand or the draw.
    pub hit: Hit,
    /// The sum of their weights, without the hands that the board or the dead cards block.
    pub combos: f64,
    /// Their probability, given all the ranges.
    pub probability: f64,
    /// The first range's equity in that case.
    pub equity: f64,
    /// The standard error of `equity`, which is 0 if the answer is exact.
    pub standard_error: f64,
}

/// Sums over deals, each with a weight `w`, of which one player takes the share `s`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sums {
    /// The sums of `w` over all deals, over those that the player wins, and over those that they tie.
    pub weight: f64,
    pub wins: f64,
    pub ties: f64,
    /// The sum of `w * s`.
    pub shares: f64,
    /// In sampling, the sums of `w²`, `w² * s` and `w² * s²`.
    pub squares: [f64; 3],
}

impl Sums {
    /// One sampled deal.
    #[inline(always)]
    pub fn of_sample(weight: f64, share: f64) -> Self {
        let (wins, shares) = (if share == 1.0 { weight } else { 0.0 }, weight * share);
        let ties = if share > 0.0 { weight - wins } else { 0.0 };
        Self {
            weight,
            wins,
            ties,
            shares,
            squares: [weight * weight, weight * shares, shares * shares],
        }
    }

    /// Matchups of this `weight`, with these probabilities of a win and a tie, and this mean share.
    pub fn exact(weight: f64, [win, tie, share]: [f64; 3]) -> Self {
        Self {
            weight,
            wins: weight * win,
            ties: weight * tie,
            shares: weight * share,
            squares: [0.0; 3],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        (self.weight, self.shares) = (self.weight + other.weight, self.shares + other.shares);
        (self.wins, self.ties) = (self.wins + other.wins, self.ties + other.ties);
        self.squares = array_of!(nth in 3 => self.squares[nth] + other.squares[nth]);
    }

    /// The mean share, and its standard error by the delta method for a ratio of two sums.
    pub fn equity(&self) -> (f64, f64) {
        let (mean, [ones, shares, squares]) = (self.shares / self.weight, self.squares);
        (mean, (squares - 2.0 * mean * shares + mean * mean * ones).max(0.0).sqrt() / self.weight)
    }
}

/// The sums for each seat, and for each row of a split.
pub(crate) struct Tally {
    pub seats: [Sums; MAX_SEATS],
    /// The first seat's sums by hand or by card, with those cards. It is empty without a split.
    rows: Vec<(Cards, Sums)>,
    pub samples: u64,
}

impl Tally {
    pub fn new(split: Option<Split>) -> Self {
        let rows = if split.is_some() { row_of(Cards(1 << Cards::DECK.0.ilog2())) + 1 } else { 0 };
        Self { seats: Default::default(), rows: vec![Default::default(); rows], samples: 0 }
    }

    /// Adds to the first seat, and to the row of these `cards` if there is a split.
    #[inline(always)]
    pub fn add_first(&mut self, cards: Cards, sums: &Sums) {
        self.seats[0].add(sums);
        if !self.rows.is_empty() {
            self.add_to_row(cards, sums);
        }
    }

    pub fn add_to_row(&mut self, cards: Cards, sums: &Sums) {
        let row = &mut self.rows[row_of(cards)];
        row.0 = cards;
        row.1.add(sums);
    }

    pub fn merge(&mut self, other: &Self) {
        self.seats.iter_mut().zip(&other.seats).for_each(|(sums, other)| sums.add(other));
        for (cards, sums) in other.rows.iter().filter(|row| row.1.weight > 0.0) {
            self.add_to_row(*cards, sums);
        }
        self.samples += other.samples;
    }

    /// The figures, unless there was no deal, or the deals' weights are too small to compare.
    pub fn figures(
        &self,
        question: &Question,
        by: Option<Split>,
    ) -> Result<RangeEquities, RangeError> {
        let all = Some(self.seats[0]).filter(|all| all.weight > 0.0).ok_or(RangeError::NoDeal)?;
        let rows = self.rows.iter().rev().filter(|row| row.1.weight > 0.0);
        if all.weight < MIN_WEIGHT || rows.clone().any(|row| row.1.weight < MIN_WEIGHT) {
            return Err(RangeError::TinyWeights);
        }
        let ranges = question.combos.into_iter().zip(self.seats).take(question.ranges.len());
        let ranges = ranges.map(|(combos, sums)| {
            let (equity, standard_error) = sums.equity();
            RangeEquity {
                combos,
                win: sums.wins / all.weight,
                tie: sums.ties / all.weight,
                equity,
                standard_error,
            }
        });
        // Equities that differ only by rounding count as equal, so that a class stays together.
        let key = |row: &SplitRow| (row.equity * 1e12 + 0.5) as u64;
        let row = |&(cards, sums): &(Cards, Sums)| {
            let (equity, standard_error) = sums.equity();
            SplitRow { cards, probability: sums.weight / all.weight, equity, standard_error }
        };
        let (mut split, hits) = match by {
            Some(Split::Made) => (Vec::new(), self.hits(question)),
            _ => (rows.map(row).collect(), Vec::new()),
        };
        split.sort_by_key(|row| std::cmp::Reverse(key(row)));
        Ok(RangeEquities { samples: self.samples, ranges: ranges.collect(), split, hits })
    }

    /// Adds up the rows of the first range's hands by made hand and by draw.
    fn hits(&self, question: &Question) -> Vec<HitRow> {
        let made = Made::ALL.iter().rev().copied().map(Hit::Made);
        let all = made.chain(Draw::ALL.iter().copied().map(Hit::Draw));
        let mut groups: Vec<_> = all.map(|hit| (hit, 0.0, Sums::default())).collect();
        for &(hand, weight) in &question.ranges[0].listed {
            for hit in (Holding { hand, board: question.board }).hits() {
                let (_, combos, sums) =
                    groups.iter_mut().find(|it| it.0 == hit).expect("all are there");
                *combos += weight;
                sums.add(&self.rows[row_of(hand)].1);
            }
        }
        // The question's weights have been scaled.
        let scale = question.combos[0] / question.ranges[0].combos();
        let row = |&(hit, combos, sums): &(Hit, f64, Sums)| {
            let ((equity, standard_error), probability) =
                (sums.equity(), sums.weight / self.seats[0].weight);
            HitRow { hit, combos: combos * scale, probability, equity, standard_error }
        };
        groups.iter().filter(|it| it.2.weight > 0.0).map(row).collect()
    }
}

/// A different index for each set of one or two cards: a triangular number by the higher bit, plus
/// the lower bit.
fn row_of(cards: Cards) -> usize {
    let (high, low) = (cards.0.ilog2() as usize, cards.0.trailing_zeros() as usize);
    high * (high + 1) / 2 + low
}
