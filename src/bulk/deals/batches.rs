//! Reading an input as batches.

use std::io;
use std::sync::Mutex;

use crate::bulk::read::source::Input;
use crate::bulk::{Batch, Consumer, Judge, Outbox, Report};
use crate::errors::Error;
use crate::game::Job;

impl Judge {
    /// Calls `each` with every batch of `input`, one call at a time and in order. Meanwhile other
    /// threads parse and evaluate the next batches. An error from `each` ends the run as
    /// [`Error::Write`].
    ///
    /// ```
    /// use showdown::{Game, Input, Job, Judge};
    ///
    /// let text = "2c7d9hJs3c AsAd KhQs\nAs As\n2c7d9hJs3c 4d4h JdTd\n";
    /// let mut winners = Vec::new();
    /// Judge::new().game(Game::Holdem).for_each_batch(Job::Judge, Input::reader(text.as_bytes()), |batch| {
    ///     for (deal, seats) in batch.outcomes().winners().iter().enumerate() {
    ///         winners.push((batch.line(deal), seats.sole()));
    ///     }
    ///     Ok(())
    /// })?;
    /// assert_eq!(winners, [(1, Some(0)), (3, Some(1))]);
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn for_each_batch(
        &self,
        job: Job,
        input: Input,
        each: impl FnMut(&Batch) -> io::Result<()> + Send,
    ) -> Result<Report, Error> {
        let each = Mutex::new(each);
        let report_failure = |failure: &mut Option<io::Error>| failure.take().map_or(Ok(()), Err);
        self.consume(job, input, || InTurn(&each), report_failure).map(|(_, report)| report)
    }

    /// Hands the batches of `input` to a [`Consumer`] on each thread, and their outputs to `deliver`,
    /// one at a time and in order. It returns the consumers.
    ///
    /// `deliver` must leave each output empty, since it is used again. An error from it ends the
    /// run as [`Error::Write`]. A panic in either reaches the caller. The format and
    /// [`Self::errors_only`] play no part.
    ///
    /// If a file is truncated during the run, a consumer may get a batch with wrong lines, but its
    /// output is never delivered, and the run fails.
    ///
    /// ```
    /// use showdown::{Batch, Consumer, Input, Job, Judge, Outbox};
    ///
    /// /// Lists the lines that are ties.
    /// struct Ties;
    ///
    /// impl Consumer for Ties {
    ///     type Output = Vec<u64>;
    ///
    ///     fn consume(&mut self, batch: &Batch, lines: &mut Outbox<Vec<u64>>) {
    ///         let winners = batch.outcomes().winners().iter().enumerate();
    ///         lines.extend(winners.filter(|(_, seats)| seats.len() > 1).map(|(deal, _)| batch.line(deal)));
    ///     }
    /// }
    ///
    /// let text = "\nAs Ks Qs Js 9d 3c 2c  Ah Kh Qh Jh 9c 3d 2d\n";
    /// let mut ties = Vec::new();
    /// Judge::new().consume(Job::Judge, Input::reader(text.as_bytes()), || Ties, |lines| {
    ///     ties.append(lines);
    ///     Ok(())
    /// })?;
    /// assert_eq!(ties, [2]);
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn consume<C: Consumer>(
        &self,
        job: Job,
        input: Input,
        new_consumer: impl Fn() -> C + Sync,
        mut deliver: impl FnMut(&mut C::Output) -> io::Result<()> + Send,
    ) -> Result<(Vec<C>, Report), Error> {
        self.run(self.plan(job)?, input, new_consumer, &mut deliver)
    }
}

/// A consumer that waits for each batch's turn, and then calls a function that all threads share.
struct InTurn<'a, F>(&'a Mutex<F>);

impl<F: FnMut(&Batch) -> io::Result<()> + Send> Consumer for InTurn<'_, F> {
    type Output = Option<io::Error>;

    fn consume(&mut self, batch: &Batch, failure: &mut Outbox<Self::Output>) {
        if failure.deliver_now().is_continue() {
            **failure = crate::base::lock(self.0)(batch).err();
        }
    }
}
