//! Some lines of the input, read and evaluated.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use crate::bulk::plan::Evaluation;
use crate::bulk::read::{Illegal, InputFormat, KeptField, Parsed, hint_for_header};
use crate::engine::{Evaluator, Outcomes};
use crate::equity::Equities;
use crate::game::{Deals, Job};
use crate::history::sources::Dialect;
use crate::notation::fault::Fault;
use crate::notation::{self, Hint, HintFinder, Syntax};

/// Consecutive lines of the input: their deals, how those end, and the illegal lines among them.
///
/// [`Judge::for_each_batch`](crate::Judge::for_each_batch) and
/// [`Judge::consume`](crate::Judge::consume) make batches. One may have no lines.
pub struct Batch<'a> {
    pub(crate) parsed: &'a Parsed,
    pub(crate) text: &'a [u8],
    pub(crate) syntax: &'a Syntax,
    pub(crate) results: Results<'a>,
    pub(crate) first_line: u64,
    pub(crate) is_first: bool,
    pub(crate) format: &'a dyn InputFormat,
    /// Whether a legal deal came before this batch.
    pub(crate) follows_a_deal: bool,
    pub(crate) hints: &'a RefCell<HintFinder>,
}

/// What has been worked out for the deals of a batch.
#[derive(Clone, Copy)]
pub(crate) enum Results<'a> {
    /// Only the illegal lines are wanted.
    Nothing,
    Outcomes(Outcomes<'a>),
    Equities(Equities<'a>),
    /// The code of each deal's [`Verdict`](crate::Verdict), where that says all that is wanted.
    Verdicts(&'a [u16]),
}

impl<'a> Results<'a> {
    /// Does an `evaluation` of `deals`.
    pub fn of(deals: &'a Deals, evaluation: Evaluation, evaluator: &'a mut Evaluator) -> Self {
        match evaluation {
            Evaluation::Nothing => Self::Nothing,
            Evaluation::Outcomes => Self::Outcomes(evaluator.evaluate(deals)),
            Evaluation::Equities => Self::Equities(evaluator.equities(deals)),
            Evaluation::Verdicts => Self::Verdicts(evaluator.heads_up_verdicts(deals)),
        }
    }
}

/// Some of a batch's lines. Lines with no cards are in no entry.
#[derive(Clone, Debug)]
pub enum Entry<'a> {
    /// Deals with no illegal line between them, as their indices in [`Batch::deals`].
    Deals(Range<usize>),
    /// An illegal line.
    Illegal(IllegalLine<'a>),
}

impl<'a> Batch<'a> {
    /// The deals of the legal lines.
    pub fn deals(&self) -> &'a Deals {
        &self.parsed.deals
    }

    /// How those deals end.
    ///
    /// # Panics
    ///
    /// If the job is [`Job::Equity`].
    #[inline]
    pub fn outcomes(&self) -> Outcomes<'a> {
        match self.results {
            Results::Outcomes(outcomes) => outcomes,
            _ => panic!("this job gives no outcomes"),
        }
    }

    /// The equities in those deals.
    ///
    /// # Panics
    ///
    /// Unless the job is [`Job::Equity`].
    pub fn equities(&self) -> Equities<'a> {
        match self.results {
            Results::Equities(equities) => equities,
            _ => panic!("this job gives no equities"),
        }
    }

    /// The number of the line that holds `deal`, counted from 1 at the start of the input.
    #[inline]
    pub fn line(&self, deal: usize) -> u64 {
        self.first_line + u64::from(self.parsed.deal_lines[deal])
    }

    /// The numbers of the lines that hold these `deals`.
    #[inline]
    pub fn lines(&self, deals: Range<usize>) -> impl ExactSizeIterator<Item = u64> + use<'a> {
        let first_line = self.first_line;
        self.parsed.deal_lines[deals].iter().map(move |&line| first_line + u64::from(line))
    }

    /// The text of `deal` in one of the columns of [`Columns::keep`](crate::Columns::keep), counted
    /// from 0. Bytes that were not UTF-8 are U+FFFD.
    ///
    /// # Panics
    ///
    /// If there is no such deal or column.
    #[inline]
    pub fn kept(&self, deal: usize, column: usize) -> &'a str {
        self.kept_field(deal, column).text
    }

    #[inline]
    pub(crate) fn kept_field(&self, deal: usize, column: usize) -> KeptField<'a> {
        self.parsed.kept.get(deal, column, self.format.kept_names().len())
    }

    /// The illegal lines.
    pub fn illegal_lines(&self) -> impl ExactSizeIterator<Item = IllegalLine<'_>> {
        let lines = self.parsed.illegal.iter().enumerate();
        lines.map(|(index, illegal)| IllegalLine { batch: self, illegal, index })
    }

    /// The deals and the illegal lines together, in the order of the input.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (mut illegal_lines, mut done) = (self.illegal_lines().peekable(), 0);
        std::iter::from_fn(move || {
            let end = illegal_lines
                .peek()
                .map_or(self.deals().len(), |next| next.illegal.deals_before as usize);
            if done < end {
                return Some(Entry::Deals(std::mem::replace(&mut done, end)..end));
            }
            illegal_lines.next().map(Entry::Illegal)
        })
    }

    /// Whether this is the first batch of the input. Even an empty input has one, unless it should
    /// have had a header.
    pub fn is_first(&self) -> bool {
        self.is_first
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.entries()).finish()
    }
}

