//! Checking that every kernel's parser agrees with the grammar, for the tests and the fuzzer.

use super::parser::Parser;
use crate::bulk::read::Reader;
use crate::bulk::read::parsed::Parsed;
use crate::game::{Game, Job, MAX_SEATS, Players};
use crate::kernel::Backend;
use crate::notation::grammar::Grammar;
use crate::notation::syntax::Syntax;
use crate::poker::{Card, Cards};

impl Syntax {
    /// Decodes `number` as a mixed-radix number with a digit for each setting. Returns `None` if
    /// those settings conflict. Every field is named here, so the compiler flags a new one.
    pub fn numbered(mut number: usize) -> Option<Self> {
        let mut digit = |base: usize| {
            let digit = number % base;
            number /= base;
            digit
        };
        let syntax = Self {
            game: Game::ALL[digit(Game::ALL.len())],
            players: match digit(MAX_SEATS) {
                0 => Players::Any,
                more => Players::Exactly(1 + more),
            },
            job: [Job::Judge, Job::Value, Job::Equity][digit(3)],
            board_last: digit(2) == 1,
            separate_decks: digit(2) == 1,
            ignore_text: digit(2) == 1,
            // The rows of a table do not go through the grammar.
            named_seats: false,
            dead: Card::ALL[..digit(3)].iter().copied().collect(),
        };
        Some(syntax.for_job(syntax.job)).filter(|syntax| syntax.check().is_ok())
    }
}

/// Two parsers for each kernel that this CPU has: the usual one, and one that goes by skeletons only.
pub(crate) struct CrossCheck {
    syntax: Syntax,
    parsers: Vec<(Backend, Parser)>,
}

impl CrossCheck {
    pub fn new(syntax: Syntax) -> Self {
        let parsers = Backend::supported().flat_map(|backend| {
            [Parser::new, Parser::by_skeletons].map(|new| (backend, new(backend, syntax)))
        });
        Self { syntax, parsers: parsers.collect() }
    }

    /// Panics if any parser's result for `text` differs from that of the grammar alone.
    pub fn check(&mut self, text: &[u8]) {
        for (backend, parser) in &mut self.parsers {
            let (parsed, rest) = parser.parse(text);
            let expected = by_grammar(&text[..text.len() - rest.len()], self.syntax);
            let same = cards(parsed) == cards(&expected)
                && parsed.lines() == expected.lines()
                && parsed.deal_lines == expected.deal_lines
                && parsed.cardless_lines == expected.cardless_lines
                && parsed.illegal == expected.illegal;
            assert!(same, "{backend:?}, {:?}: {}", self.syntax, text.escape_ascii());
        }
    }
}

/// Each deal's board, and then its players' own cards.
pub(super) fn cards(Parsed { deals, .. }: &Parsed) -> Vec<Vec<Cards>> {
    let cards = |deal| {
        [deals.board(deal)].into_iter().chain(deals.players(deal).map(|(_, own)| own)).collect()
    };
    (0..deals.len()).map(cards).collect()
}

pub(super) fn by_grammar(text: &[u8], syntax: Syntax) -> Parsed {
    let (mut parsed, mut grammar, mut at) = (Parsed::new(&syntax), Grammar::new(syntax), 0);
    while at < text.len() {
        (_, at) = parsed.read_line(&mut grammar, text, at);
    }
    parsed
}
