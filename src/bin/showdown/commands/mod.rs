//! The commands, each of which turns its options into calls to the library.

mod bench;
mod compare;
mod generate;
mod history;
mod judge;
mod ranges;
mod run;
mod summary;

use std::process::ExitCode;

use crate::arguments::{Cli, Command};
use crate::failure::Failure;

/// Runs the command that `cli` names, and returns the exit status.
pub fn dispatch(cli: Cli) -> Result<ExitCode, Failure> {
    let success = |()| ExitCode::SUCCESS;
    match cli.command {
        None => judge::judge(&cli.judge),
        Some(Command::Value(options)) => judge::value(&options),
        Some(Command::Equity(options)) if ranges::is_a_question(&options.operands) => {
            ranges::run(&ranges::from_equity(options)?)
        }
        Some(Command::Equity(options)) => judge::equity(&options),
        Some(Command::Ranges(options)) => ranges::run(&options),
        Some(Command::History(options)) => history::run(&options),
        Some(Command::Generate(options)) => generate::run(&options).map(success),
        Some(Command::Bench(options)) => bench::run(&options).map(success),
        Some(Command::Compare(options)) => compare::run(&options).map(success),
    }
}
