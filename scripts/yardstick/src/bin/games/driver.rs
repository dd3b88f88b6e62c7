//! Mapping a file, parsing its lines in parallel, and writing the answers in order.
//!
//! Cards are numbered `4 * rank + suit`, from the two up, as in both evaluators.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use rayon::prelude::*;

/// Decks, with a bit for each card.
pub const FULL_DECK: u64 = (1 << 52) - 1;
pub const SHORT_DECK: u64 = FULL_DECK >> 16 << 16;

/// A number that is in no deck.
const NO_CARD: u8 = 63;
const CHUNKS_PER_THREAD: usize = 16;

/// Card numbers by a card's last two characters, so a ten is under `0`.
type CardNumbers = [u8; 1 << 16];

/// Calls `job` on the `N` cards of each line, and prints what it appends to its buffer. Each task
/// takes the lines that start within `chunk_bytes` of the file.
pub fn run<const N: usize>(
    path: &Path,
    deck: u64,
    chunk_bytes: usize,
    job: impl Fn(&[u8; N], &mut Vec<u8>) + Sync,
) -> io::Result<()> {
    let failure = |cause: String| io::Error::other(format!("{}: {cause}", path.display()));
    // SAFETY: nothing changes the workload while it is being timed.
    let text = File::open(path)
        .and_then(|file| unsafe { memmap2::Mmap::map(&file) })
        .map_err(|cause| failure(cause.to_string()))?;
    let numbers = card_numbers();
    let answer_chunk = |n: usize, answers: &mut Vec<u8>| {
        let [start, end] = [n, n + 1].map(|n| line_start(&text, n * chunk_bytes));
        let mut rest = &text[start..end];
        answers.clear();
        while !rest.is_empty() {
            let (cards, line_len) = parse_line(rest, &numbers, deck)?;
            job(&cards, answers);
            rest = &rest[line_len..];
        }
        Some(())
    };

    let mut buffers = vec![Vec::new(); rayon::current_num_threads() * CHUNKS_PER_THREAD];
    for first in (0..text.len().div_ceil(chunk_bytes)).step_by(buffers.len()) {
        let tasks = buffers.par_iter_mut().with_max_len(1).enumerate();
        tasks
            .try_for_each(|(n, answers)| answer_chunk(first + n, answers))
            .ok_or_else(|| failure(format!("a line is not {N} different cards and a line feed")))?;
        buffers.iter().try_for_each(|answers| io::stdout().write_all(answers))?;
    }
    io::stdout().flush()
}

fn card_numbers() -> Box<CardNumbers> {
    let mut numbers = Box::new([NO_CARD; 1 << 16]);
    for card in 0..52 {
        let letters = [b"234567890jqka"[card / 4], b"cdhs"[card % 4]];
        numbers[usize::from(u16::from_le_bytes(letters))] = card as u8;
    }
    numbers
}

/// The cards of the first line of `text`, and that line's length.
#[inline(always)]
fn parse_line<const N: usize>(
    text: &[u8],
    numbers: &CardNumbers,
    deck: u64,
) -> Option<([u8; N], usize)> {
    let (mut cards, mut seen, mut at) = ([0; N], 0u64, 0);
    for card in &mut cards {
        at += usize::from(*text.get(at)? == b'1');
        *card = numbers[usize::from(u16::from_le_bytes([*text.get(at)?, *text.get(at + 1)?]))];
        seen |= 1 << *card;
        at += 3;
    }
    let is_legal = (seen & deck).count_ones() as usize == N && *text.get(at - 1)? == b'\n';
    is_legal.then_some((cards, at))
}

/// The start of the first line that begins at or after `position`.
fn line_start(text: &[u8], position: usize) -> usize {
    let follows_a_line_end = |&at: &usize| at == 0 || text[at - 1] == b'\n';
    (position..text.len()).find(follows_a_line_end).unwrap_or(text.len())
}
