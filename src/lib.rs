//! Judges poker hands, one deal at a time or by the gigabyte.
//!
//! One deal takes one call, in any [`Game`] and for up to ten players:
//!
//! ```
//! use showdown::Game;
//!
//! let deal = Game::Holdem.parse_deal("2c7d9hJs3c AsAd KhQs")?;
//! let showdown = Game::Holdem.judge(deal.board, &deal.hands)?;
//! assert_eq!(showdown.to_string(), "Hand 1 wins: Pair beats High Card");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Many deals go through three types:
//!
//! ```text
//! text (Judge) ─────────────┐                              ┌─ text, CSV, JSON, a Summary
//! CardNumbers ──────────────┼─ Deals ─ Evaluator ─ Outcomes ┤
//! random cards (Generator) ─┘                              └─ your own code
//! ```
//!
//! [`Deals`] is a batch in columns, an [`Evaluator`] works through one in vector lanes, and its
//! [`Outcomes`] are columns of values, winners and shares. Unfinished deals have [`Equities`]
//! instead. [`Judge`] does all that for files and streams, on all cores.
//!
//! [`Game::settle`] and [`Evaluator::settle`] go on from the best hand to who is paid, with side pots.
//! Where a hand is known only as a [`HandRange`], [`Game::range_equity`] gives its equity.
//! A [`Board`] gives a solver the values of all 1,326 hands at once.
//! [`PlayedHands`] reads a site's hand history, and an [`Auditor`] checks each hand's payouts.
//!
//! For single high hands there are also [`Hand`], [`judge`], [`values`] and [`verdicts`].

// In a browser there is no `bulk`, which is the only user of some private items.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// Each module uses only those above it. The blank lines keep rustfmt from sorting them.
#[macro_use]
mod base;

mod poker;

mod kernel;

mod ranking;

mod game;

mod errors;

mod notation;

mod dealing;

mod equity;

mod engine;

mod pots;

mod hits;

mod boards;

mod ranges;

mod history;

// Files, threads, clocks and printers are all in here.
#[cfg(not(target_family = "wasm"))]
mod bulk;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(test)]
mod testing;

pub use boards::{Against, Board, Float, HAND_COUNT, HANDS, Isomorphism, hand_index};
#[cfg(not(target_family = "wasm"))]
pub use bulk::{
    Batch, Cancel, Columns, Consumer, Engine, Entry, Event, Format, HistoryFiles, HistoryRecord,
    HistoryReport, IllegalLine, Input, Judge, Outbox, PlayedHands, RangeReport, Report,
    SkippedFile, Summary, TableHead, Warning,
};
pub use dealing::{Dealer, Generator};
pub use engine::{Evaluator, Outcomes, Reason, Showdown, values, verdicts};
pub use equity::{Equities, Equity, HandEquity};
pub use errors::{BoardError, ColumnsError, Error, RangeError};
pub use game::{
    Best, CardNumbers, DealError, Deals, Game, Hand, HandRange, Job, MAX_SEATS, Players, RowError,
    Seats, UnknownGame, Value, judge,
};
pub use history::{Amount, Audit, Auditor, Check, HandError, PlayedHand, Player, Time};
pub use hits::{Draw, Draws, Hit, Made};
pub use kernel::Kernel;
pub use notation::{Change, Deal, Hint, ParseError, ParseErrorKind};
pub use poker::{AsCards, Card, Cards, CardsIter, Category, Rank, Suit, Verdict, Winner};
pub use pots::{Bets, Pot, Settlement};
pub use ranges::{
    HitRow, RangeEquities, RangeEquity, RangeOptions, SampleOptions, SampledEquity, Split, SplitRow,
};
pub use ranking::Ranking;
