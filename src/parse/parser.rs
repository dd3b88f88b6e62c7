//! Parsing a chunk: by a learned shape for as long as lines have it, and by the grammar otherwise.

use super::grammar::Grammar;
use super::parsed::Parsed;
use super::syntax::Syntax;
use super::template::{Follower, Template};
use crate::kernel::Backend;

/// A shape that takes fewer deals in a row than this has cost more than it has saved.
const WORTHWHILE: usize = 4;
/// In a file with no one shape, a new one is tried after so many lines.
const MAX_PATIENCE: usize = 1023;

/// An illegal line may take ten times its own length to remember.
const MAX_ILLEGAL: usize = 1 << 15;

/// One worker's parser.
pub(crate) struct Parser {
    syntax: Syntax,
    grammar: Grammar,
    follower: Follower,
    /// It doubles each time that a shape has not been worthwhile.
    patience: usize,
    /// How many more lines the grammar reads before a shape is tried.
    wait: usize,
    parsed: Parsed,
    #[cfg(test)]
    pub(super) lines_by_grammar: usize,
}

impl Parser {
    pub fn new(backend: Backend, syntax: Syntax) -> Self {
        Self {
            syntax,
            grammar: Grammar::with_shortcut(syntax),
            follower: Follower::new(backend),
            patience: 1,
            wait: 1,
            parsed: Parsed::new(&syntax),
            #[cfg(test)]
            lines_by_grammar: 0,
        }
    }

    /// Parses whole lines. The last need not have its end. After a great many illegal lines it stops,
    /// and returns the rest too.
    pub fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]) {
        self.parsed.clear();
        self.follower.begin_text();
        let mut at = 0;
        while at < text.len() && self.parsed.illegal() < MAX_ILLEGAL {
            at = if self.wait == 0 { self.by_shape(text, at) } else { self.by_grammar(text, at) };
        }
        self.parsed.deals.set_dead(self.syntax.dead);
        (&self.parsed, &text[at..])
    }

    #[inline(never)]
    fn by_shape(&mut self, text: &[u8], start: usize) -> usize {
        let deals_before = self.parsed.deals.len();
        let end = self.follower.follow(text, start, &mut self.parsed);
        if self.parsed.deals.len() - deals_before >= WORTHWHILE {
            self.patience = 0;
        } else if end < text.len() {
            self.patience = (2 * self.patience + 1).min(MAX_PATIENCE);
        }
        self.wait = if end < text.len() { 1 + self.patience } else { 0 };
        end
    }

    /// Reads lines until the wait is over. Unless the shape has been doing well, that takes a
    /// deal, whose shape is learned.
    #[inline(never)]
    fn by_grammar(&mut self, text: &[u8], mut at: usize) -> usize {
        while self.wait > 0 && at < text.len() && self.parsed.illegal() < MAX_ILLEGAL {
            #[cfg(test)]
            {
                self.lines_by_grammar += 1;
            }
            let (is_deal, mut end) = self.parsed.read_line(&mut self.grammar, text, at);
            if self.wait > 1 || self.patience == 0 {
                self.wait -= 1;
            } else if is_deal {
                let (starts, layout) = (self.grammar.scan.starts(), self.grammar.layout);
                if let Some(shape) = Template::of(&text[at..], starts, layout, &self.syntax) {
                    // The empty lines after this one are part of its shape.
                    for _ in 1..shape.lines {
                        (_, end) = self.parsed.read_line(&mut self.grammar, text, end);
                    }
                    self.follower.learn(shape);
                }
                self.wait = 0;
            }
            at = end;
        }
        at
    }
}
