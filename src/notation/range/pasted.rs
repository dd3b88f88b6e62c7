//! What other programs copy to the clipboard, divided into sections of the plain notation.

use super::words::{from_percent, quoted};
use crate::errors::RangeError;
use crate::game::hand_range::Weight;

/// Some items, and the weight that the text around them gives them all.
pub(super) type Section<'a> = (&'a str, Option<Weight>);

/// `text` with commas for semicolons, and without the spaces after a colon and around a span's hyphen.
pub(super) fn tidied(text: &str) -> String {
    let mut text = text.replace(';', ", ").replace(" - ", "-");
    while text.contains(": ") {
        text = text.replace(": ", ":");
    }
    text
}

/// Divides `text` at the tags of GTO+ and Flopzilla, as in `[50]AKs[/50]`, and at the braces of Equilab
/// and PokerCruncher.
pub(super) fn sections(mut text: &str) -> Result<Vec<Section<'_>>, RangeError> {
    let mut sections = Vec::new();
    while let Some(start) = text.find(['[', '{']) {
        let (before, opened) = text.split_at(start);
        let unclosed = || RangeError::Unclosed(quoted(opened));
        sections.push((before, None));
        if let Some(rest) = opened.strip_prefix('{') {
            let inside;
            (inside, text) = rest.split_once('}').ok_or_else(unclosed)?;
            add_braced(inside, &mut sections)?;
        } else {
            let (tag, rest) = opened[1..].split_once(']').ok_or_else(unclosed)?;
            let (weight, (inside, rest)) =
                (weight_in(tag)?, rest.split_once("[/").ok_or_else(unclosed)?);
            let closing = rest.split_once(']').filter(|(tag, _)| weight_in(tag) == Ok(weight));
            text = closing.ok_or_else(unclosed)?.1;
            sections.push((inside, Some(weight)));
        }
    }
    sections.push((text, None));
    Ok(sections)
}

/// Inside braces, a number before a colon is the weight of the items after it, as in `100:77+,40:KQo`.
fn add_braced<'a>(inside: &'a str, sections: &mut Vec<Section<'a>>) -> Result<(), RangeError> {
    let (mut start, mut weight) = (0, None);
    for (colon, _) in inside.match_indices(':') {
        let number = inside[..colon].rsplit([',', ' ']).next().unwrap_or("");
        if number.starts_with(|it: char| it.is_ascii_digit()) && number.parse::<f64>().is_ok() {
            sections.push((&inside[start..colon - number.len()], weight));
            (start, weight) = (colon + 1, Some(weight_in(number)?));
        }
    }
    sections.push((&inside[start..], weight));
    Ok(())
}

/// A weight from 0 to 100. In a tag, a comma can only be a decimal one.
fn weight_in(number: &str) -> Result<Weight, RangeError> {
    from_percent(&number.replace(',', ".")).ok_or_else(|| RangeError::BadTag(quoted(number)))
}

/// Whether `item` is a pattern of MonkerSolver or ProPokerTools, such as `KK(3A)`, `AAxx` or `AA$ds`.
pub(super) fn is_a_pattern(item: &str) -> bool {
    let starts_with_a_rank =
        item.bytes().next().and_then(crate::poker::Rank::from_letter).is_some();
    (starts_with_a_rank || item.starts_with('('))
        && (item.contains(['(', '$', '*', '!']) || item.to_ascii_lowercase().contains("xx"))
}
