//! The words of PokerStars, and of the sites and converters that copy its format.

use super::wording::{Verb, Wording};

pub(super) const WORDING: Wording = Wording {
    headers: &[
        ("PokerStars Hand #", "PokerStars"),
        ("PokerStars Game #", "PokerStars"),
        ("PokerStars Zoom Hand #", "PokerStars"),
        ("PokerStars Zoom Game #", "PokerStars"),
        ("PokerStars Home Game Hand #", "PokerStars"),
        ("PokerStars Home Game #", "PokerStars"),
        ("Full Tilt Hand #", "Full Tilt"),
        ("Full Tilt Rush Hand #", "Full Tilt"),
        ("Run It Once Poker Hand #", "Run It Once"),
    ],
    verbs: &[
        ("folds", Verb::Fold),
        ("checks", Verb::Check),
        ("calls ", Verb::Bet),
        ("raises ", Verb::Raise),
        ("bets ", Verb::Bet),
        ("collected ", Verb::Collect),
        ("posts small blind ", Verb::SmallBlind),
        ("posts big blind ", Verb::BigBlind),
        ("posts the ante ", Verb::Ante),
        ("shows ", Verb::Show),
        ("mucks", Verb::Muck),
        ("posts small & big blinds ", Verb::BothBlinds),
        ("posts dead blind ", Verb::DeadBlind),
        ("posts button blind ", Verb::BigBlind),
        ("posts straddle ", Verb::Post),
        ("brings in for ", Verb::Post),
        ("brings-in for ", Verb::Post),
        ("brings-in ", Verb::Post),
        ("completes it ", Verb::Raise),
        ("discard", Verb::Draw),
        ("stands pat", Verb::Draw),
        ("cashed out the hand for ", Verb::CashOut),
        ("said, ", Verb::Other),
    ],
    additions: &["STP added:"],
    fees: &["Rake "],
};
