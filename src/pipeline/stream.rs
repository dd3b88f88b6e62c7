//! Chunks of anything that can be read.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::SMALL_INPUT;
use crate::lines::{MAX_LINE, whole_lines_within};

/// The size of the first reads. In a small job, touching fresh memory costs more than reading.
const FIRST_READS: usize = 32 << 10;
const DECODED_AT_ONCE: usize = 256 << 10;

pub(crate) struct Stream<'a> {
    reader: DecodeReaderBytes<Box<dyn Read + Send + 'a>, Vec<u8>>,
    bytes_read: u64,
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    /// Whether the last chunk ended in a CR, whose LF may be still to come.
    after_cr: bool,
    ended: bool,
}

impl<'a> Stream<'a> {
    pub(super) fn new(reader: Box<dyn Read + Send + 'a>) -> Self {
        let reader = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(reader, vec![0; DECODED_AT_ONCE])
            .expect("the buffer is large enough");
        Self { reader, bytes_read: 0, unfinished: Vec::new(), after_cr: false, ended: false }
    }

    /// Reads `len` bytes at a time into `scratch` until there is a whole line, and returns all the whole lines. It never
    /// waits for more than that.
    pub(super) fn next_chunk<'t>(
        &mut self,
        len: usize,
        scratch: &'t mut Vec<u8>,
    ) -> io::Result<Option<&'t [u8]>> {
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
                return Ok(Some(&chunk[usize::from(late_lf)..]));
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
