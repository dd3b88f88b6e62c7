//! Totals instead of a result for each line.

use super::sentences::is_tie;
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::game::MAX_SEATS;
use crate::poker::{Category, Verdict, Winner};
use crate::ranking::{RankingRules, StrengthTable};

/// How often each seat won, and how often each category was held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The whole pots or their high halves, and their low halves.
    pots: [Pots; 2],
    hands: [u64; Category::ALL.len()],
}

/// How the pots of one ranking went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Pots {
    wins: [u64; MAX_SEATS],
    ties: u64,
}

impl Pots {
    fn wins_of(&self, hand: usize) -> u64 {
        self.wins.get(hand.wrapping_sub(1)).copied().unwrap_or(0)
    }

    fn add(&mut self, winners: u16, count: u64) {
        if is_tie(winners) {
            self.ties += count;
        } else if winners != 0 {
            self.wins[winners.trailing_zeros() as usize] += count;
        }
    }
}

impl Summary {
    /// How many deals ended this way. [`Winner::Tie`] stands for a tie among any of the players.
    pub fn wins(&self, winner: Winner) -> u64 {
        match winner {
            Winner::First => self.pots[0].wins[0],
            Winner::Second => self.pots[0].wins[1],
            Winner::Tie => self.pots[0].ties,
        }
    }

    /// How many deals this hand won alone. Hands are counted from 1, as results name them.
    pub fn wins_of(&self, hand: usize) -> u64 {
        self.pots[0].wins_of(hand)
    }

    /// How many low halves this hand won alone. At hi-lo, the other methods count the high halves.
    pub fn low_wins_of(&self, hand: usize) -> u64 {
        self.pots[1].wins_of(hand)
    }

    /// How many low halves were shared.
    pub fn low_ties(&self) -> u64 {
        self.pots[1].ties
    }

    /// How many hands fell in this category. Each deal has one for each player.
    pub fn hands(&self, category: Category) -> u64 {
        self.hands[category as usize]
    }
}

/// A printer that prints nothing, and counts how often each outcome occurs.
pub(crate) struct Tally {
    ranking: &'static RankingRules,
    needs: Needs,
    /// By the code of a verdict. The others are counted in its place if that does not say all.
    verdicts: Box<[u64; Verdict::CODES]>,
    /// For each pot.
    winners: Vec<[u64; 1 << MAX_SEATS]>,
    values: Box<[u64; StrengthTable::ROOM]>,
}

impl Tally {
    pub fn new(settings: &Settings) -> Self {
        Self {
            ranking: settings.syntax.game.variant().ranking,
            needs: if settings.verdicts_say_all() { Needs::HeadsUp } else { Needs::Pots },
            verdicts: bytemuck::zeroed_box(),
            winners: bytemuck::zeroed_vec(settings.scorings().len()),
            values: bytemuck::zeroed_box(),
        }
    }
}

fn count<const CODES: usize>(counts: &mut [u64; CODES], codes: &[u16]) {
    codes.iter().for_each(|&code| counts[usize::from(code) % CODES] += 1);
}

fn counted(counts: &[u64]) -> impl Iterator<Item = (u16, u64)> {
    (0..).zip(counts.iter().copied()).filter(|&(_, count)| count > 0)
}

impl Printer for Tally {
    fn needs(&self) -> Needs {
        self.needs
    }

    fn numbers_every_line(&self) -> bool {
        false
    }

    fn shows_illegal_lines(&self) -> bool {
        false
    }

    fn legal(&mut self, rows: Rows, _out: &mut Buffer) {
        let range = || rows.range.clone();
        if self.needs == Needs::HeadsUp {
            return count(&mut self.verdicts, &rows.outcomes.heads_up[range()]);
        }
        for (winners, pot) in self.winners.iter_mut().zip(rows.pots()) {
            count(winners, &pot.winners[range()]);
        }
        for values in &rows.pots()[0].values[..rows.deals.seats()] {
            count(&mut self.values, &values[range()]);
        }
    }

    fn illegal(&mut self, _: Complaint, _out: &mut Buffer) {}

    fn add_totals_to(&self, summary: &mut Summary) {
        for (code, count) in counted(&*self.verdicts) {
            let winners = match Verdict(code).winner() {
                Winner::First => 0b01,
                Winner::Second => 0b10,
                Winner::Tie => 0b11,
            };
            summary.pots[0].add(winners, count);
            for category in Verdict(code).categories() {
                summary.hands[category as usize] += count;
            }
        }
        for (pots, winners) in summary.pots.iter_mut().zip(&self.winners) {
            counted(winners).for_each(|(winners, count)| pots.add(winners, count));
        }
        for (value, count) in counted(&*self.values).filter(|&(value, _)| value > 0) {
            summary.hands[self.ranking.strengths().strength(value).category as usize] += count;
        }
    }
}
