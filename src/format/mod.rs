//! From verdicts and values to output. Each format is one file with a [`Printer`].

mod csv;
mod jsonl;
mod line_number;
mod phrases;
mod pretty;
mod rows;
mod summary;
mod text;

pub(crate) use rows::Rows;
pub use summary::Summary;
pub(crate) use summary::Tally;

use crate::buffer::{Buffer, Pen};
use crate::engine::Needs;
use crate::kernel::Backend;
use crate::poker::Card;

/// Room enough for a legal line in `csv` or `jsonl`, with the padding of its phrases.
const LONGEST_RECORD: usize = 512;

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

    pub(crate) fn printer(
        self,
        subject: Subject,
        backend: Backend,
        color: bool,
    ) -> Box<dyn Printer> {
        match self {
            Self::Text => Box::new(text::Text::new(subject, backend)),
            Self::Pretty => Box::new(pretty::Pretty::new(subject, color)),
            Self::Csv => Box::new(csv::Csv::new(subject)),
            Self::Jsonl => Box::new(jsonl::Jsonl::new(subject)),
        }
    }
}

/// What a line of input holds, and so what is said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Deals,
    SingleHands,
}

impl Subject {
    /// What it takes to describe the hands in full.
    fn all_details(self) -> Needs {
        match self {
            Self::Deals => Needs::VerdictsAndValues,
            Self::SingleHands => Needs::FirstValues,
        }
    }
}

/// One worker's way of turning results into output.
pub(crate) trait Printer: Send {
    fn needs(&self) -> Needs;

    /// Whether legal lines show their numbers. If not, a worker with no illegal line has no need
    /// to wait until the lines before its own have been counted.
    fn numbers_every_line(&self) -> bool {
        true
    }

    fn header(&self, _out: &mut Buffer) {}

    /// Writes the results of consecutive legal lines.
    fn legal(&mut self, rows: Rows, out: &mut Buffer);

    /// Writes an illegal line's `message`, which has no control characters.
    fn illegal(&mut self, line: u64, message: &str, out: &mut Buffer);
}

/// Writes the cards' two-letter names, with `between` between them.
#[inline(always)]
fn put_cards([first, rest @ ..]: [Card; 5], between: &[u8], pen: &mut Pen) {
    pen.put(&first.letters());
    for card in rest {
        pen.put(between);
        pen.put(&card.letters());
    }
}
