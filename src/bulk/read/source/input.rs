//! What to read, and the choice among mapping, reading and streaming it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Mutex;

use super::byte_ranges::ByteRanges;
use super::chunk::{Chunk, MAX_PEEK, Place, Records, SMALL_INPUT};
use super::file_type;
use super::mapped::Mapped;
use super::stream::Stream;
use super::truncation::Checked;
use crate::base::lock;
use crate::bulk::os;
use crate::notation::lines::whole_lines_within;

/// Text to judge: a file, which is mapped into memory if that pays, or any reader.
///
/// It may be UTF-8, or UTF-16 with a byte-order mark.
#[derive(derive_more::Debug)]
#[debug("Input {{ .. }}")]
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
        let stream = Source::stream;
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

/// Where workers get their chunks.
pub(crate) enum Source<'a> {
    Mapped(Mapped),
    /// A large file that is not mapped. Each worker reads its own byte ranges.
    Read(Box<ByteRanges>),
    /// Workers take turns to read.
    Stream(Box<Mutex<Stream<'a>>>),
}

impl<'a> Source<'a> {
    fn stream(reader: Box<dyn Read + Send + 'a>) -> Self {
        Self::Stream(Box::new(Mutex::new(Stream::new(reader))))
    }

    /// Shows `find` the first whole lines, and more of them for as long as it returns `None`. Its
    /// second argument says that there are no more to show, and it must then return something.
    pub fn peek<T>(mut self, find: impl Fn(&[u8], bool) -> Option<T>) -> io::Result<(Self, T)> {
        let show = |text: &[u8], has_ended: bool| {
            file_type::refuse(text)?;
            let len = if has_ended { text.len() } else { whole_lines_within(text, MAX_PEEK) };
            Ok(find(&text[..len], has_ended || text.len() > MAX_PEEK))
        };
        let found = match &mut self {
            Self::Mapped(mapped) => {
                let found = show(mapped.text(), mapped.text().len() <= MAX_PEEK)?;
                mapped.finish_chunk()?;
                found.expect("there is no more to show")
            }
            // Each chunk of records starts where the last one ended, so reads must take turns.
            Self::Read(ranges) => {
                let mut file = ranges.file.try_clone()?;
                file.seek(SeekFrom::Start(ranges.text.start))?;
                return Self::stream(Box::new(Checked::new(file))).peek(find);
            }
            Self::Stream(stream) => lock(stream).peek(show)?,
        };
        Ok((self, found))
    }

    /// Makes each chunk whole `records`, and not just whole lines.
    pub fn cut_into(&mut self, Records { start, whole, .. }: Records) {
        match self {
            Self::Mapped(mapped) => mapped.cut_into_records(start, whole),
            Self::Read(_) => unreachable!("peeking has made it a stream"),
            Self::Stream(stream) => lock(stream).cut_into_records(start, whole),
        }
    }

    /// The next chunk, of about `len` bytes. Unless it is mapped, it is read into `scratch`.
    ///
    /// `claim` gives the chunk its place. It is called under a lock, so that places are in the order
    /// of the text. There is no chunk at the end of the input, or if there is no place.
    pub fn next_chunk<'t>(
        &'t self,
        claim: impl FnOnce() -> Option<Place>,
        len: usize,
        scratch: &'t mut Vec<u8>,
    ) -> Option<io::Result<Chunk<'t>>> {
        let (place, chunk) = match self {
            Self::Mapped(mapped) => {
                let end_of = |start| mapped.end_of_range(start, len);
                let (place, range) = mapped.byte_ranges.claim(claim, end_of)?;
                (place, Ok(Chunk::as_stored(mapped.chunk(range))))
            }
            Self::Read(byte_ranges) => {
                let (place, range) = byte_ranges.claim(claim, |start| start + len as u64)?;
                (place, byte_ranges.read(range, scratch).map(Chunk::as_stored))
            }
            Self::Stream(stream) => {
                let mut stream = lock(stream);
                (claim()?, stream.next_chunk(len, scratch).transpose()?)
            }
        };
        Some(chunk.and_then(|chunk| match place.index {
            0 => file_type::refuse(chunk.text).map(|()| chunk),
            _ => Ok(chunk),
        }))
    }

    pub(crate) fn is_a_stream(&self) -> bool {
        matches!(self, Self::Stream(_))
    }

    /// Called before a chunk's output is written. Fails if its text cannot be trusted.
    pub(crate) fn finish_chunk(&self) -> io::Result<()> {
        match self {
            Self::Mapped(mapped) => mapped.finish_chunk(),
            Self::Read(byte_ranges) => byte_ranges.check_that_it_is_whole(),
            Self::Stream(_) => Ok(()),
        }
    }
}
