//! The `generate` command.

use std::io::{self, Write};

use showdown::Generator;

use crate::args::GenerateArgs;
use crate::failure::Failure;
use crate::output::Output;
use crate::progress::Progress;

pub fn run(args: &GenerateArgs) -> Result<(), Failure> {
    let generator = Generator::new(args.seed)
        .game(args.game)
        .illegal_share(args.illegal)
        .threads(args.threads.unwrap_or(0));
    let mut output = Output::open(args.output.as_deref(), None)?;
    if !output.may_be_seen() {
        output.progress =
            args.lines.map_or_else(|| Progress::of_bytes(args.size), Progress::of_lines);
    }
    let mut tracked = Tracked { output, by_lines: args.lines.is_some() };
    let result = match args.lines {
        Some(lines) => generator.write_lines(lines, &mut tracked),
        None => generator.write_bytes(args.size.expect("clap requires an amount"), &mut tracked),
    };
    tracked.output.progress.clear();
    result.map_err(Failure::new)
}

/// Moves the progress bar on by what is written.
struct Tracked {
    output: Output,
    by_lines: bool,
}

impl Write for Tracked {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines = || memchr::memchr_iter(b'\n', bytes).count();
        self.output.progress.advance(|| if self.by_lines { lines() } else { bytes.len() } as u64);
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
