//! A cache of short texts, such as `Flush beats Pair`, which are formatted once and then copied.

use super::buffer::{Buffer, Cursor};

/// No fragment is longer.
pub(super) const MAX_FRAGMENT: usize = 128;

type Compose = dyn Fn(u16, &mut Buffer) -> std::fmt::Result + Send;

/// Maps a 16-bit code, such as a verdict's, to its text, which is called a *fragment*. A fragment
/// is composed when it is first needed, so a small job formats only what it prints, and the
/// fragments in use lie close together in memory.
///
/// Most fragments fit a cell of `WIDTH` bytes, and are copied with a store of that size.
pub(super) struct FragmentCache<const WIDTH: usize> {
    /// Where each fragment is, indexed by its code.
    index: Box<[Entry; 1 << u16::BITS]>,
    cells: Vec<Cell<WIDTH>>,
    /// The fragments that are too long for a cell.
    long: Vec<Vec<u8>>,
    compose: Box<Compose>,
    scratch: Buffer,
}

/// Where the fragment for a code is kept.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Entry {
    /// Its place in `cells`, counted from 1. It is 0 if the fragment is long or not yet composed.
    cell: u16,
    /// The fragment's length. For a long fragment this is instead its place in `long`, counted from
    /// 1.
    len: u16,
}

/// A code, and its entry when it was looked up.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(8))]
pub(super) struct Found {
    entry: Entry,
    code: u16,
}

/// A fragment, padded to a fixed size. It is aligned so that no load crosses a cache line.
#[repr(align(32))]
struct Cell<const WIDTH: usize>([u8; WIDTH]);

/// A read-only view of the fragments that are in cells, for loops that must make no calls.
struct InCells<'a, const WIDTH: usize> {
    index: &'a [Entry; 1 << u16::BITS],
    cells: &'a [Cell<WIDTH>],
}

impl<const WIDTH: usize> InCells<'_, WIDTH> {
    /// The fragment for `code` with its padding, and its length.
    #[inline(always)]
    fn get(&self, code: u16) -> Option<(&[u8; WIDTH], usize)> {
        let Entry { cell, len } = self.index[usize::from(code)];
        Some((&self.cells.get(usize::from(cell).wrapping_sub(1))?.0, len.into()))
    }
}

impl<const WIDTH: usize> FragmentCache<WIDTH> {
    pub fn new(compose: impl Fn(u16, &mut Buffer) -> std::fmt::Result + Send + 'static) -> Self {
        Self {
            index: bytemuck::zeroed_box(),
            cells: Vec::new(),
            long: Vec::new(),
            compose: Box::new(compose),
            scratch: Buffer::default(),
        }
    }

    /// Writes the fragment for each of `codes`.
    #[inline(always)]
    pub fn put_all(&mut self, codes: &[u16], cursor: &mut Cursor) {
        let mut codes = codes.iter();
        // The inner loop makes no calls, so all its variables stay in registers.
        loop {
            let in_cells = self.in_cells();
            let missed = loop {
                let Some(&code) = codes.next() else { return };
                let Some((padded, len)) = in_cells.get(code) else { break code };
                cursor.put_padded(padded, len);
            };
            cursor.put(self.any(missed));
        }
    }

    /// Looks each of `codes` up, for [`Self::put_found`].
    pub fn find(&self, codes: &[u16], out: &mut [Found]) {
        for (found, &code) in out.iter_mut().zip(codes) {
            *found = Found { entry: self.index[usize::from(code)], code };
        }
    }

    /// Like [`Self::put`], for a code that [`Self::find`] has looked up. The large index, which may
    /// not be in the CPU's cache, is not read again.
    #[inline(always)]
    pub fn put_found(&mut self, Found { entry, code }: Found, cursor: &mut Cursor) {
        match self.cells.get(usize::from(entry.cell).wrapping_sub(1)) {
            Some(cell) => cursor.put_padded(&cell.0, entry.len.into()),
            None => cursor.put(self.any(code)),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, code: u16, cursor: &mut Cursor) {
        self.put_found(Found { entry: self.index[usize::from(code)], code }, cursor);
    }

    /// Writes a line for each pair of `codes`: the first code's fragment from this cache, and then
    /// the second's from `others`.
    #[inline(always)]
    pub fn put_lines<const OTHER: usize>(
        &mut self,
        others: &mut FragmentCache<OTHER>,
        codes: [&[u16]; 2],
        cursor: &mut Cursor,
    ) {
        let mut codes = codes[0].iter().zip(codes[1]);
        loop {
            let (these, those) = (self.in_cells(), others.in_cells());
            let missed = loop {
                let Some((&first, &second)) = codes.next() else { return };
                // Both are looked up before either is stored. A load after a store to an address
                // that is not yet known may have to wait for it.
                let Some((first, second)) = these.get(first).zip(those.get(second)) else {
                    break (first, second);
                };
                cursor.put_padded(first.0, first.1);
                cursor.put_padded(second.0, second.1);
                cursor.put(b"\n");
            };
            self.put(missed.0, cursor);
            others.put(missed.1, cursor);
            cursor.put(b"\n");
        }
    }

    #[inline(always)]
    fn in_cells(&self) -> InCells<'_, WIDTH> {
        InCells { index: &self.index, cells: &self.cells }
    }

    /// The fragment for `code`, even if it is too long for a cell, or has to be composed first.
    #[cold]
    #[inline(never)]
    fn any(&mut self, code: u16) -> &[u8] {
        let entry = &mut self.index[usize::from(code)];
        match (usize::from(entry.cell), usize::from(entry.len)) {
            (0, 0) => {}
            (0, long) => return &self.long[long - 1],
            (cell, len) => return &self.cells[cell - 1].0[..len],
        }
        self.scratch.truncate(0);
        (self.compose)(code, &mut self.scratch).expect("a buffer takes any text");
        let fragment = self.scratch.as_bytes();
        debug_assert!(fragment.len() <= MAX_FRAGMENT);
        *entry = if fragment.len() <= WIDTH {
            let mut padded = [0; WIDTH];
            padded[..fragment.len()].copy_from_slice(fragment);
            self.cells.push(Cell(padded));
            Entry { cell: self.cells.len() as u16, len: fragment.len() as u16 }
        } else {
            self.long.push(fragment.to_vec());
            Entry { cell: 0, len: self.long.len() as u16 }
        };
        fragment
    }
}
