//! Judges poker hands, one deal at a time or by the gigabyte.
//!
//! For single hands, parse a [`Hand`], and take its [`Value`] or pass two to [`judge`]:
//!
//! ```
//! use showdown::{Hand, judge};
//!
//! let straight: Hand = "10s jd qc 6d 5c 9h ks".parse()?;
//! let trips: Hand = "7♣ 7♦ 7♥ A♠ 2♦".parse()?;
//! assert_eq!(straight.value().get(), 5862);
//! assert_eq!(judge(straight, trips).to_string(), "Hand 1 wins: Straight beats Three of a Kind");
//! # Ok::<(), showdown::ParseError>(())
//! ```
//!
//! For hands in memory, [`values`] and [`verdicts`] do the same in vector lanes. Other games are
//! behind [`Game::best`] and [`Game::values`], and exact odds behind [`Game::equity`].
//!
//! For files and streams there is [`Judge`], and [`Generator`] writes random ones.

// Each module uses only those above it.
#[macro_use]
mod macros;

mod buffer;

mod lines;

mod small_sort;

mod os;

mod pool;

mod poker;

mod kernel;

mod ranking;

mod game;

mod error;

mod parse;

#[cfg(feature = "serde")]
mod serde_forms;

mod engine;

mod format;

mod pipeline;

mod generate;

mod bulk;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(test)]
mod testing;

pub use bulk::{Event, Judge, Report, Warning};
pub use engine::{Engine, Equity, HandEquity, values, verdicts};
pub use error::Error;
pub use format::{Format, Summary};
pub use game::{Best, DealError, Game, Hand, Job, Players, Value, judge};
pub use generate::Generator;
pub use kernel::Kernel;
pub use parse::{ParseError, ParseErrorKind};
pub use pipeline::Input;
pub use poker::{Card, Cards, CardsIter, Category, Rank, Suit, Verdict, Winner};
pub use ranking::Ranking;
