//! The `text` format: a sentence for each deal, or a number for each hand.

use super::equity::{AllIn, EquityFormat, put_equity};
use super::fragments::{FragmentCache, MAX_FRAGMENT};
use super::line_builders::{BLOCK_LINES, LineBuilders};
use super::sentences::Sentences;
use super::{Complaint, Printer, Rows, Settings};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::game::Job;
use crate::kernel::{Backend, dispatch};
use crate::poker::Verdict;

pub(super) struct Text {
    backend: Backend,
    lines: Lines,
}

enum Lines {
    /// The main job: each line is one phrase, by the code of its verdict.
    HeadsUp(FragmentCache<64>),
    /// The same by a hand's value.
    Values(FragmentCache<64>),
    /// Both values at hi-lo.
    TwoValues(FragmentCache<32>, Box<LineBuilders>),
    /// One for each pot.
    Sentences(Vec<Sentences>),
}

impl Text {
    pub fn new(settings: &Settings) -> Self {
        let lines = match settings.syntax.job {
            Job::Value if settings.hi_lo => Lines::TwoValues(
                FragmentCache::new(|value, out| write!(out, "{value}")),
                LineBuilders::new(settings.backend),
            ),
            Job::Value => Lines::Values(FragmentCache::new(|value, out| writeln!(out, "{value}"))),
            _ if settings.verdicts_say_all() => {
                Lines::HeadsUp(FragmentCache::new(|code, out| writeln!(out, "{}", Verdict(code))))
            }
            _ => {
                let labels = if settings.hi_lo { ["High: ", " | Low: "] } else { [""; 2] };
                let sentences = settings
                    .scorings()
                    .zip(labels)
                    .map(|(scoring, label)| Sentences::new(scoring.ranking, label));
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
        let (fragments, codes) = match &mut self.lines {
            Lines::HeadsUp(fragments) => (fragments, &rows.outcomes.heads_up),
            Lines::Values(fragments) => (fragments, &rows.pots()[0].values[0]),
            Lines::TwoValues(values, lines) => {
                return lines.write(&rows, out, &mut |block, lines| {
                    let [high, low] =
                        rows.pots().each_ref().map(|pot| &pot.values[0][block.clone()]);
                    lines.fragments(values, high);
                    lines.text(" ");
                    lines.fragments(values, low);
                });
            }
            Lines::Sentences(sentences) => {
                let (first, low) = sentences.split_at_mut(1);
                return dispatch!(self.backend.for_copying(), _isa => first[0].put_lines(low.first_mut(), &rows, out));
            }
        };
        // The kernel's vectors make the copies wider.
        dispatch!(self.backend, _isa => put_all(fragments, &codes[rows.range.clone()], out));
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        put_complaint(complaint, out);
    }
}

fn put_complaint(Complaint { line, message, .. }: Complaint, out: &mut Buffer) {
    out.append(MAX_FRAGMENT + message.len(), |cursor| {
        cursor.put(b"Error: line ");
        cursor.put(itoa::Buffer::new().format(line).as_bytes());
        cursor.put(b": ");
        cursor.put(message.as_bytes());
        cursor.put(b"\n");
    });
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
