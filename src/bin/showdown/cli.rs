//! The commands, each with its flags and its examples.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, Command, ValueHint, value_parser};

use crate::flags::*;

/// The arguments that follow no flag.
pub const WORDS: &str = "WORDS";

pub fn showdown() -> Command {
    let examples = "\
A line holds one deal, in any letter case:
  kc 5s 6d 4h ks 3h 4s qc ah jh ac 5d 10d 6h

Examples:
  showdown deals.txt -o results.txt
  showdown --game holdem AsAd KhQs 2c7d9hJs3c
  showdown --game holdem --players any --ignore-text --format csv table.log
  showdown generate --lines 1000000 | showdown - --summary

Exit status: 0 if every line was legal, 1 if some were not, 2 if the run failed.";
    let flags =
        [&[GAME, PLAYERS, HI_LO, SEPARATE_DECKS, SUMMARY], READING, &[FORMAT], RUNNING, &[ENGINE]];
    command("showdown", "Judges poker hands in bulk: who wins each deal, and why", &flags, examples)
        .arg(words(
            "FILE | CARDS",
            "The deals, - for standard input, or the cards of one deal\n[default: hands.txt]",
        ))
        .mut_arg(SUMMARY.name, |summary| summary.conflicts_with(ERRORS_ONLY.name))
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommands([value(), equity(), generate(), bench(), compare()])
}

/// What every command that reads cards takes.
const READING: &[Flag] = &[BOARD_LAST, IGNORE_TEXT, FILE, OUTPUT, ERRORS_ONLY];
const RUNNING: &[Flag] = &[COLOR, STATS, THREADS, NO_MMAP, KERNEL];

fn value() -> Command {
    let examples = "Examples:
  showdown value AsKsQsJsTs
  showdown value --game razz 5c4d3h2sAcAdKh
  showdown value -f input.txt -o output.txt";
    let flags = [
        &[GAME, HI_LO.saying("Also print the value of the low, or 0")],
        READING,
        &[FORMAT],
        RUNNING,
    ];
    command(
        "value",
        "Print the value of one hand a line, such as 1 to 7462 at high",
        &flags,
        examples,
    )
    .arg(words("FILE | CARDS", "The hands, or the cards of one [default: standard input]"))
}

fn equity() -> Command {
    let examples = "\
A line holds every player's cards, and a board of 0, 3, 4 or 5.

Examples:
  showdown equity AsAd KhQs
  showdown equity 9h5h2c KhQh KdQs --dead 3h
  showdown equity all-ins.txt --game omaha --hi-lo --format csv";
    let game = GAME.saying("[default: holdem]; it must have a board");
    let players = PLAYERS.saying("Hands a line: 2 to 10, or any [default: any]");
    let flags = [&[game, players, HI_LO, DEAD], READING, &[FORMAT], RUNNING];
    command(
        "equity",
        "Print each hand's exact share of the pot, over all boards to come",
        &flags,
        examples,
    )
    .arg(words("FILE | CARDS", "The deals, or the cards of one [default: standard input]"))
}

fn generate() -> Command {
    let examples = "Examples:
  showdown generate --size 4GB -o big.txt
  showdown generate --lines 100 --game holdem --players 6 --illegal 0.1";
    let flags = [LINES, SIZE, SEED, GAME, PLAYERS, ILLEGAL, THREADS, OUTPUT];
    command("generate", "Write random deals", &[&flags], examples)
        .group(ArgGroup::new("amount").args([LINES.name, SIZE.name]).required(true))
}

fn bench() -> Command {
    let flags = [
        FILE.saying("Time this file of stud deals instead of generated ones"),
        SIZE.saying("How much to generate [default: 256MB]"),
        THREADS.saying("The most threads to time [default: all cores]"),
        LABEL,
        JSON,
    ];
    command(
        "bench",
        "Measure this machine",
        &[&flags],
        "Example:\n  showdown bench --label laptop --json laptop.json",
    )
    .group(ArgGroup::new("workload").args([FILE.name, SIZE.name]))
}

fn compare() -> Command {
    let examples = "Example:\n  showdown compare laptop.json server.json";
    command("compare", "Set saved measurements side by side", &[], examples).arg(
        words("REPORT", "Reports from `showdown bench --json`; ratios are to the first")
            .required(true),
    )
}

#[inline(never)]
fn command(
    name: &'static str,
    about: &'static str,
    flags: &[&[Flag]],
    examples: &'static str,
) -> Command {
    let args = flags.iter().copied().flatten().map(Flag::arg);
    Command::new(name).args_override_self(true).about(about).args(args).after_help(examples)
}

#[inline(never)]
fn words(value_name: &'static str, help: &'static str) -> Arg {
    let arg = Arg::new(WORDS).value_name(value_name).action(ArgAction::Append).help(help);
    arg.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
}
