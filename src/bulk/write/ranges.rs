//! Writing answers as `text`, `csv` and `jsonl`.

use std::fmt;

use super::buffer::Buffer;
use super::style::Styler;
use super::{Format, pretty_ranges, put_cards, put_csv_error, put_jsonl_error};
use crate::bulk::Judge;
use crate::game::HandRange;
use crate::poker::Cards;
use crate::ranges::options::Split;
use crate::ranges::tally::RangeEquities;

pub(crate) struct Printer {
    format: Format,
    split: Option<Split>,
    styler: Styler,
}

/// A number with six decimals. The alternate form has no zeros at its end.
pub(super) struct Decimal(pub f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The small extra keeps a figure that is exactly half way from being rounded down by the
        // error in its sum. `equity` also rounds those up.
        let millionths = (self.0 * 1e6 + 0.5 + 1e-7) as u64;
        let text = format!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
        f.pad(if f.alternate() { text.trim_end_matches('0').trim_end_matches('.') } else { &text })
    }
}

impl Printer {
    pub fn new(judge: &Judge, split: Option<Split>) -> Self {
        Self { format: judge.format, split, styler: Styler { color: judge.color } }
    }

    pub fn header(&self, out: &mut Buffer) {
        match self.format {
            Format::Csv => writeln!(out, "{}", self.csv_header()),
            Format::Pretty => pretty_ranges::header(self.styler, out),
            Format::Text | Format::Jsonl => {}
        }
    }

    fn csv_header(&self) -> &'static str {
        match self.split {
            Some(_) => "line,cards,probability,equity,standard_error,error",
            None => "line,board,samples,range,combos,win,tie,equity,standard_error,error",
        }
    }

    pub fn illegal(&self, line: u64, message: &str, text: &[u8], out: &mut Buffer) {
        match self.format {
            Format::Text => writeln!(out, "Error: line {line}: {message}"),
            Format::Csv => put_csv_error(
                line,
                message,
                &self.csv_header().matches(',').collect::<String>(),
                out,
            ),
            Format::Jsonl => put_jsonl_error(line, message, out),
            Format::Pretty => {
                self.styler.message_and_text(line, true, message, text, out);
                out.push("\n");
            }
        }
    }

    pub fn answer(
        &self,
        line: u64,
        ranges: &[HandRange],
        board: Cards,
        answer: &RangeEquities,
        out: &mut Buffer,
    ) {
        match (self.format, self.split) {
            (Format::Pretty, split) => {
                pretty_ranges::answer(self.styler, line, (ranges, board), answer, split, out)
            }
            (Format::Jsonl, split) => put_record(line, board, answer, split.is_some(), out),
            (Format::Text, None) => {
                for (nth, range) in answer.ranges.iter().enumerate() {
                    write!(out, "{}{}", if nth > 0 { " " } else { "" }, Decimal(range.equity));
                }
                out.push("\n");
            }
            (Format::Text, Some(_)) => {
                for row in &answer.split {
                    put_cards(row.cards, ["", " "], out);
                    writeln!(out, " {} {}", Decimal(row.probability), Decimal(row.equity));
                }
            }
            (Format::Csv, None) => {
                for (number, range) in (1u64..).zip(&answer.ranges) {
                    write!(out, "{line},");
                    put_cards(board, ["", " "], out);
                    write!(out, ",{},{number},{:#}", answer.samples, Decimal(range.combos));
                    end_row(&[range.win, range.tie, range.equity, range.standard_error], out);
                }
            }
            (Format::Csv, Some(_)) => {
                for row in &answer.split {
                    write!(out, "{line},");
                    put_cards(row.cards, ["", " "], out);
                    end_row(&[row.probability, row.equity, row.standard_error], out);
                }
            }
        }
    }
}

fn end_row(figures: &[f64], out: &mut Buffer) {
    figures.iter().for_each(|&figure| write!(out, ",{}", Decimal(figure)));
    out.push(",\n");
}

fn put_record(line: u64, board: Cards, answer: &RangeEquities, is_split: bool, out: &mut Buffer) {
    write!(out, r#"{{"line":{line},"board":["#);
    put_cards(board, ["\"", ","], out);
    write!(out, r#"],"samples":{},"ranges":["#, answer.samples);
    for (nth, range) in answer.ranges.iter().enumerate() {
        write!(out, r#"{}{{"combos":{:#}"#, if nth > 0 { "," } else { "" }, Decimal(range.combos));
        end_object(
            &[("win", range.win), ("tie", range.tie)],
            range.equity,
            range.standard_error,
            out,
        );
    }
    out.push(if is_split { r#"],"by":["# } else { "" });
    for (nth, row) in answer.split.iter().enumerate() {
        out.push(if nth > 0 { r#",{"cards":["# } else { r#"{"cards":["# });
        put_cards(row.cards, ["\"", ","], out);
        out.push("]");
        end_object(&[("probability", row.probability)], row.equity, row.standard_error, out);
    }
    out.push("]}\n");
}

fn end_object(fields: &[(&str, f64)], equity: f64, standard_error: f64, out: &mut Buffer) {
    for (key, figure) in
        fields.iter().chain(&[("equity", equity), ("standard_error", standard_error)])
    {
        write!(out, r#","{key}":{:#}"#, Decimal(*figure));
    }
    out.push("}");
}
