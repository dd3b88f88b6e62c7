//! Why a deal ends as it does, in the words that every format shares.

use std::fmt::{self, Display};

use crate::game::Seats;
use crate::poker::Verdict;
use crate::ranking::{Ranking, RankingRules};

/// Why the winners of a deal won. It sets the best hand against the best of the others, and
/// displays as, for example, `Pair beats Pair (Kings vs Tens)` or `both have Flush`.
///
/// It is small and cheap to hash, so it can be the key of a cache of its texts.
#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Reason {
    ranking: Ranking,
    /// How many hands are the best, counting more than three as three.
    winners: u8,
    /// A verdict's code and [`HAS_VERDICT`], if the reason has a verdict. Otherwise the best value
    /// and the runner-up's.
    details: [u16; 2],
}

/// Marks a reason that holds a verdict rather than two values. No ranking has this value.
const HAS_VERDICT: u16 = u16::MAX;

impl Reason {
    /// `verdict` is asked for only if two hands are compared in a ranking in which the higher wins.
    #[inline]
    pub(super) fn new(
        rules: &RankingRules,
        winners: Seats,
        [best, runner_up]: [u16; 2],
        verdict: impl FnOnce() -> u16,
    ) -> Self {
        let has_verdict = !rules.is_low && runner_up > 0;
        let details = if has_verdict { [verdict(), HAS_VERDICT] } else { [best, runner_up] };
        Self { ranking: rules.id, winners: count_up_to_three(winners) as u8, details }
    }
}

/// How many `winners` there are, counting more than three as three. It has no branch.
#[inline(always)]
pub(crate) fn count_up_to_three(winners: Seats) -> u16 {
    u16::from(!winners.is_empty())
        + u16::from(winners.is_tie())
        + u16::from(winners.without_first().is_tie())
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rules, winners) = (self.ranking.rules(), self.winners.into());
        match self.details {
            [verdict, HAS_VERDICT] => write_verdict(Verdict(verdict), winners, f),
            [best, 0] if best > 0 && !rules.is_low => {
                write!(f, "{} is the only hand", rules.name(best))
            }
            [best, runner_up] => {
                write_best(rules, best, winners, f)?;
                if winners == 1 { write_runner_up(rules, runner_up, f) } else { Ok(()) }
            }
        }
    }
}

/// Writes the reason for a `verdict`. `winners` is the number of hands that win or tie.
pub(crate) fn write_verdict(
    verdict: Verdict,
    winners: u16,
    out: &mut dyn fmt::Write,
) -> fmt::Result {
    match winners {
        3 => write!(out, "all have {}", verdict.categories()[0]),
        _ => write!(out, "{}", verdict.reason()),
    }
}

/// The start of a reason that names hands by their ranks, as in `both have 8-6-5-4-3`.
pub(crate) fn write_best(
    rules: &RankingRules,
    best: u16,
    winners: u16,
    out: &mut dyn fmt::Write,
) -> fmt::Result {
    match winners {
        0 => out.write_str("none"),
        1 => out.write_str(&rules.name(best)),
        2 => write!(out, "both have {}", rules.name(best)),
        _ => write!(out, "all have {}", rules.name(best)),
    }
}

/// The rest of such a reason if one hand wins, as in ` beats 9-5-3-2-A`.
pub(crate) fn write_runner_up(
    rules: &RankingRules,
    runner_up: u16,
    out: &mut dyn fmt::Write,
) -> fmt::Result {
    match runner_up {
        0 => out.write_str(" beats no low"),
        _ => write!(out, " beats {}", rules.name(runner_up)),
    }
}

/// What comes before the reason in a sentence, such as `Hands 1 and 3 tie: `. It is nothing if
/// there are no `winners`.
pub(crate) fn write_winners(
    winners: Seats,
    is_heads_up: bool,
    out: &mut dyn fmt::Write,
) -> fmt::Result {
    let numbers = winners.numbers(", ");
    match numbers.rsplit_once(", ") {
        None if winners.is_empty() => Ok(()),
        None => write!(out, "Hand {numbers} wins: "),
        Some(_) if is_heads_up => out.write_str("Tie: "),
        Some((others, last)) => write!(out, "Hands {others} and {last} tie: "),
    }
}

/// What stands before the sentence for each half of a split pot.
pub(crate) const HALF_LABELS: [&str; 2] = ["High: ", " | Low: "];
