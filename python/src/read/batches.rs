//! Building a record batch of each of the library's batches.

use std::sync::Arc;

use arrow_array::builder::StringBuilder;
use arrow_array::{
    ArrayRef, DictionaryArray, Float64Array, Int8Array, Int64Array, RecordBatch, StringArray,
    UInt8Array, UInt16Array,
};
use showdown::{Batch, Consumer, Entry, Outbox, Outcomes, Ranking, Seats};

use super::card_text::CardText;
use super::columns::{Column, Half, Layout};
use super::reasons::ReasonEncoder;
use super::rows::Rows;

/// Builds the record batches of one of a run's threads.
pub struct BatchBuilder<'a> {
    layout: &'a Layout,
    line_offset: i64,
    /// One for each [`Half`].
    reasons: [ReasonEncoder; 2],
    /// The position in the layout's `category_names` of each value's category. It is filled when first needed.
    category_keys: Vec<i8>,
    card_text: CardText,
}

impl Consumer for BatchBuilder<'_> {
    type Output = Vec<RecordBatch>;

    fn consume(&mut self, batch: &Batch, output: &mut Outbox<Self::Output>) {
        let (rows, Layout { columns, schema, .. }) = (Rows::new(batch), self.layout);
        if rows.len() > 0 {
            let arrays = columns.iter().map(|&column| self.array(column, batch, &rows)).collect();
            let record_batch = RecordBatch::try_new(schema.clone(), arrays);
            output.push(record_batch.expect("each array has its column's type"));
        }
    }

    fn size(output: &Self::Output) -> usize {
        output.iter().map(RecordBatch::get_array_memory_size).sum()
    }
}

impl<'a> BatchBuilder<'a> {
    pub fn new(layout: &'a Layout, line_offset: i64) -> Self {
        Self {
            layout,
            line_offset,
            reasons: Default::default(),
            category_keys: Vec::new(),
            card_text: CardText::new(),
        }
    }

    fn array(&mut self, column: Column, batch: &Batch, rows: &Rows) -> ArrayRef {
        let (deals, main) = (batch.deals(), batch.outcomes());
        let outcomes = |half| -> Outcomes {
            match half {
                Half::Main => main,
                Half::Low => main.low().expect("only hi-lo has columns for the low"),
            }
        };
        // The value is 0 for an empty seat, and for a hand with no low.
        let nulls = |half, seat| rows.nulls_unless(outcomes(half).values(seat), |value| value > 0);
        match column {
            Column::Line => Arc::new(lines(batch, rows, self.line_offset)),
            Column::Kept(column) => Arc::new(kept(batch, rows, column)),
            Column::Winner(half) => {
                let winners = outcomes(half).winners();
                let numbers = winners.iter().map(|&seats| winner_number(seats)).collect();
                let nulls = rows.nulls_unless(winners, |seats| !seats.is_empty());
                Arc::new(UInt8Array::new(rows.spread(numbers), nulls))
            }
            Column::Reason(half) => {
                let (encoder, reasons) =
                    (&mut self.reasons[half as usize], outcomes(half).reasons());
                match &self.layout.reasons[half as usize] {
                    Some(dictionary) => encoder.encode(reasons, dictionary, rows),
                    None => encoder.write_out(reasons, rows),
                }
            }
            Column::Board => {
                let boards: Vec<_> = (0..deals.len()).map(|deal| deals.board(deal)).collect();
                let cards = deals.game().board_cards();
                self.card_text.of_sets(&boards, cards, rows, rows.nulls())
            }
            Column::Cards(seat) => {
                let cards = deals.game().own_cards();
                self.card_text.of_sets(deals.hands(seat), cards, rows, nulls(Half::Main, seat))
            }
            Column::Category(seat) => {
                if self.category_keys.is_empty() {
                    self.category_keys = category_keys(main.ranking());
                }
                let key = |&value: &u16| self.category_keys[usize::from(value)];
                let keys = rows.spread(main.values(seat).iter().map(key).collect());
                let keys = Int8Array::new(keys, nulls(Half::Main, seat));
                Arc::new(DictionaryArray::new(keys, self.layout.category_names.clone()))
            }
            Column::Value(half, seat) => {
                let values = rows.spread(outcomes(half).values(seat).to_vec());
                Arc::new(UInt16Array::new(values, nulls(half, seat)))
            }
            Column::Best(half, seat) => {
                self.card_text.of_fives(outcomes(half).best_fives(seat), rows, nulls(half, seat))
            }
            Column::Share(seat) => {
                let shares = rows.spread(main.shares(seat).collect());
                Arc::new(Float64Array::new(shares, nulls(Half::Main, seat)))
            }
            Column::Error => Arc::new(errors(batch, rows)),
        }
    }
}

/// The seat that wins alone, counted from 1, or else 0.
fn winner_number(winners: Seats) -> u8 {
    winners.sole().map_or(0, |seat| seat as u8 + 1)
}

/// The position in [`showdown::Category::ALL`] of each value's category, after a 0 for the value 0.
fn category_keys(ranking: Ranking) -> Vec<i8> {
    let values = (1..).map_while(|number| ranking.value(number));
    std::iter::once(0).chain(values.map(|value| value.category() as i8)).collect()
}

fn lines(batch: &Batch, rows: &Rows, offset: i64) -> Int64Array {
    let mut lines = Vec::with_capacity(rows.len());
    for entry in batch.entries() {
        match entry {
            Entry::Deals(deals) => lines.extend(batch.lines(deals).map(|it| it as i64 + offset)),
            Entry::Illegal(line) => lines.push(line.number() as i64 + offset),
        }
    }
    lines.into()
}

fn kept(batch: &Batch, rows: &Rows, column: usize) -> StringArray {
    let mut texts = StringBuilder::with_capacity(rows.len(), 0);
    for entry in batch.entries() {
        match entry {
            Entry::Deals(deals) => {
                deals.for_each(|deal| texts.append_value(batch.kept(deal, column)))
            }
            Entry::Illegal(line) => texts.append_option(line.kept(column)),
        }
    }
    texts.finish()
}

fn errors(batch: &Batch, rows: &Rows) -> StringArray {
    if batch.illegal_lines().len() == 0 {
        return StringArray::new_null(rows.len());
    }
    let mut errors = StringBuilder::with_capacity(rows.len(), 0);
    for entry in batch.entries() {
        match entry {
            Entry::Deals(deals) => errors.append_nulls(deals.len()),
            Entry::Illegal(line) => errors.append_value(match line.hint() {
                Some(hint) => format!("{line}; {hint}"),
                None => line.to_string(),
            }),
        }
    }
    errors.finish()
}
