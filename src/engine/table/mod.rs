//! The table engine: the value of every seven-card hand, looked up without a branch.

mod build;
mod index;

use std::io;

use self::index::{Block, ENTRIES, Radix};
use super::lanes::load;
use crate::crew::Crew;
use crate::kernel::{Backend, Isa, Words, dispatch, prefetch};
use crate::os::HugeBuffer;
use crate::poker::{CardSet, Rank, RankSet};

/// How many entries are requested from memory before the first is read.
const IN_FLIGHT: usize = 256;

/// The values of all seven-card hands.
pub(crate) struct Table {
    entries: HugeBuffer,
    /// The sorted shapes' blocks, by the lengths of their three longest suits.
    radixes: [Radix; 256],
}

impl Table {
    /// Builds the table. Fails if there is no memory for it.
    pub fn build(backend: Backend, crew: &Crew) -> io::Result<Self> {
        let mut entries = HugeBuffer::new(ENTRIES * size_of::<u16>())?;
        let blocks = Block::all();
        build::fill(bytemuck::cast_slice_mut(&mut entries), &blocks, backend, crew);

        let mut radixes = [Radix::default(); 256];
        for block in blocks.iter().filter(|block| block.is_sorted()) {
            let [a, b, c, _] = block.shape;
            radixes[a << 4 | b << 2 | c] = block.radix();
        }
        Ok(Self { entries, radixes })
    }

    fn entries(&self) -> &[u16] {
        bytemuck::cast_slice(&self.entries)
    }

    /// Writes the value of each hand. They must have seven cards.
    pub(super) fn values(&self, backend: Backend, hands: &[CardSet], out: &mut [u16]) {
        dispatch!(backend, isa => self.values_with(isa, hands, out));
    }

    #[inline(always)]
    fn values_with<I: Isa>(&self, isa: I, hands: &[CardSet], out: &mut [u16]) {
        let entries = self.entries();
        let mut suits = [[0; IN_FLIGHT]; 4];
        let mut shapes = [0; IN_FLIGHT];
        let mut places = [0; IN_FLIGHT];
        for (hands, out) in hands.chunks(IN_FLIGHT).zip(out.chunks_mut(IN_FLIGHT)) {
            for at in (0..hands.len()).step_by(I::Words::LANES) {
                let (ranks, shape) = sort_suits(load(isa, bytemuck::cast_slice(hands), at));
                for (ranks, suit) in ranks.into_iter().zip(&mut suits) {
                    ranks.store(&mut suit[at..]);
                }
                shape.store(&mut shapes[at..]);
            }
            let places = &mut places[..hands.len()];
            for (hand, place) in places.iter_mut().enumerate() {
                let [a, b, c, d] = &suits;
                let ranks =
                    [RankSet(a[hand]), RankSet(b[hand]), RankSet(c[hand]), RankSet(d[hand])];
                *place = self.radixes[usize::from(shapes[hand] as u8)].entry(ranks);
                prefetch(entries.as_ptr().wrapping_add(*place as usize));
            }
            for (place, out) in places.iter().zip(out) {
                *out = entries[*place as usize];
            }
        }
    }

    /// The entry of `hand` in the block of its own shape, with no suit renamed, and its place.
    #[cfg(test)]
    pub(super) fn own_entries(&self) -> impl Fn(CardSet) -> (usize, u16) {
        let key = |shape: [usize; 4]| shape[0] << 6 | shape[1] << 3 | shape[2];
        let mut radixes = [Radix::default(); 512];
        for block in Block::all() {
            radixes[key(block.shape)] = block.radix();
        }
        move |hand| {
            let mut suits = crate::poker::Suit::ALL.map(|suit| hand.ranks(suit));
            let radix = radixes[key(suits.map(RankSet::len))];
            suits.sort_by_key(|ranks| std::cmp::Reverse(ranks.len()));
            let place = radix.entry(suits) as usize;
            (place, self.entries()[place])
        }
    }
}

/// Sorts each lane's suits, longest first, and returns them with the key of their shape.
///
/// Suits of one length are sorted too, so hands that differ only in the names of their suits share
/// an entry. That leaves six million in use, few enough for a large cache.
#[inline(always)]
fn sort_suits<W: Words>(mut suits: [W; 4]) -> ([W; 4], W) {
    const LEN_SHIFT: u32 = Rank::COUNT as u32;
    for suit in &mut suits {
        *suit = *suit | suit.count_ones() << LEN_SHIFT;
    }
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (suits[i], suits[j]) = (suits[i].max(suits[j]), suits[i].min(suits[j]));
    }
    let [a, b, c, _] = suits;
    let shape = (a >> LEN_SHIFT) << 4 | (b >> LEN_SHIFT) << 2 | c >> LEN_SHIFT;
    for suit in &mut suits {
        *suit = *suit & suit.filled(RankSet::ALL.0);
    }
    (suits, shape)
}
