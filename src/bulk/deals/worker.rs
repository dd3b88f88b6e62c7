//! The path of a chunk: parse, evaluate, and hand the batch to a consumer.

use std::cell::RefCell;

use super::batch::{Batch, Results};
use super::consumer::{Consumer, Outbox};
use super::warnings::{Doubts, FirstDeal, Position};
use crate::bulk::driver::Task;
use crate::bulk::read::{Parsed, Parser, RowParser, TableHead};
use crate::engine::Evaluator;
use crate::errors::{ColumnsError, Error};
use crate::game::Deals;
use crate::notation::{HintFinder, Syntax};

/// What a run works out for each deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Evaluation {
    Nothing,
    Outcomes,
    Equities,
    /// Only the verdict between two players, which is quicker than their outcomes.
    Verdicts,
}

impl Evaluation {
    pub fn run<'a>(self, evaluator: &'a mut Evaluator, deals: &'a Deals) -> Results<'a> {
        match self {
            Self::Nothing => Results::Nothing,
            Self::Outcomes => Results::Outcomes(evaluator.evaluate(deals)),
            Self::Equities => Results::Equities(evaluator.equities(deals)),
            Self::Verdicts => Results::Verdicts(evaluator.heads_up_verdicts(deals)),
        }
    }
}

/// One thread's parser and evaluator, and what it has seen so far.
pub(super) struct Worker<'a> {
    pub syntax: Syntax,
    pub reader: Reader<'a>,
    /// The head of a table, and the names of its kept columns.
    pub head: Option<&'a TableHead>,
    pub kept_names: &'a [String],
    pub evaluator: Evaluator,
    pub evaluation: Evaluation,
    pub hints: RefCell<HintFinder>,
    pub counts: Counts,
    pub first_deal: &'a FirstDeal,
    pub doubts: Doubts,
}

/// What turns a worker's text into deals.
pub(super) enum Reader<'a> {
    Lines(Box<Parser>),
    Rows(Box<RowParser<'a>>),
}

#[derive(Default)]
pub(super) struct Counts {
    pub lines: u64,
    pub legal: u64,
    pub illegal: u64,
    pub bytes: u64,
}

impl Counts {
    fn add(&mut self, parsed: &Parsed, bytes: usize) {
        self.lines += parsed.lines() as u64;
        self.legal += parsed.deals.len() as u64;
        self.illegal += parsed.illegal.len() as u64;
        self.bytes += bytes as u64;
    }
}

impl Worker<'_> {
    /// Has `consumer` turn the task's chunk into `output`, and returns how many bytes that made.
    pub fn process<C: Consumer>(
        &mut self,
        task: &Task<C::Output>,
        consumer: &mut C,
        output: &mut C::Output,
    ) -> usize {
        let (chunk, mut text) = (task.slot.index(), task.chunk.text);
        let (mut lines_before, mut is_first, mut delivered) = (0, chunk == 0, 0);
        let lines_above = self.head.map_or(0, |head| head.lines);
        // A chunk is one batch, unless it has more illegal lines than the parser will hold at once.
        loop {
            let (parsed, rest) = match &mut self.reader {
                Reader::Lines(parser) => parser.parse(text),
                Reader::Rows(parser) => parser.parse(text),
            };
            let position = |line: u32| Position::new(chunk, lines_before + line);
            self.counts.add(parsed, text.len() - rest.len());
            if let Some(&line) = parsed.deal_lines.first() {
                self.first_deal.note(position(line));
            }
            if rest.is_empty() {
                // Later chunks need this count for their line numbers. It is announced before the
                // evaluation, and asked for after it, so that they seldom have to wait.
                task.slot.announce(u64::from(lines_before) + parsed.lines() as u64);
            }

            let results = self.evaluation.run(&mut self.evaluator, &parsed.deals);

            let Some(lines_in_earlier_chunks) = task.slot.total_before() else { return 0 };
            let first_line = 1 + lines_above + lines_in_earlier_chunks + u64::from(lines_before);
            // Every earlier chunk recorded its first deal before announcing its line count, so the
            // answer does not depend on the timing of other threads.
            let follows_a_deal = |line| self.first_deal.precedes(position(line));
            self.doubts.add(parsed, first_line, follows_a_deal);
            let batch = Batch {
                parsed,
                text,
                syntax: &self.syntax,
                results,
                first_line,
                is_first: std::mem::take(&mut is_first),
                head: self.head,
                kept_names: self.kept_names,
                follows_a_deal: follows_a_deal(0),
                hints: &self.hints,
            };
            let mut deliver = |output: &mut C::Output| {
                delivered += C::size(output);
                task.deliver_early(output)
            };
            consumer.consume(&batch, &mut Outbox { output, deliver: &mut deliver });

            if parsed.ends_at_a_header {
                task.deliver_early(output);
                let line = first_line + parsed.lines() as u64;
                task.slot.fail(Error::Columns(ColumnsError::OtherHeader(line)));
                return 0;
            }
            if rest.is_empty() {
                return delivered + C::size(output);
            }
            (text, lines_before) = (rest, lines_before + parsed.lines() as u32);
        }
    }
}
