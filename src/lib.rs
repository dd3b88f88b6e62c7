//! Judges poker hands, one deal at a time or by the gigabyte.
//!
//! One deal takes one call, in any [`Game`] and for up to ten players:
//!
//! ```
//! use showdown::{Cards, Game};
//!
//! let hands: [Cards; 2] = ["As Ad".parse()?, "Kh Qs".parse()?];
//! let showdown = Game::Holdem.judge("2c 7d 9h Js 3c".parse()?, &hands)?;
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
//! Where a hand is known only as a [`HandRange`], [`Judge::range_equity`] gives its equity.
//!
//! For single high hands there are also [`Hand`], [`judge`], [`values`] and [`verdicts`].

// Each module uses only those above it, except that a `Judge` holds a `Format` among its settings.
#[macro_use]
mod macros;

mod buffer;

mod lines;

mod os;

mod pool;

mod poker;

mod kernel;

mod ranking;

mod game;

mod range_error;

mod error;

mod parse;

#[cfg(feature = "serde")]
mod serde_forms;

mod engine;

mod pipeline;

mod generate;

mod bulk;

mod format;

mod ranges;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(test)]
mod testing;

pub use bulk::{
    Batch, Cancel, Consumer, Entry, Event, IllegalLine, Judge, Outbox, Report, Warning,
};
pub use engine::{
    Bets, Engine, Equities, Equity, Evaluator, HandEquity, Outcomes, Pot, Reason, Settlement,
    Showdown, values, verdicts,
};
pub use error::Error;
pub use format::{Format, Summary};
pub use game::{
    Best, CardNumbers, DealError, Deals, Game, Hand, Job, MAX_SEATS, Players, RowError, Seats,
    UnknownGame, Value, judge,
};
pub use generate::{Dealer, Generator};
pub use kernel::Kernel;
pub use parse::{Change, Columns, ColumnsError, Hint, ParseError, ParseErrorKind, TableHead};
pub use pipeline::Input;
pub use poker::{Card, Cards, CardsIter, Category, Rank, Suit, Verdict, Winner};
pub use range_error::RangeError;
pub use ranges::{
    HandRange, RangeEquities, RangeEquity, RangeOptions, RangeReport, Split, SplitRow,
};
pub use ranking::Ranking;
