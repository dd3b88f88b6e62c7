//! What a spreadsheet writes in the place of a formula that has failed.
//!
//! Such a cell starts with `#`, as a comment does. Reading it as one would drop the hands after it.

use bstr::ByteSlice;

use super::token::{BYTE_ORDER_MARK, separates_fields};

/// The English errors, which are recognised wherever they stand.
const ENGLISH: [&[u8]; 10] = [
    b"#N/A", b"#NAME?", b"#REF!", b"#VALUE!", b"#DIV/0!", b"#NUM!", b"#NULL!", b"#SPILL!",
    b"#CALC!", b"#ERROR!",
];

/// Whether `byte` can follow the `#` of an error in some language.
#[inline(always)]
pub(crate) fn may_follow_the_hash(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'#' | b'/' | b'_' | b'!' | b'?' | 0x80..)
}

/// The length of the error that starts with the `#` at `at`, if there is one. `text` starts with
/// the line.
pub(crate) fn len_at(text: &[u8], at: usize) -> Option<usize> {
    let (before, cell) = text.split_at(at);
    if !may_follow_the_hash(*cell.get(1)?) {
        return None;
    }
    let english = ENGLISH.iter().find(|error| cell.starts_with(error)).map(|error| error.len());
    english.or_else(|| len_of_whole_field(before, cell))
}

/// In other languages an error is known only by its form, so it must be a whole field, such as
/// `#NV` or `"#WERT!"`. Each field is searched once, which keeps the time linear.
fn len_of_whole_field(before: &[u8], cell: &[u8]) -> Option<usize> {
    let quote: &[u8] = if before.ends_with(b"\"") { b"\"" } else { b"" };
    let before = &before[..before.len() - quote.len()];
    let starts_the_line = before.is_empty() || before == BYTE_ORDER_MARK;
    if !starts_the_line && !separates_fields(*before.last()?) {
        return None;
    }
    let (mut len, mut characters) = (1, 0);
    while let Some(&byte) = cell.get(len).filter(|&&byte| may_follow_the_hash(byte)) {
        len += match byte {
            b'/' if cell[len..].starts_with(b"/0") => 2,
            _ => cell[len..].char_indices().next().map_or(1, |(_, end, _)| end),
        };
        characters += 1;
    }
    let ends_its_field = match cell[len..].strip_prefix(quote)?.first() {
        // A word such as `#NV` that is alone on its line is a comment.
        None | Some(b'\n' | b'\r') => !starts_the_line,
        Some(&next) => separates_fields(next),
    };
    (characters >= 2 && ends_its_field).then_some(len)
}
