//! The job that answers questions about ranges, one on each line.
//!
//! Workers answer quick questions side by side. A slow one waits until all earlier answers have been
//! written, and then gets threads of its own.

use std::io::Write;

use super::driver::{ChunkSize, Driver, FileJob, Task};
use super::judge::Judge;
use super::plan::Plan;
use super::read::source::Input;
use super::report::{Event, Report, Warning};
use super::write::buffer::Buffer;
use super::write::ranges::RangePrinter;
use crate::base::{Executor, Quietly};
use crate::errors::Error;
use crate::game::{HandRange, Job, Players};
use crate::notation::Syntax;
use crate::notation::lines::first_line;
use crate::notation::range::parse_question;
use crate::poker::Cards;
use crate::ranges::{
    Question, RangeEquities, RangeOptions, Shared, Split, Work, answer, choose_way,
};

/// A question that costs more nanoseconds than this is slow.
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

impl Judge {
    /// Like [`Game::range_equity`](crate::Game::range_equity), with this judge's game, dead cards,
    /// hi-lo, threads, events and cancellation. A question that has no answer gives [`Error::Range`].
    pub fn range_equity(
        &self,
        ranges: &[HandRange],
        board: Cards,
        options: RangeOptions,
    ) -> Result<RangeEquities, Error> {
        Questions::new(self, options)?.answer(ranges, board, |_| Some(true))
    }

    /// Reads one question a line, such as `AKs vs QQ+,AK on Qs8d3c`, and writes each range's equity.
    /// The settings are those of [`Self::range_equity`], and the format. With [`Split::Made`], a question
    /// may have one range, which then meets `random`.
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
        let job = Questions::new(self, options)?;
        let mut write =
            |text: &mut Buffer| text.drain_into(&mut output).and_then(|()| output.flush());
        let (workers, report) =
            self.driver().run(&job, input.into_source(self.mmap), &mut write)?;
        let total = |count: fn(&Counts) -> u64| workers.iter().map(count).sum();
        let (legal, illegal) = (total(|it| it.legal), total(|it| it.illegal));
        let has_only_comments = legal + illegal == 0 && total(|it| it.comments) > 0;
        let warnings = has_only_comments.then_some(Warning::NoQuestions).into_iter().collect();
        let (kernel, threads) =
            (job.plan.backend.kernel(), report.threads.max(job.driver.pool.size()));
        Ok(RangeReport {
            report: Report { legal, illegal, kernel, threads, warnings, ..report },
            sampled: total(|it| it.sampled),
            largest_standard_error: workers.iter().map(|it| it.largest_error).fold(0.0, f64::max),
        })
    }
}

/// What all the threads of a run over questions share.
struct Questions<'a> {
    plan: Plan,
    options: RangeOptions,
    printer: RangePrinter,
    /// It has the threads for one slow question. The workers cannot help with that, since they may
    /// be waiting for their own turns.
    driver: Driver<'a>,
    shared: Shared,
}

/// What one worker has seen so far.
#[derive(Default)]
struct Counts {
    legal: u64,
    illegal: u64,
    comments: u64,
    sampled: u64,
    largest_error: f64,
}

impl<'a> Questions<'a> {
    /// Fails if the settings do not go together.
    fn new(judge: &'a Judge, options: RangeOptions) -> Result<Self, Error> {
        // A question has its own number of players, and no columns.
        let syntax = Syntax { players: Players::Exactly(2), ..judge.syntax };
        let plan = judge.plan_with(Job::Equity, syntax, None)?;
        options.check(syntax.game)?;
        let printer = RangePrinter::new(judge, options.split);
        Ok(Self { plan, options, printer, driver: judge.driver(), shared: Shared::default() })
    }

    /// Answers one question. Given its cost, `gets_threads` says whether it may have all threads,
    /// or gives `None` if the answer is no longer wanted.
    fn answer(
        &self,
        ranges: &[HandRange],
        board: Cards,
        gets_threads: impl FnOnce(u64) -> Option<bool>,
    ) -> Result<RangeEquities, Error> {
        let Plan { syntax: Syntax { game, dead, .. }, hi_lo, backend, .. } = self.plan;
        let executor = &Quietly(&self.driver);
        let mut work = Work { game, hi_lo, backend, executor, shared: &self.shared };
        let question = Question::new(game, ranges, board, dead)?;
        let answer = match choose_way(&work, &question, &self.options) {
            Ok(choice) => {
                if gets_threads(choice.cost).ok_or(Error::Cancelled)? {
                    work.executor = &self.driver;
                }
                answer(&work, &question, &self.options, choice)
            }
            Err(cause) => Err(cause),
        };
        if self.driver.is_cancelled() {
            Err(Error::Cancelled)
        } else {
            answer.map_err(Error::Range)
        }
    }
}

impl FileJob for Questions<'_> {
    type Worker = Counts;
    type Output = Buffer;

    fn chunk_size(&self) -> ChunkSize {
        ChunkSize::SLOW
    }

    fn new_worker(&self) -> Counts {
        Counts::default()
    }

    fn process(&self, counts: &mut Counts, task: &Task<Buffer>, out: &mut Buffer) -> usize {
        let (mut rest, mut lines) = (task.text, Vec::new());
        while !rest.is_empty() {
            let (line, len) = first_line(rest);
            lines.push(line);
            rest = &rest[len..];
        }
        task.announce_lines(lines.len() as u64);
        let Some(first_line) = task.first_line() else { return 0 };
        if task.index() == 0 {
            self.printer.header(out);
        }
        for (number, line) in (first_line..).zip(lines) {
            let Some(question) = parse_question(line, self.plan.syntax.game).transpose() else {
                counts.comments += u64::from(!line.trim_ascii().is_empty());
                continue;
            };
            let mut had_threads = false;
            let gets_threads = |cost| {
                // The first chunk is often the only one, so it too gets all threads.
                had_threads = cost > MAX_QUICK_COST || task.index() == 0;
                (!had_threads || task.deliver_early(out)).then_some(had_threads)
            };
            let answer = question.map_err(Error::Range).and_then(|(mut ranges, board)| {
                if ranges.len() == 1 && self.options.split == Some(Split::Made) {
                    ranges.push(HandRange::parse("random", self.plan.syntax.game)?);
                }
                Ok((self.answer(&ranges, board, gets_threads)?, ranges, board))
            });
            if had_threads {
                (self.driver.on_event)(Event::Progress { bytes: 0, stored_bytes: 0 });
            }
            match answer {
                Ok((answer, ranges, board)) => {
                    counts.legal += 1;
                    counts.sampled += u64::from(answer.samples > 0);
                    counts.largest_error =
                        counts.largest_error.max(answer.largest_standard_error());
                    self.printer.answer(number, &ranges, board, &answer, out);
                }
                Err(Error::Range(cause)) => {
                    counts.illegal += 1;
                    self.printer.illegal(number, &cause.to_string(), line, out);
                }
                Err(error) => {
                    task.fail(error);
                    break;
                }
            }
        }
        out.as_bytes().len()
    }
}
