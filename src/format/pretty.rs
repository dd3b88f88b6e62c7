//! The `pretty` format: a row for each hand, in 80 columns.
//!
//! ```text
//!    Line Hand Best five             Rest    Result
//!       1 ▶ 1  K♣  K♠  4♥  4♠  6♦ │  5♠  3♥  Two Pairs beats Pair
//!           2  A♣  A♥  Q♣  J♥ 10♦ │  6♥  5♦
//!
//!    Line Hand Own       Best five           Result
//!       1      Board  │  J♠  9♥  7♦  3♣  2♣
//!         ▶ 1  A♦* A♠*│  A♦  A♠  J♠  9♥  7♦  Pair beats High Card
//! ```

use anstyle::Style;

use super::line_builders::LineBuilders;
use super::sentences::{Reasons, is_tie};
use super::style::{
    BOLD, CARD, COLUMNS, FAINT, MARGIN, Styler, UNSTYLED, WINNER, end_row, pad, wrap,
};
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::game::Job;
use crate::game::Scoring;
use crate::parse::Syntax;
use crate::poker::{Card, CardSet};

/// A winner's mark and a seat's number, with a space.
const SEAT: usize = 4;
/// Between the best five and the other cards.
const BAR: &str = "│ ";

/// With fewer columns left for it, a result goes under the hands.
const NARROWEST_RESULT: usize = 30;

pub(super) struct Pretty {
    syntax: Syntax,
    styler: Styler,
    /// For each pot, with what its result starts with.
    pots: Vec<(Scoring, &'static str, Reasons)>,
    lines: Box<LineBuilders>,
    /// How many cards stand beside the best five, at most.
    others: usize,
}

impl Pretty {
    pub fn new(settings: &Settings) -> Self {
        let syntax = settings.syntax;
        let labels = if settings.hi_lo { ["High: ", "Low: "] } else { [""; 2] };
        let pot = |(scoring, label): (Scoring, _)| (scoring, label, Reasons::new(scoring.ranking));
        Self {
            syntax,
            styler: Styler { color: settings.color },
            pots: settings.scorings().zip(labels).map(pot).collect(),
            lines: LineBuilders::new(settings.backend),
            others: if syntax.board() > 0 { syntax.game.variant().own } else { 2 },
        }
    }

    fn has_results_beside(&self) -> bool {
        self.result_column() + NARROWEST_RESULT <= COLUMNS
    }

    /// Where the cards of a row end.
    fn result_column(&self) -> usize {
        MARGIN + SEAT + (5 + self.others) * CARD + BAR.chars().count() + 1
    }

    /// With a board: the own cards, starred if they play, and then the best five. Without one:
    /// the best five, and then the rest.
    fn cards(&self, own: CardSet, best: [Card; 5], out: &mut Buffer) {
        let rest = own - best.into_iter().collect();
        if self.syntax.board() > 0 {
            for card in own.iter() {
                let (style, star) =
                    if rest.contains(card) { (FAINT, " ") } else { (UNSTYLED, "*") };
                self.styler.card(card, style, out);
                out.push(star);
            }
            self.styler.write(FAINT, &BAR, out);
            self.styler.cards(best, UNSTYLED, out);
        } else {
            self.styler.cards(best, UNSTYLED, out);
            self.styler.write(FAINT, if rest.len() > 0 { &BAR } else { &"  " }, out);
            self.styler.cards(rest.iter(), FAINT, out);
            pad((self.others - rest.len()) * CARD, out);
        }
        out.push(" ");
    }

    /// Writes the board's row if there is one, and returns whether the line's number is still to be shown.
    fn board(&self, line: u64, board: CardSet, out: &mut Buffer) -> bool {
        if board == CardSet::EMPTY {
            return true;
        }
        self.styler.margin(line, true, out);
        pad(SEAT, out);
        self.styler.write(FAINT, &format_args!("{:1$}{BAR}", " Board", self.others * CARD), out);
        self.styler.cards(board.iter(), UNSTYLED, out);
        end_row(out);
        false
    }

