//! The runs that end in text or in a summary.

use std::io::Write;

use super::buffer::Buffer;
use super::summary::{Summary, Tally};
use super::{Format, Printing};
use crate::bulk::read::source::Input;
use crate::bulk::{Evaluation, Judge, Plan, Report};
use crate::errors::Error;
use crate::game::Job;

impl Judge {
    /// Reads one deal a line, and writes who wins and why. `output` needs no buffer of its own.
    ///
    /// ```no_run
    /// use showdown::{Input, Judge};
    ///
    /// Judge::new().judge(Input::open("hands.txt")?, std::io::stdout())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, input: Input, mut output: impl Write + Send) -> Result<Report, Error> {
        self.print(Job::Judge, input, &mut output)
    }

    /// Reads one hand of five to seven cards a line, and writes its value in the game's ranking.
    /// In Omaha a line is a board and one hand. The engine plays no part.
    ///
    /// ```
    /// use showdown::{Input, Judge};
    ///
    /// let mut values = Vec::new();
    /// Judge::new().value(Input::reader(&b"3S 7S 2C 4S 5H\nJH AH TH KH QH"[..]), &mut values)?;
    /// assert_eq!(values, b"1\n7462\n");
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn value(&self, input: Input, mut output: impl Write + Send) -> Result<Report, Error> {
        self.print(Job::Value, input, &mut output)
    }

    /// Reads one deal a line, with a board of 0, 3, 4 or 5 cards, and writes each hand's exact share
    /// of the pot. The game must have a board. The engine and separate decks play no part.
    ///
    /// ```
    /// use showdown::{Game, Input, Judge, Players};
    ///
    /// let judge = Judge::new().game(Game::Holdem).players(Players::Any);
    /// let mut shares = Vec::new();
    /// judge.equity(Input::reader(&b"9h5h2c KhQh KdQs"[..]), &mut shares)?;
    /// assert_eq!(shares, b"0.681818 0.318182\n");
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn equity(&self, input: Input, mut output: impl Write + Send) -> Result<Report, Error> {
        self.print(Job::Equity, input, &mut output)
    }

    /// Reads one deal a line, and returns only the totals.
    ///
    /// ```
    /// use showdown::{Category, Game, Input, Judge, Winner};
    ///
    /// let deal = Input::reader(&b"[2c 7d 9h Js 3c] AsAd KhQs"[..]);
    /// let (summary, _) = Judge::new().game(Game::Holdem).summarize(deal)?;
    /// assert_eq!((summary.wins(Winner::First), summary.hands(Category::Pair)), (1, 1));
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn summarize(&self, input: Input) -> Result<(Summary, Report), Error> {
        let mut plan = self.plan(Job::Judge)?;
        if plan.verdicts_say_all() {
            plan.evaluation = Evaluation::Verdicts;
        }
        let (tallies, report) = self.run(plan, input, Tally::new, &mut |()| Ok(()))?;
        let (seats, rules) = (*plan.syntax.seats().end(), plan.syntax.game.variant().ranking);
        Ok((Summary::of(&tallies, seats, rules), report))
    }

    /// The plan for `job`, with no more evaluation than the output shows.
    pub(crate) fn plan_for_printing(&self, job: Job) -> Result<Plan, Error> {
        let mut plan = self.plan(job)?;
        if self.errors_only {
            plan.evaluation = Evaluation::Nothing;
        } else if self.format == Format::Text && plan.verdicts_say_all() {
            plan.evaluation = Evaluation::Verdicts;
        }
        Ok(plan)
    }

    pub(crate) fn printing(&self, plan: &Plan) -> Printing {
        let printer = self.format.printer(plan, self.columns_for(plan), self.color);
        Printing::new(printer, self.hint_wording)
    }

    fn print(
        &self,
        job: Job,
        input: Input,
        output: &mut (dyn Write + Send),
    ) -> Result<Report, Error> {
        let plan = self.plan_for_printing(job)?;
        // A program that writes to a stream may wait for each result before it sends more, and
        // equity is slow enough that people watch its results arrive.
        let flushes_often = input.len().is_none() || job == Job::Equity;
        let mut write = |text: &mut Buffer| {
            text.drain_into(output)
                .and_then(|()| if flushes_often { output.flush() } else { Ok(()) })
        };
        let result = self.run(plan, input, || self.printing(&plan), &mut write);
        let flushed = output.flush().map_err(Error::Write);
        result.and_then(|(_, report)| flushed.map(|()| report))
    }
}
