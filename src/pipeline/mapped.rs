//! Chunks of a mapped file.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::byte_ranges::{ByteRanges, lines_starting_in};
use crate::os::{FileMap, has_memory_for};

/// Pages are released this many bytes at a time, since each release interrupts every core.
const RELEASE: usize = 8 << 20;

pub(crate) struct Mapped {
    pub(super) byte_ranges: Box<ByteRanges>,
    map: FileMap,
    released: AtomicUsize,
}

impl Mapped {
    /// Maps the file, or gives it back if it has to be read.
    pub(super) fn new(byte_ranges: Box<ByteRanges>) -> Result<Self, Box<ByteRanges>> {
        const FOR_THE_REST: usize = 32 << 20;
        let len = usize::try_from(byte_ranges.text.end).ok();
        match len.and_then(|len| FileMap::new(&byte_ranges.file, len).ok()) {
            Some(map) if has_memory_for(FOR_THE_REST) => {
                Ok(Self { byte_ranges, map, released: AtomicUsize::new(0) })
            }
            _ => Err(byte_ranges),
        }
    }

    pub(super) fn chunk(&self, range: Range<u64>) -> &[u8] {
        let start = self.byte_ranges.text.start;
        let within = (range.start - start) as usize..(range.end - start) as usize;
        lines_starting_in(&self.map[start as usize..], within)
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
