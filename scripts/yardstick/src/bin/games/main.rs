//! The peer for the other games and for equity. Each job takes the fastest way that was found among
//! published crates: `pokers` for high hands, and `aya_poker` for short deck and razz.
//!
//! ```text
//! games JOB FILE
//! ```
//!
//! FILE has lines as `showdown generate` writes them, with the board first. A job prints only each
//! deal's winner, or the first hand's equity. An illegal line ends the run.

mod driver;
mod equity;
mod hands;
mod winners;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use self::driver::{FULL_DECK, SHORT_DECK, run};

const USAGE: &str = "usage: games JOB FILE, where JOB is six-players, omaha, omaha6, omaha-hi-lo, \
    short-deck, razz, preflop, preflop-3, flop, omaha-flop or omaha-preflop";

/// Bytes of input for each task. Slower jobs get less, so that a short file still uses every core.
const WINNERS_CHUNK: usize = 256 << 10;
const FLOP_CHUNK: usize = 4 << 10;
const OMAHA_FLOP_CHUNK: usize = 1 << 10;
const PREFLOP_CHUNK: usize = 16;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let result = match &args[..] {
        [job, path] => run_job(&job.to_string_lossy(), path.as_ref()),
        _ => Err(io::Error::other(USAGE)),
    };
    if let Err(error) = result {
        eprintln!("games: {error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn run_job(job: &str, path: &Path) -> io::Result<()> {
    match job {
        "six-players" => run(path, FULL_DECK, WINNERS_CHUNK, winners::six_players),
        "omaha" => run(path, FULL_DECK, WINNERS_CHUNK, winners::omaha),
        "omaha6" => run(path, FULL_DECK, WINNERS_CHUNK, winners::omaha6),
        "omaha-hi-lo" => run(path, FULL_DECK, WINNERS_CHUNK, winners::omaha_hi_lo),
        "short-deck" => run(path, SHORT_DECK, WINNERS_CHUNK, winners::short_deck),
        "razz" => run(path, FULL_DECK, WINNERS_CHUNK, winners::razz),
        "preflop" => run(path, FULL_DECK, PREFLOP_CHUNK, equity::preflop::<4>),
        "preflop-3" => run(path, FULL_DECK, PREFLOP_CHUNK, equity::preflop::<6>),
        "flop" => run(path, FULL_DECK, FLOP_CHUNK, equity::flop),
        "omaha-flop" => run(path, FULL_DECK, OMAHA_FLOP_CHUNK, equity::omaha_flop),
        "omaha-preflop" => run(path, FULL_DECK, PREFLOP_CHUNK, equity::omaha_preflop),
        _ => Err(io::Error::other(USAGE)),
    }
}
