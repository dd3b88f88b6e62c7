//! The path of a chunk: parse, evaluate, print.

use crate::engine::Evaluator;
use crate::format::{Printer, Rows};
use crate::parse::{Entry, Parser};
use crate::pipeline::Slot;

/// One thread's tools, and what it has seen so far.
pub(super) struct Worker<'a, P: ?Sized> {
    pub parser: Parser,
    pub evaluator: Evaluator<'a>,
    pub printer: Box<P>,
    pub counts: Counts,
}

#[derive(Default)]
pub(super) struct Counts {
    pub lines: u64,
    pub legal: u64,
    pub illegal: u64,
    pub bytes: u64,
}

impl<P: Printer + ?Sized> Worker<'_, P> {
    pub fn process(&mut self, text: &[u8], slot: &mut Slot) {
        let sheet = self.parser.parse(text);
        // Announced before evaluating, so that later chunks seldom have to wait for it.
        slot.announce(sheet.lines() as u64);
        self.counts.lines += sheet.lines() as u64;
        self.counts.legal += sheet.deals() as u64;
        self.counts.illegal += sheet.illegal() as u64;
        self.counts.bytes += text.len() as u64;

        let hands = sheet.hands();
        let outcomes = self.evaluator.evaluate(hands, self.printer.needs());

        let numbered = sheet.illegal() > 0 || self.printer.numbers_every_line();
        let Some(lines_before) = (if numbered { slot.total_before() } else { Some(0) }) else {
            return;
        };
        if slot.index() == 0 {
            self.printer.header(&mut slot.buffer);
        }
        for (first_line, entry) in sheet.entries(lines_before + 1) {
            match entry {
                Entry::Deals(range) => {
                    self.printer
                        .legal(Rows { first_line, range, hands, outcomes }, &mut slot.buffer);
                }
                Entry::Illegal(message) => {
                    self.printer.illegal(first_line, message, &mut slot.buffer)
                }
            }
        }
    }
}
