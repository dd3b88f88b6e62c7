//! Hands side by side in vector lanes, each lane holding a [`RankSet`](crate::poker::RankSet).
//!
//! The problem is to find pairs and flushes without a loop over the cards. A hand is four 13-bit
//! sets of ranks, one for each suit, so bitwise logic counts all ranks at once. For one hand:
//!
//! ```text
//! once  = c | d | h | s
//! twice = the ranks that any two suits have in common, and likewise thrice and four_times
//! flush = the ranks of a suit that has five
//! ```
//!
//! For `Kc 9c Kd 4d 9h Ks 2s` the suits are {K 9}, {K 4}, {9} and {K 2}. Then `once` is {K 9 4 2},
//! `twice` is {K 9} and `thrice` is {K}. The ace has the lowest bit, so `set & -set` is a set's top
//! rank and `set & (set - 1)` removes it. A vector does the same for 8 to 32 hands at once.

use crate::kernel::{Isa, Lookup, MAX_LANES, Quad, U16Vector};
use crate::poker::{Cards, Rank, choose};

/// One seat's cards in a number of deals.
#[derive(Clone, Copy)]
pub(crate) struct HandColumn<'a> {
    /// As long as `own`, or empty in a game with no board.
    pub board: &'a [Cards],
    pub own: &'a [Cards],
    /// If false, flushes are ignored. Equity uses this to value hands by their ranks alone.
    pub suits_count: bool,
}

impl<'a> HandColumn<'a> {
    pub fn new(board: &'a [Cards], own: &'a [Cards]) -> Self {
        Self { board, own, suits_count: true }
    }

    pub fn without_board(own: &'a [Cards]) -> Self {
        Self::new(&[], own)
    }

    /// The ranks of a `flush`, or none if suits do not count.
    #[inline(always)]
    pub fn if_suits_count<W: U16Vector>(self, flush: W) -> W {
        flush & flush.filled(if self.suits_count { !0 } else { 0 })
    }

    /// The ranks in each suit of board and own cards together, for a vector of hands from `at`.
    #[inline(always)]
    pub fn load<I: Isa>(self, isa: I, at: usize) -> [I::U16Vector; 4] {
        if self.board.is_empty() {
            return load(isa, self.own, at);
        }
        // Joining the sets first means that only one of them has to be transposed into lanes.
        let (mut spare, mut both) = ([None; 2], [Cards::EMPTY; MAX_LANES]);
        let [spare_board, spare_own] = &mut spare;
        let (board, own) =
            (vector::<I>(self.board, at, spare_board), vector::<I>(self.own, at, spare_own));
        for lane in 0..I::U16Vector::LANES {
            both[lane] = board[lane] | own[lane];
        }
        load(isa, &both, 0)
    }
}

/// The ranks in each suit for a vector of sets from `at`. Lanes past the last set are empty.
#[inline(always)]
pub(crate) fn load<I: Isa>(isa: I, sets: &[Cards], at: usize) -> [I::U16Vector; 4] {
    isa.load_quads(bytemuck::cast_slice::<_, Quad>(vector::<I>(sets, at, &mut None)))
}

/// One set for each lane, starting at `at`. At the end of the column the remaining sets are copied
/// to `spare` and padded with empty ones.
#[inline(always)]
fn vector<'a, I: Isa>(
    sets: &'a [Cards],
    at: usize,
    spare: &'a mut Option<[Cards; MAX_LANES]>,
) -> &'a [Cards] {
    match sets.get(at..at + I::U16Vector::LANES) {
        Some(sets) => sets,
        None => &spare.insert(pad(&sets[at..]))[..I::U16Vector::LANES],
    }
}

/// Copies with `memcpy`. A loop over the lanes would be compiled to masked loads that reach past
/// the end of `sets`. A real CPU does not touch those bytes, but qemu does, and may crash.
#[cold]
fn pad(sets: &[Cards]) -> [Cards; MAX_LANES] {
    let mut padded = [Cards::EMPTY; MAX_LANES];
    padded[..sets.len()].copy_from_slice(sets);
    padded
}

/// The sets of ranks that a hand holds at least once, twice, three times and four times.
#[derive(Clone, Copy)]
pub(crate) struct RankCounts<W> {
    pub once: W,
    pub twice: W,
    pub thrice: W,
    pub four_times: W,
}

impl<W: U16Vector> RankCounts<W> {
    #[inline(always)]
    pub fn of([c, d, h, s]: [W; 4]) -> Self {
        Self {
            once: c | d | h | s,
            twice: c & d | h & s | (c | d) & (h | s),
            thrice: c & d & (h | s) | h & s & (c | d),
            four_times: c & d & h & s,
        }
    }
}

