//! The `generate` command.

use std::io::{self, Write};

use showdown::Generator;

use crate::failure::Failure;
use crate::flags::*;
use crate::output::Output;
use crate::progress::Progress;

#[derive(Clone, Copy)]
enum Amount {
    Lines(u64),
    Bytes(u64),
}

pub fn run(given: &Given) -> Result<(), Failure> {
    let generator = Generator::new(given.number(SEED).unwrap_or(0))
        .game(given.choice(GAME).unwrap_or_default())
        .illegal_share(given.share(ILLEGAL).unwrap_or(0.0))
        .threads(given.threads());
    let generator = given.players().into_iter().fold(generator, Generator::players);
    let amount =
        given.number(SIZE).map_or(Amount::Lines(given.number(LINES).unwrap_or(0)), Amount::Bytes);
    let mut output = Output::open_for_deals(given.path(OUTPUT).as_deref())?;
    if !output.may_be_seen() {
        output.progress = match amount {
            Amount::Lines(lines) => Progress::of_lines(lines),
            Amount::Bytes(bytes) => Progress::of_bytes(Some(bytes)),
        };
    }
    let mut tracked = Tracked { output, amount };
    let result = match amount {
        Amount::Lines(lines) => generator.write_lines(lines, &mut tracked),
        Amount::Bytes(bytes) => generator.write_bytes(bytes, &mut tracked),
    };
    tracked.output.progress.clear();
    result.map_err(Failure::new)?;
    tracked.output.close()
}

/// Moves the progress bar on by what is written.
struct Tracked {
    output: Output,
    amount: Amount,
}

impl Write for Tracked {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.progress.advance(|| match self.amount {
            Amount::Lines(_) => memchr::memchr_iter(b'\n', bytes).count() as u64,
            Amount::Bytes(_) => bytes.len() as u64,
        });
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
