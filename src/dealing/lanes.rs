//! Dealing random cards for a block of deals at once, with one deal in each vector lane.
//!
//! A shuffle swaps cards in memory, which lanes cannot do. So each card is drawn as a number: its
//! place among the cards that are still left. Together those numbers are a Lehmer code, which is
//! decoded by comparisons alone. For one deal:
//!
//! ```text
//! for each card:
//!     place = a random number below the number of cards left
//!     for each earlier card, from the latest:   place += 1 if place >= the number drawn for it
//!     for each taken card, from the lowest:     place += 1 if place >= its place in the deck
//!     for each gap in the deck's bits:          place += its length if place >= its start
//!     add the card with that bit to its hand
//! ```
//!
//! Suppose that a deck has five cards, and the numbers drawn are 2, 2 and 1. The first card has the
//! place 2. The second steps over it, to 3. The third is below both, and stays at 1.

use super::streams::Streams;
use crate::kernel::{Backend, Isa, MAX_LANES, U16Vector, dispatch};
use crate::poker::{Card, Cards};

/// How many vectors are decoded side by side. Each step of a vector waits for its last one, so the
/// CPU needs several to stay busy.
const VECTORS: usize = 4;
/// How many deals a block has.
pub(crate) const BLOCK: usize = VECTORS * MAX_LANES;
/// One number for each deal of a block.
type Row = [u16; BLOCK];

/// A hand or a board: how many cards it is to get, and its column, to which they are added.
pub(crate) type Part<'a> = (usize, &'a mut [Cards]);

/// Deals uniformly random cards from one deck.
pub(crate) struct LaneDealer {
    streams: Streams,
    deck: Cards,
}

impl LaneDealer {
    pub fn new(deck: Cards, seed: u64) -> Self {
        Self { streams: Streams::new(seed), deck }
    }

    /// Adds cards to the `parts` of `len` deals. The columns must be padded to whole blocks of
    /// [`BLOCK`] deals, and the deck must have enough cards.
    ///
    /// `taken` is empty, or is a padded column of the cards that each deal already has from the deck.
    /// All deals have equally many of those.
    pub fn deal(&mut self, backend: Backend, len: usize, taken: &[Cards], parts: &mut [Part]) {
        dispatch!(backend, isa => self.deal_with(isa, len, taken, parts));
    }

    #[inline(always)]
    fn deal_with<I: Isa>(&mut self, isa: I, len: usize, taken: &[Cards], parts: &mut [Part]) {
        let (mut rows, mut bits) = ([[0; BLOCK]; Card::ALL.len()], [0; BLOCK]);
        let (taken_places, drawn) = rows.split_at_mut(taken.first().map_or(0, |cards| cards.len()));
        let (left, mut gaps) = (self.deck.len() - taken_places.len(), [(0, 0); 32]);
        let (gaps, mut streams) = (find_gaps(self.deck, &mut gaps), self.streams);
        for start in (0..len).step_by(BLOCK) {
            if !taken.is_empty() {
                find_places(self.deck, &taken[start..start + BLOCK], taken_places);
            }
            let mut dealt = 0;
            for (count, column) in &mut *parts {
                for _ in 0..*count {
                    for places in drawn[dealt].as_chunks_mut().0 {
                        draw_below(isa, &mut streams, (left - dealt) as u16, places);
                    }
                    decode(isa, &drawn[..=dealt], taken_places, gaps, &mut bits);
                    for (cards, bit) in column[start..start + BLOCK].iter_mut().zip(&bits) {
                        // The `%` changes nothing, and lets the compiler use a vector shift.
                        cards.0 |= 1 << (bit % 64);
                    }
                    dealt += 1;
                }
            }
        }
        self.streams = streams;
    }
}

/// Writes the bit of the card whose number was `drawn` last, for each deal.
#[inline(always)]
fn decode<I: Isa>(
    isa: I,
    drawn: &[Row],
    taken_places: &[Row],
    gaps: &[(u16, u16)],
    bits: &mut Row,
) {
    let (last, earlier) = drawn.split_last().expect("a card has been drawn");
    let lanes = I::U16Vector::LANES;
    for at in (0..BLOCK).step_by(VECTORS * lanes) {
        let mut places = load(isa, last, at);
        let one = places[0].filled(1);
        for other in earlier.iter().rev() {
            step_over(&mut places, load(isa, other, at), one);
        }
        for other in taken_places {
            step_over(&mut places, load(isa, other, at), one);
        }
        for &(start, len) in gaps {
            step_over(&mut places, [one.filled(start); VECTORS], one.filled(len));
        }
        unrolled!(for nth in [0, 1, 2, 3] {
            places[nth].store(&mut bits[at + nth * lanes..])
        });
    }
}

