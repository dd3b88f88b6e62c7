//! The exact answer for any two ranges of two-card hands, without going through their matchups.
//!
//! Before the flop, [`Matchups`] has every count in a few small tables. With a board:
//!
//! ```text
//! for each way to complete the board:
//!     value every hand of both ranges, and sort each range by value
//!     for each of our hands, from the lowest:
//!         add their hands that are lower to a running sum of weights, and to one for each card
//!         our hand beats  the whole sum - the sums of its two cards
//! ```
//!
//! The subtraction removes the hands that ours blocks. No lower hand has both of our cards, since it
//! would be our own hand. So a board takes time for the hands of the two ranges, and not for all
//! their pairs.
//!
//! The running sums are whole numbers, since a subtraction of floating-point sums would leave a
//! rounding error that could outweigh the hands that remain. Weights that are too far apart for one
//! fixed-point scale are divided into [`Band`]s, which are swept one after another.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::question::Question;
use super::tally::{Sums, Tally};
use super::work::Work;
use crate::base::lock;
use crate::equity::{AllMatchups, Matchups};
use crate::game::HandRange;
use crate::game::hand_range::{Subsets, Weight, product};
use crate::kernel::MAX_LANES;
use crate::poker::{Cards, choose};
use crate::ranking::HandColumn;

/// How many boards one task takes.
const BOARDS_PER_TASK: usize = 64;

/// For one of our hands: the weights of the hands that it beats, ties and loses to, summed over all
/// boards.
type Results = [f64; 3];

/// Adds every matchup to `tally`.
pub(crate) fn add_all(work: &Work, question: &Question, tally: &mut Tally) {
    let [ours, theirs] = [&question.ranges[0], &question.ranges[1]];
    if ours.listed.is_empty() || theirs.listed.is_empty() {
        return;
    }
    let results = if question.board == Cards::EMPTY {
        before_the_flop(work, question)
    } else {
        with_a_board(work, question)
    };
    let boards = question.boards() as f64;
    for (&(hand, weight), results) in ours.listed.iter().zip(results) {
        let total: f64 = results.iter().sum();
        if total > 0.0 {
            let weight = product(weight, total / boards);
            let [win, tie, loss] = results.map(|it| it / total);
            tally.add_first(hand, &Sums::exact(weight, [win, tie, win + tie / 2.0]));
            tally.seats[1].add(&Sums::exact(weight, [loss, tie, loss + tie / 2.0]));
        }
    }
}

fn before_the_flop(work: &Work, question: &Question) -> Vec<Results> {
    let [ours, theirs] = [0, 1].map(|seat| &question.ranges[seat].listed);
    let [rows, columns] =
        [ours, theirs].map(|hands| hands.iter().map(|it| it.0).collect::<Vec<_>>());
    let matchups = matchups_of(work, question, [&rows, &columns]);
    let mut all = vec![[0.0; 3]; rows.len()];
    for (row, (&hand, results)) in rows.iter().zip(&mut all).enumerate() {
        for (column, &(rival, weight)) in theirs.iter().enumerate() {
            if hand & rival == Cards::EMPTY {
                let [wins, losses] = matchups.get(row, column);
                let boards = [wins, matchups.boards - wins - losses, losses];
                *results = array_of!(nth in 3 => results[nth] + weight * f64::from(boards[nth]));
            }
        }
    }
    all
}

/// The table for these `hands`. Once earlier questions have cost half as much as the table of all
/// matchups would, that table is counted, and serves every later question without dead cards.
fn matchups_of(work: &Work, question: &Question, hands: [&[Cards]; 2]) -> Matchups {
    if question.dead.is_empty() {
        let cost = Matchups::cost(hands[0].len() as u64, hands[1].len() as u64);
        let spent = work.shared.cost_of_tables.fetch_add(cost, Relaxed);
        let all_hands = choose(question.left.len(), 2) as u64;
        let may_count = 2 * spent >= Matchups::cost(all_hands, all_hands);
        if let Some(all) =
            AllMatchups::get(work.backend, work.game, may_count.then_some(work.executor))
        {
            return all.among(hands);
        }
    }
    Matchups::new(work.backend, work.game, question.left, hands, work.executor)
}

