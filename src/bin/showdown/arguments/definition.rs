//! The command line's definition: every command, with its options and its examples.
//!
//! The doc comment of a command or an option is its help text. `share/` is generated from this file.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use showdown::{Engine, Format, Game, Kernel, Players};

use super::values::{self, CardList, Choice};

/// Judges poker hands in bulk: who wins each deal, and why
#[derive(Parser)]
#[command(name = "showdown", version, after_help = JUDGE_EXAMPLES)]
#[command(args_override_self = true, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub judge: JudgeOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the value of one hand a line, such as 1 to 7462 at high
    #[command(after_help = VALUE_EXAMPLES)]
    Value(ValueOptions),
    /// Print each hand's exact share of the pot, over all boards to come
    #[command(after_help = EQUITY_EXAMPLES)]
    Equity(EquityOptions),
    /// Print each range's share of the pot, as for AKs vs QQ+,AK
    #[command(after_help = RANGES_EXAMPLES)]
    Ranges(RangesOptions),
    /// Audit hand histories, and show how much of the winnings was luck
    #[command(after_help = HISTORY_EXAMPLES)]
    History(HistoryOptions),
    /// Write random deals
    #[command(after_help = GENERATE_EXAMPLES)]
    Generate(GenerateOptions),
    /// Measure this machine
    #[command(after_help = BENCH_EXAMPLES)]
    Bench(BenchOptions),
    /// Set saved measurements side by side
    #[command(after_help = COMPARE_EXAMPLES)]
    Compare(CompareOptions),
}

const JUDGE_EXAMPLES: &str = "\
A line holds one deal, in any letter case:
  kc 5s 6d 4h ks 3h 4s qc ah jh ac 5d 10d 6h

Examples:
  showdown deals.txt -o results.txt
  showdown --game holdem AsAd KhQs 2c7d9hJs3c
  showdown --game holdem --players any --ignore-text --format csv table.log
  showdown --game holdem --board board --seats ann,bob,cy --keep id export.csv
  showdown generate --lines 1000000 | showdown - --summary

Exit status: 0 if every line was legal, 1 if some were not, 2 if the run failed.";

#[derive(Args)]
#[command(mut_arg("seats", |seats| seats.conflicts_with("players")))]
pub struct JudgeOptions {
    #[command(flatten)]
    pub deal: DealOptions,
    /// Split each pot with the best low of eight or better
    #[arg(long)]
    pub hi_lo: bool,
    /// Let a card be in several hands
    #[arg(long)]
    pub separate_decks: bool,
    /// Print totals instead of a result for each line
    #[arg(long, conflicts_with_all = ["errors_only", "keep"])]
    pub summary: bool,
    #[command(flatten)]
    pub layout: LayoutOptions,
    #[command(flatten)]
    pub run: RunOptions,
    #[arg(long, value_parser = Engine::parser(), hide_possible_values = true)]
    #[arg(help = Engine::help("auto takes the table for files from 512 MiB\n[env: SHOWDOWN_ENGINE]"))]
    pub engine: Option<Engine>,
    /// The deals, - for standard input, or the cards of one deal
    /// [default: hands.txt]
    #[arg(value_name = "FILE | CARDS", value_hint = ValueHint::FilePath, verbatim_doc_comment)]
    pub operands: Vec<PathBuf>,
}

const VALUE_EXAMPLES: &str = "\
Examples:
  showdown value AsKsQsJsTs
  showdown value --game razz 5c4d3h2sAcAdKh
  showdown value -f input.txt -o output.txt";

#[derive(Args)]
pub struct ValueOptions {
    #[arg(long, value_parser = Game::parser(), hide_possible_values = true)]
    #[arg(help = Game::help("[default: stud]"))]
    pub game: Option<Game>,
    /// Also print the value of the low, or 0
    #[arg(long)]
    pub hi_lo: bool,
    #[command(flatten)]
    pub layout: LayoutOptions,
    #[command(flatten)]
    pub run: RunOptions,
    /// The hands, or the cards of one [default: standard input]
    #[arg(value_name = "FILE | CARDS", value_hint = ValueHint::FilePath)]
    pub operands: Vec<PathBuf>,
}

const EQUITY_EXAMPLES: &str = "\
A line holds every player's cards, and a board of 0, 3, 4 or 5.

Examples:
  showdown equity AsAd KhQs
  showdown equity AA vs KK on Qs8d3c
  showdown equity 9h5h2c KhQh KdQs --dead 3h
  showdown equity all-ins.txt --game omaha --hi-lo --format csv";

