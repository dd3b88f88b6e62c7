//! Dividing the pots of many boards among the hands, exactly and in vector lanes.
//!
//! A pot is counted as [`PARTS_PER_POT`] parts, so that every share is a whole number. The scalar
//! form is:
//!
//! ```text
//! for each board:
//!     divide each half of the pot (high and low) among the hands with the best value for it
//!     if no hand has a low, the best high hands take both halves
//!     add each hand's parts to its total, multiplied by the board's weight
//! ```
//!
//! For example, if seat 0 has the best high and ties with seat 1 for the low, they take
//! 2,520 + 1,260 and 1,260 parts. The vector form has one board in each lane.

use super::classes::MAX_WEIGHT;
use crate::game::MAX_SEATS;
use crate::kernel::{Backend, Isa, Lookup, MAX_LANES, U16Vector, dispatch};

/// Twice the least common multiple of 1 to 10, so that half a pot divides evenly among any number
/// of winners.
pub(crate) const PARTS_PER_POT: u16 = 2 * (5 * 7 * 8 * 9);
/// How many boards are tallied in 32-bit sums before those are added to the totals.
const BLOCK_LEN: usize = 8 * MAX_LANES;

const _: () = {
    assert!(MAX_SEATS <= 10, "half a pot must divide evenly among the winners");
    assert!(BLOCK_LEN * MAX_WEIGHT as usize * PARTS_PER_POT as usize <= i32::MAX as usize);
};

/// The values of every seat's hand on a list of boards.
pub(super) struct ValueColumns {
    /// Indexed by the half of the pot (high, then low under hi-lo), the seat and the board.
    pub columns: Vec<Vec<Vec<u16>>>,
    /// How many seats are in use. Columns beyond them are kept for later deals.
    pub seats: usize,
    column_len: usize,
}

impl ValueColumns {
    pub fn new(halves: usize, column_len: usize) -> Self {
        Self { columns: vec![Vec::new(); halves], seats: 0, column_len }
    }

    /// Sets the number of seats in use, and allocates any columns that are missing.
    pub fn set_seats(&mut self, seats: usize) {
        self.seats = seats;
        for half in &mut self.columns {
            half.resize_with(half.len().max(seats), || vec![0; self.column_len]);
        }
    }
}

/// A pot that the first few hands of a deal play for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contest {
    pub seats: usize,
    /// Whether wins and ties are wanted as well as parts.
    pub counts_wins: bool,
}

/// What each seat wins over a number of boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shares {
    /// How many boards have been counted.
    pub boards: u32,
    /// By seat: on how many boards it takes the whole pot.
    pub wins: [u32; MAX_SEATS],
    /// By seat: on how many boards it takes a part of the pot, but not all of it.
    pub ties: [u32; MAX_SEATS],
    /// By seat: its winnings over all boards, where one pot is [`PARTS_PER_POT`].
    pub parts: [u64; MAX_SEATS],
}

impl Shares {
    /// The result of two hands that each win the given number of the `boards`, and split the other
    /// pots.
    pub(super) fn heads_up(boards: u32, wins: [u32; 2]) -> Self {
        let (mut shares, ties) = (Self { boards, ..Self::default() }, boards - wins[0] - wins[1]);
        for (seat, wins) in wins.into_iter().enumerate() {
            (shares.wins[seat], shares.ties[seat]) = (wins, ties);
            shares.parts[seat] = u64::from(2 * wins + ties) * u64::from(PARTS_PER_POT / 2);
        }
        shares
    }

    /// The mean share of the pot that `seat` takes, from 0 to 1.
    pub fn equity(&self, seat: usize) -> f64 {
        self.parts[seat] as f64 / self.all_parts() as f64
    }

    /// The equity of `seat` in millionths, rounded to the nearest, and up at a half.
    pub fn millionths(&self, seat: usize) -> u32 {
        (2_000_000 * self.parts[seat] / self.all_parts()).div_ceil(2) as u32
    }

    /// The parts in the pots of all boards together.
    pub(super) fn all_parts(&self) -> u64 {
        u64::from(self.boards) * u64::from(PARTS_PER_POT)
    }

    /// Tallies the boards in `values` for one `contest`, counting each as many times as its weight.
    /// The `weights` are padded with zeros to whole vectors.
    pub(super) fn add(
        &mut self,
        backend: Backend,
        contest: Contest,
        values: &ValueColumns,
        weights: &[u16],
    ) {
        debug_assert!((1..=values.seats).contains(&contest.seats));
        debug_assert!(weights.len().is_multiple_of(MAX_LANES));
        debug_assert!(weights.iter().all(|&weight| weight <= MAX_WEIGHT));
        if let ([high], 2) = (&values.columns[..], contest.seats) {
            return dispatch!(backend, _isa => self.add_heads_up(&high[0], &high[1], weights));
        }
        dispatch!(backend, isa => for (start, weights) in (0..).step_by(BLOCK_LEN).zip(weights.chunks(BLOCK_LEN)) {
            self.add_block(isa, contest, values, start, weights);
        });
    }

