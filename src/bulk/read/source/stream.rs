//! Chunks of anything that can be read.

use std::io::{self, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::chunk::{Chunk, SMALL_INPUT, WholeRecords};
use super::encoding::decoded;
use crate::notation::lines::{MAX_LINE, whole_lines_within};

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
    /// The start of a record whose end has not come yet.
    unfinished: Vec<u8>,
    /// It is `None` if every line is a record.
    whole_records: Option<WholeRecords>,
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
            whole_records: None,
            after_cr: false,
            ended: false,
        }
    }

    /// Reads until `show` returns something for the text so far, and whether the stream has ended.
    pub(super) fn peek<T>(
        &mut self,
        show: impl Fn(&[u8], bool) -> io::Result<Option<T>>,
    ) -> io::Result<T> {
        let mut text = Vec::new();
        loop {
            let filled = text.len();
            let fresh = self.read(&mut text, filled, FIRST_READS)?;
            text.truncate(filled + fresh);
            if let Some(found) = show(&text, fresh == 0)? {
                self.unfinished = text;
                return Ok(found);
            }
        }
    }

    /// Starts again, `skip` bytes into the text that [`Self::peek`] has read.
    pub(super) fn cut_into_records(&mut self, skip: usize, whole_records: WholeRecords) {
        let seen = Cursor::new(std::mem::take(&mut self.unfinished).split_off(skip));
        self.reader =
            Box::new(seen.chain(std::mem::replace(&mut self.reader, Box::new(io::empty()))));
        self.whole_records = Some(whole_records);
    }

    /// Reads about `len` bytes at a time into `scratch` until there is a whole record, and returns
    /// all the whole records. It never waits for more than that.
    pub(super) fn next_chunk<'t>(
        &mut self,
        mut len: usize,
        scratch: &'t mut Vec<u8>,
    ) -> io::Result<Option<Chunk<'t>>> {
        if self.ended {
            return Ok(None);
        }
        let mut filled = self.unfinished.len();
        scratch.resize(scratch.len().max(filled), 0);
        scratch[..filled].copy_from_slice(&self.unfinished);
        let mut last_line = whole_lines_within(&self.unfinished, filled);
        loop {
            let fresh = self.read(scratch, filled, len)?;
            let mut whole = if fresh == 0 { filled } else { 0 };
            if let lines @ 1.. = whole_lines_within(&scratch[filled..filled + fresh], fresh) {
                last_line = filled + lines;
                whole =
                    self.whole_records.as_ref().map_or(last_line, |it| it(&scratch[..last_line]));
            }
            if whole > 0 || fresh == 0 {
                let (chunk, rest) = scratch[..filled + fresh].split_at(whole);
                rest.clone_into(&mut self.unfinished);
                let late_lf = self.after_cr && chunk.starts_with(b"\n");
                (self.after_cr, self.ended) = (chunk.ends_with(b"\r"), fresh == 0);
                let (text, stored) =
                    (&chunk[usize::from(late_lf)..], self.bytes_stored.load(Relaxed));
                let stored_len = stored - std::mem::replace(&mut self.bytes_accounted_for, stored);
                return Ok(Some(Chunk { text, stored_len }));
            }
            // Of a line that is too long, only enough is kept to show that it is.
            filled = (filled + fresh).min(last_line + MAX_LINE + 1);
            if len < SHORT_READ {
                len *= 2;
            }
        }
    }

    /// Reads once into `scratch` from `at`.
    fn read(&mut self, scratch: &mut Vec<u8>, at: usize, len: usize) -> io::Result<usize> {
        if !std::mem::replace(&mut self.is_decoded, true) {
            self.reader = decoded(std::mem::replace(&mut self.reader, Box::new(io::empty())))?;
        }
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
