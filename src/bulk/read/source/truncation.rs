//! Telling whether a regular file has been cut short.
//!
//! The length alone does not show it, since the file may have grown again, as a rotated log does.
//! The lost part then reads as zeros, or as other text. So the file's last bytes are saved at the
//! start of a run, and compared later.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use crate::bulk::os::{read_exact_at, regular_len};

const MAX_BYTES: usize = 64;

/// A file's length and its last bytes, as they were when the run began.
#[derive(Clone, Copy)]
pub(super) struct TruncationCheck {
    pub file_len: u64,
    bytes: [u8; MAX_BYTES],
}

impl TruncationCheck {
    /// Returns `None` if `file` is not regular, or is shorter than its metadata says. This may move
    /// the file's position.
    pub fn of(file: &File) -> Option<Self> {
        let file_len = regular_len(file)?;
        Some(Self { file_len, bytes: last_bytes(file, file_len).ok()? })
    }

    /// Fails unless `file` still has the saved bytes in their place. This may move the file's
    /// position.
    pub fn check(&self, file: &File) -> io::Result<()> {
        if last_bytes(file, self.file_len)? == self.bytes { Ok(()) } else { Err(truncated()) }
    }
}

fn last_bytes(file: &File, file_len: u64) -> io::Result<[u8; MAX_BYTES]> {
    let (mut bytes, len) = ([0; _], file_len.min(MAX_BYTES as u64));
    read_at(file, &mut bytes[..len as usize], file_len - len).map(|()| bytes)
}

/// Reads bytes that `file` had earlier, so an early end of file is reported as truncation.
pub(super) fn read_at(file: &File, bytes: &mut [u8], position: u64) -> io::Result<()> {
    read_exact_at(file, bytes, position).map_err(|cause| match cause.kind() {
        io::ErrorKind::UnexpectedEof => truncated(),
        _ => cause,
    })
}

fn truncated() -> io::Error {
    io::Error::other("the file was truncated while it was being read")
}

/// Reads a file from its current position, and checks for truncation after each read.
pub(super) struct Checked(File, Option<TruncationCheck>);

impl Checked {
    pub fn new(mut file: File) -> Self {
        let check = file.stream_position().ok().and_then(|position| {
            let check = TruncationCheck::of(&file);
            file.seek(SeekFrom::Start(position)).ok().and(check)
        });
        Self(file, check)
    }
}

impl Read for Checked {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let len = self.0.read(bytes)?;
        if let Some(check) = self.1 {
            let position = self.0.stream_position()?;
            check.check(&self.0)?;
            self.0.seek(SeekFrom::Start(position))?;
        }
        Ok(len)
    }
}
