//! The command line: its definition, and parsing it with better errors than clap alone gives.

mod definition;
mod notation;
#[cfg(test)]
mod shipped_files;
mod source;
mod values;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;

use clap::error::ContextKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches};

pub use self::definition::*;
pub use self::source::Source;
use self::source::cards_in_argument;
pub use self::values::Choice;
use self::values::cards_in;
use crate::failure::Failure;
use crate::terminal::escaped;

/// Parses the process's arguments. Exits after a usage error, `--help` or `--version`.
pub fn parse() -> Result<Cli, Failure> {
    let mut definition = Cli::command();
    // clap would take a mistyped command for a file, and then complain of its options.
    if let Some(first) = std::env::args_os().nth(1)
        && definition.find_subcommand(&first).is_none()
    {
        reject_mistyped_command(first.as_ref(), &definition)?;
    }
    let matches = definition
        .try_get_matches_from_mut(arguments())
        .unwrap_or_else(|error| exit_with_usage(&error));
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| exit_with_usage(&error));
    if let Some(first) = cli.judge.operands.first() {
        reject_mistyped_command(first, &definition)?;
    }
    if let Some(("equity" | "ranges", matches)) = matches.subcommand()
        && is_dead_ambiguous(matches)
    {
        let cause = "it is unclear which cards are dead; write them as one word, as in \
                     --dead 2c3c, after the hands";
        return Err(Failure::about("--dead", cause));
    }
    Ok(cli)
}

/// Whether `--dead` has a single card and the very next argument is another, as in `--dead 2c 3c`.
/// clap takes `3c` for an operand, but the user may have meant it as a dead card.
fn is_dead_ambiguous(matches: &ArgMatches) -> bool {
    let is_one_card =
        |text: &OsStr| cards_in(&text.to_string_lossy()).is_some_and(|cards| cards.len() == 1);
    let indices_of_single_cards = |id| -> Vec<usize> {
        let (indices, texts) = (matches.indices_of(id), matches.get_raw(id));
        let all = indices.into_iter().flatten().zip(texts.into_iter().flatten());
        all.filter(|(_, text)| is_one_card(text)).map(|(index, _)| index).collect()
    };
    let operands = indices_of_single_cards("operands");
    indices_of_single_cards("dead").iter().any(|index| operands.contains(&(index + 1)))
}

/// The process's arguments, with `|` in place of each `--` that stands between cards. Users of the
/// pokenum calculator put `--` before the board. clap would drop it, and would take any later
/// option for a file.
fn arguments() -> Vec<OsString> {
    let mut args: Vec<_> = std::env::args_os().collect();
    let has_cards =
        |arg: &OsString| cards_in_argument(arg.as_ref()).is_some_and(|cards| !cards.is_empty());
    for at in 1..args.len() {
        if args[at] == "--"
            && args[1..at].iter().any(has_cards)
            && args.get(at + 1).is_some_and(|next| cards_in_argument(next.as_ref()).is_some())
        {
            args[at] = "|".into();
        }
    }
    args
}

/// Prints help or a usage error, and exits. clap quotes arguments verbatim, control characters
/// included, so the message comes from a second parse with those characters escaped.
fn exit_with_usage(error: &clap::Error) -> ! {
    let args = arguments().into_iter().map(|arg| escaped(&arg.to_string_lossy()));
    match Cli::command().try_get_matches_from(args) {
        Err(error) => print_and_exit(error),
        Ok(_) => Failure::new(error.kind()).exit(),
    }
}

/// Like clap's own `exit`, except that help which cannot be written is a failure.
fn print_and_exit(mut error: clap::Error) -> ! {
    // clap suggests `-- --typo` for an unknown option, which helps only if a file has that name.
    if error.get(ContextKind::InvalidArg).is_some_and(|arg| !Path::new(&arg.to_string()).exists()) {
        error.remove(ContextKind::Suggested);
    }
    match error.print().and_then(|()| io::stdout().flush()) {
        Err(cause) if !error.use_stderr() && cause.kind() != io::ErrorKind::BrokenPipe => {
            Failure::about("standard output", cause).exit()
        }
        _ => std::process::exit(error.exit_code()),
    }
}

/// Fails if `word` names no file, and is a command's name or close to one.
fn reject_mistyped_command(word: &Path, definition: &clap::Command) -> Result<(), Failure> {
    let bare = word.to_str().filter(|word| word.chars().all(char::is_alphabetic)).unwrap_or("");
    let mut names = definition.get_subcommands().map(clap::Command::get_name).chain(["judge"]);
    let cause = match names.find(|name| strsim::jaro(name, bare) > 0.8).filter(|_| !word.exists()) {
        Some("judge") => {
            "no such file; judging needs no command, so write `showdown FILE`".to_owned()
        }
        Some(name) => format!("no such file; for the command, start with `showdown {name}`"),
        None => return Ok(()),
    };
    Err(Failure::about(bare, cause))
}
