//! The `text` format: a sentence for each deal, or a number for each hand.

use super::drafts::Drafts;
use super::phrases::{LONGEST_PHRASE, Phrases};
use super::words::Sentences;
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::kernel::{Backend, dispatch};
use crate::parse::Line;
use crate::poker::Verdict;

/// Asking for a little room at a time keeps the buffer close to the size of its text.
const AT_ONCE: usize = 64;

pub(super) struct Text {
    backend: Backend,
    lines: Lines,
}

enum Lines {
    /// The main job: each line is one phrase, by the code of its verdict.
    HeadsUp(Phrases<64>),
    /// The same by a hand's value.
    Values(Phrases<64>),
    Sentences(Box<Sentences>, Box<Drafts>),
}

impl Text {
    pub fn new(settings: &Settings) -> Self {
        let lines = if settings.syntax.line == Line::Hand {
            Lines::Values(Phrases::new(|value, out| writeln!(out, "{value}")))
        } else if settings.verdicts_say_all() {
            Lines::HeadsUp(Phrases::new(|code, out| writeln!(out, "{}", Verdict(code))))
        } else {
            Lines::Sentences(Box::new(Sentences::new()), Drafts::new(settings.backend))
        };
        Self { backend: settings.backend, lines }
    }
}

impl Printer for Text {
    fn needs(&self) -> Needs {
        if matches!(self.lines, Lines::HeadsUp(_)) { Needs::HeadsUp } else { Needs::Pots }
    }

    fn numbers_every_line(&self) -> bool {
        false
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let (phrases, codes) = match &mut self.lines {
            Lines::HeadsUp(phrases) => (phrases, &rows.outcomes.heads_up),
            Lines::Values(phrases) => (phrases, &rows.pot().values[0]),
            Lines::Sentences(sentences, drafts) => {
                return rows.blocks().for_each(|block| {
                    drafts.begin(block.len());
                    sentences.add(&rows, rows.pot(), &block, drafts);
                    drafts.finish(out);
                });
            }
        };
        // The kernel's vectors make the copies wider.
        dispatch!(self.backend, _isa => put_all(phrases, &codes[rows.range.clone()], out));
    }

    fn illegal(&mut self, Complaint { line, message, .. }: Complaint, out: &mut Buffer) {
        out.append(LONGEST_PHRASE + message.len(), |pen| {
            pen.put(b"Error: line ");
            pen.put(itoa::Buffer::new().format(line).as_bytes());
            pen.put(b": ");
            pen.put(message.as_bytes());
            pen.put(b"\n");
        });
    }
}

#[inline(always)]
fn put_all(phrases: &mut Phrases<64>, codes: &[u16], out: &mut Buffer) {
    for codes in codes.chunks(AT_ONCE) {
        out.append(
            codes.len() * LONGEST_PHRASE,
            #[inline(always)]
            |pen| phrases.put_all(codes, pen),
        );
    }
}
