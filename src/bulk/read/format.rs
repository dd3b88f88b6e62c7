//! The formats that deals come in. A new one implements [`InputFormat`] and [`Reader`], and is
//! chosen in [`format_of`].

use super::columns::{Columns, RowParser, TableHead};
use super::lines::Parser;
use super::parsed::Reader;
use super::source::{Records, Source};
use crate::errors::Error;
use crate::kernel::Backend;
use crate::notation::Syntax;
use crate::notation::lines::first_line;

/// How one input is laid out. All the threads of a run share it.
pub(crate) trait InputFormat: Sync {
    /// Where the input may be cut, unless that is after any line.
    fn records(&self) -> Option<Records> {
        None
    }

    /// The record that `text` starts with, without its line end.
    fn first_record<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        first_line(text).0
    }

    /// The names of the fields that are copied from each record to its result.
    fn kept_names(&self) -> &[String] {
        &[]
    }

    fn new_reader(&self, backend: Backend, syntax: Syntax) -> Box<dyn Reader + '_>;
}

/// Finds out how `source` is laid out, and gives it back. It is a table if `columns` are named.
pub(crate) fn format_of<'s, 'c>(
    source: Source<'s>,
    columns: Option<&'c Columns>,
    syntax: Syntax,
) -> Result<(Source<'s>, Box<dyn InputFormat + 'c>), Error> {
    let Some(columns) = columns else { return Ok((source, Box::new(Lines))) };
    let find = |text: &[u8], is_all| TableHead::find(text, is_all, columns, syntax);
    let (source, head) = source.peek(find).map_err(Error::Read)?;
    Ok((source, Box::new(Table { columns, head: head.map_err(Error::Columns)? })))
}

/// One deal on each line.
pub(crate) struct Lines;

impl InputFormat for Lines {
    fn new_reader(&self, backend: Backend, syntax: Syntax) -> Box<dyn Reader + '_> {
        Box::new(Parser::new(backend, syntax))
    }
}

/// Rows below a header that names their columns.
struct Table<'a> {
    columns: &'a Columns,
    head: TableHead,
}

impl InputFormat for Table<'_> {
    fn records(&self) -> Option<Records> {
        let head = self.head.clone();
        let whole = Box::new(move |text: &[u8]| head.whole_rows(text, true).unwrap_or_default());
        Some(Records { start: self.head.header_end, lines_above: self.head.lines, whole })
    }

    fn first_record<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        self.head.first_row(text)
    }

    fn kept_names(&self) -> &[String] {
        &self.columns.kept
    }

    fn new_reader(&self, backend: Backend, syntax: Syntax) -> Box<dyn Reader + '_> {
        Box::new(RowParser::new(backend, syntax, self.columns, &self.head.header))
    }
}
