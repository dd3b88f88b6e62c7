//! Splitting a line into fields, as RFC 4180 has them.
//!
//! `csv_core` owns the rules. It takes one byte at a time, which was over half the time of a run.
//! So a line with no quote, whose fields are just the text between its separators, is split with
//! vector comparisons instead.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};

use crate::kernel::{BLOCK, Isa, Portable, prefetch};
use crate::lines::{MAX_LINE, after_line_end, block_at, first_line};
use crate::parse::fault::Fault;
use crate::parse::token::BYTE_ORDER_MARK;

/// What may stand between the fields of a table.
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

/// How many bytes ahead of a row the text is prefetched.
const PREFETCH_DISTANCE: usize = 2048;

/// The fields of one line.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    text: &'a [u8],
    ends: &'a [usize],
    /// How many bytes of `text` lie between two fields.
    gap: usize,
}

impl<'a> Fields<'a> {
    pub fn len(self) -> usize {
        self.ends.len()
    }

    pub fn get(self, index: usize) -> &'a [u8] {
        let (text, len) = self.with_rest(index);
        &text[..len]
    }

    /// The text from the start of a field on, which may be read in whole blocks, and its length.
    #[inline(always)]
    pub fn with_rest(self, index: usize) -> (&'a [u8], usize) {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] + self.gap);
        (&self.text[start..], self.ends[index] - start)
    }

    pub fn iter(self) -> impl Iterator<Item = &'a [u8]> {
        (0..self.len()).map(move |index| self.get(index))
    }
}

/// Splits lines at one separator.
pub(super) struct Splitter {
    pub separator: u8,
    /// It is made when first needed, since building its state machine takes some microseconds.
    reader: Option<Reader>,
    /// The fields of a line with quotes, without them.
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self { separator, reader: None, unquoted: Vec::new(), ends: Vec::new() }
    }

    /// The fields of the line that `text` starts with, and its length with its end.
    pub fn split<'a>(&'a mut self, text: &'a [u8]) -> (Result<Fields<'a>, Fault>, usize) {
        self.split_with(Portable, text)
    }

    /// [`Self::split`] on any kernel.
    #[inline(always)]
    pub fn split_with<'a>(
        &'a mut self,
        isa: impl Isa,
        text: &'a [u8],
    ) -> (Result<Fields<'a>, Fault>, usize) {
        match self.find_ends_unless_quoted(isa, text) {
            Some(end) => (Ok(Fields { text, ends: &self.ends, gap: 1 }), after_line_end(text, end)),
            None => {
                let (line, len) = first_line(text);
                (self.split_by_the_rules(line), len)
            }
        }
    }

    /// Notes where each field ends, and returns where the line does. It gives up at a quote, at a
    /// byte-order mark, and in a line that is too long or has no end.
    #[inline(always)]
    fn find_ends_unless_quoted(&mut self, isa: impl Isa, text: &[u8]) -> Option<usize> {
        if text.starts_with(BYTE_ORDER_MARK) {
            return None;
        }
        self.ends.clear();
        // Two blocks hold most rows, so the CPU can predict how often this loop runs.
        for start in (0..MAX_LINE.min(text.len())).step_by(2 * BLOCK) {
            prefetch(text.as_ptr().wrapping_add(start + PREFETCH_DISTANCE), 2 * BLOCK);
            let (mut stops, mut separators) = (0u128, 0u128);
            for at in [0, BLOCK] {
                let block = block_at(text, start + at);
                let line_ends = isa.equal_to(block, b'\n') | isa.equal_to(block, b'\r');
                stops |= u128::from(line_ends | isa.equal_to(block, b'"')) << at;
                separators |= u128::from(isa.equal_to(block, self.separator)) << at;
            }
            // The XOR sets every bit up to the first stop, or all bits if there is none.
            let mut ends = separators & (stops ^ stops.wrapping_sub(1));
            while ends != 0 {
                self.ends.push(start + ends.trailing_zeros() as usize);
                ends &= ends - 1;
            }
            if stops != 0 {
                let stop = start + stops.trailing_zeros() as usize;
                self.ends.push(stop);
                return (text[stop] != b'"').then_some(stop);
            }
        }
        None
    }

    #[inline(never)]
    fn split_by_the_rules(&mut self, line: &[u8]) -> Result<Fields<'_>, Fault> {
        if line.len() > MAX_LINE {
            return Err(Fault::TooLong);
        }
        let reader = self.reader.get_or_insert_with(|| {
            ReaderBuilder::new().delimiter(self.separator).terminator(Terminator::CRLF).build()
        });
        // The reader skips a byte-order mark after a reset, and takes no input as the file's end.
        reader.reset();
        if line.is_empty() || line == BYTE_ORDER_MARK {
            return Ok(Fields { text: b"", ends: &[0], gap: 0 });
        }
        self.unquoted.resize(self.unquoted.len().max(line.len() + BLOCK), 0);
        self.ends.resize(memchr::memchr_iter(self.separator, line).count() + 1, 0);
        let (_, _, len, fields) = reader.read_record(line, &mut self.unquoted, &mut self.ends);
        // Within quotes, a line end is part of the field, and does not end the record.
        match reader.read_record(b"\n", &mut self.unquoted[len..], &mut self.ends[fields..]) {
            (ReadRecordResult::Record, ..) => {
                Ok(Fields { text: &self.unquoted, ends: &self.ends[..=fields], gap: 0 })
            }
            _ => Err(Fault::UnclosedQuote),
        }
    }
}

/// Panics if the vector code splits a line of `text` otherwise than `csv_core` does.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn check_splitters(mut text: &[u8], settings: usize) {
    let [mut fast, mut rules] = [(); 2].map(|()| Splitter::new(SEPARATORS[settings % 4]));
    while !text.is_empty() {
        let ((found, len), (line, line_len)) = (fast.split(text), first_line(text));
        let [found, expected] = [found, rules.split_by_the_rules(line)]
            .map(|fields| fields.map(|fields| fields.iter().collect::<Vec<_>>()));
        assert!(found == expected && len == line_len, "{}", line.escape_ascii());
        text = &text[len..];
    }
}
