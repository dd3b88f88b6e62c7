//! Hands side by side in vector lanes, each lane holding a [`RankSet`](crate::poker::RankSet).
//!
//! ```text
//! twice = the ranks that any two suits have in common, and likewise thrice and four times
//! flush = the ranks of a suit that has five
//! top   = ranks & -ranks
//! ```

use crate::kernel::{Isa, Lookup, MAX_LANES, Quad, U16Vector};
use crate::poker::{CardSet, Rank, choose};

/// One seat's cards in a number of deals.
#[derive(Clone, Copy)]
pub(crate) struct HandColumn<'a> {
    /// As long as `own`, or empty in a game with no board.
    pub board: &'a [CardSet],
    pub own: &'a [CardSet],
    /// If not, they stand only for their ranks, and make no flush.
    pub suits_count: bool,
}

impl<'a> HandColumn<'a> {
    pub fn new(board: &'a [CardSet], own: &'a [CardSet]) -> Self {
        Self { board, own, suits_count: true }
    }

    pub fn without_board(own: &'a [CardSet]) -> Self {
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
        // Joining them first saves turning both into lanes.
        let (mut spare, mut both) = ([None; 2], [CardSet::EMPTY; MAX_LANES]);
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
pub(crate) fn load<I: Isa>(isa: I, sets: &[CardSet], at: usize) -> [I::U16Vector; 4] {
    isa.load_quads(bytemuck::cast_slice::<_, Quad>(vector::<I>(sets, at, &mut None)))
}

/// A set for each lane. If too few are left, they are padded in `spare`.
#[inline(always)]
fn vector<'a, I: Isa>(
    sets: &'a [CardSet],
    at: usize,
    spare: &'a mut Option<[CardSet; MAX_LANES]>,
) -> &'a [CardSet] {
    match sets.get(at..at + I::U16Vector::LANES) {
        Some(sets) => sets,
        None => &spare.insert(pad(&sets[at..]))[..I::U16Vector::LANES],
    }
}

#[cold]
#[inline(never)]
fn pad(sets: &[CardSet]) -> [CardSet; MAX_LANES] {
    std::array::from_fn(|lane| sets.get(lane).copied().unwrap_or_default())
}

/// The ranks that are held at least so many times.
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

/// The ranks of the suit that has five cards or more, or none.
#[inline(always)]
pub(crate) fn flush_of<W: U16Vector>(suits: [W; 4]) -> W {
    let mut flush = suits[0].filled(0);
    for suit in suits {
        flush = flush | suit.only_if(suit.count_ones().exceeds(suit.filled(4)));
    }
    flush
}

/// Times this, each rank's bit leaves a different number from 1 to 15 in a lane's top four bits.
const SPREAD: u16 = 0x135e;

/// A number for each rank, and zero for none.
pub(crate) struct ByRank(Lookup);

impl ByRank {
    /// From the number for each of the ranks' bits.
    pub const fn new(by_bit: [u16; Rank::COUNT]) -> Self {
        let (mut entries, mut taken, mut bit) = ([0; 16], 1u16, 0);
        while bit < Rank::COUNT {
            let slot = SPREAD << bit >> 12;
            assert!(taken & 1 << slot == 0, "each rank has a slot of its own");
            (entries[slot as usize], taken) = (by_bit[bit], taken | 1 << slot);
            bit += 1;
        }
        Self(Lookup::new(entries))
    }

    /// In how many ways `count` of the bits below a rank's own can be chosen.
    const fn ways_below(count: usize) -> Self {
        Self::new(array_of!(bit in Rank::COUNT => choose(bit, count) as u16))
    }
}

/// What is done with sets of ranks, whose top rank is their lowest bit.
pub(crate) trait RankLanes: U16Vector {
    #[inline(always)]
    fn drop_top(self) -> Self {
        self & (self - self.filled(1))
    }

    #[inline(always)]
    fn top(self) -> Self {
        self & (self.filled(0) - self)
    }

    /// The top rank's number in `table`.
    #[inline(always)]
    fn top_in(self, table: &ByRank) -> Self {
        ((self.top() * self.filled(SPREAD)) >> 12).look_up(&table.0)
    }

    /// Which bit the top rank is.
    #[inline(always)]
    fn top_bit(self) -> Self {
        (self - self.filled(1)).without(self).count_ones()
    }

    /// The set's place in [`RankSet::all_of_len`](crate::poker::RankSet::all_of_len), if it has
    /// `MOST` ranks at most: the sum of `choose(bit, n)` over its `n`th lowest bits.
    #[inline(always)]
    fn position<const MOST: usize>(self) -> Self {
        let (mut rest, mut position) = (self, self.filled(0));
        unrolled!(for nth in [1, 2, 3, 4, 5, 6, 7] {
            if nth <= MOST {
                position = position + rest.top_in(&const { ByRank::ways_below(nth) });
                rest = rest ^ rest.top();
            }
        });
        let _ = rest;
        position
    }
}

impl<W: U16Vector> RankLanes for W {}
