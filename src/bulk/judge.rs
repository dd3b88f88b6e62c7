//! A run's settings, and setting it going.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::worker::{Counts, Worker};
use super::{Event, Report};
use crate::crew::Crew;
use crate::engine::{Engine, EngineChoice, Evaluator, Table};
use crate::error::Error;
use crate::format::{Format, Printer, Settings, Summary, Tally};
use crate::game::{DealError, Deck, Game, Players};
use crate::kernel::{Backend, Kernel};
use crate::parse::{Explainer, Line, Parser, Syntax};
use crate::pipeline::{Chunk, Input, Pace, for_each_chunk};
use crate::poker::Card;

/// Judges files and streams of any size, in parallel and in flat memory.
///
/// Results are written in input order. An illegal line gets a numbered error in its place, and
/// the run goes on. If a run builds the table, the judge and its clones keep it for later runs.
///
/// ```
/// use showdown::{Game, Input, Judge};
///
/// let deals = "5H 5C 6S 7S KD 2C 3S 8S 8D TD\n5H 5C 6S\n";
/// let mut results = Vec::new();
/// let report = Judge::new().game(Game::Five).judge(Input::reader(deals.as_bytes()), &mut results)?;
///
/// assert_eq!(
///     String::from_utf8_lossy(&results),
///     "Hand 2 wins: Pair beats Pair (Eights vs Fives)\n\
///      Error: line 2: expected 10 cards, found 3\n"
/// );
/// assert_eq!((report.legal, report.illegal), (1, 1));
/// # Ok::<(), showdown::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Judge {
    pub(crate) syntax: Syntax,
    hi_lo: bool,
    dead: Vec<Card>,
    errors_only: bool,
    format: Format,
    color: bool,
    pub(crate) engine: EngineChoice,
    kernel: Kernel,
    threads: Option<NonZeroUsize>,
    mmap: bool,
    pub(super) pace: Pace,
    on_event: Arc<dyn Fn(Event) + Send + Sync>,
    table: Arc<OnceLock<Table>>,
}

impl Default for Judge {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Judge {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Judge").field("game", &self.syntax.game).finish_non_exhaustive()
    }
}

impl Judge {
    /// A judge of [`Game::Stud`] that writes [`Format::Text`], as fast as this machine can.
    pub fn new() -> Self {
        Self {
            syntax: Syntax::DEFAULT,
            hi_lo: false,
            dead: Vec::new(),
            errors_only: false,
            format: Format::default(),
            color: false,
            engine: EngineChoice::default(),
            kernel: Kernel::default(),
            threads: None,
            mmap: true,
            pace: Pace::QUICK,
            on_event: Arc::new(|_| {}),
            table: Arc::default(),
        }
    }

    /// Sets the game.
    pub fn game(self, game: Game) -> Self {
        Self { syntax: Syntax { game, ..self.syntax }, ..self }
    }

    /// Sets how many hands a line has. The default is two.
    ///
    /// ```
    /// use showdown::{Game, Input, Judge, Players};
    ///
    /// let judge = Judge::new().game(Game::Holdem).players(Players::Any).ignore_text(true);
    /// let mut results = Vec::new();
    /// judge.judge(Input::reader(&b"table 7: AsKd|Qh2c|AhKc on 9s8d4h/3c/Jd"[..]), &mut results)?;
    /// assert_eq!(results, b"Hands 1 and 3 tie: both have High Card\n");
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn players(self, players: Players) -> Self {
        Self { syntax: Syntax { players, ..self.syntax }, ..self }
    }

    /// Sets whether each pot is split with the best low of eight or better, in a game that is
    /// ranked high.
    pub fn hi_lo(self, hi_lo: bool) -> Self {
        Self { hi_lo, ..self }
    }

    /// Sets the cards that are out of the deck for [`Self::equity`].
    pub fn dead(self, dead: &[Card]) -> Self {
        Self { dead: dead.to_vec(), ..self }
    }

    /// Sets whether the hands come before the board, in lines that do not show it themselves.
    pub fn board_last(self, board_last: bool) -> Self {
        Self { syntax: Syntax { board_last, ..self.syntax }, ..self }
    }

