//! Holding every kernel's parser to the grammar, for the tests and the fuzzer.

use super::grammar::{Rules, parse_line};
use super::parser::Parser;
use super::sheet::Sheet;
use crate::kernel::Backend;
use crate::lines::first_line;

/// A parser for each kernel that this CPU has.
pub(crate) struct CrossCheck {
    rules: Rules,
    parsers: Vec<(Backend, Parser)>,
}

impl CrossCheck {
    pub fn new(rules: Rules) -> Self {
        let parsers = Backend::supported().map(|backend| (backend, Parser::new(backend, rules)));
        Self { rules, parsers: parsers.collect() }
    }

    /// Panics if any of them reads `text` otherwise than the grammar alone does.
    pub fn check(&mut self, text: &[u8]) {
        let expected = by_grammar(text, self.rules);
        for (backend, parser) in &mut self.parsers {
            let sheet = parser.parse(text);
            let same = sheet.hands() == expected.hands()
                && sheet.lines() == expected.lines()
                && sheet.entries(1).eq(expected.entries(1));
            assert!(same, "{backend:?}, {:?}: {}", self.rules, text.escape_ascii());
        }
    }
}

pub(super) fn by_grammar(mut text: &[u8], rules: Rules) -> Sheet {
    let mut sheet = Sheet::default();
    while !text.is_empty() {
        let (line, len) = first_line(text);
        sheet.push(parse_line(line, rules));
        text = &text[len..];
    }
    sheet
}
