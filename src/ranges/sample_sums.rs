//! Adding up one seat's results over a batch of sampled deals, in vector lanes.

use super::tally::Sums;
use crate::engine::Outcomes;
use crate::equity::PARTS_PER_POT;
use crate::kernel::{Lookup, MAX_LANES, U16Vector, dispatch};

/// How many deals are drawn and evaluated at once.
pub(super) const BATCH: usize = 512;
const WHOLE_POT: f64 = PARTS_PER_POT as f64;

/// What one seat takes in each deal of a batch, where a pot is [`PARTS_PER_POT`].
pub(super) struct Winnings<'a> {
    outcomes: Outcomes<'a>,
    /// It is 0 beyond the last deal.
    parts: [u16; BATCH],
}

impl<'a> Winnings<'a> {
    #[inline(always)]
    pub fn new(outcomes: Outcomes<'a>, seat: usize) -> Self {
        let halves = [outcomes, outcomes.low().unwrap_or(outcomes)];
        let [highs, lows] = halves.map(|half| &half.standings().winners[..]);
        let (len, mut parts) = (outcomes.deals().len(), [0; BATCH]);
        dispatch!(outcomes.backend(), isa => for at in isa.vectors(len) {
            let (high, low) = (isa.load_words(&highs[at..]), isa.load_words(&lows[at..]));
            let low = U16Vector::select(low.is_zero(), high, low);
            (part_of_half(high, seat) + part_of_half(low, seat)).store(&mut parts[at..]);
        });
        parts[len..].fill(0);
        Self { outcomes, parts }
    }

    /// The seat's share of the pot in one `deal`.
    pub fn share(&self, deal: usize) -> f64 {
        f64::from(self.parts[deal]) / WHOLE_POT
    }

    /// The sums, if every deal has the weight 1.
    pub fn sums(&self) -> Sums {
        let totals = dispatch!(self.outcomes.backend(), _isa => count(&self.parts));
        let [wins, paid, parts, squares] = totals.map(|total| total as f64);
        let weight = self.outcomes.deals().len() as f64;
        sums_from([weight, wins, paid - wins, parts, weight, parts, squares])
    }

    /// The sums, if the deals have these `weights`. They must be 0 beyond the last deal.
    pub fn weighted_sums(&self, weights: &[f64; BATCH]) -> Sums {
        sums_from(dispatch!(self.outcomes.backend(), _isa => weigh(&self.parts, weights)))
    }
}

/// The parts that `seat` takes of half a pot with these `winners`.
#[inline(always)]
fn part_of_half<W: U16Vector>(winners: W, seat: usize) -> W {
    const BY_COUNT: Lookup = Lookup::new(
        array_of!(count in 16 => if count > 0 { PARTS_PER_POT / 2 / count as u16 } else { 0 }),
    );
    winners.count_ones().look_up(&BY_COUNT).unless((winners & winners.filled(1 << seat)).is_zero())
}

/// How many of the `parts` are the whole pot, how many are any of it, their sum, and the sum of their
/// squares.
#[inline(always)]
fn count(parts: &[u16; BATCH]) -> [u64; 4] {
    let mut totals = [0; 4];
    // The squares of so many parts fit in 32 bits.
    for block in parts.as_chunks::<{ 4 * MAX_LANES }>().0 {
        let (mut wins, mut paid, mut sum, mut squares) = (0u16, 0u16, 0u32, 0u32);
        for &part in block {
            wins = wins.wrapping_add(u16::from(part == PARTS_PER_POT));
            paid = paid.wrapping_add(u16::from(part > 0));
            sum = sum.wrapping_add(part.into());
            squares = squares.wrapping_add(u32::from(part) * u32::from(part));
        }
        let block = [wins.into(), paid.into(), sum, squares];
        totals = array_of!(nth in 4 => totals[nth] + u64::from(block[nth]));
    }
    totals
}

/// The fields of [`Sums`] in order, with parts in the place of shares. The number of lanes is fixed,
/// so that every kernel adds in the same order and rounds alike.
#[inline(always)]
fn weigh(parts: &[u16; BATCH], weights: &[f64; BATCH]) -> [f64; 7] {
    const LANES: usize = 8;
    let mut sums = [[0.0; LANES]; 7];
    for (parts, weights) in parts.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0)
    {
        for lane in 0..LANES {
            let (weight, part) = (weights[lane], f64::from(parts[lane]));
            let (won, paid) = (if part == WHOLE_POT { weight } else { 0.0 }, weight * part);
            let tied = if part > 0.0 { weight } else { 0.0 } - won;
            let terms = [weight, won, tied, paid, weight * weight, weight * paid, paid * paid];
            unrolled!(for nth in [0, 1, 2, 3, 4, 5, 6] {
                sums[nth][lane] += terms[nth]
            });
        }
    }
    add_lanes(&sums)
}

/// It is not inlined, since the compiler would then vectorise across the sums and not the lanes.
#[inline(never)]
fn add_lanes(sums: &[[f64; 8]; 7]) -> [f64; 7] {
    sums.map(|lanes| lanes.iter().sum())
}

fn sums_from([weight, wins, ties, parts, ones, times_parts, squares]: [f64; 7]) -> Sums {
    let squares = [ones, times_parts / WHOLE_POT, squares / WHOLE_POT.powi(2)];
    Sums { weight, wins, ties, shares: parts / WHOLE_POT, squares }
}
