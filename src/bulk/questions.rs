//! Answering a file of questions, in parallel and in order.
//!
//! The lines are taken in groups. The quick questions of a group are answered side by side, each on
//! one thread. The others then follow one at a time, each on all threads.

use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::driver::{ChunkSize, Task, for_each_chunk};
use super::os::WorkerPool;
use super::read::source::Input;
use super::write::buffer::Buffer;
use super::write::ranges::Printer;
use super::{Engine, Event, Judge, Report, Warning};
use crate::errors::Error;
use crate::notation::lines::first_line;
use crate::notation::range::parse_question;
use crate::ranges::options::RangeOptions;
use crate::ranges::plan::{answer, choose_way};
use crate::ranges::question::Question;
use crate::ranges::work::{Work, lock};

/// How many lines a group has for each thread. More would keep the threads busier, but take memory.
const LINES_PER_THREAD: usize = 32;
/// A question that costs more nanoseconds than this gets all threads.
const MAX_QUICK_COST: u64 = 50_000_000;

/// What [`Judge::ranges`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeReport {
    /// The counts of lines, as for any run.
    pub report: Report,
    /// How many questions were answered by sampling.
    pub sampled: u64,
    /// The largest standard error of any range's equity.
    pub largest_standard_error: f64,
}

/// What became of one line.
enum Line {
    Blank,
    Illegal,
    /// With the largest standard error, if it was sampled.
    Answered(Option<f64>),
    /// It is not answered yet, since it should have all threads.
    Slow,
}

impl Judge {
    /// Reads one question a line, such as `AKs vs QQ+,AK on Qs8d3c`, and writes each range's equity.
    /// The settings are those of [`Self::range_equity`], and the format.
    ///
    /// ```
    /// use showdown::{Game, Input, Judge, RangeOptions};
    ///
    /// let (question, mut answer) = (Input::reader(&b"KK+ vs JJ+ on 8s5d2c3h"[..]), Vec::new());
    /// Judge::new().game(Game::Holdem).ranges(question, &mut answer, RangeOptions::new())?;
    /// assert_eq!(answer, b"0.787081 0.212919\n");
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn ranges(
        &self,
        input: Input,
        mut output: impl Write + Send,
        options: RangeOptions,
    ) -> Result<RangeReport, Error> {
        self.answer_file(input, &mut output, &options)
    }

    fn answer_file(
        &self,
        input: Input,
        output: &mut (dyn Write + Send),
        options: &RangeOptions,
    ) -> Result<RangeReport, Error> {
        let (plan, pool) = (self.plan_for_ranges(options)?, WorkerPool::new(self.threads));
        let work =
            Work { judge: self, plan, pool: &pool, is_alone: true, counters: &Mutex::default() };
        let (engine, kernel) = (Engine::Compute, plan.backend.kernel());
        let report = Report {
            lines: 0,
            legal: 0,
            illegal: 0,
            bytes: 0,
            engine,
            kernel,
            threads: 1,
            table_build: None,
            warnings: Vec::new(),
        };
        let report = Mutex::new(RangeReport { report, sampled: 0, largest_standard_error: 0.0 });
        let run = Run { work, options, printer: Printer::new(self, options.split) };

        // One thread reads the chunks, and the pool works within each.
        let has_text = AtomicBool::new(false);
        let mut write = |text: &mut Buffer| text.drain_into(output).and_then(|()| output.flush());
        let source = (&input.into_source(self.mmap), ChunkSize::quick(64 << 10));
        for_each_chunk(
            source,
            &WorkerPool::of_one_thread(),
            &mut write,
            || (),
            |(), task, out| {
                has_text.fetch_or(!task.chunk.text.trim_ascii().is_empty(), Relaxed);
                if let Err(error) = run.answer_chunk(task, &mut lock(&report), out) {
                    task.slot.fail(error);
                }
                0
            },
        )?;
        let mut report = lock(&report).clone();
        report.report.threads = pool.size();
        if has_text.into_inner() && report.report.legal + report.report.illegal == 0 {
            report.report.warnings.push(Warning::NoQuestions);
        }
        Ok(report)
    }
}

struct Run<'a> {
    work: Work<'a>,
    options: &'a RangeOptions,
    printer: Printer,
}

impl Run<'_> {
    fn answer_chunk(
        &self,
        task: &Task<Buffer>,
        totals: &mut RangeReport,
        out: &mut Buffer,
    ) -> Result<(), Error> {
        let (mut text, one_thread) = (task.chunk.text, WorkerPool::of_one_thread());
        if task.slot.index() == 0 {
            self.printer.header(out);
        }
        let group_len = LINES_PER_THREAD * self.work.pool.allowed();
        while !text.is_empty() {
            let mut group = Vec::new();
            while !text.is_empty() && group.len() < group_len {
                let (line, len) = first_line(text);
                group.push((line, len, Mutex::new((Ok(Line::Slow), Buffer::default()))));
                text = &text[len..];
            }
            let first_number = totals.report.lines + 1;
            if group.len() > 1 {
                let work = Work { pool: &one_thread, is_alone: false, ..self.work };
                self.work.tasks(group.len(), &|nth| {
                    let (result, out) = &mut *lock(&group[nth].2);
                    *result = self.answer_line(&work, group[nth].0, first_number + nth as u64, out);
                })?;
            }
            for (number, (line, len, answer)) in (first_number..).zip(group) {
                let (mut result, printed) =
                    answer.into_inner().unwrap_or_else(|it| it.into_inner());
                out.push_bytes(printed.as_bytes());
                if let Ok(Line::Slow) = result {
                    if !task.deliver_early(out) {
                        return Ok(());
                    }
                    result = self.answer_line(&self.work, line, number, out);
                }
                totals.add(&result?, len);
                let stored_bytes =
                    len as u64 * task.chunk.stored_len / task.chunk.text.len() as u64;
                (self.work.judge.on_event)(Event::Progress { bytes: len as u64, stored_bytes });
            }
            if !task.deliver_early(out) {
                break;
            }
        }
        Ok(())
    }

    fn answer_line(
        &self,
        work: &Work,
        line: &[u8],
        number: u64,
        out: &mut Buffer,
    ) -> Result<Line, Error> {
        let mut attempt = || {
            let Some((ranges, board)) = parse_question(line, work.game()).map_err(Error::Range)?
            else {
                return Ok(Line::Blank);
            };
            let question = Question::new(work.game(), &ranges, board, work.plan.syntax.dead)
                .map_err(Error::Range)?;
            let choice = choose_way(work, &question, self.options)?;
            if choice.cost > MAX_QUICK_COST && !work.is_alone {
                return Ok(Line::Slow);
            }
            let answer = answer(work, &question, self.options, choice)?;
            if !work.judge.errors_only {
                self.printer.answer(number, &ranges, board, &answer, out);
            }
            let errors = answer.ranges.iter().map(|range| range.standard_error);
            Ok(Line::Answered((answer.samples > 0).then(|| errors.fold(0.0, f64::max))))
        };
        match attempt() {
            Err(Error::Range(cause)) => {
                self.printer.illegal(number, &cause.to_string(), line, out);
                Ok(Line::Illegal)
            }
            result => result,
        }
    }
}

impl RangeReport {
    fn add(&mut self, line: &Line, len: usize) {
        self.report.lines += 1;
        self.report.bytes += len as u64;
        self.report.legal += u64::from(matches!(line, Line::Answered(_)));
        self.report.illegal += u64::from(matches!(line, Line::Illegal));
        if let Line::Answered(Some(error)) = *line {
            self.sampled += 1;
            self.largest_standard_error = self.largest_standard_error.max(error);
        }
    }
}
