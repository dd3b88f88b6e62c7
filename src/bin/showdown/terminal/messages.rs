//! Messages on standard error, and making untrusted text safe to show.

use std::fmt::Display;
use std::io::Write;

/// Writes one line on standard error. A failure to write is ignored, as it cannot be reported.
pub fn print_message(message: impl Display) {
    let line = format!("showdown: {}\n", escaped(&message.to_string()));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Escapes the unprintable characters of `text`, so that a name cannot carry terminal control codes.
pub fn escaped(text: &str) -> String {
    // `escape_debug` also escapes quotes and a leading combining accent, which should stay as they
    // are. So printable ASCII bypasses it, and other characters get a space in front.
    let shown = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => format!(" {c}").escape_debug().skip(1).collect(),
    };
    text.chars().map(shown).collect()
}

/// Escapes `text`, and cuts it to `max_chars` characters, ending with `…` if it was longer.
pub fn truncated(text: &str, max_chars: usize) -> String {
    let shown = escaped(&text.chars().take(max_chars + 1).collect::<String>());
    if shown.chars().count() <= max_chars {
        shown
    } else {
        shown.chars().take(max_chars - 1).chain(['…']).collect()
    }
}

/// Untrusted text as a `csv` field. Control characters are escaped for terminals, and text that a
/// spreadsheet would run as a formula gets an apostrophe in front.
pub fn csv_field(text: &str) -> String {
    let mut text = escaped(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    // Spreadsheets in many locales also split at a semicolon.
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// Untrusted text as a JSON string, with no control character that could reach a terminal.
pub fn json_string(text: &str) -> String {
    let json = serde_json::to_string(text).expect("any text is a JSON string");
    // serde_json escapes only the control characters of ASCII.
    let shown =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    json.chars().map(shown).collect()
}
