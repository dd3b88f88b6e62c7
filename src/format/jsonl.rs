//! The `jsonl` format.

use super::hands::HandWriter;
use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::words::{Reasons, list};
use super::{Complaint, LONGEST_RECORD, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::kernel::{Backend, dispatch};
use crate::parse::Line;
use crate::poker::Strength;

pub(super) struct Jsonl {
    backend: Backend,
    line: LineNumber,
    /// None for single hands.
    result: Option<(Phrases<32>, Reasons)>,
    hands: HandWriter<5>,
}

impl Jsonl {
    pub fn new(settings: &Settings) -> Self {
        let game = settings.syntax.game;
        let winners = Phrases::new(|winners, out| {
            write!(out, r#","winners":[{}],"reason":""#, list(winners, ","));
        });
        let hand = |value, Strength { category, .. }, out: &mut Buffer| {
            write!(out, r#""category":"{category}","value":{value},"best":[""#);
        };
        let is_deal = settings.syntax.line == Line::Deal;
        Self {
            backend: settings.backend,
            line: LineNumber::default(),
            result: is_deal.then(|| (winners, Reasons::new(game.variant().ranking))),
            hands: HandWriter::new(game, hand, r#"",""#, r#""]"#),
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
                    pen.put(br#"{"line":"#);
                    self.line.put(rows.line(deal), pen);
                    match &mut self.result {
                        Some((winners, reasons)) => {
                            winners.put(pot.winners[deal], pen);
                            reasons.put(pot, deal, pen);
                            pen.put(br#"","hands":[{"#);
                        }
                        None => pen.put(b","),
                    }
                    let board = rows.deals.board(deal);
                    for (seat, own) in rows.deals.players(deal).enumerate() {
                        if seat > 0 {
                            pen.put(b"},{");
                        }
                        self.hands.put(pot.values[seat][deal], board, own, pen);
                    }
                    if self.result.is_some() {
                        pen.put(b"}]");
                    }
                    pen.put(b"}\n");
                },
            );
        }
    }
}

impl Printer for Jsonl {
    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        dispatch!(self.backend, _isa => self.put_rows(&rows, out));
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
