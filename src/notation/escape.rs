//! The escape sequences that colour text on a terminal. Where text is ignored, each counts as a
//! space: its `[` and `;` are not marks, and its last letter does not start a word.

use std::borrow::Cow;

pub(crate) const ESCAPE: u8 = 0x1b;

/// The length of the escape sequence that `text` starts with, if any.
///
/// Colour codes end in `m`, but programs write other sequences along with them: `grep` adds
/// `ESC [ K`, and `tput sgr0` adds `ESC ( B`.
pub(crate) fn sequence_len(text: &[u8]) -> Option<usize> {
    match text {
        [ESCAPE, b'[', rest @ ..] => {
            let parameters = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
            rest.get(parameters)?.is_ascii_alphabetic().then_some(2 + parameters + 1)
        }
        [ESCAPE, b'(', b'B', ..] => Some(3),
        _ => None,
    }
}

/// `text` with a space in the place of each escape sequence.
pub(crate) fn sequences_as_spaces(mut text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&ESCAPE) {
        return text.into();
    }
    let mut plain = Vec::with_capacity(text.len());
    while let Some(&first) = text.first() {
        let (byte, len) = sequence_len(text).map_or((first, 1), |len| (b' ', len));
        plain.push(byte);
        text = &text[len..];
    }
    plain.into()
}
