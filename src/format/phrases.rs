//! Text that is composed once and copied ever after.

use crate::buffer::{Buffer, Pen};

/// No phrase is longer.
pub(super) const LONGEST_PHRASE: usize = 128;

type Compose = dyn Fn(u16, &mut Buffer) + Send;

/// A phrase for each code, such as a verdict's, composed when it is first needed. So a small job pays
/// only for what it says, and the phrases in use lie close together.
///
/// Most phrases fit a cell of `WIDTH` bytes, and are copied with a store of that size.
pub(super) struct Phrases<const WIDTH: usize> {
    /// By code.
    index: Box<[Entry; 1 << u16::BITS]>,
    cells: Vec<Cell<WIDTH>>,
    /// Those that fit no cell.
    long: Vec<Vec<u8>>,
    compose: Box<Compose>,
    scratch: Buffer,
}

/// Where a phrase is.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Entry {
    /// Counted from 1. It is 0 for a phrase that is long, or has not been composed.
    cell: u16,
    /// For a long phrase, its place among those instead, counted from 1.
    len: u16,
}

/// It is aligned so that no load crosses a cache line.
#[repr(align(32))]
struct Cell<const WIDTH: usize>([u8; WIDTH]);

impl<const WIDTH: usize> Phrases<WIDTH> {
    pub fn new(compose: impl Fn(u16, &mut Buffer) + Send + 'static) -> Self {
        Self {
            index: bytemuck::zeroed_box(),
            cells: Vec::new(),
            long: Vec::new(),
            compose: Box::new(compose),
            scratch: Buffer::default(),
        }
    }

    /// Writes the phrase for each of `codes`.
    #[inline(always)]
    pub fn put_all(&mut self, codes: &[u16], pen: &mut Pen) {
        let mut codes = codes.iter();
        // The inner loop calls nothing, which lets all that it needs stay in registers.
        loop {
            let (index, cells) = (&*self.index, &self.cells[..]);
            let missed = loop {
                let Some(&code) = codes.next() else { return };
                let Entry { cell, len } = index[usize::from(code)];
                match cells.get(usize::from(cell).wrapping_sub(1)) {
                    Some(Cell(padded)) => pen.put_padded(padded, len.into()),
                    None => break code,
                }
            };
            pen.put(self.new_or_long(missed));
        }
    }

    #[inline(always)]
    pub fn put(&mut self, code: u16, pen: &mut Pen) {
        self.put_all(&[code], pen);
    }

    #[cold]
    #[inline(never)]
    fn new_or_long(&mut self, code: u16) -> &[u8] {
        let entry = &mut self.index[usize::from(code)];
        if entry.len > 0 {
            return &self.long[usize::from(entry.len) - 1];
        }
        self.scratch.truncate(0);
        (self.compose)(code, &mut self.scratch);
        let phrase = self.scratch.as_bytes();
        debug_assert!(phrase.len() <= LONGEST_PHRASE);
        *entry = if phrase.len() <= WIDTH {
            let mut padded = [0; WIDTH];
            padded[..phrase.len()].copy_from_slice(phrase);
            self.cells.push(Cell(padded));
            Entry { cell: self.cells.len() as u16, len: phrase.len() as u16 }
        } else {
            self.long.push(phrase.to_vec());
            Entry { cell: 0, len: self.long.len() as u16 }
        };
        phrase
    }
}