    /// A row for each hand that plays for a pot, and the result.
    fn pot(
        &mut self,
        (rows, deal): (&Rows, usize),
        half: usize,
        mut shows_line: bool,
        out: &mut Buffer,
    ) {
        let (line, board, pot) = (rows.line(deal), rows.deals.board(deal), &rows.pots()[half]);
        let ((scoring, label, reasons), winners) = (&mut self.pots[half], pot.winners[deal]);
        self.lines.begin(1);
        self.lines.text(label);
        self.lines.text(if is_tie(winners) { "Tie: " } else { "" });
        reasons.add(pot, &(deal..deal + 1), &mut self.lines);
        let (scoring, result) = (*scoring, String::from_utf8_lossy(self.lines.line(0)));
        let column =
            if self.has_results_beside() { self.result_column() } else { MARGIN + SEAT + 1 };
        let mut results = wrap(&result, " (", COLUMNS - column);

        let hands = rows.deals.players(deal).zip(&pot.values).enumerate();
        for (seat, (own, values)) in hands.filter(|(_, (_, values))| values[deal] > 0) {
            self.styler.margin(line, std::mem::take(&mut shows_line), out);
            let (mark, style) = mark(winners, seat);
            self.styler.write(style, &format_args!("{mark}{:>2} ", seat + 1), out);
            self.cards(own, scoring.best_five(values[deal], board, own), out);
            if self.has_results_beside() && seat >= winners.trailing_zeros() as usize {
                out.push(results.next().unwrap_or_default());
            }
            end_row(out);
        }
        for result in results {
            self.styler.margin(line, false, out);
            pad(column - MARGIN, out);
            writeln!(out, "{result}");
        }
    }

    /// A row for the hand, and one for its low if it has one.
    fn single_hand(&self, (rows, deal): (&Rows, usize), mut shows_line: bool, out: &mut Buffer) {
        let (board, own) = (rows.deals.board(deal), rows.deals.hands(0).own[deal]);
        for ((scoring, ..), pot) in self.pots.iter().zip(rows.pots()) {
            let value @ 1.. = pot.values[0][deal] else { continue };
            self.styler.margin(rows.line(deal), std::mem::take(&mut shows_line), out);
            pad(SEAT, out);
            self.cards(own, scoring.best_five(value, board, own), out);
            writeln!(out, "{value:>5} {}", scoring.ranking.name(value));
        }
    }
}

fn mark(winners: u16, seat: usize) -> (&'static str, Style) {
    match winners >> seat & 1 {
        0 => (" ", UNSTYLED),
        _ if is_tie(winners) => ("=", BOLD),
        _ => ("▶", WINNER),
    }
}

impl Printer for Pretty {
    fn header(&self, out: &mut Buffer) {
        let (five, others) = (5 * CARD, self.others * CARD);
        let cards = match self.syntax.board() {
            0 => format!("{:five$}  {:others$}", "Best five", "Rest"),
            _ => format!("{:others$}  {:five$}", "Own", "Best five"),
        };
        let header = match self.syntax.job {
            Job::Value => format!("   Line      {cards}Value Hand"),
            _ if self.has_results_beside() => format!("   Line Hand {cards}Result"),
            _ => format!("   Line Hand {}", cards.trim_end()),
        };
        self.styler.write(BOLD, &header, out);
        out.push("\n");
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        for deal in rows.range.clone() {
            let shows_line = self.board(rows.line(deal), rows.deals.board(deal), out);
            if self.syntax.job == Job::Value {
                self.single_hand((&rows, deal), shows_line, out);
                continue;
            }
            for half in 0..self.pots.len() {
                self.pot((&rows, deal), half, shows_line && half == 0, out);
            }
            out.push("\n");
        }
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        self.styler.complaint(complaint, out);
        if self.syntax.job == Job::Judge {
            out.push("\n");
        }
    }
}