    /// Sets whether words that are not cards are skipped, rather than reported.
    pub fn ignore_text(self, ignore_text: bool) -> Self {
        Self { syntax: Syntax { ignore_text, ..self.syntax }, ..self }
    }

    /// Sets whether only the illegal lines' results are written.
    pub fn errors_only(self, errors_only: bool) -> Self {
        Self { errors_only, ..self }
    }

    /// Sets whether a card may be in several hands. It may never be twice in one.
    pub fn separate_decks(self, separate_decks: bool) -> Self {
        Self { syntax: Syntax { separate_decks, ..self.syntax }, ..self }
    }

    /// Sets how results are written.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Sets whether [`Format::Pretty`] has ANSI colours.
    pub fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// Sets how hands are evaluated.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine: EngineChoice { engine, is_a_preference: false }, ..self }
    }

    /// Sets the instruction set.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Sets the most threads to use, counting the caller's. Zero means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Sets whether large files may be mapped into memory, as they are by default.
    ///
    /// On Unix, the first map installs a SIGBUS handler, so that a file which is truncated meanwhile
    /// gives [`Error::Read`]. It passes every other fault on to the handler that it replaced.
    pub fn mmap(self, mmap: bool) -> Self {
        Self { mmap, ..self }
    }

    /// Sets a function to be told of [`Event`]s. Any of the run's threads may call it.
    pub fn on_event(self, on_event: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { on_event: Arc::new(on_event), ..self }
    }

    /// Reads one deal a line, and writes who wins and why. `output` needs no buffer of its own.
    ///
    /// ```no_run
    /// use showdown::{Input, Judge};
    ///
    /// Judge::new().judge(Input::open("hands.txt")?, std::io::stdout())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, input: Input, mut output: impl Write + Send) -> Result<Report, Error> {
        self.print(Line::Deal, input, &mut output)
    }

    /// Reads one hand of five to seven cards a line, and writes its value in the game's ranking.
    /// In Omaha a line is a board and one hand. The engine plays no part.
    ///
    /// ```
    /// use showdown::{Input, Judge};
    ///
    /// let mut values = Vec::new();
    /// Judge::new().value(Input::reader(&b"3S 7S 2C 4S 5H\nJH AH TH KH QH"[..]), &mut values)?;
    /// assert_eq!(values, b"1\n7462\n");
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn value(&self, input: Input, mut output: impl Write + Send) -> Result<Report, Error> {
        self.print(Line::Hand, input, &mut output)
    }

    /// Reads one deal a line, with a board of 0, 3, 4 or 5 cards, and writes each hand's exact share
    /// of the pot. The game must have a board. The engine and separate decks play no part.
    ///
    /// ```
    /// use showdown::{Game, Input, Judge, Players};
    ///
    /// let judge = Judge::new().game(Game::Holdem).players(Players::Any);
    /// let mut shares = Vec::new();
    /// judge.equity(Input::reader(&b"9h5h2c KhQh KdQs"[..]), &mut shares)?;
    /// assert_eq!(shares, b"0.681818 0.318182\n");
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn equity(&self, input: Input, mut output: impl Write + Send) -> Result<Report, Error> {
        self.print(Line::AllIn, input, &mut output)
    }

    /// Reads one deal a line, and returns only the totals.
    ///
    /// ```
    /// use showdown::{Category, Game, Input, Judge, Winner};
    ///
    /// let deal = Input::reader(&b"[2c 7d 9h Js 3c] AsAd KhQs"[..]);
    /// let (summary, _) = Judge::new().game(Game::Holdem).summarize(deal)?;
    /// assert_eq!((summary.wins(Winner::First), summary.hands(Category::Pair)), (1, 1));
    /// # Ok::<(), showdown::Error>(())
    /// ```
    pub fn summarize(&self, input: Input) -> Result<(Summary, Report), Error> {
        let new_tally = |settings: &_| Box::new(Tally::new(settings));
        let (tallies, report) =
            self.clone().errors_only(false).run(Line::Deal, input, &mut io::sink(), new_tally)?;
        let mut summary = Summary::default();
        tallies.iter().for_each(|tally| tally.add_to(&mut summary));
        Ok((summary, report))
    }

    fn print(
        &self,
        line: Line,
        input: Input,
        output: &mut (dyn Write + Send),
    ) -> Result<Report, Error> {
        let new_printer = |settings: &_| self.format.printer(settings);
        self.run(line, input, output, new_printer).map(|(_, report)| report)
    }

    /// Runs with a printer on each thread, and returns them.
    fn run<P: Printer + ?Sized>(
        &self,
        line: Line,
        input: Input,
        output: &mut (dyn Write + Send),
        new_printer: impl Fn(&Settings) -> Box<P> + Sync,
    ) -> Result<(Vec<Box<P>>, Report), Error> {
        let backend = Backend::new(self.kernel).ok_or(Error::UnsupportedKernel(self.kernel))?;
        let crew = Crew::new(self.threads);

        let (started, had_table) = (Instant::now(), self.table.get().is_some());
        let syntax = self.syntax_for(line)?;
        let table = if line == Line::Deal { self.table_for(&input, backend, &crew)? } else { None };
        let table_build = (table.is_some() && !had_table).then(|| started.elapsed());

        let new_worker = || Worker {
            parser: Parser::new(backend, syntax),
            explainer: Explainer::new(syntax),
            evaluator: Evaluator::new(backend, syntax.game, self.hi_lo, table)
                .with_dead(syntax.dead),
            printer: new_printer(&Settings {
                syntax,
                hi_lo: self.hi_lo,
                backend,
                color: self.color,
            }),
            errors_only: self.errors_only,
            counts: Counts::default(),
        };
        let source = input.into_source(self.mmap);
        let pace = if line == Line::AllIn { Pace::SLOW } else { self.pace };
        let workers =
            for_each_chunk((&source, pace), &crew, output, new_worker, |worker, task| {
                worker.process(task);
                let Chunk { text, stored_len } = task.chunk;
                (self.on_event)(Event::Progress {
                    bytes: text.len() as u64,
                    stored_bytes: stored_len,
                });
            })?;

        let total = |count: fn(&Counts) -> u64| workers.iter().map(|w| count(&w.counts)).sum();
        let report = Report {
            lines: total(|counts| counts.lines),
            legal: total(|counts| counts.legal),
            illegal: total(|counts| counts.illegal),
            bytes: total(|counts| counts.bytes),
            engine: if table.is_some() { Engine::Table } else { Engine::Compute },
            kernel: backend.kernel(),
            threads: crew.size(),
            table_build,
        };
        Ok((workers.into_iter().map(|worker| worker.printer).collect(), report))
    }

    /// How such a `line` is read. Fails if the settings do not go together.
    fn syntax_for(&self, line: Line) -> Result<Syntax, Error> {
        let game = self.syntax.game;
        if self.hi_lo && !game.variant().allows_hi_lo() {
            return Err(Error::Deal(DealError::NoHiLo(game)));
        }
        let dead = if line == Line::AllIn { &self.dead[..] } else { &[] };
        let dead = Deck::of(game).take(dead).map_err(Error::Deal)?;
        let syntax = Syntax { dead, ..self.syntax }.for_lines_of(line);
        syntax.check().map(|()| syntax)
    }

    /// The table, if the run is to use it. It is built here, before any worker could wait for it.
    fn table_for(
        &self,
        input: &Input,
        backend: Backend,
        crew: &Crew,
    ) -> Result<Option<&Table>, Error> {
        let len_to_judge = input.len().filter(|_| !self.errors_only);
        if !self.engine.wants_the_table(self.syntax.game, len_to_judge)? {
            return Ok(None);
        }
        if self.table.get().is_none() {
            match Table::build(backend, crew) {
                // If another run has built one meanwhile, either will do.
                Ok(table) => _ = self.table.set(table),
                Err(_) if self.engine.engine == Engine::Auto => {
                    (self.on_event)(Event::NoMemoryForTable)
                }
                Err(_) => return Err(Error::NoMemoryForTable),
            }
        }
        Ok(self.table.get())
    }
}
