//! Equities in the `pretty` format: percentages and a bar for each hand.

use std::ops::Range;

use super::buffer::Buffer;
use super::printer::{ErrorRow, Printer};
use super::style::{BOLD, CARD, COLUMNS, FAINT, MARGIN, Styler, UNSTYLED, bar, end_row, pad};
use crate::bulk::{Batch, Plan};
use crate::poker::Cards;

pub(super) struct PrettyEquities {
    styler: Styler,
    /// How many columns a hand's cards take.
    own_columns: usize,
}

impl PrettyEquities {
    pub fn new(plan: &Plan, color: bool) -> Self {
        let own_columns = plan.syntax.game.variant().own * CARD;
        Self { styler: Styler { color }, own_columns }
    }

    fn deal(&self, batch: &Batch, deal: usize, out: &mut Buffer) {
        const FIGURES: usize = "100.00% ".len() * 3;
        let (line, board) = (batch.line(deal), batch.deals().board(deal));
        let (shares, styler) = (batch.equities().counts(deal), self.styler);
        let field = |column| Some(batch.kept(deal, column));
        let shows_line = styler.kept(line, batch.kept_names, field, out);
        styler.margin(line, shows_line, out);
        pad(5, out);
        if board != Cards::EMPTY {
            styler.write(FAINT, &"Board ", out);
            styler.cards(board.iter(), UNSTYLED, out);
            out.push(" ");
        }
        let plural = if shares.boards == 1 { "" } else { "s" };
        styler.write(FAINT, &format_args!("{} board{plural}", shares.boards), out);
        out.push("\n");
        for (seat, hand) in batch.deals().players(deal) {
            styler.margin(line, false, out);
            write!(out, "{:>3} ", seat + 1);
            styler.cards(hand.iter(), UNSTYLED, out);
            let percent = |boards: u32| 100.0 * f64::from(boards) / f64::from(shares.boards);
            styler.write(BOLD, &format_args!("{:>7.2}%", 100.0 * shares.equity(seat)), out);
            write!(
                out,
                "{:>7.2}%{:>7.2}% ",
                percent(shares.wins[seat]),
                percent(shares.ties[seat])
            );
            let room = COLUMNS - MARGIN - 5 - self.own_columns - FIGURES;
            out.push(&bar(shares.equity(seat), room));
            end_row(out);
        }
        out.push("\n");
    }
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
