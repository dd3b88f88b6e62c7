//! The path of a chunk of deals: parse, evaluate, and hand the batch to a consumer.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Instant;

use super::batch::{Batch, Results};
use super::consumer::{Consumer, Outbox};
use super::doubts::{self, Doubts, FirstDeal, Position};
use crate::bulk::choice::{Engine, build_table};
use crate::bulk::driver::{ChunkSize, Deliver, Driver, FileJob, Task};
use crate::bulk::judge::Judge;
use crate::bulk::plan::{Evaluation, Plan};
use crate::bulk::read::source::{Input, Records};
use crate::bulk::read::{InputFormat, Reader, format_of};
use crate::bulk::report::{Event, Report};
use crate::engine::{Evaluator, Table};
use crate::errors::Error;
use crate::game::Job;
use crate::notation::{HintFinder, Limits};

/// What all the threads of a run over deals share.
struct DealsJob<'a, C> {
    judge: &'a Judge,
    plan: Plan,
    format: &'a dyn InputFormat,
    table: Option<&'a Arc<Table>>,
    new_consumer: &'a (dyn Fn() -> C + Sync),
    first_deal: FirstDeal,
}

/// One thread's reader, evaluator and consumer, and what it has seen so far.
struct Worker<'a, C> {
    reader: Box<dyn Reader + 'a>,
    evaluator: Evaluator,
    consumer: C,
    hints: RefCell<HintFinder>,
    legal: u64,
    illegal: u64,
    doubts: Doubts,
}

impl<'a, C: Consumer> FileJob for DealsJob<'a, C> {
    type Worker = Worker<'a, C>;
    type Output = C::Output;

    fn records(&self) -> Option<Records> {
        self.format.records()
    }

    fn chunk_size(&self) -> ChunkSize {
        if self.plan.syntax.job == Job::Equity { ChunkSize::SLOW } else { self.judge.chunk_size }
    }

    fn new_worker(&self) -> Self::Worker {
        let Plan { syntax, hi_lo, backend, .. } = self.plan;
        let limits = Limits { hi_lo, needs_table: self.judge.engine == Engine::Table };
        Worker {
            reader: self.format.new_reader(backend, syntax),
            evaluator: Evaluator::with_engine(syntax.game, hi_lo, backend, self.table.cloned()),
            consumer: (self.new_consumer)(),
            hints: RefCell::new(HintFinder::new(syntax, limits)),
            legal: 0,
            illegal: 0,
            doubts: Doubts::default(),
        }
    }

    fn process(
        &self,
        worker: &mut Self::Worker,
        task: &Task<C::Output>,
        output: &mut C::Output,
    ) -> usize {
        let (mut text, mut lines_before, mut delivered) = (task.text, 0, 0);
        // A chunk is one batch, unless it has more illegal lines than a reader will hold at once.
        loop {
            let (parsed, rest) = worker.reader.parse(text);
            let position = |line: u32| Position::new(task.index(), lines_before + line);
            worker.legal += parsed.deals.len() as u64;
            worker.illegal += parsed.illegal.len() as u64;
            if let Some(&line) = parsed.deal_lines.first() {
                self.first_deal.note(position(line));
            }
            if rest.is_empty() {
                // The lines are announced before the evaluation, and the earlier chunks' are asked
                // for after it, so that threads seldom wait for each other.
                task.announce_lines(u64::from(lines_before) + parsed.lines() as u64);
            }

            let results = Results::of(&parsed.deals, self.plan.evaluation, &mut worker.evaluator);

            let Some(first_line) = task.first_line() else { return 0 };
            let first_line = first_line + u64::from(lines_before);
            // Every earlier chunk recorded its first deal before announcing its lines, so the
            // answer does not depend on the timing of other threads.
            let follows_a_deal = |line| self.first_deal.precedes(position(line));
            if first_line == 1 && parsed.deal_lines.first() != Some(&0) {
                worker.doubts.add_beginning(text);
            }
            worker.doubts.add(parsed, first_line, follows_a_deal);
            let batch = Batch {
                parsed,
                text,
                syntax: &self.plan.syntax,
                format: self.format,
                results,
                first_line,
                is_first: task.index() == 0 && lines_before == 0,
                follows_a_deal: follows_a_deal(0),
                hints: &worker.hints,
            };
            let mut deliver = |output: &mut C::Output| {
                delivered += C::size(output);
                task.deliver_early(output)
            };
            worker.consumer.consume(&batch, &mut Outbox { output, deliver: &mut deliver });

            if let Some(error) = parsed.fatal {
                task.deliver_early(output);
                task.fail(error(first_line + parsed.lines() as u64));
                return 0;
            } else if rest.is_empty() {
                return delivered + C::size(output);
            }
            (text, lines_before) = (rest, lines_before + parsed.lines() as u32);
        }
    }
}

impl Judge {
    /// Runs with a consumer on each thread, and returns them.
    pub(crate) fn run<C: Consumer>(
        &self,
        plan: Plan,
        input: Input,
        new_consumer: impl Fn() -> C + Sync,
        deliver: Deliver<C::Output>,
    ) -> Result<(Vec<C>, Report), Error> {
        let (driver, started, had_table) =
            (self.driver(), Instant::now(), self.table.get().is_some());
        let table = self.table_for(plan, &input, &driver)?;
        let table_build = (table.is_some() && !had_table).then(|| started.elapsed());

        let source = input.into_source(self.mmap);
        let (source, format) = format_of(source, self.columns_for(&plan), plan.syntax)?;
        let (format, new_consumer, first_deal) = (&*format, &new_consumer, FirstDeal::new());
        let job = DealsJob { judge: self, plan, format, table, new_consumer, first_deal };
        let (workers, report) = driver.run(&job, source, deliver)?;

        let mut report = Report {
            legal: workers.iter().map(|worker| worker.legal).sum(),
            illegal: workers.iter().map(|worker| worker.illegal).sum(),
            engine: if table.is_some() { Engine::Table } else { Engine::Compute },
            kernel: plan.backend.kernel(),
            table_build,
            ..report
        };
        report.warnings = doubts::warnings(&report, workers.iter().map(|worker| &worker.doubts));
        Ok((workers.into_iter().map(|worker| worker.consumer).collect(), report))
    }

    /// The table, if the run is to use it. It is built here, before any worker could wait for it.
    fn table_for(
        &self,
        plan: Plan,
        input: &Input,
        driver: &Driver,
    ) -> Result<Option<&Arc<Table>>, Error> {
        let looks_hands_up =
            plan.syntax.job == Job::Judge && plan.evaluation != Evaluation::Nothing;
        if !looks_hands_up || !self.engine.wants_the_table(plan.syntax.game, input.len()) {
            return Ok(None);
        }
        if self.table.get().is_none() {
            match build_table(plan.backend, &driver.pool) {
                // If another run has built one meanwhile, either will do.
                Ok(table) => _ = self.table.set(table),
                Err(_) if self.engine == Engine::Auto => (self.on_event)(Event::NoMemoryForTable),
                Err(_) => return Err(Error::NoMemoryForTable),
            }
        }
        Ok(self.table.get())
    }
}
