//! The `pretty` format: a row for each hand, in 80 columns.
//!
//! ```text
//!    Line Hand Best five             Rest    Result
//!       1 ▶ 1  K♣  K♠  4♥  4♠  6♦ │  5♠  3♥  Two Pairs beats Pair
//!           2  A♣  A♥  Q♣  J♥ 10♦ │  6♥  5♦
//! ```
//!
//! Only red, green, bold and dim are used, so it reads on light and dark backgrounds alike.

use anstyle::{AnsiColor, Style};

use super::{Printer, Rows, Subject};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::poker::{Card, CardSet, Rank, Winner};

const COLUMNS: usize = 80;
/// Where the result starts. The longest, without its brackets, ends at the last column.
const RESULT_COLUMN: usize = 43;
/// Where the cards start.
const CARDS_COLUMN: usize = 12;

const HEADER: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const WINNER: Style = AnsiColor::Green.on_default().bold();
const ERROR: Style = AnsiColor::Red.on_default().bold();

pub(super) struct Pretty {
    subject: Subject,
    color: bool,
}

impl Pretty {
    pub fn new(subject: Subject, color: bool) -> Self {
        Self { subject, color }
    }

    fn paint(&self, style: Style, text: impl std::fmt::Display, out: &mut Buffer) {
        let style = if self.color { style } else { Style::new() };
        write!(out, "{style}{text}{style:#}");
    }

    /// The line's number, or as much space.
    fn margin(&self, line: u64, shown: bool, out: &mut Buffer) {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(line);
        let width = digits.len().max(7);
        self.paint(FAINT, format_args!("{:>width$} ", if shown { digits } else { "" }), out);
    }

    /// The best five, then the others behind a bar.
    fn cards(&self, hand: CardSet, best: [Card; 5], out: &mut Buffer) {
        let card = |card: Card, style: Style, out: &mut Buffer| {
            let style = style.fg_color(card.suit().is_red().then_some(AnsiColor::Red.into()));
            let rank = if card.rank() == Rank::TEN { *b"10" } else { [b' ', card.rank().letter()] };
            let [tens, units] = rank.map(char::from);
            self.paint(style, format_args!("{tens}{units}{}", card.suit().symbol()), out);
        };
        for best in best {
            card(best, Style::new(), out);
            out.push(" ");
        }
        let rest = hand - best.into_iter().collect();
        self.paint(FAINT, if rest.len() > 0 { "│" } else { " " }, out);
        for spare in rest.iter() {
            out.push(" ");
            card(spare, FAINT, out);
        }
        write!(out, "{:1$}", "", 4 * (2 - rest.len()) + 2);
    }

    fn deal(&self, line: u64, rows: &Rows, row: usize, out: &mut Buffer) {
        let verdict = rows.verdict(row);
        let reason = verdict.reason().to_string();
        let (marks, result_row, style, result) = match verdict.winner() {
            Winner::First => (["▶", " "], 0, WINNER, reason),
            Winner::Second => ([" ", "▶"], 1, WINNER, reason),
            Winner::Tie => (["=", "="], 0, HEADER, format!("Tie: {reason}")),
        };
        let mut results = wrap(&result, " (", COLUMNS - RESULT_COLUMN);
        for (hand, mark) in marks.into_iter().enumerate() {
            self.margin(line, hand == 0, out);
            let style = if mark == " " { Style::new() } else { style };
            self.paint(style, format_args!("{mark} {} ", hand + 1), out);
            self.cards(rows.hands[hand][row], rows.hand(row, hand).1, out);
            end_row(if hand >= result_row { results.next() } else { None }, out);
        }
        for result in results {
            self.margin(line, false, out);
            write!(out, "{:1$}", "", RESULT_COLUMN - 8);
            end_row(Some(result), out);
        }
        out.push("\n");
    }

    fn single_hand(&self, line: u64, rows: &Rows, row: usize, out: &mut Buffer) {
        let (value, best) = rows.hand(row, 0);
        self.margin(line, true, out);
        out.push("    ");
        self.cards(rows.hands[0][row], best, out);
        writeln!(out, "{value:>5}  {}", value.category());
    }
}

/// `text`, or if it is wider than `columns`, its parts before and from `separator`.
fn wrap<'a>(text: &'a str, separator: &str, columns: usize) -> impl Iterator<Item = &'a str> {
    let cut = text.rfind(separator).filter(|_| text.chars().count() > columns);
    let (first, rest) =
        text.split_at(cut.map_or(text.len(), |at| at + separator.find(' ').unwrap_or(0)));
    [first, rest.trim_start()].into_iter().filter(|part| !part.is_empty())
}

/// Ends a row with `text`, or else without its trailing spaces.
fn end_row(text: Option<&str>, out: &mut Buffer) {
    match text {
        Some(text) => out.push(text),
        None => out.truncate(out.as_bytes().trim_ascii_end().len()),
    }
    out.push("\n");
}

impl Printer for Pretty {
    fn needs(&self) -> Needs {
        self.subject.all_details()
    }

    fn header(&self, out: &mut Buffer) {
        let header = match self.subject {
            Subject::Deals => "   Line Hand Best five             Rest    Result",
            Subject::SingleHands => "   Line      Best five             Rest    Value  Category",
        };
        self.paint(HEADER, header, out);
        out.push("\n");
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        for (line, row) in (rows.first_line..).zip(rows.range.clone()) {
            match self.subject {
                Subject::Deals => self.deal(line, &rows, row, out),
                Subject::SingleHands => self.single_hand(line, &rows, row, out),
            }
        }
    }

    fn illegal(&mut self, line: u64, message: &str, out: &mut Buffer) {
        const LABEL: &str = "Error: ";
        for (row, part) in wrap(message, "; ", COLUMNS - CARDS_COLUMN - 1 - LABEL.len()).enumerate()
        {
            self.margin(line, row == 0, out);
            let (mark, label) = if row == 0 { ("✗", LABEL) } else { (" ", "") };
            self.paint(ERROR, format_args!("{mark}    {label:7}"), out);
            writeln!(out, "{part}");
        }
        if self.subject == Subject::Deals {
            out.push("\n");
        }
    }
}
