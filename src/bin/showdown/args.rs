//! From the command line to the command that it asks for.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ContextKind;

use crate::failure::{Failure, printable};
use crate::flags::Given;
use crate::origin::cards_of;
use crate::{bench, cli, compare, generate, judge};

/// Reads the process's arguments, and runs their command. Exits if they are wrong, or only ask for help.
pub fn run() -> Result<ExitCode, Failure> {
    let mut cli = cli::showdown();
    // clap would take a mistyped command for a file, and then complain of its options.
    if let Some(first) = std::env::args_os().nth(1)
        && cli.find_subcommand(&first).is_none()
    {
        refuse_if_meant_as_a_command(first.as_ref(), &cli)?;
    }
    let matches =
        cli.try_get_matches_from_mut(arguments()).unwrap_or_else(|error| exit_with_usage(&error));
    let (name, matches) = matches.subcommand().unwrap_or(("", &matches));
    let words = matches.try_get_many(cli::WORDS).ok().flatten();
    let (given, words): (_, Vec<PathBuf>) =
        (Given(matches), words.unwrap_or_default().cloned().collect());
    match name {
        "value" => return judge::value(&given, &words),
        "equity" => return judge::equity(&given, &words),
        "generate" => generate::run(&given)?,
        "bench" => bench::run(&given)?,
        "compare" => compare::run(&words)?,
        _ => {
            words.first().map_or(Ok(()), |word| refuse_if_meant_as_a_command(word, &cli))?;
            return judge::judge(&given, &words);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The process's arguments, with `|` in place of each `--` that stands between cards. pokenum's users
/// put `--` before the board. clap would drop it, and would take any later option for a file.
fn arguments() -> Vec<OsString> {
    let mut args: Vec<_> = std::env::args_os().collect();
    let has_cards = |arg: &OsString| cards_of(arg.as_ref()).is_some_and(|cards| !cards.is_empty());
    for at in 1..args.len() {
        if args[at] == "--"
            && args[1..at].iter().any(has_cards)
            && args.get(at + 1).is_some_and(|next| cards_of(next.as_ref()).is_some())
        {
            args[at] = "|".into();
        }
    }
    args
}

/// Prints help or a usage error. clap quotes arguments as they stand, so it is asked again about
/// ones that cannot steer a terminal.
fn exit_with_usage(error: &clap::Error) -> ! {
    let args = arguments().into_iter().map(|arg| printable(&arg.to_string_lossy()));
    match cli::showdown().try_get_matches_from(args) {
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

/// Fails if `word` names no file, and is a command or nearly one.
fn refuse_if_meant_as_a_command(word: &Path, cli: &clap::Command) -> Result<(), Failure> {
    let bare = word.to_str().filter(|word| word.chars().all(char::is_alphabetic)).unwrap_or("");
    let mut names = cli.get_subcommands().map(clap::Command::get_name).chain(["judge"]);
    let cause = match names.find(|name| strsim::jaro(name, bare) > 0.8).filter(|_| !word.exists()) {
        Some("judge") => {
            "no such file; judging needs no command, so write `showdown FILE`".to_owned()
        }
        Some(name) => format!("no such file; for the command, start with `showdown {name}`"),
        None => return Ok(()),
    };
    Err(Failure::about(bare, cause))
}
