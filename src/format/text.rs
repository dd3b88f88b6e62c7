//! The `text` format: a sentence for each deal, or a number for each hand.

use super::phrases::{LONGEST_PHRASE, Phrases};
use super::{Printer, Rows, Subject};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::kernel::{Backend, dispatch};
use crate::poker::Verdict;

pub(super) struct Text {
    subject: Subject,
    backend: Backend,
    phrases: Phrases<64>,
}

impl Text {
    pub fn new(subject: Subject, backend: Backend) -> Self {
        let phrases = Phrases::new(match subject {
            Subject::Deals => |code, out| writeln!(out, "{}", Verdict(code)),
            Subject::SingleHands => |value, out| writeln!(out, "{value}"),
        });
        Self { subject, backend, phrases }
    }
}

impl Printer for Text {
    fn needs(&self) -> Needs {
        match self.subject {
            Subject::Deals => Needs::Verdicts,
            Subject::SingleHands => Needs::FirstValues,
        }
    }

    fn numbers_every_line(&self) -> bool {
        false
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let codes = match self.subject {
            Subject::Deals => rows.verdict_codes(),
            Subject::SingleHands => rows.first_value_codes(),
        };
        // The kernel's vectors make the copies wider.
        dispatch!(self.backend, _isa => put_all(&mut self.phrases, codes, out));
    }

    fn illegal(&mut self, line: u64, message: &str, out: &mut Buffer) {
        for part in ["Error: line ", itoa::Buffer::new().format(line), ": ", message, "\n"] {
            out.push(part);
        }
    }
}

#[inline(always)]
fn put_all(phrases: &mut Phrases<64>, codes: &[u16], out: &mut Buffer) {
    // Asking for a little room at a time keeps the buffer close to the size of its text.
    for codes in codes.chunks(64) {
        out.append(
            codes.len() * LONGEST_PHRASE,
            #[inline(always)]
            |pen| phrases.put_all(codes, pen),
        );
    }
}