#[inline(always)]
fn load<I: Isa>(isa: I, row: &Row, at: usize) -> [I::U16Vector; VECTORS] {
    array_of!(nth in VECTORS => isa.load_words(&row[at + nth * I::U16Vector::LANES..]))
}

/// Adds `len` to each of the `places` that is at or above its entry in `starts`.
#[inline(always)]
fn step_over<W: U16Vector>(places: &mut [W; VECTORS], starts: [W; VECTORS], len: W) {
    unrolled!(for nth in [0, 1, 2, 3] {
        places[nth] = places[nth] + len.unless(starts[nth].exceeds(places[nth]));
    });
}

/// Fills `out` with uniformly random numbers below `bound`, by Lemire's multiply-and-shift method.
///
/// Up to 51 of the 65,536 values of a lane would make some results more likely than others. If any
/// lane has such a value, all are drawn again, which leaves them independent and unbiased.
#[inline(always)]
fn draw_below(isa: impl Isa, streams: &mut Streams, bound: u16, out: &mut [u16; MAX_LANES]) {
    const SURPLUS: [u16; 64] =
        array_of!(bound in 64 => if bound > 0 { (65536 % bound) as u16 } else { 0 });
    let surplus = SURPLUS[usize::from(bound) % 64];
    loop {
        let (words, mut is_biased): ([u16; MAX_LANES], _) = (bytemuck::cast(streams.next()), false);
        for at in isa.vectors(MAX_LANES) {
            let word = isa.load_words(&words[at..]);
            let (bound, surplus) = (word.filled(bound), word.filled(surplus));
            // This is the product's upper half, from those of the word's two bytes.
            let (high, low) = (word >> 8, word & word.filled(0xff));
            ((high * bound + ((low * bound) >> 8)) >> 8).store(&mut out[at..]);
            is_biased |= ((word * bound).min(surplus) ^ surplus).any();
        }
        if !is_biased {
            return;
        }
    }
}

/// Fills a row of `places` for each of the cards that are `taken` in a deal, from the lowest. A
/// card's place is the number of cards below it in the `deck`.
#[inline(always)]
fn find_places(deck: Cards, taken: &[Cards], places: &mut [Row]) {
    let mut rest: [u64; BLOCK] = bytemuck::pod_read_unaligned(bytemuck::cast_slice(taken));
    for row in places {
        for (place, rest) in row.iter_mut().zip(&mut rest) {
            let below = rest.wrapping_sub(1);
            (*place, *rest) = ((deck.0 & below & !*rest).count_ones() as u16, *rest & below);
        }
    }
}

/// The start and the length of each run of bits that lies below some card of `deck` and is not in it.
fn find_gaps(deck: Cards, gaps: &mut [(u16, u16); 32]) -> &[(u16, u16)] {
    let (mut start, mut count) = (deck.0.trailing_ones(), 0);
    while deck.0 >> start != 0 {
        let len = (deck.0 >> start).trailing_zeros();
        (gaps[count], count) = ((start as u16, len as u16), count + 1);
        start += len + (deck.0 >> (start + len)).trailing_ones();
    }
    &gaps[..count]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_deal_is_equally_likely_and_the_same_on_every_kernel() {
        const DEALS: usize = 120 * 32 * 16;
        let deck: Cards = "Kc Qc 2c Ad 7h 2s 3s".parse().unwrap();
        let pairs = ["Kc 2s", "Ad 7h"].map(|pair| pair.parse::<Cards>().unwrap());
        let taken = pairs.repeat(DEALS / 2);
        let deal = |backend| {
            let [mut one, mut two, mut three] = [(); 3].map(|()| vec![Cards::EMPTY; DEALS]);
            let mut parts = [(1, &mut one[..]), (2, &mut two[..]), (1, &mut three[..])];
            LaneDealer::new(deck, 7).deal(backend, DEALS, &taken, &mut parts);
            (0..DEALS).map(|at| [taken[at], one[at], two[at], three[at]]).collect::<Vec<_>>()
        };
        let (deals, mut counts) = (deal(Backend::best()), HashMap::new());
        assert!(Backend::supported().all(|backend| deal(backend) == deals));
        for [taken, one, two, three] in deals {
            assert_eq!(((taken | one | two | three) & deck).len(), 6);
            *counts.entry([taken, one, two, three]).or_insert(0.0) += 1.0;
        }
        // Each of the two taken pairs leaves 60 deals. This statistic is 118, give or take 15.
        let expected = (DEALS / 120) as f64;
        let chi_squared: f64 =
            counts.values().map(|it: &f64| (it - expected).powi(2) / expected).sum();
        assert!(counts.len() == 120 && (60.0..180.0).contains(&chi_squared), "{chi_squared}");
    }
}
