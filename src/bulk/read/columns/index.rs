//! Finding the fields of a batch of rows with masks, as simdcsv does.
//!
//! A row is *regular* if it has no quote, and as many fields as the header. Its fields are then just
//! the text between its separators. Any other line is left to the [`Splitter`](super::fields::Splitter).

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
    all: Box<[usize; BATCH + BLOCK]>,
    len: usize,
}

impl Positions {
    /// Adds the position of each bit of `mask`, for a block at `start`. It always writes `STEP`
    /// entries at a time, even if fewer bits are left, so that the CPU can predict how often it
    /// loops.
    #[inline(always)]
    fn add<const STEP: usize>(&mut self, start: usize, mut mask: u64) {
        let mut at = self.len;
        self.len += mask.count_ones() as usize;
        loop {
            for position in &mut self.all[at..at + STEP] {
                (*position, mask) =
                    (start + mask.trailing_zeros() as usize, mask & mask.wrapping_sub(1));
            }
            at += STEP;
            if mask == 0 {
                return;
            }
        }
    }
}

impl Index {
    pub fn new(separator: u8, width: usize) -> Self {
        let [ends, stops] = [(); 2].map(|()| Positions { all: bytemuck::zeroed_box(), len: 0 });
        Self { separator, width, rows: Vec::new(), ends, stops }
    }

    /// Indexes `text`, which is whole lines and at most [`BATCH`] long.
    #[inline(always)]
    pub fn fill(&mut self, isa: impl Isa, text: &[u8]) {
        (self.ends.len, self.stops.len) = (0, 0);
        for start in (0..text.len()).step_by(BLOCK) {
            prefetch_line(text.as_ptr_range().end.wrapping_add(start + 4 * BLOCK));
            let block = block_at(text, start);
            let stops =
                isa.equal_to(block, b'\n') | isa.equal_to(block, b'\r') | isa.equal_to(block, b'"');
            self.ends.add::<8>(start, stops | isa.equal_to(block, self.separator));
            self.stops.add::<2>(start, stops);
        }
        self.find_rows(text);
    }

    #[inline(never)]
    fn find_rows(&mut self, text: &[u8]) {
        let (ends, stops) = (&self.ends.all[..self.ends.len], &self.stops.all[..self.stops.len]);
        let (mut start, mut end, mut stop) = (0, 0, 0);
        self.rows.clear();
        while start < text.len() {
            let first_stop = stops[stop];
            let is_regular = ends.get(end + self.width - 1) == Some(&first_stop)
                && text[first_stop] != b'"'
                && text[start] != BYTE_ORDER_MARK[0];
            self.rows.push(Row { start, first_end: is_regular.then_some(end as u32) });
            if is_regular {
                start = after_line_end(text, first_stop);
                let line_end_len = start - first_stop;
                (end, stop) = (end + self.width - 1 + line_end_len, stop + line_end_len);
            } else {
                start += first_line(&text[start..]).1;
                end += ends[end..].iter().take_while(|&&at| at < start).count();
                stop += stops[stop..].iter().take_while(|&&at| at < start).count();
            }
        }
    }

    /// Where the field at `place` of a regular row starts, and where it ends.
    #[inline(always)]
    pub fn field(&self, row: Row, place: usize) -> Option<(usize, usize)> {
        let at = row.first_end? as usize + place;
        Some((if place == 0 { row.start } else { self.ends.all[at - 1] + 1 }, self.ends.all[at]))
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
