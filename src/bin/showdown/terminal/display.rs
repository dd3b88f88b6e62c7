//! Formatting counts, times and bars for people to read.

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const WARNING: Style = AnsiColor::Red.on_default().bold();

/// `1,234`.
pub fn count(count: u64) -> String {
    HumanCount(count).to_string()
}

/// `1 line` or `1,234 lines`.
pub fn count_of(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// `+1,234.50`, `-7` or `0.0`, with so many `decimals`.
pub fn signed(number: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", number.abs());
    let (whole, fraction) = size.split_at(size.find('.').unwrap_or(size.len()));
    let is_zero = size.bytes().all(|digit| b"0.".contains(&digit));
    let sign = if is_zero {
        ""
    } else if number < 0.0 {
        "-"
    } else {
        "+"
    };
    format!("{sign}{}{fraction}", whole.parse().map_or(whole.to_owned(), count))
}

/// `12.3 ms` or `1.23 s`.
pub fn time(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

/// A bar that fills `share` of `columns`, to an eighth of a column, padded to the full width.
pub fn bar(share: f64, columns: usize) -> String {
    const STYLE: Style = AnsiColor::Cyan.on_default();
    const PARTIAL_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * (8 * columns) as f64).ceil() as usize;
    let bar = "█".repeat(eighths / 8) + PARTIAL_BLOCKS[eighths % 8];
    let padding = " ".repeat(columns - bar.chars().count());
    if bar.is_empty() { padding } else { format!("{STYLE}{bar}{STYLE:#}{padding}") }
}

/// Joins `lines` into one text, without their trailing spaces.
pub fn join_lines(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
