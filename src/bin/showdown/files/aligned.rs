//! Writing a large file in blocks that end at aligned offsets. Linux takes such writes fastest,
//! because its page cache can then use large pages.

use std::io::{self, Seek, Write};

/// The block size that Linux writes fastest.
pub const WRITE_BLOCK: usize = 64 << 10;
/// Blocks of this size become huge pages, which are cheap to map when the file is judged.
pub const HUGE_PAGE_BLOCK: usize = 2 << 20;
/// How many bytes are written unbuffered at the start, since a small output gains nothing from
/// alignment.
const UNALIGNED_PREFIX: usize = 4 << 20;

/// A write buffer for a regular file. It holds back the bytes after the last aligned offset until
/// more arrive or it is flushed. All writes are sequential, so the file is always a prefix of the
/// output.
pub struct AlignedWriter<F> {
    file: F,
    /// Writes end at multiples of this.
    block_size: usize,
    /// How many more bytes are passed straight on before alignment starts.
    unaligned_left: usize,
    /// How far the end of the output, including `buffer`, lies past an aligned offset.
    past_boundary: usize,
    buffer: Vec<u8>,
}

impl<F: Write + Seek> AlignedWriter<F> {
    pub fn new(file: F, block_size: usize) -> Self {
        Self {
            file,
            block_size,
            unaligned_left: UNALIGNED_PREFIX,
            past_boundary: 0,
            buffer: Vec::new(),
        }
    }

    pub fn write_all(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        if self.unaligned_left > 0 {
            self.file.write_all(bytes)?;
            self.unaligned_left = self.unaligned_left.saturating_sub(bytes.len());
            if self.unaligned_left == 0 {
                // A file opened for appending reports its true position only after a write.
                let position = self.file.stream_position().unwrap_or(0);
                self.past_boundary = (position % self.block_size as u64) as usize;
            }
            return Ok(());
        }
        if let Some((head, rest)) = bytes.split_at_checked(self.block_size - self.past_boundary) {
            self.buffer.extend_from_slice(head);
            self.flush()?;
            let whole_blocks;
            (whole_blocks, bytes) = rest.split_at(rest.len() - rest.len() % self.block_size);
            self.file.write_all(whole_blocks)?;
            self.past_boundary = 0;
        }
        self.buffer.extend_from_slice(bytes);
        self.past_boundary += bytes.len();
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.file.write_all(&self.buffer);
        self.buffer.clear();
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
        expected.resize(expected.len() + UNALIGNED_PREFIX, 0);
        writer.write_all(&vec![0; UNALIGNED_PREFIX]).unwrap();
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
