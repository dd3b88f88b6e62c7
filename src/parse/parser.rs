//! Parsing a chunk of text, by alternating between the grammar and the fast path.
//!
//! The grammar reads a line, and the matcher learns its template and takes all the lines that match
//! it. At the first line that does not, the grammar takes over again. Learning a template is costly,
//! so in a file whose lines keep changing, the parser backs off exponentially.

use super::grammar::Grammar;
use super::parsed::{MAX_ILLEGAL, Parsed};
use super::syntax::Syntax;
use super::template::{Matcher, Template};
use crate::kernel::Backend;

/// A template that matches fewer deals in a row than this costs more time than it saves.
const MIN_USEFUL_RUN: usize = 4;
/// The most lines that the grammar reads before another template is tried.
const MAX_BACKOFF: usize = 1023;

/// One worker's parser.
pub(crate) struct Parser {
    syntax: Syntax,
    grammar: Grammar,
    matcher: Matcher,
    /// How many extra lines the grammar reads when the matcher stops. It doubles after each short
    /// run, and is zero after a useful one.
    backoff: usize,
    /// How many more lines the grammar reads before a template is tried.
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
            matcher: Matcher::new(backend),
            backoff: 1,
            wait: 1,
            parsed: Parsed::new(&syntax),
            #[cfg(test)]
            lines_by_grammar: 0,
        }
    }

    /// Parses whole lines. The last need not have a line end. Also returns the text that is left,
    /// which is empty unless parsing stopped after [`MAX_ILLEGAL`] illegal lines.
    pub fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]) {
        self.parsed.clear();
        self.matcher.begin_text();
        let mut at = 0;
        while at < text.len() && self.parsed.illegal() < MAX_ILLEGAL {
            at =
                if self.wait == 0 { self.by_template(text, at) } else { self.by_grammar(text, at) };
        }
        self.parsed.deals.set_dead(self.syntax.dead);
        (&self.parsed, &text[at..])
    }

    /// Runs the matcher from `start`, sets the next wait, and returns where the matcher stopped.
    fn by_template(&mut self, text: &[u8], start: usize) -> usize {
        let deals_before = self.parsed.deals.len();
        let end = self.matcher.match_lines(text, start, &mut self.parsed);
        if self.parsed.deals.len() - deals_before >= MIN_USEFUL_RUN {
            self.backoff = 0;
        } else if end < text.len() {
            self.backoff = (2 * self.backoff + 1).min(MAX_BACKOFF);
        }
        self.wait = if end < text.len() { 1 + self.backoff } else { 0 };
        end
    }

    /// Reads lines with the grammar until the wait is over, and returns where they end. If the last
    /// run was useful, its template is kept. Otherwise the wait ends only at a legal deal, whose
    /// template is learned.
    fn by_grammar(&mut self, text: &[u8], mut at: usize) -> usize {
        while self.wait > 0 && at < text.len() && self.parsed.illegal() < MAX_ILLEGAL {
            #[cfg(test)]
            {
                self.lines_by_grammar += 1;
            }
            let (is_deal, mut end) = self.parsed.read_line(&mut self.grammar, text, at);
            if self.wait > 1 || self.backoff == 0 {
                self.wait -= 1;
            } else if is_deal {
                let (starts, layout) = (self.grammar.scan.starts(), self.grammar.layout);
                if let Some(template) = Template::of(&text[at..], starts, layout, &self.syntax) {
                    // The empty lines after this one are part of its template.
                    for _ in 1..template.lines {
                        (_, end) = self.parsed.read_line(&mut self.grammar, text, end);
                    }
                    self.matcher.learn(template);
                }
                self.wait = 0;
            }
            at = end;
        }
        at
    }
}
