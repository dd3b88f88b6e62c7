//! Starting a run: checking its settings, building its table, and making a worker for each thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Instant;

use super::consumer::Consumer;
use super::warnings;
use super::warnings::{Doubts, FirstDeal};
use super::worker::{Counts, Evaluation, Reader, Worker};
use crate::bulk::driver::{ChunkSize, Deliver, for_each_chunk};
use crate::bulk::os::WorkerPool;
use crate::bulk::read::source::{Chunk, Input};
use crate::bulk::read::{Columns, Parser, RowParser, TableHead};
use crate::bulk::{Engine, Event, Judge, Report};
use crate::engine::{Evaluator, Table};
use crate::errors::Error;
use crate::game::{Deck, Job, Scoring};
use crate::kernel::Backend;
use crate::notation::lines::whole_lines_within;
use crate::notation::{HintFinder, Limits, Syntax};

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
        if let Some(columns) = columns {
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

    /// The head of the table whose text has this `beginning`, for judging with the
    /// [columns](Self::columns) that have been set. There is none unless the beginning has both the
    /// header and the first row, and a run could go on from there.
    pub fn table_head(&self, beginning: &[u8]) -> Option<TableHead> {
        let (plan, columns) = (self.plan(Job::Judge).ok()?, self.columns.as_ref()?);
        // A CR in the last byte may be half of a line end.
        let lines = whole_lines_within(beginning, beginning.len().saturating_sub(1));
        TableHead::find(&beginning[..lines], false, columns, plan.syntax)?.ok()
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

        let (first_deal, mut source) = (FirstDeal::new(), input.into_source(self.mmap));
        let mut head = None;
        if let Some(columns) = self.columns_for(&plan) {
            let find = |text: &[u8], is_all| TableHead::find(text, is_all, columns, plan.syntax);
            let found;
            (source, found) = source.peek(find).map_err(Error::Read)?;
            let found = head.insert(found.map_err(Error::Columns)?).clone();
            source.cut_into_records(found.header_end, move |text| {
                found.whole_rows(text, true).unwrap_or_default()
            });
        }
        let chunk_size =
            if plan.syntax.job == Job::Equity { ChunkSize::SLOW } else { self.chunk_size };
        let new_state =
            || (self.new_worker(plan, table, &first_deal, head.as_ref()), new_consumer());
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

        let (workers, consumers): (Vec<_>, Vec<_>) = states.into_iter().unzip();
        let total = |count: fn(&Counts) -> u64| workers.iter().map(|it| count(&it.counts)).sum();
        let mut report = Report {
            lines: total(|counts| counts.lines) + head.as_ref().map_or(0, |head| head.lines),
            legal: total(|counts| counts.legal),
            illegal: total(|counts| counts.illegal),
            bytes: total(|counts| counts.bytes)
                + head.as_ref().map_or(0, |it| it.header_end as u64),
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
        &'a self,
        plan: Plan,
        table: Option<&Arc<Table>>,
        first_deal: &'a FirstDeal,
        head: Option<&'a TableHead>,
    ) -> Worker<'a> {
        let Plan { syntax, hi_lo, backend, evaluation } = plan;
        let limits = Limits { hi_lo, needs_table: self.engine == Engine::Table };
        Worker {
            syntax,
            reader: match self.columns.as_ref().zip(head) {
                Some((columns, head)) => {
                    Reader::Rows(RowParser::new(backend, syntax, columns, &head.header).into())
                }
                None => Reader::Lines(Parser::new(backend, syntax).into()),
            },
            head,
            kept_names: self.columns.as_ref().map_or(&[], |columns| &columns.kept),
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
            match crate::bulk::build_table(plan.backend, pool) {
                // If another run has built one meanwhile, either will do.
                Ok(table) => _ = self.table.set(table),
                Err(_) if self.engine == Engine::Auto => (self.on_event)(Event::NoMemoryForTable),
                Err(_) => return Err(Error::NoMemoryForTable),
            }
        }
        Ok(self.table.get())
    }
}
