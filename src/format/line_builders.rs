//! Building many lines of output side by side.
//!
//! ```text
//! for each part of a line:  for each deal of a block:  add the part to that deal's line
//! for each deal:  copy its line to the output
//! ```
//!
//! Each inner loop is short and reads one column and one table, so the CPU overlaps its cache misses.

use std::ops::Range;

use super::fragments::{FragmentCache, MAX_FRAGMENT};
use super::printer::blocks;
use crate::buffer::{Buffer, Cursor};
use crate::kernel::{Backend, dispatch};

/// The most deals whose lines are written at once.
pub(super) const BLOCK_LINES: usize = crate::engine::best_fives::BLOCK;
/// The room for one line. The longest, `jsonl` for ten players at hi-lo, has about 1,600 bytes.
const LONGEST: usize = 2048;
const CACHE_LINE: usize = 64;

/// The size is an odd number of cache lines, so that adjacent builders map to different L1 sets.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
struct LineBuilder([u8; LONGEST + MAX_FRAGMENT + CACHE_LINE]);

pub(super) struct LineBuilders {
    /// The kernel that copies the lines, since wider vectors copy more bytes at once.
    backend: Backend,
    lines: Box<[LineBuilder; BLOCK_LINES]>,
    lens: [usize; BLOCK_LINES],
    count: usize,
}

impl LineBuilders {
    pub fn new(backend: Backend) -> Box<Self> {
        Box::new(Self { backend, lines: bytemuck::zeroed_box(), lens: [0; _], count: 0 })
    }

    /// Writes a line for each of `deals`. `add_parts` is called for each block of them.
    pub fn write(
        &mut self,
        deals: Range<usize>,
        out: &mut Buffer,
        add_parts: &mut dyn FnMut(&Range<usize>, &mut Self),
    ) {
        for block in blocks(deals) {
            self.begin(block.len());
            add_parts(&block, self);
            self.finish(out);
        }
    }

    /// Starts `count` empty lines.
    fn begin(&mut self, count: usize) {
        self.lens[..count].fill(0);
        self.count = count;
    }

    /// Has `write` add to each line, given one of `items`. It has room for a fragment.
    #[inline(always)]
    pub fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(T, &mut Cursor),
    ) {
        let lines = self.lines.iter_mut().zip(&mut self.lens[..self.count]);
        for ((LineBuilder(bytes), len), item) in lines.zip(items) {
            debug_assert!(*len < LONGEST);
            // The `%` changes nothing, and lets the compiler drop the bounds check.
            let mut cursor = Cursor::new(&mut bytes[*len % LONGEST..][..MAX_FRAGMENT]);
            write(item, &mut cursor);
            *len += cursor.len();
        }
    }

    /// Adds the same `text` to every line.
    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.each(0..BLOCK_LINES, |_, cursor| cursor.put(text.as_bytes()));
    }

    /// Adds `text` to the lines whose number in `column` is not 0.
    #[inline(always)]
    pub fn text_unless_zero(&mut self, column: &[u16], text: &str) {
        self.each(column, |&number, cursor| {
            cursor.put_padded(text.as_bytes(), if number == 0 { 0 } else { text.len() })
        });
    }

    /// Adds to each line the fragment for one of `codes`.
    #[inline(never)]
    pub fn fragments<const WIDTH: usize>(
        &mut self,
        fragments: &mut FragmentCache<WIDTH>,
        codes: &[u16],
    ) {
        dispatch!(self.backend.for_copying(), _isa => self.each(codes, #[inline(always)] |&code, cursor| fragments.put(code, cursor)));
    }

    /// Adds the lines to `out`, each with its end.
    fn finish(&mut self, out: &mut Buffer) {
        dispatch!(self.backend.for_copying(), _isa => self.copy_to(out));
    }

    #[inline(always)]
    fn copy_to(&self, out: &mut Buffer) {
        let lens = &self.lens[..self.count];
        // Every line is copied at the width of the longest, so no branch depends on a line's length.
        let longest = lens.iter().fold(0, |longest, &len| longest.max(len as u16)).into();
        out.append(
            lens.len() * (longest + 1) + 4 * CACHE_LINE,
            #[inline(always)]
            |cursor| match usize::div_ceil(longest, CACHE_LINE) {
                0..=1 => self.copy_padded(CACHE_LINE, cursor),
                2 => self.copy_padded(2 * CACHE_LINE, cursor),
                3..=4 => self.copy_padded(4 * CACHE_LINE, cursor),
                parts => self.copy_padded(parts * CACHE_LINE, cursor),
            },
        );
    }

    #[inline(always)]
    fn copy_padded(&self, width: usize, cursor: &mut Cursor) {
        for (LineBuilder(bytes), &len) in self.lines.iter().zip(&self.lens[..self.count]) {
            cursor.put_padded(&bytes[..width], len);
            cursor.put(b"\n");
        }
    }
}
