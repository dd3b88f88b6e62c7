//! Chunks of a mapped file.
//!
//! Chunk `n` is the lines that start in the `n`th stretch of the file. So each worker finds its
//! own chunk, and nobody scans the file beforehand.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::lines::{MAX_LINE, first_line};
use crate::os::{FileMap, has_memory_for};

/// Pages are released this many bytes at a time, since each release interrupts every core.
const RELEASE: usize = 8 << 20;

pub(crate) struct Mapped {
    file: File,
    map: FileMap,
    /// Where the text starts.
    start: usize,
    stretch: usize,
    released: AtomicUsize,
}

impl Mapped {
    /// Maps `file`, or gives it back if it has to be streamed.
    pub(super) fn new(mut file: File, stretch: usize) -> Result<Self, File> {
        const FOR_THE_REST: usize = 32 << 20;
        let mut map_rest = || {
            let map = FileMap::new(&file).ok().filter(|_| has_memory_for(FOR_THE_REST))?;
            let position = usize::try_from(file.stream_position().ok()?).ok()?;
            let start = match map.get(position..)? {
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return None, // UTF-16 has to be decoded
                [0xef, 0xbb, 0xbf, ..] => position + 3,
                _ => position,
            };
            // Whoever shares the file's position finds it read, as if it had been streamed.
            file.seek(SeekFrom::Start(map.len() as u64)).ok()?;
            Some((map, start))
        };
        match map_rest() {
            Some((map, start)) => {
                Ok(Self { file, map, start, stretch, released: AtomicUsize::new(0) })
            }
            None => Err(file),
        }
    }

    pub(super) fn chunk(&self, index: u64) -> Option<&[u8]> {
        let stretch = self.stretch(index);
        (!stretch.is_empty()).then(|| {
            lines_starting_in(
                &self.map[self.start..],
                stretch.start - self.start..stretch.end - self.start,
            )
        })
    }

    /// Checks that the map still holds the file, and releases the pages that all are done with.
    pub(super) fn finish_chunk(&self, oldest_unwritten: u64) -> io::Result<()> {
        // What is cut from a file's last page reads as zeros with no fault, so the length is
        // checked as well.
        if self.file.metadata()?.len() < self.map.len() as u64 {
            return Err(io::Error::other("the file was truncated while it was being read"));
        }
        if self.map.has_failed() {
            return Err(io::Error::other("part of the file was lost while it was being read"));
        }
        // Even the oldest chunk looks at the byte before its stretch.
        let done = self.stretch(oldest_unwritten).start.saturating_sub(1) / RELEASE * RELEASE;
        let released = self.released.fetch_max(done, Ordering::Relaxed);
        if released < done {
            self.map.release(released..done);
        }
        Ok(())
    }

    fn stretch(&self, index: u64) -> Range<usize> {
        let edge =
            |n: u64| (self.start as u64 + n * self.stretch as u64).min(self.map.len() as u64);
        edge(index) as usize..edge(index + 1) as usize
    }
}

/// The lines of `text` that start in `stretch`. If the last is too long, it is cut to a length
/// that is still too long.
fn lines_starting_in(text: &[u8], stretch: Range<usize>) -> &[u8] {
    let next_start = |from: usize, limit: usize| match from {
        0 => 0,
        _ => from - 1 + first_line(&text[from - 1..limit.min(text.len())]).1,
    };
    // One byte more shows whether a CR at the end has its LF.
    let start = next_start(stretch.start, stretch.end + 1);
    if start >= stretch.end {
        return &[];
    }
    &text[start..next_start(stretch.end, stretch.end + MAX_LINE + 2)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_in_exactly_one_chunk() {
        let text = b"ab\ncd\r\nef\r\r\n\n\nlonger line\r\n\rend";
        for stretch in 1..=text.len() {
            let stretches =
                (0..text.len()).step_by(stretch).map(|at| at..text.len().min(at + stretch));
            let chunks: Vec<_> = stretches.map(|range| lines_starting_in(text, range)).collect();
            assert_eq!(chunks.concat(), text);
            let chunks: Vec<_> = chunks.into_iter().filter(|chunk| !chunk.is_empty()).collect();
            for pair in chunks.windows(2) {
                let edge = [pair[0][pair[0].len() - 1], pair[1][0]];
                assert!(b"\r\n".contains(&edge[0]) && &edge != b"\r\n", "stretch {stretch}");
            }
        }
    }
}
