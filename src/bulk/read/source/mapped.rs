//! Chunks of a mapped file.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::byte_ranges::{ByteRanges, lines_starting_in};
use super::chunk::{MAX_RECORD, WholeRecords};
use crate::bulk::os::{FileMap, has_memory_for};
use crate::notation::lines::first_line;

/// Pages are released this many bytes at a time, since each release interrupts every core.
const RELEASE: usize = 8 << 20;

pub(crate) struct Mapped {
    pub(super) byte_ranges: Box<ByteRanges>,
    map: FileMap,
    released: AtomicUsize,
    /// It is `None` if every line is a record.
    whole_records: Option<WholeRecords>,
}

impl Mapped {
    /// Maps the file, or gives it back if it has to be read.
    pub(super) fn new(byte_ranges: Box<ByteRanges>) -> Result<Self, Box<ByteRanges>> {
        const FOR_THE_REST: usize = 32 << 20;
        let len = usize::try_from(byte_ranges.text.end).ok();
        match len.and_then(|len| FileMap::new(&byte_ranges.file, len).ok()) {
            Some(map) if has_memory_for(FOR_THE_REST) => {
                Ok(Self { byte_ranges, map, released: AtomicUsize::new(0), whole_records: None })
            }
            _ => Err(byte_ranges),
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.map[self.byte_ranges.text.start as usize..]
    }

    pub(super) fn cut_into_records(&mut self, skip: usize, whole_records: WholeRecords) {
        self.byte_ranges.skip(skip);
        self.whole_records = Some(whole_records);
    }

    /// Where a range of about `len` bytes from `start` should end.
    pub(super) fn end_of_range(&self, start: u64, mut len: usize) -> u64 {
        let Some(whole_records) = &self.whole_records else { return start + len as u64 };
        let mut start = start as usize;
        // A range starts within a line only after a part of a line that is too long.
        if start > self.byte_ranges.text.start as usize {
            let end = self.map.len().min(start + len + 1);
            let (rest_of_line, with_its_end) = first_line(&self.map[start - 1..end]);
            if rest_of_line.len() >= len {
                return (start + len) as u64;
            }
            start += with_its_end - 1;
        }
        while let Some(text) = self.map.get(start..start + len) {
            match whole_records(text) {
                0 if len <= MAX_RECORD => len *= 2,
                0 => break,
                whole => return (start + whole) as u64,
            }
        }
        (start + len) as u64
    }

    pub(super) fn chunk(&self, range: Range<u64>) -> &[u8] {
        let start = self.byte_ranges.text.start;
        let within = (range.start - start) as usize..(range.end - start) as usize;
        lines_starting_in(self.text(), within)
    }

    /// Checks that the map still holds the file, and releases the pages that all are done with.
    pub(super) fn finish_chunk(&self) -> io::Result<()> {
        self.byte_ranges.check_that_it_is_whole()?;
        if self.map.has_failed() {
            return Err(io::Error::other("part of the file was lost while it was being read"));
        }
        let done = self.byte_ranges.needed_from() as usize / RELEASE * RELEASE;
        let released = self.released.fetch_max(done, Ordering::Relaxed);
        if released < done {
            self.map.release(released..done);
        }
        Ok(())
    }
}
