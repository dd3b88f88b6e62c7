//! The peer that showdown is timed against: the `pokers` evaluator, a port of OMPEval, behind a
//! driver that is as fast as scalar code gets. It validates every line, but numbers no error and
//! names no deciding rank.
//!
//! ```text
//! yardstick FILE
//! ```

mod referee;

use std::fs::File;
use std::io::{self, Write};

use rayon::prelude::*;

use self::referee::Referee;

const CHUNK: usize = 256 << 10;
const CHUNKS_PER_THREAD: usize = 8;

fn main() -> io::Result<()> {
    let path =
        std::env::args_os().nth(1).ok_or_else(|| io::Error::other("usage: yardstick FILE"))?;
    // SAFETY: nothing changes the workload while it is being timed.
    let text = unsafe { memmap2::Mmap::map(&File::open(path)?)? };
    #[cfg(unix)]
    let _ = text.advise(memmap2::Advice::Sequential);

    let referee = Referee::new();
    let chunk = |n: usize| &text[line_start(&text, n * CHUNK)..line_start(&text, (n + 1) * CHUNK)];
    let round = rayon::current_num_threads() * CHUNKS_PER_THREAD;
    let (mut filling, mut filled) = (vec![Vec::new(); round], vec![Vec::new(); round]);
    // Each round writes the results of the one before while it makes its own.
    rayon::scope(|_| {
        for first in (0..text.len().div_ceil(CHUNK) + round).step_by(round) {
            let write = || filled.iter().try_for_each(|results| io::stdout().write_all(results));
            let judge = || {
                let buffers = filling.par_iter_mut().with_max_len(1).enumerate();
                buffers.for_each(|(n, results)| referee.judge_all(chunk(first + n), results));
            };
            rayon::join(write, judge).0?;
            std::mem::swap(&mut filling, &mut filled);
        }
        io::stdout().flush()
    })
}

/// The start of the first line that begins at or after `position`.
fn line_start(text: &[u8], position: usize) -> usize {
    let follows_a_line_end = |&at: &usize| at == 0 || text[at - 1] == b'\n';
    (position..text.len()).find(follows_a_line_end).unwrap_or(text.len())
}
