//! The `showdown` command.

mod args;
mod bench;
mod cli;
mod compare;
mod failure;
mod figures;
mod generate;
mod input;
mod judge;
mod output;
mod progress;
mod summary;

use std::process::ExitCode;

use showdown::internals::{AllocateOrExit, process};

use self::args::Command;
use self::failure::Failure;

#[global_allocator]
static ALLOCATOR: AllocateOrExit =
    AllocateOrExit("showdown: not enough memory to go on; raise the limit, or try -j 1\n");

fn main() -> ExitCode {
    process::prepare();
    Command::parse().and_then(run).unwrap_or_else(|failure| failure.exit())
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Judge(args) => return judge::judge(&args),
        Command::Value(args) => return judge::value(&args),
        Command::Generate(args) => generate::run(&args)?,
        Command::Bench(args) => bench::run(&args)?,
        Command::Compare(reports) => compare::run(&reports)?,
    }
    Ok(ExitCode::SUCCESS)
}
