//! Numbers as people read them.

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;

pub const HEADING: Style = Style::new().bold();
pub const WARNING: Style = AnsiColor::Red.on_default().bold();

/// `1,234`.
#[inline(never)]
pub fn count(count: u64) -> String {
    HumanCount(count).to_string()
}

/// `1 line` or `1,234 lines`.
#[inline(never)]
pub fn count_of(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// `12.3 ms` or `1.23 s`.
#[inline(never)]
pub fn time(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

/// A bar that fills `share` of `columns`, and is padded to them.
#[inline(never)]
pub fn bar(share: f64, columns: usize) -> String {
    const STYLE: Style = AnsiColor::Cyan.on_default();
    let bar = showdown::internals::command::bar(share, columns);
    let padding = " ".repeat(columns - bar.chars().count());
    if bar.is_empty() { padding } else { format!("{STYLE}{bar}{STYLE:#}{padding}") }
}

/// `lines` as text, with no spaces at their ends.
pub fn join_lines(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
