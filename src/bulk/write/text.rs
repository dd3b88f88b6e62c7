//! The `text` format: a sentence for each deal, or a number for each hand.

use std::fmt::{self, Write};
use std::ops::Range;

use super::buffer::Buffer;
use super::fragments::{FragmentCache, MAX_FRAGMENT};
use super::printer::{BLOCK_LINES, ErrorRow, Printer, blocks};
use super::sentences::Sentences;
use crate::bulk::{Batch, Evaluation, Plan, Results};
use crate::engine::reason::HALF_LABELS;
use crate::game::Job;
use crate::kernel::{Backend, dispatch};
use crate::poker::Verdict;

pub(super) struct Text {
    backend: Backend,
    form: Form,
}

/// What a line consists of.
enum Form {
    /// One fragment, by the code of a verdict or by a hand's value.
    OneFragment(FragmentCache<64>),
    /// A hand's value and that of its low.
    TwoValues(FragmentCache<32>, FragmentCache<32>),
    /// A sentence for the pot, or one for each of its halves.
    Sentences(Vec<Sentences>),
}

impl Text {
    pub fn new(plan: &Plan) -> Self {
        let form = match plan.syntax.job {
            Job::Value if plan.hi_lo => Form::TwoValues(
                FragmentCache::new(|value, out| out.write_str(itoa::Buffer::new().format(value))),
                FragmentCache::new(|low, out| out.write_str(&format!(" {low}"))),
            ),
            Job::Value => Form::OneFragment(FragmentCache::new(|value, out| {
                out.write_str(&format!("{value}\n"))
            })),
            _ if plan.evaluation == Evaluation::Verdicts => {
                Form::OneFragment(FragmentCache::new(|code, out| {
                    fmt::write(out, format_args!("{}\n", Verdict(code)))
                }))
            }
            _ => {
                let labels = if plan.hi_lo { HALF_LABELS } else { [""; 2] };
                let sentences = plan
                    .scorings()
                    .zip(labels)
                    .map(|(scoring, label)| Sentences::new(scoring.ranking, label, plan));
                Form::Sentences(sentences.collect())
            }
        };
        Self { backend: plan.backend, form }
    }
}

impl Printer for Text {
    fn begin(&mut self, batch: &Batch) {
        if let Form::Sentences(sentences) = &mut self.form {
            for (sentences, outcomes) in sentences.iter_mut().zip(batch.outcomes().halves()) {
                sentences.reasons.begin(outcomes);
            }
        }
    }

    // Copying fragments is dispatched on the kernel, because its vectors make the copies wider.
    fn legal(&mut self, batch: &Batch, deals: Range<usize>, out: &mut Buffer) {
        match &mut self.form {
            Form::OneFragment(fragments) => {
                let codes = match batch.results {
                    Results::Verdicts(codes) => codes,
                    _ => batch.outcomes().values(0),
                };
                dispatch!(self.backend, _isa => put_all(fragments, &codes[deals], out));
            }
            Form::TwoValues(highs, lows) => {
                let (high, low) = (batch.outcomes(), batch.outcomes().low().expect("it is hi-lo"));
                for block in blocks(deals) {
                    let values = [high, low].map(|half| &half.values(0)[block.clone()]);
                    out.append(BLOCK_LINES * MAX_FRAGMENT, |cursor| {
                        highs.put_lines(lows, values, cursor)
                    });
                }
            }
            Form::Sentences(sentences) => {
                let ((high, low), outcomes) = (sentences.split_at_mut(1), batch.outcomes());
                high[0].put_lines(self.backend, low.first_mut(), outcomes, deals, out);
            }
        }
    }

    fn illegal(&mut self, error: ErrorRow, out: &mut Buffer) {
        put_error(error.line, error.message, out);
    }
}

#[inline(always)]
fn put_all(fragments: &mut FragmentCache<64>, codes: &[u16], out: &mut Buffer) {
    // Asking for a little room at a time keeps the buffer close to the size of its text.
    for codes in codes.chunks(BLOCK_LINES) {
        out.append(
            BLOCK_LINES * MAX_FRAGMENT,
            #[inline(always)]
            |cursor| fragments.put_all(codes, cursor),
        );
    }
}

pub(super) fn put_error(line: u64, message: &str, out: &mut Buffer) {
    for part in ["Error: line ", itoa::Buffer::new().format(line), ": ", message, "\n"] {
        out.push(part);
    }
}
