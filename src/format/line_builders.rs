//! Lines of output that are written side by side.
//!
//! ```text
//! for each part of a line:  for each deal of a block:  add the part to that deal's draft
//! for each deal:  copy its draft to the output
//! ```
//!
//! Each loop is short and reads one column and one table, so its cache misses overlap.

use std::ops::Range;

use super::Rows;
use super::fragments::{FragmentCache, MAX_FRAGMENT};
use crate::buffer::{Buffer, Cursor};
use crate::kernel::{Backend, MAX_LANES, dispatch};

/// The most deals whose lines are written at once.
pub(super) const BLOCK_LINES: usize = 2 * MAX_LANES;
/// No line is as long: `jsonl` has some 1,600 bytes for ten players at hi-lo.
const LONGEST: usize = 2048;
const CACHE_LINE: usize = 64;

/// It is an odd number of cache lines, so that neighbours do not compete for the same places.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
struct LineBuilder([u8; LONGEST + MAX_FRAGMENT + CACHE_LINE]);

pub(super) struct LineBuilders {
    /// Its vectors make the copies wider.
    backend: Backend,
    lines: Box<[LineBuilder; BLOCK_LINES]>,
    lens: [usize; BLOCK_LINES],
    count: usize,
}

impl LineBuilders {
    pub fn new(backend: Backend) -> Box<Self> {
        Box::new(Self { backend, lines: bytemuck::zeroed_box(), lens: [0; _], count: 0 })
    }

    /// Writes a line for each of `rows`. `add_parts` is called for each block of their deals.
    pub fn write(
        &mut self,
        rows: &Rows,
        out: &mut Buffer,
        add_parts: &mut dyn FnMut(&Range<usize>, &mut Self),
    ) {
        for block in rows.blocks() {
            self.begin(block.len());
            add_parts(&block, self);
            self.finish(out);
        }
    }

    /// Starts so many empty lines.
    pub fn begin(&mut self, count: usize) {
        self.lens[..count].fill(0);
        self.count = count;
    }

    /// Has `write` add to each line, given one of `items`. It has room for a phrase.
    #[inline(always)]
    pub fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(T, &mut Cursor),
    ) {
        let lines = self.lines.iter_mut().zip(&mut self.lens[..self.count]);
        for ((LineBuilder(draft), len), item) in lines.zip(items) {
            // The remainder changes nothing, but spares a bounds check.
            let mut cursor = Cursor::new(&mut draft[*len % LONGEST..][..MAX_FRAGMENT]);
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

    /// Adds to each line the phrase for one of `codes`.
    #[inline(never)]
    pub fn fragments<const WIDTH: usize>(
        &mut self,
        fragments: &mut FragmentCache<WIDTH>,
        codes: &[u16],
    ) {
        dispatch!(self.backend.for_copying(), _isa => self.each(codes, #[inline(always)] |&code, cursor| fragments.put(code, cursor)));
    }

    /// The `nth` line so far.
    pub fn line(&self, nth: usize) -> &[u8] {
        &self.lines[nth].0[..self.lens[nth]]
    }

    /// Adds the lines to `out`, each with its end.
    fn finish(&mut self, out: &mut Buffer) {
        dispatch!(self.backend.for_copying(), _isa => self.copy_to(out));
    }

    #[inline(always)]
    fn copy_to(&self, out: &mut Buffer) {
        let lens = &self.lens[..self.count];
        // Copying as much of every line as of the longest leaves no branch to guess.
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
        for (LineBuilder(draft), &len) in self.lines.iter().zip(&self.lens[..self.count]) {
            cursor.put_padded(&draft[..width], len);
            cursor.put(b"\n");
        }
    }
}
