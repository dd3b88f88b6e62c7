//! The command line.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand};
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

/// Judges poker hands in bulk: who wins each deal, and why
#[derive(Parser)]
#[command(name = "showdown", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub judge: JudgeArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the value, 1 to 7462, of one hand a line
    #[command(after_help = "Examples:
  echo '3S 7S 2C 4S 5H' | showdown value
  showdown value -f input.txt -o output.txt")]
    #[command(mut_arg("file", |arg| arg.help("Five to seven cards a line [default: standard input]")))]
    #[command(mut_arg("format", |arg| arg.help("How to write results [default: text]")))]
    Value(CommonArgs),
    /// Write random deals
    #[command(after_help = "Examples:
  showdown generate --size 4GB -o big.txt
  showdown generate --lines 100 --game holdem --illegal 0.1 --seed 7")]
    Generate(GenerateArgs),
    /// Measure this machine
    #[command(after_help = "Example:\n  showdown bench --json laptop.json")]
    Bench(BenchArgs),
    /// Set saved measurements side by side
    #[command(after_help = "Example:\n  showdown compare laptop.json server.json")]
    Compare(CompareArgs),
}

#[derive(Args)]
pub struct JudgeArgs {
    /// stud: 7 cards against 7; five: 5 against 5; holdem: board, 2, 2
    #[arg(long, default_value = "stud", value_parser = one_of(Game::ALL, Game::name))]
    pub game: Game,
    /// Let a card be in both hands
    #[arg(long)]
    pub separate_decks: bool,
    /// Print totals instead of a result for each line
    #[arg(long)]
    pub summary: bool,
    #[command(flatten)]
    pub common: CommonArgs,
    /// How to evaluate; auto takes the table from 512 MiB [env: SHOWDOWN_ENGINE]
    #[arg(long, value_parser = one_of(Engine::ALL, Engine::name))]
    pub engine: Option<Engine>,
}

/// What judging and `value` both take.
#[derive(Args)]
pub struct CommonArgs {
    /// The deals to judge, or - for standard input [default: hands.txt]
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(short = 'f', long = "file", value_name = "FILE", conflicts_with = "file")]
    file_option: Option<PathBuf>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How to write results [default: pretty on a terminal, else text]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,
    /// When to use colour; auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// Print the time and the rates on standard error
    #[arg(long)]
    pub stats: bool,
    /// Worker threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N")]
    pub threads: Option<usize>,
    /// Read the file as a stream instead of mapping it
    #[arg(long)]
    pub no_mmap: bool,
    /// The instruction set
    #[arg(long, default_value = "auto", value_parser = one_of(Kernel::ALL, Kernel::name))]
    pub kernel: Kernel,
}

impl CommonArgs {
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().or(self.file_option.as_deref())
    }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("amount").required(true))]
pub struct GenerateArgs {
    /// How many lines to write
    #[arg(long, value_name = "N", group = "amount")]
    pub lines: Option<u64>,
    /// Write as many lines as fit, such as 4GB or 512MiB
    #[arg(long, group = "amount", value_parser = size)]
    pub size: Option<u64>,
    /// The same seed always gives the same deals
    #[arg(long, value_name = "S", default_value = "0")]
    pub seed: u64,
    /// The game to deal
    #[arg(long, default_value = "stud", value_parser = one_of(Game::ALL, Game::name))]
    pub game: Game,
    /// The share of lines to spoil, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0", value_parser = share)]
    pub illegal: f64,
    /// Worker threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N")]
    pub threads: Option<usize>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct BenchArgs {
    /// Time this file instead of generated deals
    #[arg(short, long, conflicts_with = "size")]
    pub file: Option<PathBuf>,
    /// How much to generate
    #[arg(long, default_value = "256MB", value_parser = size)]
    pub size: u64,
    /// Save a report for `showdown compare`
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
}

#[derive(Args)]
pub struct CompareArgs {
    /// Reports from `showdown bench --json`; ratios are to the first
    #[arg(required = true, value_name = "REPORT")]
    pub reports: Vec<PathBuf>,
}

/// The one of `choices` that is called `wanted`.
pub fn by_name<T: Copy>(choices: &[T], name: fn(T) -> &'static str, wanted: &str) -> Option<T> {
    choices.iter().copied().find(|&choice| name(choice) == wanted)
}

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice)))
        .map(move |wanted| by_name(choices, name, &wanted).expect("clap has checked the name"))
}

fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text).map_err(|_| "expected a size such as 1000, 4GB or 512MiB")
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1, such as 0.01")
}
