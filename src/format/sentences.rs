//! Who wins and why, in the words that every format shares.

use std::fmt::{self, Display};
use std::ops::Range;

use super::Rows;
use super::fragments::{FragmentCache, MAX_FRAGMENT};
use super::line_builders::{BLOCK_LINES, LineBuilders};
use crate::buffer::{Buffer, Cursor};
use crate::engine::Pot;
use crate::game::MAX_SEATS;
use crate::poker::Verdict;
use crate::ranking::{RankingRules, StrengthTable};

/// The seats in a set of `winners`, counted from 1.
pub(super) fn seats(winners: u16) -> impl Iterator<Item = usize> {
    (1..=MAX_SEATS).filter(move |seat| winners >> (seat - 1) & 1 == 1)
}

/// The seats in a set of `winners`, with `between` between them.
#[inline(never)]
pub(super) fn list(winners: u16, between: &str) -> String {
    seats(winners).map(|seat| seat.to_string()).collect::<Vec<_>>().join(between)
}

#[inline(always)]
pub(super) fn is_tie(winners: u16) -> bool {
    winners & winners.wrapping_sub(1) != 0
}

type Codes = [u16; BLOCK_LINES];

/// A code for each deal of a block, from its entries in two columns.
#[inline(always)]
fn codes([a, b]: [&[u16]; 2], block: &Range<usize>, code: impl Fn(u16, u16) -> u16) -> Codes {
    let mut codes = [0; BLOCK_LINES];
    for ((out, &a), &b) in codes.iter_mut().zip(&a[block.clone()]).zip(&b[block.clone()]) {
        *out = code(a, b);
    }
    codes
}

/// Writes why the pots of one ranking went as they did.
pub(super) enum Reasons {
    /// Such as `Pair beats High Card`: by the code of a verdict, plus [`ALL`] if more than two tie.
    High(FragmentCache<64>),
    /// Such as `8-6-5-4-3 beats 9-5-3-2-A`, in two parts. The first is by the best value, plus
    /// [`SHARED`] if two have it and twice that if more do. The second is by the runner-up's value,
    /// or is nothing for [`SHARED`].
    Low(Box<[FragmentCache<32>; 2]>),
}

const ALL: u16 = Verdict::CODES as u16;
const SHARED: u16 = StrengthTable::ROOM as u16;

impl Reasons {
    pub fn new(ranking: &'static RankingRules) -> Self {
        if !ranking.is_low {
            return Self::High(FragmentCache::new(|code, out| match code.checked_sub(ALL) {
                Some(code) => write!(out, "all have {}", Verdict(code).categories()[0]),
                None => write!(out, "{}", Verdict(code).reason()),
            }));
        }
        let best = FragmentCache::new(|code, out| {
            let who = ["", "both have ", "all have "][usize::from(code / SHARED)];
            match code % SHARED {
                0 => out.push("none"),
                value => write!(out, "{who}{}", ranking.name(value)),
            }
        });
        let runner_up = FragmentCache::new(|code, out| match code {
            SHARED => {}
            0 => out.push(" beats no low"),
            value => write!(out, " beats {}", ranking.name(value)),
        });
        Self::Low(Box::new([best, runner_up]))
    }

    /// The codes of each part, for a `block` of deals.
    #[inline(always)]
    fn codes(&self, pot: &Pot, block: &Range<usize>) -> [Codes; 2] {
        let high = |verdict, winners| verdict + ALL * is_three_way(winners);
        let first =
            |best, winners| best + SHARED * (u16::from(is_tie(winners)) + is_three_way(winners));
        let second = |best, runner_up| if best == runner_up { SHARED } else { runner_up };
        match self {
            Self::High(_) => [codes([&pot.verdicts, &pot.winners], block, high), [0; _]],
            Self::Low(_) => [
                codes([&pot.best, &pot.winners], block, first),
                codes([&pot.best, &pot.runner_up], block, second),
            ],
        }
    }

    pub fn add(&mut self, pot: &Pot, block: &Range<usize>, lines: &mut LineBuilders) {
        let codes = self.codes(pot, block);
        match self {
            Self::High(fragments) => lines.fragments(fragments, &codes[0][..block.len()]),
            Self::Low(parts) => parts
                .iter_mut()
                .zip(&codes)
                .for_each(|(part, codes)| lines.fragments(part, &codes[..block.len()])),
        }
    }
}

/// 1 if more than two tie, and otherwise 0.
#[inline(always)]
fn is_three_way(winners: u16) -> u16 {
    u16::from(is_tie(winners & winners.wrapping_sub(1)))
}

/// Writes whole sentences, such as `Hands 1 and 3 tie: both have Flush`.
pub(super) struct Sentences {
    /// By the winners, plus [`MULTIWAY`] if there are more than two players.
    openings: FragmentCache<32>,
    reasons: Reasons,
}

const MULTIWAY: u16 = 1 << MAX_SEATS;

impl Sentences {
    /// Each sentence follows `label`.
    pub fn new(ranking: &'static RankingRules, label: &'static str) -> Self {
        let openings = FragmentCache::new(move |code, out| match code % MULTIWAY {
            0 => out.push(label),
            _ => write!(out, "{label}{}: ", Opening(code)),
        });
        Self { openings, reasons: Reasons::new(ranking) }
    }

    /// The codes of each part, for a `block` of deals. `values` show which seats are taken.
    #[inline(always)]
    fn codes(&self, values: &[Vec<u16>], pot: &Pot, block: &Range<usize>) -> (Codes, [Codes; 2]) {
        let openings = match values.get(2) {
            Some(third_hands) => codes([&pot.winners, third_hands], block, |winners, third| {
                winners + MULTIWAY * u16::from(third > 0)
            }),
            None => codes([&pot.winners; 2], block, |winners, _| winners),
        };
        (openings, self.reasons.codes(pot, block))
    }

    #[inline(always)]
    fn put(&mut self, (openings, reasons): &(Codes, [Codes; 2]), nth: usize, cursor: &mut Cursor) {
        let (opening, first, second) = (openings[nth], reasons[0][nth], reasons[1][nth]);
        self.openings.put(opening, cursor);
        match &mut self.reasons {
            Reasons::High(fragments) => fragments.put(first, cursor),
            Reasons::Low(parts) => {
                parts[0].put(first, cursor);
                parts[1].put(second, cursor);
            }
        }
    }

    /// Writes a line for each of `rows`, with this sentence and then the `low` one if there is one.
    #[inline(always)]
    pub fn put_lines(&mut self, mut low: Option<&mut Self>, rows: &Rows, out: &mut Buffer) {
        let [high_pot, low_pot] = rows.pots();
        let values = &high_pot.values[..rows.deals.seats()];
        for block in rows.blocks() {
            let codes = self.codes(values, high_pot, &block);
            let mut low = low.as_deref_mut().map(|low| (low.codes(values, low_pot, &block), low));
            out.append(
                6 * MAX_FRAGMENT * BLOCK_LINES,
                #[inline(always)]
                |cursor| {
                    if let (Reasons::High(reasons), None) = (&mut self.reasons, &low) {
                        let codes = [&codes.0[..block.len()], &codes.1[0]];
                        return self.openings.put_lines(reasons, codes, cursor);
                    }
                    for nth in 0..block.len().min(BLOCK_LINES) {
                        self.put(&codes, nth, cursor);
                        if let Some((codes, low)) = &mut low {
                            low.put(codes, nth, cursor);
                        }
                        cursor.put(b"\n");
                    }
                },
            );
        }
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
