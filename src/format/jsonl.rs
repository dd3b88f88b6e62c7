//! The `jsonl` format.

use std::ops::Range;

use super::drafts::Drafts;
use super::equity::{AllIn, EquityFormat, put_cards, put_equity};
use super::hands::{Form, HandWriter};
use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::words::{Reasons, list};
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::game::Contest;
use crate::parse::Line;

pub(super) struct Jsonl {
    line: LineNumber,
    /// For each pot. Single hands have no results.
    results: Vec<(Phrases<32>, Reasons)>,
    hands: Vec<HandWriter>,
    drafts: Box<Drafts>,
}

const BEST: Form<34> = Form::new(br#","best":["As","As","As","As","As"]"#);

impl Jsonl {
    pub fn new(settings: &Settings) -> Self {
        let result = |(contest, [before, key]): (Contest, [&'static str; 2])| {
            let winners = Phrases::new(move |winners, out| {
                write!(out, r#"{before},"{key}winners":[{}],"{key}reason":""#, list(winners, ","));
            });
            (winners, Reasons::new(contest.ranking))
        };
        let results = settings.contests().zip([["", ""], ["\"", "low_"]]).map(result);
        let hand = |(pot, contest)| {
            let opening = |category| match pot {
                0 => format!(r#""category":"{category}","value":"#),
                _ => r#"{"value":"#.to_owned(),
            };
            HandWriter::new(settings, contest, &opening, "")
        };
        Self {
            line: LineNumber::default(),
            results: if settings.syntax.line == Line::Deal {
                results.collect()
            } else {
                Vec::new()
            },
            hands: settings.contests().enumerate().map(hand).collect(),
            drafts: Drafts::new(settings.backend),
        }
    }
}

impl Printer for Jsonl {
    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        self.drafts.write(&rows, out, &mut |block, drafts| {
            drafts.text(r#"{"line":"#);
            self.line.add(&rows, block, drafts);
            for ((winners, reasons), pot) in self.results.iter_mut().zip(rows.pots()) {
                drafts.phrases(winners, &pot.winners[block.clone()]);
                reasons.add(pot, block, drafts);
            }
            if self.results.is_empty() {
                drafts.text(",");
                add_hand(&mut self.hands, (&rows, block), 0, drafts);
                return drafts.text("}");
            }
            drafts.text(r#"","hands":[{"#);
            for seat in 0..rows.deals.seats() {
                if seat > 0 {
                    drafts.text_unless_zero(&rows.pots()[0].values[seat][block.clone()], "},{");
                }
                add_hand(&mut self.hands, (&rows, block), seat, drafts);
            }
            drafts.text("}]}");
        });
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, out);
    }
}

/// Adds the fields of a seat's hand, if it has one.
fn add_hand(
    writers: &mut [HandWriter],
    (rows, block): (&Rows, &Range<usize>),
    seat: usize,
    drafts: &mut Drafts,
) {
    let values = |pot: usize| &rows.pots()[pot].values[seat][block.clone()];
    for (pot, writer) in writers.iter_mut().enumerate() {
        if pot == 1 {
            drafts.each(values(0).iter().zip(values(1)), |values, pen| match values {
                (0, _) => {}
                (_, 0) => pen.put(br#","low":null"#),
                _ => pen.put(br#","low":"#),
            });
        }
        writer.add((rows, block), (&rows.pots()[pot], seat), &BEST, drafts);
        if pot == 1 {
            drafts.text_unless_zero(values(1), "}");
        }
    }
}

// With no control character in a message, these are all that JSON needs escaped.
fn put_complaint(Complaint { line, message, .. }: Complaint, out: &mut Buffer) {
    for part in [r#"{"line":"#, itoa::Buffer::new().format(line), r#","error":""#] {
        out.push(part);
    }
    out.push_escaped(message, |byte| matches!(byte, b'"' | b'\\').then_some(b'\\'));
    out.push("\"}\n");
}

pub(super) struct JsonlEquities;

impl EquityFormat for JsonlEquities {
    fn legal(&self, AllIn { line, board, hands, shares }: AllIn, out: &mut Buffer) {
        write!(out, r#"{{"line":{line},"board":["#);
        put_cards(board, ["\"", ","], out);
        write!(out, r#"],"boards":{},"hands":["#, shares.boards);
        for (seat, &hand) in hands.iter().enumerate() {
            out.push(r#"{"cards":["#);
            put_cards(hand, ["\"", ","], out);
            write!(out, r#"],"wins":{},"ties":{},"equity":"#, shares.wins[seat], shares.ties[seat]);
            put_equity(shares, seat, out);
            out.push(if seat + 1 < hands.len() { "}," } else { "}]}\n" });
        }
    }

    fn illegal(&self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, out);
    }
}
