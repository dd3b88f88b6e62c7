//! Text that is composed once and copied ever after.

use crate::buffer::{Buffer, Pen};
use crate::poker::Verdict;

/// No phrase is longer.
pub(super) const LONGEST_PHRASE: usize = 128;

/// A phrase for each verdict or each value, composed when it is first needed. So a small job pays
/// only for what it says, and the phrases in use lie close together.
///
/// Most phrases fit in `WIDTH` bytes, and are copied with a store of that size.
pub(super) struct Phrases<const WIDTH: usize> {
    /// By code.
    spans: Box<[Span; Verdict::CODES]>,
    /// A long phrase goes on into the cells after its own.
    cells: Vec<Cell<WIDTH>>,
    compose: fn(u16, &mut Buffer),
    scratch: Buffer,
}

/// A phrase's first cell and its length, which is zero until it has been composed.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Span {
    cell: u16,
    len: u8,
}

/// Aligned, so that loading it touches no more cache lines than it must.
#[repr(align(64))]
struct Cell<const WIDTH: usize>([u8; WIDTH]);

impl<const WIDTH: usize> Phrases<WIDTH> {
    pub fn new(compose: fn(u16, &mut Buffer)) -> Self {
        Self {
            spans: bytemuck::zeroed_box(),
            cells: Vec::new(),
            compose,
            scratch: Buffer::default(),
        }
    }

    /// Writes the phrase for each of `codes`.
    #[inline(always)]
    pub fn put_all(&mut self, codes: &[u16], pen: &mut Pen) {
        let mut codes = codes.iter();
        // The inner loop calls nothing, which lets all that it needs stay in registers.
        loop {
            let (spans, cells) = (&*self.spans, &self.cells[..]);
            let missed = loop {
                let Some(&code) = codes.next() else { return };
                let Span { cell, len } = spans[usize::from(code) % Verdict::CODES];
                match cells.get(usize::from(cell)) {
                    Some(Cell(padded)) if (1..=WIDTH).contains(&len.into()) => {
                        pen.put_padded(padded, len.into());
                    }
                    _ => break code,
                }
            };
            pen.put(self.unknown_or_long(missed));
        }
    }

    #[inline(always)]
    pub fn put(&mut self, code: u16, pen: &mut Pen) {
        self.put_all(&[code], pen);
    }

    #[cold]
    #[inline(never)]
    fn unknown_or_long(&mut self, code: u16) -> &[u8] {
        let span = &mut self.spans[usize::from(code)];
        self.scratch.truncate(0);
        if span.len > 0 {
            let cells = &self.cells[span.cell.into()..][..usize::from(span.len).div_ceil(WIDTH)];
            cells.iter().for_each(|Cell(part)| self.scratch.append(WIDTH, |pen| pen.put(part)));
            self.scratch.truncate(span.len.into());
        } else {
            (self.compose)(code, &mut self.scratch);
            let phrase = self.scratch.as_bytes();
            debug_assert!(phrase.len() <= LONGEST_PHRASE);
            *span = Span { cell: self.cells.len() as u16, len: phrase.len() as u8 };
            self.cells.extend(phrase.chunks(WIDTH).map(|part| {
                let mut cell = [0; WIDTH];
                cell[..part.len()].copy_from_slice(part);
                Cell(cell)
            }));
        }
        self.scratch.as_bytes()
    }
}
