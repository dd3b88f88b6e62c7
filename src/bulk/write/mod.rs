//! Every printer.
//!
//! Judging writes far more than it computes, so [`text`], [`csv`] and [`jsonl`] have tuned printers
//! for it. Equities, ranges and histories share the plain [`record`] writer. A new format is a variant of
//! [`Format`], with a [`Printer`] that is chosen in this file.

pub(crate) mod buffer;
mod csv;
mod equity;
mod escape;
mod format;
mod fragments;
pub(crate) mod histories;
mod jobs;
mod jsonl;
mod kept;
mod line_number;
mod pretty;
mod pretty_equity;
mod pretty_ranges;
mod printer;
mod random_deals;
pub(crate) mod ranges;
mod record;
mod rows;
mod sentences;
mod style;
mod summary;
mod text;

pub use format::Format;
pub use summary::Summary;

use self::printer::Printer;
pub(crate) use self::printer::Printing;
use self::rows::RowWriter;
use super::Plan;
use super::read::Columns;
use crate::game::Job;

impl Format {
    fn printer(self, plan: &Plan, columns: Option<&Columns>, color: bool) -> Box<dyn Printer> {
        let results = self.printer_of_results(plan, color);
        match (self, columns.filter(|columns| !columns.kept.is_empty())) {
            (Self::Csv, Some(columns)) => Box::new(kept::WithKept::csv(results, columns)),
            (Self::Jsonl, Some(columns)) => Box::new(kept::WithKept::jsonl(results, columns)),
            _ => results,
        }
    }

    fn printer_of_results(self, plan: &Plan, color: bool) -> Box<dyn Printer> {
        match (self, plan.syntax.job) {
            (Self::Pretty, Job::Equity) => {
                Box::new(pretty_equity::PrettyEquities::new(plan, color))
            }
            (_, Job::Equity) => Box::new(equity::EquityPrinter(self)),
            (Self::Text, _) => Box::new(text::Text::new(plan)),
            (Self::Pretty, _) => Box::new(pretty::Pretty::new(plan, color)),
            (Self::Csv, _) => Box::new(RowWriter::<csv::Csv>::new(plan)),
            (Self::Jsonl, _) => Box::new(RowWriter::<jsonl::Jsonl>::new(plan)),
        }
    }
}
