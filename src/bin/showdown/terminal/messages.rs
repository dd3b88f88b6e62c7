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
