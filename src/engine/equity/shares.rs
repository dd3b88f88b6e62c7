//! Sharing out the pots of many boards, in whole numbers.
//!
//! ```text
//! for each board:
//!     each half of the pot is divided among the hands with its best value
//!     if nobody has a low, the high takes both
//!     each hand's counts grow by the board's weight
//! ```

use crate::game::MAX_SEATS;
use crate::kernel::{Backend, Isa, Lookup, MAX_LANES, U16Vector, dispatch};

/// A pot has so many parts, so that each half can be divided among any number of players.
const POT: u16 = 5040;
/// So many boards' parts, at the greatest weight of 1,024, add up to less than 2^31.
const AT_ONCE: usize = 8 * MAX_LANES;

/// For each half of the pot and each seat, a column of values on some boards.
pub(super) struct Values {
    pub columns: Vec<Vec<Vec<u16>>>,
    pub seats: usize,
    room: usize,
}

impl Values {
    pub fn new(halves: usize, room: usize) -> Self {
        Self { columns: vec![Vec::new(); halves], seats: 0, room }
    }

    /// Makes columns for so many `seats`.
    pub fn seat(&mut self, seats: usize) {
        self.seats = seats;
        for half in &mut self.columns {
            half.resize_with(half.len().max(seats), || vec![0; self.room]);
        }
    }
}

/// How a deal ends over a number of boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shares {
    pub boards: u32,
    /// By seat: on how many boards it takes the whole pot, and on how many a part.
    pub wins: [u32; MAX_SEATS],
    pub ties: [u32; MAX_SEATS],
    /// By seat: all its parts of pots.
    pub parts: [u64; MAX_SEATS],
}

impl Shares {
    /// The mean share of `seat`.
    pub fn equity(&self, seat: usize) -> f64 {
        self.parts[seat] as f64 / self.all_parts() as f64
    }

    /// The same in millionths, rounded to the nearest.
    pub fn millionths(&self, seat: usize) -> u32 {
        (2_000_000 * self.parts[seat] / self.all_parts()).div_ceil(2) as u32
    }

    pub(super) fn all_parts(&self) -> u64 {
        u64::from(self.boards) * u64::from(POT)
    }

    /// Adds boards with these `weights`, which are padded to whole vectors.
    pub(super) fn add(&mut self, backend: Backend, values: &Values, weights: &[u16]) {
        dispatch!(backend, isa => for (start, weights) in (0..).step_by(AT_ONCE).zip(weights.chunks(AT_ONCE)) {
            self.add_block(isa, values, start, weights);
        });
    }

    #[inline(always)]
    fn add_block<I: Isa>(&mut self, isa: I, values: &Values, start: usize, weights: &[u16]) {
        let (high, low) = (&values.columns[0][..values.seats], values.columns.get(1));
        let low = low.map_or(&[][..], |low| &low[..values.seats]);
        // For each half: the best value, and the parts of each hand that has it.
        let [mut best_high, mut high_parts, mut best_low, mut low_parts] = [[0; AT_ONCE]; 4];
        for at in isa.vectors(weights.len().min(AT_ONCE)) {
            let (best, mut parts) = half_a_pot(isa, high, start + at);
            let mut has_no_low = best.equals(best);
            if !low.is_empty() {
                let (best, parts) = half_a_pot(isa, low, start + at);
                has_no_low = best.is_zero();
                best.store(&mut best_low[at..]);
                parts.unless(has_no_low).store(&mut low_parts[at..]);
            }
            parts = parts + parts.only_if(has_no_low);
            best.store(&mut best_high[at..]);
            parts.store(&mut high_parts[at..]);
        }

        let mut taken = [0; AT_ONCE];
        for (seat, high) in high.iter().enumerate() {
            for at in isa.vectors(weights.len().min(AT_ONCE)) {
                let mut parts = won(isa, &high[start + at..], &best_high[at..], &high_parts[at..]);
                if let Some(low) = low.get(seat) {
                    parts = parts + won(isa, &low[start + at..], &best_low[at..], &low_parts[at..]);
                }
                parts.store(&mut taken[at..]);
            }
            let wins = weighted_sum(weights, &taken, |parts| u16::from(parts == POT));
            self.wins[seat] += wins;
            self.ties[seat] += weighted_sum(weights, &taken, |parts| parts.min(1)) - wins;
            self.parts[seat] += u64::from(weighted_sum(weights, &taken, |parts| parts));
        }
        self.boards += weighted_sum(weights, &taken, |_| 1);
    }
}

/// The best of the seats' values from `at`, and what each that has it gets of half a pot.
#[inline(always)]
fn half_a_pot<I: Isa>(isa: I, seats: &[Vec<u16>], at: usize) -> (I::U16Vector, I::U16Vector) {
    const BY_WINNERS: Lookup =
        Lookup::new(array_of!(others in 16 => POT / 2 / (1 + others as u16)));
    let mut best = isa.load_words(&seats[0][at..]);
    let mut others = best.filled(0);
    for values in &seats[1..] {
        let value = isa.load_words(&values[at..]);
        others = others.unless(value.exceeds(best)) + best.filled(1).only_if(value.equals(best));
        best = best.max(value);
    }
    (best, others.look_up(&BY_WINNERS))
}

#[inline(always)]
fn won<I: Isa>(isa: I, values: &[u16], best: &[u16], parts: &[u16]) -> I::U16Vector {
    isa.load_words(parts).only_if(isa.load_words(values).equals(isa.load_words(best)))
}

/// As signed products, the compiler turns this into the kernel's multiply-and-add.
#[inline(always)]
fn weighted_sum(weights: &[u16], parts: &[u16; AT_ONCE], of: impl Fn(u16) -> u16) -> u32 {
    let wide = |number: u16| i32::from(number.cast_signed());
    let mut sum = 0i32;
    for (&weight, &parts) in weights.iter().zip(parts) {
        sum = sum.wrapping_add(wide(weight) * wide(of(parts)));
    }
    sum.cast_unsigned()
}
