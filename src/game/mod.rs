//! Games, and the deals and hands that they are played with.

mod best;
mod card_numbers;
mod deal_error;
mod deals;
mod hand;
pub(crate) mod hand_range;
mod job;
mod legality;
mod one_hand;
mod players;
mod seats;
#[cfg(test)]
mod tests;
mod value;
mod variant;

pub use best::Best;
pub use card_numbers::{CardNumbers, RowError};
pub use deal_error::DealError;
pub use deals::Deals;
pub use hand::{Hand, judge};
pub use hand_range::HandRange;
pub use job::Job;
pub(crate) use legality::{Deck, check_deal, check_hand};
pub use players::Players;
pub use seats::{MAX_SEATS, Seats};
pub use value::Value;
pub(crate) use variant::Scoring;
pub use variant::{Game, UnknownGame};
