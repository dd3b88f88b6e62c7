//! The `generate` command.

use std::io::{self, Write};

use showdown::Generator;

use crate::cli::GenerateOptions;
use crate::failure::Failure;
use crate::output::Output;
use crate::progress::Progress;

#[derive(Clone, Copy)]
enum Amount {
    Lines(u64),
    Bytes(u64),
}

pub fn run(options: &GenerateOptions) -> Result<(), Failure> {
    let mut generator = Generator::new(options.seed.unwrap_or(0))
        .game(options.deal.game.unwrap_or_default())
        .illegal_share(options.illegal.unwrap_or(0.0))
        .threads(options.threads.unwrap_or(0));
    if let Some(players) = options.deal.players {
        generator = generator.players(players);
    }
    let amount = options.size.map_or(Amount::Lines(options.lines.unwrap_or(0)), Amount::Bytes);
    let mut output = Output::open_for_deals(options.output.as_deref())?;
    if !output.may_reach_terminal() {
        output.progress = match amount {
            Amount::Lines(lines) => Progress::of_lines(lines),
            Amount::Bytes(bytes) => Progress::of_bytes(Some(bytes)),
        };
    }
    let mut writer = ProgressWriter { output, amount };
    let result = match amount {
        Amount::Lines(lines) => generator.write_lines(lines, &mut writer),
        Amount::Bytes(bytes) => generator.write_bytes(bytes, &mut writer),
    };
    writer.output.progress.clear();
    result.map_err(Failure::new)?;
    writer.output.close()
}

/// Writes to the output, and advances its progress bar by the lines or bytes written.
struct ProgressWriter {
    output: Output,
    amount: Amount,
}

impl Write for ProgressWriter {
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
