//! Writing a large file in pieces that end at aligned offsets. Linux takes such writes fastest,
//! because its page cache can then use large pages.

use std::io::{self, Seek, Write};

/// Pieces of this size are written fastest.
pub const FOR_WRITING: usize = 64 << 10;
/// Pieces of this size become huge pages, which are cheap to map when the file is judged.
pub const FOR_MAPPING: usize = 2 << 20;
/// A smaller output gains nothing from alignment, and so is written as it comes.
const LARGE: usize = 4 << 20;

/// A write buffer for a regular file. It holds back the bytes after the last aligned offset until
/// more arrive or it is flushed. All writes are sequential, so the file is always a prefix of the
/// output.
pub struct AlignedWriter<F> {
    file: F,
    /// Writes end at multiples of this.
    piece: usize,
    /// How many more bytes are passed straight on before alignment starts.
    unaligned_left: usize,
    /// How far the end of the output, with `held`, lies past an aligned offset.
    past_boundary: usize,
    held: Vec<u8>,
}

impl<F: Write + Seek> AlignedWriter<F> {
    pub fn new(file: F, piece: usize) -> Self {
        Self { file, piece, unaligned_left: LARGE, past_boundary: 0, held: Vec::new() }
    }

    pub fn write_all(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        if self.unaligned_left > 0 {
            self.file.write_all(bytes)?;
            self.unaligned_left = self.unaligned_left.saturating_sub(bytes.len());
            if self.unaligned_left == 0 {
                // A file opened for appending reports its true position only after a write.
                let position = self.file.stream_position().unwrap_or(0);
                self.past_boundary = (position % self.piece as u64) as usize;
            }
            return Ok(());
        }
        if let Some((head, rest)) = bytes.split_at_checked(self.piece - self.past_boundary) {
            self.held.extend_from_slice(head);
            self.flush()?;
            let whole_pieces;
            (whole_pieces, bytes) = rest.split_at(rest.len() - rest.len() % self.piece);
            self.file.write_all(whole_pieces)?;
            self.past_boundary = 0;
        }
        self.held.extend_from_slice(bytes);
        self.past_boundary += bytes.len();
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.file.write_all(&self.held);
        self.held.clear();
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file that records where each write ends.
    #[derive(Default)]
    struct Recorder {
        bytes: Vec<u8>,
        ends: Vec<usize>,
    }

    impl Write for Recorder {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.bytes.extend_from_slice(bytes);
            self.ends.push(self.bytes.len());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    impl Seek for Recorder {
        fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
            assert_eq!(to, io::SeekFrom::Current(0), "the position is only ever asked for");
            Ok(self.bytes.len() as u64)
        }
    }

    #[test]
    fn writes_end_at_aligned_offsets_unless_they_are_flushes() {
        let mut expected = b"earlier text".to_vec();
        let file = Recorder { bytes: expected.clone(), ends: Vec::new() };
        let mut writer = AlignedWriter::new(file, 64);
        expected.resize(expected.len() + LARGE, 0);
        writer.write_all(&vec![0; LARGE]).unwrap();
        let mut flushed_at = vec![expected.len()];
        for len in 0..300 {
            let bytes = vec![len as u8; len];
            writer.write_all(&bytes).unwrap();
            expected.extend(bytes);
            assert!(expected.len() - writer.file.bytes.len() < 64);
            if len % 50 == 49 {
                writer.flush().unwrap();
                flushed_at.push(expected.len());
            }
        }
        assert!(writer.file.bytes == expected);
        assert!(writer.file.ends.iter().all(|end| end % 64 == 0 || flushed_at.contains(end)));
    }
}
