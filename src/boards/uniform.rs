//! Every hand's result against all hands with equal weights.
//!
//! The hands that a hand beats can then be counted from the number of cards of each kind, and the
//! count is the same for all rivers of a [class](super::street).

use super::hands::{CARDS, HAND_COUNT, fill_blocked, index_of, row_start};
use super::kinds::{ByKinds, KINDS, Kinds, MAX_LEVELS, PAIRS, RANKS, indices, kind_of, pair_of};
use super::street::{Rest, Street};
use super::sweep::Results;
use crate::kernel::{Isa, MAX_LANES, U16Vector, dispatch};
use crate::poker::{Cards, choose};

/// A number for each hand. Rows are written in whole vectors, so there is room after the last.
type Padded = [u32; HAND_COUNT + ROW];
const ROW: usize = 64;

/// The memory for counting.
#[derive(bytemuck::Zeroable)]
pub(super) struct Uniform {
    /// How many hands each hand beats, and in the upper 16 bits how many it beats or ties.
    by_kinds: ByKinds<u32>,
    by_hand: Padded,
    /// How many rivers of a class each hand does not block.
    rivers: Padded,
    sums: [[u32; HAND_COUNT]; 2],
}

impl Uniform {
    /// Like [`Sweep::run`](super::sweep::Sweep::run), with the weight 1 for every hand.
    pub fn run(&mut self, street: &Street, kinds: &mut Kinds, ties: &[f64], results: &mut Results) {
        let (met, per_board) =
            (choose(street.left.len() - 2, 2) as f64, 1.0 / street.boards_beside(2) as f64);
        self.sums = [[0; _]; 2];
        dispatch!(street.backend, isa => {
                    for class in street.classes() {
                        self.count(isa, street, class, kinds);
                        self.spread(kinds);
        self.count_rivers(class);
                        for hand in 0..HAND_COUNT {
                            let (counts, rivers) = (self.by_hand[hand], self.rivers[hand]);
                            self.sums[0][hand] = self.sums[0][hand].wrapping_add((counts & 0xffff).wrapping_mul(rivers));
                            self.sums[1][hand] = self.sums[1][hand].wrapping_add((counts >> 16).wrapping_mul(rivers));
                        }
                    }
                    for (scores, tie) in results.scores.iter_mut().zip(ties) {
                        for (hand, score) in scores.iter_mut().enumerate() {
                            let (beaten, not_lost) = (f64::from(self.sums[0][hand] as i32), f64::from(self.sums[1][hand] as i32));
                            *score = (beaten + tie * (not_lost - beaten)) * per_board;
                        }
                        fill_blocked(scores, street.left, 0.0);
                    }
                    results.met.fill(met);
                });
        fill_blocked(&mut results.met, street.left, 0.0);
    }

    /// Writes each hand's equity on a river. It needs none of the sums over boards that [`Self::run`] takes.
    pub fn river_equities(
        &mut self,
        street: &Street,
        kinds: &mut Kinds,
        equities: &mut [f32; HAND_COUNT],
    ) {
        let per_score = 0.5 / choose(street.left.len() - 2, 2) as f64;
        dispatch!(street.backend, isa => {
            self.count(isa, street, &[(0, Cards::EMPTY)], kinds);
            self.spread(kinds);
            for (equity, counts) in equities.iter_mut().zip(&self.by_hand) {
                *equity = (f64::from(((counts & 0xffff) + (counts >> 16)) as i32) * per_score) as f32;
            }
        });
        fill_blocked(equities, street.left, f32::NAN);
    }

