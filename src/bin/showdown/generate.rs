//! The `generate` command.

use std::io::{self, Write};

use showdown::Generator;

use crate::args::{Amount, GenerateArgs};
use crate::failure::Failure;
use crate::output::Output;
use crate::progress::Progress;

pub fn run(args: &GenerateArgs) -> Result<(), Failure> {
    let generator =
        Generator::new(args.seed).game(args.game).illegal_share(args.illegal).threads(args.threads);
    let mut output = Output::open(args.output.as_deref(), None)?;
    if !output.may_be_seen() {
        output.progress = match args.amount {
            Amount::Lines(lines) => Progress::of_lines(lines),
            Amount::Bytes(bytes) => Progress::of_bytes(Some(bytes)),
        };
    }
    let mut tracked = Tracked { output, amount: args.amount };
    let result = match args.amount {
        Amount::Lines(lines) => generator.write_lines(lines, &mut tracked),
        Amount::Bytes(bytes) => generator.write_bytes(bytes, &mut tracked),
    };
    tracked.output.progress.clear();
    result.map_err(Failure::new)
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
