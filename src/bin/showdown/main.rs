//! The `showdown` command.

mod args;
mod bench;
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

use clap::Parser;

use self::args::{Cli, Command};
use self::failure::Failure;

fn main() -> ExitCode {
    showdown::internals::process::prepare();
    run(Cli::parse()).unwrap_or_else(|failure| failure.exit())
}

fn run(cli: Cli) -> Result<ExitCode, Failure> {
    match cli.command {
        None => return judge::judge(&cli.judge),
        Some(Command::Value(args)) => return judge::value(&args),
        Some(Command::Generate(args)) => generate::run(&args)?,
        Some(Command::Bench(args)) => bench::run(&args)?,
        Some(Command::Compare(args)) => compare::run(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}
