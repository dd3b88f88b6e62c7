//! The `csv` format.

use super::drafts::Drafts;
use super::hands::{Form, HandWriter};
use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::words::{Reasons, is_tie, list};
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::parse::Line;

pub(super) struct Csv {
    header: String,
    /// What stands in the place of all that an illegal line lacks.
    no_result: String,
    seats: usize,
    line: LineNumber,
    /// None for single hands.
    result: Option<(Phrases<16>, Reasons)>,
    hands: HandWriter,
    drafts: Box<Drafts>,
}

impl Csv {
    pub fn new(settings: &Settings) -> Self {
        let seats = *settings.syntax.seats().end();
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
            no_result: header.matches(',').collect(),
            header,
            seats,
            line: LineNumber::default(),
            result: is_deal.then(|| (winners, Reasons::new())),
            hands: HandWriter::new(settings, &|category| format!(",{category},"), NO_HAND),
            drafts: Drafts::new(settings.backend),
        }
    }
}

const BEST: Form<15> = Form::new(b",As As As As As");
const NO_HAND: &str = ",,,";

impl Printer for Csv {
    fn header(&self, out: &mut Buffer) {
        writeln!(out, "{}", self.header);
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let (pot, drafts) = (rows.pot(), &mut *self.drafts);
        for block in rows.blocks() {
            drafts.begin(block.len());
            self.line.add(&rows, &block, drafts);
            if let Some((winners, reasons)) = &mut self.result {
                drafts.phrases(winners, &pot.winners[block.clone()]);
                reasons.add(pot, &block, drafts);
            }
            for seat in 0..rows.deals.seats() {
                self.hands.add((&rows, &block), seat, &BEST, drafts);
            }
            (rows.deals.seats()..self.seats).for_each(|_| drafts.text(NO_HAND));
            drafts.text(",");
            drafts.finish(out);
        }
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
