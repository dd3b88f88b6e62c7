//! The stages of judging, for the benchmarks.

use std::cell::RefCell;
use std::hint::black_box;
use std::sync::Arc;

use crate::bulk::os::WorkerPool;
use crate::bulk::read::{Lines, Parsed, Parser, Reader};
use crate::bulk::write::Printing;
use crate::bulk::write::buffer::Buffer;
use crate::bulk::{Batch, Consumer, Outbox, Plan, Results, build_table};
use crate::engine::{Evaluator, Table};
use crate::kernel::Backend;
use crate::notation::{HintFinder, Limits};
use crate::{Judge, Kernel};

/// The table, for [`Stages::evaluate`].
pub struct BuiltTable(Arc<Table>);

impl BuiltTable {
    /// Builds it on all cores. Panics if the CPU lacks `kernel`, or there is no memory.
    pub fn new(kernel: Kernel) -> Self {
        let backend = Backend::new(kernel).expect("a kernel that this CPU supports");
        Self(build_table(backend, &WorkerPool::new(None)).expect("memory for the table"))
    }
}

/// The stages that a chunk of deals goes through, to be timed one by one.
pub struct Stages {
    plan: Plan,
    parser: Parser,
    parsed: Parsed,
    evaluator: Evaluator,
    printing: Printing,
    output: Buffer,
}

impl Stages {
    /// Prepares each stage's input from `text`, whose lines must be legal. Panics if the settings
    /// of `judge` do not go together.
    pub fn new(judge: &Judge, text: &[u8], table: Option<&BuiltTable>) -> Self {
        let plan = judge.plan_for_printing(crate::Job::Judge).expect("settings that go together");
        let mut parser = Parser::new(plan.backend, plan.syntax);
        let table = table.map(|table| table.0.clone());
        Self {
            plan,
            parsed: parser.parse(text).0.clone(),
            parser,
            evaluator: Evaluator::with_engine(plan.syntax.game, plan.hi_lo, plan.backend, table),
            printing: judge.printing(&plan),
            output: Buffer::default(),
        }
    }

    /// Parses `text`, and returns its number of deals.
    pub fn parse(&mut self, text: &[u8]) -> usize {
        self.parser.parse(text).0.deals.len()
    }

    /// Finds what a run would for this format.
    pub fn evaluate(&mut self) {
        black_box(Results::of(&self.parsed.deals, self.plan.evaluation, &mut self.evaluator));
    }

    /// Evaluates the deals, and returns a function that writes their results and gives the length.
    pub fn renderer(&mut self) -> impl FnMut() -> usize {
        let Self { plan, parsed, evaluator, printing, output, .. } = self;
        let results = Results::of(&parsed.deals, plan.evaluation, evaluator);
        let (hints, mut first_line) =
            (RefCell::new(HintFinder::new(plan.syntax, Limits::default())), 1);
        let (parsed, syntax) = (&*parsed, &plan.syntax);
        move || {
            let batch = Batch {
                parsed,
                text: b"",
                syntax,
                results,
                first_line,
                format: &Lines,
                is_first: false,
                follows_a_deal: true,
                hints: &hints,
            };
            first_line += parsed.lines() as u64;
            output.truncate(0);
            printing.consume(&batch, &mut Outbox { output, deliver: &mut |_| true });
            output.as_bytes().len()
        }
    }
}