#[derive(Args)]
#[command(mut_arg("seats", |seats| seats.conflicts_with("players")))]
pub struct EquityOptions {
    #[arg(long, value_parser = Game::parser(), hide_possible_values = true)]
    #[arg(help = Game::help("[default: holdem]; it must have a board"))]
    pub game: Option<Game>,
    /// Hands a line: 2 to 10, or any [default: any]
    #[arg(long, value_name = "N|any", value_parser = values::players)]
    pub players: Option<Players>,
    #[command(flatten)]
    pub pot: PotOptions,
    #[command(flatten)]
    pub layout: LayoutOptions,
    #[command(flatten)]
    pub run: RunOptions,
    /// The deals, or the cards of one [default: standard input]
    #[arg(value_name = "FILE | CARDS", value_hint = ValueHint::FilePath)]
    pub operands: Vec<PathBuf>,
}

const RANGES_EXAMPLES: &str = "\
A question is 2 to 10 ranges with vs between them, and perhaps on and a board.
A range is a list such as AsKd,QQ+,AKs,T9s-65s,15%,random,AJo:0.5
It may also be pasted from another program, or be the name of a file.

Examples:
  showdown ranges AKs vs QQ+,AK on Qs8d3c
  showdown ranges AhKh vs random vs random
  showdown ranges 15% vs JJ+ on Qh7h2c --by hand
  showdown ranges 22+,ATs+,KQ on Kh9h4c --by made
  showdown ranges -f questions.txt --format csv";

#[derive(Args)]
pub struct RangesOptions {
    #[arg(long, value_parser = Game::parser(), hide_possible_values = true)]
    #[arg(help = Game::help("[default: holdem]; it must have a board"))]
    pub game: Option<Game>,
    #[command(flatten)]
    pub pot: PotOptions,
    #[command(flatten)]
    pub method: MethodOptions,
    #[command(flatten)]
    pub run: RunOptions,
    /// The questions, or the words of one
    /// [default: standard input]
    #[arg(value_name = "FILE | QUESTION", value_hint = ValueHint::FilePath, verbatim_doc_comment)]
    pub operands: Vec<PathBuf>,
}

/// The options that say how a question about ranges is answered.
#[derive(Args, Default)]
pub struct MethodOptions {
    /// hand, card or made: split the first range's equity by
    /// its hands, the next card, or made hands and draws
    #[arg(long, value_name = "WHAT", hide_possible_values = true, verbatim_doc_comment)]
    pub by: Option<SplitBy>,
    /// Never sample
    #[arg(long, conflicts_with = "samples")]
    pub exact: bool,
    /// Always sample, with at least so many deals
    /// [default: 4000000, where exact would be slower]
    #[arg(long, value_name = "N", value_parser = values::whole_number::<u64>, verbatim_doc_comment)]
    pub samples: Option<u64>,
    /// The same seed gives the same samples [default: 0]
    #[arg(long, value_name = "S", value_parser = values::whole_number::<u64>)]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SplitBy {
    Hand,
    Card,
    Made,
}

/// The options that `equity` and `ranges` share, which affect each player's share of the pot.
#[derive(Args)]
pub struct PotOptions {
    /// Split each pot with the best low of eight or better
    #[arg(long)]
    pub hi_lo: bool,
    /// Take these cards out of the deck
    #[arg(long, value_name = "CARDS", value_parser = values::cards)]
    pub dead: Vec<CardList>,
}

/// The options that say what a deal looks like, in judging, `generate` and `bench`.
#[derive(Args, Clone, Copy)]
pub struct DealOptions {
    #[arg(long, value_parser = Game::parser(), hide_possible_values = true)]
    #[arg(help = Game::help("[default: stud]"))]
    pub game: Option<Game>,
    /// Hands a line: 2 to 10, or any [default: 2]
    #[arg(long, value_name = "N|any", value_parser = values::players)]
    pub players: Option<Players>,
}

/// The options that say where the cards are: in which columns of a table, or where in a line.
#[derive(Args)]
pub struct LayoutOptions {
    /// Read a table with a header: these are the seats'
    /// columns, in order; a+b joins two columns
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', verbatim_doc_comment)]
    #[arg(conflicts_with_all = ["board_last", "ignore_text"])]
    pub seats: Vec<String>,
    /// The board's column, or several as in flop+turn+river
    #[arg(long, value_name = "A", requires = "seats")]
    pub board: Option<String>,
    /// Copy these columns into the results, which are then
    /// csv unless they go to a terminal
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', verbatim_doc_comment)]
    #[arg(requires = "seats")]
    pub keep: Vec<String>,
    /// The hands come before the board
    #[arg(long)]
    pub board_last: bool,
    /// Skip what is not cards, such as ids and labels
    #[arg(long)]
    pub ignore_text: bool,
}

