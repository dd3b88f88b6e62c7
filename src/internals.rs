//! Hooks for this package's own command, benchmarks and fuzzer. Any release may change them.

use std::io;

use crate::buffer::Buffer;
use crate::crew::Crew;
use crate::engine::{Evaluator, Needs, Outcomes, Table};
use crate::format::{Printer, Rows, Subject};
use crate::kernel::Backend;
pub use crate::os::allocator::AllocateOrExit;
pub use crate::os::{process, regular_len};
use crate::parse::{CrossCheck, Parser, Rules};
use crate::pipeline::{CHUNK, for_each_chunk};
use crate::poker::CardSet;
use crate::{Error, Format, Game, Input, Kernel};

/// Counts line feeds on the path that judging takes, which is the floor under its time.
pub fn count_lines(input: Input, threads: usize) -> Result<u64, Error> {
    let (source, crew) = (input.into_source(true, CHUNK), Crew::new(threads.try_into().ok()));
    let counts = for_each_chunk(
        &source,
        &crew,
        &mut io::sink(),
        || 0,
        |count, text, _| {
            *count += memchr::memchr_iter(b'\n', text).count() as u64;
        },
    )?;
    Ok(counts.iter().sum())
}

/// Panics if any kernel parses `text` otherwise than the grammar does. With no game, a line is a
/// single hand.
pub fn check_parsers(text: &[u8], game: Option<Game>, separate_decks: bool) {
    let mut kernels =
        CrossCheck::new(game.map_or(Rules::Single, |game| Rules::Deal { game, separate_decks }));
    // The second time, the fast paths expect whatever notation the text has.
    kernels.check(text);
    kernels.check(text);
}

/// The table, for [`Stages::evaluate`].
pub struct BuiltTable(Table);

impl BuiltTable {
    /// Builds it on all cores. Panics if the CPU lacks `kernel`, or there is no memory.
    pub fn new(kernel: Kernel) -> Self {
        Self(Table::build(backend(kernel), &Crew::new(None)).expect("memory for the table"))
    }
}

/// The stages that a chunk of stud deals goes through, to be timed one by one.
pub struct Stages<'a> {
    parser: Parser,
    evaluator: Evaluator<'a>,
    hands: [Vec<CardSet>; 2],
    outcomes: Outcomes,
    printer: Box<dyn Printer>,
    output: Buffer,
}

impl<'a> Stages<'a> {
    /// Prepares each stage's input from `text`. Panics if the CPU lacks `kernel`.
    pub fn new(text: &[u8], kernel: Kernel, table: Option<&'a BuiltTable>, format: Format) -> Self {
        let backend = backend(kernel);
        let mut parser =
            Parser::new(backend, Rules::Deal { game: Game::Stud, separate_decks: false });
        let mut evaluator = Evaluator::new(backend, table.map(|table| &table.0));
        let hands = parser.parse(text).hands();
        let outcomes = evaluator.evaluate(hands, Needs::VerdictsAndValues).clone();
        let hands = hands.map(<[_]>::to_vec);
        let printer = format.printer(Subject::Deals, backend, false);
        Self { parser, evaluator, hands, outcomes, printer, output: Buffer::default() }
    }

    /// Parses `text`, and returns its number of deals.
    pub fn parse(&mut self, text: &[u8]) -> usize {
        self.parser.parse(text).deals()
    }

    /// Finds what the format needs, and returns the verdicts' codes.
    pub fn evaluate(&mut self) -> &[u16] {
        let [first, second] = &self.hands;
        &self.evaluator.evaluate([first, second], self.printer.needs()).verdicts
    }

    /// Renders the results.
    pub fn render(&mut self) -> &[u8] {
        let [first, second] = &self.hands;
        let (range, outcomes) = (0..first.len(), &self.outcomes);
        self.output.truncate(0);
        self.printer.legal(
            Rows { first_line: 1, range, hands: [first, second], outcomes },
            &mut self.output,
        );
        self.output.as_bytes()
    }
}

fn backend(kernel: Kernel) -> Backend {
    Backend::new(kernel).expect("a kernel that this CPU supports")
}
