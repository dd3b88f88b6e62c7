//! Writing a large file in the way that Linux takes it fastest: into space that has been reserved,
//! and in pieces that end at aligned places, for which the page cache can use large pages.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::sync::{Mutex, PoisonError};

use crate::process;

/// Pieces of this size are written fastest.
pub const FOR_WRITING: u64 = 64 << 10;
/// Pieces of this size are huge pages, which cost next to nothing to map when the file is judged.
pub const FOR_MAPPING: u64 = 2 << 20;
const RESERVED_AT_ONCE: u64 = 16 << 20;

/// It is the process's, so that it can be put in order however the process ends.
static FILE: Mutex<Option<Writer>> = Mutex::new(None);

/// The one large file that the process writes.
pub struct LargeFile(());

impl LargeFile {
    /// Takes over the writes to a regular `file`, unless they cannot choose their places.
    pub fn new(file: &File, piece: u64) -> Option<Self> {
        let mut file = file.try_clone().ok().filter(|file| !process::appends(file))?;
        let held_at = file.stream_position().ok()?;
        let held = Vec::with_capacity(piece as usize);
        *FILE.lock().ok()? = Some(Writer {
            file,
            piece,
            held,
            held_at,
            reserved_to: 0,
            is_shared: false,
            has_failed: false,
        });
        process::on_every_exit(|| {
            let Ok(mut file) = FILE.try_lock() else { return false };
            let _ = file.as_mut().map(Writer::finish);
            // Nothing may be written after this.
            std::mem::forget(file);
            true
        });
        Some(Self(()))
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        with_writer(&|writer| writer.write(bytes).inspect_err(|_| writer.has_failed = true))
    }

    pub fn flush(&self) -> io::Result<()> {
        with_writer(&Writer::flush)
    }

    pub fn finish(&self) -> io::Result<()> {
        with_writer(&Writer::finish)
    }
}

impl Drop for LargeFile {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

fn with_writer(work: &dyn Fn(&mut Writer) -> io::Result<()>) -> io::Result<()> {
    let result = FILE.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map_or(Ok(()), work);
    process::die_if_signalled();
    result
}

struct Writer {
    file: File,
    /// Writes end at multiples of this.
    piece: u64,
    /// What has been held back to fill an aligned piece, and its place.
    held: Vec<u8>,
    held_at: u64,
    reserved_to: u64,
    /// Whether another process has been seen to write at the same position.
    is_shared: bool,
    has_failed: bool,
}

impl Writer {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        // Moving the position first claims the place, even if another process shares the file.
        let end = self.file.seek(SeekFrom::Current(bytes.len() as i64))?;
        let mut at = end - bytes.len() as u64;
        if at != self.held_at + self.held.len() as u64 {
            self.flush()?;
            (self.held_at, self.is_shared) = (at, true);
        }
        if end > self.reserved_to && !self.is_shared {
            let start = self.reserved_to.max(at);
            self.reserved_to = end.next_multiple_of(RESERVED_AT_ONCE);
            process::reserve(&self.file, start, self.reserved_to - start);
        }
        let aligned_end = end / self.piece * self.piece;
        if aligned_end > at {
            let (head, rest) = bytes.split_at((at.next_multiple_of(self.piece) - at) as usize);
            self.held.extend_from_slice(head);
            self.flush()?;
            at += head.len() as u64;
            let body;
            (body, bytes) = rest.split_at((aligned_end - at) as usize);
            self.file.write_all_at(body, at)?;
            self.held_at = aligned_end;
        }
        self.held.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.file.write_all_at(&self.held, self.held_at);
        self.held_at += self.held.len() as u64;
        self.held.clear();
        self.has_failed |= written.is_err();
        written
    }

    /// Flushes, and gives back the space that has not been used.
    fn finish(&mut self) -> io::Result<()> {
        let flushed = self.flush();
        let is_last = self.has_failed || self.file.stream_position()? == self.held_at;
        // Setting the length could cut off what another process is writing just then.
        if std::mem::take(&mut self.reserved_to) > 0 && is_last && !self.is_shared {
            let len = self.file.metadata()?.len();
            self.file.set_len(len)?;
            if self.has_failed {
                // Whoever writes next must leave no hole.
                self.file.seek(SeekFrom::Start(len))?;
            }
        }
        flushed
    }
}
