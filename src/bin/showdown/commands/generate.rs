//! The `generate` command.

use std::io::{self, Write};

use showdown::Generator;

use crate::arguments::GenerateOptions;
use crate::failure::Failure;
use crate::files::Output;
use crate::terminal::Progress;

pub fn run(options: &GenerateOptions) -> Result<(), Failure> {
    let generator = Generator::new(options.seed.unwrap_or(0))
        .game(options.deal.game.unwrap_or_default())
        .illegal_share(options.illegal.unwrap_or(0.0))
        .threads(options.threads.unwrap_or(0));
    let generator = options.deal.players.into_iter().fold(generator, Generator::players);
    let mut output = Output::open_for_deals(options.output.as_deref())?;
    if !output.may_reach_terminal() {
        output.progress =
            options.lines.map_or_else(|| Progress::of_bytes(options.size), Progress::of_lines);
    }
    let writer = ProgressWriter { output: &mut output, counts_lines: options.lines.is_some() };
    let result = match options.lines {
        Some(lines) => generator.write_lines(lines, writer),
        None => generator.write_bytes(options.size.expect("clap requires an amount"), writer),
    };
    output.progress.clear();
    result.map_err(Failure::new)?;
    output.close()
}

/// Writes to the output, and advances its progress bar by the lines or bytes written.
struct ProgressWriter<'a> {
    output: &'a mut Output,
    counts_lines: bool,
}

impl Write for ProgressWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines = || memchr::memchr_iter(b'\n', bytes).count();
        self.output
            .progress
            .advance(|| if self.counts_lines { lines() } else { bytes.len() } as u64);
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
