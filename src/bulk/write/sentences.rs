//! Who wins and why, for a block of deals at a time.
//!
//! The words are those of [`Reason`](crate::Reason). Here each part of a sentence gets a 16-bit
//! code, by which its text is cached.

use std::ops::Range;

use super::buffer::{Buffer, Cursor};
use super::fragments::{Found, FragmentCache, MAX_FRAGMENT};
use super::printer::{BLOCK_LINES, blocks};
use crate::bulk::Plan;
use crate::engine::reason::{
    count_up_to_three, write_best, write_runner_up, write_verdict, write_winners,
};
use crate::engine::{Outcomes, Standings};
use crate::game::{MAX_SEATS, Seats};
use crate::kernel::{Backend, dispatch};
use crate::poker::Verdict;
use crate::ranking::{RankingRules, StrengthTable};

type Codes = [u16; BLOCK_LINES];
/// The fragments for the codes of a block.
pub(super) type FoundBlock = [Found; BLOCK_LINES];

/// Computes a code for each deal of a `block`, from the deal's entries in two columns.
#[inline(always)]
fn codes([a, b]: [&[u16]; 2], block: &Range<usize>, code: impl Fn(u16, u16) -> u16) -> Codes {
    let mut codes = [0; BLOCK_LINES];
    for ((out, &a), &b) in codes.iter_mut().zip(&a[block.clone()]).zip(&b[block.clone()]) {
        *out = code(a, b);
    }
    codes
}

/// Writes the reasons of one ranking.
pub(super) enum Reasons {
    /// Reasons such as `Pair beats High Card`. The code is that of the verdict, plus [`THREE_WAY`]
    /// if more than two hands tie. The vector holds the current batch's verdicts.
    High(FragmentCache<64>, Vec<u16>),
    /// Reasons such as `8-6-5-4-3 beats 9-5-3-2-A`, in two parts. The first code is the best value
    /// plus [`VALUES`] times the number of winners, counted up to three. The second code is the
    /// runner-up's value. In a tie it is [`VALUES`], whose text is empty.
    Low(Box<[FragmentCache<32>; 2]>),
}

const THREE_WAY: u16 = Verdict::CODES as u16;
const VALUES: u16 = StrengthTable::ROOM as u16;

impl Reasons {
    pub fn new(rules: &'static RankingRules) -> Self {
        if !rules.is_low {
            let reason = |code, out: &mut Buffer| {
                write_verdict(Verdict(code % THREE_WAY), 3 * (code / THREE_WAY), out)
            };
            return Self::High(FragmentCache::new(reason), Vec::new());
        }
        let best =
            FragmentCache::new(|code, out| write_best(rules, code % VALUES, code / VALUES, out));
        let runner_up = FragmentCache::new(|code, out| match code {
            VALUES => Ok(()),
            value => write_runner_up(rules, value, out),
        });
        Self::Low(Box::new([best, runner_up]))
    }

    /// Must be called with each batch's `outcomes` before their reasons are written.
    pub fn begin(&mut self, outcomes: Outcomes) {
        if let Self::High(_, verdicts) = self {
            outcomes.find_verdicts(verdicts);
        }
    }

    /// The codes of each part, for a `block` of deals.
    fn codes(
        &self,
        Standings { winners, best, runner_up, .. }: &Standings,
        block: &Range<usize>,
    ) -> [Codes; 2] {
        let high = |verdict, winners| {
            verdict + THREE_WAY * u16::from(Seats(winners).without_first().is_tie())
        };
        let first = |best, winners| best + VALUES * count_up_to_three(Seats(winners));
        let second = |best, runner_up| if best == runner_up { VALUES } else { runner_up };
        match self {
            Self::High(_, verdicts) => [codes([verdicts, winners], block, high), [0; _]],
            Self::Low(_) => {
                [codes([best, winners], block, first), codes([best, runner_up], block, second)]
            }
        }
    }

