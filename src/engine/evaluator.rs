//! Evaluating a chunk's hands with either engine.

use super::table::{self, Table};
use super::{compare, compute};
use crate::kernel::Backend;
use crate::poker::CardSet;

/// What an output format asks for. Nothing else is worked out, if that can be helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Verdicts,
    VerdictsAndValues,
    /// The values of the first hands alone.
    FirstValues,
}

/// The codes of each deal's [`Verdict`](crate::Verdict) and [`Value`](crate::Value)s, as far as
/// they were needed. The columns are padded to whole batches, and so to whole vectors.
#[derive(Clone, Default)]
pub(crate) struct Outcomes {
    pub verdicts: Vec<u16>,
    pub values: [Vec<u16>; 2],
}

/// One worker's engine: the table if it is given one, and otherwise compute.
pub(crate) struct Evaluator<'a> {
    backend: Backend,
    table: Option<&'a Table>,
    outcomes: Outcomes,
}

impl<'a> Evaluator<'a> {
    pub fn new(backend: Backend, table: Option<&'a Table>) -> Self {
        Self { backend, table, outcomes: Outcomes::default() }
    }

    pub fn evaluate(&mut self, hands: [&[CardSet]; 2], needs: Needs) -> &Outcomes {
        let Self { backend, table, ref mut outcomes } = *self;
        let padded_len = hands[0].len().next_multiple_of(table::BATCH);
        outcomes.verdicts.resize(padded_len, 0);

        if needs == Needs::Verdicts && table.is_none() {
            compute::judge(backend, hands, &mut outcomes.verdicts);
            return outcomes;
        }
        let columns = if needs == Needs::FirstValues { 1 } else { 2 };
        for (hands, values) in hands.into_iter().zip(&mut outcomes.values).take(columns) {
            values.resize(padded_len, 0);
            match table {
                Some(table) => table.values(backend, hands, values),
                None => compute::values(backend, hands, values),
            }
        }
        if needs != Needs::FirstValues {
            let [first, second] = &outcomes.values;
            compare::judge_values(backend, [first, second], &mut outcomes.verdicts);
        }
        outcomes
    }
}
