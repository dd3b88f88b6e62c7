//! The kept columns of a table in `csv` and `jsonl`.
//!
//! In both formats every line starts with its number and a comma, and the kept fields go before
//! that comma. They are spliced into the lines afterwards, so that the printers of results, whose
//! lines have a bounded length, need to know nothing of them.

use std::ops::Range;

use super::buffer::Buffer;
use super::escape::{put_csv, put_json};
use super::printer::{ErrorRow, Printer};
use crate::bulk::Batch;
use crate::bulk::read::{Columns, KeptField};

/// A printer whose lines also have the kept fields.
pub(super) struct WithKept {
    results: Box<dyn Printer>,
    /// The lines as `results` wrote them.
    scratch: Buffer,
    form: Form,
}

enum Form {
    /// The header's name for each column.
    Csv(Vec<String>),
    /// The key of each column.
    Jsonl(Vec<String>),
}

impl WithKept {
    pub fn csv(results: Box<dyn Printer>, columns: &Columns) -> Self {
        let mut header = Buffer::default();
        results.header(&mut header);
        let header = String::from_utf8_lossy(header.as_bytes());
        let names = columns.kept_names_beside(&header.trim_end().split(',').collect::<Vec<_>>());
        Self { results, scratch: Buffer::default(), form: Form::Csv(names) }
    }

    pub fn jsonl(results: Box<dyn Printer>, columns: &Columns) -> Self {
        Self { results, scratch: Buffer::default(), form: Form::Jsonl(columns.kept.clone()) }
    }
}

impl Printer for WithKept {
    fn header(&self, out: &mut Buffer) {
        if let Form::Csv(names) = &self.form {
            let mut header = Buffer::default();
            self.results.header(&mut header);
            self.form.splice(header.as_bytes(), |column| Some(names[column].as_str().into()), out);
        }
    }

    fn begin(&mut self, batch: &Batch) {
        self.results.begin(batch);
    }

    fn legal(&mut self, batch: &Batch, mut deals: Range<usize>, out: &mut Buffer) {
        self.scratch.truncate(0);
        self.results.legal(batch, deals.clone(), &mut self.scratch);
        let (mut deal, mut last_start) = (0, &b""[..]);
        for line in bstr::ByteSlice::lines_with_terminator(self.scratch.as_bytes()) {
            // A deal of equities has several rows in `csv`, which all start with the same number.
            let start = split_at_comma(line).0;
            if start != last_start {
                (deal, last_start) = (deals.next().expect("each line is a deal's"), start);
            }
            self.form.splice(line, |column| Some(batch.kept_field(deal, column)), out);
        }
    }

    fn illegal(&mut self, row: ErrorRow, out: &mut Buffer) {
        let source = row.source;
        self.scratch.truncate(0);
        self.results.illegal(row, &mut self.scratch);
        self.form.splice(self.scratch.as_bytes(), |column| source.kept_field(column), out);
    }
}

fn split_at_comma(line: &[u8]) -> (&[u8], &[u8]) {
    line.split_at(line.iter().position(|&byte| byte == b',').expect("a line has several fields"))
}

impl Form {
    /// Writes `line` with the text of each kept `field`, which is `None` if it could not be read.
    fn splice<'a>(
        &self,
        line: &[u8],
        field: impl Fn(usize) -> Option<KeptField<'a>>,
        out: &mut Buffer,
    ) {
        let (start, rest) = split_at_comma(line);
        out.push_bytes(start);
        match self {
            Self::Csv(names) => {
                for column in 0..names.len() {
                    out.push(",");
                    put_csv(field(column).unwrap_or("".into()), out);
                }
            }
            Self::Jsonl(keys) if field(0).is_some() => {
                for (column, key) in keys.iter().enumerate() {
                    out.push(if column == 0 { r#","keep":{"# } else { "," });
                    put_json(key, out);
                    out.push(":");
                    put_json(field(column).map_or("", |it| it.text), out);
                }
                out.push("}");
            }
            Self::Jsonl(_) => {}
        }
        out.push_bytes(rest);
    }
}
