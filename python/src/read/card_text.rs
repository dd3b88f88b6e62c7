//! Columns of cards as text, such as `As Kd`.

use std::sync::Arc;

use arrow_array::{ArrayRef, StringArray};
use arrow_buffer::{Buffer, NullBuffer, OffsetBuffer};
use rustc_hash::FxHashMap;
use showdown::{Card, Cards};

use super::rows::Rows;

/// The length of the text of so many `cards`.
const fn width(cards: usize) -> usize {
    3 * cards - 1
}

/// Makes such columns. Every cell of a column that is not null has the same number of cards.
pub struct CardText {
    /// The two letters of each card, by its number. With an entry for every `u8`, looking one up
    /// needs no bounds check.
    names: [[u8; 2]; 256],
    /// The offsets of a column with no nulls, by the number of cards in a cell. Batches share them.
    even_offsets: FxHashMap<usize, OffsetBuffer<i32>>,
}

impl CardText {
    pub fn new() -> Self {
        let mut names = [[b' '; 2]; 256];
        for card in Card::ALL {
            names[usize::from(card.index())].copy_from_slice(card.to_string().as_bytes());
        }
        Self { names, even_offsets: FxHashMap::default() }
    }

    /// A column of each deal's set of so many `cards`. An empty set must be among the `nulls`.
    pub fn of_sets(
        &mut self,
        sets: &[Cards],
        cards: usize,
        rows: &Rows,
        nulls: Option<NullBuffer>,
    ) -> ArrayRef {
        let (mut text, mut len) = (vec![b' '; sets.len() * width(cards)], 0);
        let sets = sets.iter().filter(|set| !set.is_empty());
        for (set, cell) in sets.zip(text.chunks_exact_mut(width(cards))) {
            set.iter().enumerate().for_each(|(nth, card)| self.write(cell, nth, card));
            len += cell.len();
        }
        text.truncate(len);
        self.column(text, cards, rows, nulls)
    }

    /// A column of each deal's five cards, in their order. A `None` must be among the `nulls`.
    pub fn of_fives(
        &mut self,
        fives: impl ExactSizeIterator<Item = Option<[Card; 5]>>,
        rows: &Rows,
        nulls: Option<NullBuffer>,
    ) -> ArrayRef {
        let (mut cells, mut len) = (vec![[b' '; width(5)]; fives.len()], 0);
        fives.flatten().for_each(|five| {
            let cell = &mut cells[len];
            (0..5).for_each(|nth| self.write(cell, nth, five[nth]));
            len += 1;
        });
        cells.truncate(len);
        self.column(cells.into_flattened(), 5, rows, nulls)
    }

    /// Writes the name of the `nth` card of a `cell`.
    #[inline]
    fn write(&self, cell: &mut [u8], nth: usize, card: Card) {
        cell[3 * nth..3 * nth + 2].copy_from_slice(&self.names[usize::from(card.index())]);
    }

    /// A column of `text`, which has so many `cards` for each row that is not null.
    fn column(
        &mut self,
        text: Vec<u8>,
        cards: usize,
        rows: &Rows,
        nulls: Option<NullBuffer>,
    ) -> ArrayRef {
        let offsets = if let Some(nulls) = &nulls {
            OffsetBuffer::from_lengths(nulls.iter().map(|valid| usize::from(valid) * width(cards)))
        } else {
            let even = self.even_offsets.entry(cards).or_default();
            if even.len() <= rows.len() {
                *even = OffsetBuffer::from_repeated_length(width(cards), rows.len());
            }
            even.slice(0, rows.len())
        };
        Arc::new(StringArray::new(offsets, Buffer::from_vec(text), nulls))
    }
}
