//! Chunks of anything that can be read.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Chunk, SMALL_INPUT};
use crate::lines::{MAX_LINE, whole_lines_within};

/// The size of the first reads. In a small job, touching fresh memory costs more than reading.
const FIRST_READS: usize = 32 << 10;
const DECODED_AT_ONCE: usize = 256 << 10;

pub(crate) struct Stream<'a> {
    reader: DecodeReaderBytes<Raw<'a>, Vec<u8>>,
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
    pub(super) fn new(reader: Box<dyn Read + Send + 'a>) -> Self {
        let bytes_stored = Arc::<AtomicU64>::default();
        let reader = Raw { reader: Some(reader), bytes_read: bytes_stored.clone() };
        let reader = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(reader, vec![0; DECODED_AT_ONCE])
            .expect("the buffer is large enough");
        Self {
            reader,
            bytes_stored,
            bytes_accounted_for: 0,
            bytes_read: 0,
            unfinished: Vec::new(),
            after_cr: false,
            ended: false,
        }
    }

    /// Reads `len` bytes at a time into `scratch` until there is a whole line, and returns all the whole lines. It never
    /// waits for more than that.
    pub(super) fn next_chunk<'t>(
        &mut self,
        len: usize,
        scratch: &'t mut Vec<u8>,
    ) -> io::Result<Option<Chunk<'t>>> {
        if self.ended {
            return Ok(None);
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

/// The bytes before they are decoded.
struct Raw<'a> {
    /// It is let go at its end. A terminal that was asked again would wait for a second Ctrl-D.
    reader: Option<Box<dyn Read + Send + 'a>>,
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
