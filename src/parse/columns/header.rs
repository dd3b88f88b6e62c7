//! Finding the header, and the named columns in it.

use super::error::ColumnsError;
use super::fields::{Fields, SEPARATORS, Splitter};
use super::names::{Columns, is_same_name};
use crate::parse::Hint;
use crate::parse::token::read_card;

/// The header must be among this many first lines.
pub(super) const MAX_HEADER_LINE: u64 = 100;

/// Where the named columns are in each row, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(super) separator: u8,
    /// How many fields a row has.
    pub(super) width: usize,
    pub(super) board: Vec<usize>,
    pub(super) seats: Vec<Vec<usize>>,
    pub(super) kept: Vec<usize>,
}

impl Header {
    /// The header that `line` is, if it has all the `columns`.
    pub fn of(line: &[u8], columns: &Columns) -> Result<Option<Self>, ColumnsError> {
        let is_complete = |(_, names): &(u8, Vec<String>)| missing(columns, names).next().is_none();
        let Some((separator, names)) = readings(line).find(is_complete) else { return Ok(None) };
        let place = |name: &String| {
            let places: Vec<_> =
                (0..names.len()).filter(|&at| is_same_name(name, &names[at])).collect();
            if let [only] = places[..] {
                Ok(only)
            } else {
                Err(ColumnsError::Ambiguous(name.clone()))
            }
        };
        let places = |names: &Vec<String>| names.iter().map(place).collect::<Result<Vec<_>, _>>();
        Ok(Some(Self {
            separator,
            width: names.len(),
            board: places(&columns.board)?,
            seats: columns.seats.iter().map(places).collect::<Result<_, _>>()?,
            kept: places(&columns.kept)?,
        }))
    }
}

/// The names in `line` with each separator that it has.
fn readings(line: &[u8]) -> impl Iterator<Item = (u8, Vec<String>)> {
    let present = SEPARATORS.into_iter().filter(|separator| line.contains(separator));
    present.filter_map(|separator| {
        Some((separator, names(Splitter::new(separator).split(line).ok()?)))
    })
}

fn names(fields: Fields) -> Vec<String> {
    fields.iter().map(|field| String::from_utf8_lossy(field).trim().to_owned()).collect()
}

fn missing<'a>(columns: &'a Columns, names: &'a [String]) -> impl Iterator<Item = &'a String> {
    columns.all().filter(|wanted| !names.iter().any(|name| is_same_name(wanted, name)))
}

/// The search for the header, a line at a time.
#[derive(Default)]
pub(crate) struct HeaderSearch {
    lines: u64,
    /// The names in the line that is most like the header so far: the first with the fewest missing
    /// columns, or failing that the most fields.
    closest: Vec<String>,
}

impl HeaderSearch {
    /// Looks at the input's next `line`. It fails once there can be no header.
    pub fn try_line(
        &mut self,
        line: &[u8],
        columns: &Columns,
    ) -> Result<Option<Header>, ColumnsError> {
        if let Some(header) = Header::of(line, columns)? {
            return Ok(Some(header));
        }
        let whole = String::from_utf8_lossy(line).trim().to_owned();
        let one_field = (!whole.is_empty()).then(|| vec![whole]);
        let distance =
            |names: &[String]| (missing(columns, names).count(), usize::MAX - names.len());
        for names in readings(line).map(|(_, names)| names).chain(one_field) {
            if distance(&names) < distance(&self.closest) {
                self.closest = names;
            }
        }
        self.lines += 1;
        if self.lines < MAX_HEADER_LINE { Ok(None) } else { Err(self.failure(columns)) }
    }

    /// The error for an input whose lines so far are all that can be searched.
    pub fn failure(&self, columns: &Columns) -> ColumnsError {
        let missing = missing(columns, &self.closest).cloned().collect();
        ColumnsError::Missing { missing, seen: self.closest.clone() }
    }
}

/// The hint for a `line` that seems to be a header: it has several fields, and each that is not
/// empty starts like a name and has no word of cards.
pub(in crate::parse) fn hint_for_header(line: &[u8]) -> Option<Hint> {
    let is_cards = |mut word: &[u8]| {
        while let Some((_, len)) = read_card(word) {
            word = &word[len..];
        }
        word.is_empty()
    };
    // This test is quick, and rules out nearly all of a file's illegal lines.
    let words = line.split(|byte| b" \t,;|[]'\"".contains(byte));
    if words.filter(|word| !word.is_empty()).any(is_cards) {
        return None;
    }
    let (_, mut names) = readings(line).max_by_key(|(_, names)| names.len())?;
    names.retain(|name| !name.is_empty());
    // A longer field is more likely to be part of a sentence with a comma in it.
    const MAX_WORDS: usize = 4;
    let is_name = |name: &String| {
        name.starts_with(|it: char| it.is_alphabetic() || it == '_')
            && name.split_whitespace().count() <= MAX_WORDS
    };
    (names.len() >= 2 && names.iter().all(is_name)).then_some(Hint::Header(names))
}
