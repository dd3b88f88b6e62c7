//! Writing a [`Generator`]'s deals as text, on all cores. The bytes that a seed gives never change.

use std::io::Write;

use rand_xoshiro::rand_core::Rng;

use super::buffer::{Buffer, Cursor};
use crate::bulk::driver::{Window, in_order};
use crate::bulk::os::WorkerPool;
use crate::dealing::{BLOCK_LINES, Generator, Shuffler, draw};
use crate::errors::Error;
use crate::notation::lines::whole_lines_within;
use crate::poker::{Card, Rank};

impl Generator {
    /// Writes this many lines.
    pub fn write_lines(&self, lines: u64, mut output: impl Write + Send) -> Result<(), Error> {
        self.write(lines, None, &mut output)
    }

    /// Writes as many whole lines as fit in this many bytes.
    pub fn write_bytes(&self, bytes: u64, mut output: impl Write + Send) -> Result<(), Error> {
        self.write(u64::MAX, Some(bytes), &mut output)
    }

    fn write(
        &self,
        lines: u64,
        bytes: Option<u64>,
        output: &mut (dyn Write + Send),
    ) -> Result<(), Error> {
        self.syntax.check()?;
        let step = |_: &mut (), window: &Window<Buffer>| {
            let slot = window.claim()?;
            let lines_left =
                lines.checked_sub(slot.index() * BLOCK_LINES).filter(|&left| left > 0)?;
            let mut text = slot.new_output();
            self.write_block(slot.index(), lines_left.min(BLOCK_LINES), &mut text);

            let len = text.as_bytes().len();
            if let Some(bytes) = bytes {
                slot.announce(len as u64);
                let room = bytes.checked_sub(slot.total_before()?)?;
                if room < len as u64 {
                    text.truncate(whole_lines_within(text.as_bytes(), room as usize));
                    slot.commit_last(text);
                    return None;
                }
            }
            slot.commit(text);
            Some(len)
        };
        let written = in_order(
            &WorkerPool::new(self.threads),
            &mut |text: &mut Buffer| text.drain_into(output),
            || (),
            step,
        );
        written.map(drop).and(output.flush().map_err(Error::Write))
    }

    fn write_block(&self, block: u64, lines: u64, out: &mut Buffer) {
        let (mut shuffler, counts) = (self.shuffler(block, word, Vec::new()), self.card_counts());
        let longest_line = (self.syntax.most_cards() + 1) * size_of::<Word>();
        // A line is spoiled if the top 53 bits of a random number, which an `f64` holds exactly, are
        // below this.
        let spoil_below = (self.illegal_share * (1u64 << 53) as f64) as u64;
        out.append(lines as usize * longest_line, |cursor| {
            for _ in 0..lines {
                let cards = shuffler.choose(&counts);
                if spoil_below > 0 && shuffler.random.next_u64() >> 11 < spoil_below {
                    shuffler.put_spoiled(cards, &counts, cursor);
                } else {
                    put_line(shuffler.shuffle(cards), cursor);
                }
            }
        });
    }
}

/// Two or three characters and a space, padded with zero.
type Word = [u8; 4];

fn word(card: Card) -> Word {
    match card.letters() {
        [_, suit] if card.rank() == Rank::Ten => [b'1', b'0', suit, b' '],
        [rank, suit] => [rank.to_ascii_lowercase(), suit, b' ', 0],
    }
}

#[inline(always)]
fn put_line(words: &[Word], cursor: &mut Cursor) {
    let len = |word: &Word| 3 + usize::from(word[3] != 0);
    let (last, words) = words.split_last().expect("a line has a card");
    for word in words {
        cursor.put_padded(word, len(word));
    }
    cursor.put_padded(last, len(last) - 1);
    cursor.put(b"\n");
}

impl Shuffler<Word> {
    /// Writes a line that should have had `count` cards, and has exactly one fault.
    #[cold]
    fn put_spoiled(&mut self, count: usize, legal_counts: &[usize], cursor: &mut Cursor) {
        const UNKNOWN: [&Word; 8] =
            [b"1c \0", b"11d ", b"zh \0", b"ax \0", b"10x ", b"10 \0", b"sk \0", b"qss "];
        let mut words = self.shuffle(count + 1).to_vec();
        let bits = &mut self.random.next_u64();
        let place = draw(bits, count);
        let len = match draw(bits, 6) {
            0 if self.deck.len() < Card::ALL.len() => {
                words[place] = *b"5h \0";
                count
            }
            0 | 1 => {
                words[place] = *UNKNOWN[draw(bits, UNKNOWN.len())];
                count
            }
            2 | 3 => {
                words[place] = words[(place + 1 + draw(bits, count - 1)) % count];
                count
            }
            4 => {
                let fewer = 1 + draw(bits, count - 1);
                fewer - usize::from(legal_counts.contains(&fewer))
            }
            _ => count + 1,
        };
        put_line(&words[..len], cursor);
    }
}
