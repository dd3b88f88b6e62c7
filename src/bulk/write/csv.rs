//! The `csv` format.

use super::buffer::Buffer;
use super::rows::{HandText, RowFormat};
use crate::bulk::Plan;
use crate::game::{Job, Seats};

pub(super) struct Csv;

/// The columns of a pot's result and of a hand: for the whole or the high half, and for the low.
const OF_RESULT: [&str; 2] = [",winner,reason", ",low_winner,low_reason"];
const OF_HAND: [&[&str]; 2] = [&["category", "value", "best"], &["low_value", "low_best"]];
const NO_HAND: [&str; 2] = [",,,", ",,"];

impl RowFormat for Csv {
    const START: &[u8] = b"";
    const BEST: &str = ",As As As As As";
    const WIDTHS: [usize; 2] = [32, 16];

    fn header(plan: &Plan) -> String {
        let (seats, halves) = (*plan.syntax.seats().end(), plan.scorings().len());
        let is_deal = plan.syntax.job == Job::Judge;
        let results = if is_deal { halves } else { 0 };
        let mut header = "line".to_owned() + &OF_RESULT[..results].concat();
        for seat in 1..=seats {
            let suffix = if is_deal { format!("_{seat}") } else { String::new() };
            header.extend(
                OF_HAND[..halves].concat().iter().flat_map(|column| [",", column, &suffix]),
            );
        }
        header + ",error\n"
    }

    fn winners(_half: usize, winners: Seats, seats: usize) -> String {
        match winners.is_tie() && seats == 2 {
            true => ",tie,".to_owned(),
            false => format!(",{},", winners.numbers(" ")),
        }
    }

    fn before_hands(_: &Plan) -> &'static str {
        ","
    }

    fn hand(_: &Plan, half: usize) -> HandText {
        let (opening, empty_seat) = (["*,", ""][half], NO_HAND[half]);
        HandText { opening, closing: ",", empty_seat, no_low: NO_HAND[1] }
    }

    fn end(plan: &Plan, seats: usize) -> String {
        NO_HAND[..plan.scorings().len()].concat().repeat(plan.syntax.seats().end() - seats) + ",\n"
    }

    // A message starts with a word of ours, so no spreadsheet takes it for a formula.
    fn put_error(line: u64, message: &str, commas: &str, out: &mut Buffer) {
        out.push(itoa::Buffer::new().format(line));
        out.push(commas);
        let quote = if message.contains(['"', ',']) { "\"" } else { "" };
        out.push(quote);
        out.push_escaped(message, |byte| (byte == b'"').then_some(b'"'));
        out.push(quote);
        out.push("\n");
    }
}
