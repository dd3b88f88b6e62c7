//! Games, and the deals and hands that they are played with.

mod best;
mod deal_error;
mod deals;
mod hand;
mod job;
mod one_hand;
mod players;
#[cfg(test)]
mod tests;
mod value;
mod variant;

pub use best::Best;
pub use deal_error::DealError;
pub(crate) use deal_error::Deck;
pub(crate) use deals::{Deals, MAX_SEATS};
pub use hand::{Hand, judge};
pub use job::Job;
pub use players::Players;
pub use value::Value;
pub use variant::Game;
pub(crate) use variant::Scoring;
