//! Drawing random matchups and boards with their true probabilities.
//!
//! Drawing each player from the cards that the earlier ones left would be biased, since it ignores
//! how much an early hand blocks. So each hand is drawn from its whole range, and a deal with a clash
//! is rejected. A range that has every hand is the exception: the others always leave it the same
//! number of hands, so it is dealt last, with the board.
//!
//! Crowded ranges would be rejected nearly every time. There a player gets several tries, and keeps
//! one hand that fits. The deal's weight is multiplied by the share of tries that fit, which is
//! an unbiased estimate of the probability that one try would have. With one try this is rejection
//! again. The method is sequential importance sampling.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;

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
pub(crate) struct Proposal<'a> {
    question: &'a Question,
    /// The hands of the seats that have only one, and the cards that they leave.
    known: Matchup,
    deck: Cards,
    /// The seats whose hands are drawn from their ranges, in the order of drawing.
    ranged: Vec<Ranged<'a>>,
    /// The seats that may have any hand.
    uniform: Vec<usize>,
}

struct Ranged<'a> {
    seat: usize,
    range: &'a HandRange,
    /// Walker's alias table. Each entry is a threshold, the hand below it and the hand above it. An
    /// empty hand stands for all those that are not listed.
    table: Vec<(u64, [Cards; 2])>,
    /// Whether all hands are drawn equally often, and their weights go into that of the deal.
    ignores_weights: bool,
    tries: u64,
}

/// One thread's random numbers and deck.
pub(crate) struct Dealer {
    random: Xoshiro256PlusPlus,
    cards: [Cards; 64],
    len: usize,
    /// For each of the ranged seats: how many hands it has tried, and how many of them fitted.
    counts: [[u64; 2]; MAX_SEATS],
}

/// A complete deal.
pub(crate) struct Deal {
    pub hands: Matchup,
    pub board: Cards,
    /// The first card that was added to the board.
    pub next_card: Cards,
}