/// The ranks of the suit that has five cards or more, or none. A hand has at most seven cards.
#[inline(always)]
pub(crate) fn flush_of<W: U16Vector>([c, d, h, s]: [W; 4]) -> W {
    if W::HAS_POPCOUNT {
        return if_five(c) | if_five(d) | if_five(h) | if_five(s);
    }
    // Counting bits is slow here, so find the only suit that can be a flush and count that one.
    // A flush leaves at most two cards for the other suits. So if clubs and diamonds have at most
    // two ranks between them, only hearts or spades can be a flush, and otherwise neither can.
    // The same test then chooses between the two suits that are left.
    let is_short = (c | d).drop_top().drop_top().is_zero();
    let (first, second) = (W::select(is_short, h, c), W::select(is_short, s, d));
    if_five(W::select(first.drop_top().drop_top().is_zero(), second, first))
}

/// The `ranks` if there are five or more, and otherwise none.
#[inline(always)]
fn if_five<W: U16Vector>(ranks: W) -> W {
    ranks.only_if(ranks.count_ones().exceeds(ranks.filled(4)))
}

/// The multiplier of a perfect hash for ranks, as in finding a bit by de Bruijn multiplication.
///
/// [`RankLanes::down_to_top`] has 14 possible results: one for each rank and one for the empty
/// set. Multiplied by this constant, each leaves a different number in the top four bits of a
/// lane. It is the smallest that does so and gives no rank the slot 0, which is cheapest for a
/// [`Lookup`] if it holds zero. [`ByRank::new`] checks both properties at compile time.
const DE_BRUIJN: u16 = 0x235d;
/// The shift that leaves the top four bits of a lane.
const SLOT_SHIFT: u32 = u16::BITS - 4;

/// A table for [`RankLanes::top_in`], with a number for each rank and zero for the empty set.
pub(crate) struct ByRank(Lookup);

impl ByRank {
    /// Takes the numbers in the order of the ranks' bits, from the ace down.
    pub const fn new(by_bit: [u16; Rank::COUNT]) -> Self {
        let slot_of_empty_set = u16::MAX.wrapping_mul(DE_BRUIJN) >> SLOT_SHIFT;
        let (mut entries, mut taken, mut bit) = ([0; 16], 1u16 | 1 << slot_of_empty_set, 0);
        while bit < Rank::COUNT {
            let slot = ((2u16 << bit) - 1).wrapping_mul(DE_BRUIJN) >> SLOT_SHIFT;
            assert!(taken & 1 << slot == 0, "each rank has a slot of its own");
            (entries[slot as usize], taken) = (by_bit[bit], taken | 1 << slot);
            bit += 1;
        }
        Self(Lookup::new(entries))
    }

    /// The binomial coefficient `choose(bit, count)` for each rank's bit.
    const fn ways_below(count: usize) -> Self {
        Self::new(array_of!(bit in Rank::COUNT => choose(bit, count) as u16))
    }
}

/// Operations on a set of ranks in each lane. A set's top (best) rank is its lowest bit.
pub(crate) trait RankLanes: U16Vector {
    /// The set without its top rank.
    #[inline(always)]
    fn drop_top(self) -> Self {
        self & (self - self.filled(1))
    }

    /// The set of only the top rank.
    #[inline(always)]
    fn top(self) -> Self {
        self & (self.filled(0) - self)
    }

    /// The top rank and all ranks above it, or every bit for the empty set. It shares its
    /// subtraction with [`Self::drop_top`], which [`Self::top`] does not.
    #[inline(always)]
    fn down_to_top(self) -> Self {
        self ^ (self - self.filled(1))
    }

    /// The top rank's number in `table`, or zero for the empty set.
    #[inline(always)]
    fn top_in(self, table: &ByRank) -> Self {
        ((self.down_to_top() * self.filled(DE_BRUIJN)) >> SLOT_SHIFT).look_up(&table.0)
    }

    /// The index of the top rank's bit, as `trailing_zeros` gives it.
    #[inline(always)]
    fn top_bit(self) -> Self {
        (self - self.filled(1)).without(self).count_ones()
    }

    /// The set's place in [`RankSet::all_of_len`](crate::poker::RankSet::all_of_len), if it has
    /// `MOST` ranks at most. This is the combinatorial number system: the sum of `choose(bit, n)`
    /// over its `n`th lowest bits. Bits 1 and 4 give `choose(1, 1) + choose(4, 2)`, which is 7.
    #[inline(always)]
    fn position<const MOST: usize>(self) -> Self {
        let (mut rest, mut position) = (self, self.filled(0));
        unrolled!(for nth in [1, 2, 3, 4, 5, 6, 7] {
            if nth <= MOST {
                position = position + rest.top_in(&const { ByRank::ways_below(nth) });
                rest = rest.drop_top();
            }
        });
        let _ = rest;
        position
    }
}

impl<W: U16Vector> RankLanes for W {}
