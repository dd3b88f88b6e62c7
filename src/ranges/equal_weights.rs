//! Adding up one seat's results over sampled deals that all have the weight 1, in vector lanes.

use super::tally::Sums;
use crate::engine::Outcomes;
use crate::kernel::{Isa, Lookup, MAX_LANES, U16Vector, dispatch};

/// A pot has so many parts, so that half of it divides evenly among any number of winners.
const PARTS: u16 = 5040;
/// How many deals are added up in 32 bits. The squares of their parts must fit.
const BLOCK: usize = 4 * MAX_LANES;

/// The sums for `seat` over all the deals of `outcomes`.
pub(super) fn sums_of(outcomes: Outcomes, seat: usize) -> Sums {
    let halves = [outcomes, outcomes.low().unwrap_or(outcomes)];
    let (winners, len) = (halves.map(|half| &half.standings().winners[..]), outcomes.deals().len());
    let totals = dispatch!(outcomes.backend(), isa => add_up(isa, winners, len, seat));
    let [wins, paid, parts, squares] = totals.map(|total| total as f64);
    let (weight, shares) = (len as f64, parts / f64::from(PARTS));
    let squares = [weight, shares, squares / f64::from(PARTS).powi(2)];
    Sums { weight, wins, ties: paid - wins, shares, squares }
}

/// In how many of `len` deals `seat` takes the whole pot, in how many it takes any of it, and the sums
/// of its parts and of their squares. The columns hold the winners of each half, and are padded.
#[inline(always)]
fn add_up<I: Isa>(isa: I, [highs, lows]: [&[u16]; 2], len: usize, seat: usize) -> [u64; 4] {
    let (mut totals, mut parts) = ([0; 4], [0; BLOCK]);
    for start in (0..len).step_by(BLOCK) {
        let deals = BLOCK.min(len - start);
        for at in isa.vectors(deals) {
            let (high, low) =
                (isa.load_words(&highs[start + at..]), isa.load_words(&lows[start + at..]));
            let low = U16Vector::select(low.is_zero(), high, low);
            (part_of_half(high, seat) + part_of_half(low, seat)).store(&mut parts[at..]);
        }
        parts[deals..].fill(0);
        let (mut wins, mut paid, mut sum, mut squares) = (0u16, 0u16, 0u32, 0u32);
        for part in parts {
            wins = wins.wrapping_add(u16::from(part == PARTS));
            paid = paid.wrapping_add(u16::from(part > 0));
            sum = sum.wrapping_add(part.into());
            squares = squares.wrapping_add(u32::from(part) * u32::from(part));
        }
        let block = [wins.into(), paid.into(), sum, squares];
        totals = array_of!(nth in 4 => totals[nth] + u64::from(block[nth]));
    }
    totals
}

/// The parts that `seat` takes of half a pot with these `winners`.
#[inline(always)]
fn part_of_half<W: U16Vector>(winners: W, seat: usize) -> W {
    const BY_COUNT: Lookup =
        Lookup::new(array_of!(count in 16 => if count > 0 { PARTS / 2 / count as u16 } else { 0 }));
    winners.count_ones().look_up(&BY_COUNT).unless((winners & winners.filled(1 << seat)).is_zero())
}
