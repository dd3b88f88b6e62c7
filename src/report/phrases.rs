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
    /// By code: where the phrase starts in `text`, times 256, plus its length. Zero if unknown.
    spans: Box<[u32; Verdict::CODES]>,
    /// The phrases end to end, and then `WIDTH` spaces.
    text: Buffer,
    compose: fn(u16, &mut Buffer),
}

impl<const WIDTH: usize> Phrases<WIDTH> {
    pub fn new(compose: fn(u16, &mut Buffer)) -> Self {
        Self { spans: bytemuck::zeroed_box(), text: Buffer::default(), compose }
    }

    #[inline(always)]
    pub fn put(&mut self, code: u16, pen: &mut Pen) {
        let (start, len) = self.span(code);
        match self.text.as_bytes().get(start..start + WIDTH) {
            Some(padded) if (1..=WIDTH).contains(&len) => pen.put_padded(padded, len),
            _ => pen.put(self.unknown_or_long(code)),
        }
    }

    #[inline(always)]
    fn span(&self, code: u16) -> (usize, usize) {
        let span = self.spans[usize::from(code) % Verdict::CODES] as usize;
        (span >> 8, span & 0xff)
    }

    #[cold]
    #[inline(never)]
    fn unknown_or_long(&mut self, code: u16) -> &[u8] {
        if self.spans[usize::from(code)] == 0 {
            let start = self.text.as_bytes().len().saturating_sub(WIDTH);
            self.text.truncate(start);
            (self.compose)(code, &mut self.text);
            let len = self.text.as_bytes().len() - start;
            debug_assert!(len <= LONGEST_PHRASE);
            self.spans[usize::from(code)] = (start << 8 | len) as u32;
            self.text.append(WIDTH, |pen| pen.put(&[b' '; WIDTH]));
        }
        let (start, len) = self.span(code);
        &self.text.as_bytes()[start..start + len]
    }
}
