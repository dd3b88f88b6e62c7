//! The `jsonl` format.

use std::fmt;
use std::ops::Range;

use super::equity::{listed_seats, put_cards, put_equity};
use super::fragments::FragmentCache;
use super::hands::{Form, HandWriter};
use super::line_builders::LineBuilders;
use super::line_number::LineNumber;
use super::printer::{ErrorRow, Printer};
use super::sentences::Reasons;
use crate::buffer::Buffer;
use crate::bulk::{Batch, Plan};
use crate::engine::Outcomes;
use crate::game::{Job, Scoring, Seats};
use crate::poker::CardSet;

pub(super) struct Jsonl {
    line: LineNumber,
    /// The winners and the reason, for each half of the pot. Single hands have none.
    results: Vec<(FragmentCache<32>, Reasons)>,
    hands: Vec<HandWriter>,
    lines: Box<LineBuilders>,
}

const BEST: Form<34> = Form::new(br#","best":["As","As","As","As","As"]"#);

impl Jsonl {
    pub fn new(plan: &Plan) -> Self {
        let result = |(scoring, [before, key]): (Scoring, [&'static str; 2])| {
            let winners = FragmentCache::new(move |winners, out| {
                let winners = Seats(winners).numbers(",");
                fmt::write(
                    out,
                    format_args!(r#"{before},"{key}winners":[{winners}],"{key}reason":""#),
                )
            });
            (winners, Reasons::new(scoring.ranking))
        };
        let results = plan.scorings().zip([["", ""], ["\"", "low_"]]).map(result);
        let hand = |(half, scoring)| {
            let opening = |category| match half {
                0 => format!(r#""category":"{category}","value":"#),
                _ => r#"{"value":"#.to_owned(),
            };
            HandWriter::new(scoring, &opening, "")
        };
        Self {
            line: LineNumber::default(),
            results: if plan.syntax.job == Job::Judge { results.collect() } else { Vec::new() },
            hands: plan.scorings().enumerate().map(hand).collect(),
            lines: LineBuilders::new(plan.backend),
        }
    }
}

impl Printer for Jsonl {
    fn begin(&mut self, batch: &Batch) {
        for ((_, reasons), outcomes) in self.results.iter_mut().zip(batch.outcomes().halves()) {
            reasons.begin(outcomes);
        }
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        let whole = batch.outcomes();
        self.lines.write(deals, out, &mut |block, lines| {
            lines.text(r#"{"line":"#);
            self.line.add(batch, block, lines);
            for ((winners, reasons), outcomes) in self.results.iter_mut().zip(whole.halves()) {
                lines.fragments(winners, &outcomes.standings().winners[block.clone()]);
                reasons.add(outcomes, block, lines);
            }
            if self.results.is_empty() {
                lines.text(",");
                add_hand(&mut self.hands, whole, 0, block, lines);
                return lines.text("}");
            }
            if batch.syntax.named_seats {
                return add_named_seats(&mut self.hands, whole, block, lines);
            }
            lines.text(r#"","hands":[{"#);
            for seat in 0..batch.deals().seats_in_use() {
                if seat > 0 {
                    lines.text_unless_zero(&whole.values(seat)[block.clone()], "},{");
                }
                add_hand(&mut self.hands, whole, seat, block, lines);
            }
            lines.text("}]}");
        });
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error, out);
    }
}

/// Adds the hands of a table's row, with `null` for each empty seat.
fn add_named_seats(
    writers: &mut [HandWriter],
    whole: Outcomes,
    block: &Range<usize>,
    lines: &mut LineBuilders,
) {
    for seat in 0..whole.deals().seats() {
        let values = &whole.values(seat)[block.clone()];
        lines.text(if seat == 0 { r#"","hands":["# } else { "," });
        lines.each(values, |&value, cursor| cursor.put(if value == 0 { b"null" } else { b"{" }));
        add_hand(writers, whole, seat, block, lines);
        lines.text_unless_zero(values, "}");
    }
    lines.text("]}");
}

/// Adds the fields of a seat's hand, if it has one.
fn add_hand(
    writers: &mut [HandWriter],
    whole: Outcomes,
    seat: usize,
    block: &Range<usize>,
    lines: &mut LineBuilders,
) {
    for (half, (writer, outcomes)) in writers.iter_mut().zip(whole.halves()).enumerate() {
        let [highs, lows] = [whole, outcomes].map(|it| &it.values(seat)[block.clone()]);
        if half == 1 {
            lines.each(highs.iter().zip(lows), |values, cursor| match values {
                (0, _) => {}
                (_, 0) => cursor.put(br#","low":null"#),
                _ => cursor.put(br#","low":"#),
            });
        }
        writer.add(outcomes, seat, block, &BEST, lines);
        if half == 1 {
            lines.text_unless_zero(lows, "}");
        }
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
