//! From outcomes to output. Each format is one file with a [`Printer`].

mod csv;
mod drafts;
mod equity;
mod fives;
mod hands;
mod jsonl;
mod line_number;
mod paint;
mod phrases;
mod pretty;
mod pretty_equity;
mod rows;
mod summary;
mod text;
mod words;

#[cfg(feature = "internals")]
pub use paint::bar;
pub(crate) use rows::{Complaint, Rows};
pub use summary::Summary;
pub(crate) use summary::Tally;

use self::equity::Equities;
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::game::Contest;
use crate::kernel::Backend;
use crate::parse::{Line, Syntax};

/// How results are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A sentence for each deal, such as `Hand 1 wins: Flush beats Pair`.
    #[default]
    Text,
    /// Columns of cards for people to read. The layout may change between releases.
    Pretty,
    /// Comma-separated values, under a header.
    Csv,
    /// A JSON object on each line.
    Jsonl,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Text, Self::Pretty, Self::Csv, Self::Jsonl];

    /// The name that `--format` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Pretty => "pretty",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
        }
    }

    pub(crate) fn printer(self, settings: &Settings) -> Box<dyn Printer> {
        match (self, settings.syntax.line) {
            (Self::Text, Line::AllIn) => Box::new(Equities(text::TextEquities)),
            (Self::Text, _) => Box::new(text::Text::new(settings)),
            (Self::Pretty, Line::AllIn) => {
                Box::new(Equities(pretty_equity::PrettyEquities::new(settings)))
            }
            (Self::Pretty, _) => Box::new(pretty::Pretty::new(settings)),
            (Self::Csv, Line::AllIn) => Box::new(Equities(csv::CsvEquities)),
            (Self::Csv, _) => Box::new(csv::Csv::new(settings)),
            (Self::Jsonl, Line::AllIn) => Box::new(Equities(jsonl::JsonlEquities)),
            (Self::Jsonl, _) => Box::new(jsonl::Jsonl::new(settings)),
        }
    }
}

/// What a printer is told of the run.
pub(crate) struct Settings {
    pub syntax: Syntax,
    pub hi_lo: bool,
    pub backend: Backend,
    pub color: bool,
}

impl Settings {
    /// Whether a [`Verdict`](crate::Verdict) says who wins each deal and why.
    fn verdicts_say_all(&self) -> bool {
        self.syntax.seats() == (2..=2) && self.contests().all(|contest| !contest.ranking.is_low)
    }

    /// What each pot of the [`Rows`] is played for.
    fn contests(&self) -> impl ExactSizeIterator<Item = Contest> + use<> {
        self.syntax.game.variant().contests(self.hi_lo)
    }
}

/// One worker's way of turning results into output.
pub(crate) trait Printer: Send {
    fn needs(&self) -> Needs {
        Needs::Pots
    }

    /// Whether legal lines show their numbers. If not, a worker with no illegal line has no need
    /// to wait until the lines before its own have been counted.
    fn numbers_every_line(&self) -> bool {
        true
    }

    /// If not, no message is composed.
    fn shows_illegal_lines(&self) -> bool {
        true
    }

    fn header(&self, _out: &mut Buffer) {}

    fn legal(&mut self, rows: Rows, out: &mut Buffer);

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer);

    /// Adds what it has counted, if it counts instead of printing.
    fn add_totals_to(&self, _summary: &mut Summary) {}
}
