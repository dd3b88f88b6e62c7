//! Reading the rows below the header as deals.

use memchr::memchr;

use super::fields::{Fields, Splitter};
use super::header::Header;
use super::index::Index;
use super::names::Columns;
use super::quick::QuickRows;
use super::rules::{Rules, is_blank};
use crate::bulk::read::batch::batch_len;
use crate::bulk::read::parsed::{MAX_ILLEGAL, Parsed, Reader};
use crate::errors::{ColumnsError, Error};
use crate::kernel::{Backend, dispatch};
use crate::notation::fault::Fault;
use crate::notation::lines::{count_line_ends, first_line};
use crate::notation::syntax::Syntax;

/// One worker's parser of rows.
pub(crate) struct RowParser<'a> {
    backend: Backend,
    index: Index,
    quick: QuickRows,
    single: SingleRows<'a>,
    parsed: Parsed,
}

/// Reads the rows that the quick path leaves, one at a time.
struct SingleRows<'a> {
    columns: &'a Columns,
    header: &'a Header,
    rules: Rules,
    splitter: Splitter,
}

impl<'a> RowParser<'a> {
    pub fn new(backend: Backend, syntax: Syntax, columns: &'a Columns, header: &'a Header) -> Self {
        let (rules, splitter) = (Rules::new(syntax, header), Splitter::new(header.separator));
        Self {
            backend,
            index: Index::new(header.separator, header.width),
            quick: QuickRows::default(),
            single: SingleRows { columns, header, rules, splitter },
            parsed: Parsed::new(&syntax),
        }
    }

    /// Parses the rows that start in the first `len` bytes of `text`, which is at `start` in its
    /// chunk. Returns where they end.
    fn parse_batch(&mut self, text: &[u8], len: usize, start: usize) -> usize {
        let Self { backend, index, quick, single, parsed } = self;
        dispatch!(backend, isa => index.fill(isa, &text[..len]));
        quick.read(*backend, text, index, &single.rules);
        let (header, mut first, mut end) = (single.header, 0, 0);
        while first < index.rows.len() {
            let rest = bytemuck::cast_slice(&quick.is_legal[first..]);
            let legal = first..first + memchr(u8::from(false), rest).unwrap_or(rest.len());
            let columns = &quick.columns[..=header.seats.len()];
            dispatch!(backend, _isa => parsed.add_deals(columns, legal.clone()));
            if !header.kept.is_empty() {
                for fields in
                    index.rows[legal.clone()].iter().filter_map(|&row| index.fields(text, row))
                {
                    header.kept.iter().for_each(|&place| parsed.kept.push(fields.get(place)));
                }
            }
            let Some(&row) = index.rows.get(legal.end) else { break };
            let fields = index.fields(text, row);
            end = row.start + single.add(&text[row.start..], start + row.start, fields, parsed);
            if parsed.fatal.is_some() {
                return end;
            }
            // The index has an entry for each line, and this row may have had several.
            first =
                legal.end + index.rows[legal.end..].iter().take_while(|it| it.start < end).count();
        }
        end.max(len)
    }
}

impl Reader for RowParser<'_> {
    /// Parses whole rows, and returns the text that is left. Parsing stops early after about
    /// [`MAX_ILLEGAL`] illegal rows, or before a header that differs from the first. In the second
    /// case it sets [`Parsed::fatal`].
    fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]) {
        self.parsed.clear();
        let mut at = 0;
        while at < text.len() && self.parsed.illegal() < MAX_ILLEGAL && self.parsed.fatal.is_none()
        {
            at += match batch_len(&text[at..]) {
                0 => self.single.add(&text[at..], at, None, &mut self.parsed),
                len => self.parse_batch(&text[at..], len, at),
            };
        }
        self.parsed.deals.set_dead(self.single.rules.syntax.dead);
        (&self.parsed, &text[at..])
    }
}

impl SingleRows<'_> {
    /// Records the row that `text` starts with, which is at `start` in its chunk and may have been
    /// split into `fields` already. Returns its length, or 0 if it is another header.
    fn add(
        &mut self,
        text: &[u8],
        start: usize,
        fields: Option<Fields>,
        parsed: &mut Parsed,
    ) -> usize {
        let Self { columns, header, rules, splitter } = self;
        let (fields, (text, len)) = match fields {
            Some(fields) => (Ok(fields), first_line(text)),
            None => {
                let (fields, extent) = splitter.split(text);
                (fields, (&text[..extent.len], extent.next_row))
            }
        };
        match fields.and_then(|fields| Ok((fields, rules.read(fields, text)?))) {
            Ok((fields, row)) => {
                header.kept.iter().for_each(|&place| parsed.kept.push(fields.get(place)));
                parsed.add_deal(row.board, header.seats.len(), |seat| row.hands[seat]);
            }
            Err(_) if fields.is_ok_and(|fields| fields.iter().all(is_blank)) => parsed.skip_line(),
            Err(fault) => match repeats_header(fault, text, columns, header) {
                Some(true) => parsed.skip_line(),
                Some(false) => {
                    parsed.fatal = Some(|line| Error::Columns(ColumnsError::OtherHeader(line)));
                    return 0;
                }
                None => {
                    let fields = fields.ok().filter(|_| fault.leaves_fields_readable());
                    for &place in &header.kept {
                        parsed.kept_of_illegal.push(fields.map_or(b"", |it| it.get(place)));
                    }
                    parsed.add_illegal(fault, start);
                }
            },
        }
        parsed.go_to_line((parsed.lines() + count_line_ends(text)) as u32);
        len
    }
}

/// Whether a `row` with this `fault` repeats the `first` header, with the columns in the same
/// places. Returns `None` if the row is not a header at all.
fn repeats_header(fault: Fault, row: &[u8], columns: &Columns, first: &Header) -> Option<bool> {
    // An export may have millions of illegal rows, so these quick tests rule out most of them.
    let may_be_in_row = |name: &str| {
        let is_name = |part: &[u8]| part.eq_ignore_ascii_case(name.as_bytes());
        let is_plain = !name.is_empty() && name.is_ascii() && !name.contains('"');
        !is_plain || row.windows(name.len()).any(is_name)
    };
    let may_be_a_header = matches!(fault, Fault::Unknown(_) | Fault::FieldCount { .. })
        && columns.of_cards().flat_map(|it| it.split('+')).map(str::trim).all(may_be_in_row);
    may_be_a_header.then(|| first.is_repeated_by(row, columns))?
}
