//! Every flag, defined once: its name, its value and its help.
//!
//! clap's derive macros would say the same in 90 KB more machine code.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgAction, ArgMatches, ColorChoice, ValueHint, value_parser};
use showdown::internals::command::cards_in;
use showdown::{Card, Engine, Format, Game, Kernel, Players};

pub const GAME: Flag = Flag::one_of::<Game>("game", "GAME", "[default: stud]");
pub const PLAYERS: Flag = Flag::new(
    "players",
    Value::Number("N|any", players),
    "Hands a line: 2 to 10, or any [default: 2]",
);
pub const HI_LO: Flag =
    Flag::switch("hi-lo", "Split each pot with the best low of eight or better");
pub const DEAD: Flag = Flag::new("dead", Value::Cards, "Take these cards out of the deck");
pub const BOARD_LAST: Flag = Flag::switch("board-last", "The hands come before the board");
pub const IGNORE_TEXT: Flag =
    Flag::switch("ignore-text", "Skip what is not cards: ids, labels, other columns");
pub const SEPARATE_DECKS: Flag = Flag::switch("separate-decks", "Let a card be in several hands");

pub const FILE: Flag =
    Flag::new("file", Value::Path, "Read this file, or - for standard input").short('f');
pub const OUTPUT: Flag =
    Flag::new("output", Value::Path, "Write to this file instead of standard output").short('o');
pub const FORMAT: Flag =
    Flag::one_of::<Format>("format", "FORMAT", "[default: pretty on a terminal, else text]");
pub const COLOR: Flag = Flag::one_of::<ColorChoice>("color", "WHEN", "auto honours NO_COLOR");
pub const SUMMARY: Flag = Flag::switch("summary", "Print totals instead of a result for each line");
pub const ERRORS_ONLY: Flag = Flag::switch("errors-only", "Print only the illegal lines' results");
pub const STATS: Flag = Flag::switch("stats", "Print the time and the rates on standard error");

pub const THREADS: Flag =
    Flag::new("threads", Value::Number("N", number), "Worker threads [default: all cores]")
        .short('j');
pub const ENGINE: Flag = Flag::one_of::<Engine>(
    "engine",
    "ENGINE",
    "auto takes the table for files from 512 MiB\n[env: SHOWDOWN_ENGINE]",
);
pub const KERNEL: Flag = Flag::one_of::<Kernel>("kernel", "KERNEL", "");
pub const NO_MMAP: Flag = Flag::switch(
    "no-mmap",
    "Read the file instead of mapping it; a mapped file\nmust not be rewritten during the run",
);

pub const LINES: Flag = Flag::new("lines", Value::Number("N", number), "How many lines to write");
pub const SIZE: Flag = Flag::new(
    "size",
    Value::Number("SIZE", size),
    "Write as many lines as fit, such as 4GB or 512MiB",
);
pub const SEED: Flag = Flag::new(
    "seed",
    Value::Number("S", number),
    "The same seed gives the same deals [default: 0]",
);
pub const ILLEGAL: Flag =
    Flag::new("illegal", Value::Share, "The share of lines to spoil, from 0 to 1");

pub const LABEL: Flag =
    Flag::new("label", Value::Text("NAME"), "What `showdown compare` calls this report");
pub const JSON: Flag = Flag::new("json", Value::Path, "Save a report for `showdown compare`");

#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    short: Option<char>,
    value: Value,
    help: &'static str,
}

/// What follows a flag, with what the help calls it.
#[derive(Clone, Copy)]
enum Value {
    None,
    Path,
    Share,
    Cards,
    Text(&'static str),
    Number(&'static str, fn(&str) -> Result<u64, &'static str>),
    OneOf(&'static str, fn() -> Vec<&'static str>),
}

impl Flag {
    const fn new(name: &'static str, value: Value, help: &'static str) -> Self {
        Self { name, short: None, value, help }
    }

    const fn switch(name: &'static str, help: &'static str) -> Self {
        Self::new(name, Value::None, help)
    }

    const fn one_of<T: Choice>(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
    ) -> Self {
        Self::new(name, Value::OneOf(value_name, T::names), help)
    }

