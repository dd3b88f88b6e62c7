//! Turning columns with an entry for each deal into columns with an entry for each row.

use std::ops::Range;

use arrow_buffer::{ArrowNativeType, BooleanBuffer, NullBuffer, ScalarBuffer};
use showdown::{Batch, Entry};

/// The rows of a batch: its deals, with its illegal lines between them.
pub struct Rows {
    len: usize,
    /// Each run of consecutive deals, after the row at which it starts.
    runs: Vec<(usize, Range<usize>)>,
    /// Which rows are deals, unless all are.
    legal: Option<NullBuffer>,
}

impl Rows {
    pub fn new(batch: &Batch) -> Self {
        let mut rows = Self { len: 0, runs: Vec::new(), legal: None };
        for entry in batch.entries() {
            match entry {
                Entry::Deals(deals) => {
                    rows.runs.push((rows.len, deals.clone()));
                    rows.len += deals.len();
                }
                Entry::Illegal(_) => rows.len += 1,
            }
        }
        if rows.len > batch.deals().len() {
            rows.legal = Some(rows.nulls_of(vec![1; batch.deals().len()]));
        }
        rows
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The entries `of_deals`, with a zero for each illegal line.
    pub fn spread<T: ArrowNativeType>(&self, of_deals: Vec<T>) -> ScalarBuffer<T> {
        if of_deals.len() == self.len {
            return of_deals.into();
        }
        let mut of_rows = vec![T::default(); self.len];
        for (row, deals) in &self.runs {
            of_rows[*row..][..deals.len()].copy_from_slice(&of_deals[deals.clone()]);
        }
        of_rows.into()
    }

    /// The nulls of a column in which every deal has an entry.
    pub fn nulls(&self) -> Option<NullBuffer> {
        self.legal.clone()
    }

    /// The nulls of a column in which a deal has an entry if its item `is_present`.
    pub fn nulls_unless<T: Copy>(
        &self,
        of_deals: &[T],
        is_present: impl Fn(T) -> bool,
    ) -> Option<NullBuffer> {
        // Unlike `all`, a fold has no early exit, so it is vectorised.
        if of_deals.iter().fold(true, |all, &item| all & is_present(item)) {
            return self.nulls();
        }
        Some(self.nulls_of(of_deals.iter().map(|&item| u8::from(is_present(item))).collect()))
    }

    fn nulls_of(&self, flags_of_deals: Vec<u8>) -> NullBuffer {
        let flags = self.spread(flags_of_deals);
        BooleanBuffer::collect_bool(self.len, |row| flags[row] != 0).into()
    }
}
