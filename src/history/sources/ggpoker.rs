//! What GGPoker adds to the words of PokerStars.

use super::wording::{Verb, Wording};

pub(super) const WORDING: Wording = Wording {
    headers: &[("Poker Hand #", "GGPoker")],
    verbs: &[
        ("posts missed blind ", Verb::DeadBlind),
        ("straddle ", Verb::PostTo),
        ("Receives Cashout ", Verb::Receive),
        ("Pays Cashout Risk ", Verb::Pay),
        ("get an all-in insurance", Verb::Other),
        ("pay premium of all-in insurance ", Verb::Pay),
        ("get main compensation of all-in insurance ", Verb::Receive),
    ],
    additions: &["Cash Drop to Pot : total", "Cash Drop to Pot: total"],
    fees: &["Jackpot ", "Bingo ", "Fortune ", "Tax "],
};
