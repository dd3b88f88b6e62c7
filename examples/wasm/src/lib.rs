//! Three hold'em questions, answered in WebAssembly. `run.mjs` is the JavaScript side.
//!
//! A WebAssembly function takes and returns only numbers, so text is passed in a buffer. The caller
//! writes a question there, calls a function, and reads the answer from the same buffer.

use std::error::Error;
use std::sync::Mutex;

use showdown::{Cards, Game, HandRange, RangeOptions};

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Gives the buffer a length of `len` bytes, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(len: usize) -> *mut u8 {
    let mut buffer = BUFFER.lock().unwrap();
    buffer.resize(len, 0);
    buffer.as_mut_ptr()
}

/// Says who wins a finished deal, such as `2c7d9hJs3c AsAd KhQs`.
#[unsafe(no_mangle)]
pub extern "C" fn judge() -> usize {
    answer(|line| {
        let deal = Game::Holdem.parse_deal(line)?;
        Ok(Game::Holdem.judge(deal.board, &deal.hands)?.to_string())
    })
}

/// Gives each hand's equity in an unfinished deal, such as `9h5h2c KhQh KdQs`.
#[unsafe(no_mangle)]
pub extern "C" fn equity() -> usize {
    answer(|line| {
        let deal = Game::Holdem.parse_deal(line)?;
        let equity = Game::Holdem.equity(deal.board, &deal.hands, Cards::EMPTY)?;
        Ok(percentages(equity.hands.iter().map(|hand| hand.share)))
    })
}

/// Gives each range's equity. The first line is the board, and each further line is a range.
#[unsafe(no_mangle)]
pub extern "C" fn range_equity() -> usize {
    answer(|text| {
        let mut lines = text.lines();
        let board = lines.next().unwrap_or_default().parse()?;
        let ranges: Vec<HandRange> = lines.map(str::parse).collect::<Result<_, _>>()?;
        let found = Game::Holdem.range_equity(&ranges, board, Cards::EMPTY, RangeOptions::new())?;
        Ok(percentages(found.ranges.iter().map(|range| range.equity)))
    })
}

/// Replaces the question in the buffer by its answer or its error, and returns the new length.
fn answer(find: fn(&str) -> Result<String, Box<dyn Error>>) -> usize {
    let mut buffer = BUFFER.lock().unwrap();
    let answer = find(&String::from_utf8_lossy(&buffer));
    *buffer = answer.unwrap_or_else(|error| format!("error: {error}")).into_bytes();
    buffer.len()
}

fn percentages(shares: impl Iterator<Item = f64>) -> String {
    shares.map(|share| format!("{:.2}%", 100.0 * share)).collect::<Vec<_>>().join(" ")
}
