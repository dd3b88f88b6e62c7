//! The `csv` format.

use super::hands::HandWriter;
use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::words::{Reasons, is_tie, list};
use super::{Complaint, LONGEST_RECORD, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::kernel::{Backend, dispatch};
use crate::parse::Line;

pub(super) struct Csv {
    header: String,
    /// What stands in the place of a hand that is not there, and of all that an illegal line lacks.
    no_hand: String,
    no_result: String,
    seats: usize,
    backend: Backend,
    line: LineNumber,
    /// None for single hands.
    result: Option<(Phrases<16>, Reasons)>,
    hands: HandWriter<3>,
}

impl Csv {
    pub fn new(settings: &Settings) -> Self {
        let (game, seats) = (settings.syntax.game, *settings.syntax.seats().end());
        let is_deal = settings.syntax.line == Line::Deal;
        let of_hand = ["category", "value", "best"];
        let mut header = if is_deal { "line,winner,reason" } else { "line" }.to_owned();
        for seat in 1..=seats {
            let suffix = if is_deal { format!("_{seat}") } else { String::new() };
            header.extend(of_hand.iter().flat_map(|column| [",", column, &suffix]));
        }
        header += ",error";

        let winners = Phrases::new(move |winners, out| match is_tie(winners) && seats == 2 {
            true => out.push(",tie,"),
            false => write!(out, ",{},", list(winners, " ")),
        });
        Self {
            no_hand: ",".repeat(of_hand.len()),
            no_result: header.matches(',').collect(),
            header,
            seats,
            backend: settings.backend,
            line: LineNumber::default(),
            result: is_deal.then(|| (winners, Reasons::new(game.variant().ranking))),
            hands: HandWriter::new(
                game,
                |value, strength, out| write!(out, ",{},{value},", strength.category),
                " ",
                "",
            ),
        }
    }

    #[inline(always)]
    fn put_rows(&mut self, rows: &Rows, out: &mut Buffer) {
        let pot = rows.pot();
        for deal in rows.range.clone() {
            out.append(
                LONGEST_RECORD,
                #[inline(always)]
                |pen| {
                    self.line.put(rows.line(deal), pen);
                    if let Some((winners, reasons)) = &mut self.result {
                        winners.put(pot.winners[deal], pen);
                        reasons.put(pot, deal, pen);
                    }
                    let (board, mut players) = (rows.deals.board(deal), 0);
                    for (own, values) in rows.deals.players(deal).zip(&pot.values) {
                        self.hands.put(values[deal], board, own, pen);
                        players += 1;
                    }
                    (players..self.seats).for_each(|_| pen.put(self.no_hand.as_bytes()));
                    pen.put(b",\n");
                },
            );
        }
    }
}

impl Printer for Csv {
    fn header(&self, out: &mut Buffer) {
        writeln!(out, "{}", self.header);
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        dispatch!(self.backend, _isa => self.put_rows(&rows, out));
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, &self.no_result, out);
    }
}

/// Writes a row that has only its first and its last field, with these `commas` between them.
// A message starts with a word of ours, so no spreadsheet takes it for a formula.
pub(super) fn put_complaint(
    Complaint { line, message, .. }: Complaint,
    commas: &str,
    out: &mut Buffer,
) {
    out.push(itoa::Buffer::new().format(line));
    out.push(commas);
    let quote = if message.contains(['"', ',']) { "\"" } else { "" };
    out.push(quote);
    out.push_escaped(message, |byte| (byte == b'"').then_some(b'"'));
    out.push(quote);
    out.push("\n");
}
