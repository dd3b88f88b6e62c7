//! Finding the fields of a batch of rows with masks, as simdcsv does.
//!
//! A row is *regular* if it has no quote, and as many fields as the header. Its fields are then just
//! the text between its separators. Any other line is left to the [`Splitter`](super::fields::Splitter).

use std::ops::Range;

use super::fields::Fields;
use crate::bulk::read::batch::BATCH;
use crate::kernel::{BLOCK, Isa, block_at, prefetch_line};
use crate::notation::lines::{after_line_end, first_line};
use crate::notation::token::BYTE_ORDER_MARK;

/// The rows of a batch, and the ends of their fields. All positions are in the batch's text.
pub(super) struct Index {
    separator: u8,
    /// How many fields a row should have.
    width: usize,
    pub rows: Vec<Row>,
    /// The positions of the separators, line ends and quotes.
    ends: Positions,
    /// The positions of the line ends and quotes alone.
    stops: Positions,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub start: usize,
    /// For a regular row, the index in [`Index::ends`] of its first field's end.
    pub first_end: Option<u32>,
}

/// A list of positions in ascending order, with room to write beyond its end.
struct Positions {
    all: Box<[u32; BATCH + BLOCK]>,
    len: usize,
}

/// Writes the position of each bit of `mask`, for a block at `start`, after the first `len` of
/// `all`. Returns the new length. It always writes `STEP` entries at a time, even if fewer bits are
/// left, so that the CPU can predict how often it loops.
#[inline(always)]
fn add_positions<const STEP: usize>(
    all: &mut [u32],
    len: usize,
    start: u32,
    mut mask: u64,
) -> usize {
    let (mut at, new_len) = (len, len + mask.count_ones() as usize);
    loop {
        for position in &mut all[at..at + STEP] {
            (*position, mask) = (start + mask.trailing_zeros(), mask & mask.wrapping_sub(1));
        }
        at += STEP;
        if mask == 0 {
            return new_len;
        }
    }
}

/// How many of the ascending `positions` are below `limit`.
#[cold]
fn count_below(positions: &[u32], limit: usize) -> usize {
    positions.iter().take_while(|&&at| (at as usize) < limit).count()
}

impl Index {
    pub fn new(separator: u8, width: usize) -> Self {
        let [ends, stops] = [(); 2].map(|()| Positions { all: bytemuck::zeroed_box(), len: 0 });
        Self { separator, width, rows: Vec::new(), ends, stops }
    }

    /// Indexes `text`, which is whole lines and at most [`BATCH`] long.
    #[inline(always)]
    pub fn fill(&mut self, isa: impl Isa, text: &[u8]) {
        // The stores below cannot alias local variables, so the compiler keeps those in registers.
        let (separator, all_ends, all_stops) =
            (self.separator, &mut *self.ends.all, &mut *self.stops.all);
        let (mut ends_len, mut stops_len) = (0, 0);
        for start in (0..text.len()).step_by(BLOCK) {
            prefetch_line(text.as_ptr_range().end.wrapping_add(start + 4 * BLOCK));
            let block = block_at(text, start);
            let stops =
                isa.equal_to(block, b'\n') | isa.equal_to(block, b'\r') | isa.equal_to(block, b'"');
            let ends = stops | isa.equal_to(block, separator);
            ends_len = add_positions::<8>(all_ends, ends_len, start as u32, ends);
            stops_len = add_positions::<2>(all_stops, stops_len, start as u32, stops);
        }
        (self.ends.len, self.stops.len) = (ends_len, stops_len);
        self.find_rows(text);
    }

    #[inline(never)]
    fn find_rows(&mut self, text: &[u8]) {
        let (ends, stops) = (&self.ends.all[..self.ends.len], &self.stops.all[..self.stops.len]);
        let (mut start, mut end, mut stop, last_field) = (0, 0, 0, self.width - 1);
        // Every row has a stop of its own, so this is room for all of them.
        self.rows.resize(stops.len(), Row { start: 0, first_end: None });
        let (rows, mut count) = (&mut self.rows[..], 0);
        while start < text.len() {
            let first_stop = stops[stop];
            let is_regular = ends.get(end + last_field) == Some(&first_stop)
                && text[first_stop as usize] != b'"'
                && text[start] != BYTE_ORDER_MARK[0];
            rows[count] = Row { start, first_end: is_regular.then_some(end as u32) };
            count += 1;
            if is_regular {
                // The CPU predicts this branch, so the next row need not wait for the byte.
                let line_end = first_stop as usize;
                start = match text[line_end] {
                    b'\n' => line_end + 1,
                    _ => after_line_end(text, line_end),
                };
                let line_end_len = start - line_end;
                (end, stop) = (end + last_field + line_end_len, stop + line_end_len);
            } else {
                start += first_line(&text[start..]).1;
                end += count_below(&ends[end..], start);
                stop += count_below(&stops[stop..], start);
            }
        }
        self.rows.truncate(count);
    }

    /// A function that says where the field at `place` of a row is, if the row is regular.
    #[inline(always)]
    pub fn field_at(&self, place: usize) -> impl Fn(&Row) -> Option<Range<usize>> + Copy {
        let ends = &*self.ends.all;
        #[inline(always)]
        move |row| {
            let at = row.first_end? as usize + place;
            let start = if place == 0 { row.start } else { ends[at - 1] as usize + 1 };
            Some(start..ends[at] as usize)
        }
    }

    /// The fields of `row` in the batch's `text`, if it is regular.
    pub fn fields<'a>(&'a self, text: &'a [u8], row: Row) -> Option<Fields<'a>> {
        let ends = &self.ends.all[row.first_end? as usize..][..self.width];
        Some(Fields { text, start: row.start, ends, gap: 1 })
    }
}

/// Panics if an index, on any kernel, disagrees with the splitter about the rows or fields of
/// `text`. `settings` is any number, and selects the separator and the number of fields.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn check_splitters(text: &[u8], settings: usize) {
    use super::fields::Splitter;
    use super::header::SEPARATORS;
    use crate::kernel::{Backend, dispatch};

    let (separator, width) = (SEPARATORS[settings % 4], 1 + settings / 4 % 4);
    let text = &text[..crate::bulk::read::batch::batch_len(text)];
    let (mut index, mut splitter) = (Index::new(separator, width), Splitter::new(separator));
    for backend in Backend::supported() {
        dispatch!(backend, isa => index.fill(isa, text));
        let mut start = 0;
        for &row in &index.rows {
            let (line, len) = first_line(&text[start..]);
            let agrees =
                |found: Fields| splitter.split(line).0.is_ok_and(|it| it.iter().eq(found.iter()));
            assert!(
                row.start == start && index.fields(text, row).is_none_or(agrees),
                "{}",
                line.escape_ascii()
            );
            start += len;
        }
        assert_eq!(start, text.len());
    }
}
