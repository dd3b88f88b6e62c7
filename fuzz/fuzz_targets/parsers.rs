//! Every kernel's parser against the grammar, and so against each other.
#![no_main]

use showdown::Game;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [settings, text @ ..] = data else { return };
    // One choice in four is no game: a single hand a line.
    let game = Game::ALL.get(usize::from(settings & 3)).copied();
    showdown::internals::check_parsers(text, game, settings & 4 != 0);
});
