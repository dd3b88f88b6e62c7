//! The path of a chunk: parse, evaluate, print.

use super::warnings::{Doubts, FirstDeal, Position};
use crate::engine::Evaluator;
use crate::format::{Complaint, Printer, Rows};
use crate::lines;
use crate::parse::{Entry, Explainer, Parsed, Parser};
use crate::pipeline::Task;

/// So many deals are printed between two looks at the size of the output.
const PRINTED_AT_ONCE: usize = 128;

/// One thread's tools, and what it has seen so far.
pub(super) struct Worker<'a> {
    pub parser: Parser,
    pub explainer: Explainer,
    pub evaluator: Evaluator<'a>,
    pub printer: Box<dyn Printer>,
    pub errors_only: bool,
    pub counts: Counts,
    pub first_deal: &'a FirstDeal,
    pub doubts: Doubts,
}

#[derive(Default)]
pub(super) struct Counts {
    pub lines: u64,
    pub legal: u64,
    pub illegal: u64,
    pub bytes: u64,
}

impl Worker<'_> {
    pub fn process(&mut self, task: &mut Task) {
        if task.slot.index() == 0 {
            self.printer.header(&mut task.slot.buffer);
        }
        // All but a chunk that is full of errors is one part.
        let (mut text, mut lines) = (task.chunk.text, 0);
        while let Some(rest @ [_, ..]) = self.process_part(text, &mut lines, task) {
            text = rest;
        }
    }

    /// Takes as much of `text` as the parser will, after so many `lines` of the chunk, and returns
    /// the rest. There is none if the run has ended.
    fn process_part<'t>(
        &mut self,
        text: &'t [u8],
        lines: &mut u64,
        task: &mut Task,
    ) -> Option<&'t [u8]> {
        let (parsed, rest) = self.parser.parse(text);
        let Parsed { deals, deal_lines, .. } = parsed;
        let mut first_line = 1 + *lines;
        let (chunk, lines_before) = (task.slot.index(), *lines as u32);
        let position = |line: u32| Position::new(chunk, lines_before + line);
        if let Some(&line) = deal_lines.first() {
            self.first_deal.note(position(line));
        }
        *lines += parsed.lines() as u64;
        if rest.is_empty() {
            // Announced before evaluating, so that later chunks seldom have to wait for it.
            task.slot.announce(*lines);
        }
        self.counts.lines += parsed.lines() as u64;
        self.counts.legal += deals.len() as u64;
        self.counts.illegal += parsed.illegal() as u64;
        self.counts.bytes += (text.len() - rest.len()) as u64;

        let outcomes =
            (!self.errors_only).then(|| self.evaluator.evaluate(deals, self.printer.needs()));

        let complains = parsed.illegal() > 0 && self.printer.shows_illegal_lines();
        let is_doubtful = self.doubts.wants(parsed);
        if complains || is_doubtful || self.printer.numbers_every_line() {
            first_line += task.slot.total_before()?;
        }
        // Earlier chunks note their deals before they announce their lines, so this is settled.
        let follows_a_deal = |line| self.first_deal.precedes(position(line));
        if is_doubtful {
            self.doubts.add(parsed, first_line, follows_a_deal);
        }
        for entry in parsed.entries(PRINTED_AT_ONCE) {
            let out = &mut task.slot.buffer;
            match (entry, outcomes) {
                (Entry::Deals(range), Some(outcomes)) => {
                    self.printer
                        .legal(Rows { first_line, deal_lines, range, deals, outcomes }, out);
                }
                (Entry::Illegal(illegal), _) if complains => {
                    let (text, _) = lines::first_line(&text[illegal.start as usize..]);
                    let message =
                        self.explainer.explain(illegal.fault, text, follows_a_deal(illegal.line));
                    let line = first_line + u64::from(illegal.line);
                    self.printer.illegal(Complaint { line, message, text }, out);
                }
                _ => {}
            }
            task.make_room()?;
        }
        Some(rest)
    }
}
