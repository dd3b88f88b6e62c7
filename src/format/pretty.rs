//! The `pretty` format: a row for each hand, in 80 columns.
//!
//! ```text
//!    Line Hand Best five             Rest    Result
//!       1 ▶ 1  K♣  K♠  4♥  4♠  6♦ │  5♠  3♥  Two Pairs beats Pair
//!           2  A♣  A♥  Q♣  J♥ 10♦ │  6♥  5♦
//! ```

use super::paint::{
    BOLD, CARD, COLUMNS, FAINT, MARGIN, PLAIN, Painter, WINNER, end_row, pad, wrap,
};
use super::words::{Reasons, is_tie};
use super::{Complaint, LONGEST_RESULT, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::parse::{Line, Syntax};
use crate::poker::{Card, CardSet};

/// A winner's mark and a seat's number, with a space.
const SEAT: usize = 4;
/// The best five, a bar, and two more cards.
const CARDS: usize = 7 * CARD + 3;

pub(super) struct Pretty {
    syntax: Syntax,
    painter: Painter,
    reasons: Reasons,
}

impl Pretty {
    pub fn new(settings: &Settings) -> Self {
        let reasons = Reasons::new(settings.syntax.game.variant().ranking);
        Self { syntax: settings.syntax, painter: Painter { color: settings.color }, reasons }
    }

    /// The best five, then the others behind a bar.
    fn cards(&self, own: CardSet, best: [Card; 5], out: &mut Buffer) {
        let rest = own - best.into_iter().collect();
        self.painter.cards(best, PLAIN, out);
        self.painter.paint(FAINT, if rest.len() > 0 { &"│ " } else { &"  " }, out);
        self.painter.cards(rest.iter(), FAINT, out);
        pad(CARDS - (5 + rest.len()) * CARD - 2, out);
    }

    fn best_five(&self, rows: &Rows, deal: usize, seat: usize, own: CardSet) -> [Card; 5] {
        let numbering = self.syntax.game.variant().ranking.numbering();
        numbering.strength(rows.pot().values[seat][deal]).pick(rows.deals.board(deal) | own)
    }

    fn deal(&mut self, rows: &Rows, deal: usize, out: &mut Buffer) {
        let (line, winners) = (rows.line(deal), rows.pot().winners[deal]);
        let mut result = Buffer::default();
        result.push(if is_tie(winners) { "Tie: " } else { "" });
        result.append(LONGEST_RESULT, |pen| self.reasons.put(rows.pot(), deal, pen));
        let result = String::from_utf8_lossy(result.as_bytes());
        let mut results = wrap(&result, " (", COLUMNS - MARGIN - SEAT - CARDS);

        for (seat, own) in rows.deals.players(deal).enumerate() {
            self.painter.margin(line, seat == 0, out);
            let (mark, style) = match winners >> seat & 1 {
                0 => (" ", PLAIN),
                _ if is_tie(winners) => ("=", BOLD),
                _ => ("▶", WINNER),
            };
            self.painter.paint(style, &format_args!("{mark}{:>2} ", seat + 1), out);
            self.cards(own | rows.deals.board(deal), self.best_five(rows, deal, seat, own), out);
            if seat >= winners.trailing_zeros() as usize {
                out.push(results.next().unwrap_or_default());
            }
            end_row(out);
        }
        for result in results {
            self.painter.margin(line, false, out);
            pad(SEAT + CARDS, out);
            writeln!(out, "{result}");
        }
        out.push("\n");
    }

    fn single_hand(&self, rows: &Rows, deal: usize, out: &mut Buffer) {
        let (value, own) = (rows.pot().values[0][deal], rows.deals.hands(0).own[deal]);
        self.painter.margin(rows.line(deal), true, out);
        pad(SEAT, out);
        self.cards(own, self.best_five(rows, deal, 0, own), out);
        let category = self.syntax.game.variant().ranking.numbering().strength(value).category;
        writeln!(out, "{value:>5}  {category}");
    }
}

impl Printer for Pretty {
    fn header(&self, out: &mut Buffer) {
        let header = match self.syntax.line {
            Line::Deal => "   Line Hand Best five             Rest    Result",
            Line::Hand => "   Line      Best five             Rest    Value  Category",
        };
        self.painter.paint(BOLD, &header, out);
        out.push("\n");
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        for deal in rows.range.clone() {
            match self.syntax.line {
                Line::Deal => self.deal(&rows, deal, out),
                Line::Hand => self.single_hand(&rows, deal, out),
            }
        }
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        self.painter.complaint(complaint, out);
        if self.syntax.line == Line::Deal {
            out.push("\n");
        }
    }
}
