//! Every hand's result against a weighted range.
//!
//! The weight that the hand `ab` beats is that of all lower hands, less that of the lower hands with
//! `a`, less that of those with `b`. No lower hand has both, since it would be `ab` itself. For one river:
//!
//! ```text
//! for each card a and kind y:   weight[y][a] = the weight of the hands of a and a card of kind y
//! for each kind x:
//!     order the kinds y by the level of the pair xy, and take running sums of weight[y]
//!     add weight[y] to the sum of that level
//! take running sums over the levels
//! for each card a and kind y:   part[y][a] = half of all the weight below, less a's weight below
//! result of ab = part[kind of b][a] + part[kind of a][b]
//! ```
//!
//! The four cards of a rank go through this side by side, in the lanes of one small vector. The order
//! of additions is the same on every kernel, and so are the results.

use super::hands::{CARDS, HAND_COUNT, HANDS, card, fill_blocked, row_start};
use super::kinds::{ByKinds, KINDS, Kinds, MAX_LEVELS, RANKS, indices, kind_of};
use super::street::Street;
use crate::kernel::{Isa, U16Vector, dispatch};
use crate::poker::Cards;

/// A number for each card, padded to whole vectors.
type Row = [f64; 56];
/// A number for each suit.
type Suits = [f64; 4];
pub(super) type ByHand = [f64; HAND_COUNT];

/// The subtractions leave a rounding error in proportion to the whole weight. That would matter to a
/// hand which blocks all but this share of it.
const SMALL_SHARE: f64 = 1e-4;

/// What each hand gets against a range. It is 0 for a blocked hand.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(crate) struct Results {
    /// The weight of the hands that it and the board leave.
    pub met: ByHand,
    /// For each of the ways of counting a tie: the weight that it beats, with that part of the weight
    /// that it ties. This is the mean over the boards to come.
    pub scores: [ByHand; 2],
}

/// The memory of a sweep.
#[derive(bytemuck::Zeroable)]
#[repr(align(64))]
pub(super) struct Sweep {
    /// The weights by both cards.
    square: [Row; CARDS],
    by_kind: [Row; KINDS],
    parts: [Row; KINDS],
    /// For each way of counting a tie and each two cards: the sum of the second card's parts.
    totals: [[Row; CARDS]; 2],
    /// For each kind: the weight of the hands with a card of that kind that are before each place.
    before_place: [[Suits; KINDS + 2]; KINDS],
    by_level: [Suits; MAX_LEVELS],
    /// Half the weight of the hands below each level.
    below_level: [f64; MAX_LEVELS + 1],
    /// For each pair of kinds: how many kinds make a lower pair with the first.
    places: ByKinds<u16>,
    earlier: Results,
}

impl Sweep {
    /// Finds the `results` against `weights`, which it overwrites. There is a score for each of one or
    /// two `ties`, which are the parts of a win that a tie counts as. If the street is a river, `kinds`
    /// must be its own.
    pub fn run(
        &mut self,
        street: &Street,
        kinds: &mut Kinds,
        weights: &mut ByHand,
        ties: &[f64],
        results: &mut Results,
    ) {
        fill_blocked(weights, street.left, 0.0);
        let mut is_settled = [false; HAND_COUNT];
        for round in 0.. {
            let total = dispatch!(street.backend, isa => self.pass(isa, street, kinds, weights, ties, results));
            for hand in (0..if round > 0 { HAND_COUNT } else { 0 }).filter(|&hand| is_settled[hand])
            {
                results.met[hand] = self.earlier.met[hand];
                (0..2).for_each(|nth| results.scores[nth][hand] = self.earlier.scores[nth][hand]);
            }
            let mut is_done = true;
            dispatch!(street.backend, _isa => for hand in 0..HAND_COUNT {
                let is_blocked = !(HANDS[hand] - street.left).is_empty();
                is_settled[hand] |= is_blocked | (results.met[hand] >= SMALL_SHARE * total);
                is_done &= is_settled[hand];
            });
            if is_done {
                return;
            }
            // The other hands meet so little that they must block every heavy hand. Without those,
            // their results are the same, and the rounding errors are smaller.
            self.earlier = *results;
            weights
                .iter_mut()
                .filter(|it| **it > 2.0 * SMALL_SHARE * total)
                .for_each(|it| *it = 0.0);
        }
    }

