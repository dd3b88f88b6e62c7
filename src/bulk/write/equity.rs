//! The parts of a line of equities that several formats share. Counting a line takes far longer
//! than writing it, so these are not tuned.

use super::buffer::Buffer;
use crate::bulk::Batch;
use crate::equity::Shares;
use crate::poker::Cards;

/// The seats that the result of `deal` lists, with their cards. A table's empty seats are among them.
pub(super) fn listed_seats(batch: &Batch, deal: usize) -> impl Iterator<Item = (usize, Cards)> {
    let (deals, are_named) = (batch.deals(), batch.syntax.named_seats);
    let seats = (0..deals.seats()).map(move |seat| (seat, deals.hands(seat)[deal]));
    seats.filter(move |&(_, hand)| are_named || hand != Cards::EMPTY)
}

/// Writes the equity of `seat`, with six decimals.
pub(super) fn put_equity(shares: &Shares, seat: usize, out: &mut Buffer) {
    let (mut text, mut rest) = (*b"0.000000", shares.millionths(seat));
    for place in [7, 6, 5, 4, 3, 2, 0] {
        (text[place], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    out.append(text.len(), |cursor| cursor.put(&text));
}

/// Writes `cards`, each between two of `quote`, with `between` between them.
pub(crate) fn put_cards(cards: Cards, [quote, between]: [&str; 2], out: &mut Buffer) {
    for (nth, card) in cards.iter().enumerate() {
        write!(out, "{}{quote}{card}{quote}", if nth > 0 { between } else { "" });
    }
}
