//! Checking that the settings of a run go together.

use super::judge::Judge;
use super::read::{Columns, TableHead};
use crate::errors::Error;
use crate::game::{Deck, Job, Scoring};
use crate::kernel::Backend;
use crate::notation::Syntax;
use crate::notation::lines::whole_lines_within;

/// The settings of one run, once they are known to go together.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub syntax: Syntax,
    pub hi_lo: bool,
    pub backend: Backend,
    pub evaluation: Evaluation,
}

/// What a run works out for each deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Evaluation {
    Nothing,
    Outcomes,
    Equities,
    /// Only the verdict between two players, which is quicker than their outcomes.
    Verdicts,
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
        let dead = Deck::of(game).take(&dead).map_err(Error::Deal)?;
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
}
