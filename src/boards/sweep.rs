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
//! Over several rivers the parts are added up by kind, and those of a river's own cards are taken back.
//! The four cards of a rank go through this side by side, in the lanes of one small vector. The order
//! of additions is the same on every kernel, and so are the results.

use super::hands::{CARDS, HAND_COUNT, fill_blocked, row_start};
use super::kinds::{ByKinds, KINDS, Kinds, MAX_LEVELS, RANKS, indices, kind_of};
use super::street::{FULL_BOARD, Street};
use super::wanted::{RankPairs, Wanted};
use crate::kernel::{F64x4, Isa, MAX_LANES, U16Vector, dispatch};
use crate::poker::{Cards, Rank, Suit, choose};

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
    /// The lanes that each row of `by_kind` was made for. Most stay the same from river to river.
    summed: [Suits; KINDS],
    /// Sums of parts, for the weight below a hand and for the weight not above it. There is one for each
    /// second card, and then one for each kind of second card that has not been added to those yet.
    sums: [[Row; 2]; CARDS + KINDS],
    /// For each kind: the running sums of the weight of the hands with a card of that kind.
    running: [[Suits; 32]; KINDS],
    by_level: [Suits; MAX_LEVELS],
    /// Half the weight of the hands below each level.
    below_level: [f64; MAX_LEVELS + 1],
    /// For each kind: the other kinds in the order of their pairs' levels.
    order: [[u8; 32]; KINDS],
    /// For each other kind and kind: how many of that order are lower than their pair, and not higher.
    places: [ByKinds<u16>; 2],
    earlier: Results,
}