/// The options of every command that reads cards or ranges.
#[derive(Args)]
pub struct RunOptions {
    /// Read this file, or - for standard input
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// Print only the illegal lines' results
    #[arg(long)]
    pub errors_only: bool,
    #[arg(long, value_parser = Format::parser(), hide_possible_values = true)]
    #[arg(help = Format::help("[default: pretty on a terminal, else text]"))]
    pub format: Option<Format>,
    /// auto, always, never
    /// auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", hide_possible_values = true, verbatim_doc_comment)]
    pub color: Option<ColorChoice>,
    /// Print the time and the rates on standard error
    #[arg(long)]
    pub stats: bool,
    /// Worker threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = values::whole_number::<usize>)]
    pub threads: Option<usize>,
    /// Read the file instead of mapping it; a mapped file
    /// must not be rewritten during the run
    #[arg(long, verbatim_doc_comment)]
    pub no_mmap: bool,
    #[arg(long, value_parser = Kernel::parser(), hide_possible_values = true)]
    #[arg(help = Kernel::help(""))]
    pub kernel: Option<Kernel>,
}

const HISTORY_EXAMPLES: &str = "\
It reads PokerStars (in English) and the sites that copy its format, GGPoker,
Winamax and PHH.

Examples:
  showdown history ~/HandHistory
  showdown history export.zip --chart luck.svg
  showdown history *.phhs --format csv -o hands.csv

Exit status: 0 if all was well, 1 if a hand was illegal or mispaid or a named
file had no hand, 2 if the run failed.";

#[derive(Args)]
pub struct HistoryOptions {
    /// Show only this player; repeat it for several
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub player: Vec<String>,
    /// Draw the running winnings as a picture
    #[arg(long, value_name = "FILE.svg", value_hint = ValueHint::FilePath)]
    pub chart: Option<PathBuf>,
    /// csv or jsonl, for every hand [default: the summary]
    #[arg(long, value_parser = Format::parser(), hide_possible_values = true)]
    pub format: Option<Format>,
    /// With csv or jsonl, print each player's totals
    #[arg(long)]
    pub summary: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// auto, always, never
    /// auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", hide_possible_values = true, verbatim_doc_comment)]
    pub color: Option<ColorChoice>,
    /// Worker threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = values::whole_number::<usize>)]
    pub threads: Option<usize>,
    /// Read large files instead of mapping them
    #[arg(long)]
    pub no_mmap: bool,
    /// Files, folders, zip files, or - for standard input
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath, required = true)]
    pub operands: Vec<PathBuf>,
}

const GENERATE_EXAMPLES: &str = "\
Examples:
  showdown generate --size 4GB -o big.txt
  showdown generate --lines 100 --game holdem --players 6 --illegal 0.1";

#[derive(Args)]
#[command(group = ArgGroup::new("amount").args(["lines", "size"]).required(true))]
pub struct GenerateOptions {
    /// How many lines to write
    #[arg(long, value_name = "N", value_parser = values::whole_number::<u64>)]
    pub lines: Option<u64>,
    /// Write as many lines as fit, such as 4GB or 512MiB
    #[arg(long, value_parser = values::size)]
    pub size: Option<u64>,
    /// The same seed gives the same deals [default: 0]
    #[arg(long, value_name = "S", value_parser = values::whole_number::<u64>)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub deal: DealOptions,
    /// The share of lines to spoil, from 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    pub illegal: Option<f64>,
    /// Worker threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = values::whole_number::<usize>)]
    pub threads: Option<usize>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
}

const BENCH_EXAMPLES: &str = "\
Examples:
  showdown bench --label laptop --json laptop.json
  showdown bench --game holdem --players 6 -f deals.txt";

#[derive(Args)]
#[command(group = ArgGroup::new("workload").args(["file", "size"]))]
pub struct BenchOptions {
    /// Time this file of deals instead of generated ones
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// How much to generate [default: 256MB]
    #[arg(long, value_parser = values::size)]
    pub size: Option<u64>,
    #[command(flatten)]
    pub deal: DealOptions,
    /// The most threads to time [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = values::whole_number::<usize>)]
    pub threads: Option<usize>,
    /// What `showdown compare` calls this report
    #[arg(long, value_name = "NAME")]
    pub label: Option<String>,
    /// Save a report for `showdown compare`
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub json: Option<PathBuf>,
}

const COMPARE_EXAMPLES: &str = "\
Examples:
  showdown compare laptop.json server.json
  showdown compare laptop.json server.json --format csv > machines.csv";

#[derive(Args)]
pub struct CompareOptions {
    /// text, or csv with a row for each report and
    /// measurement [default: text]
    #[arg(long, value_parser = ["text", "csv"], hide_possible_values = true, verbatim_doc_comment)]
    pub format: Option<String>,
    /// Reports from `showdown bench --json`; ratios are to the first
    #[arg(value_name = "REPORT", value_hint = ValueHint::FilePath, required = true)]
    pub reports: Vec<PathBuf>,
}
