//! What the fuzzer calls.

use crate::Game;
use crate::bulk::read::{CrossCheck, check_splitters};
use crate::notation::Syntax;
use crate::notation::range::check_notation;

/// Panics if any kernel parses `text` otherwise than the grammar does, in the syntax that
/// `settings` pick. Every syntax is picked by some. It also compares the two ways in which a table's
/// lines are split into fields.
pub fn check_parsers(text: &[u8], settings: u32) {
    check_splitters(text, settings as usize);
    let Some(syntax) = Syntax::numbered(settings as usize) else { return };
    let mut kernels = CrossCheck::new(syntax);
    // The second time, the fast paths expect whatever notation the text has.
    kernels.check(text);
    kernels.check(text);
}

/// Panics if reading `text` as a range does, or if that range does not read back as it displays.
pub fn check_ranges(text: &str, settings: u8) {
    check_notation(text, [Game::Holdem, Game::ShortDeck, Game::Omaha][usize::from(settings) % 3]);
}

/// Reads and audits `text` as a hand history. Panics unless every hand that it gives has a pot that
/// is what the players won and the rake, and that is all due to someone.
pub fn check_history(text: &[u8]) {
    use crate::{Amount, Auditor, Input, PlayedHands};
    let Ok(hands) = PlayedHands::new(Input::reader(text)) else { return };
    for hand in hands.flatten().flat_map(|(_, hand)| hand) {
        let (won, audit) =
            (hand.players().iter().map(|player| player.won), Auditor::new().audit(&hand));
        assert!(hand.rake() >= Amount::ZERO && won.sum::<Amount>() + hand.rake() == hand.pot());
        assert!(
            audit.due().is_empty() || audit.due().iter().copied().sum::<Amount>() == hand.pot()
        );
    }
}
