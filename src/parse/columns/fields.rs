//! Splitting a line into fields, as RFC 4180 has them. `csv_core` owns the rules. It takes a byte at a
//! time, so most rows are split by an [`Index`](super::index::Index) instead.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};

use crate::lines::MAX_LINE;
use crate::parse::fault::Fault;
use crate::parse::token::BYTE_ORDER_MARK;

/// What may stand between the fields of a table.
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

/// The fields of one line.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub text: &'a [u8],
    /// Where in `text` the first field starts, and where each one ends.
    pub start: usize,
    pub ends: &'a [usize],
    /// How many bytes of `text` lie between two fields.
    pub gap: usize,
}

impl<'a> Fields<'a> {
    pub fn len(self) -> usize {
        self.ends.len()
    }

    pub fn get(self, index: usize) -> &'a [u8] {
        let start = index.checked_sub(1).map_or(self.start, |before| self.ends[before] + self.gap);
        &self.text[start..self.ends[index]]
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
    /// The fields, without their quotes.
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self { separator, reader: None, unquoted: Vec::new(), ends: Vec::new() }
    }

    /// The fields of `line`, which is without its end.
    pub fn split(&mut self, line: &[u8]) -> Result<Fields<'_>, Fault> {
        if line.len() > MAX_LINE {
            return Err(Fault::TooLong);
        }
        let reader = self.reader.get_or_insert_with(|| {
            ReaderBuilder::new().delimiter(self.separator).terminator(Terminator::CRLF).build()
        });
        // The reader skips a byte-order mark after a reset, and takes no input as the file's end.
        reader.reset();
        if line.is_empty() || line == BYTE_ORDER_MARK {
            return Ok(Fields { text: b"", start: 0, ends: &[0], gap: 0 });
        }
        self.unquoted.resize(self.unquoted.len().max(line.len() + 1), 0);
        self.ends.resize(memchr::memchr_iter(self.separator, line).count() + 1, 0);
        let (_, _, len, fields) = reader.read_record(line, &mut self.unquoted, &mut self.ends);
        // Within quotes, a line end is part of the field, and does not end the record.
        match reader.read_record(b"\n", &mut self.unquoted[len..], &mut self.ends[fields..]) {
            (ReadRecordResult::Record, ..) => {
                Ok(Fields { text: &self.unquoted, start: 0, ends: &self.ends[..=fields], gap: 0 })
            }
            _ => Err(Fault::UnclosedQuote),
        }
    }
}
