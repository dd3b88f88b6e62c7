//! What a run says of itself, while it goes and when it ends.

use std::time::Duration;

use super::{Engine, Warning};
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
    /// More of a long question about ranges has been answered.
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
