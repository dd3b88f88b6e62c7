//! Equities in the `pretty` format: percentages, a bar and the outs for each hand.

use std::ops::Range;

use super::buffer::Buffer;
use super::printer::{ErrorRow, Printer};
use super::style::{BOLD, CARD, COLUMNS, FAINT, MARGIN, Styler, UNSTYLED, bar, end_row, pad};
use crate::bulk::{Batch, Plan};
use crate::hits::outs_of;
use crate::poker::Cards;

pub(super) struct PrettyEquities {
    styler: Styler,
    /// How many columns a hand's cards take.
    own_columns: usize,
    hi_lo: bool,
}

impl PrettyEquities {
    pub fn new(plan: &Plan, color: bool) -> Self {
        let own_columns = plan.syntax.game.variant().own * CARD;
        Self { styler: Styler { color }, own_columns, hi_lo: plan.hi_lo }
    }

    fn deal(&self, batch: &Batch, deal: usize, out: &mut Buffer) {
        let (line, board) = (batch.line(deal), batch.deals().board(deal));
        let (shares, styler) = (batch.equities().counts(deal), self.styler);
        let field = |column| Some(batch.kept(deal, column));
        let shows_line = styler.kept(line, batch.format.kept_names(), field, out);
        styler.margin(line, shows_line, out);
        put_board(styler, 5, board, out);
        let plural = if shares.boards == 1 { "" } else { "s" };
        styler.write(FAINT, &format_args!("{} board{plural}", shares.boards), out);
        out.push("\n");
        let deals = batch.deals();
        let hands: Vec<_> = (0..deals.seats()).map(|seat| deals.hands(seat)[deal]).collect();
        let outs =
            outs_of(deals.game(), self.hi_lo, board, &hands, deals.dead(deal)).unwrap_or_default();
        for (seat, hand) in batch.deals().players(deal) {
            styler.margin(line, false, out);
            write!(out, "{:>3} ", seat + 1);
            styler.cards(hand.iter(), UNSTYLED, out);
            let [win, tie] =
                [shares.wins, shares.ties].map(|it| f64::from(it[seat]) / f64::from(shares.boards));
            put_figures(styler, 5 + self.own_columns, [shares.equity(seat), win, tie], out);
            self.outs(line, outs[seat], out);
        }
        out.push("\n");
    }

    /// Lists a hand's `outs`, if it has any.
    fn outs(&self, line: u64, outs: Cards, out: &mut Buffer) {
        const INDENT: usize = "    12 outs ".len();
        let (cards, label) = (
            Vec::from_iter(outs),
            format!("{:>6} out{}", outs.len(), crate::base::plural(outs.len())),
        );
        for (row, cards) in cards.chunks((COLUMNS - MARGIN - INDENT) / CARD).enumerate() {
            self.styler.margin(line, false, out);
            self.styler.write(
                FAINT,
                &format_args!("{:INDENT$}", if row == 0 { &label } else { "" }),
                out,
            );
            self.styler.cards(cards.iter().copied(), UNSTYLED, out);
            end_row(out);
        }
    }
}

/// Writes the `board`, if it has cards, after so many columns of `indent`.
pub(super) fn put_board(styler: Styler, indent: usize, board: Cards, out: &mut Buffer) {
    pad(indent, out);
    if !board.is_empty() {
        styler.write(FAINT, &"Board ", out);
        styler.cards(board.iter(), UNSTYLED, out);
        out.push(" ");
    }
}

/// Ends a row with an equity, the chances of a win and a tie, and a bar. The row has `used` so many
/// columns beyond its margin.
pub(super) fn put_figures(styler: Styler, used: usize, figures: [f64; 3], out: &mut Buffer) {
    const FIGURES: usize = "100.00% ".len() * 3;
    let [equity, win, tie] = figures.map(|figure| 100.0 * figure);
    styler.write(BOLD, &format_args!("{equity:>7.2}%"), out);
    write!(out, "{win:>7.2}%{tie:>7.2}% {}", bar(figures[0], COLUMNS - MARGIN - used - FIGURES));
    end_row(out);
}

impl Printer for PrettyEquities {
    fn header(&self, out: &mut Buffer) {
        let header =
            format_args!("   Line Hand {:1$} Equity    Wins    Ties", "Own", self.own_columns);
        self.styler.write(BOLD, &header, out);
        out.push("\n");
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        deals.for_each(|deal| self.deal(batch, deal, out));
    }

    fn illegal(&mut self, row: ErrorRow, out: &mut Buffer) {
        self.styler.error(row, out);
        out.push("\n");
    }
}
