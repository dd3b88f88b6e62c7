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
//! again. The method is sequential importance sampling. A [`NarrowRange`] needs no tries, since the
//! hands that fit can be counted exactly.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;

use super::narrow_range::NarrowRange;
use super::question::Question;
use super::search::{Matchup, narrowest_first};
use crate::game::hand_range::product;
use crate::game::{HandRange, MAX_SEATS};
use crate::poker::Cards;

/// Rejection alone is used if it accepts one deal in so many.
const MOST_REJECTIONS: u64 = 20;
/// With several tries, about so many of them should fit.
const FITS_WANTED: u64 = 4;
const MOST_TRIES: u64 = 1024;
/// A way of drawing is given up if a deal needs more tries than this.
const MOST_TRIES_PER_DEAL: u64 = 20_000;
/// How many deals are attempted to find out how crowded the ranges are.
const TRIAL_DEALS: u64 = 2000;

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
    /// Walker's alias table. Each entry is a threshold, the hand below it and the hand above it. An
    /// empty hand stands for all those that are not listed.
    table: Vec<(u64, [Cards; 2])>,
    /// Whether all hands are drawn equally often, and their weights go into that of the deal.
    ignores_weights: bool,
    tries: u64,
    /// If it is there, it takes the place of the table and the tries.
    narrow: Option<Box<NarrowRange>>,
}

/// One thread's random numbers.
pub(crate) struct Dealer {
    random: Xoshiro256PlusPlus,
    /// For each of the ranged seats: how many hands it has tried, and how many of them fitted.
    counts: [[u64; 2]; MAX_SEATS],
}

impl Dealer {
    pub fn new(random: Xoshiro256PlusPlus) -> Self {
        Self { random, counts: Default::default() }
    }
}

impl Proposal {
    /// Finds, by trials, a way to draw that does not stall. The question must have a deal.
    pub fn new(question: &Question, random: Xoshiro256PlusPlus) -> Option<Self> {
        // If only hands of tiny weight fit together, drawing by weight would never find them.
        [false, true].into_iter().find_map(|ignores_weights| {
            let mut proposal = Self::with_one_try(question, ignores_weights);
            if !ignores_weights && MOST_REJECTIONS * proposal.trial(&random).0 >= TRIAL_DEALS {
                return Some(proposal);
            }
            for ranged in &mut proposal.ranged {
                ranged.narrow = NarrowRange::new(&ranged.range);
            }
            // The first round reaches the later seats more often, so the second knows them better.
            for _ in 0..2 {
                let counts = proposal.trial(&random).1;
                for (ranged, [tried, fitted]) in proposal.ranged.iter_mut().zip(counts) {
                    let needed = (FITS_WANTED * tried).checked_div(fitted).unwrap_or(MOST_TRIES);
                    ranged.tries =
                        if tried > 0 && fitted == tried { 1 } else { needed.min(MOST_TRIES) };
                }
            }
            let (deals, counts) = proposal.trial(&random);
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
                let table = alias_table(&range, ignores_weights);
                proposal.ranged.push(Ranged {
                    seat,
                    range,
                    table,
                    ignores_weights,
                    tries: 1,
                    narrow: None,
                });
            }
        }
        proposal
    }

    /// How many of [`TRIAL_DEALS`] attempts succeed, and the dealer's counts.
    fn trial(&self, random: &Xoshiro256PlusPlus) -> (u64, [[u64; 2]; MAX_SEATS]) {
        let (mut dealer, mut hands) = (Dealer::new(random.clone()), self.known);
        let mut succeeds = |_: &u64| self.draw(&mut dealer, &mut hands).1 > 0.0;
        ((0..TRIAL_DEALS).filter(&mut succeeds).count() as u64, dealer.counts)
    }

    /// The seats whose hands [`Self::draw`] draws.
    pub fn ranged_seats(&self) -> impl Iterator<Item = usize> {
        self.ranged.iter().map(|ranged| ranged.seat)
    }

    /// Whether every matchup that it draws has the weight 1.
    pub fn has_equal_weights(&self) -> bool {
        self.ranged.iter().all(|it| it.tries == 1 && !it.ignores_weights && it.narrow.is_none())
    }

