//! The fast path for any notation, and for cards among other text.
//!
//! # The problem
//!
//! In a log, no two lines are alike: ids, names and amounts vary in their length and their letters.
//! But a line's layout depends only on how many cards it has and on what stands between them.
//!
//! # The method
//!
//! A line's *skeleton* has a byte for each card, each space and each mark, and one for each run of
//! other text. It starts at the first card. With `C` for a card and `t` for text:
//!
//! ```text
//! line       hand=7 Vega: AsKd vs 10h9h | 2c 7d 9s pot=840
//! skeleton   CC t CC | C C C t
//! pattern    CC t CC | C C C
//! ```
//!
//! [`masks`] finds those bytes, 64 at a time and whatever the lines are like, and [`buffer`] packs
//! them together. When the grammar accepts a line, its skeleton up to the last card becomes one of
//! the [`patterns`]. A later line that matches a pattern has the same layout, so this path needs no
//! layout rules, and only its cards are checked, by [`sets`](super::sets). Every other line goes to
//! the grammar.

mod buffer;
mod codes;
mod masks;
mod patterns;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::buffer::Skeleton;
use self::codes::{SUITS, is_card, is_line_end};
use self::patterns::Pattern;
use super::sets::{MAX_TOKENS, SetBuilder};
use crate::bulk::read::parsed::Parsed;
use crate::kernel::{Backend, Isa, dispatch};
use crate::notation::grammar::Grammar;

/// How many patterns are kept. A line that matches none is compared with them all.
const MAX_PATTERNS: usize = 48;

/// Parses batches of lines by their skeletons, and keeps the patterns that it has learned.
pub(super) struct SkeletonParser {
    backend: Backend,
    skeleton: Box<Skeleton>,
    patterns: Vec<Pattern>,
    /// How many patterns have been learned. A new one replaces the oldest.
    learned: usize,
    /// A builder for each layout that has occurred.
    builders: Vec<SetBuilder>,
    /// The line numbers of the current *run*: consecutive deals whose patterns have one layout.
    run: Box<[u32; MAX_TOKENS]>,
    run_len: usize,
    /// Where the batch's lines start in its text. It is filled only when a line's text is needed.
    line_starts: Vec<usize>,
}

/// The start of a line: its index in the skeleton and among the tokens, and its number in the chunk.
#[derive(Clone, Copy)]
struct Position {
    byte: usize,
    token: usize,
    line: u32,
}

/// A batch of lines, and where its results go.
struct Lines<'a> {
    chunk: &'a [u8],
    /// Where the batch starts in the chunk, and the number of its first line.
    start: usize,
    first_line: u32,
    grammar: &'a mut Grammar,
    parsed: &'a mut Parsed,
}

impl SkeletonParser {
    pub fn new(backend: Backend) -> Self {
        let (patterns, builders, line_starts) = Default::default();
        let (skeleton, run) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        Self { backend, skeleton, patterns, learned: 0, builders, run, run_len: 0, line_starts }
    }

    /// Parses the lines of `chunk` from `start` on, which must be whole and fit in a batch.
    pub fn parse(
        &mut self,
        chunk: &[u8],
        start: usize,
        grammar: &mut Grammar,
        parsed: &mut Parsed,
    ) {
        let ignores_text = grammar.syntax().ignore_text;
        dispatch!(self.backend, isa => self.skeleton.fill(isa, &chunk[start..], ignores_text));
        self.line_starts.clear();
        let mut at = Position { byte: 0, token: 0, line: parsed.lines() as u32 };
        let mut lines = Lines { chunk, start, first_line: at.line, grammar, parsed };
        while at.byte < self.skeleton.as_bytes().len() {
            let first_token = at.token;
            match dispatch!(self.backend, isa => self.match_run(isa, &mut at, ignores_text)) {
                Some(builder) => self.add_run(builder, first_token, &mut lines),
                None => self.add_unmatched(&mut at, &mut lines),
            }
        }
        parsed.go_to_line(at.line);
    }

