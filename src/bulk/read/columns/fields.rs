//! Splitting a row into fields, by the full rules of quoting. Most rows have no quote, and are
//! split by an [`Index`](super::index::Index) instead.
//!
//! The rules are those of RFC 4180, with two changes that no CSV library offers. Spaces may stand
//! around a quoted field. And a quote that is never properly closed spoils only its own line, where
//! a library would take the rest of the file for one field.

use memchr::{memchr, memchr3};

use crate::notation::fault::Fault;
use crate::notation::lines::{MAX_LINE, first_line};
use crate::notation::token::BYTE_ORDER_MARK;

/// The fields of one row.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub text: &'a [u8],
    /// Where in `text` the first field starts, and where each one ends.
    pub start: usize,
    pub ends: &'a [u32],
    /// How many bytes of `text` lie between two fields.
    pub gap: usize,
}

impl<'a> Fields<'a> {
    pub fn len(self) -> usize {
        self.ends.len()
    }

    pub fn get(self, index: usize) -> &'a [u8] {
        let end = |index: usize| self.ends[index] as usize;
        let start = index.checked_sub(1).map_or(self.start, |before| end(before) + self.gap);
        &self.text[start..end(index)]
    }

    pub fn iter(self) -> impl Iterator<Item = &'a [u8]> {
        (0..self.len()).map(move |index| self.get(index))
    }
}

/// How far the first row of a text reaches. It is several lines if a quoted field spans them.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// The row's length without its line end, and the position after that line end.
    pub len: usize,
    pub next_row: usize,
    /// Why its fields cannot be read, if they cannot.
    pub fault: Option<Fault>,
    /// Whether the text ended within quotes, so that more text could still close them.
    pub may_go_on: bool,
}

impl Extent {
    pub fn of_first_row(text: &[u8], separator: u8) -> Self {
        scan_row(text, separator, |_, _| {})
    }
}

/// Splits rows at one separator.
pub(super) struct Splitter {
    separator: u8,
    /// The fields, without their quotes.
    unquoted: Vec<u8>,
    ends: Vec<u32>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self { separator, unquoted: Vec::new(), ends: Vec::new() }
    }

    /// The fields of the row that `text` starts with, and how far it reaches.
    pub fn split(&mut self, text: &[u8]) -> (Result<Fields<'_>, Fault>, Extent) {
        let Self { unquoted, ends, .. } = self;
        unquoted.clear();
        ends.clear();
        let extent = scan_row(text, self.separator, |mut field, is_quoted| {
            // Within quotes, a quote is written twice.
            while is_quoted && let Some(quote) = memchr(b'"', field) {
                unquoted.extend(&field[..=quote]);
                field = field.get(quote + 2..).unwrap_or_default();
            }
            unquoted.extend(field);
            ends.push(unquoted.len() as u32);
        });
        let fields = Fields { text: unquoted, start: 0, ends, gap: 0 };
        (extent.fault.map_or(Ok(fields), Err), extent)
    }
}

/// Calls `on_field` with each field of the row that `text` starts with, and whether it was quoted.
fn scan_row(text: &[u8], separator: u8, mut on_field: impl FnMut(&[u8], bool)) -> Extent {
    let row = &text[..text.len().min(MAX_LINE + 1)];
    let after_spaces = |at: usize| {
        at + row[at..].iter().take_while(|&&byte| byte == b' ' && byte != separator).count()
    };
    let ends_a_field = |at| row.get(at).is_none_or(|it| [separator, b'\n', b'\r'].contains(it));
    // Files that were joined with `cat` have a byte-order mark in the middle.
    let mut at = if row.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let (mut fault, mut may_go_on) = (None, false);
    loop {
        let opening = after_spaces(at);
        if row.get(opening) == Some(&b'"') {
            let closing = closing_quote(row, opening + 1);
            let Some(closing) = closing.filter(|&it| ends_a_field(after_spaces(it + 1))) else {
                fault = Some(Fault::UnclosedQuote);
                may_go_on = closing.is_none() && text.len() <= MAX_LINE;
                break;
            };
            on_field(&row[opening + 1..closing], true);
            at = after_spaces(closing + 1);
        } else {
            let len = memchr3(separator, b'\n', b'\r', &row[at..]).unwrap_or(row.len() - at);
            on_field(&row[at..at + len], false);
            at += len;
        }
        if row.get(at) != Some(&separator) {
            break;
        }
        at += 1;
    }
    let (rest_of_line, with_its_end) = first_line(&text[at..]);
    let len = at + rest_of_line.len();
    let fault = if len > MAX_LINE { Some(Fault::TooLong) } else { fault };
    Extent { len, next_row: at + with_its_end, fault, may_go_on }
}

/// The position of the first quote from `at` on that is not doubled.
fn closing_quote(row: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr(b'"', &row[at..])?;
        if row.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}
