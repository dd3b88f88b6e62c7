//! The notation of ranges, such as `QQ+,AKs:0.5`, and of questions about them.

mod ambiguity;
pub(crate) mod classes;
mod display;
mod items;
mod pasted;
mod question;
mod words;

pub(crate) use question::parse_question;

/// Panics unless `text`, if it is a range of `game`, displays as text that reads back the same.
/// Returns whether it is one. It also reads `text` as a whole question, which must not panic.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn check_notation(text: &str, game: crate::Game) -> bool {
    let _ = parse_question(text.as_bytes(), game);
    let Ok(range) = crate::HandRange::parse(text, game) else { return false };
    assert_eq!(crate::HandRange::parse(&range.to_string(), game), Ok(range), "{text:?}");
    true
}
