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
    /// By code. Cell 0 stands for those that have not been composed.
    cell_of: Box<[u16; 1 << u16::BITS]>,
    cells: Vec<Cell<WIDTH>>,
    /// Those that fit no cell. Their cells have a place in here.
    long: Vec<Vec<u8>>,
    compose: Box<Compose>,
    scratch: Buffer,
}

/// A phrase with its length in the last byte, aligned so that no load crosses a cache line.
#[repr(align(32))]
struct Cell<const WIDTH: usize>([u8; WIDTH]);

/// In the place of a length, for a phrase that is not in its cell.
const ELSEWHERE: u8 = u8::MAX;

impl<const WIDTH: usize> Phrases<WIDTH> {
    pub fn new(compose: impl Fn(u16, &mut Buffer) + Send + 'static) -> Self {
        Self {
            cell_of: bytemuck::zeroed_box(),
            cells: vec![Cell([ELSEWHERE; WIDTH])],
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
            let (cell_of, cells) = (&*self.cell_of, &self.cells[..]);
            let missed = loop {
                let Some(&code) = codes.next() else { return };
                let Cell(padded) = &cells[usize::from(cell_of[usize::from(code)])];
                match padded[WIDTH - 1] {
                    ELSEWHERE => break code,
                    len => pen.put_padded(padded, len.into()),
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
        let cell = &mut self.cell_of[usize::from(code)];
        if *cell > 0 {
            let Cell(place) = &self.cells[usize::from(*cell)];
            return &self.long[usize::from(u16::from_le_bytes([place[0], place[1]]))];
        }
        self.scratch.truncate(0);
        (self.compose)(code, &mut self.scratch);
        let (phrase, mut padded) = (self.scratch.as_bytes(), [ELSEWHERE; WIDTH]);
        debug_assert!(phrase.len() <= LONGEST_PHRASE);
        if phrase.len() < WIDTH {
            padded[..phrase.len()].copy_from_slice(phrase);
            padded[WIDTH - 1] = phrase.len() as u8;
        } else {
            padded[..2].copy_from_slice(&(self.long.len() as u16).to_le_bytes());
            self.long.push(phrase.to_vec());
        }
        *cell = self.cells.len() as u16;
        self.cells.push(Cell(padded));
        phrase
    }
}
