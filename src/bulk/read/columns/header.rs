//! A header, and the places of the named columns in it.

use super::fields::Splitter;
use super::names::{Columns, is_same_name};
use crate::errors::ColumnsError;
use crate::notation::Hint;
use crate::notation::token::read_card;

/// What may stand between the fields of a table.
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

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

/// The fields of a row that may be the header, as one of the separators splits it.
#[derive(Default)]
pub(super) struct Names {
    pub separator: u8,
    pub names: Vec<String>,
    /// The row's length, with its line end.
    pub len: usize,
}

impl Names {
    /// The ways to split the row that `text` starts with, one for each separator that gives several
    /// fields. If the row can be read as a single field, that reading comes last.
    pub fn readings(text: &[u8]) -> impl Iterator<Item = Self> {
        // R's `write.table` separates with spaces, and quotes its names. Without the quotes, such a
        // header would look like a title.
        let space = text.starts_with(b"\"").then_some(b' ');
        let several = SEPARATORS.into_iter().chain(space).filter_map(|it| Self::read(text, it));
        let single = Self::read(text, SEPARATORS[0]).filter(|it| it.names.len() == 1);
        several.filter(|it| it.names.len() > 1).chain(single)
    }

    fn read(text: &[u8], separator: u8) -> Option<Self> {
        let mut splitter = Splitter::new(separator);
        let (fields, extent) = splitter.split(text);
        let names = fields.ok()?.iter().map(|it| String::from_utf8_lossy(it).trim().to_owned());
        Some(Self { separator, names: names.collect(), len: extent.next_row })
    }

    /// The names in `columns` that this row lacks.
    pub fn missing(&self, columns: &Columns) -> Vec<String> {
        let of_cards = columns.of_cards().flat_map(|joined| self.parts(joined));
        let all = of_cards.chain(columns.kept.iter().map(String::as_str));
        all.filter(|name| !self.has(name)).map(str::to_owned).collect()
    }

    fn has(&self, name: &str) -> bool {
        !name.is_empty() && self.names.iter().any(|it| is_same_name(name, it))
    }

    /// Splits a name such as `flop+turn` at each `+`. A `+` may also be part of a name, as in
    /// `UTG+1`, so each part is the longest that this row has.
    fn parts<'a>(&self, mut joined: &'a str) -> Vec<&'a str> {
        let mut parts = Vec::new();
        loop {
            let ends = || joined.match_indices('+').map(|(at, _)| at).chain([joined.len()]);
            let end = ends().rfind(|&end| self.has(joined[..end].trim()));
            let end = end.or(ends().next()).unwrap_or_default();
            parts.push(joined[..end].trim());
            match joined.get(end + 1..) {
                Some(rest) => joined = rest,
                None => return parts,
            }
        }
    }

    /// Finds the place of each of `columns` among these names, which must include them all.
    pub fn header(&self, columns: &Columns) -> Result<Header, ColumnsError> {
        let place = |name: &str| {
            let mut places =
                (0..self.names.len()).filter(|&at| is_same_name(name, &self.names[at]));
            let first = places.next().filter(|_| places.next().is_none());
            first.ok_or_else(|| ColumnsError::Ambiguous(name.to_owned()))
        };
        let mut used = Vec::new();
        let mut places_of_cards = |joined: &str| {
            let first = used.len();
            for name in self.parts(joined) {
                let place = place(name)?;
                if used.contains(&place) {
                    return Err(ColumnsError::NamedTwice(name.to_owned()));
                }
                used.push(place);
            }
            Ok(used[first..].to_vec())
        };
        Ok(Header {
            separator: self.separator,
            width: self.names.len(),
            board: columns.named_board().map(&mut places_of_cards).transpose()?.unwrap_or_default(),
            seats: columns.seats.iter().map(|it| places_of_cards(it)).collect::<Result<_, _>>()?,
            kept: columns.kept.iter().map(|it| place(it)).collect::<Result<_, _>>()?,
        })
    }
}

impl Header {
    /// The same header for rows that start with one more field, as R writes its row names.
    pub(super) fn after_row_names(&self) -> Self {
        let shifted = |places: &Vec<usize>| places.iter().map(|place| place + 1).collect();
        Self {
            separator: self.separator,
            width: self.width + 1,
            board: shifted(&self.board),
            seats: self.seats.iter().map(shifted).collect(),
            kept: shifted(&self.kept),
        }
    }

    /// Whether `row` has the `columns` in the same places as this header. Returns `None` if `row`
    /// is not a header at all.
    pub(super) fn is_repeated_by(&self, row: &[u8], columns: &Columns) -> Option<bool> {
        let names = Names::readings(row).find(|it| it.missing(columns).is_empty())?;
        Some(names.header(columns).is_ok_and(|it| it == *self || it.after_row_names() == *self))
    }
}

/// Returns a hint if `line` seems to be a header: it has several fields, none of them holds cards,
/// and each is empty or looks like a name.
pub(crate) fn hint_for_header(line: &[u8]) -> Option<Hint> {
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
    let mut names = Names::readings(line).max_by_key(|it| it.names.len())?.names;
    names.retain(|name| !name.is_empty());
    // A longer field is more likely to be part of a sentence with a comma in it.
    const MAX_WORDS: usize = 4;
    let is_name = |name: &String| {
        name.starts_with(|it: char| it.is_alphabetic() || it == '_')
            && name.split_whitespace().count() <= MAX_WORDS
    };
    (names.len() >= 2 && names.iter().all(is_name)).then_some(Hint::Header(names))
}
