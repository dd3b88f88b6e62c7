//! Messages on standard error, and ending with one.

use std::fmt::Display;
use std::io::Write;

use showdown::{DealError, Error};

/// Why the run cannot be done.
pub struct Failure(String);

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// A failure to do with the file called `name`.
    pub fn about(name: impl Display, cause: impl Display) -> Self {
        Self(format!("{name}: {cause}"))
    }

    /// The library's `error` in the terms of the command line, while reading `input`.
    pub fn of_run(error: Error, input: &str) -> Self {
        match error {
            Error::Read(cause) => Self::about(input, cause),
            Error::UnsupportedKernel(_) => Self(format!("{error}; try --kernel auto")),
            Error::NoMemoryForTable | Error::TableNeedsSevenCards => {
                Self(format!("{error}; try --engine compute"))
            }
            Error::Deal(
                DealError::Duplicate(_) | DealError::NotInDeck(_) | DealError::TooFewCardsLeft,
            ) => Self::about("--dead", error),
            _ => Self::new(error),
        }
    }

    pub fn exit(self) -> ! {
        say(self.0);
        std::process::exit(2)
    }
}

/// Writes one line on standard error. If that is closed, there is nobody to tell.
pub fn say(message: impl Display) {
    let line = format!("showdown: {}\n", printable(&message.to_string()));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// `text` with all that is not printable escaped, so that a name cannot steer a terminal.
#[inline(never)]
pub fn printable(text: &str) -> String {
    // Only a first character is escaped for being an accent, and only ASCII for being a quote.
    let shown = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => format!(" {c}").escape_debug().skip(1).collect(),
    };
    text.chars().map(shown).collect()
}

/// The same, cut to so many characters.
#[inline(never)]
pub fn clipped(text: &str, most: usize) -> String {
    let shown = printable(&text.chars().take(most + 1).collect::<String>());
    if shown.chars().count() <= most {
        shown
    } else {
        shown.chars().take(most - 1).chain(['…']).collect()
    }
}
