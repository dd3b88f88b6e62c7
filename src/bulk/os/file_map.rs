//! A file mapped into memory, which is safe to read even if the file is truncated meanwhile.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::ops::Range;

use memmap2::{Mmap, MmapOptions};

/// On a page fault, Linux maps the cached pages of an aligned block of at least this size.
const FAULT_AROUND: usize = 64 << 10;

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

    /// Takes the page faults of `range` now. The parsers prefetch their text, and a CPU drops a
    /// prefetch into a page that is not mapped yet.
    pub fn fault_in(&self, range: Range<usize>) {
        for &byte in self.map[range].iter().step_by(FAULT_AROUND) {
            std::hint::black_box(byte);
        }
    }

    /// Whether the page cache seems to hold the file in small pages, as it does if the file was
    /// written in small pieces. Mapping and releasing each of those costs more than copying it.
    ///
    /// No system call tells the size of cached pages, so this counts the faults in a sample from
    /// the middle of the file. With large pages, one fault maps several blocks.
    pub fn has_small_pages(&self) -> bool {
        const BLOCKS: usize = 16;
        let (start, before) = (self.map.len() / 2, page_faults());
        self.fault_in(start..self.map.len().min(start + BLOCKS * FAULT_AROUND));
        page_faults().saturating_sub(before) >= BLOCKS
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

/// How many page faults this thread has taken, or 0 if the system does not say.
fn page_faults() -> usize {
    #[cfg(target_os = "linux")]
    // SAFETY: all zeros is a valid `rusage`, and the call writes to nothing else.
    return unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_THREAD, &mut usage);
        (usage.ru_minflt + usage.ru_majflt) as usize
    };
    #[cfg(not(target_os = "linux"))]
    0
}