    /// Looks up each part of the reasons for a `block` of deals.
    pub fn find(&self, standings: &Standings, block: &Range<usize>, out: &mut [FoundBlock; 2]) {
        let codes = self.codes(standings, block);
        match self {
            Self::High(fragments, _) => fragments.find(&codes[0][..block.len()], &mut out[0]),
            Self::Low(parts) => {
                (0..2).for_each(|nth| parts[nth].find(&codes[nth][..block.len()], &mut out[nth]));
            }
        }
    }

    /// Writes the reason of the `nth` deal of the block whose parts were `found`.
    #[inline(always)]
    pub fn put_found(&mut self, found: &[FoundBlock; 2], nth: usize, cursor: &mut Cursor) {
        match self {
            Self::High(fragments, _) => fragments.put_found(found[0][nth], cursor),
            Self::Low(parts) => {
                parts[0].put_found(found[0][nth], cursor);
                parts[1].put_found(found[1][nth], cursor);
            }
        }
    }
}

/// Writes whole sentences, such as `Hands 1 and 3 tie: both have Flush`.
pub(super) struct Sentences {
    /// The start of each sentence. Its code is the set of winners, plus [`MULTIWAY`] if there are
    /// more than two players.
    openings: FragmentCache<32>,
    /// Whether the number of players differs between deals. Otherwise no code has [`MULTIWAY`].
    players_vary: bool,
    pub reasons: Reasons,
}

const MULTIWAY: u16 = 1 << MAX_SEATS;

impl Sentences {
    /// `label` is written before each sentence.
    pub fn new(rules: &'static RankingRules, label: &'static str, plan: &Plan) -> Self {
        let may_be_heads_up = plan.syntax.seats().contains(&2);
        let openings = FragmentCache::new(move |code, out| {
            out.push(label);
            write_winners(Seats(code % MULTIWAY), may_be_heads_up && code < MULTIWAY, out)
        });
        let players_vary = plan.syntax.seats().count() > 1;
        Self { openings, players_vary, reasons: Reasons::new(rules) }
    }

    /// The codes of the openings and the reasons, for a `block` of deals. `third_hands` holds the
    /// values of the third seat, which are zero in deals with only two players.
    fn codes(
        &self,
        third_hands: Option<&[u16]>,
        standings: &Standings,
        block: &Range<usize>,
    ) -> (Codes, [Codes; 2]) {
        let openings = match third_hands {
            Some(third_hands) => {
                codes([&standings.winners, third_hands], block, |winners, third| {
                    winners + MULTIWAY * u16::from(third > 0)
                })
            }
            None => codes([&standings.winners; 2], block, |winners, _| winners),
        };
        (openings, self.reasons.codes(standings, block))
    }

    #[inline(always)]
    fn put(&mut self, (openings, reasons): &(Codes, [Codes; 2]), nth: usize, cursor: &mut Cursor) {
        let (opening, first, second) = (openings[nth], reasons[0][nth], reasons[1][nth]);
        self.openings.put(opening, cursor);
        match &mut self.reasons {
            Reasons::High(fragments, _) => fragments.put(first, cursor),
            Reasons::Low(parts) => {
                parts[0].put(first, cursor);
                parts[1].put(second, cursor);
            }
        }
    }

    /// Writes a line for each of `deals`, with this sentence and then the `low` one if there is one.
    pub fn put_lines(
        &mut self,
        backend: Backend,
        low: Option<&mut Self>,
        outcomes: Outcomes,
        deals: Range<usize>,
        out: &mut Buffer,
    ) {
        /// Each of two sentences has three parts at most.
        const ROOM: usize = 6 * MAX_FRAGMENT * BLOCK_LINES;
        let third_hands = self.players_vary.then(|| outcomes.values(2));
        let mut low = low.zip(outcomes.low());
        for block in blocks(deals) {
            let codes = self.codes(third_hands, outcomes.standings(), &block);
            let mut low = low
                .as_mut()
                .map(|(low, outcomes)| (low.codes(third_hands, outcomes.standings(), &block), low));
            dispatch!(backend, _isa => out.append(
                ROOM,
                #[inline(always)]
                |cursor| {
                    if let (Reasons::High(reasons, _), None) = (&mut self.reasons, &low) {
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
            ));
        }
    }
}