impl Sweep {
    /// Finds the `results` against `weights`, which it overwrites. If the street is a river,
    /// `kinds` must be its own.
    pub fn run(
        &mut self,
        street: &Street,
        kinds: &mut Kinds,
        weights: &mut ByHand,
        wanted: Wanted,
        results: &mut Results,
    ) {
        fill_blocked(weights, street.left, 0.0);
        let mut is_settled = [false; HAND_COUNT];
        for round in 0.. {
            let total = dispatch!(street.backend, isa => self.pass(isa, street, kinds, weights, wanted, results));
            for hand in (0..if round > 0 { HAND_COUNT } else { 0 }).filter(|&hand| is_settled[hand])
            {
                results.met[hand] = self.earlier.met[hand];
                (0..2).for_each(|nth| results.scores[nth][hand] = self.earlier.scores[nth][hand]);
            }
            let is_small = |met: f64| met < SMALL_SHARE * total;
            let small = dispatch!(street.backend, _isa => results.met.iter().filter(|&&met| is_small(met)).count());
            // The blocked hands meet nothing, and are always among them.
            if small <= HAND_COUNT - choose(street.left.len(), 2) {
                return;
            }
            is_settled
                .iter_mut()
                .zip(&results.met)
                .for_each(|(is_settled, &met)| *is_settled |= !is_small(met));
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
        wanted: Wanted,
        results: &mut Results,
    ) -> f64 {
        for high in 0..CARDS {
            for (low, &weight) in weights[row_start(high)..][..high].iter().enumerate() {
                (self.square[high][low], self.square[low][high]) = (weight, weight);
            }
        }
        let Wanted { ties, ours, theirs } = wanted;
        self.summed = [[f64::NAN; 4]; KINDS];
        let (is_river, mut flush) = (street.board.len() == FULL_BOARD, kinds.flush);
        self.sums[if is_river { CARDS } else { 0 }..]
            .as_flattened_mut()
            .as_flattened_mut()
            .fill(0.0);
        for class in street.classes() {
            if !is_river {
                kinds.set(
                    street.backend,
                    street.game,
                    street.board | class[0].1,
                    street.left - class[0].1,
                );
            }
            if flush != kinds.flush {
                self.pass_on_to_cards(std::mem::replace(&mut flush, kinds.flush));
            }
            self.find_order(isa, kinds);
            for &(_, rest) in class {
                let lanes = lanes_of(kinds, street.left - rest);
                self.add_up(isa, kinds, &lanes, &theirs);
                let taken_back = indices(rest).map(|card| (kind_of(card, flush), card, -1.0));
                for (other, row, sign) in
                    (0..kinds.len).map(|kind| (kind, CARDS + kind, 1.0)).chain(taken_back)
                {
                    self.add_parts(isa, kinds, &lanes, &ours, (other, row, sign));
                }
            }
        }
        // A river's sums are read by kind, which saves copying them.
        let row_of: [usize; CARDS] =
            array_of!(card in CARDS => if is_river { CARDS + kind_of(card, flush) } else { card });
        if !is_river {
            self.pass_on_to_cards(flush);
        }
        let [first, second] = [ties[0], ties[ties.len() - 1]];
        for [below, not_above] in
            &mut self.sums[if is_river { CARDS..CARDS + kinds.len } else { 0..CARDS }]
        {
            for (below, not_above) in below.iter_mut().zip(not_above) {
                let mix = |tie: f64| (1.0 - tie) * *below + tie * *not_above;
                (*below, *not_above) = (mix(first), mix(second));
            }
        }

        let mut with_card: Row = [0.0; _];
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
            for (nth, scores) in results.scores[..ties.len()].iter_mut().enumerate() {
                for (score, &row) in scores[hands.clone()].iter_mut().zip(&row_of) {
                    *score = self.sums[row][nth][high];
                }
                let (with_high, of_own) = (&self.sums[row_of[high]][nth], ties[nth] * own_boards);
                for ((score, part), own) in scores[hands.clone()].iter_mut().zip(with_high).zip(own)
                {
                    *score = (*score + part + of_own * own) * per_board;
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

    /// Moves the sums by kind, on rivers with this `flush` suit, to the cards of each kind.
    #[inline(never)]
    fn pass_on_to_cards(&mut self, flush: Option<Suit>) {
        let (by_card, by_kind) = self.sums.split_at_mut(CARDS);
        for (card, sums) in by_card.iter_mut().enumerate() {
            add(sums.as_flattened_mut(), by_kind[kind_of(card, flush)].as_flattened());
        }
        by_kind.fill([[0.0; _]; 2]);
    }

    /// Fills `order` and `places` by counting, with a kind in each lane.
    #[inline(always)]
    fn find_order(&mut self, isa: impl Isa, kinds: &Kinds) {
        let len = kinds.len.min(KINDS);
        for (other, levels) in kinds.levels[..len].iter().enumerate() {
            let mut positions = [0; MAX_LANES];
            for at in isa.vectors(len) {
                let own = isa.load_words(&levels[at..]);
                let (zero, one) = (own.filled(0), own.filled(1));
                let (mut lower, mut equal, mut equal_before) = (zero, zero, zero);
                for (nth, levels) in kinds.levels[..len].iter().enumerate() {
                    let levels = isa.load_words(&levels[at..]);
                    equal_before = if nth == other { equal } else { equal_before };
                    lower = lower + one.only_if(own.exceeds(levels));
                    equal = equal + one.only_if(own.equals(levels));
                }
                lower.store(&mut self.places[0][other][at..]);
                (lower + equal).store(&mut self.places[1][other][at..]);
                (lower + equal_before).store(&mut positions[at..]);
            }
            for (order, position) in self.order[..len].iter_mut().zip(positions) {
                order[usize::from(position) % 32] = other as u8;
            }
        }
    }

    /// Takes the running sums on the river that leaves the cards in `lanes`.
    #[inline(always)]
    fn add_up(&mut self, isa: impl Isa, kinds: &Kinds, lanes: &[Suits; KINDS], theirs: &RankPairs) {
        let len = kinds.len.min(KINDS);
        for (kind, &[a, b, c, d]) in lanes[..len].iter().enumerate() {
            if std::mem::replace(&mut self.summed[kind], lanes[kind]) != lanes[kind] {
                let rows = &self.square.as_chunks::<4>().0[kind % RANKS];
                for (card, sum) in self.by_kind[kind].iter_mut().enumerate() {
                    *sum = (a * rows[0][card] + b * rows[1][card])
                        + (c * rows[2][card] + d * rows[3][card]);
                }
            }
        }
        self.by_level[..kinds.level_count].fill([0.0; 4]);
        for kind in (0..len).filter(|&kind| kinds.counts[kind] > 0) {
            let rank = if kind < RANKS { kind } else { kind - RANKS };
            let mut sum = isa.load_floats([0.0; 4]);
            for (running, &other) in
                self.running[kind][1..].iter_mut().zip(&self.order[kind][..len])
            {
                sum = sum + isa.load_floats(self.by_kind[usize::from(other)].as_chunks().0[rank]);
                *running = sum.to_array();
            }
            // Each hand is added for the higher kind of its cards. If they are of one kind, it is among
            // the weights of both.
            let own = isa.load_floats(lanes[kind]);
            let of_pairs = own * isa.load_floats([0.5; 4]);
            for other_rank in theirs.beside(kind) {
                unrolled!(for nth in [0, 1] {
                    let other = other_rank + nth * RANKS;
                    if other <= kind {
                        let weights = isa.load_floats(self.by_kind[other].as_chunks().0[rank]);
                        let sum = &mut self.by_level[kinds.level(kind, other)];
                        *sum = (isa.load_floats(*sum)
                            + weights * if other < kind { own } else { of_pairs })
                        .to_array();
                    }
                });
            }
        }
        let mut sum = 0.0;
        for (below, [a, b, c, d]) in
            self.below_level[1..].iter_mut().zip(&self.by_level[..kinds.level_count])
        {
            sum += ((a + b) + (c + d)) / 2.0;
            *below = sum;
        }
    }

    /// Adds every card's part beside the `other` kind, times a `sign`, to a `row` of the sums.
    #[inline(always)]
    fn add_parts(
        &mut self,
        isa: impl Isa,
        kinds: &Kinds,
        lanes: &[Suits; KINDS],
        ours: &RankPairs,
        (other, row, sign): (usize, usize, f64),
    ) {
        let (sums, sign) = (&mut self.sums[row], isa.load_floats([sign; 4]));
        let (levels, places) =
            (&kinds.levels[other], [&self.places[0][other], &self.places[1][other]]);
        for rank in ours.beside(other) {
            let mut parts = [isa.load_floats([0.0; 4]); 2];
            unrolled!(for of_flush_suit in [0, 1] {
                let kind = rank + of_flush_suit * RANKS;
                if kind < RANKS || kinds.flush.is_some() {
                    let (lanes, level) =
                        (isa.load_floats(lanes[kind]), usize::from(levels[kind]) % MAX_LEVELS);
                    unrolled!(for nth in [0, 1] {
                        let all = isa.load_floats([self.below_level[level + nth]; 4]);
                        let with_card = isa
                            .load_floats(self.running[kind][usize::from(places[nth][kind]) % 32]);
                        parts[nth] = parts[nth] + (all - with_card) * lanes;
                    });
                }
            });
            unrolled!(for nth in [0, 1] {
                let sum = &mut sums[nth].as_chunks_mut().0[rank];
                *sum = (isa.load_floats(*sum) + parts[nth] * sign).to_array();
            });
        }
    }
}

/// For each kind and suit: 1 if that is a card which is `left`, and otherwise 0.
#[inline(always)]
fn lanes_of(kinds: &Kinds, left: Cards) -> [Suits; KINDS] {
    let mut lanes = [[0.0; 4]; KINDS];
    /// The lanes for each set of suits.
    const BY_SUITS: [Suits; 16] =
        array_of!(suits in 16 => array_of!(suit in 4 => (suits >> suit & 1) as f64));
    let suited = kinds.flush.map_or(0, |suit| 1 << suit as usize);
    for (at, rank) in Rank::ALL.into_iter().enumerate() {
        // The product gathers the rank's bit of each suit into the highest four.
        let of_rank = (left.0 >> rank.bit()) & 0x0001_0001_0001_0001;
        let suits = (of_rank.wrapping_mul(1 << 60 | 1 << 45 | 1 << 30 | 1 << 15) >> 60) as usize;
        (lanes[at], lanes[at + RANKS]) = (BY_SUITS[suits & !suited], BY_SUITS[suits & suited]);
    }
    lanes
}

#[inline(always)]
fn add(sums: &mut [f64], terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
