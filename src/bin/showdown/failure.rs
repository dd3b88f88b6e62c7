//! Messages on standard error, and the failures that end the process with status 2.

use std::fmt::Display;
use std::io::Write;

use showdown::{ColumnsError, DealError, Error};

/// Why the run cannot be done.
pub struct Failure(String);

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// A failure that concerns `name`, which is a file, an option or an argument.
    pub fn about(name: impl Display, cause: impl Display) -> Self {
        Self(format!("{name}: {cause}"))
    }

    /// Words an error from the library for the command line. `input` names what was being read.
    pub fn from_run(error: Error, input: &str) -> Self {
        match error {
            Error::Read(cause) => Self::about(input, cause),
            Error::UnsupportedKernel(_) => Self(format!("{error}; try --kernel auto")),
            Error::NoMemoryForTable | Error::TableNeedsSevenCards => {
                Self(format!("{error}; try --engine compute"))
            }
            Error::Deal(
                DealError::Duplicate(_) | DealError::NotInDeck(_) | DealError::TooFewCardsLeft,
            ) => Self::about("--dead", error),
            Error::Columns(ColumnsError::NeedsBoard(_)) => Self(format!("{error}; add --board")),
            Error::Columns(ColumnsError::HasNoBoard(_)) => {
                Self(format!("{error}; name a game that has one with --game"))
            }
            Error::Range(_) => Self::about("--by", error),
            Error::Columns(ColumnsError::Seats(_) | ColumnsError::OneSeat(_)) => {
                Self::about("--seats", error)
            }
            Error::Columns(ColumnsError::UnnamedBoard(_)) => Self::about(
                input,
                format_args!(
                    "{error}; name it with --board, or add --board '' for the equity before the flop"
                ),
            ),
            Error::Columns(
                ColumnsError::Missing { .. }
                | ColumnsError::Ambiguous(_)
                | ColumnsError::OtherHeader(_)
                | ColumnsError::RowAboveHeader(_),
            ) => Self::about(input, error),
            _ => Self::new(error),
        }
    }

    pub fn exit(self) -> ! {
        print_message(self.0);
        std::process::exit(2)
    }
}

/// Writes one line on standard error. A failure to write is ignored, as it cannot be reported.
pub fn print_message(message: impl Display) {
    let line = format!("showdown: {}\n", escaped(&message.to_string()));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Escapes the unprintable characters of `text`, so that a name cannot carry terminal control codes.
pub fn escaped(text: &str) -> String {
    // `escape_debug` also escapes quotes and a leading combining accent, which should stay as they
    // are. So printable ASCII bypasses it, and other characters get a space in front.
    let shown = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => format!(" {c}").escape_debug().skip(1).collect(),
    };
    text.chars().map(shown).collect()
}

/// Escapes `text`, and cuts it to `max_chars` characters, ending with `…` if it was longer.
pub fn truncated(text: &str, max_chars: usize) -> String {
    let shown = escaped(&text.chars().take(max_chars + 1).collect::<String>());
    if shown.chars().count() <= max_chars {
        shown
    } else {
        shown.chars().take(max_chars - 1).chain(['…']).collect()
    }
}