fn with_a_board(work: &Work, question: &Question) -> Vec<Results> {
    let ours = &question.ranges[0];
    let (mut all, mut rest) = (vec![[0.0; 3]; ours.listed.len()], question.ranges[1].clone());
    while let Some(band) = Band::take_heaviest(&mut rest) {
        let mut rivals = RunningSums::default();
        band.range.listed.iter().zip(&band.units).for_each(|(it, &units)| rivals.add(it.0, units));
        let swept = sweep(work, question, &band);
        if work.executor.is_cancelled() {
            break;
        }
        for ((results, &(hand, _)), [wins, not_lost]) in all.iter_mut().zip(&ours.listed).zip(swept)
        {
            let total = rivals.apart_from(hand, band.units_of(hand)) * question.boards() as u64;
            let units = [wins, not_lost - wins, total - not_lost];
            *results = array_of!(nth in 3 => results[nth] + band.weight(units[nth]));
        }
    }
    all
}

/// Those hands of a range whose weights are of similar size, with the weights in fixed point.
struct Band {
    range: HandRange,
    /// The weight of each hand of `range`, as a whole number of units.
    units: Vec<u64>,
    heaviest: Weight,
}

impl Band {
    /// The units of the heaviest hand. A sum over all hands and boards has 21 bits more.
    const MAX_UNITS: f64 = (1u64 << 42) as f64;
    /// The units of the lightest hand, which are enough for eight significant digits.
    const MIN_UNITS: f64 = (1u64 << 26) as f64;

    /// Takes the heaviest hand out of `rest`, with all that are close enough to it in weight.
    fn take_heaviest(rest: &mut HandRange) -> Option<Self> {
        let heaviest = rest.listed.iter().map(|it| it.1).reduce(f64::max)?;
        let units = |weight: Weight| weight / heaviest * Self::MAX_UNITS;
        let listed: Vec<_> =
            rest.listed.extract_if(.., |it| units(it.1) >= Self::MIN_UNITS).collect();
        let units = listed.iter().map(|it| (units(it.1) + 0.5) as u64).collect();
        Some(Self { range: HandRange { listed, ..*rest }, units, heaviest })
    }

    fn units_of(&self, hand: Cards) -> u64 {
        self.range.find(hand).map_or(0, |at| self.units[at])
    }

    fn weight(&self, units: u64) -> Weight {
        units as f64 / Self::MAX_UNITS * self.heaviest
    }
}

/// For each of our hands: the units of the hands in `band` that it beats, and of those that it beats
/// or ties, summed over all boards.
fn sweep(work: &Work, question: &Question, band: &Band) -> Vec<[u64; 2]> {
    let [ours, theirs] = [&question.ranges[0], &band.range];
    let boards: Vec<_> = Subsets::new(question.left, question.to_come()).collect();
    let weights_as_theirs: Vec<_> = ours.listed.iter().map(|it| band.units_of(it.0)).collect();
    let totals = Mutex::new(vec![[0; 2]; ours.listed.len()]);
    work.tasks(boards.chunks(BOARDS_PER_TASK), |boards| {
        let mut results = vec![[0; 2]; ours.listed.len()];
        let (mut our_order, mut their_order) = (Sorter::new(ours), Sorter::new(theirs));
        for &rest in boards {
            let their_keys = their_order.sort(work, question.board | rest);
            // The sums of their hands that are lower, and of those that are not higher.
            let (mut sums, mut added) = ([RunningSums::default(), RunningSums::default()], [0; 2]);
            for &[value, index] in our_order.sort(work, question.board | rest) {
                let index = usize::from(index);
                for (nth, own_hand) in [(0, 0), (1, weights_as_theirs[index])] {
                    while let Some(&[_, rival]) =
                        their_keys.get(added[nth]).filter(|key| key[0] < value + nth as u16)
                    {
                        let rival = usize::from(rival);
                        sums[nth].add(theirs.listed[rival].0, band.units[rival]);
                        added[nth] += 1;
                    }
                    results[index][nth] += sums[nth].apart_from(ours.listed[index].0, own_hand);
                }
            }
        }
        for (total, results) in lock(&totals).iter_mut().zip(results) {
            *total = [total[0] + results[0], total[1] + results[1]];
        }
    });
    std::mem::take(&mut lock(&totals))
}