    const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    /// The same flag, for a command in which it needs other words.
    pub const fn saying(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    #[inline(never)]
    pub fn arg(&self) -> Arg {
        let arg = Arg::new(self.name).long(self.name).short(self.short).help(self.help);
        let (arg, value_name, parser) = match self.value {
            Value::None => return arg.action(ArgAction::SetTrue),
            Value::Path => (arg.value_hint(ValueHint::FilePath), "FILE", value_parser!(PathBuf)),
            Value::Cards => (arg.action(ArgAction::Append), "CARDS", ValueParser::new(cards)),
            Value::Text(value_name) => (arg, value_name, ValueParser::string()),
            Value::Share => (arg, "SHARE", ValueParser::new(share)),
            Value::Number(value_name, parse) => (arg, value_name, ValueParser::new(parse)),
            Value::OneOf(value_name, names) => {
                let rows: Vec<_> = names().chunks(5).map(|row| row.join(", ")).collect();
                let help = format!("{}\n{}", rows.join(",\n"), self.help);
                (
                    arg.help(help.trim_end().to_owned()),
                    value_name,
                    PossibleValuesParser::new(names()).into(),
                )
            }
        };
        arg.value_name(value_name).value_parser(parser).hide_possible_values(true)
    }
}

/// The flags of one command, as they were given.
pub struct Given<'a>(pub &'a ArgMatches);

impl Given<'_> {
    /// A flag that the command does not have was not given.
    fn get<T: Clone + Send + Sync + 'static>(&self, flag: Flag) -> Option<T> {
        self.0.try_get_one(flag.name).ok().flatten().cloned()
    }

    #[inline(never)]
    pub fn has(&self, flag: Flag) -> bool {
        self.get(flag).unwrap_or(false)
    }

    #[inline(never)]
    pub fn path(&self, flag: Flag) -> Option<PathBuf> {
        self.get(flag)
    }

    pub fn text(&self, flag: Flag) -> Option<String> {
        self.get(flag)
    }

    #[inline(never)]
    pub fn number(&self, flag: Flag) -> Option<u64> {
        self.get(flag)
    }

    pub fn share(&self, flag: Flag) -> Option<f64> {
        self.get(flag)
    }

    /// From every time that the flag was given.
    pub fn cards(&self, flag: Flag) -> Vec<Card> {
        self.0.get_many::<Vec<Card>>(flag.name).into_iter().flatten().flatten().copied().collect()
    }

    /// Whether `flag` has one card, and the next argument is one more that may be meant for it too.
    pub fn has_a_card_astray(&self, flag: Flag, words: &str) -> bool {
        let lone_cards = |name| {
            let (places, texts) = (self.0.indices_of(name), self.0.get_raw(name));
            let is_one_card = |text: &OsStr| {
                cards_in(&text.to_string_lossy()).is_some_and(|cards| cards.len() == 1)
            };
            let all = places.into_iter().flatten().zip(texts.into_iter().flatten());
            all.filter(|(_, text)| is_one_card(text)).map(|(place, _)| place).collect::<Vec<_>>()
        };
        lone_cards(flag.name).iter().any(|place| lone_cards(words).contains(&(place + 1)))
    }

    pub fn choice<T: Choice>(&self, flag: Flag) -> Option<T> {
        T::named(&self.get::<String>(flag)?)
    }

    /// Zero stands for all cores.
    pub fn threads(&self) -> usize {
        self.number(THREADS).unwrap_or(0).try_into().unwrap_or(usize::MAX)
    }

    pub fn players(&self) -> Option<Players> {
        self.number(PLAYERS).map(|players| match players {
            ANY_PLAYERS => Players::Any,
            players => Players::Exactly(players as usize),
        })
    }
}

/// A type whose values a flag names.
pub trait Choice: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.name()).collect()
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

macro_rules! choices_of_the_library {
    ($($choice:ident)*) => {$(
        impl Choice for $choice {
            const ALL: &[Self] = $choice::ALL;

            fn name(self) -> &'static str {
                $choice::name(self)
            }
        }
    )*};
}
choices_of_the_library!(Game Format Engine Kernel);

impl Choice for ColorChoice {
    const ALL: &[Self] = &[Self::Auto, Self::Always, Self::Never];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Always => "always",
            Self::Never => "never",
        }
    }
}

const ANY_PLAYERS: u64 = 0;

fn players(text: &str) -> Result<u64, &'static str> {
    let players = text.parse().ok().filter(|players| (2..=10).contains(players));
    players
        .or((text == "any").then_some(ANY_PLAYERS))
        .ok_or("expected a number from 2 to 10, or any")
}

#[inline(never)]
fn number(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number, such as 100")
}

fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text).map_err(|_| "expected a size, such as 4GB or 512MiB")
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1, such as 0.01")
}

fn cards(text: &str) -> Result<Vec<Card>, &'static str> {
    cards_in(text).ok_or("expected cards, such as Kc2cQs")
}
