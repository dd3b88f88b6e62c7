//! Equities in `text`, `csv` and `jsonl`.

use std::ops::Range;

use super::Format;
use super::buffer::Buffer;
use super::printer::{ErrorRow, Printer};
use super::record::{Decimal, Field, Record, put_each, put_error};
use crate::bulk::Batch;

const CSV_HEADER: &str = "line,board,boards,hand,cards,wins,ties,equity,error\n";

pub(super) struct EquityPrinter(pub Format);

impl EquityPrinter {
    fn deal(&self, batch: &Batch, deal: usize, out: &mut Buffer) {
        let (deals, shares) = (batch.deals(), batch.equities().counts(deal));
        let hand = |seat: usize| deals.hands(seat)[deal];
        // A table's empty seats are listed too, so that every seat keeps its place.
        let seats =
            (0..deals.seats()).filter(|&it| batch.syntax.named_seats || !hand(it).is_empty());
        let equity = |seat| Decimal(shares.millionths(seat).into());
        if self.0 == Format::Text {
            put_each(seats.map(equity), " ", out, Decimal::put);
            return out.push("\n");
        }
        let own = [
            ("line", Field::Count(batch.line(deal))),
            ("board", Field::Cards(deals.board(deal))),
            ("boards", Field::Count(shares.boards.into())),
        ];
        let fields = |seat| {
            [
                ("cards", Field::Cards(hand(seat))),
                ("wins", Field::Count(shares.wins[seat].into())),
                ("ties", Field::Count(shares.ties[seat].into())),
                ("equity", Field::Fixed(equity(seat))),
            ]
        };
        let mut record = Record::new(self.0, &own, out);
        record.list("hands", true, seats.map(|it| (!hand(it).is_empty()).then(|| fields(it))));
        record.finish();
    }
}

impl Printer for EquityPrinter {
    fn header(&self, out: &mut Buffer) {
        out.push(if self.0 == Format::Csv { CSV_HEADER } else { "" });
    }

    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        deals.for_each(|deal| self.deal(batch, deal, out));
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(self.0, CSV_HEADER, error.line, error.message, out);
    }
}
