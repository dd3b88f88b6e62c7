//! The `text` format: a sentence for each deal, or a number for each hand.

use super::drafts::{DRAFTS, Drafts};
use super::equity::{AllIn, EquityFormat, put_equity};
use super::phrases::{LONGEST_PHRASE, Phrases};
use super::words::Sentences;
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::kernel::{Backend, dispatch};
use crate::parse::Line;
use crate::poker::Verdict;

pub(super) struct Text {
    backend: Backend,
    lines: Lines,
}

enum Lines {
    /// The main job: each line is one phrase, by the code of its verdict.
    HeadsUp(Phrases<64>),
    /// The same by a hand's value.
    Values(Phrases<64>),
    /// Both values at hi-lo.
    TwoValues(Phrases<32>, Box<Drafts>),
    /// One for each pot.
    Sentences(Vec<Sentences>),
}

impl Text {
    pub fn new(settings: &Settings) -> Self {
        let lines = match settings.syntax.line {
            Line::Hand if settings.hi_lo => Lines::TwoValues(
                Phrases::new(|value, out| write!(out, "{value}")),
                Drafts::new(settings.backend),
            ),
            Line::Hand => Lines::Values(Phrases::new(|value, out| writeln!(out, "{value}"))),
            _ if settings.verdicts_say_all() => {
                Lines::HeadsUp(Phrases::new(|code, out| writeln!(out, "{}", Verdict(code))))
            }
            _ => {
                let labels = if settings.hi_lo { ["High: ", " | Low: "] } else { [""; 2] };
                let sentences = settings
                    .contests()
                    .zip(labels)
                    .map(|(contest, label)| Sentences::new(contest.ranking, label));
                Lines::Sentences(sentences.collect())
            }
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
            Lines::Values(phrases) => (phrases, &rows.pots()[0].values[0]),
            Lines::TwoValues(values, drafts) => {
                return drafts.write(&rows, out, &mut |block, drafts| {
                    let [high, low] =
                        rows.pots().each_ref().map(|pot| &pot.values[0][block.clone()]);
                    drafts.phrases(values, high);
                    drafts.text(" ");
                    drafts.phrases(values, low);
                });
            }
            Lines::Sentences(sentences) => {
                let (first, low) = sentences.split_at_mut(1);
                return dispatch!(self.backend.for_copying(), _isa => first[0].put_lines(low.first_mut(), &rows, out));
            }
        };
        // The kernel's vectors make the copies wider.
        dispatch!(self.backend, _isa => put_all(phrases, &codes[rows.range.clone()], out));
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, out);
    }
}

fn put_complaint(Complaint { line, message, .. }: Complaint, out: &mut Buffer) {
    out.append(LONGEST_PHRASE + message.len(), |pen| {
        pen.put(b"Error: line ");
        pen.put(itoa::Buffer::new().format(line).as_bytes());
        pen.put(b": ");
        pen.put(message.as_bytes());
        pen.put(b"\n");
    });
}

#[inline(always)]
fn put_all(phrases: &mut Phrases<64>, codes: &[u16], out: &mut Buffer) {
    // Asking for a little room at a time keeps the buffer close to the size of its text.
    for codes in codes.chunks(DRAFTS) {
        out.append(
            DRAFTS * LONGEST_PHRASE,
            #[inline(always)]
            |pen| phrases.put_all(codes, pen),
        );
    }
}

pub(super) struct TextEquities;

impl EquityFormat for TextEquities {
    const NUMBERS_EVERY_LINE: bool = false;

    fn legal(&self, AllIn { hands, shares, .. }: AllIn, out: &mut Buffer) {
        for seat in 0..hands.len() {
            put_equity(shares, seat, out);
            out.push(if seat + 1 < hands.len() { " " } else { "\n" });
        }
    }

    fn illegal(&self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, out);
    }
}
