//! The `jsonl` format.

use super::drafts::Drafts;
use super::hands::{Form, HandWriter};
use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::words::{Reasons, list};
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::parse::Line;

pub(super) struct Jsonl {
    line: LineNumber,
    /// None for single hands.
    result: Option<(Phrases<32>, Reasons)>,
    hands: HandWriter,
    drafts: Box<Drafts>,
}

impl Jsonl {
    pub fn new(settings: &Settings) -> Self {
        let winners = Phrases::new(|winners, out| {
            write!(out, r#","winners":[{}],"reason":""#, list(winners, ","));
        });
        let hand = |category| format!(r#""category":"{category}","value":"#);
        let is_deal = settings.syntax.line == Line::Deal;
        Self {
            line: LineNumber::default(),
            result: is_deal.then(|| (winners, Reasons::new())),
            hands: HandWriter::new(settings, &hand, ""),
            drafts: Drafts::new(settings.backend),
        }
    }
}

const BEST: Form<34> = Form::new(br#","best":["As","As","As","As","As"]"#);

impl Printer for Jsonl {
    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let (pot, drafts) = (rows.pot(), &mut *self.drafts);
        for block in rows.blocks() {
            drafts.begin(block.len());
            drafts.text(r#"{"line":"#);
            self.line.add(&rows, &block, drafts);
            match &mut self.result {
                Some((winners, reasons)) => {
                    drafts.phrases(winners, &pot.winners[block.clone()]);
                    reasons.add(pot, &block, drafts);
                    drafts.text(r#"","hands":[{"#);
                }
                None => drafts.text(","),
            }
            for (seat, values) in pot.values[..rows.deals.seats()].iter().enumerate() {
                if seat > 0 {
                    drafts.each(&values[block.clone()], |&value, pen| {
                        pen.put_padded(b"},{", if value == 0 { 0 } else { 3 });
                    });
                }
                self.hands.add((&rows, &block), seat, &BEST, drafts);
            }
            match self.result {
                Some(_) => drafts.text("}]}"),
                None => drafts.text("}"),
            }
            drafts.finish(out);
        }
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, out);
    }
}

// With no control character in a message, these are all that JSON needs escaped.
pub(super) fn put_complaint(Complaint { line, message, .. }: Complaint, out: &mut Buffer) {
    for part in [r#"{"line":"#, itoa::Buffer::new().format(line), r#","error":""#] {
        out.push(part);
    }
    out.push_escaped(message, |byte| matches!(byte, b'"' | b'\\').then_some(b'\\'));
    out.push("\"}\n");
}
