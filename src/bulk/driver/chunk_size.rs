//! How much text a worker takes at once. It follows from what the worker's last chunk cost.

use std::time::Duration;

/// A chunk should give no more output than this.
const MAX_OUTPUT: f64 = (1 << 20) as f64;
/// A slow chunk should take about this long, which is far longer than handing it out and writing it.
const TIME_PER_SLOW_CHUNK: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub(crate) struct ChunkSize {
    /// The length of the next chunk, give or take a line.
    pub(super) bytes: usize,
    most_bytes: usize,
    pub(super) is_slow: bool,
}

impl ChunkSize {
    /// For lines that take nanoseconds. Smaller chunks cost more system calls, and larger ones more memory.
    pub const QUICK: Self = Self::quick(512 << 10);

    /// For lines that may take a millisecond. Their chunks are sized by time, so that even a
    /// short file keeps every worker busy, and its first results come early.
    pub const SLOW: Self = Self { bytes: 1, most_bytes: 16 << 10, is_slow: true };

    pub const fn quick(most_bytes: usize) -> Self {
        Self { bytes: most_bytes, most_bytes, is_slow: false }
    }

    /// Sets the next length from the last chunk: its bytes of `input` and `output`, and the time
    /// that it `took`.
    pub(super) fn adapt(&mut self, input: usize, output: usize, took: Duration) {
        let mut bytes = if output > 0 && input > 0 {
            input as f64 * MAX_OUTPUT / output as f64
        } else {
            f64::MAX
        };
        if self.is_slow {
            let speed_up = TIME_PER_SLOW_CHUNK.div_duration_f64(took).min(4.0);
            bytes = bytes.min(input.max(self.bytes) as f64 * speed_up);
        }
        self.bytes = (bytes as usize).clamp(1, self.most_bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_shrink_with_long_output_and_slow_lines() {
        let after = |mut chunk_size: ChunkSize, input, output, micros| {
            chunk_size.adapt(input, output, Duration::from_micros(micros));
            chunk_size.bytes
        };
        assert_eq!(after(ChunkSize::QUICK, 512 << 10, 500 << 10, 1_000_000), 512 << 10);
        assert_eq!(after(ChunkSize::QUICK, 512 << 10, 8 << 20, 500), 64 << 10);
        assert_eq!(after(ChunkSize::SLOW, 100, 100, 4000), 50);
        assert_eq!(after(ChunkSize::SLOW, 100, 100, 0), 400);
    }
}
