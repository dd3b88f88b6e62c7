//! Drawing random matchups with their true probabilities.
//!
//! Drawing each player from the cards that the earlier ones left would be biased, since it ignores
//! how much an early hand blocks. So each hand is drawn from its whole range, and a deal with a clash
//! is rejected. A range that has every hand is the exception: the others always leave it the same
//! number of hands, so it is dealt last, with the board, by [`sampling`](super::sampling).
//!
//! Crowded ranges would be rejected nearly every time. There a player gets several tries, and keeps
//! one hand that fits. The deal's weight is multiplied by the share of tries that fit, which is
//! an unbiased estimate of the probability that one try would have. With one try this is rejection
//! again. The method is sequential importance sampling. A narrow range needs no tries, since
//! [`narrow_range`] counts the hands that fit exactly.
//!
//! A batch of attempts is drawn one seat at a time, and those that fail are dropped after each seat.
//! So no draw waits for the one before it, and no branch depends on a clash.

use super::alias_table::AliasTable;
use super::narrow_range::{self, LANES, is_narrow};
use super::question::Question;
use super::sample_sums::BATCH;
use super::search::{Matchup, narrowest_first};
use crate::dealing::Streams;
use crate::game::hand_range::product;
use crate::game::{HandRange, MAX_SEATS};
use crate::kernel::{Backend, dispatch};
use crate::poker::Cards;

/// Rejection alone is used if it accepts one deal in so many.
const MOST_REJECTIONS: u64 = 20;
/// With several tries, about so many of them should fit.
const FITS_WANTED: u64 = 4;
const MOST_TRIES: u64 = 1024;
/// A way of drawing is given up if a deal needs more tries than this.
const MOST_TRIES_PER_DEAL: u64 = 20_000;
/// How many deals are attempted to find out how crowded the ranges are.
const TRIAL_DEALS: u64 = 4 * BATCH as u64;

/// How the deals of one question are drawn.
pub(crate) struct Proposal {
    /// The hands of the seats that have only one, and the cards that they leave.
    pub known: Matchup,
    pub deck: Cards,
    /// The seats whose hands are drawn from their ranges, in the order of drawing.
    ranged: Vec<Ranged>,
    /// The seats that may have any hand.
    pub uniform: Vec<usize>,
}

struct Ranged {
    seat: usize,
    /// Without the hands that the known seats block.
    range: HandRange,
    table: AliasTable,
    /// Whether all hands are drawn equally often, and their weights go into that of the deal.
    ignores_weights: bool,
    tries: u64,
    /// Whether [`narrow_range`] takes the place of the table and the tries.
    is_narrow: bool,
}

/// One thread's random numbers, and its latest attempts at matchups.
pub(crate) struct Dealer {
    backend: Backend,
    random: Streams,
    /// For each of the ranged seats: how many hands it has tried, and how many of them fitted.
    counts: [[u64; 2]; MAX_SEATS],
    /// By seat and attempt: the hand that was drawn.
    pub hands: Vec<[Cards; BATCH]>,
    /// For each attempt that has not failed: its number, its cards and its weight.
    pub attempts: [u16; BATCH],
    pub used: [Cards; BATCH],
    pub weights: [f64; BATCH],
}

impl Dealer {
    pub fn new(backend: Backend, seed: u64) -> Self {
        Self {
            backend,
            random: Streams::new(seed),
            counts: Default::default(),
            hands: vec![[Cards::EMPTY; _]; MAX_SEATS],
            attempts: [0; _],
            used: [Cards::EMPTY; _],
            weights: [1.0; _],
        }
    }

    /// Gives each of the first `len` attempts a hand of the `nth` ranged seat, and returns how many
    /// are left.
    #[inline(always)]
    fn draw_seat(&mut self, nth: usize, ranged: &Ranged, len: usize) -> usize {
        let (mut left, mut fitted) = (0, 0);
        let tries = if ranged.is_narrow { 1 } else { ranged.tries };
        for start in (0..len).step_by(LANES) {
            let used = self.used.as_chunks().0[start / LANES];
            let (hands, fits) = ranged.draw(&used, &mut self.random);
            for lane in 0..LANES.min(len - start) {
                let (hand, attempt) = (hands[lane], self.attempts[start + lane]);
                // Dividing by the number of tries would scale every weight alike, so it is left out.
                let mut weight = self.weights[start + lane] * f64::from(fits[lane] as u32);
                if ranged.ignores_weights && fits[lane] > 0 {
                    weight = product(weight, ranged.range.weight_of(hand));
                }
                self.hands[ranged.seat][usize::from(attempt)] = hand;
                // The next attempt overwrites one that failed.
                (self.attempts[left], self.weights[left]) = (attempt, weight);
                self.used[left] = used[lane] | hand;
                left += usize::from(fits[lane] > 0);
                fitted += fits[lane].min(tries);
            }
        }
        self.counts[nth] = [self.counts[nth][0] + tries * len as u64, self.counts[nth][1] + fitted];
        left
    }
}

