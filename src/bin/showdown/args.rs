//! The command line, resolved into what each command needs.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{ArgMatches, ColorChoice};
use showdown::{Engine, Format, Game, Kernel};

use crate::cli;
use crate::failure::Failure;

pub enum Command {
    Judge(JudgeArgs),
    Value(ReadingArgs),
    Generate(GenerateArgs),
    Bench(BenchArgs),
    Compare(Vec<PathBuf>),
}

pub struct JudgeArgs {
    pub game: Game,
    pub separate_decks: bool,
    pub summary: bool,
    pub engine: Option<Engine>,
    pub reading: ReadingArgs,
}

/// What judging and `value` both take.
pub struct ReadingArgs {
    pub file: Option<PathBuf>,
    pub output: Option<PathBuf>,
    pub format: Option<Format>,
    pub color: ColorChoice,
    pub stats: bool,
    pub threads: usize,
    pub mmap: bool,
    pub kernel: Kernel,
}

pub struct GenerateArgs {
    pub amount: Amount,
    pub seed: u64,
    pub game: Game,
    pub illegal: f64,
    pub threads: usize,
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Amount {
    Lines(u64),
    Bytes(u64),
}

pub struct BenchArgs {
    pub file: Option<PathBuf>,
    pub size: u64,
    pub json: Option<PathBuf>,
}

impl Command {
    /// Reads the process's arguments. Exits if they are wrong, or only ask for help.
    pub fn parse() -> Result<Self, Failure> {
        let mut cli = cli::showdown();
        // clap would take a mistyped command for a file, and then complain of its options.
        if let Some(first) = std::env::args_os().nth(1)
            && cli.find_subcommand(&first).is_none()
        {
            refuse_if_meant_as_a_command(first.as_ref(), &cli)?;
        }
        let matches = cli.get_matches_mut();
        let (name, matches) = matches.subcommand().unwrap_or(("", &matches));
        let given = Given(matches);
        Ok(match name {
            "value" => Self::Value(given.reading()?),
            "generate" => Self::Generate(given.generate()),
            "bench" => Self::Bench(BenchArgs {
                file: given.path("file"),
                size: given.number("size").unwrap_or(256_000_000),
                json: given.path("json"),
            }),
            "compare" => Self::Compare(given.paths("REPORT")),
            _ => {
                if let Some(file) = given.path("FILE") {
                    refuse_if_meant_as_a_command(&file, &cli)?;
                }
                let args = given.judge()?;
                if args.summary && args.reading.format == Some(Format::Csv) {
                    let message = "--summary cannot be written as csv; try --format jsonl";
                    cli.error(ErrorKind::ArgumentConflict, message).exit();
                }
                Self::Judge(args)
            }
        })
    }
}

/// Fails if `word` names no file, and is a command or nearly one.
fn refuse_if_meant_as_a_command(word: &Path, cli: &clap::Command) -> Result<(), Failure> {
    let bare = word.to_str().filter(|word| word.chars().all(char::is_alphabetic)).unwrap_or("");
    let mut names = cli.get_subcommands().map(clap::Command::get_name);
    match names.find(|name| strsim::jaro(name, bare) > 0.8) {
        Some(name) if !word.exists() => {
            let cause = format_args!("no such file; for the command, start with `showdown {name}`");
            Err(Failure::about(bare, cause))
        }
        _ => Ok(()),
    }
}

/// The one of `choices` that is called `wanted`.
pub fn by_name<T: Copy>(choices: &[T], name: fn(T) -> &'static str, wanted: &str) -> Option<T> {
    choices.iter().copied().find(|&choice| name(choice) == wanted)
}

struct Given<'a>(&'a ArgMatches);

impl Given<'_> {
    fn judge(&self) -> Result<JudgeArgs, Failure> {
        Ok(JudgeArgs {
            game: self.game(),
            separate_decks: self.0.get_flag("separate-decks"),
            summary: self.0.get_flag("summary"),
            engine: self.choice("engine", Engine::ALL, Engine::name),
            reading: self.reading()?,
        })
    }

    fn reading(&self) -> Result<ReadingArgs, Failure> {
        if let Some(second) = self.paths("SURPLUS").first() {
            let cause = "only one file is read at a time; to join several, pipe them into -";
            return Err(Failure::about(second.display(), cause));
        }
        Ok(ReadingArgs {
            file: self.path("FILE").or_else(|| self.path("file")),
            output: self.path("output"),
            format: self.choice("format", Format::ALL, Format::name),
            color: self.0.get_one("color").copied().unwrap_or_default(),
            stats: self.0.get_flag("stats"),
            threads: self.threads(),
            mmap: !self.0.get_flag("no-mmap"),
            kernel: self.choice("kernel", Kernel::ALL, Kernel::name).unwrap_or_default(),
        })
    }

    fn generate(&self) -> GenerateArgs {
        let amount =
            self.number("lines").map(Amount::Lines).or(self.number("size").map(Amount::Bytes));
        GenerateArgs {
            amount: amount.expect("clap requires an amount"),
            seed: self.number("seed").unwrap_or(0),
            game: self.game(),
            illegal: self.0.get_one("illegal").copied().unwrap_or(0.0),
            threads: self.threads(),
            output: self.path("output"),
        }
    }

    fn game(&self) -> Game {
        self.choice("game", Game::ALL, Game::name).unwrap_or_default()
    }

    /// Zero stands for all cores.
    fn threads(&self) -> usize {
        self.number("threads").unwrap_or(0).try_into().unwrap_or(usize::MAX)
    }

    fn number(&self, id: &str) -> Option<u64> {
        self.0.get_one(id).copied()
    }

    fn path(&self, id: &str) -> Option<PathBuf> {
        self.0.get_one(id).cloned()
    }

    fn paths(&self, id: &str) -> Vec<PathBuf> {
        self.0.get_many(id).unwrap_or_default().cloned().collect()
    }

    fn choice<T: Copy>(&self, id: &str, choices: &[T], name: fn(T) -> &'static str) -> Option<T> {
        by_name(choices, name, self.0.get_one::<String>(id)?)
    }
}
