//! Noticing input that is legal, but probably not what the user meant.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::bulk::read::Parsed;
use crate::bulk::report::{Report, Warning};
use crate::history::sources::Dialect;

/// A line's place in the input, which can be compared before its number is known.
#[derive(Clone, Copy)]
pub(super) struct Position(u64);

impl Position {
    /// A chunk has less than 16 MiB of text, and so fewer lines than this many bits can count.
    const LINE_BITS: u32 = 24;

    pub fn new(chunk: u64, line_in_chunk: u32) -> Self {
        debug_assert!(line_in_chunk >> Self::LINE_BITS == 0);
        Self(chunk << Self::LINE_BITS | u64::from(line_in_chunk))
    }
}

/// The position of the earliest legal deal that any worker has found so far.
pub(super) struct FirstDeal(AtomicU64);

impl FirstDeal {
    pub fn new() -> Self {
        Self(AtomicU64::new(u64::MAX))
    }

    pub fn note(&self, deal: Position) {
        self.0.fetch_min(deal.0, Relaxed);
    }

    pub fn precedes(&self, line: Position) -> bool {
        self.0.load(Relaxed) < line.0
    }
}

/// What one worker has seen that may lead to a [`Warning`].
#[derive(Default)]
pub(super) struct Doubts {
    cardless_lines: u64,
    first_cardless_line: Option<u64>,
    first_empty_field: Option<u64>,
    is_a_history: bool,
}

impl Doubts {
    /// Looks at the `text` that the input starts with, whose first line is no deal.
    pub fn add_beginning(&mut self, text: &[u8]) {
        /// An export by e-mail has a few lines before its first hand.
        const LOOKED_AT: usize = 2048;
        self.is_a_history = Dialect::of(&text[..text.len().min(LOOKED_AT)]).is_some();
    }

    /// Adds what `parsed` has, whose lines are numbered from `first_line`.
    pub fn add(&mut self, parsed: &Parsed, first_line: u64, follows_a_deal: impl Fn(u32) -> bool) {
        let number = |line: u32| first_line + u64::from(line);
        // Lines above the first deal are titles and headers.
        let titles = parsed.cardless_lines.partition_point(|&line| !follows_a_deal(line));
        let cardless = &parsed.cardless_lines[titles..];
        self.cardless_lines += cardless.len() as u64;
        self.first_cardless_line =
            self.first_cardless_line.or(cardless.first().copied().map(number));
        self.first_empty_field = self.first_empty_field.or(parsed.first_empty_field.map(number));
    }
}

/// The warnings of a run with this `report`, whose workers had these `doubts`.
pub(super) fn warnings<'a>(
    report: &Report,
    doubts: impl Iterator<Item = &'a Doubts> + Clone,
) -> Vec<Warning> {
    let count = doubts.clone().map(|it| it.cardless_lines).sum();
    let first_cardless = doubts.clone().filter_map(|it| it.first_cardless_line).min();
    let is_a_history = doubts.clone().any(|it| it.is_a_history);
    let first_empty = doubts.filter_map(|it| it.first_empty_field).min();
    let has_no_cards = report.lines > 0 && report.legal + report.illegal == 0;
    [
        is_a_history.then_some(Warning::History),
        has_no_cards.then_some(Warning::NoCards),
        first_cardless.map(|first_line| Warning::CardlessLines { count, first_line }),
        first_empty.map(|first_line| Warning::EmptyField { first_line }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulk::driver::ChunkSize;
    use crate::{Game, Input, Judge, Players};

    #[test]
    fn warnings_and_hints_do_not_depend_on_chunks_or_threads() {
        let titles = "a title\n".repeat(200_000);
        let deals = "2c7d9hJs3c,KhQs,AsAd\nlost\n,,\n# note\n2c7d9hJs3c,,KhQs,AsAd\n".repeat(300);
        let text = titles + &deals + "2c7d9hJs3c KhQsJdTd AsAdAh2h\n";
        for (chunk, threads) in [(1 << 20, 1), (300, 4), (5000, 3)] {
            let mut judge = Judge::new().game(Game::Holdem).players(Players::Any).ignore_text(true);
            judge.chunk_size = ChunkSize::quick(chunk);
            let mut errors = Vec::new();
            let judge = judge.threads(threads).errors_only(true);
            let report = judge.judge(Input::reader(text.as_bytes()), &mut errors).unwrap();
            let cardless = Warning::CardlessLines { count: 300, first_line: 200_002 };
            assert_eq!(report.warnings, [cardless, Warning::EmptyField { first_line: 200_005 }]);
            assert_eq!(errors, b"Error: line 201501: the cards are grouped as a different deal\n");
        }
    }
}
