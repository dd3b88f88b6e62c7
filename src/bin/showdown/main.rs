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

use self::args::Command;
use self::failure::Failure;

fn main() -> ExitCode {
    showdown::internals::process::prepare();
    run(Command::parse()).unwrap_or_else(|failure| failure.exit())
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
