//! The kept columns of a table in `csv` and `jsonl`.
//!
//! In both formats every line starts with its number and a comma, and the kept fields go before
//! that comma. They are spliced into the lines afterwards, so that the printers of results, whose
//! lines have a bounded length, need to know nothing of them.

use std::ops::Range;

use super::buffer::Buffer;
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
                (0..names.len())
                    .for_each(|column| put_csv(field(column).unwrap_or("".into()), out));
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

/// Writes a comma and a field, which a spreadsheet will not run as a formula, and which cannot steer
/// a terminal. Bytes that are not UTF-8 are copied, since replacing them could make two names one.
fn put_csv(KeptField { text, bytes }: KeptField, out: &mut Buffer) {
    // Where a semicolon or a tab is the list separator, a spreadsheet would start a field after it.
    let needs_quotes = bytes.iter().any(|byte| b"\",;\t\n\r".contains(byte));
    let quote = if needs_quotes { "\"" } else { "" };
    let start = text.trim_start_matches(|it: char| it.is_whitespace() && it != '\t');
    let is_formula = start.starts_with(['=', '+', '-', '@', '\t']) && !is_number(start.trim_end());
    out.push(",");
    out.push(quote);
    out.push(if is_formula { "'" } else { "" });
    let is_special = |it: char| it == '"' || it.is_control() && !matches!(it, '\t' | '\n' | '\r');
    for chunk in bytes.utf8_chunks() {
        let mut done = 0;
        for (at, special) in chunk.valid().match_indices(is_special) {
            out.push(&chunk.valid()[done..at]);
            match special {
                "\"" => out.push("\"\""),
                control => write!(out, "{}", control.escape_unicode()),
            }
            done = at + special.len();
        }
        out.push(&chunk.valid()[done..]);
        out.push_bytes(chunk.invalid());
    }
    out.push(quote);
}

fn is_number(text: &str) -> bool {
    // Rust also parses `-inf` and `+nan`, which a spreadsheet would take for formulas.
    text.ends_with(|last: char| last.is_ascii_digit() || last == '.') && text.parse::<f64>().is_ok()
}

/// Writes a JSON string. All control characters are escaped, so that none reaches a terminal.
fn put_json(text: &str, out: &mut Buffer) {
    out.push("\"");
    let mut done = 0;
    for (at, special) in text.match_indices(|it: char| it == '"' || it == '\\' || it.is_control()) {
        out.push(&text[done..at]);
        for letter in special.chars() {
            match letter {
                '"' | '\\' => write!(out, "\\{letter}"),
                _ => write!(out, "\\u{:04x}", u32::from(letter)),
            }
        }
        done = at + special.len();
    }
    out.push(&text[done..]);
    out.push("\"");
}
