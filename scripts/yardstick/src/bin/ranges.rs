//! The peer for `showdown ranges`. It prints the first range's equity for each question in FILE.
//!
//! ```text
//! ranges exact FILE      questions such as `KK+ vs JJ+,AKs on 8s5d2c`
//! ranges sampled FILE    questions such as `AhKh vs random vs random`
//! ```
//!
//! `exact` calls the calculator of `pokers`, which ignores a range's items from the first one that it
//! cannot read. `sampled` is a tuned loop over its evaluator, for one known hand against random ones
//! before the flop.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use pokers::{CARDS, Hand, HandRange, get_card_mask};
use rayon::prelude::*;

const USAGE: &str = "usage: ranges exact|sampled FILE";
/// As many as `showdown ranges` draws by default.
const SAMPLES: u32 = 4_000_000;
/// A pot in units that divide evenly among any number of winners up to ten.
const POT: u64 = 2520;
/// A winner's share of `POT`, by the number of opponents who tie.
const SHARES: [u64; 10] = [2520, 1260, 840, 630, 504, 420, 360, 315, 280, 252];

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("ranges: {error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let (is_exact, path) = match &args[..] {
        [job, path] if job == "exact" || job == "sampled" => (job == "exact", path),
        _ => return Err(USAGE.into()),
    };
    let text =
        std::fs::read_to_string(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    let questions: Vec<_> = text.lines().collect();
    // With fewer questions than cores, the calculator's own threads use the rest.
    let threads = rayon::current_num_threads().div_ceil(questions.len().max(1));
    let threads = u8::try_from(threads).unwrap_or(u8::MAX);
    let answer = |question: &&str| {
        let equity = if is_exact { exact(question, threads) } else { sampled(question) };
        equity.map_err(|cause| format!("{question:?}: {cause}"))
    };
    for equity in questions.par_iter().map(answer).collect::<Result<Vec<_>, _>>()? {
        writeln!(io::stdout(), "{equity:.6}")?;
    }
    Ok(())
}

fn exact(question: &str, threads: u8) -> Result<f64, String> {
    let (players, board_text) = question.split_once(" on ").unwrap_or((question, ""));
    let (board, dead) = (get_card_mask(board_text), 0);
    if 2 * board.count_ones() as usize != board_text.len() {
        return Err("expected a board such as Ts5d2c".to_owned());
    }
    let ranges: Vec<_> =
        players.split(" vs ").map(|range| HandRange::from_string(range.to_owned())).collect();
    if ranges.iter().any(|range| range.hands.is_empty()) {
        return Err("expected ranges such as JJ+,AKs".to_owned());
    }
    pokers::exact_equity(&ranges, board, dead, threads, Default::default(), |_| {})
        .map(|results| results.equities[0])
        .map_err(|cause| format!("pokers refuses it: {cause:?}"))
}

fn sampled(question: &str) -> Result<f64, String> {
    let (hand, others) = question.split_once(" vs ").unwrap_or((question, ""));
    let (known, opponents) = (get_card_mask(hand), others.split(" vs ").count());
    let all_random = others.split(" vs ").all(|range| range == "random");
    if known.count_ones() != 2 || !all_random || opponents >= SHARES.len() {
        return Err("expected one hand, and `vs random` one to nine times".to_owned());
    }
    let (own, mut deck): (Vec<u8>, Vec<u8>) = (0..52).partition(|card| known >> card & 1 == 1);
    let own = CARDS[usize::from(own[0])] + CARDS[usize::from(own[1])];

    let (mut state, mut won) = (1u64, 0);
    for _ in 0..SAMPLES {
        let mut drawn = 0;
        // Each draw is a step of a Fisher-Yates shuffle, by Knuth's linear congruential generator.
        let mut draw = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            deck.swap(drawn, drawn + (((state >> 32) * (50 - drawn as u64)) >> 32) as usize);
            drawn += 1;
            CARDS[usize::from(deck[drawn - 1])]
        };
        let board = (0..5).fold(Hand::default(), |board, _| board + draw());
        let (value, mut is_beaten, mut ties) = ((board + own).evaluate(), false, 0);
        for _ in 0..opponents {
            let other = (board + draw() + draw()).evaluate();
            is_beaten |= other > value;
            ties += usize::from(other == value);
        }
        won += u64::from(!is_beaten) * SHARES[ties];
    }
    Ok(won as f64 / POT as f64 / f64::from(SAMPLES))
}