    /// The commonest case, two hands and no low, needs only three sums.
    #[inline(always)]
    fn add_heads_up(&mut self, first: &[u16], second: &[u16], weights: &[u16]) {
        // The products are signed so that the compiler can use a 16-bit multiply-add instruction.
        let mut sums = [0i32; 3];
        for ((&weight, &first), &second) in weights.iter().zip(first).zip(second) {
            let (first, second) = (first.cast_signed(), second.cast_signed());
            for (sum, counts) in sums.iter_mut().zip([true, first > second, second > first]) {
                *sum = sum
                    .wrapping_add(i32::from(weight.cast_signed()) * i32::from(i16::from(counts)));
            }
        }
        let [boards, first, second] = sums.map(i32::cast_unsigned);
        *self = Self::heads_up(self.boards + boards, [self.wins[0] + first, self.wins[1] + second]);
    }

    /// Tallies at most [`BLOCK_LEN`] boards, whose values begin at index `start` of each column.
    #[inline(always)]
    fn add_block<I: Isa>(
        &mut self,
        isa: I,
        contest: Contest,
        values: &ValueColumns,
        start: usize,
        weights: &[u16],
    ) {
        let (high, low) = (&values.columns[0][..contest.seats], values.columns.get(1));
        let low = low.map_or(&[][..], |low| &low[..contest.seats]);
        // First, for each board and half of the pot: the best value, and each winner's parts.
        let [mut best_high, mut high_parts, mut best_low, mut low_parts] = [[0; BLOCK_LEN]; 4];
        for at in isa.vectors(weights.len().min(BLOCK_LEN)) {
            let (best, mut parts) = divide_half_pot(isa, high, start + at);
            let mut has_no_low = best.equals(best); // True in every lane.
            if !low.is_empty() {
                let (best, parts) = divide_half_pot(isa, low, start + at);
                has_no_low = best.is_zero();
                best.store(&mut best_low[at..]);
                parts.unless(has_no_low).store(&mut low_parts[at..]);
            }
            parts = parts + parts.only_if(has_no_low);
            best.store(&mut best_high[at..]);
            parts.store(&mut high_parts[at..]);
        }

        // Then, for each seat: the parts that it takes on each board, and their weighted sums.
        let mut taken = [0; BLOCK_LEN];
        for (seat, high) in high.iter().enumerate() {
            for at in isa.vectors(weights.len().min(BLOCK_LEN)) {
                let mut parts =
                    parts_won(isa, &high[start + at..], &best_high[at..], &high_parts[at..]);
                if let Some(low) = low.get(seat) {
                    parts = parts
                        + parts_won(isa, &low[start + at..], &best_low[at..], &low_parts[at..]);
                }
                parts.store(&mut taken[at..]);
            }
            if contest.counts_wins {
                let wins = weighted_sum(weights, &taken, |parts| u16::from(parts == PARTS_PER_POT));
                self.wins[seat] += wins;
                self.ties[seat] += weighted_sum(weights, &taken, |parts| parts.min(1)) - wins;
            }
            self.parts[seat] += u64::from(weighted_sum(weights, &taken, |parts| parts));
        }
        self.boards += weighted_sum(weights, &taken, |_| 1);
    }
}

/// For one vector of boards, starting at index `at`: the best value among the seats, and the parts
/// of half a pot that go to each seat with that value.
#[inline(always)]
fn divide_half_pot<I: Isa>(isa: I, seats: &[Vec<u16>], at: usize) -> (I::U16Vector, I::U16Vector) {
    const PARTS_BY_TIES: Lookup =
        Lookup::new(array_of!(ties in 16 => PARTS_PER_POT / 2 / (1 + ties as u16)));
    let mut best = isa.load_words(&seats[0][at..]);
    // How many seats tie with the first one that has the best value so far.
    let mut ties = best.filled(0);
    for values in &seats[1..] {
        let value = isa.load_words(&values[at..]);
        ties = ties.unless(value.exceeds(best)) + best.filled(1).only_if(value.equals(best));
        best = best.max(value);
    }
    (best, ties.look_up(&PARTS_BY_TIES))
}

/// For one vector of boards: `parts` where a seat's value is the best, and zero elsewhere.
#[inline(always)]
fn parts_won<I: Isa>(isa: I, values: &[u16], best: &[u16], parts: &[u16]) -> I::U16Vector {
    isa.load_words(parts).only_if(isa.load_words(values).equals(isa.load_words(best)))
}

/// The sum of `weight * of(parts)` over a block of boards.
///
/// The products are signed so that the compiler can use a 16-bit multiply-add instruction, such as
/// x86's `pmaddwd`. The assertion beside [`BLOCK_LEN`] shows that the sum never wraps.
#[inline(always)]
fn weighted_sum(weights: &[u16], parts: &[u16; BLOCK_LEN], of: impl Fn(u16) -> u16) -> u32 {
    let wide = |number: u16| i32::from(number.cast_signed());
    let mut sum = 0i32;
    for (&weight, &parts) in weights.iter().zip(parts) {
        sum = sum.wrapping_add(wide(weight) * wide(of(parts)));
    }
    sum.cast_unsigned()
}
