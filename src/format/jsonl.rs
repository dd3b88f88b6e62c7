//! The `jsonl` format.

use std::ops::Range;

use super::equity::{AllIn, EquityFormat, put_cards, put_equity};
use super::fragments::FragmentCache;
use super::hands::{Form, HandWriter};
use super::line_builders::LineBuilders;
use super::line_number::LineNumber;
use super::sentences::{Reasons, list};
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::game::Job;
use crate::game::Scoring;

pub(super) struct Jsonl {
    line: LineNumber,
    /// For each pot. Single hands have no results.
    results: Vec<(FragmentCache<32>, Reasons)>,
    hands: Vec<HandWriter>,
    lines: Box<LineBuilders>,
}

const BEST: Form<34> = Form::new(br#","best":["As","As","As","As","As"]"#);

impl Jsonl {
    pub fn new(settings: &Settings) -> Self {
        let result = |(scoring, [before, key]): (Scoring, [&'static str; 2])| {
            let winners = FragmentCache::new(move |winners, out| {
                write!(out, r#"{before},"{key}winners":[{}],"{key}reason":""#, list(winners, ","));
            });
            (winners, Reasons::new(scoring.ranking))
        };
        let results = settings.scorings().zip([["", ""], ["\"", "low_"]]).map(result);
        let hand = |(pot, scoring)| {
            let opening = |category| match pot {
                0 => format!(r#""category":"{category}","value":"#),
                _ => r#"{"value":"#.to_owned(),
            };
            HandWriter::new(settings, scoring, &opening, "")
        };
        Self {
            line: LineNumber::default(),
            results: if settings.syntax.job == Job::Judge { results.collect() } else { Vec::new() },
            hands: settings.scorings().enumerate().map(hand).collect(),
            lines: LineBuilders::new(settings.backend),
        }
    }
}

impl Printer for Jsonl {
    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        self.lines.write(&rows, out, &mut |block, lines| {
            lines.text(r#"{"line":"#);
            self.line.add(&rows, block, lines);
            for ((winners, reasons), pot) in self.results.iter_mut().zip(rows.pots()) {
                lines.fragments(winners, &pot.winners[block.clone()]);
                reasons.add(pot, block, lines);
            }
            if self.results.is_empty() {
                lines.text(",");
                add_hand(&mut self.hands, (&rows, block), 0, lines);
                return lines.text("}");
            }
            lines.text(r#"","hands":[{"#);
            for seat in 0..rows.deals.seats() {
                if seat > 0 {
                    lines.text_unless_zero(&rows.pots()[0].values[seat][block.clone()], "},{");
                }
                add_hand(&mut self.hands, (&rows, block), seat, lines);
            }
            lines.text("}]}");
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
    lines: &mut LineBuilders,
) {
    let values = |pot: usize| &rows.pots()[pot].values[seat][block.clone()];
    for (pot, writer) in writers.iter_mut().enumerate() {
        if pot == 1 {
            lines.each(values(0).iter().zip(values(1)), |values, cursor| match values {
                (0, _) => {}
                (_, 0) => cursor.put(br#","low":null"#),
                _ => cursor.put(br#","low":"#),
            });
        }
        writer.add((rows, block), (&rows.pots()[pot], seat), &BEST, lines);
        if pot == 1 {
            lines.text_unless_zero(values(1), "}");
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
