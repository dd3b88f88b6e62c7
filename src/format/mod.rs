//! From outcomes to output. Each format is one file with a [`Printer`].

mod csv;
mod equity;
mod fives;
mod fragments;
mod hands;
mod jsonl;
mod line_builders;
mod line_number;
mod pretty;
mod pretty_equity;
mod rows;
mod sentences;
mod style;
mod summary;
mod text;

pub(crate) use rows::{Complaint, Rows};
#[cfg(feature = "internals")]
pub use style::bar;
pub use summary::Summary;
pub(crate) use summary::Tally;

use self::equity::Equities;
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::game::Job;
use crate::game::Scoring;
use crate::kernel::Backend;
use crate::parse::Syntax;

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
        match (self, settings.syntax.job) {
            (Self::Text, Job::Equity) => Box::new(Equities(text::TextEquities)),
            (Self::Text, _) => Box::new(text::Text::new(settings)),
            (Self::Pretty, Job::Equity) => {
                Box::new(Equities(pretty_equity::PrettyEquities::new(settings)))
            }
            (Self::Pretty, _) => Box::new(pretty::Pretty::new(settings)),
            (Self::Csv, Job::Equity) => Box::new(Equities(csv::CsvEquities)),
            (Self::Csv, _) => Box::new(csv::Csv::new(settings)),
            (Self::Jsonl, Job::Equity) => Box::new(Equities(jsonl::JsonlEquities)),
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
        self.syntax.seats() == (2..=2) && self.scorings().all(|scoring| !scoring.ranking.is_low)
    }

    /// What each pot of the [`Rows`] is played for.
    fn scorings(&self) -> impl ExactSizeIterator<Item = Scoring> + use<> {
        self.syntax.game.variant().scorings(self.hi_lo)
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
