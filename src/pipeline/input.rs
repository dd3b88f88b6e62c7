//! What to read, and the choice among mapping, reading and streaming it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::byte_ranges::ByteRanges;
use super::mapped::Mapped;
use super::stream::Stream;
use super::truncation::Checked;
use super::{Chunk, ChunkSize, SMALL_INPUT, Slot, Window, file_type};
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

    /// Prepares to cut the input into chunks.
    pub(crate) fn into_source(self, may_map: bool) -> Source<'a> {
        // A length of zero proves nothing, as files in /proc show, so they are streamed too.
        let is_large = self.len().is_some_and(|len| len > SMALL_INPUT as u64);
        let stream = |reader| Source::Stream(Box::new(Mutex::new(Stream::new(reader))));
        match self.0 {
            Kind::File(file) if is_large => match ByteRanges::new(file) {
                Ok(file) if may_map => Mapped::new(file).map_or_else(Source::Read, Source::Mapped),
                Ok(file) => Source::Read(file),
                Err(file) => stream(Box::new(Checked::new(file))),
            },
            Kind::File(file) => stream(Box::new(Checked::new(file))),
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
    /// A large file that is not mapped. Each worker reads its own byte ranges.
    Read(Box<ByteRanges>),
    /// Workers take turns to read.
    Stream(Box<Mutex<Stream<'a>>>),
}

impl Source<'_> {
    /// The next chunk and its slot. Unless it is mapped, it is read into `scratch`.
    pub(super) fn next_chunk<'t, 'w, 'o, T>(
        &'t self,
        window: &'w Window<'o, T>,
        chunk_size: ChunkSize,
        scratch: &'t mut Vec<u8>,
    ) -> Option<(Slot<'w, 'o, T>, Chunk<'t>)> {
        let (slot, chunk) = match self {
            Self::Mapped(mapped) => {
                let (slot, range) = mapped.byte_ranges.claim(window, chunk_size.bytes)?;
                (slot, Ok(Some(Chunk::as_stored(mapped.chunk(range)))))
            }
            Self::Read(byte_ranges) => {
                let (slot, range) = byte_ranges.claim(window, chunk_size.bytes)?;
                (slot, byte_ranges.read(range, scratch).map(Chunk::as_stored).map(Some))
            }
            Self::Stream(stream) => {
                // Claiming under the lock keeps slots in the order of their text.
                let mut stream = stream.lock().unwrap_or_else(PoisonError::into_inner);
                (window.claim()?, stream.next_chunk(chunk_size.bytes, scratch))
            }
        };
        let refuse_if_binary = |chunk: Option<Chunk<'t>>| match chunk {
            Some(chunk) if slot.index() == 0 => file_type::refuse(chunk.text).map(|()| Some(chunk)),
            _ => Ok(chunk),
        };
        match chunk.and_then(refuse_if_binary) {
            Ok(chunk) => chunk.map(|chunk| (slot, chunk)),
            Err(cause) => {
                slot.fail(Error::Read(cause));
                None
            }
        }
    }

    pub(super) fn is_a_stream(&self) -> bool {
        matches!(self, Self::Stream(_))
    }

    /// Called before a chunk's output is written. Fails if its text cannot be trusted.
    pub(super) fn finish_chunk(&self) -> io::Result<()> {
        match self {
            Self::Mapped(mapped) => mapped.finish_chunk(),
            Self::Read(byte_ranges) => byte_ranges.check_that_it_is_whole(),
            Self::Stream(_) => Ok(()),
        }
    }
}
