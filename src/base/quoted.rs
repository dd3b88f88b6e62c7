//! Showing users' text in a message.

use std::fmt::{self, Display};

use bstr::ByteSlice;

/// Input in quotes, escaped, and cut short at a given width.
pub(crate) struct Quoted<'a> {
    pub text: &'a [u8],
    pub columns: usize,
}

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const ESCAPED_BYTE: usize = r"\xff".len();
        // Most faults are short words that need no escapes, and a file may have millions.
        if self.text.len() <= self.columns && self.text.iter().all(u8::is_ascii_alphanumeric) {
            return write!(out, "\"{}\"", String::from_utf8_lossy(self.text));
        }
        let mut columns = 0;
        let cut = self.text.char_indices().find(|&(start, end, character)| {
            columns += match character {
                ' '..='~' | '♠'..='♧' => character.escape_debug().len(),
                char::REPLACEMENT_CHARACTER => (end - start) * ESCAPED_BYTE,
                _ => character.escape_debug().len().max(ESCAPED_BYTE),
            };
            columns > self.columns
        });
        match cut {
            Some((end, ..)) => write!(out, "{:?}...", self.text[..end].as_bstr()),
            None => write!(out, "{:?}", self.text.as_bstr()),
        }
    }
}

/// The `items` as text, with `between` between them.
pub(crate) fn join(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
