//! The answers to questions about ranges, in every format.

use super::buffer::Buffer;
use super::record::{Decimal, Field, Record, put_each, put_error};
use super::style::Styler;
use super::{Format, pretty_ranges};
use crate::bulk::Judge;
use crate::game::HandRange;
use crate::poker::Cards;
use crate::ranges::{HitRow, RangeEquities, RangeEquity, Split, SplitRow};

pub(crate) struct RangePrinter {
    format: Format,
    errors_only: bool,
    split: Option<Split>,
    styler: Styler,
}

impl RangePrinter {
    pub fn new(&Judge { format, errors_only, color, .. }: &Judge, split: Option<Split>) -> Self {
        Self { format, errors_only, split, styler: Styler { color } }
    }

    pub fn header(&self, out: &mut Buffer) {
        match self.format {
            Format::Csv => out.push(self.csv_header()),
            Format::Pretty => pretty_ranges::header(self.styler, out),
            Format::Text | Format::Jsonl => {}
        }
    }

    fn csv_header(&self) -> &'static str {
        match self.split {
            Some(Split::Made) => "line,kind,name,combos,probability,equity,standard_error,error\n",
            Some(_) => "line,cards,probability,equity,standard_error,error\n",
            None => "line,board,samples,range,combos,win,tie,equity,standard_error,error\n",
        }
    }

    pub fn illegal(&self, line: u64, message: &str, text: &[u8], out: &mut Buffer) {
        if self.format != Format::Pretty {
            return put_error(self.format, self.csv_header(), line, message, out);
        }
        self.styler.message_and_text(line, true, message, text, out);
        out.push("\n");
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
            _ if self.errors_only => {}
            (Format::Pretty, split) => {
                pretty_ranges::answer(self.styler, line, (ranges, board), answer, split, out)
            }
            (Format::Text, None) => {
                put_each(&answer.ranges, " ", out, |it, out| Decimal::of(it.equity).put(out));
                out.push("\n");
            }
            (Format::Text, Some(Split::Made)) => {
                for row in &answer.hits {
                    let name = row.hit.to_string();
                    let [fields @ .., _standard_error] = self.hit_fields(row, &name);
                    put_each(fields, " ", out, |(_, field), out| field.put(Format::Text, out));
                    out.push("\n");
                }
            }
            (Format::Text, Some(_)) => {
                for row in &answer.split {
                    let [fields @ .., _standard_error] = self.split_fields(row);
                    put_each(fields, " ", out, |(_, field), out| field.put(Format::Text, out));
                    out.push("\n");
                }
            }
            (Format::Csv | Format::Jsonl, _) => self.record(line, board, answer, out),
        }
    }

    fn record(&self, line: u64, board: Cards, answer: &RangeEquities, out: &mut Buffer) {
        let own = [
            ("line", Field::Count(line)),
            ("board", Field::Cards(board)),
            ("samples", Field::Count(answer.samples)),
        ];
        // A `csv` has room for one list, and the split takes the place of the ranges.
        let has_ranges = self.format == Format::Jsonl || self.split.is_none();
        let mut record = Record::new(self.format, if has_ranges { &own } else { &own[..1] }, out);
        if has_ranges {
            record.list("ranges", true, answer.ranges.iter().map(|it| Some(self.range_fields(it))));
        }
        if self.split == Some(Split::Made) {
            let names: Vec<_> = answer.hits.iter().map(|row| row.hit.to_string()).collect();
            record.list(
                "by",
                false,
                answer.hits.iter().zip(&names).map(|(row, name)| Some(self.hit_fields(row, name))),
            );
        } else if self.split.is_some() {
            record.list("by", false, answer.split.iter().map(|it| Some(self.split_fields(it))));
        }
        record.finish();
    }

    fn range_fields(&self, range: &RangeEquity) -> [(&'static str, Field<'static>); 5] {
        [
            ("combos", Field::Short(Decimal::of(range.combos))),
            ("win", self.figure(range.win)),
            ("tie", self.figure(range.tie)),
            ("equity", self.figure(range.equity)),
            ("standard_error", self.figure(range.standard_error)),
        ]
    }

    fn split_fields(&self, row: &SplitRow) -> [(&'static str, Field<'static>); 4] {
        [
            ("cards", Field::Cards(row.cards)),
            ("probability", self.figure(row.probability)),
            ("equity", self.figure(row.equity)),
            ("standard_error", self.figure(row.standard_error)),
        ]
    }

    fn hit_fields<'a>(&self, row: &HitRow, name: &'a str) -> [(&'static str, Field<'a>); 6] {
        [
            ("kind", Field::Text(row.hit.kind())),
            ("name", Field::Text(name)),
            ("combos", Field::Short(Decimal::of(row.combos))),
            ("probability", self.figure(row.probability)),
            ("equity", self.figure(row.equity)),
            ("standard_error", self.figure(row.standard_error)),
        ]
    }

    fn figure(&self, figure: f64) -> Field<'static> {
        let field = if self.format == Format::Jsonl { Field::Short } else { Field::Fixed };
        field(Decimal::of(figure))
    }
}
