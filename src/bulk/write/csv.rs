//! The `csv` format.

use std::ops::Range;

use super::buffer::Buffer;
use super::printer::{ErrorRow, Printer};
use super::rows::{HandText, RowFormat, RowWriter};
use crate::bulk::{Batch, Plan};
use crate::game::{Job, Seats};

pub(super) struct Csv {
    header: String,
    /// All the commas of a row. An illegal line has only these between its number and its error.
    no_result: String,
    rows: RowWriter<Self>,
}

/// The columns of a pot's result and of a hand: for the whole or the high half, and for the low.
const OF_RESULT: [&str; 2] = [",winner,reason", ",low_winner,low_reason"];
const OF_HAND: [&[&str]; 2] = [&["category", "value", "best"], &["low_value", "low_best"]];
const NO_HAND: [&str; 2] = [",,,", ",,"];

impl Csv {
    pub fn new(plan: &Plan) -> Self {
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
        header += ",error";
        Self { no_result: header.matches(',').collect(), header, rows: RowWriter::new(plan) }
    }
}

impl RowFormat for Csv {
    const START: &[u8] = b"";
    const BEST: &str = ",As As As As As";
    const WIDTHS: [usize; 2] = [32, 16];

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
}

impl Printer for Csv {
    fn header(&self, out: &mut Buffer) {
        writeln!(out, "{}", self.header);
    }

    fn begin(&mut self, batch: &Batch) {
        self.rows.begin(batch);
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        self.rows.write(batch, deals, out);
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error.line, error.message, &self.no_result, out);
    }
}

/// Writes a row that has only its first and its last field, with these `commas` between them.
// A message starts with a word of ours, so no spreadsheet takes it for a formula.
pub(super) fn put_error(line: u64, message: &str, commas: &str, out: &mut Buffer) {
    out.push(itoa::Buffer::new().format(line));
    out.push(commas);
    let quote = if message.contains(['"', ',']) { "\"" } else { "" };
    out.push(quote);
    out.push_escaped(message, |byte| (byte == b'"').then_some(b'"'));
    out.push(quote);
    out.push("\n");
}