impl Proposal {
    /// Finds, by trials, a way to draw that does not stall. The question must have a deal.
    pub fn new(question: &Question, backend: Backend, seed: u64) -> Option<Self> {
        let trial = |proposal: &Self| proposal.trial(Dealer::new(backend, seed));
        // If only hands of tiny weight fit together, drawing by weight would never find them.
        [false, true].into_iter().find_map(|ignores_weights| {
            let mut proposal = Self::with_one_try(question, ignores_weights);
            if !ignores_weights && MOST_REJECTIONS * trial(&proposal).0 >= TRIAL_DEALS {
                return Some(proposal);
            }
            for ranged in &mut proposal.ranged {
                ranged.is_narrow = is_narrow(&ranged.range);
            }
            // The first round reaches the later seats more often, so the second knows them better.
            for _ in 0..2 {
                let counts = trial(&proposal).1;
                for (ranged, [tried, fitted]) in proposal.ranged.iter_mut().zip(counts) {
                    let needed = (FITS_WANTED * tried).checked_div(fitted).unwrap_or(MOST_TRIES);
                    ranged.tries =
                        if tried > 0 && fitted == tried { 1 } else { needed.min(MOST_TRIES) };
                }
            }
            let (deals, counts) = trial(&proposal);
            let tries: u64 = counts.iter().map(|counts| counts[0]).sum();
            (deals > 0 && tries <= deals * MOST_TRIES_PER_DEAL).then_some(proposal)
        })
    }

    fn with_one_try(question: &Question, ignores_weights: bool) -> Self {
        let (known, deck) = (Matchup::default(), question.left);
        let mut proposal = Self { known, deck, ranged: Vec::new(), uniform: Vec::new() };
        for seat in narrowest_first(question) {
            let range = &question.ranges[seat];
            if range.size() == 1 && range.others == 0.0 {
                proposal.known[seat] = range.listed[0].0;
                proposal.deck -= range.listed[0].0;
            } else if range.is_uniform() {
                proposal.uniform.push(seat);
            } else {
                let range = range.within(proposal.deck);
                let table = AliasTable::new(&range, ignores_weights);
                proposal.ranged.push(Ranged {
                    seat,
                    range,
                    table,
                    ignores_weights,
                    tries: 1,
                    is_narrow: false,
                });
            }
        }
        proposal
    }

    /// How many of [`TRIAL_DEALS`] attempts succeed, and the dealer's counts.
    fn trial(&self, mut dealer: Dealer) -> (u64, [[u64; 2]; MAX_SEATS]) {
        let batches = (0..TRIAL_DEALS).step_by(BATCH).map(|_| self.draw(&mut dealer, BATCH) as u64);
        (batches.sum(), dealer.counts)
    }

    /// The seats whose hands [`Self::draw`] draws.
    pub fn ranged_seats(&self) -> impl Iterator<Item = usize> {
        self.ranged.iter().map(|ranged| ranged.seat)
    }

    /// Whether every matchup that it draws has the weight 1.
    pub fn has_equal_weights(&self) -> bool {
        self.ranged.iter().all(|it| it.tries == 1 && !it.ignores_weights && !it.is_narrow)
    }

    /// Makes some `attempts` to draw the ranged seats' hands. Returns how many succeeded, which are
    /// the first in the `dealer`'s columns.
    pub fn draw(&self, dealer: &mut Dealer, attempts: usize) -> usize {
        dealer.attempts.iter_mut().zip(0..).take(attempts).for_each(|(it, nth)| *it = nth);
        dealer.used[..attempts].fill(Cards::EMPTY);
        dealer.weights[..attempts].fill(1.0);
        let mut left = attempts;
        dispatch!(dealer.backend, _isa => for (nth, ranged) in self.ranged.iter().enumerate() {
            left = dealer.draw_seat(nth, ranged, left);
        });
        left
    }
}

impl Ranged {
    /// For each of some attempts: a hand, and how many of the hands or tries have no `used` card.
    #[inline(always)]
    fn draw(&self, used: &[Cards; LANES], random: &mut Streams) -> ([Cards; LANES], [u64; LANES]) {
        if self.is_narrow {
            return narrow_range::draw(&self.range, used, &random.array());
        }
        let (mut hands, mut fits) = ([0; LANES], [0; LANES]);
        for _ in 0..self.tries {
            let tried: [Cards; LANES] = self.table.draw(&self.range, random);
            for lane in 0..LANES {
                let is_free = (tried[lane] & used[lane]).is_empty();
                hands[lane] = std::hint::select_unpredictable(is_free, tried[lane].0, hands[lane]);
                fits[lane] += u64::from(is_free);
            }
        }
        (bytemuck::cast(hands), fits)
    }
}
