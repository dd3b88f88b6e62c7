//! Chunks of anything that can be read.

use std::io::{self, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::utf16::Utf16Reader;
use super::{Chunk, SMALL_INPUT};
use crate::lines::{MAX_LINE, whole_lines_within};

/// The size of the first reads. In a small job, touching fresh memory costs more than reading.
const FIRST_READS: usize = 32 << 10;
/// While no line end turns up, shorter reads than this are doubled.
const SHORT_READ: usize = 256;

type Reader<'a> = Box<dyn Read + Send + 'a>;

pub(crate) struct Stream<'a> {
    /// The bytes as they are stored until the first read, and UTF-8 from then on.
    reader: Reader<'a>,
    is_decoded: bool,
    /// How many bytes have gone into the decoder, and how many of them chunks have accounted for.
    bytes_stored: Arc<AtomicU64>,
    bytes_accounted_for: u64,
    bytes_read: u64,
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    /// Whether the last chunk ended in a CR, whose LF may be still to come.
    after_cr: bool,
    ended: bool,
}

impl<'a> Stream<'a> {
    pub(super) fn new(reader: Reader<'a>) -> Self {
        let bytes_stored = Arc::<AtomicU64>::default();
        // Small chunks, as `equity` takes, are served from this buffer. Large reads bypass it.
        let reader = Some(BufReader::with_capacity(FIRST_READS, reader));
        Self {
            reader: Box::new(Raw { reader, bytes_read: bytes_stored.clone() }),
            is_decoded: false,
            bytes_stored,
            bytes_accounted_for: 0,
            bytes_read: 0,
            unfinished: Vec::new(),
            after_cr: false,
            ended: false,
        }
    }

    /// Reads about `len` bytes at a time into `scratch` until there is a whole line, and returns
    /// all the whole lines. It never waits for more than that.
    pub(super) fn next_chunk<'t>(
        &mut self,
        mut len: usize,
        scratch: &'t mut Vec<u8>,
    ) -> io::Result<Option<Chunk<'t>>> {
        if self.ended {
            return Ok(None);
        }
        if !std::mem::replace(&mut self.is_decoded, true) {
            self.reader = decoded(std::mem::replace(&mut self.reader, Box::new(io::empty())))?;
        }
        let mut filled = self.unfinished.len();
        scratch.resize(scratch.len().max(filled), 0);
        scratch[..filled].copy_from_slice(&self.unfinished);
        loop {
            let fresh = self.read(scratch, filled, len)?;
            let lines = whole_lines_within(&scratch[filled..filled + fresh], fresh);
            if lines > 0 || fresh == 0 {
                let (chunk, rest) = scratch[..filled + fresh].split_at(filled + lines);
                rest.clone_into(&mut self.unfinished);
                let late_lf = self.after_cr && chunk.starts_with(b"\n");
                (self.after_cr, self.ended) = (chunk.ends_with(b"\r"), fresh == 0);
                let (text, stored) =
                    (&chunk[usize::from(late_lf)..], self.bytes_stored.load(Relaxed));
                let stored_len = stored - std::mem::replace(&mut self.bytes_accounted_for, stored);
                return Ok(Some(Chunk { text, stored_len }));
            }
            // Of a line that is too long, only enough is kept to show that it is.
            filled = (filled + fresh).min(MAX_LINE + 1);
            if len < SHORT_READ {
                len *= 2;
            }
        }
    }

    /// Reads once into `scratch` from `at`.
    fn read(&mut self, scratch: &mut Vec<u8>, at: usize, len: usize) -> io::Result<usize> {
        let small = self.bytes_read < SMALL_INPUT as u64;
        let end = at + if small { len.min(FIRST_READS) } else { len };
        scratch.resize(scratch.len().max(end), 0);
        loop {
            match self.reader.read(&mut scratch[at..end]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.inspect(|&len| self.bytes_read += len as u64),
            }
        }
    }
}

/// The text of `raw` as UTF-8, without its byte-order mark.
///
/// Waiting for three bytes to look for a mark would hold back a shorter first line, so this waits
/// only while the bytes so far could still become a mark.
fn decoded(mut raw: Reader<'_>) -> io::Result<Reader<'_>> {
    let mut start = Vec::new();
    while matches!(start[..], [] | [0xef] | [0xef, 0xbb] | [0xfe] | [0xff])
        && raw.by_ref().take(1).read_to_end(&mut start)? > 0
    {}
    Ok(match start[..] {
        [0xef, 0xbb, 0xbf] => raw,
        [0xff, 0xfe] | [0xfe, 0xff] => Box::new(Utf16Reader::new(raw, start[0] == 0xfe)),
        _ => Box::new(Cursor::new(start).chain(raw)),
    })
}

/// The bytes before they are decoded.
struct Raw<'a> {
    /// The reader is dropped at the end of its input, since a terminal that was read again would
    /// wait for a second Ctrl-D.
    reader: Option<BufReader<Reader<'a>>>,
    bytes_read: Arc<AtomicU64>,
}

impl Read for Raw<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let len = self.reader.as_mut().map_or(Ok(0), |reader| reader.read(bytes))?;
        if len == 0 && !bytes.is_empty() {
            self.reader = None;
        }
        self.bytes_read.fetch_add(len as u64, Relaxed);
        Ok(len)
    }
}
