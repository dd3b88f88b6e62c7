//! The command line as clap sees it, with its help.
//!
//! clap's derive macros would say the same in 90 KB more machine code.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgAction, ArgGroup, ColorChoice, Command, value_parser};
use showdown::{Engine, Format, Game, Kernel};

const EXAMPLES: &str = "\
A line holds one deal, in any letter case:
  kc 5s 6d 4h ks 3h 4s qc ah jh ac 5d 10d 6h

Examples:
  showdown deals.txt -o results.txt
  showdown --game holdem --format csv river.txt
  showdown generate --lines 1000000 | showdown - --summary
  echo 'JH AH TH KH QH' | showdown value

Exit status: 0 if every line was legal, 1 if some were not, 2 if the run failed.";

pub fn showdown() -> Command {
    let about = "Judges poker hands in bulk: who wins each deal, and why";
    let mut args = vec![
        game(
            "stud (the default): 7 cards against 7\nfive: 5 against 5\nholdem: a board of 5, then 2 and 2",
        ),
        switch("separate-decks", "Let a card be in both hands"),
        switch("summary", "Print totals instead of a result for each line"),
    ];
    args.extend(reading(
        "The deals, or - for standard input [default: hands.txt]",
        "text, pretty, csv or jsonl\n[default: pretty on a terminal, else text]",
    ));
    let engines = one_of(Engine::ALL, Engine::name);
    let help = "auto, table or compute; auto takes the table for\nfiles from 512 MiB [env: SHOWDOWN_ENGINE]";
    args.push(option("engine", None, "ENGINE", engines, help));
    command("showdown", about, args, None, EXAMPLES)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommands([value(), generate(), bench(), compare()])
}

fn value() -> Command {
    let args = reading(
        "Five to seven cards a line [default: standard input]",
        "text (the default), pretty, csv or jsonl",
    );
    let examples = "Examples:
  echo '3S 7S 2C 4S 5H' | showdown value
  showdown value -f input.txt -o output.txt";
    command("value", "Print the value, 1 to 7462, of one hand a line", args, None, examples)
}

fn generate() -> Command {
    let args = vec![
        option("lines", None, "N", number(), "How many lines to write"),
        option("size", None, "SIZE", size(), "Write as many lines as fit, such as 4GB or 512MiB"),
        option("seed", None, "S", number(), "The same seed gives the same deals [default: 0]"),
        game("stud (the default), five or holdem"),
        option("illegal", None, "SHARE", share(), "The share of lines to spoil, from 0 to 1"),
        threads(),
        output(),
    ];
    let amount = ArgGroup::new("amount").args(["lines", "size"]).required(true);
    let examples = "Examples:
  showdown generate --size 4GB -o big.txt
  showdown generate --lines 100 --game holdem --illegal 0.1 --seed 7";
    command("generate", "Write random deals", args, Some(amount), examples)
}

fn bench() -> Command {
    let args = vec![
        option(
            "file",
            Some('f'),
            "FILE",
            path(),
            "Time this file of stud deals instead of generated ones",
        ),
        option("size", None, "SIZE", size(), "How much to generate [default: 256MB]"),
        option("json", None, "FILE", path(), "Save a report for `showdown compare`"),
    ];
    let workload = ArgGroup::new("workload").args(["file", "size"]);
    let examples = "Example:\n  showdown bench --json laptop.json";
    command("bench", "Measure this machine", args, Some(workload), examples)
}

fn compare() -> Command {
    let help = "Reports from `showdown bench --json`; ratios are to the first";
    let args = vec![positional("REPORT", help).required(true).num_args(1..)];
    let examples = "Example:\n  showdown compare laptop.json server.json";
    command("compare", "Set saved measurements side by side", args, None, examples)
}

/// What judging and `value` both take.
fn reading(file_help: &'static str, format_help: &'static str) -> Vec<Arg> {
    let (formats, kernels) = (one_of(Format::ALL, Format::name), one_of(Kernel::ALL, Kernel::name));
    let when = value_parser!(ColorChoice).into();
    vec![
        positional("FILE", file_help).conflicts_with("file"),
        // Taken only to be refused well: clap would call a second file a subcommand.
        positional("SURPLUS", "").action(ArgAction::Append).hide(true),
        option("file", Some('f'), "FILE", path(), "The same as [FILE]"),
        output(),
        option("format", None, "FORMAT", formats, format_help),
        option("color", None, "WHEN", when, "auto, always or never; auto honours NO_COLOR"),
        switch("stats", "Print the time and the rates on standard error"),
        threads(),
        switch("no-mmap", "Read the file as a stream instead of mapping it"),
        option("kernel", None, "KERNEL", kernels, "auto, portable, avx2, avx512 or neon"),
    ]
}

fn game(help: &'static str) -> Arg {
    option("game", None, "GAME", one_of(Game::ALL, Game::name), help)
}

fn threads() -> Arg {
    option("threads", Some('j'), "N", number(), "Worker threads [default: all cores]")
}

fn output() -> Arg {
    option("output", Some('o'), "FILE", path(), "Write to this file instead of standard output")
}

#[inline(never)]
fn command(
    name: &'static str,
    about: &'static str,
    args: Vec<Arg>,
    group: Option<ArgGroup>,
    examples: &'static str,
) -> Command {
    Command::new(name)
        .args_override_self(true)
        .about(about)
        .args(args)
        .groups(group)
        .after_help(examples)
}

#[inline(never)]
fn option(
    long: &'static str,
    short: Option<char>,
    value_name: &'static str,
    parser: ValueParser,
    help: &'static str,
) -> Arg {
    let arg = Arg::new(long).long(long).short(short).help(help);
    arg.value_name(value_name).value_parser(parser).hide_possible_values(true)
}

#[inline(never)]
fn switch(long: &'static str, help: &'static str) -> Arg {
    Arg::new(long).long(long).action(ArgAction::SetTrue).help(help)
}

#[inline(never)]
fn positional(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_parser(path()).help(help)
}

/// Gives the name as a `String`.
fn one_of<T: Copy>(choices: &[T], name: fn(T) -> &'static str) -> ValueParser {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice)).collect::<Vec<_>>()).into()
}

fn path() -> ValueParser {
    value_parser!(PathBuf)
}

fn number() -> ValueParser {
    whole_number(|text| text.parse().map_err(|_| "expected a whole number, such as 100"))
}

fn size() -> ValueParser {
    whole_number(|text| {
        parse_size::parse_size(text).map_err(|_| "expected a size, such as 4GB or 512MiB")
    })
}

fn whole_number(parse: fn(&str) -> Result<u64, &'static str>) -> ValueParser {
    ValueParser::new(parse)
}

fn share() -> ValueParser {
    ValueParser::new(|text: &str| {
        let share = text.parse::<f64>().ok().filter(|share| (0.0..=1.0).contains(share));
        share.ok_or("expected a number from 0 to 1, such as 0.01")
    })
}
