//! What all formats share: a consumer that goes through a batch's lines, and has a [`Printer`]
//! write each.

use std::fmt::Write;
use std::ops::Range;

use super::buffer::Buffer;
use crate::bulk::{Batch, Consumer, Entry, IllegalLine, Outbox, Results};
use crate::kernel::{BLOCK, prefetch_line};
use crate::notation::Hint;

/// The most deals whose lines are prepared at once.
pub(super) const BLOCK_LINES: usize = crate::engine::best_fives::BLOCK;
/// How many deals to print before checking whether the output buffer is full.
const DEALS_PER_CHECK: usize = 2 * BLOCK_LINES;
/// A buffer is written out early once it holds this much. That bounds a worker's memory, however
/// long the results of short lines are.
const FULL_BUFFER: usize = 3 << 19;

/// One thread's way of writing results in some format.
pub(super) trait Printer: Send {
    fn header(&self, _out: &mut Buffer) {}

    /// Called for each batch before any of its deals are written.
    fn begin(&mut self, _batch: &Batch) {}

    /// Writes the results of these `deals` of `batch`.
    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer);

    fn illegal(&mut self, row: ErrorRow, out: &mut Buffer);
}

/// An illegal line, ready to be written.
pub(super) struct ErrorRow<'a> {
    pub line: u64,
    /// Its cause and any hint. It has no control characters.
    pub message: &'a str,
    pub source: IllegalLine<'a>,
}

/// `deals`, in blocks of at most [`BLOCK_LINES`].
pub(super) fn blocks(deals: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    split(deals, BLOCK_LINES)
}

fn split(range: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(len).map(move |start| start..range.end.min(start + len))
}

/// The consumer that writes a format.
pub(crate) struct Printing {
    printer: Box<dyn Printer>,
    hint_wording: fn(&Hint) -> String,
    /// The last hint and its wording. A file's illegal lines mostly get the same hint.
    last_hint: Option<(Hint, String)>,
    message: String,
}

impl Printing {
    pub(super) fn new(printer: Box<dyn Printer>, hint_wording: fn(&Hint) -> String) -> Self {
        Self { printer, hint_wording, last_hint: None, message: String::new() }
    }

    fn print_illegal(&mut self, source: IllegalLine, out: &mut Buffer) {
        self.message.clear();
        write!(self.message, "{source}").expect("a string takes any text");
        if let Some(hint) = source.hint() {
            self.last_hint.take_if(|(last, _)| *last != hint);
            let (_, wording) = self.last_hint.get_or_insert_with(|| {
                // A caller's wording must not be able to break a line of the output.
                let wording = (self.hint_wording)(&hint).replace(char::is_control, " ");
                (hint, wording)
            });
            self.message.extend(["; ", wording]);
        }
        self.printer
            .illegal(ErrorRow { line: source.number(), message: &self.message, source }, out);
    }
}

impl Consumer for Printing {
    type Output = Buffer;

    fn consume(&mut self, batch: &Batch, out: &mut Outbox<Buffer>) {
        let has_results = !matches!(batch.results, Results::Nothing);
        let run_has_ended = |out: &mut Outbox<Buffer>| {
            Self::size(out) >= FULL_BUFFER && out.deliver_now().is_break()
        };
        if batch.is_first() {
            self.printer.header(out);
        }
        if has_results {
            self.printer.begin(batch);
        }
        // Messages and hints read each illegal line again, and by now it has left the caches.
        for illegal in &batch.parsed.illegal {
            let line = batch.text[illegal.start as usize..].as_ptr();
            prefetch_line(line);
            prefetch_line(line.wrapping_add(BLOCK));
        }
        for entry in batch.entries() {
            match entry {
                Entry::Deals(deals) if has_results => {
                    for deals in split(deals, DEALS_PER_CHECK) {
                        self.printer.legal(batch, deals, out);
                        if run_has_ended(out) {
                            return;
                        }
                    }
                }
                Entry::Deals(_) => {}
                Entry::Illegal(line) => {
                    self.print_illegal(line, out);
                    if run_has_ended(out) {
                        return;
                    }
                }
            }
        }
    }

    fn size(output: &Buffer) -> usize {
        output.as_bytes().len()
    }
}
