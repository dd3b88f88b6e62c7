//! Who is paid what in one deal, pot by pot.

use std::fmt;

use super::bets::Bets;
use crate::engine::Showdown;
use crate::game::{DealError, Game, Job, MAX_SEATS, Seats};
use crate::poker::Cards;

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
    /// Those who won it, or its high half, on any of the boards.
    pub winners: Seats,
    /// Those who won its low half. There are none unless a contestant has a low.
    pub low_winners: Seats,
    /// The chips that each seat took from it.
    pub payouts: Vec<i64>,
}

impl Game {
    /// Pays one deal, pot by pot. The [`Bets`] say what is a bet and what is dead money, and a folded
    /// seat has no cards in `hands`.
    ///
    /// There is one of the `boards` for each time that the board was run, and their number takes the
    /// place of [`Bets::runs`]. If no pot is contested, as when all players but one have folded, a
    /// board may be unfinished or left out.
    ///
    /// ```
    /// use showdown::{Cards, Game};
    ///
    /// let hands = ["Kh Ks".parse()?, "As Ad".parse()?, Cards::EMPTY];
    /// let boards = ["Kc 7d 9h Js 3c".parse()?, "2c 7d 9h Js 4c".parse()?];
    /// assert_eq!(Game::Holdem.settle(&boards, &hands, &[101, 101, 1])?.payouts, [102, 101, 0]);
    /// assert_eq!(Game::Holdem.settle(&[], &hands[1..], &[500, 10])?.payouts, [510, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settle<'a>(
        self,
        boards: &[Cards],
        hands: &[Cards],
        bets: impl Into<Bets<'a>>,
    ) -> Result<Settlement, DealError> {
        self.settle_runs(false, boards, hands, bets.into())
    }

    /// Like [`Self::settle`], but a pot is halved if one of its contestants has a low of eight or
    /// better.
    pub fn settle_hi_lo<'a>(
        self,
        boards: &[Cards],
        hands: &[Cards],
        bets: impl Into<Bets<'a>>,
    ) -> Result<Settlement, DealError> {
        self.settle_runs(true, boards, hands, bets.into())
    }

    fn settle_runs(
        self,
        hi_lo: bool,
        boards: &[Cards],
        hands: &[Cards],
        bets: Bets,
    ) -> Result<Settlement, DealError> {
        let boards = if boards.is_empty() { &[Cards::EMPTY] } else { boards };
        let judge = |&board: &Cards| Showdown::of(Job::Equity, self, hi_lo, board, hands);
        let runs = boards.iter().map(judge).collect::<Result<Vec<_>, _>>()?;
        Settlement::new(&runs, bets.runs(runs.len()))
    }
}

impl Showdown {
    /// Pays this deal, as [`Game::settle`] does.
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
    pub fn settle<'a>(&self, bets: impl Into<Bets<'a>>) -> Result<Settlement, DealError> {
        Settlement::new(&[*self], bets.into())
    }
}

impl Settlement {
    /// Pays a deal that ended in these `runs`, which have the same hands.
    pub(crate) fn new(runs: &[Showdown], bets: Bets) -> Result<Self, DealError> {
        let seats = bets.bets.len();
        let players = Seats::matching(MAX_SEATS, |seat| !runs[0].hand(seat).is_empty());
        if seats > MAX_SEATS || players.iter().any(|seat| seat >= seats) {
            return Err(DealError::Bets(seats));
        }
        bets.check_shape(runs.len(), seats)?;
        let stakes = bets.row(0, seats, players)?;
        for run in runs {
            stakes.check_board(run.board().len(), run.game.board_cards())?;
        }
        let boards: Vec<_> = runs.iter().map(|run| run.values).collect();
        let mut settlement = Self { pots: Vec::new(), payouts: vec![0; seats] };
        for level in stakes.pots() {
            let mut payouts = vec![0; seats];
            let [winners, low_winners] = level.pay(&boards, &mut payouts);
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
