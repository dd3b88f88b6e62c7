//! Totals instead of a result for each line.

use crate::bulk::{Batch, Consumer, Outbox, Results};
use crate::game::{MAX_SEATS, Seats};
use crate::poker::{Category, Verdict, Winner};
use crate::ranking::{RankingRules, StrengthTable};

/// How often each seat won, and how often each category was held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    seats: usize,
    /// Index 0 is for the whole pot or its high half, and index 1 for the low half.
    halves: [WinCounts; 2],
    hands: [u64; Category::ALL.len()],
}

/// How often each seat won alone, and how often there was a tie, in one ranking.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct WinCounts {
    wins: [u64; MAX_SEATS],
    ties: u64,
}

impl WinCounts {
    fn wins_of(&self, hand: usize) -> u64 {
        self.wins.get(hand.wrapping_sub(1)).copied().unwrap_or(0)
    }

    fn add(&mut self, winners: Seats, count: u64) {
        match winners.sole() {
            Some(seat) => self.wins[seat] += count,
            None if winners.is_tie() => self.ties += count,
            None => {}
        }
    }
}

impl Summary {
    /// Adds up the workers' `tallies`. `seats` is the most hands that a deal may have, and `rules`
    /// gives the category of each value.
    pub(super) fn of(tallies: &[Tally], seats: usize, rules: &RankingRules) -> Self {
        let mut summary = Self { seats, ..Self::default() };
        tallies.iter().for_each(|tally| tally.add_to(&mut summary, rules));
        summary
    }

    /// The most hands that a line could have had.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// How many deals ended this way. [`Winner::Tie`] stands for a tie among any of the players.
    pub fn wins(&self, winner: Winner) -> u64 {
        match winner {
            Winner::First => self.halves[0].wins[0],
            Winner::Second => self.halves[0].wins[1],
            Winner::Tie => self.halves[0].ties,
        }
    }

    /// How many deals this hand won alone. Hands are counted from 1, as results name them.
    pub fn wins_of(&self, hand: usize) -> u64 {
        self.halves[0].wins_of(hand)
    }

    /// How many low halves this hand won alone. At hi-lo, the other methods count the high halves.
    pub fn low_wins_of(&self, hand: usize) -> u64 {
        self.halves[1].wins_of(hand)
    }

    /// How many low halves were shared.
    pub fn low_ties(&self) -> u64 {
        self.halves[1].ties
    }

    /// How many hands fell in this category. Each deal has one for each player.
    pub fn hands(&self, category: Category) -> u64 {
        self.hands[category as usize]
    }
}

/// The consumer that counts how often each outcome occurs.
pub(super) struct Tally {
    /// The count of each verdict code, from batches whose results are only verdicts.
    verdicts: Box<[u64; Verdict::CODES]>,
    /// From other batches: the count of each set of winners in each half of the pot, and of each
    /// value.
    winners: Box<[[u64; 1 << MAX_SEATS]; 2]>,
    values: Box<[u64; StrengthTable::ROOM]>,
}

impl Tally {
    pub fn new() -> Self {
        Self {
            verdicts: bytemuck::zeroed_box(),
            winners: bytemuck::zeroed_box(),
            values: bytemuck::zeroed_box(),
        }
    }

    fn add_to(&self, summary: &mut Summary, rules: &RankingRules) {
        for (code, count) in counted(&*self.verdicts) {
            let winners = match Verdict(code).winner() {
                Winner::First => 0b01,
                Winner::Second => 0b10,
                Winner::Tie => 0b11,
            };
            summary.halves[0].add(Seats(winners), count);
            for category in Verdict(code).categories() {
                summary.hands[category as usize] += count;
            }
        }
        for (half, winners) in summary.halves.iter_mut().zip(&*self.winners) {
            counted(winners).for_each(|(winners, count)| half.add(Seats(winners), count));
        }
        for (value, count) in counted(&*self.values).filter(|&(value, _)| value > 0) {
            summary.hands[rules.strengths().strength(value).category as usize] += count;
        }
    }
}

impl Consumer for Tally {
    type Output = ();

    fn consume(&mut self, batch: &Batch, _: &mut Outbox<()>) {
        if let Results::Verdicts(codes) = batch.results {
            return count(&mut self.verdicts, codes);
        }
        let (outcomes, deals) = (batch.outcomes(), batch.deals());
        for (winners, half) in self.winners.iter_mut().zip(outcomes.halves()) {
            count(winners, &half.standings().winners[..deals.len()]);
        }
        for seat in 0..deals.seats_in_use() {
            count(&mut self.values, outcomes.values(seat));
        }
    }
}

fn count<const CODES: usize>(counts: &mut [u64; CODES], codes: &[u16]) {
    for &code in codes {
        debug_assert!(usize::from(code) < CODES);
        // The `%` changes nothing, and lets the compiler drop the bounds check.
        counts[usize::from(code) % CODES] += 1;
    }
}

/// Each code that has occurred, with its count.
fn counted(counts: &[u64]) -> impl Iterator<Item = (u16, u64)> {
    (0..).zip(counts.iter().copied()).filter(|&(_, count)| count > 0)
}
