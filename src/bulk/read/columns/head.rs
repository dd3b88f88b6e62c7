//! The beginning of a table: any titles, the header, and the first row.

use std::cmp::Reverse;

use super::cell::read_cell;
use super::fields::{Extent, Fields, Splitter};
use super::header::{Header, Names, SEPARATORS};
use super::names::{Columns, is_same_name};
use super::row_ends::whole_rows;
use super::rules::{Rules, is_blank};
use crate::errors::ColumnsError;
use crate::errors::columns::MAX_HEADER_LINE;
use crate::game::Job;
use crate::notation::lines::{count_line_ends, first_line};
use crate::notation::syntax::Syntax;
use crate::poker::Cards;

/// What the beginning of a table says about the rest. A program needs it only to cut a table into
/// parts, as for a cluster. See [`Judge::table_head`](crate::Judge::table_head).
#[derive(Clone, Debug)]
pub struct TableHead {
    pub(crate) header: Header,
    /// How many bytes and lines there are down to the end of the header.
    pub(crate) header_end: usize,
    pub(crate) lines: u64,
    first_row_end: Option<usize>,
}

impl TableHead {
    /// Where the first row ends, if the table has one. That row shows whether rows start with a
    /// name that the header lacks, as R writes them. To read a later part of the table on its own,
    /// put all the bytes up to this position before it.
    pub fn first_row_end(&self) -> Option<usize> {
        self.first_row_end
    }

    /// The length of `text`, which is from below the header, up to the end of its last whole row.
    /// A line end within quotes ends no row. Unless `text` is known to start with a row, the answer
    /// may depend on earlier text, and is then `None`.
    pub fn whole_rows(&self, text: &[u8], starts_with_a_row: bool) -> Option<usize> {
        whole_rows(text, starts_with_a_row, self.header.separator)
    }

    /// The row that `text` starts with, without its line end.
    pub(crate) fn first_row<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        &text[..Extent::of_first_row(text, self.header.separator).len]
    }

    /// Finds the head in `text`, the first whole lines of a table. `is_all` says that no more text
    /// can be had. Otherwise the answer may be `None`, which asks for more.
    pub(crate) fn find(
        text: &[u8],
        is_all: bool,
        columns: &Columns,
        syntax: Syntax,
    ) -> Option<Result<Self, ColumnsError>> {
        let (start, names) = match find_header(text, is_all, columns)? {
            Ok(found) => found,
            Err(error) => return Some(Err(error)),
        };
        let header_end = start + names.len;
        let mut splitter = Splitter::new(names.separator);
        let first_row = find_first_row(text, header_end, is_all, &names)?;
        let (fields, extent) = splitter.split(&text[first_row.unwrap_or(text.len())..]);
        Some(names.header(columns).and_then(|header| {
            let header = match fields {
                Ok(fields) if has_a_row_name(fields, &header, syntax) => header.after_row_names(),
                _ => header,
            };
            if syntax.job == Job::Equity && columns.board.is_none() {
                refuse_an_unnamed_board(&names, &header, fields.ok())?;
            }
            refuse_rows_above(&text[..start], &header, syntax)?;
            let lacks_an_end = !matches!(text[header_end - 1], b'\n' | b'\r');
            let lines = count_line_ends(&text[..header_end]) as u64 + u64::from(lacks_an_end);
            let first_row_end = first_row.map(|start| start + extent.next_row);
            Ok(Self { header, header_end, lines, first_row_end })
        }))
    }
}

/// Finds the first row that names all the `columns`, and returns its position and its names. `None`
/// asks for more text.
fn find_header(
    text: &[u8],
    is_all: bool,
    columns: &Columns,
) -> Option<Result<(usize, Names), ColumnsError>> {
    // For the error: the first row with the fewest missing columns, or failing that the most fields.
    let mut closest = Names::default();
    let distance = |it: &Names| (it.missing(columns).len(), Reverse(it.names.len()));
    let mut start = 0;
    for _ in 0..MAX_HEADER_LINE {
        let rest = &text[start..];
        let may_go_on = |&separator: &u8| Extent::of_first_row(rest, separator).may_go_on;
        if !is_all && (rest.is_empty() || SEPARATORS.iter().any(may_go_on)) {
            return None;
        }
        for names in Names::readings(rest).filter(|it| it.names != [""]) {
            if names.missing(columns).is_empty() {
                return Some(Ok((start, names)));
            }
            closest = std::cmp::min_by_key(closest, names, distance);
        }
        start += first_line(rest).1;
    }
    Some(Err(ColumnsError::Missing { missing: closest.missing(columns), seen: closest.names }))
}

/// Finds the first row from `start` on, skipping blank rows and repeats of the `header`.
/// `Some(None)` means that there is no such row, and `None` asks for more text.
fn find_first_row(
    text: &[u8],
    mut start: usize,
    is_all: bool,
    header: &Names,
) -> Option<Option<usize>> {
    let mut splitter = Splitter::new(header.separator);
    let is_name =
        |(field, name): (&[u8], &String)| is_same_name(String::from_utf8_lossy(field).trim(), name);
    while start < text.len() {
        match splitter.split(&text[start..]) {
            (_, extent) if extent.may_go_on && !is_all => return None,
            (Ok(fields), extent)
                if fields.iter().all(is_blank) || fields.iter().zip(&header.names).all(is_name) =>
            {
                start += extent.next_row;
            }
            _ => return Some(Some(start)),
        }
    }
    is_all.then_some(None)
}

/// Whether a row starts with a row name, as R writes: an extra field that the `header` does not
/// name. If the row is legal without its last field, the extra field is more likely that one, and
/// skipping the first would shift every seat.
fn has_a_row_name(fields: Fields, header: &Header, syntax: Syntax) -> bool {
    fields.len() == header.width + 1
        && !Rules::new(syntax, header)
            .allows(Fields { ends: &fields.ends[..header.width], ..fields })
}

/// Fails if a column that has not been named seems to be the board, since equity before the flop is
/// then probably not what was meant.
fn refuse_an_unnamed_board(
    Names { names, .. }: &Names,
    header: &Header,
    first_row: Option<Fields>,
) -> Result<(), ColumnsError> {
    let has_cards = |place: usize| {
        let cell = first_row.filter(|row| row.len() == header.width).map(|row| row.get(place));
        cell.is_some_and(|it| read_cell(it, Cards::EMPTY).is_ok_and(|cards| !cards.is_empty()))
    };
    for (name, place) in names.iter().zip(header.width - names.len()..) {
        let lowercase = name.to_lowercase();
        let is_board = ["board", "flop"].contains(&&*lowercase)
            || ["board", "flop", "communit"].iter().any(|it| lowercase.contains(it))
                && has_cards(place);
        if is_board && !header.seats.iter().flatten().any(|&seat| seat == place) {
            return Err(ColumnsError::UnnamedBoard(name.clone()));
        }
    }
    Ok(())
}

/// Fails if the text `above` the header has a legal row, which would otherwise be lost.
fn refuse_rows_above(
    mut above: &[u8],
    header: &Header,
    syntax: Syntax,
) -> Result<(), ColumnsError> {
    let (rules, mut splitter) = (Rules::new(syntax, header), Splitter::new(header.separator));
    let mut line = 0;
    while !above.is_empty() {
        line += 1;
        if splitter.split(above).0.is_ok_and(|fields| rules.allows(fields)) {
            return Err(ColumnsError::RowAboveHeader(line));
        }
        above = &above[first_line(above).1..];
    }
    Ok(())
}