    /// Attempts to draw the `hands` of the ranged seats. Returns their cards, and the matchup's
    /// weight, which is 0 if the attempt failed.
    #[inline(always)]
    pub fn draw(&self, dealer: &mut Dealer, hands: &mut Matchup) -> (Cards, f64) {
        let (mut used, mut weight) = (Cards::EMPTY, 1.0);
        for (nth, ranged) in self.ranged.iter().enumerate() {
            let ((chosen, fits), tries) = match &ranged.narrow {
                Some(narrow) => (narrow.draw(used, dealer.random.next_u64()), 1),
                None => (ranged.draw_with_tries(&mut dealer.random, used), ranged.tries),
            };
            let [tried, fitted] = dealer.counts[nth];
            dealer.counts[nth] = [tried + tries, fitted + fits.min(tries)];
            if fits == 0 {
                return (used, 0.0);
            }
            // Dividing by the number of tries would scale every deal's weight alike, so it is left out.
            weight *= f64::from(fits as u32);
            if ranged.ignores_weights {
                weight = product(weight, ranged.range.weight_of(chosen));
            }
            (hands[ranged.seat], used) = (chosen, used | chosen);
        }
        (used, weight)
    }
}

impl Ranged {
    /// A hand that has no `used` card, if any of the tries gives one, and how many of them do.
    #[inline(always)]
    fn draw_with_tries(&self, random: &mut Xoshiro256PlusPlus, used: Cards) -> (Cards, u64) {
        let (mut chosen, mut fits) = (Cards::EMPTY, 0);
        for _ in 0..self.tries {
            let (at, rest) = below(random.next_u64(), self.table.len());
            let (threshold, hands) = &self.table[at];
            let hand = match hands[usize::from(rest > *threshold)] {
                Cards::EMPTY => self.draw_unlisted(random),
                hand => hand,
            };
            let is_free = (hand & used).is_empty();
            chosen = std::hint::select_unpredictable(is_free, hand, chosen);
            fits += u64::from(is_free);
        }
        (chosen, fits)
    }

    /// A uniformly random hand that the range does not list.
    #[inline(never)]
    fn draw_unlisted(&self, random: &mut Xoshiro256PlusPlus) -> Cards {
        loop {
            let mut hand = Cards::EMPTY;
            while hand.len() < self.range.own {
                hand |= Cards(1 << (random.next_u64() % 64)) & self.range.deck;
            }
            if self.range.find(hand).is_err() {
                return hand;
            }
        }
    }
}

/// A number below `bound` from some random `bits`, and bits that are still random (Lemire's method).
#[inline(always)]
fn below(bits: u64, bound: usize) -> (usize, u64) {
    let product = u128::from(bits) * bound as u128;
    ((product >> 64) as usize, product as u64)
}

/// Builds an alias table by Vose's method: each light entry is topped up from a heavy one.
fn alias_table(range: &HandRange, ignores_weights: bool) -> Vec<(u64, [Cards; 2])> {
    /// What the weights are scaled to add up to, before they are rounded up to whole numbers.
    const SCALE: f64 = (1u64 << 62) as f64;
    let counted = |weight: f64| if ignores_weights && weight > 0.0 { 1.0 } else { weight };
    let others = (Cards::EMPTY, range.unlisted_hands() as f64 * counted(range.others));
    let listed = range.listed.iter().map(|&(hand, weight)| (hand, counted(weight)));
    let all = listed.chain([others]).filter(|it| it.1 > 0.0);
    let sum: f64 = all.clone().map(|it| it.1).sum();
    let hands: Vec<_> = all.map(|(hand, it)| (hand, (it / sum * SCALE) as u64 + 1)).collect();
    // With every weight multiplied by the number of hands, an entry holds exactly the total.
    let total = u128::from(hands.iter().map(|it| it.1).sum::<u64>());
    let scaled =
        hands.iter().map(|&(hand, weight)| (hand, u128::from(weight) * hands.len() as u128));
    let (mut light, mut heavy): (Vec<_>, Vec<_>) = scaled.partition(|it| it.1 < total);
    let mut table = Vec::new();
    while let Some((other, mut weight)) = heavy.pop() {
        while weight >= total
            && let Some((hand, its_weight)) = light.pop()
        {
            table.push((((its_weight << 64) / total) as u64, [hand, other]));
            weight -= total - its_weight;
        }
        if weight < total {
            light.push((other, weight))
        } else {
            table.push((u64::MAX, [other; 2]))
        }
    }
    table
}
