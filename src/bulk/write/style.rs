//! What the `pretty` formats share: colours, the margin, cards, and illegal lines.
//!
//! Only red, green, bold and dim are used, which are legible on light and dark backgrounds alike.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use bstr::ByteSlice;

use super::buffer::Buffer;
use super::printer::ErrorRow;
use crate::base::Quoted;
use crate::poker::{Card, Rank};

pub(crate) const COLUMNS: usize = 80;
/// The width of the line's number and a space.
pub(crate) const MARGIN: usize = 8;
/// The width of a card and a space.
pub(crate) const CARD: usize = 4;

pub(crate) const UNSTYLED: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const WINNER: Style = AnsiColor::Green.on_default().bold();
const ERROR: Style = AnsiColor::Red.on_default().bold();

#[derive(Clone, Copy)]
pub(crate) struct Styler {
    pub color: bool,
}

impl Styler {
    pub fn write(self, style: Style, text: &dyn Display, out: &mut Buffer) {
        let style = if self.color { style } else { UNSTYLED };
        write!(out, "{style}{text}{style:#}");
    }

    /// Writes the line's number if it is `shown`, and otherwise spaces of the same width.
    pub fn margin(self, line: u64, shown: bool, out: &mut Buffer) {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(line);
        let width = digits.len().max(MARGIN - 1);
        self.write(FAINT, &format_args!("{:>width$} ", if shown { digits } else { "" }), out);
    }

    /// Writes a row with the line's number and its kept fields, if it has any. Returns whether the
    /// number is still to be shown.
    pub fn kept<'a>(
        self,
        line: u64,
        names: &[String],
        field: impl Fn(usize) -> Option<&'a str>,
        out: &mut Buffer,
    ) -> bool {
        if names.is_empty() || field(0).is_none() {
            return true;
        }
        self.margin(line, true, out);
        for (column, name) in names.iter().enumerate() {
            self.write(FAINT, &format_args!("{} ", printable(name)), out);
            write!(out, "{}  ", printable(field(column).unwrap_or("")));
        }
        end_row(out);
        false
    }

    /// Each card takes [`CARD`] columns.
    pub fn cards(self, cards: impl IntoIterator<Item = Card>, style: Style, out: &mut Buffer) {
        for card in cards {
            self.card(card, style, out);
            out.push(" ");
        }
    }

    pub fn card(self, card: Card, style: Style, out: &mut Buffer) {
        let style = style.fg_color(card.suit().is_red().then_some(AnsiColor::Red.into()));
        let rank = if card.rank() == Rank::Ten { *b"10" } else { [b' ', card.rank().letter()] };
        let [tens, units] = rank.map(char::from);
        self.write(style, &format_args!("{tens}{units}{}", card.suit().symbol()), out);
    }

    /// An illegal line, with any kept fields.
    pub(super) fn error(self, ErrorRow { line, message, source }: ErrorRow, out: &mut Buffer) {
        let shows_line =
            self.kept(line, source.batch.format.kept_names(), |it| source.kept(it), out);
        self.message_and_text(line, shows_line, message, source.text(), out);
    }

    /// An illegal line's message, and under it the line's text.
    pub fn message_and_text(
        self,
        line: u64,
        shows_line: bool,
        message: &str,
        text: &[u8],
        out: &mut Buffer,
    ) {
        const LABEL: &str = "✗    Error: ";
        let indent = LABEL.chars().count();
        let columns = COLUMNS - MARGIN - indent;
        for (row, part) in wrap(message, "; ", columns).enumerate() {
            self.margin(line, row == 0 && shows_line, out);
            self.write(ERROR, &format_args!("{:indent$}", if row == 0 { LABEL } else { "" }), out);
            writeln!(out, "{part}");
        }
        let shown = Quoted { text, columns: columns - r#"""..."#.len() };
        self.margin(line, false, out);
        pad(indent, out);
        self.write(FAINT, &shown, out);
        out.push("\n");
    }
}

/// `text` with escapes for the characters that a terminal would not show, or would act on.
fn printable(text: &str) -> String {
    // Quotes and backslashes are escaped only for the sake of Rust's syntax, so they are put back.
    text.escape_debug().to_string().replace("\\\"", "\"").replace(r"\'", "'").replace(r"\\", r"\")
}

/// A bar that fills `share` of `columns`, to an eighth of a column.
pub(crate) fn bar(share: f64, columns: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (8 * columns) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

pub(crate) fn pad(columns: usize, out: &mut Buffer) {
    write!(out, "{:columns$}", "");
}

/// Ends a row, without its trailing spaces.
pub(crate) fn end_row(out: &mut Buffer) {
    out.truncate(out.as_bytes().trim_ascii_end().len());
    out.push("\n");
}

/// Wraps `text` into rows that are at most `columns` wide. A row ends at the space in the text's last
/// `separator` if that is within reach, and otherwise at the last space that is.
pub(crate) fn wrap<'a>(
    mut text: &'a str,
    separator: &'a str,
    columns: usize,
) -> impl Iterator<Item = &'a str> {
    std::iter::from_fn(move || {
        let end = text.char_indices().nth(columns).map_or(text.len(), |(limit, _)| {
            let preferred = text.rfind(separator).map(|at| at + separator.find(' ').unwrap_or(0));
            let last_space = text.as_bytes()[..=limit].rfind_byte(b' ');
            preferred.filter(|&at| at <= limit).or(last_space).unwrap_or(limit)
        });
        let (row, rest) = text.split_at(end);
        text = rest.trim_start();
        (!row.is_empty()).then_some(row)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_end_at_the_separator_or_a_space_and_are_never_too_wide() {
        let rows = |text| wrap(text, "; ", 7).collect::<Vec<_>>();
        assert_eq!(rows("a; b cd"), ["a; b cd"]);
        assert_eq!(rows("a; b cde"), ["a;", "b cde"]);
        assert_eq!(rows("A♠ K♠ x y"), ["A♠ K♠ x", "y"]);
        assert_eq!(rows("abcdefghi"), ["abcdefg", "hi"]);
    }

    #[test]
    fn control_characters_are_escaped_but_quotes_and_backslashes_are_not() {
        assert_eq!(printable("it's \\\"é\"\\\n\x1b"), r#"it's \"é"\\n\u{1b}"#);
    }
}