    /// Finds the `results`, and returns the whole weight.
    #[inline(always)]
    fn pass(
        &mut self,
        isa: impl Isa,
        street: &Street,
        kinds: &mut Kinds,
        weights: &ByHand,
        ties: &[f64],
        results: &mut Results,
    ) -> f64 {
        for high in 0..CARDS {
            for (low, &weight) in weights[row_start(high)..][..high].iter().enumerate() {
                (self.square[high][low], self.square[low][high]) = (weight, weight);
            }
        }
        self.totals[..ties.len()].as_flattened_mut().fill([0.0; _]);
        for class in street.classes() {
            let first = class[0].1;
            if !first.is_empty() {
                kinds.set(street.backend, street.game, street.board | first, street.left - first);
            }
            self.find_places(isa, kinds);
            for &(_, rest) in class {
                let left = street.left - rest;
                let lanes = lanes_of(kinds, left);
                self.add_up(kinds, &lanes);
                for (nth, &tie) in ties.iter().enumerate() {
                    self.find_parts(kinds, &lanes, tie);
                    for card in indices(left) {
                        add(&mut self.totals[nth][card], &self.parts[kind_of(card, kinds.flush)]);
                    }
                }
            }
        }

        let mut with_card = [0.0; _];
        for row in &self.square {
            add(&mut with_card, row);
        }
        let total = with_card.iter().sum::<f64>() / 2.0;
        let (own_boards, per_board) =
            (street.boards_beside(1) as f64, 1.0 / street.boards_beside(2) as f64);
        for high in 0..CARDS {
            let (hands, rest) = (row_start(high)..row_start(high + 1), total - with_card[high]);
            // A hand's own weight has been subtracted for both of its cards, so it is added back once.
            let own = &weights[hands.clone()];
            for ((met, with_low), own) in
                results.met[hands.clone()].iter_mut().zip(&with_card).zip(own)
            {
                *met = rest - with_low + own;
            }
            for ((scores, totals), tie) in results.scores.iter_mut().zip(&self.totals).zip(ties) {
                for (low, (score, own)) in scores[hands.clone()].iter_mut().zip(own).enumerate() {
                    *score = (totals[high][low] + totals[low][high] + tie * own_boards * own)
                        * per_board;
                }
            }
        }
        fill_blocked(&mut results.met, street.left, 0.0);
        for scores in &mut results.scores[..ties.len()] {
            for (score, &met) in scores.iter_mut().zip(&results.met) {
                // This also removes a rounding error that would make a share negative or above 1.
                let at_most = if *score < met { *score } else { met };
                *score = if at_most > 0.0 { at_most } else { 0.0 };
            }
        }
        total
    }

    #[inline(always)]
    fn find_places(&mut self, isa: impl Isa, kinds: &Kinds) {
        for (places, levels) in self.places.iter_mut().zip(&kinds.levels).take(kinds.len) {
            for at in isa.vectors(kinds.len) {
                let own = isa.load_words(&levels[at..]);
                let mut lower = own.filled(0);
                for &other in &levels[..kinds.len] {
                    lower = lower + own.filled(1).only_if(own.exceeds(own.filled(other)));
                }
                lower.store(&mut places[at..]);
            }
        }
    }

    /// Takes the running sums on the river whose cards left are these `lanes`.
    #[inline(always)]
    fn add_up(&mut self, kinds: &Kinds, lanes: &[Suits; KINDS]) {
        let len = kinds.len.min(KINDS);
        for (kind, suits) in lanes[..len].iter().enumerate() {
            let mut sum = [0.0; _];
            for suit in (0..4).filter(|&suit| suits[suit] > 0.0) {
                add(&mut sum, &self.square[4 * (kind % RANKS) + suit]);
            }
            self.by_kind[kind] = sum;
        }
        self.by_level[..kinds.level_count].fill([0.0; 4]);
        for kind in (0..len).filter(|&kind| kinds.counts[kind] > 0) {
            let mut at_place = [[0.0; 4]; 32];
            for other in 0..len {
                let weights = times(self.by_kind[other].as_chunks().0[kind % RANKS], lanes[kind]);
                add(&mut at_place[usize::from(self.places[kind][other]) % 32], &weights);
                add(&mut self.by_level[kinds.level(kind, other)], &weights);
            }
            let mut sum = [0.0; 4];
            for (before, weights) in self.before_place[kind][1..].iter_mut().zip(&at_place[..len]) {
                add(&mut sum, weights);
                *before = sum;
            }
        }
        let mut sum = 0.0;
        for (below, [a, b, c, d]) in
            self.below_level[1..].iter_mut().zip(&self.by_level[..kinds.level_count])
        {
            // Each hand has been added once for each of its cards.
            sum += ((a + b) + (c + d)) / 4.0;
            *below = sum;
        }
    }

    #[inline(always)]
    fn find_parts(&mut self, kinds: &Kinds, lanes: &[Suits; KINDS], tie: f64) {
        let (len, mut by_level, mut by_place) =
            (kinds.len.min(KINDS), [0.0; MAX_LEVELS], [[0.0; 4]; 32]);
        let mix = |below: f64, up_to: f64| (1.0 - tie) * below + tie * up_to;
        for (mixed, sums) in
            by_level[..kinds.level_count].iter_mut().zip(self.below_level.windows(2))
        {
            *mixed = mix(sums[0], sums[1]);
        }
        self.parts[..len].fill([0.0; _]);
        for kind in (0..len).filter(|&kind| kinds.counts[kind] > 0) {
            let sums = &self.before_place[kind];
            for place in 0..len {
                by_place[place] =
                    array_of!(suit in 4 => mix(sums[place][suit], sums[place + 1][suit]));
            }
            for other in 0..len {
                let mut part = times([by_level[kinds.level(kind, other)]; 4], lanes[kind]);
                let own = by_place[usize::from(self.places[kind][other]) % 32];
                part = array_of!(suit in 4 => part[suit] - own[suit]);
                add(&mut self.parts[other].as_chunks_mut().0[kind % RANKS], &part);
            }
        }
    }
}

/// For each kind and suit: 1 if that is a card which is `left`, and otherwise 0.
#[inline(always)]
fn lanes_of(kinds: &Kinds, left: Cards) -> [Suits; KINDS] {
    let mut lanes = [[0.0; 4]; KINDS];
    for index in (0..CARDS).filter(|&index| !(card(index) & left).is_empty()) {
        lanes[kind_of(index, kinds.flush)][index % 4] = 1.0;
    }
    lanes
}

#[inline(always)]
fn add<const LEN: usize>(sums: &mut [f64; LEN], terms: &[f64; LEN]) {
    *sums = array_of!(at in LEN => sums[at] + terms[at]);
}

#[inline(always)]
fn times(one: Suits, other: Suits) -> Suits {
    array_of!(suit in 4 => one[suit] * other[suit])
}
