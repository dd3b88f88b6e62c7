//! What to read, and the choice between mapping and streaming it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::mapped::Mapped;
use super::stream::Stream;
use super::{SMALL_INPUT, Slot, Window};
use crate::error::Error;
use crate::os;

/// Text to judge: a file, which is mapped into memory if that pays, or any reader.
///
/// It may be UTF-8, or UTF-16 with a byte-order mark.
pub struct Input<'a>(Kind<'a>);

enum Kind<'a> {
    File(File),
    Reader(Box<dyn Read + Send + 'a>),
}

impl<'a> Input<'a> {
    /// Opens the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        File::open(path).map(Self::file)
    }

    /// An open file, from its current position on. It may be a pipe or a device.
    pub fn file(file: File) -> Self {
        Self(Kind::File(file))
    }

    /// Any source of bytes. It needs no buffer of its own.
    pub fn reader(reader: impl Read + Send + 'a) -> Self {
        Self(Kind::Reader(Box::new(reader)))
    }

    /// How many bytes there are to read, if this is a regular file.
    pub(crate) fn len(&self) -> Option<u64> {
        let Kind::File(file) = &self.0 else { return None };
        Some(os::regular_len(file)?.saturating_sub((&*file).stream_position().ok()?))
    }

    /// Prepares to cut the input into chunks of about `chunk` bytes.
    pub(crate) fn into_source(self, may_map: bool, chunk: usize) -> Source<'a> {
        // A length of zero proves nothing, as files in /proc show, so they are streamed too.
        let worth_mapping = may_map && self.len().is_some_and(|len| len > SMALL_INPUT as u64);
        let stream = |reader| Source::Stream(Box::new(Mutex::new(Stream::new(reader, chunk))));
        match self.0 {
            Kind::File(file) if worth_mapping => {
                Mapped::new(file, chunk).map_or_else(|file| stream(Box::new(file)), Source::Mapped)
            }
            Kind::File(file) => stream(Box::new(file)),
            Kind::Reader(reader) => stream(reader),
        }
    }
}

impl std::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Input").finish_non_exhaustive()
    }
}

/// Where workers get their chunks.
pub(crate) enum Source<'a> {
    Mapped(Mapped),
    Stream(Box<Mutex<Stream<'a>>>),
}

impl Source<'_> {
    /// The next chunk and its slot. A stream's chunk is read into `scratch`.
    pub(super) fn next_chunk<'t, 'w, 'o>(
        &'t self,
        window: &'w Window<'o>,
        scratch: &'t mut Vec<u8>,
    ) -> Option<(Slot<'w, 'o>, &'t [u8])> {
        match self {
            Self::Mapped(mapped) => {
                let slot = window.claim()?;
                mapped.chunk(slot.index()).map(|text| (slot, text))
            }
            Self::Stream(stream) => {
                // Claiming under the lock keeps slots in the order of their text.
                let mut stream = stream.lock().unwrap_or_else(PoisonError::into_inner);
                let slot = window.claim()?;
                match stream.next_chunk(scratch) {
                    Ok(text) => text.map(|text| (slot, text)),
                    Err(cause) => {
                        slot.fail(Error::Read(cause));
                        None
                    }
                }
            }
        }
    }

    /// Called when a chunk has been worked on. Fails if its text cannot be trusted.
    pub(super) fn finish_chunk(&self, slot: &Slot) -> io::Result<()> {
        match self {
            Self::Mapped(mapped) => mapped.finish_chunk(slot.oldest_unwritten),
            Self::Stream(_) => Ok(()),
        }
    }
}
