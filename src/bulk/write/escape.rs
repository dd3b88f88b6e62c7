//! Writing users' text so that it stays text in a spreadsheet, in JSON and on a terminal.

use super::buffer::Buffer;
use crate::bulk::read::KeptField;

/// Writes a `csv` field, which a spreadsheet will not run as a formula, and which cannot steer
/// a terminal. Bytes that are not UTF-8 are copied, since replacing them could make two names one.
pub(super) fn put_csv(KeptField { text, bytes }: KeptField, out: &mut Buffer) {
    if bytes.iter().all(u8::is_ascii_alphanumeric) {
        return out.push_bytes(bytes);
    }
    // Where a semicolon or a tab is the list separator, a spreadsheet would start a field after it.
    let needs_quotes = bytes.iter().any(|byte| b"\",;\t\n\r".contains(byte));
    let quote = if needs_quotes { "\"" } else { "" };
    let start = text.trim_start_matches(|it: char| it.is_whitespace() && it != '\t');
    let is_formula = start.starts_with(['=', '+', '-', '@', '\t']) && !is_number(start.trim_end());
    out.push(quote);
    out.push(if is_formula { "'" } else { "" });
    let is_special = |it: char| it == '"' || it.is_control() && !matches!(it, '\t' | '\n' | '\r');
    for chunk in bytes.utf8_chunks() {
        let mut done = 0;
        for (at, special) in chunk.valid().match_indices(is_special) {
            out.push(&chunk.valid()[done..at]);
            match special {
                "\"" => out.push("\"\""),
                control => write!(out, "{}", control.escape_unicode()),
            }
            done = at + special.len();
        }
        out.push(&chunk.valid()[done..]);
        out.push_bytes(chunk.invalid());
    }
    out.push(quote);
}

fn is_number(text: &str) -> bool {
    // Rust also parses `-inf` and `+nan`, which a spreadsheet would take for formulas.
    text.ends_with(|last: char| last.is_ascii_digit() || last == '.') && text.parse::<f64>().is_ok()
}

/// Writes a JSON string. All control characters are escaped, so that none reaches a terminal.
pub(super) fn put_json(text: &str, out: &mut Buffer) {
    out.push("\"");
    let mut done = 0;
    for (at, special) in text.match_indices(|it: char| it == '"' || it == '\\' || it.is_control()) {
        out.push(&text[done..at]);
        for letter in special.chars() {
            match letter {
                '"' | '\\' => write!(out, "\\{letter}"),
                _ => write!(out, "\\u{:04x}", u32::from(letter)),
            }
        }
        done = at + special.len();
    }
    out.push(&text[done..]);
    out.push("\"");
}
