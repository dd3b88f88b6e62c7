//! Chunks of a mapped file.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::stretches::{Stretches, lines_starting_in};
use crate::os::{FileMap, has_memory_for};

/// Pages are released this many bytes at a time, since each release interrupts every core.
const RELEASE: usize = 8 << 20;

pub(crate) struct Mapped {
    stretches: Stretches,
    map: FileMap,
    released: AtomicUsize,
}

impl Mapped {
    /// Maps the file, or gives it back if it has to be read.
    pub(super) fn new(stretches: Stretches) -> Result<Self, Stretches> {
        const FOR_THE_REST: usize = 32 << 20;
        let len = usize::try_from(stretches.text.end).ok();
        match len.and_then(|len| FileMap::new(&stretches.file, len).ok()) {
            Some(map) if has_memory_for(FOR_THE_REST) => {
                Ok(Self { stretches, map, released: AtomicUsize::new(0) })
            }
            _ => Err(stretches),
        }
    }

    pub(super) fn chunk(&self, index: u64) -> Option<&[u8]> {
        let (stretch, start) = (self.stretches.get(index), self.stretches.text.start);
        let within = (stretch.start - start) as usize..(stretch.end - start) as usize;
        (!within.is_empty()).then(|| lines_starting_in(&self.map[start as usize..], within))
    }

    /// Checks that the map still holds the file, and releases the pages that all are done with.
    pub(super) fn finish_chunk(&self, oldest_unwritten: u64) -> io::Result<()> {
        self.stretches.check_that_it_is_whole()?;
        if self.map.has_failed() {
            return Err(io::Error::other("part of the file was lost while it was being read"));
        }
        // Even the oldest chunk looks at the byte before its stretch.
        let needed = self.stretches.get(oldest_unwritten).start.saturating_sub(1) as usize;
        let done = needed / RELEASE * RELEASE;
        let released = self.released.fetch_max(done, Ordering::Relaxed);
        if released < done {
            self.map.release(released..done);
        }
        Ok(())
    }
}