    /// Fills `run` with the lines from `at` on that match patterns of one layout, and returns the
    /// index of that layout's builder.
    #[inline(always)]
    fn match_run<I: Isa>(
        &mut self,
        isa: I,
        at: &mut Position,
        ignores_text: bool,
    ) -> Option<usize> {
        let (skeleton, patterns, run) = (&*self.skeleton, &self.patterns[..], &mut *self.run);
        let Position { mut byte, mut line, .. } = *at;
        let (mut current, mut len): (Option<&Pattern>, _) = (None, 0);
        'run: loop {
            if let Some(pattern) = current {
                while let Some(next) = pattern.matches(isa, skeleton, byte) {
                    (run[len], len, byte, line) = (line, len + 1, next, line + 1);
                }
            }
            // Skip a line without cards, unless text is ignored: such a line may then need a
            // warning.
            if !ignores_text && is_line_end(skeleton.from(byte)[0]) {
                (byte, line) = (byte + 1, line + 1);
                continue;
            }
            for pattern in patterns {
                if let Some(next) = pattern.matches(isa, skeleton, byte) {
                    if current.is_some_and(|current| current.builder != pattern.builder) {
                        break 'run;
                    }
                    (run[len], len, byte, line) = (line, len + 1, next, line + 1);
                    current = Some(pattern);
                    continue 'run;
                }
            }
            break;
        }
        (at.byte, at.line, self.run_len) = (byte, line, len);
        let builder = current?.builder;
        at.token += len * self.builders[builder].layout.len();
        Some(builder)
    }

    /// Adds the lines of `run`, whose cards begin at `token`.
    fn add_run(&mut self, builder: usize, mut token: usize, lines: &mut Lines) {
        let (layout, mut done) = (self.builders[builder].layout, 0);
        while done < self.run_len {
            let (tokens, rest) = (&self.skeleton.tokens, &self.run[done..self.run_len]);
            let deals = &mut lines.parsed.deals;
            let legal =
                self.builders[builder].build(self.backend, tokens, token, rest.len(), deals);
            lines.parsed.keep_lines(&rest[..legal], &layout);
            // The builder stopped at a duplicate or a card outside the deck. The grammar names the
            // fault.
            if let Some(&line) = rest.get(legal) {
                let start = self.text_of(line, lines).start;
                lines.parsed.read_line(lines.grammar, lines.chunk, start);
            }
            (done, token) = (done + legal + 1, token + (legal + 1) * layout.len());
        }
    }

    /// Adds the line at `at`, which matches no pattern, and learns its pattern if it is legal.
    fn add_unmatched(&mut self, at: &mut Position, lines: &mut Lines) {
        let rest = &self.skeleton.as_bytes()[at.byte..];
        let Some(len) = rest.iter().position(|&code| is_line_end(code)) else { return };
        let (skeleton, text) = (at.byte..at.byte + len, self.text_of(at.line, lines));
        if skeleton.is_empty() {
            lines.parsed.add_cardless(&lines.chunk[text], lines.grammar.syntax());
        } else if let (true, _) = lines.parsed.read_line(lines.grammar, lines.chunk, text.start) {
            self.learn(skeleton.start..skeleton.end + 1, lines.grammar);
        }
        at.token += self.skeleton.as_bytes()[skeleton].iter().filter(|&&it| is_card(it)).count();
        (at.byte, at.line) = (at.byte + len + 1, at.line + 1);
    }

    /// Learns the pattern of the line that `grammar` has just accepted, which has this `skeleton`.
    fn learn(&mut self, skeleton: Range<usize>, grammar: &Grammar) {
        let known = self.builders.iter().position(|builder| builder.layout == grammar.layout);
        let builder = known.unwrap_or_else(|| {
            self.builders.push(SetBuilder::new(grammar.layout, grammar.syntax(), [SUITS.0; 2]));
            self.builders.len() - 1
        });
        for pattern in Pattern::of(&self.skeleton.as_bytes()[skeleton], builder) {
            match self.patterns.get_mut(self.learned % MAX_PATTERNS) {
                Some(oldest) => *oldest = pattern,
                None => self.patterns.push(pattern),
            }
            self.learned += 1;
        }
    }

    /// Returns where `line` is in the chunk, and makes it the next line to be recorded.
    fn text_of(&mut self, line: u32, lines: &mut Lines) -> Range<usize> {
        if self.line_starts.is_empty() {
            self.skeleton.find_line_starts(&lines.chunk[lines.start..], &mut self.line_starts);
        }
        lines.parsed.go_to_line(line);
        let nth = (line - lines.first_line) as usize;
        lines.start + self.line_starts[nth]..lines.start + self.line_starts[nth + 1]
    }
}
