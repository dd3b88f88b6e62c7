//! Parsing a chunk of text, by choosing between the two fast paths.
//!
//! The plain path runs until it meets a line that is not plain, or not legal, and the grammar reads
//! that line. If that keeps happening, the skeleton path takes over, and the plain one is tried
//! again after exponentially longer waits.

use super::plain::PlainParser;
use super::skeleton::SkeletonParser;
use crate::bulk::read::batch::batch_len;
use crate::bulk::read::parsed::{MAX_ILLEGAL, Parsed, Reader};
use crate::kernel::Backend;
use crate::notation::grammar::Grammar;
use crate::notation::lines::first_line;
use crate::notation::syntax::Syntax;

/// A run of fewer plain lines than this is a miss, since the skeleton path would have been faster.
const MIN_USEFUL_RUN: usize = 16;
/// How many misses in a row the plain path is allowed.
const MAX_MISSES: usize = 8;
/// The most batches that the skeleton path parses before the plain one is tried again.
const MAX_BACKOFF: usize = 256;

/// One worker's parser.
pub(crate) struct Parser {
    backend: Backend,
    grammar: Grammar,
    plain: PlainParser,
    /// The skeleton path. Its buffers are large, so it is made on first use.
    skeletons: Option<SkeletonParser>,
    misses: usize,
    /// How many batches the skeleton path gets when it next takes over.
    backoff: usize,
    /// How many more batches the skeleton path parses before the plain one is tried again.
    wait: usize,
    parsed: Parsed,
}

impl Parser {
    pub fn new(backend: Backend, syntax: Syntax) -> Self {
        Self {
            backend,
            grammar: Grammar::new(syntax),
            plain: PlainParser::new(backend),
            skeletons: None,
            misses: 0,
            backoff: 1,
            wait: 0,
            parsed: Parsed::new(&syntax),
        }
    }

    /// A parser that never tries the plain path.
    #[cfg(any(test, feature = "internals"))]
    pub(super) fn by_skeletons(backend: Backend, syntax: Syntax) -> Self {
        Self { wait: usize::MAX, ..Self::new(backend, syntax) }
    }

    /// How many lines the grammar has read since the last call.
    #[cfg(test)]
    pub(super) fn take_lines_by_grammar(&mut self) -> usize {
        std::mem::take(&mut self.grammar.lines_read)
    }

    /// Parses the plain lines from `start` on, and the line after them. Returns where that ends.
    fn plain_run(&mut self, text: &[u8], start: usize) -> usize {
        let deals_before = self.parsed.deals.len();
        let at = self.plain.parse(text, start, &mut self.parsed);
        let is_useful = self.parsed.deals.len() - deals_before >= MIN_USEFUL_RUN;
        if is_useful {
            (self.misses, self.backoff) = (0, 1);
        }
        if at == text.len() {
            return at;
        }
        let (is_deal, end) = self.parsed.read_line(&mut self.grammar, text, at);
        if !is_useful {
            if is_deal {
                self.plain.learn(
                    first_line(&text[at..]).0,
                    self.grammar.layout,
                    self.grammar.syntax(),
                );
            }
            self.misses += 1;
            if self.misses > MAX_MISSES {
                (self.misses, self.wait) = (0, self.backoff);
                self.backoff = (2 * self.backoff).min(MAX_BACKOFF);
            }
        }
        end
    }

    /// Parses a batch of lines from `start` on by their skeletons, and returns where it ends.
    fn batch(&mut self, text: &[u8], start: usize) -> usize {
        self.wait -= 1;
        let end = start + batch_len(&text[start..]);
        if end == start {
            return self.parsed.read_line(&mut self.grammar, text, start).1;
        }
        let skeletons = self.skeletons.get_or_insert_with(|| SkeletonParser::new(self.backend));
        skeletons.parse(&text[..end], start, &mut self.grammar, &mut self.parsed);
        end
    }
}

impl Reader for Parser {
    fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]) {
        self.parsed.clear();
        self.plain.begin_text();
        let mut at = 0;
        while at < text.len() && self.parsed.illegal() < MAX_ILLEGAL {
            at = if self.wait == 0 { self.plain_run(text, at) } else { self.batch(text, at) };
        }
        self.parsed.deals.set_dead(self.grammar.syntax().dead);
        (&self.parsed, &text[at..])
    }
}
