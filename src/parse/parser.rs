//! Parsing a chunk: the fast path for as long as it accepts lines, the grammar for the rest.

use super::collect::Dealer;
use super::grammar::{Rules, parse_line};
use super::plain;
use super::sheet::Sheet;
use super::tokens::{BATCH, Notation, Tokens};
use crate::kernel::{Backend, dispatch};
use crate::lines::{first_line, whole_lines_within};

/// One worker's parser.
pub(crate) struct Parser {
    backend: Backend,
    rules: Rules,
    /// With `dealer`, the kind of line that the fast path accepts. It follows the file's habits.
    notation: &'static Notation,
    dealer: Dealer,
    tokens: Box<Tokens>,
    sheet: Sheet,
    #[cfg(test)]
    pub(super) lines_by_grammar: usize,
}

impl Parser {
    pub fn new(backend: Backend, rules: Rules) -> Self {
        Self {
            backend,
            rules,
            notation: &Notation::ALL[0],
            dealer: Dealer::new(rules.layout(7)),
            tokens: Tokens::new(),
            sheet: Sheet::default(),
            #[cfg(test)]
            lines_by_grammar: 0,
        }
    }

    /// Parses whole lines. The last need not have its end.
    pub fn parse(&mut self, mut text: &[u8]) -> &Sheet {
        self.sheet.clear();
        while !text.is_empty() {
            // One byte is kept for the LF of a CRLF.
            let parsed = match whole_lines_within(text, BATCH - 1) {
                0 => self.parse_by_grammar(text),
                len => self.parse_batch(text, len),
            };
            text = &text[parsed..];
        }
        &self.sheet
    }

    /// Parses the lines in the first `len` bytes of `text`, and returns where they end.
    fn parse_batch(&mut self, text: &[u8], len: usize) -> usize {
        dispatch!(self.backend, _isa => self.tokens.fill(_isa, &text[..len], self.notation), else ());

        let deals_before = self.sheet.deals();
        let (mut position, mut missed, mut last_missed) = (0, 0, 0..0);
        while position < len {
            let Self { notation, dealer, tokens, sheet, .. } = self;
            position = dispatch!(self.backend,
                _isa => dealer.accept(_isa, tokens, position, sheet),
                else plain::accept(text, position..len, dealer.layout, notation.gap, sheet));
            if position < len {
                let (start, deals) = (position, self.sheet.deals());
                position += self.parse_by_grammar(&text[start..]);
                if self.sheet.deals() > deals {
                    (missed, last_missed) = (missed + 1, start..position);
                }
            }
        }
        if 2 * missed > self.sheet.deals() - deals_before {
            self.expect_lines_like(&text[last_missed]);
        }
        position
    }

    /// Parses one line, and returns its length.
    fn parse_by_grammar(&mut self, text: &[u8]) -> usize {
        #[cfg(test)]
        {
            self.lines_by_grammar += 1;
        }
        let (line, len) = first_line(text);
        self.sheet.push(parse_line(line, self.rules));
        len
    }

    /// Sets the fast path up for a legal line that it has missed.
    fn expect_lines_like(&mut self, line: &[u8]) {
        let usual = &Notation::ALL[0];
        self.notation = Notation::ALL.iter().find(|n| line.contains(&n.gap)).unwrap_or(usual);
        if let [[.., hand], _] = self.sheet.hands() {
            self.dealer = Dealer::new(self.rules.layout(hand.len()));
        }
    }
}