    /// Adds each river to the bin of each hand's equity on it. `counts` has so many `bins` for each hand.
    pub fn histograms(
        &mut self,
        street: &Street,
        kinds: &mut Kinds,
        bins: usize,
        counts: &mut [u16],
    ) {
        let met = choose(street.left.len() + street.board.len() - 7, 2) as u64;
        let bin_of: Vec<_> = (0..=2 * met)
            .map(|score| (score * bins as u64 / (2 * met)).min(bins as u64 - 1) as u32)
            .collect();
        let mut is_left = [true; HAND_COUNT];
        fill_blocked(&mut is_left, street.left, false);
        let hands: Vec<_> = (0..HAND_COUNT).filter(|&hand| is_left[hand]).collect();
        for class in street.classes() {
            dispatch!(street.backend, isa => {
                            self.count(isa, street, class, kinds);
                            for entry in self.by_kinds[..kinds.len].iter_mut().flat_map(|row| &mut row[..kinds.len]) {
                                *entry = bin_of.get(((*entry & 0xffff) + (*entry >> 16)) as usize).copied().unwrap_or(0);
                            }
                            self.spread(kinds);
            self.count_rivers(class);
                        });
            for &hand in &hands {
                counts[hand * bins + self.by_hand[hand] as usize] += self.rivers[hand] as u16;
            }
        }
    }

    /// Fills `by_kinds` for a `class`.
    #[inline(always)]
    fn count(&mut self, isa: impl Isa, street: &Street, class: &[Rest], kinds: &mut Kinds) {
        let first = class[0].1;
        if !first.is_empty() {
            kinds.set(street.backend, street.game, street.board | first, street.left - first);
        }
        // For each pair: how many hands with one given card of the first kind are lower, or not higher.
        let mut with_card = [ByKinds::<u16>::default(); 2];
        let (len, mut below_level) = (kinds.len.min(KINDS), [0u16; MAX_LEVELS + 1]);
        for kind in 0..len {
            let mut partners = kinds.counts;
            partners[kind] = partners[kind].saturating_sub(1);
            for other in 0..kind + 1 {
                let hands = (kinds.counts[kind] * partners[other]) >> u32::from(other == kind);
                below_level[kinds.level(kind, other) + 1] += hands;
            }
            for at in isa.vectors(len) {
                let own = isa.load_words(&kinds.levels[kind][at..]);
                let (mut lower, mut not_higher) = (own.filled(0), own.filled(0));
                for (&level, &count) in kinds.levels[kind][..len].iter().zip(&partners) {
                    let (level, count) = (own.filled(level), own.filled(count));
                    lower = lower + count.only_if(own.exceeds(level));
                    not_higher = not_higher + count.unless(level.exceeds(own));
                }
                lower.store(&mut with_card[0][kind][at..]);
                not_higher.store(&mut with_card[1][kind][at..]);
            }
        }
        for level in 0..kinds.level_count.min(MAX_LEVELS) {
            below_level[level + 1] += below_level[level];
        }
        for kind in 0..len {
            for other in 0..kind + 1 {
                let apart = |nth: usize| {
                    let all = below_level[kinds.level(kind, other) + nth];
                    // The hand itself ties, and is among the hands with either of its cards.
                    let blocked = with_card[nth][kind][other] + with_card[nth][other][kind];
                    u32::from((all + nth as u16).wrapping_sub(blocked))
                };
                let counts = apart(0) | apart(1) << 16;
                (self.by_kinds[kind][other], self.by_kinds[other][kind]) = (counts, counts);
            }
        }
    }

