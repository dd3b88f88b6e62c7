//! The untuned writer of `csv` and `jsonl`, for results that take longer to work out than to write.
//!
//! A record has some fields of its own, and lists of items. In `jsonl` it is one object. In `csv` each
//! item is a row, which starts with the record's own fields and ends with an empty `error`.

use super::buffer::Buffer;
use super::csv::Csv;
use super::escape::{put_csv, put_json};
use super::jsonl::Jsonl;
use super::rows::RowFormat;
use super::{Format, text};
use crate::history::{Amount, Time};
use crate::poker::{Card, Cards};

/// A number that is not negative, in millionths.
#[derive(Clone, Copy)]
pub(super) struct Decimal(pub u64);

impl Decimal {
    /// Rounds to the nearest, and up at a half. The small extra keeps a figure that is exactly half
    /// way from being rounded down by the error in its sum.
    pub fn of(number: f64) -> Self {
        Self((number * 1e6 + 0.5 + 1e-7) as u64)
    }

    /// Writes it with six decimals.
    pub fn put(self, out: &mut Buffer) {
        // The added million keeps the leading zeros, and its own digit gives way to the point.
        let mut digits = itoa::Buffer::new();
        let (mut decimals, whole) = (*b".000000", self.0 / 1_000_000);
        decimals[1..]
            .copy_from_slice(&digits.format(1_000_000 + self.0 % 1_000_000).as_bytes()[1..]);
        out.push(digits.format(whole));
        out.push_bytes(&decimals);
    }
}

/// The value of one field.
#[derive(Clone, Copy)]
pub(super) enum Field<'a> {
    Count(u64),
    Flag(bool),
    Text(&'a str),
    Amount(Amount),
    Time(Option<Time>),
    Cards(Cards),
    /// Cards whose order matters.
    List(&'a [Card]),
    /// It has six decimals.
    Fixed(Decimal),
    /// It has no zeros at its end.
    Short(Decimal),
}

impl Field<'_> {
    /// Writes it as `format` has it. In `text` that is as in `csv`.
    pub fn put(self, format: Format, out: &mut Buffer) {
        let is_json = format == Format::Jsonl;
        match self {
            Self::Count(count) => out.push(itoa::Buffer::new().format(count)),
            Self::Flag(flag) => out.push(if flag { "true" } else { "false" }),
            Self::Text(text) if is_json => put_json(text, out),
            Self::Text(text) => put_csv(text.into(), out),
            Self::Amount(amount) => write!(out, "{amount}"),
            Self::Time(Some(time)) if is_json => write!(out, r#""{time}""#),
            Self::Time(Some(time)) => write!(out, "{time}"),
            Self::Time(None) => out.push(if is_json { "null" } else { "" }),
            Self::Cards(cards) => put_cards(cards, is_json, out),
            Self::List(cards) => put_cards(cards.iter().copied(), is_json, out),
            Self::Fixed(number) => number.put(out),
            Self::Short(Decimal(millionths)) => write!(out, "{}", millionths as f64 / 1e6),
        }
    }
}

fn put_cards(cards: impl IntoIterator<Item = Card>, is_json: bool, out: &mut Buffer) {
    if is_json {
        out.push("[");
        put_each(cards, ",", out, |card, out| write!(out, r#""{card}""#));
        out.push("]");
    } else {
        put_each(cards, " ", out, |card, out| out.push_bytes(&card.letters()));
    }
}

/// Fields with their names.
type Fields<'a> = &'a [(&'static str, Field<'a>)];

/// A record that is being written.
pub(super) struct Record<'a> {
    format: Format,
    own: Fields<'a>,
    out: &'a mut Buffer,
}

impl<'a> Record<'a> {
    /// Starts a record with its `own` fields, in `csv` or `jsonl`.
    pub fn new(format: Format, own: Fields<'a>, out: &'a mut Buffer) -> Self {
        if format == Format::Jsonl {
            open_object(own, out);
        }
        Self { format, own, out }
    }

    /// Adds a list with this `name`. An item that is `None` is `null` in `jsonl`, and has no row in
    /// `csv`. If the list `is_numbered`, each row has its item's number, from 1.
    pub fn list<'f, const N: usize>(
        &mut self,
        name: &str,
        is_numbered: bool,
        items: impl Iterator<Item = Option<[(&'static str, Field<'f>); N]>>,
    ) {
        if self.format == Format::Jsonl {
            write!(self.out, r#","{name}":["#);
            put_each(items, ",", self.out, |item, out| match item {
                Some(fields) => {
                    open_object(&fields, out);
                    out.push("}");
                }
                None => out.push("null"),
            });
            return self.out.push("]");
        }
        let put = |(_, field): &(&str, Field), out: &mut Buffer| {
            field.put(Format::Csv, out);
            out.push(",");
        };
        // The record's own fields are written once, and copied into its later rows.
        let (start, mut own) = (self.out.as_bytes().len(), None);
        for (number, item) in (1..).zip(items) {
            let Some(fields) = item else { continue };
            if let Some(end) = own {
                self.out.repeat(start..end);
            } else {
                self.own.iter().for_each(|field| put(field, self.out));
                own = Some(self.out.as_bytes().len());
            }
            let number = is_numbered.then_some(("", Field::Count(number)));
            number.iter().chain(&fields).for_each(|field| put(field, self.out));
            self.out.push("\n");
        }
    }

    pub fn finish(self) {
        if self.format == Format::Jsonl {
            self.out.push("}\n");
        }
    }
}

/// Writes a JSON object, but for its closing brace.
fn open_object(fields: Fields, out: &mut Buffer) {
    out.push("{");
    put_each(fields, ",", out, |(name, field), out| {
        ["\"", name, "\":"].into_iter().for_each(|text| out.push(text));
        field.put(Format::Jsonl, out);
    });
}

/// Has `put` write each of `items`, with `between` between them.
pub(super) fn put_each<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    out: &mut Buffer,
    put: impl Fn(T, &mut Buffer),
) {
    for (nth, item) in items.into_iter().enumerate() {
        if nth > 0 {
            out.push(between);
        }
        put(item, out);
    }
}

/// Writes the error of an illegal line in `text`, `jsonl`, or `csv` with this `header`.
pub(super) fn put_error(format: Format, header: &str, line: u64, message: &str, out: &mut Buffer) {
    match format {
        Format::Csv => Csv::put_error(line, message, &header.matches(',').collect::<String>(), out),
        Format::Jsonl => Jsonl::put_error(line, message, "", out),
        Format::Text | Format::Pretty => text::put_error(line, message, out),
    }
}
