//! Equity: each hand's exact share of the pot, over every board that can still come.
//!
//! # The problem
//!
//! The scalar form of the count is short:
//!
//! ```text
//! for each way to complete the board from the cards left in the deck:
//!     evaluate every hand, and divide the pot among the best
//! ```
//!
//! But two hold'em hands have 1,712,304 boards before the flop, which is too many to evaluate for
//! every deal of a file.
//!
//! # The method
//!
//! Suits matter only for flushes. So boards are grouped into [`classes`] by the ranks of the cards
//! to come, and each class is evaluated once. Five cards have only 6,175 possible classes. The
//! *weight* of a class is the number of boards in it. Boards on which some hand has a flush are
//! subtracted from their classes and counted separately:
//!
//! ```text
//! for each class:
//!     weight = the number of ways to draw its ranks
//!     evaluate every hand, ignoring flushes
//! for each suit, and each set of cards to come in that suit that gives some hand a flush:
//!     for each class of the cards to come in the other three suits:
//!         subtract these boards from the weight of the class that they belong to
//!         tally them, giving each hand the better of its flush and its value in that class
//! tally each class with the weight that it has left
//! ```
//!
//! No board is subtracted twice: a flush needs three of the board's five cards, and only one suit
//! can have so many. [`counter`] runs these loops, and [`shares`] does the tallying.
//!
//! A long file of heads-up deals before the flop is served by the tables of [`matchups`] instead.
//!
//! # An example
//!
//! `Kh Qh` plays `Kd Qs` on the flop `9h 5h 2c`. The 990 pairs of cards to come fall into 91
//! classes. Take the class of a jack and a four. All four cards of each rank are left, so its
//! weight is 16. Ignoring flushes, both hands are K-Q-J-9-5. But any heart gives `Kh Qh` a flush:
//!
//! ```text
//! hearts to come   other cards to come   weight   result
//! Jh               a four                3        Kh Qh wins
//! 4h               a jack                3        Kh Qh wins
//! Jh 4h            none                  1        Kh Qh wins
//! what is left of the class              9        a tie
//! ```
//!
//! Over all classes, `Kh Qh` wins 360 boards and ties 630, so its equity is 675 / 990.

mod classes;
mod counter;
mod equities;
mod matchups;
mod of_cards;
mod shares;
#[cfg(test)]
mod tests;

pub(crate) use counter::Counter;
pub use equities::Equities;
pub(crate) use matchups::{AllMatchups, Matchups};
pub use of_cards::{Equity, HandEquity};
pub(crate) use shares::PARTS_PER_POT;
pub(crate) use shares::{Contest, Shares};
