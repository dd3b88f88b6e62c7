//! The path of a chunk: parse, evaluate, print.

use crate::engine::Evaluator;
use crate::format::{Complaint, Printer, Rows};
use crate::lines::first_line;
use crate::parse::{Entry, Explainer, Parsed, Parser};
use crate::pipeline::Slot;

/// One thread's tools, and what it has seen so far.
pub(super) struct Worker<'a, P: ?Sized> {
    pub parser: Parser,
    pub explainer: Explainer,
    pub evaluator: Evaluator<'a>,
    pub printer: Box<P>,
    pub errors_only: bool,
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
        let parsed = self.parser.parse(text);
        let Parsed { deals, deal_lines, .. } = parsed;
        // Announced before evaluating, so that later chunks seldom have to wait for it.
        slot.announce(parsed.lines() as u64);
        self.counts.lines += parsed.lines() as u64;
        self.counts.legal += deals.len() as u64;
        self.counts.illegal += parsed.illegal() as u64;
        self.counts.bytes += text.len() as u64;

        let outcomes =
            (!self.errors_only).then(|| self.evaluator.evaluate(deals, self.printer.needs()));

        let complains = parsed.illegal() > 0 && self.printer.shows_illegal_lines();
        let numbered = complains || self.printer.numbers_every_line();
        let Some(lines_before) = (if numbered { slot.total_before() } else { Some(0) }) else {
            return;
        };
        if slot.index() == 0 {
            self.printer.header(&mut slot.buffer);
        }
        for entry in parsed.entries() {
            match entry {
                Entry::Deals(range) => {
                    let Some(outcomes) = outcomes else { continue };
                    let rows =
                        Rows { first_line: lines_before + 1, deal_lines, range, deals, outcomes };
                    self.printer.legal(rows, &mut slot.buffer);
                }
                Entry::Illegal(illegal) if complains => {
                    let (text, _) = first_line(&text[illegal.start as usize..]);
                    let message = self.explainer.explain(illegal.fault, text);
                    let line = lines_before + 1 + u64::from(illegal.line);
                    self.printer.illegal(Complaint { line, message, text }, &mut slot.buffer);
                }
                Entry::Illegal(_) => {}
            }
        }
    }
}
