//! What Winamax adds to the words of PokerStars. It also leaves out the colon after a name, and the
//! line for an uncalled bet, neither of which a hand needs.

use super::wording::{Verb, Wording};

/// A header starts with this, and has the name of a table or a tournament before the hand's number.
pub(super) const HEADER_START: &str = "Winamax Poker - ";
pub(super) const TOURNAMENT_START: &str = "Winamax Poker - Tournament";

pub(super) const WORDING: Wording = Wording {
    headers: &[("HandId: #", "Winamax")],
    verbs: &[("posts ante ", Verb::Ante), ("bring-in ", Verb::Post), ("brings in ", Verb::Post)],
    additions: &["Hold-up to Pot: total", "Escape to Pot: total"],
    fees: &[],
};
