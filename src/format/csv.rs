//! The `csv` format.

use super::equity::{AllIn, EquityFormat, put_cards, put_equity};
use super::fragments::FragmentCache;
use super::hands::{Form, HandWriter};
use super::line_builders::LineBuilders;
use super::line_number::LineNumber;
use super::sentences::{Reasons, is_tie, list};
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::game::Job;
use crate::game::Scoring;

pub(super) struct Csv {
    header: String,
    /// What stands in the place of all that an illegal line lacks.
    no_result: String,
    seats: usize,
    line: LineNumber,
    /// For each pot. Single hands have no results.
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
    pub fn new(settings: &Settings) -> Self {
        let (seats, pots) = (*settings.syntax.seats().end(), settings.scorings().len());
        let is_deal = settings.syntax.job == Job::Judge;
        let results = if is_deal { pots } else { 0 };
        let mut header = "line".to_owned() + &OF_RESULT[..results].concat();
        for seat in 1..=seats {
            let suffix = if is_deal { format!("_{seat}") } else { String::new() };
            header
                .extend(OF_HAND[..pots].concat().iter().flat_map(|column| [",", column, &suffix]));
        }
        header += ",error";

        let result = |scoring: Scoring| {
            let winners =
                FragmentCache::new(move |winners, out| match is_tie(winners) && seats == 2 {
                    true => out.push(",tie,"),
                    false => write!(out, ",{},", list(winners, " ")),
                });
            (winners, Reasons::new(scoring.ranking))
        };
        let hand = |(pot, scoring)| {
            let opening =
                |category| if pot == 0 { format!(",{category},") } else { ",".to_owned() };
            HandWriter::new(settings, scoring, &opening, NO_HAND[pot])
        };
        Self {
            no_result: header.matches(',').collect(),
            header,
            seats,
            line: LineNumber::default(),
            results: settings.scorings().take(results).map(result).collect(),
            hands: settings.scorings().enumerate().map(hand).collect(),
            lines: LineBuilders::new(settings.backend),
        }
    }
}

impl Printer for Csv {
    fn header(&self, out: &mut Buffer) {
        writeln!(out, "{}", self.header);
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        self.lines.write(&rows, out, &mut |block, lines| {
            self.line.add(&rows, block, lines);
            for ((winners, reasons), pot) in self.results.iter_mut().zip(rows.pots()) {
                lines.fragments(winners, &pot.winners[block.clone()]);
                reasons.add(pot, block, lines);
            }
            for seat in 0..self.seats {
                for ((hands, pot), no_hand) in self.hands.iter_mut().zip(rows.pots()).zip(NO_HAND) {
                    match seat < rows.deals.seats() {
                        true => hands.add((&rows, block), (pot, seat), &BEST, lines),
                        false => lines.text(no_hand),
                    }
                }
            }
            lines.text(",");
        });
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, &self.no_result, out);
    }
}

/// Writes a row that has only its first and its last field, with these `commas` between them.
// A message starts with a word of ours, so no spreadsheet takes it for a formula.
fn put_complaint(Complaint { line, message, .. }: Complaint, commas: &str, out: &mut Buffer) {
    out.push(itoa::Buffer::new().format(line));
    out.push(commas);
    let quote = if message.contains(['"', ',']) { "\"" } else { "" };
    out.push(quote);
    out.push_escaped(message, |byte| (byte == b'"').then_some(b'"'));
    out.push(quote);
    out.push("\n");
}

pub(super) struct CsvEquities;

impl EquityFormat for CsvEquities {
    fn header(&self, out: &mut Buffer) {
        out.push("line,board,boards,hand,cards,wins,ties,equity,error\n");
    }

    fn legal(&self, AllIn { line, board, hands, shares }: AllIn, out: &mut Buffer) {
        for (seat, &hand) in hands.iter().enumerate() {
            write!(out, "{line},");
            put_cards(board, ["", " "], out);
            write!(out, ",{},{},", shares.boards, seat + 1);
            put_cards(hand, ["", " "], out);
            write!(out, ",{},{},", shares.wins[seat], shares.ties[seat]);
            put_equity(shares, seat, out);
            out.push(",\n");
        }
    }

    fn illegal(&self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, ",,,,,,,,", out);
    }
}
