//! The `csv` format.

use std::fmt::Write;
use std::ops::Range;

use super::equity::{put_cards, put_equity};
use super::fragments::FragmentCache;
use super::hands::{Form, HandWriter};
use super::line_builders::LineBuilders;
use super::line_number::LineNumber;
use super::printer::{ErrorRow, Printer};
use super::sentences::Reasons;
use crate::buffer::Buffer;
use crate::bulk::{Batch, Plan};
use crate::game::{Job, Scoring, Seats};

pub(super) struct Csv {
    header: String,
    /// All the commas of a row. An illegal line has only these between its number and its error.
    no_result: String,
    seats: usize,
    line: LineNumber,
    /// The winners and the reason, for each half of the pot. Single hands have none.
    results: Vec<(FragmentCache<32>, Reasons)>,
    hands: Vec<HandWriter>,
    lines: Box<LineBuilders>,
}

/// The columns of a pot's result and of a hand: for the whole or the high half, and for the low.
const OF_RESULT: [&str; 2] = [",winner,reason", ",low_winner,low_reason"];
const OF_HAND: [&[&str]; 2] = [&["category", "value", "best"], &["low_value", "low_best"]];
const NO_HAND: [&str; 2] = [",,,", ",,"];
const BEST: Form<15> = Form::new(b",As As As As As");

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

        let result = |scoring: Scoring| {
            let winners = FragmentCache::new(move |winners, out| match Seats(winners) {
                winners if winners.is_tie() && seats == 2 => out.write_str(",tie,"),
                winners => out.write_str(&format!(",{},", winners.numbers(" "))),
            });
            (winners, Reasons::new(scoring.ranking))
        };
        let hand = |(half, scoring)| {
            let opening =
                |category| if half == 0 { format!(",{category},") } else { ",".to_owned() };
            HandWriter::new(scoring, &opening, NO_HAND[half])
        };
        Self {
            no_result: header.matches(',').collect(),
            header,
            seats,
            line: LineNumber::default(),
            results: plan.scorings().take(results).map(result).collect(),
            hands: plan.scorings().enumerate().map(hand).collect(),
            lines: LineBuilders::new(plan.backend),
        }
    }
}

impl Printer for Csv {
    fn header(&self, out: &mut Buffer) {
        writeln!(out, "{}", self.header);
    }

    fn begin(&mut self, batch: &Batch) {
        for ((_, reasons), outcomes) in self.results.iter_mut().zip(batch.outcomes().halves()) {
            reasons.begin(outcomes);
        }
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        let halves = || batch.outcomes().halves();
        self.lines.write(deals, out, &mut |block, lines| {
            self.line.add(batch, block, lines);
            for ((winners, reasons), outcomes) in self.results.iter_mut().zip(halves()) {
                lines.fragments(winners, &outcomes.standings().winners[block.clone()]);
                reasons.add(outcomes, block, lines);
            }
            for seat in 0..self.seats {
                for ((hands, outcomes), no_hand) in self.hands.iter_mut().zip(halves()).zip(NO_HAND)
                {
                    match seat < batch.deals().seats_in_use() {
                        true => hands.add(outcomes, seat, block, &BEST, lines),
                        false => lines.text(no_hand),
                    }
                }
            }
            lines.text(",");
        });
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error, &self.no_result, out);
    }
}

/// Writes a row that has only its first and its last field, with these `commas` between them.
// A message starts with a word of ours, so no spreadsheet takes it for a formula.
fn put_error(ErrorRow { line, message, .. }: ErrorRow, commas: &str, out: &mut Buffer) {
    out.push(itoa::Buffer::new().format(line));
    out.push(commas);
    let quote = if message.contains(['"', ',']) { "\"" } else { "" };
    out.push(quote);
    out.push_escaped(message, |byte| (byte == b'"').then_some(b'"'));
    out.push(quote);
    out.push("\n");
}

pub(super) struct CsvEquities;

impl Printer for CsvEquities {
    fn header(&self, out: &mut Buffer) {
        out.push("line,board,boards,hand,cards,wins,ties,equity,error\n");
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        for deal in deals {
            let shares = batch.equities().counts(deal);
            for (seat, hand) in batch.deals().players(deal) {
                write!(out, "{},", batch.line(deal));
                put_cards(batch.deals().board(deal).0, ["", " "], out);
                write!(out, ",{},{},", shares.boards, seat + 1);
                put_cards(hand, ["", " "], out);
                write!(out, ",{},{},", shares.wins[seat], shares.ties[seat]);
                put_equity(shares, seat, out);
                out.push(",\n");
            }
        }
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error, ",,,,,,,,", out);
    }
}
