//! A large regular file, handed out in ranges of bytes.
//!
//! A chunk is the lines that start in a range. So each worker finds its own chunk, and nobody
//! scans the file beforehand.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::Range;
use std::sync::Mutex;

use super::chunk::Place;
use super::truncation::{TruncationCheck, read_at};
use crate::base::lock;
use crate::notation::lines::{MAX_LINE, first_line};

pub(crate) struct ByteRanges {
    pub(super) file: File,
    /// Where the text was when the run began.
    pub(super) text: Range<u64>,
    /// Where the range of each undelivered chunk starts, and then where the next will.
    starts: Mutex<VecDeque<u64>>,
    truncation: TruncationCheck,
}

impl ByteRanges {
    /// Takes the rest of `file`, or gives it back if it has to be streamed.
    pub(super) fn new(mut file: File) -> Result<Box<Self>, File> {
        let Ok(position) = file.stream_position() else { return Err(file) };
        let (mut beginning, truncation) = ([0; 3], TruncationCheck::of(&file));
        let text = truncation.and_then(|TruncationCheck { file_len: end, .. }| {
            read_at(&file, &mut beginning, position).ok()?;
            match beginning {
                [0xff, 0xfe, _] | [0xfe, 0xff, _] => None, // UTF-16 has to be decoded
                [0xef, 0xbb, 0xbf] => Some(position + 3..end),
                _ => Some(position..end),
            }
        });
        // Move to the end, so that anything that shares the file's position finds it consumed, as
        // if it had been streamed.
        let _ = file.seek(SeekFrom::Start(text.as_ref().map_or(position, |text| text.end)));
        match text.zip(truncation) {
            Some((text, truncation)) => Ok(Box::new(Self {
                file,
                starts: Mutex::new([text.start].into()),
                text,
                truncation,
            })),
            None => Err(file),
        }
    }

    /// Leaves out the first `len` bytes. No range may have been claimed.
    pub(super) fn skip(&mut self, len: usize) {
        self.text.start += len as u64;
        self.starts = Mutex::new([self.text.start].into());
    }

    /// The next range, if any is left, and the place that `claim` gives it. `end_of` says where a
    /// range should end, given its start. The first range may be empty.
    pub(super) fn claim(
        &self,
        claim: impl FnOnce() -> Option<Place>,
        end_of: impl FnOnce(u64) -> u64,
    ) -> Option<(Place, Range<u64>)> {
        let mut starts = lock(&self.starts);
        let (place, start) = (claim()?, *starts.back()?);
        let end = self.text.end.min(end_of(start));
        let delivered = starts.len() - 1 - place.undelivered_before;
        starts.drain(..delivered);
        starts.push_back(end);
        (start < end || place.index == 0).then_some((place, start..end))
    }

    /// No worker will look at a byte before this again. It is 0 while a worker is claiming.
    pub(super) fn needed_from(&self) -> u64 {
        // Even the oldest chunk looks at the byte before its range.
        self.starts.try_lock().map_or(0, |starts| starts[0].saturating_sub(1))
    }

    /// Reads the chunk of a `range` into `scratch`.
    pub(super) fn read<'t>(
        &self,
        range: Range<u64>,
        scratch: &'t mut Vec<u8>,
    ) -> io::Result<&'t [u8]> {
        /// How far to read past the end of a range. This nearly always completes its last line.
        const USUAL_OVERHANG: usize = 1024;
        const PAGE: usize = 4096;
        // The byte before a range says whether a line starts with it.
        let start = range.start.saturating_sub(1).max(self.text.start);
        let within = (range.start - start) as usize..(range.end - start) as usize;
        // On some CPUs the kernel's copy is several times slower unless source and destination have
        // the same offset within a page.
        scratch.resize(scratch.len().max(PAGE + within.end + MAX_LINE + 2), 0);
        let skipped = (start as usize).wrapping_sub(scratch.as_ptr().addr()) % PAGE;
        let (room, mut len) = (&mut scratch[skipped..], 0);
        for overhang in [USUAL_OVERHANG, MAX_LINE + 2] {
            let done = len;
            len = ((range.end + overhang as u64).min(self.text.end) - start) as usize;
            read_at(&self.file, &mut room[done..len], start + done as u64)?;
            let text = &room[..len];
            if lines_starting_in(text, within.clone()).as_ptr_range().end != text.as_ptr_range().end
            {
                break;
            }
        }
        Ok(lines_starting_in(&room[..len], within))
    }

    /// Fails if the file has been cut short since the run began.
    pub(super) fn check_that_it_is_whole(&self) -> io::Result<()> {
        self.truncation.check(&self.file)
    }
}

/// The lines of `text` that start in `range`. If the last exceeds the limit on a line's length,
/// only enough of it is kept for the parser to refuse it.
pub(super) fn lines_starting_in(text: &[u8], range: Range<usize>) -> &[u8] {
    let next_start = |from: usize, limit: usize| match from {
        0 => 0,
        _ => from - 1 + first_line(&text[from - 1..limit.min(text.len())]).1,
    };
    // One byte more shows whether a CR at the end has its LF.
    let start = next_start(range.start, range.end + 1);
    if start >= range.end {
        return &[];
    }
    &text[start..next_start(range.end, range.end + MAX_LINE + 2)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_in_exactly_one_chunk() {
        let text = b"ab\ncd\r\nef\r\r\n\n\nlonger line\r\n\rend";
        for range in 1..=text.len() {
            let ranges = (0..text.len()).step_by(range).map(|at| at..text.len().min(at + range));
            let chunks: Vec<_> = ranges.map(|range| lines_starting_in(text, range)).collect();
            assert_eq!(chunks.concat(), text);
            let chunks: Vec<_> = chunks.into_iter().filter(|chunk| !chunk.is_empty()).collect();
            for pair in chunks.windows(2) {
                let edge = [pair[0][pair[0].len() - 1], pair[1][0]];
                assert!(b"\r\n".contains(&edge[0]) && &edge != b"\r\n", "range {range}");
            }
        }
    }
}
