//! Drawing hands from a weighted range in constant time, by Walker's alias method.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::dealing::Streams;
use crate::game::HandRange;
use crate::poker::Cards;

/// Each entry is a threshold, the hand below it and the hand above it. An empty hand stands for all
/// those that the range does not list.
///
/// The length is a power of two, so the low bits of one random number pick an entry, and the number is
/// then compared with the threshold, which those bits hardly affect.
pub(super) struct AliasTable(Vec<(u64, [Cards; 2])>);

impl AliasTable {
    /// Builds it by Vose's method: each light entry is topped up from a heavy one.
    pub fn new(range: &HandRange, ignores_weights: bool) -> Self {
        /// What the weights are scaled to add up to, before they are rounded up to whole numbers.
        const SCALE: f64 = (1u64 << 62) as f64;
        let counted = |weight: f64| if ignores_weights && weight > 0.0 { 1.0 } else { weight };
        let others = (Cards::EMPTY, range.unlisted_hands() as f64 * counted(range.others));
        let listed = range.listed.iter().map(|&(hand, weight)| (hand, counted(weight)));
        let all = listed.chain([others]).filter(|it| it.1 > 0.0);
        let sum: f64 = all.clone().map(|it| it.1).sum();
        let mut hands: Vec<_> =
            all.map(|(hand, it)| (hand, (it / sum * SCALE) as u64 + 1)).collect();
        hands.resize(hands.len().next_power_of_two(), (hands[0].0, 0));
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
        Self(table)
    }

    /// `LEN` random hands of the `range` that the table was built for.
    #[inline(always)]
    pub fn draw<const LEN: usize>(&self, range: &HandRange, random: &mut Streams) -> [Cards; LEN] {
        let (numbers, mut hands) = (random.array::<LEN>(), [Cards::EMPTY; LEN]);
        let last = self.0.len() - 1;
        let entries = &self.0[..=last];
        for (hand, number) in hands.iter_mut().zip(numbers) {
            let (threshold, pair) = &entries[number as usize & last];
            *hand = pair[usize::from(number >= *threshold)];
        }
        if range.others > 0.0 {
            let seeds = hands.iter_mut().zip(random.array::<LEN>());
            seeds
                .filter(|it| it.0.is_empty())
                .for_each(|(hand, seed)| *hand = unlisted(range, seed));
        }
        hands
    }
}

/// A uniformly random hand that `range` does not list.
#[inline(never)]
fn unlisted(range: &HandRange, seed: u64) -> Cards {
    let mut random = SplitMix64::seed_from_u64(seed);
    loop {
        let mut hand = Cards::EMPTY;
        while hand.len() < range.own {
            hand |= Cards(1 << (random.next_u64() % 64)) & range.deck;
        }
        if range.find(hand).is_err() {
            return hand;
        }
    }
}