    /// Fills `by_hand` from `by_kinds`.
    #[inline(always)]
    fn spread(&mut self, kinds: &Kinds) {
        let mut rows = [[0; ROW]; KINDS];
        for (row, entries) in rows.iter_mut().zip(&self.by_kinds).take(kinds.len) {
            unrolled!(for rank in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] {
                row[4 * rank..][..4].fill(entries[rank]);
                if let Some(suit) = kinds.flush {
                    row[4 * rank + suit as usize] = entries[rank + RANKS];
                }
            });
        }
        // What a row writes beyond its own hands, the next row overwrites.
        for high in 0..CARDS {
            self.by_hand[row_start(high)..][..ROW]
                .copy_from_slice(&rows[kind_of(high, kinds.flush)]);
        }
    }

    /// Fills `rivers` for a `class`.
    #[inline(always)]
    fn count_rivers(&mut self, class: &[Rest]) {
        let mut with_card = [0; ROW];
        class.iter().flat_map(|rest| indices(rest.1)).for_each(|card| with_card[card] += 1);
        for high in 0..CARDS {
            let without_high = class.len() as u32 - with_card[high];
            for (rivers, with_low) in
                self.rivers[row_start(high)..][..ROW].iter_mut().zip(&with_card)
            {
                *rivers = without_high.wrapping_sub(*with_low);
            }
        }
        for mut cards in class.iter().map(|rest| indices(rest.1)) {
            // A river that has both cards of a hand has been subtracted twice.
            if let Some(hand) =
                cards.next().zip(cards.next()).map(|(one, other)| index_of(one, other))
            {
                self.rivers[hand] = self.rivers[hand].wrapping_add(1);
            }
        }
    }
}

/// How many hands each of a few `hands` beats, ties and loses to, as means over the boards to come.
/// Each is compared with every pair of kinds, which for a few is quicker than finding the levels.
pub(super) fn results_of_few(street: &Street, hands: &[Cards]) -> Vec<[f64; 3]> {
    let (mut kinds, mut sums) = (Kinds::NONE, vec![[0; 3]; hands.len()]);
    let met = choose(street.left.len() + street.board.len() - 7, 2);
    for class in street.classes() {
        let first = class[0].1;
        kinds.set_values(street.backend, street.game, street.board | first, street.left - first);
        for (&hand, sums) in hands.iter().zip(&mut sums) {
            let rivers = class.iter().filter(|(_, rest)| (*rest & hand).is_empty()).count();
            if rivers > 0 {
                let [won, lost] = dispatch!(street.backend, isa => compare(isa, &kinds, hand));
                *sums = [
                    sums[0] + rivers * won,
                    sums[1] + rivers * (met - won - lost),
                    sums[2] + rivers * lost,
                ];
            }
        }
    }
    sums.iter().map(|sums| sums.map(|sum| sum as f64 / street.boards_beside(2) as f64)).collect()
}

/// How many of the hands that it leaves `hand` beats, and how many it loses to.
#[inline(always)]
fn compare(isa: impl Isa, kinds: &Kinds, hand: Cards) -> [usize; 2] {
    let (mut counts, mut own) = ([0; MAX_LANES], [0; 2]);
    counts[..KINDS].copy_from_slice(&kinds.counts);
    for (kind, card) in own.iter_mut().zip(indices(hand)) {
        *kind = kind_of(card, kinds.flush);
        counts[*kind] -= 1;
    }
    // How many hands each pair stands for. What a row writes beyond its pairs, the next overwrites.
    let mut hands = [0; PAIRS + MAX_LANES];
    for (kind, &count) in counts[..kinds.len].iter().enumerate() {
        for at in isa.vectors(kind) {
            let others = isa.load_words(&counts[at..]);
            (others * others.filled(count)).store(&mut hands[pair_of(kind, at)..]);
        }
        hands[pair_of(kind, kind)] = count * count.saturating_sub(1) / 2;
    }
    hands[kinds.pairs()..][..MAX_LANES].fill(0);

    let value = isa
        .load_words(&counts)
        .filled(kinds.values[pair_of(own[0].max(own[1]), own[0].min(own[1]))]);
    let (mut won, mut lost, mut lanes) = (value.filled(0), value.filled(0), [[0; MAX_LANES]; 2]);
    for at in isa.vectors(kinds.pairs()) {
        let (others, hands) = (isa.load_words(&kinds.values[at..]), isa.load_words(&hands[at..]));
        won = won + hands.only_if(value.exceeds(others));
        lost = lost + hands.only_if(others.exceeds(value));
    }
    won.store(&mut lanes[0]);
    lost.store(&mut lanes[1]);
    array_of!(nth in 2 => lanes[nth].iter().sum::<u16>().into())
}
