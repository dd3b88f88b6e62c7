//! The `jsonl` format.

use std::ops::Range;

use super::equity::{listed_seats, put_cards, put_equity};
use super::printer::{ErrorRow, Printer};
use super::rows::{HandText, RowFormat, RowWriter};
use crate::buffer::Buffer;
use crate::bulk::{Batch, Plan};
use crate::game::{Job, Seats};
use crate::poker::CardSet;

pub(super) struct Jsonl(RowWriter<Self>);

impl Jsonl {
    pub fn new(plan: &Plan) -> Self {
        Self(RowWriter::new(plan))
    }
}

impl RowFormat for Jsonl {
    const START: &[u8] = br#"{"line":"#;
    /// The braces close a low, and then its hand.
    const BEST: &[u8] = br#","best":["As","As","As","As","As"]}}"#;
    const OPENING_WIDTH: usize = 64;

    fn winners(half: usize, winners: Seats, _seats: usize) -> String {
        let [before, key] = [["", ""], ["\"", "low_"]][half];
        format!(r#"{before},"{key}winners":[{}],"{key}reason":""#, winners.numbers(","))
    }

    fn hand(plan: &Plan, seat: usize, half: usize) -> HandText {
        let no_low = r#","low":null}"#;
        if half == 1 {
            let opening = r#","low":{"value":"#.to_owned();
            return HandText { opening, empty_seat: String::new(), no_low, unused: 0 };
        }
        // A single hand's fields are those of the record itself.
        let (before, brace) = match (plan.syntax.job, seat) {
            (Job::Judge, 0) => (r#"","hands":["#, "{"),
            (Job::Judge, _) => (",", "{"),
            _ => (",", ""),
        };
        HandText {
            opening: format!(r#"{before}{brace}"category":"*","value":"#),
            empty_seat: if plan.syntax.named_seats {
                format!("{before}null")
            } else {
                String::new()
            },
            no_low,
            unused: 1 + usize::from(plan.hi_lo),
        }
    }

    fn end(plan: &Plan, seats: usize) -> String {
        let nulls = if plan.syntax.named_seats { plan.syntax.seats().end() - seats } else { 0 };
        ",null".repeat(nulls) + if plan.syntax.job == Job::Judge { "]}\n" } else { "\n" }
    }
}

impl Printer for Jsonl {
    fn begin(&mut self, batch: &Batch) {
        self.0.begin(batch);
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        self.0.write(batch, deals, out);
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error, out);
    }
}

// With no control character in a message, these are all that JSON needs escaped.
fn put_error(ErrorRow { line, message, .. }: ErrorRow, out: &mut Buffer) {
    for part in [r#"{"line":"#, itoa::Buffer::new().format(line), r#","error":""#] {
        out.push(part);
    }
    out.push_escaped(message, |byte| matches!(byte, b'"' | b'\\').then_some(b'\\'));
    out.push("\"}\n");
}

pub(super) struct JsonlEquities;

impl Printer for JsonlEquities {
    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        for deal in deals {
            let shares = batch.equities().counts(deal);
            write!(out, r#"{{"line":{},"board":["#, batch.line(deal));
            put_cards(batch.deals().board(deal).0, ["\"", ","], out);
            write!(out, r#"],"boards":{},"hands":["#, shares.boards);
            for (seat, hand) in listed_seats(batch, deal) {
                out.push(if seat > 0 { "," } else { "" });
                if hand == CardSet::EMPTY {
                    out.push("null");
                    continue;
                }
                out.push(r#"{"cards":["#);
                put_cards(hand, ["\"", ","], out);
                write!(
                    out,
                    r#"],"wins":{},"ties":{},"equity":"#,
                    shares.wins[seat], shares.ties[seat]
                );
                put_equity(shares, seat, out);
                out.push("}");
            }
            out.push("]}\n");
        }
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error, out);
    }
}
