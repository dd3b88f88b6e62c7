//! The `showdown` command.

mod aligned;
mod args;
mod bench;
mod cli;
mod compare;
mod display;
mod encoding;
mod failure;
mod generate;
mod hints;
mod input;
mod judge;
mod notation;
mod output;
mod overwrite_guard;
mod process;
mod progress;
mod ranges;
mod replacement;
mod run;
#[cfg(test)]
mod shipped_files;
mod source;
mod stats;
mod summary;
mod values;

use std::process::ExitCode;

use cli::{Cli, Command};
use failure::Failure;
use process::AllocateOrExit;

#[global_allocator]
static ALLOCATOR: AllocateOrExit =
    AllocateOrExit("showdown: not enough memory to go on; raise the limit, or try -j 1\n");

fn main() -> ExitCode {
    process::prepare();
    args::parse().and_then(dispatch).unwrap_or_else(|failure| failure.exit())
}

fn dispatch(cli: Cli) -> Result<ExitCode, Failure> {
    let success = |()| ExitCode::SUCCESS;
    match cli.command {
        None => judge::judge(&cli.judge),
        Some(Command::Value(options)) => judge::value(&options),
        Some(Command::Equity(options)) if ranges::is_a_question(&options.operands) => {
            ranges::run_for_equity(options)
        }
        Some(Command::Equity(options)) => judge::equity(&options),
        Some(Command::Ranges(options)) => ranges::run(&options),
        Some(Command::Generate(options)) => generate::run(&options).map(success),
        Some(Command::Bench(options)) => bench::run(&options).map(success),
        Some(Command::Compare(options)) => compare::run(&options).map(success),
    }
}
