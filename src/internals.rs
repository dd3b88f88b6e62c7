//! Hooks for this package's own command, benchmarks and fuzzer. Any release may change them.

use std::io;

use crate::buffer::Buffer;
use crate::crew::Crew;
use crate::engine::{EngineChoice, Evaluator, Outcomes, Table};
pub use crate::format::bar;
use crate::format::{Printer, Rows, Settings};
use crate::game::Deals;
use crate::kernel::Backend;
pub use crate::os::regular_len;
use crate::parse::{CrossCheck, Parser, Syntax};
pub use crate::parse::{cards_in, is_a_range};
use crate::pipeline::{Pace, for_each_chunk};
use crate::{Engine, Error, Format, Game, Input, Judge, Kernel};

/// Counts line feeds on the path that judging takes, which is the floor under its time.
pub fn count_lines(input: Input, threads: usize) -> Result<u64, Error> {
    let (source, crew) = (input.into_source(true), Crew::new(threads.try_into().ok()));
    let counts = for_each_chunk(
        (&source, Pace::QUICK),
        &crew,
        &mut io::sink(),
        || 0,
        |count, text, _| {
            *count += memchr::memchr_iter(b'\n', text).count() as u64;
        },
    )?;
    Ok(counts.iter().sum())
}

/// Sets an engine that yields to a game which it cannot serve.
pub fn prefer_engine(mut judge: Judge, engine: Engine) -> Judge {
    judge.engine = EngineChoice { engine, is_a_preference: true };
    judge
}

/// The most threads that a run gets if it asks for so many.
pub fn threads_allowed(wanted: usize) -> usize {
    Crew::new(wanted.try_into().ok()).allowed()
}

/// The most players that a line may have.
pub fn most_players(judge: &Judge) -> usize {
    *judge.syntax.seats().end()
}

/// Panics if any kernel parses `text` otherwise than the grammar does, in the syntax that
/// `settings` pick. Every syntax is picked by some.
pub fn check_parsers(text: &[u8], settings: u32) {
    let Some(syntax) = Syntax::numbered(settings as usize) else { return };
    let mut kernels = CrossCheck::new(syntax);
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

/// The stages that a chunk of deals goes through, to be timed one by one.
pub struct Stages<'a> {
    parser: Parser,
    evaluator: Evaluator<'a>,
    deals: Deals,
    deal_lines: Vec<u32>,
    outcomes: Outcomes,
    printer: Box<dyn Printer>,
    output: Buffer,
    first_line: u64,
}

impl<'a> Stages<'a> {
    /// Prepares each stage's input from `text`. Panics if the CPU lacks `kernel`.
    pub fn new(text: &[u8], kernel: Kernel, table: Option<&'a BuiltTable>, format: Format) -> Self {
        Self::of_game((Game::Stud, false), text, kernel, table, format)
    }

    /// The same for a game, which may be played hi-lo.
    pub fn of_game(
        (game, hi_lo): (Game, bool),
        text: &[u8],
        kernel: Kernel,
        table: Option<&'a BuiltTable>,
        format: Format,
    ) -> Self {
        let (backend, syntax) = (backend(kernel), Syntax { game, ..Syntax::DEFAULT });
        let mut parser = Parser::new(backend, syntax);
        let mut evaluator = Evaluator::new(backend, game, hi_lo, table.map(|table| &table.0));
        let printer = format.printer(&Settings { syntax, hi_lo, backend, color: false });
        let parsed = parser.parse(text);
        let (deals, deal_lines) = (parsed.deals.clone(), parsed.deal_lines.clone());
        let outcomes = evaluator.evaluate(&deals, printer.needs()).clone();
        Self {
            parser,
            evaluator,
            deals,
            deal_lines,
            outcomes,
            printer,
            output: Buffer::default(),
            first_line: 1,
        }
    }

    /// Parses `text`, and returns its number of deals.
    pub fn parse(&mut self, text: &[u8]) -> usize {
        self.parser.parse(text).deals.len()
    }

    /// Finds what the format needs.
    pub fn evaluate(&mut self) {
        std::hint::black_box(self.evaluator.evaluate(&self.deals, self.printer.needs()));
    }

    /// Renders the results.
    pub fn render(&mut self) -> &[u8] {
        let Self { deals, deal_lines, outcomes, first_line, .. } = self;
        let rows =
            Rows { first_line: *first_line, deal_lines, range: 0..deals.len(), deals, outcomes };
        *first_line += deal_lines.last().map_or(0, |&line| u64::from(line) + 1);
        self.output.truncate(0);
        self.printer.legal(rows, &mut self.output);
        self.output.as_bytes()
    }
}

fn backend(kernel: Kernel) -> Backend {
    Backend::new(kernel).expect("a kernel that this CPU supports")
}
