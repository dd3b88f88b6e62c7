//! A file mapped into memory, which is safe to read even if the file is truncated meanwhile.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::ops::Range;

use memmap2::{Mmap, MmapOptions};

/// A read-only map of the start of a file.
#[derive(derive_more::Deref)]
pub(crate) struct FileMap {
    // Declared before `map`, so that it is dropped before the addresses can be reused.
    #[cfg(unix)]
    guard: super::sigbus::Guard,
    #[deref(forward)]
    map: Mmap,
}

impl FileMap {
    pub fn new(file: &File, len: usize) -> io::Result<Self> {
        // SAFETY: no program can stop another from changing a mapped file, which strictly breaks
        // the promise of `&[u8]`. The harm is contained: the bytes are only ever read by
        // bounds-checked code, never taken for `str`, and turned into card sets that are validated
        // after they have been copied. Truncation is caught by the guard; Windows forbids it.
        let map = unsafe { MmapOptions::new().len(len).map(file)? };
        Ok(Self {
            #[cfg(unix)]
            guard: super::sigbus::Guard::new(&map)?,
            map,
        })
    }

    /// Whether reading a page has failed, as after truncation. From then on the map holds zeros.
    pub fn has_failed(&self) -> bool {
        #[cfg(unix)]
        return self.guard.was_hit();
        #[cfg(not(unix))]
        false
    }

    /// Drops the pages of `range` from this process's resident memory. They stay readable.
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub fn release(&self, range: Range<usize>) {
        #[cfg(unix)]
        // SAFETY: the map is never written to, so a released page comes back from the file with
        // the bytes that it had.
        let _ = unsafe {
            let advice = memmap2::UncheckedAdvice::DontNeed;
            self.map.unchecked_advise_range(advice, range.start, range.len())
        };
    }
}