impl<'a> Proposal<'a> {
    /// Finds, by trials, a way to draw that does not stall. The question must have a deal.
    pub fn new(question: &'a Question, random: Xoshiro256PlusPlus) -> Option<Self> {
        // If only hands of tiny weight fit together, drawing by weight would never find them.
        [false, true].into_iter().find_map(|ignores_weights| {
            let mut proposal = Self::with_one_try(question, ignores_weights);
            if !ignores_weights && MOST_REJECTIONS * proposal.trial(&random).0 >= TRIAL_DEALS {
                return Some(proposal);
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

    fn with_one_try(question: &'a Question, ignores_weights: bool) -> Self {
        let (known, deck) = (Matchup::default(), question.left);
        let mut proposal = Self { question, known, deck, ranged: Vec::new(), uniform: Vec::new() };
        for seat in narrowest_first(question) {
            let range = &question.ranges[seat];
            if range.size() == 1 && range.others == 0.0 {
                proposal.known[seat] = range.listed[0].0;
                proposal.deck -= range.listed[0].0;
            } else if range.is_uniform() {
                proposal.uniform.push(seat);
            } else {
                let table = alias_table(&range.within(proposal.deck), ignores_weights);
                proposal.ranged.push(Ranged { seat, range, table, ignores_weights, tries: 1 });
            }
        }
        proposal
    }

    /// How many of [`TRIAL_DEALS`] attempts succeed, and the dealer's counts.
    fn trial(&self, random: &Xoshiro256PlusPlus) -> (u64, [[u64; 2]; MAX_SEATS]) {
        let (mut dealer, mut deal) = self.dealer(random.clone());
        let mut succeeds = |_: &u64| self.draw_ranged(&mut dealer, &mut deal).1 > 0.0;
        ((0..TRIAL_DEALS).filter(&mut succeeds).count() as u64, dealer.counts)
    }

    /// A dealer, and a deal for it to fill again and again.
    pub fn dealer(&self, random: Xoshiro256PlusPlus) -> (Dealer, Deal) {
        let mut cards = [Cards::EMPTY; 64];
        cards.iter_mut().zip(self.deck.iter()).for_each(|(place, card)| *place = Cards::of(card));
        let dealer = Dealer { random, cards, len: self.deck.len(), counts: Default::default() };
        (dealer, Deal { hands: self.known, board: Cards::EMPTY, next_card: Cards::EMPTY })
    }

    /// Attempts a deal, and returns its weight, which is 0 if the attempt failed.
    #[inline(always)]
    pub fn draw(&self, dealer: &mut Dealer, deal: &mut Deal) -> f64 {
        // With no ranged seat, no card is used. That case is compiled apart, so that one card's draw
        // does not have to wait for the card before it.
        if self.ranged.is_empty() {
            self.draw_the_rest(dealer, Cards::EMPTY, deal);
            return 1.0;
        }
        let (used, weight) = self.draw_ranged(dealer, deal);
        if weight > 0.0 {
            self.draw_the_rest(dealer, used, deal);
        }
        weight
    }

    /// Deals the board and the uniform seats from the cards that are not `used`.
    #[inline(always)]
    fn draw_the_rest(&self, dealer: &mut Dealer, used: Cards, deal: &mut Deal) {
        let (own, to_come) = (self.question.ranges[0].own, self.question.to_come());
        let cards = dealer.shuffle(to_come + own * self.uniform.len(), used);
        let (rest_of_board, mut cards) = cards.split_at(to_come);
        deal.next_card = rest_of_board.first().copied().unwrap_or_default();
        deal.board = self.question.board | union(rest_of_board);
        for &seat in &self.uniform {
            (deal.hands[seat], cards) = (union(&cards[..own]), &cards[own..]);
        }
    }

    /// Draws the hands of the ranged seats. Returns their cards, and the weight so far.
    #[inline(never)]
    fn draw_ranged(&self, dealer: &mut Dealer, deal: &mut Deal) -> (Cards, f64) {
        let (mut used, mut weight) = (Cards::EMPTY, 1.0);
        for (nth, ranged) in self.ranged.iter().enumerate() {
            let (mut chosen, mut fits) = (Cards::EMPTY, 0);
            for _ in 0..ranged.tries {
                let hand = ranged.draw(dealer);
                let is_free = hand & used == Cards::EMPTY;
                (chosen, fits) = (
                    std::hint::select_unpredictable(is_free, hand, chosen),
                    fits + u64::from(is_free),
                );
            }
            dealer.counts[nth] =
                [dealer.counts[nth][0] + ranged.tries, dealer.counts[nth][1] + fits];
            if fits == 0 {
                return (used, 0.0);
            }
            // Dividing by the number of tries would scale every deal's weight alike, so it is left out.
            weight *= fits as f64;
            if ranged.ignores_weights {
                weight = product(weight, ranged.range.weight_of(chosen));
            }
            (deal.hands[ranged.seat], used) = (chosen, used | chosen);
        }
        (used, weight)
    }
}

impl Ranged<'_> {
    #[inline(always)]
    fn draw(&self, dealer: &mut Dealer) -> Cards {
        let (at, rest) = below(dealer.random.next_u64(), self.table.len());
        let (threshold, hands) = self.table[at];
        let mut hand = hands[usize::from(rest > threshold)];
        if hand == Cards::EMPTY {
            while hand == Cards::EMPTY || self.range.find(hand).is_ok() {
                hand = union(dealer.shuffle(self.range.own, Cards::EMPTY));
            }
        }
        hand
    }
}

impl Dealer {
    /// Moves `count` random cards that are not `used` to the start of the deck, by a partial
    /// Fisher-Yates shuffle.
    #[inline(always)]
    fn shuffle(&mut self, count: usize, used: Cards) -> &[Cards] {
        let (cards, mut dealt) = (&mut self.cards, 0);
        while dealt < count {
            // Four cards use under 24 of a random number's bits, so the bias is below 2^-40.
            let mut bits = self.random.next_u64();
            for _ in 0..(count - dealt).min(4) {
                let offset;
                (offset, bits) = below(bits, self.len - dealt);
                // Each `%` changes nothing, and spares a bounds check.
                debug_assert!(dealt + offset < self.len);
                let (next, chosen) = (dealt % 64, (dealt + offset) % 64);
                let card = cards[chosen];
                (cards[chosen], cards[next]) = (cards[next], card);
                // A used card does not count, so the next one takes its place.
                dealt += usize::from(card & used == Cards::EMPTY);
            }
        }
        &cards[..count]
    }
}

#[inline(always)]
fn union(cards: &[Cards]) -> Cards {
    match *cards {
        [one, other] => one | other,
        [a, b, c, d, e] => a | b | c | d | e,
        _ => cards.iter().fold(Cards::EMPTY, |all, &card| all | card),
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
