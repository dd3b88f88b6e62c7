//! The table engine: the value of every seven-card hand, looked up without a branch.

mod build;
mod index;
mod resuit;

use std::io;

use self::index::{Block, ENTRIES, Radix};
use self::resuit::{redeal_suits, shape_key, sort_suits};
use super::lanes::load;
use crate::crew::Crew;
use crate::kernel::{Backend, Isa, Words, dispatch, prefetch};
use crate::os::HugeBuffer;
use crate::poker::{CardSet, RankSet};

/// How many entries are requested from memory before the first is read.
pub(super) const BATCH: usize = 64;

/// The values of all seven-card hands.
pub(crate) struct Table {
    entries: HugeBuffer,
    /// The sorted shapes' blocks, by [`shape_key`].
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
            radixes[shape_key(block.shape)] = block.radix();
        }
        Ok(Self { entries, radixes })
    }

    fn entries(&self) -> &[u16] {
        bytemuck::cast_slice(&self.entries)
    }

    /// Writes the value of each hand. They must have seven cards, and `out` is padded to whole batches.
    pub(super) fn values(&self, backend: Backend, hands: &[CardSet], out: &mut [u16]) {
        dispatch!(backend, isa => self.values_with(isa, hands, out));
    }

    #[inline(always)]
    fn values_with<I: Isa>(&self, isa: I, hands: &[CardSet], out: &mut [u16]) {
        let entries = self.entries();
        let mut suits = [[0; BATCH]; 4];
        let mut shapes = [0; BATCH];
        let mut places = [0; BATCH];
        // Each batch is read while the next is requested. The first such reading is of nothing.
        let mut requested = &mut [0; BATCH];
        for (hands, out) in hands.chunks(BATCH).zip(out.as_chunks_mut().0) {
            for at in (0..hands.len()).step_by(I::Words::LANES) {
                let (ranks, shape) =
                    sort_suits(redeal_suits(load(isa, bytemuck::cast_slice(hands), at)));
                for (ranks, suit) in ranks.into_iter().zip(&mut suits) {
                    ranks.store(&mut suit[at..]);
                }
                shape.store(&mut shapes[at..]);
            }
            for hand in 0..BATCH {
                requested[hand] = entries[places[hand] as usize];
                let [a, b, c, d] = &suits;
                let ranks =
                    [RankSet(a[hand]), RankSet(b[hand]), RankSet(c[hand]), RankSet(d[hand])];
                places[hand] = self.radixes[usize::from(shapes[hand] as u8)].entry(ranks);
                prefetch(entries.as_ptr().wrapping_add(places[hand] as usize));
            }
            requested = out;
        }
        *requested = places.map(|place| entries[place as usize]);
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
