//! What a run over histories hands to its caller.

use crate::history::{Audit, HandError, PlayedHand};

/// One hand of a run, or the reason why it cannot be counted.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HistoryRecord<'a> {
    /// The name of its file. A member of a zip file is as in `export.zip/member.txt`.
    pub path: &'a str,
    /// The number of its first line.
    pub line: u64,
    /// The hand and its audit.
    pub outcome: Result<(&'a PlayedHand, &'a Audit), &'a HandError>,
}

/// The counts of a run over histories. Each hand is in exactly one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HistoryReport {
    /// The hands whose pots went to the right players.
    pub right: u64,
    /// The hands whose pots did not.
    pub mispaid: u64,
    /// The hands for which that cannot be told.
    pub unchecked: u64,
    /// The hands that gave an error, and the files that could not be read.
    pub illegal: u64,
    /// The hands that the site cancelled. They have no record.
    pub cancelled: u64,
    /// The hands whose site, number and time an earlier legal hand had. They have no record.
    pub repeated: u64,
    /// The files in which there was no hand.
    pub skipped: Vec<SkippedFile>,
}

impl HistoryReport {
    /// The formats that are read, in words for a message.
    pub const SOURCES: &str =
        "PokerStars (in English) and the sites that copy its format, GGPoker, Winamax and PHH";

    /// How many hands were found in all.
    pub fn hands(&self) -> u64 {
        self.right + self.mispaid + self.unchecked + self.illegal + self.cancelled + self.repeated
    }
}

/// A file in which there was no hand. It displays as its path and the cause.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{path}: {cause}")]
#[non_exhaustive]
pub struct SkippedFile {
    /// The name of the file.
    pub path: String,
    /// Whether it was asked for by name, and not found in a folder or a zip file.
    pub was_named: bool,
    pub(super) cause: String,
}
