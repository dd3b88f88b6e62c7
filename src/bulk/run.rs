//! Setting a run going: its checks, its table, and a worker on each thread.

use std::io::Write;
use std::time::Instant;

use super::warnings::{self, Doubts, FirstDeal};
use super::worker::{Counts, Worker};
use super::{Event, Judge, Report};
use crate::engine::{Engine, Evaluator, Table};
use crate::error::Error;
use crate::format::{Printer, Settings};
use crate::game::Job;
use crate::game::{DealError, Deck};
use crate::kernel::Backend;
use crate::parse::{Explainer, Limits, Parser, Syntax};
use crate::pipeline::{Chunk, ChunkSize, Input, for_each_chunk};
use crate::pool::WorkerPool;

impl Judge {
    pub(super) fn print(
        &self,
        job: Job,
        input: Input,
        output: &mut (dyn Write + Send),
    ) -> Result<Report, Error> {
        let new_printer = |settings: &_| self.format.printer(settings);
        self.run(job, input, output, &new_printer).map(|(_, report)| report)
    }

    /// Runs with a printer on each thread, and returns them.
    pub(super) fn run(
        &self,
        job: Job,
        input: Input,
        output: &mut (dyn Write + Send),
        new_printer: &(dyn Fn(&Settings) -> Box<dyn Printer> + Sync),
    ) -> Result<(Vec<Box<dyn Printer>>, Report), Error> {
        let backend = Backend::new(self.kernel).ok_or(Error::UnsupportedKernel(self.kernel))?;
        let pool = WorkerPool::new(self.threads);

        let (started, had_table) = (Instant::now(), self.table.get().is_some());
        let syntax = self.syntax_for(job)?;
        let table = if job == Job::Judge { self.table_for(&input, backend, &pool)? } else { None };
        let table_build = (table.is_some() && !had_table).then(|| started.elapsed());

        let needs_table = self.engine.engine == Engine::Table && !self.engine.is_a_preference;
        let (limits, first_deal) = (Limits { hi_lo: self.hi_lo, needs_table }, FirstDeal::new());
        let new_worker = || Worker {
            parser: Parser::new(backend, syntax),
            explainer: Explainer::new(syntax, limits),
            evaluator: Evaluator::new(backend, syntax.game, self.hi_lo, table)
                .with_dead(syntax.dead),
            printer: new_printer(&Settings {
                syntax,
                hi_lo: self.hi_lo,
                backend,
                color: self.color,
            }),
            errors_only: self.errors_only,
            counts: Counts::default(),
            first_deal: &first_deal,
            doubts: Doubts::default(),
        };
        let source = input.into_source(self.mmap);
        let chunk_size = if job == Job::Equity { ChunkSize::SLOW } else { self.chunk_size };
        let workers =
            for_each_chunk((&source, chunk_size), &pool, output, new_worker, |worker, task| {
                worker.process(task);
                let Chunk { text, stored_len } = task.chunk;
                (self.on_event)(Event::Progress {
                    bytes: text.len() as u64,
                    stored_bytes: stored_len,
                });
            })?;

        let total = |count: fn(&Counts) -> u64| workers.iter().map(|w| count(&w.counts)).sum();
        let mut report = Report {
            lines: total(|counts| counts.lines),
            legal: total(|counts| counts.legal),
            illegal: total(|counts| counts.illegal),
            bytes: total(|counts| counts.bytes),
            engine: if table.is_some() { Engine::Table } else { Engine::Compute },
            kernel: backend.kernel(),
            threads: pool.size(),
            table_build,
            warnings: Vec::new(),
        };
        report.warnings = warnings::of_run(&report, workers.iter().map(|worker| &worker.doubts));
        Ok((workers.into_iter().map(|worker| worker.printer).collect(), report))
    }

    /// How such a `job` is read. Fails if the settings do not go together.
    fn syntax_for(&self, job: Job) -> Result<Syntax, Error> {
        let game = self.syntax.game;
        if self.hi_lo && !game.variant().allows_hi_lo() {
            return Err(Error::Deal(DealError::NoHiLo(game)));
        }
        let dead = if job == Job::Equity { &self.dead[..] } else { &[] };
        let dead = Deck::of(game).take(dead).map_err(Error::Deal)?;
        let syntax = Syntax { dead, ..self.syntax }.for_job(job);
        syntax.check().map(|()| syntax)
    }

    /// The table, if the run is to use it. It is built here, before any worker could wait for it.
    fn table_for(
        &self,
        input: &Input,
        backend: Backend,
        pool: &WorkerPool,
    ) -> Result<Option<&Table>, Error> {
        // Finding illegal lines evaluates no hand, but an impossible choice is still an error.
        if !self.engine.wants_the_table(self.syntax.game, input.len())? || self.errors_only {
            return Ok(None);
        }
        if self.table.get().is_none() {
            match Table::build(backend, pool) {
                // If another run has built one meanwhile, either will do.
                Ok(table) => _ = self.table.set(table),
                Err(_) if self.engine.engine == Engine::Auto => {
                    (self.on_event)(Event::NoMemoryForTable)
                }
                Err(_) => return Err(Error::NoMemoryForTable),
            }
        }
        Ok(self.table.get())
    }
}
