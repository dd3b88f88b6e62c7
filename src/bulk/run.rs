//! Starting a run: checking its settings, building its table, and making a worker for each thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Instant;

use super::consumer::Consumer;
use super::header::SharedHeader;
use super::warnings::{self, Doubts, FirstDeal};
use super::worker::{Counts, Evaluation, Reader, Worker};
use super::{Event, Judge, Report};
use crate::engine::{Engine, Evaluator, Table};
use crate::error::Error;
use crate::game::{Deck, Job, Scoring};
use crate::kernel::Backend;
use crate::parse::{Columns, HintFinder, Limits, Parser, Syntax};
use crate::pipeline::{Chunk, ChunkSize, Deliver, Input, for_each_chunk};
use crate::pool::WorkerPool;

/// The settings of one run, once they are known to go together.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub syntax: Syntax,
    pub hi_lo: bool,
    pub backend: Backend,
    pub evaluation: Evaluation,
}

impl Plan {
    /// How hands are scored for the pot, or for each of its halves.
    pub fn scorings(&self) -> impl ExactSizeIterator<Item = Scoring> + use<> {
        self.syntax.game.variant().scorings(self.hi_lo)
    }

    /// Whether a [`Verdict`](crate::Verdict) says who wins each deal and why.
    pub fn verdicts_say_all(&self) -> bool {
        let Syntax { job, game, .. } = self.syntax;
        job == Job::Judge
            && self.syntax.seats() == (2..=2)
            && !self.hi_lo
            && !game.variant().ranking.is_low
    }
}

impl Judge {
    /// Fails if the settings do not go together for `job`.
    pub(crate) fn plan(&self, job: Job) -> Result<Plan, Error> {
        self.plan_with(job, self.syntax, self.columns.as_ref())
    }

    /// The same with this `syntax` and these `columns` in the place of the judge's own.
    pub(crate) fn plan_with(
        &self,
        job: Job,
        syntax: Syntax,
        columns: Option<&Columns>,
    ) -> Result<Plan, Error> {
        let backend = Backend::new(self.kernel).ok_or(Error::UnsupportedKernel(self.kernel))?;
        let game = syntax.game;
        game.check_hi_lo(self.hi_lo).map_err(Error::Deal)?;
        let dead = if job == Job::Equity { &self.dead[..] } else { &[] };
        let dead = Deck::of(game).take(dead).map_err(Error::Deal)?;
        let mut syntax = Syntax { dead, ..syntax }.for_job(job);
        if let Some(columns) = columns.filter(|_| job != Job::Value) {
            columns.check(&syntax).map_err(Error::Columns)?;
            syntax = syntax.with_named_seats(columns.seats.len());
        }
        syntax.check()?;
        if job == Job::Judge && !self.engine.supports(game) {
            return Err(Error::TableNeedsSevenCards);
        }
        let evaluation =
            if job == Job::Equity { Evaluation::Equities } else { Evaluation::Outcomes };
        Ok(Plan { syntax, hi_lo: self.hi_lo, backend, evaluation })
    }

    /// The columns that a run with this `plan` reads, if its input is a table.
    pub(crate) fn columns_for(&self, plan: &Plan) -> Option<&Columns> {
        self.columns.as_ref().filter(|_| plan.syntax.named_seats)
    }

    /// Runs with a consumer on each thread, and returns them.
    pub(crate) fn run<C: Consumer>(
        &self,
        plan: Plan,
        input: Input,
        new_consumer: impl Fn() -> C + Sync,
        deliver: Deliver<C::Output>,
    ) -> Result<(Vec<C>, Report), Error> {
        let pool = WorkerPool::new(self.threads);
        let (started, had_table) = (Instant::now(), self.table.get().is_some());
        let table = self.table_for(plan, &input, &pool)?;
        let table_build = (table.is_some() && !had_table).then(|| started.elapsed());

        let (first_deal, source) = (FirstDeal::new(), input.into_source(self.mmap));
        let chunk_size =
            if plan.syntax.job == Job::Equity { ChunkSize::SLOW } else { self.chunk_size };
        let header = self.columns_for(&plan).map(SharedHeader::new);
        let new_state =
            || (self.new_worker(plan, table, &first_deal, header.as_ref()), new_consumer());
        let states = for_each_chunk(
            (&source, chunk_size),
            &pool,
            deliver,
            new_state,
            |(worker, consumer), task, output| {
                if self.cancel.is_cancelled() {
                    task.slot.fail(Error::Cancelled);
                    return 0;
                }
                let output_bytes = worker.process(task, consumer, output);
                let Chunk { text, stored_len } = task.chunk;
                (self.on_event)(Event::Progress {
                    bytes: text.len() as u64,
                    stored_bytes: stored_len,
                });
                output_bytes
            },
        )?;
        header.as_ref().map_or(Ok(()), SharedHeader::finish)?;

        let (workers, consumers): (Vec<_>, Vec<_>) = states.into_iter().unzip();
        let total = |count: fn(&Counts) -> u64| workers.iter().map(|it| count(&it.counts)).sum();
        let mut report = Report {
            lines: total(|counts| counts.lines),
            legal: total(|counts| counts.legal),
            illegal: total(|counts| counts.illegal),
            bytes: total(|counts| counts.bytes),
            engine: if table.is_some() { Engine::Table } else { Engine::Compute },
            kernel: plan.backend.kernel(),
            threads: pool.size(),
            table_build,
            warnings: Vec::new(),
        };
        report.warnings = warnings::of_run(&report, workers.iter().map(|worker| &worker.doubts));
        Ok((consumers, report))
    }

    #[inline(never)]
    fn new_worker<'a>(
        &self,
        plan: Plan,
        table: Option<&Arc<Table>>,
        first_deal: &'a FirstDeal,
        header: Option<&'a SharedHeader<'a>>,
    ) -> Worker<'a> {
        let Plan { syntax, hi_lo, backend, evaluation } = plan;
        let limits = Limits { hi_lo, needs_table: self.engine == Engine::Table };
        Worker {
            backend,
            syntax,
            reader: match header {
                Some(header) => Reader::Table(header, None),
                None => Reader::Lines(Box::new(Parser::new(backend, syntax))),
            },
            evaluator: Evaluator::with_engine(syntax.game, hi_lo, backend, table.cloned()),
            evaluation,
            hints: RefCell::new(HintFinder::new(syntax, limits)),
            counts: Counts::default(),
            first_deal,
            doubts: Doubts::default(),
        }
    }

    /// The table, if the run is to use it. It is built here, before any worker could wait for it.
    fn table_for(
        &self,
        plan: Plan,
        input: &Input,
        pool: &WorkerPool,
    ) -> Result<Option<&Arc<Table>>, Error> {
        let looks_hands_up =
            plan.syntax.job == Job::Judge && plan.evaluation != Evaluation::Nothing;
        if !looks_hands_up || !self.engine.wants_the_table(plan.syntax.game, input.len()) {
            return Ok(None);
        }
        if self.table.get().is_none() {
            match Table::build(plan.backend, pool) {
                // If another run has built one meanwhile, either will do.
                Ok(table) => _ = self.table.set(Arc::new(table)),
                Err(_) if self.engine == Engine::Auto => (self.on_event)(Event::NoMemoryForTable),
                Err(_) => return Err(Error::NoMemoryForTable),
            }
        }
        Ok(self.table.get())
    }
}
