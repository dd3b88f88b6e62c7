//! What a run says of itself, while it goes and when it ends.

use std::time::Duration;

use super::choice::Engine;
use crate::kernel::Kernel;

/// Something that happened during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// More of the input has been judged.
    #[non_exhaustive]
    Progress {
        /// How much more, as UTF-8.
        bytes: u64,
        /// About how much more as it is stored, which differs for UTF-16.
        stored_bytes: u64,
    },
    /// More of a long question about ranges has been answered. In a file, a [`Self::Progress`]
    /// follows its last step.
    #[non_exhaustive]
    Question {
        /// How many of its steps are done.
        done: u64,
        /// How many it has at most.
        total: u64,
    },
    /// [`Engine::Auto`] would have used the table, but there is not enough memory.
    NoMemoryForTable,
}

/// What a finished run did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// All lines, counting blank ones and comments.
    pub lines: u64,
    /// The lines that were judged or valued.
    pub legal: u64,
    /// The lines that were reported as illegal.
    pub illegal: u64,
    /// The bytes of text that were parsed, as UTF-8.
    pub bytes: u64,
    /// The engine that ran. It is never `Auto`.
    pub engine: Engine,
    /// The kernel that ran. It is never `Auto`.
    pub kernel: Kernel,
    /// How many threads worked. A small job gets one, however many it may have.
    pub threads: usize,
    /// How long the table took to build, if this run built it.
    pub table_build: Option<Duration>,
    /// What was legal, but is probably not what was meant. Each kind is here once at most.
    pub warnings: Vec<Warning>,
}

impl Report {
    /// A report with the counts that the driver knows. A job fills in the rest.
    pub(super) fn new(lines: u64, bytes: u64, threads: usize) -> Self {
        let (engine, kernel, table_build, warnings) = (Engine::Compute, Kernel::Auto, None, vec![]);
        Self { lines, legal: 0, illegal: 0, bytes, engine, kernel, threads, table_build, warnings }
    }
}

/// Something legal in the input that is probably a mistake. It changes no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[non_exhaustive]
pub enum Warning {
    /// The input has lines, but none of them has a card.
    #[display("the input has text, but no cards")]
    NoCards,
    /// The input starts as a site's hand history does.
    #[display(
        "the input seems to be a hand history, which `showdown history` or `showdown.histories` reads"
    )]
    History,
    /// The input should have questions about ranges, but all its text is comments.
    #[display("the input has only comments, and no question")]
    NoQuestions,
    /// Text was ignored, and some lines after the first deal had text but no card. Their deals may
    /// have been lost.
    #[non_exhaustive]
    #[display("{} line {first_line}", match count {
        1 => "1 line has text but no cards, and was skipped:".to_owned(),
        _ => format!("{count} lines have text but no cards, and were skipped; the first is"),
    })]
    CardlessLines {
        /// How many such lines there were.
        count: u64,
        /// The number of the first.
        first_line: u64,
    },
    /// With any number of players, a deal had an empty field between two of its cards. An empty
    /// field is not a seat, so the hands after it have lower numbers than their columns.
    #[non_exhaustive]
    #[display("line {first_line} has an empty field, which is not a seat, so later hands move up")]
    EmptyField {
        /// The number of the first such line.
        first_line: u64,
    },
}
