//! What the formats' printers of equities share. Counting a line takes far longer than writing it,
//! so they go a line at a time.

use super::{Complaint, Printer, Rows};
use crate::buffer::Buffer;
use crate::engine::{Needs, Shares};
use crate::poker::CardSet;

/// One line's result.
pub(super) struct AllIn<'a> {
    pub line: u64,
    pub board: CardSet,
    pub hands: &'a [CardSet],
    pub shares: &'a Shares,
}

/// How a format writes equities.
pub(super) trait EquityFormat: Send {
    const NUMBERS_EVERY_LINE: bool = true;

    fn header(&self, _out: &mut Buffer) {}

    fn legal(&self, all_in: AllIn, out: &mut Buffer);

    fn illegal(&self, complaint: Complaint, out: &mut Buffer);
}

pub(super) struct Equities<F>(pub F);

impl<F: EquityFormat> Printer for Equities<F> {
    fn needs(&self) -> Needs {
        Needs::Equities
    }

    fn numbers_every_line(&self) -> bool {
        F::NUMBERS_EVERY_LINE
    }

    fn header(&self, out: &mut Buffer) {
        self.0.header(out);
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let mut hands = Vec::new();
        for deal in rows.range.clone() {
            hands.clear();
            hands.extend(rows.deals.players(deal));
            let (board, shares) = (rows.deals.board(deal), &rows.outcomes.equities[deal]);
            self.0.legal(AllIn { line: rows.line(deal), board, hands: &hands, shares }, out);
        }
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        self.0.illegal(complaint, out);
    }
}

/// With six decimals.
pub(super) fn put_equity(shares: &Shares, seat: usize, out: &mut Buffer) {
    let (mut text, mut rest) = (*b"0.000000", shares.millionths(seat));
    for place in [7, 6, 5, 4, 3, 2, 0] {
        (text[place], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    out.append(text.len(), |cursor| cursor.put(&text));
}

pub(super) fn put_cards(cards: CardSet, [quote, between]: [&str; 2], out: &mut Buffer) {
    for (nth, card) in cards.iter().enumerate() {
        write!(out, "{}{quote}{card}{quote}", if nth > 0 { between } else { "" });
    }
}