/// The weight of some two-card hands in all, and of those that have each card.
struct RunningSums {
    all: u64,
    by_bit: [u64; 64],
}

impl Default for RunningSums {
    fn default() -> Self {
        Self { all: 0, by_bit: [0; _] }
    }
}

impl RunningSums {
    #[inline(always)]
    fn add(&mut self, hand: Cards, weight: u64) {
        self.all += weight;
        bits_of(hand).into_iter().for_each(|bit| self.by_bit[bit] += weight);
    }

    /// The weight of those that share no card with `hand`. If it is among them itself, it is
    /// subtracted twice, so its `own_weight` is added back.
    #[inline(always)]
    fn apart_from(&self, hand: Cards, own_weight: u64) -> u64 {
        let [one, other] = bits_of(hand);
        self.all + own_weight - self.by_bit[one] - self.by_bit[other]
    }
}

#[inline(always)]
fn bits_of(hand: Cards) -> [usize; 2] {
    // A hand is never empty, so the `%` changes nothing. It spares a bounds check.
    debug_assert_eq!(hand.len(), 2);
    [hand.0.trailing_zeros() as usize % 64, (hand.0 | 1).ilog2() as usize]
}

/// Sorts the hands of one range by their value on board after board.
struct Sorter<'a> {
    range: &'a HandRange,
    cards: Vec<Cards>,
    values: Vec<u16>,
    /// A value and an index into the range, before and after a pass of the sort.
    keys: [Vec<[u16; 2]>; 2],
}

impl<'a> Sorter<'a> {
    fn new(range: &'a HandRange) -> Self {
        let len = range.listed.len().next_multiple_of(MAX_LANES);
        Self {
            range,
            cards: vec![Cards::EMPTY; len],
            values: vec![0; len],
            keys: [vec![[0; 2]; len], vec![[0; 2]; len]],
        }
    }

    /// The value and the index of each hand that `board` does not block, from the lowest value.
    fn sort(&mut self, work: &Work, board: Cards) -> &[[u16; 2]] {
        let [keys, spare] = &mut self.keys;
        let mut len = 0;
        // A branchless filter: every hand is written, and the next overwrites one that is blocked.
        for (index, &(hand, _)) in (0..).zip(&self.range.listed) {
            (self.cards[len], keys[len][1]) = (hand | board, index);
            len += usize::from(hand & board == Cards::EMPTY);
        }
        let hands = HandColumn::without_board(&self.cards[..len.next_multiple_of(MAX_LANES)]);
        (work.game.variant().main_scoring().evaluate)(work.backend, hands, &mut self.values);
        keys.iter_mut().zip(&self.values).for_each(|(key, &value)| key[0] = value);
        // A radix sort. Two digits of seven bits cover every value.
        sort_by_digit(&keys[..len], 0, spare);
        sort_by_digit(&spare[..len], 7, keys);
        &keys[..len]
    }
}

/// A stable counting sort, by the seven bits of the value from `shift` up.
fn sort_by_digit(keys: &[[u16; 2]], shift: u32, out: &mut [[u16; 2]]) {
    let (digit, mut places) = (|key: &[u16; 2]| usize::from(key[0] >> shift & 127), [0u16; 128]);
    keys.iter().for_each(|key| places[digit(key)] += 1);
    places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
    for key in keys {
        out[usize::from(places[digit(key)])] = *key;
        places[digit(key)] += 1;
    }
}
