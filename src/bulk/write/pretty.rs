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

use std::ops::Range;

use anstyle::Style;

use super::buffer::Buffer;
use super::printer::{ErrorRow, Printer};
use super::style::{
    BOLD, CARD, COLUMNS, FAINT, MARGIN, Styler, UNSTYLED, WINNER, end_row, pad, wrap,
};
use crate::bulk::{Batch, Plan};
use crate::engine::Showdown;
use crate::game::{Job, MAX_SEATS, Seats};
use crate::notation::Syntax;
use crate::poker::{Card, Cards};

/// The width of a winner's mark and a seat's number, with a space.
const SEAT: usize = 4;
/// Between the best five and the other cards.
const BAR: &str = "│ ";

/// A result goes beside the hands if this many columns are left for it, and otherwise under them.
const NARROWEST_RESULT: usize = 30;

pub(super) struct Pretty {
    syntax: Syntax,
    styler: Styler,
    /// How many cards stand beside the best five, at most.
    others: usize,
}

impl Pretty {
    pub fn new(plan: &Plan, color: bool) -> Self {
        let syntax = plan.syntax;
        Self {
            syntax,
            styler: Styler { color },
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

    /// Writes the cards of a hand. In a game with a board, the player's own cards come first,
    /// starred if they play, and then the best five. Otherwise the best five come first, and then
    /// the rest.
    fn cards(&self, own: Cards, best: [Card; 5], out: &mut Buffer) {
        let rest = own - Cards::from(best);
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
            self.styler.write(FAINT, if rest.is_empty() { &"  " } else { &BAR }, out);
            self.styler.cards(rest.iter(), FAINT, out);
            pad((self.others - rest.len()) * CARD, out);
        }
        out.push(" ");
    }

    /// Writes the board's row if there is one, and returns whether the line's number is still to be shown.
    fn board(&self, (line, shows_line): (u64, bool), board: Cards, out: &mut Buffer) -> bool {
        if board.is_empty() {
            return shows_line;
        }
        self.styler.margin(line, shows_line, out);
        pad(SEAT, out);
        self.styler.write(FAINT, &format_args!("{:1$}{BAR}", " Board", self.others * CARD), out);
        self.styler.cards(board.iter(), UNSTYLED, out);
        end_row(out);
        false
    }

    /// Writes a row for each hand that plays for the pot or one half of it. The result follows
    /// `label`.
    fn half(
        &self,
        showdown: &Showdown,
        label: &str,
        (line, mut shows_line): (u64, bool),
        out: &mut Buffer,
    ) {
        let winners = showdown.winners();
        let result =
            format!("{label}{}{}", if winners.is_tie() { "Tie: " } else { "" }, showdown.reason());
        let column =
            if self.has_results_beside() { self.result_column() } else { MARGIN + SEAT + 1 };
        let mut results = wrap(&result, " (", COLUMNS - column);

        for (seat, best) in
            (0..MAX_SEATS).filter_map(|seat| Some((seat, showdown.best_five(seat)?)))
        {
            self.styler.margin(line, std::mem::take(&mut shows_line), out);
            let (mark, style) = mark(winners, seat);
            self.styler.write(style, &format_args!("{mark}{:>2} ", seat + 1), out);
            self.cards(showdown.hand(seat), best, out);
            if self.has_results_beside() && winners.iter().any(|winner| winner <= seat) {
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
    fn single_hand(
        &self,
        showdown: Showdown,
        (line, mut shows_line): (u64, bool),
        out: &mut Buffer,
    ) {
        for half in [Some(showdown), showdown.low()].into_iter().flatten() {
            let Some((value, best)) = half.value(0).zip(half.best_five(0)) else { continue };
            self.styler.margin(line, std::mem::take(&mut shows_line), out);
            pad(SEAT, out);
            self.cards(half.hand(0), best, out);
            writeln!(out, "{value:>5} {}", value.ranking().rules().name(value.get()));
        }
    }
}

fn mark(winners: Seats, seat: usize) -> (&'static str, Style) {
    match winners.contains(seat) {
        false => (" ", UNSTYLED),
        true if winners.is_tie() => ("=", BOLD),
        true => ("▶", WINNER),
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

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        for deal in deals {
            let (line, showdown) = (batch.line(deal), batch.outcomes().showdown(deal));
            let field = |column| Some(batch.kept(deal, column));
            let shows_line = self.styler.kept(line, batch.format.kept_names(), field, out);
            let margin = (line, self.board((line, shows_line), showdown.board(), out));
            match showdown.low() {
                _ if self.syntax.job == Job::Value => {
                    self.single_hand(showdown, margin, out);
                    continue;
                }
                None => self.half(&showdown, "", margin, out),
                Some(low) => {
                    self.half(&showdown, "High: ", margin, out);
                    self.half(&low, "Low: ", (line, false), out);
                }
            }
            out.push("\n");
        }
    }

    fn illegal(&mut self, row: ErrorRow, out: &mut Buffer) {
        self.styler.error(row, out);
        if self.syntax.job == Job::Judge {
            out.push("\n");
        }
    }
}
