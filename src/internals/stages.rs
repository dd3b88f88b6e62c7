//! The stages of judging, for the benchmarks.

use crate::buffer::Buffer;
use crate::engine::{Evaluator, Outcomes, Table};
use crate::format::{Printer, Rows, Settings};
use crate::game::Deals;
use crate::kernel::Backend;
use crate::parse::{Parser, Syntax};
use crate::pool::WorkerPool;
use crate::{Format, Game, Kernel};

/// The table, for [`Stages::evaluate`].
pub struct BuiltTable(Table);

impl BuiltTable {
    /// Builds it on all cores. Panics if the CPU lacks `kernel`, or there is no memory.
    pub fn new(kernel: Kernel) -> Self {
        Self(Table::build(backend(kernel), &WorkerPool::new(None)).expect("memory for the table"))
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
        let (parsed, _) = parser.parse(text);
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
        self.parser.parse(text).0.deals.len()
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
