//! What can be wrong with a line.

use std::ops::Range;

/// Why a line is illegal. It is small, since a chunk may have tens of thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLong,
    Unknown(Span),
    Duplicate(Span),
    /// No legal line has this number of cards.
    Count(u16),
    /// It can be read with different numbers of players.
    Unclear,
    /// Its groups show another deal than the settings ask for.
    DifferentDeal,
    /// A mark that may not stand there follows `after` cards. If `written` is `None`, the mark is
    /// the end of a word or an empty field.
    Misplaced {
        written: Option<u8>,
        after: u8,
    },

    // The other faults are those of a table's rows.
    UnclosedQuote,
    FieldCount {
        expected: u16,
        found: u16,
    },
    /// A `seat`, counted from 0, has some cards, but not as many as the game deals.
    SeatSize {
        seat: u8,
        cards: u8,
    },
    BoardSize(u8),
    /// One of the board's columns is empty, and a later one is not.
    GapInBoard,
    TooFewHands,
}

impl Fault {
    /// Whether a table's row with this fault still has a field for each column.
    pub fn leaves_fields_readable(self) -> bool {
        !matches!(self, Self::TooLong | Self::UnclosedQuote | Self::FieldCount { .. })
    }
}

/// A byte range within a line. Its offsets fit in a `u16`, since longer lines are refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    start: u16,
    len: u16,
}

impl Span {
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u16, len: range.len().min(u16::MAX.into()) as u16 }
    }

    pub(crate) fn of(self, line: &[u8]) -> &[u8] {
        // A mapped file may have been changed since the line was read.
        line.get(self.start.into()..).and_then(|rest| rest.get(..self.len.into())).unwrap_or(b"")
    }
}