/// A line that is no legal deal. It displays as its cause, such as `duplicate card "As"`, which is
/// one line of printable text whatever the input held.
#[derive(Clone, Copy, derive_more::Debug)]
#[debug("line {}: {self}", self.number())]
pub struct IllegalLine<'a> {
    pub(crate) batch: &'a Batch<'a>,
    illegal: &'a Illegal,
    /// Its place among the batch's illegal lines.
    index: usize,
}

impl<'a> IllegalLine<'a> {
    /// Its number, counted from 1 at the start of the input.
    pub fn number(&self) -> u64 {
        self.batch.first_line + u64::from(self.illegal.line)
    }

    /// Its bytes, without its end. A line that is too long may be cut short. A table's row may
    /// be several lines.
    pub fn text(&self) -> &'a [u8] {
        self.batch.format.first_record(&self.batch.text[self.illegal.start as usize..])
    }

    /// Like [`Batch::kept`]. There is no text if the row's fields could not be read.
    pub fn kept(&self, column: usize) -> Option<&'a str> {
        self.kept_field(column).map(|field| field.text)
    }

    pub(crate) fn kept_field(&self, column: usize) -> Option<KeptField<'a>> {
        let Batch { parsed, format, .. } = self.batch;
        let text = parsed.kept_of_illegal.get(self.index, column, format.kept_names().len());
        self.illegal.fault.leaves_fields_readable().then_some(text)
    }

    /// What probably went wrong, or what would make it legal. Finding out reads the line again.
    pub fn hint(&self) -> Option<Hint> {
        let follows_a_deal = self.batch.follows_a_deal || self.illegal.deals_before > 0;
        let (fault, Syntax { job, named_seats, .. }) = (self.illegal.fault, *self.batch.syntax);
        if !follows_a_deal && Dialect::of(self.text()).is_some() {
            return Some(Hint::History);
        }
        let may_be_a_header = matches!(fault, Fault::Unknown(_))
            && !follows_a_deal
            && !named_seats
            && job != Job::Value;
        let header = may_be_a_header.then(|| hint_for_header(self.text())).flatten();
        header.or_else(|| self.batch.hints.borrow_mut().find(fault, self.text(), follows_a_deal))
    }
}

impl fmt::Display for IllegalLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        notation::describe(self.illegal.fault, self.text(), self.batch.syntax, f)
    }
}
