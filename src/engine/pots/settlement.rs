//! Who is paid what in one deal, pot by pot.

use std::fmt;

use super::Bets;
use crate::engine::Showdown;
use crate::game::{DealError, MAX_SEATS, Seats};

/// The pots of one deal, and who took what. It displays as a small table, which counts seats from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settlement {
    /// The main pot, and then each side pot. A last pot with one contestant is a bet that nobody called.
    pub pots: Vec<Pot>,
    /// The chips that each seat is paid in all.
    pub payouts: Vec<i64>,
}

/// One pot of a [`Settlement`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pot {
    /// Its size.
    pub chips: i64,
    /// The players who could win it.
    pub contestants: Seats,
    /// Those who won it, or its high half.
    pub winners: Seats,
    /// Those who won its low half. There are none unless a contestant has a low.
    pub low_winners: Seats,
    /// The chips that each seat took from it.
    pub payouts: Vec<i64>,
}

impl Showdown {
    /// Pays this deal, by the rules of [`Evaluator::settle`](crate::Evaluator::settle). `bets` has all
    /// the chips that each seat put in.
    ///
    /// ```
    /// use showdown::{Cards, Game};
    ///
    /// let hands = ["As Ad".parse()?, "Kh Ks".parse()?, "Qh Qs".parse()?, Cards::EMPTY];
    /// let settlement = Game::Holdem.judge("2c 7d 9h Js 3c".parse()?, &hands)?.settle(&[30, 100, 250, 10])?;
    /// assert_eq!(settlement.payouts, [100, 140, 150, 0]);
    /// assert_eq!(
    ///     settlement.to_string(),
    ///     "Pot       Chips  Seats  Paid\n\
    ///      Main        100  1 2 3  100 to seat 1\n\
    ///      Side 1      140  2 3    140 to seat 2\n\
    ///      Uncalled    150  3      150 to seat 3"
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settle(&self, bets: &[i64]) -> Result<Settlement, DealError> {
        let players = Seats::matching(MAX_SEATS, |seat| self.values[0][seat] > 0);
        if bets.len() > MAX_SEATS || players.iter().any(|seat| seat >= bets.len()) {
            return Err(DealError::Bets(bets.len()));
        }
        let mut settlement = Settlement { pots: Vec::new(), payouts: vec![0; bets.len()] };
        for level in Bets::new(bets, players)?.levels() {
            let mut payouts = vec![0; bets.len()];
            let [winners, low_winners] =
                level.pay([&self.values[0], &self.values[1]], &mut payouts);
            settlement.payouts.iter_mut().zip(&payouts).for_each(|(total, chips)| *total += chips);
            settlement.pots.push(Pot {
                chips: level.chips,
                contestants: level.contestants,
                winners,
                low_winners,
                payouts,
            });
        }
        Ok(settlement)
    }
}

impl Pot {
    /// Such as `60 to seat 1 (high), 60 to seat 2 (low)`.
    fn describe_payouts(&self) -> String {
        let is_halved = !self.low_winners.is_empty() && self.contestants.len() > 1;
        let describe = |seat: usize| {
            let half =
                match [self.winners, self.low_winners].map(|it| is_halved && it.contains(seat)) {
                    [true, true] => " (high and low)",
                    [true, false] => " (high)",
                    [false, true] => " (low)",
                    [false, false] => "",
                };
            format!("{} to seat {}{half}", self.payouts[seat], seat + 1)
        };
        Seats(self.winners.0 | self.low_winners.0)
            .iter()
            .map(describe)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl fmt::Display for Settlement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |(nth, pot): (usize, &Pot)| {
            let name = match (nth, pot.contestants.len()) {
                (0, _) => "Main".to_owned(),
                // Folded seats may have paid into it too, but nobody is left to contest it.
                (_, 1) => "Uncalled".to_owned(),
                _ => format!("Side {nth}"),
            };
            [name, pot.chips.to_string(), pot.contestants.numbers(" "), pot.describe_payouts()]
        };
        let heading = ["Pot", "Chips", "Seats", "Paid"].map(str::to_owned);
        let rows: Vec<_> =
            [heading].into_iter().chain(self.pots.iter().enumerate().map(row)).collect();
        let [a, b, c] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
        for (nth, [name, chips, seats, paid]) in rows.iter().enumerate() {
            write!(
                f,
                "{}{name:a$}  {chips:>b$}  {seats:c$}  {paid}",
                if nth > 0 { "\n" } else { "" }
            )?;
        }
        Ok(())
    }
}
