//! Who wins and why, in the words that every format shares.

use std::fmt::{self, Display};

use super::phrases::Phrases;
use crate::buffer::Pen;
use crate::engine::Pot;
use crate::game::MOST_SEATS;
use crate::poker::Verdict;
use crate::ranking::{Numbering, Ranking};

/// The seats in a set of `winners`, counted from 1.
pub(super) fn seats(winners: u16) -> impl Iterator<Item = usize> {
    (1..=MOST_SEATS).filter(move |seat| winners >> (seat - 1) & 1 == 1)
}

/// The seats in a set of `winners`, with `between` between them.
pub(super) fn list(winners: u16, between: &str) -> String {
    seats(winners).map(|seat| seat.to_string()).collect::<Vec<_>>().join(between)
}

#[inline(always)]
pub(super) fn is_tie(winners: u16) -> bool {
    winners & winners.wrapping_sub(1) != 0
}

/// Writes why pots of one ranking went as they did, such as `Pair beats High Card`.
pub(super) struct Reasons {
    /// By the code of a verdict.
    wins: Phrases<64>,
    /// By the value that is shared, plus [`ALL`] if more than two have it.
    ties: Phrases<32>,
}

const ALL: u16 = Numbering::ROOM as u16;

impl Reasons {
    pub fn new(ranking: &'static Ranking) -> Self {
        let wins = Phrases::new(|code, out| write!(out, "{}", Verdict(code).reason()));
        let ties = Phrases::new(|code, out| {
            let who = if code >= ALL { "all" } else { "both" };
            write!(out, "{who} have {}", ranking.numbering().strength(code % ALL).category);
        });
        Self { wins, ties }
    }

    #[inline(always)]
    pub fn put(&mut self, pot: &Pot, deal: usize, pen: &mut Pen) {
        let winners = pot.winners[deal];
        if is_tie(winners) {
            self.ties.put(pot.best[deal] + ALL * u16::from(winners.count_ones() > 2), pen);
        } else {
            self.wins.put(pot.verdicts[deal], pen);
        }
    }
}

/// Writes whole sentences, such as `Hands 1 and 3 tie: both have Flush`.
pub(super) struct Sentences {
    /// By the winners, plus [`MULTIWAY`].
    openings: Phrases<16>,
    reasons: Reasons,
}

const MULTIWAY: u16 = 1 << MOST_SEATS;

impl Sentences {
    pub fn new(ranking: &'static Ranking) -> Self {
        let openings = Phrases::new(|code, out| write!(out, "{}: ", Opening(code)));
        Self { openings, reasons: Reasons::new(ranking) }
    }

    #[inline(always)]
    pub fn put(&mut self, pot: &Pot, deal: usize, is_multiway: bool, pen: &mut Pen) {
        self.openings.put(pot.winners[deal] + MULTIWAY * u16::from(is_multiway), pen);
        self.reasons.put(pot, deal, pen);
    }
}

struct Opening(u16);

impl Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let winners = list(self.0, ", ");
        match winners.rsplit_once(", ") {
            None => write!(f, "Hand {winners} wins"),
            Some(_) if self.0 < MULTIWAY => f.write_str("Tie"),
            Some((others, last)) => write!(f, "Hands {others} and {last} tie"),
        }
    }
}
