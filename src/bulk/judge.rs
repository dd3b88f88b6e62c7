//! A run's settings, and the jobs that it can do.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use super::{Event, Report};
use crate::engine::{Engine, EngineChoice, Table};
use crate::error::Error;
use crate::format::{Format, Summary, Tally};
use crate::game::Job;
use crate::game::{Game, Players};
use crate::kernel::Kernel;
use crate::parse::Syntax;
use crate::pipeline::{ChunkSize, Input};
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
    pub(super) hi_lo: bool,
    pub(super) dead: Vec<Card>,
    pub(super) errors_only: bool,
    pub(super) format: Format,
    pub(super) color: bool,
    pub(crate) engine: EngineChoice,
    pub(super) kernel: Kernel,
    pub(super) threads: Option<NonZeroUsize>,
    pub(super) mmap: bool,
    pub(super) chunk_size: ChunkSize,
    pub(super) on_event: Arc<dyn Fn(Event) + Send + Sync>,
    pub(super) table: Arc<OnceLock<Table>>,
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
            chunk_size: ChunkSize::QUICK,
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
    /// On Unix, each map installs a SIGBUS handler, so that a file which is truncated meanwhile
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
        self.print(Job::Judge, input, &mut output)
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
        self.print(Job::Value, input, &mut output)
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
        self.print(Job::Equity, input, &mut output)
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
        let new_tally = |settings: &_| Box::new(Tally::new(settings)) as _;
        let (tallies, report) =
            self.clone().errors_only(false).run(Job::Judge, input, &mut io::sink(), &new_tally)?;
        let mut summary = Summary::default();
        tallies.iter().for_each(|tally| tally.add_totals_to(&mut summary));
        Ok((summary, report))
    }
}
