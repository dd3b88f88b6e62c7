//! Who wins and why, in the words that every format shares.

use std::fmt::{self, Display};
use std::ops::Range;

use super::Rows;
use super::drafts::{BLOCK, Drafts};
use super::phrases::Phrases;
use crate::engine::Pot;
use crate::game::MOST_SEATS;
use crate::poker::Verdict;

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

/// A code for each deal of a block, from its entries in two columns.
#[inline(always)]
fn codes(
    [a, b]: [&[u16]; 2],
    block: &Range<usize>,
    code: impl Fn(u16, u16) -> u16,
) -> [u16; BLOCK] {
    let mut codes = [0; BLOCK];
    for ((out, &a), &b) in codes.iter_mut().zip(&a[block.clone()]).zip(&b[block.clone()]) {
        *out = code(a, b);
    }
    codes
}

/// Writes why pots of one ranking went as they did, such as `Pair beats High Card`.
pub(super) struct Reasons {
    /// By the code of a verdict, plus [`ALL`] if more than two have tied.
    by_verdict: Phrases<64>,
}

const ALL: u16 = Verdict::CODES as u16;

impl Reasons {
    pub fn new() -> Self {
        let by_verdict = Phrases::new(|code, out| match code.checked_sub(ALL) {
            Some(code) => write!(out, "all have {}", Verdict(code).categories()[0]),
            None => write!(out, "{}", Verdict(code).reason()),
        });
        Self { by_verdict }
    }

    pub fn add(&mut self, pot: &Pot, block: &Range<usize>, drafts: &mut Drafts) {
        let code = |verdict, winners: u16| {
            verdict + ALL * u16::from(is_tie(winners & winners.wrapping_sub(1)))
        };
        drafts.phrases(&mut self.by_verdict, &codes([&pot.verdicts, &pot.winners], block, code));
    }
}

/// Writes whole sentences, such as `Hands 1 and 3 tie: both have Flush`.
pub(super) struct Sentences {
    /// By the winners, plus [`MULTIWAY`] if there are more than two players.
    openings: Phrases<16>,
    reasons: Reasons,
}

const MULTIWAY: u16 = 1 << MOST_SEATS;

impl Sentences {
    pub fn new() -> Self {
        let openings = Phrases::new(|code, out| write!(out, "{}: ", Opening(code)));
        Self { openings, reasons: Reasons::new() }
    }

    pub fn add(&mut self, rows: &Rows, pot: &Pot, block: &Range<usize>, drafts: &mut Drafts) {
        let codes = match rows.pot().values[..rows.deals.seats()].get(2) {
            Some(third_hands) => &codes([&pot.winners, third_hands], block, |winners, third| {
                winners + MULTIWAY * u16::from(third > 0)
            }),
            None => &pot.winners[block.clone()],
        };
        drafts.phrases(&mut self.openings, codes);
        self.reasons.add(pot, block, drafts);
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
