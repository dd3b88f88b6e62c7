//! The settings of a run.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use super::cancel::Cancel;
use super::choice::Engine;
use super::driver::{ChunkSize, Driver};
use super::os::WorkerPool;
use super::read::Columns;
use super::report::Event;
use super::write::Format;
use crate::engine::Table;
use crate::game::{Game, Players};
use crate::kernel::Kernel;
use crate::notation::{Hint, Syntax};
use crate::poker::Card;

/// Judges files and streams of any size, in parallel and in flat memory.
///
/// [`Self::judge`], [`Self::value`] and [`Self::equity`] write results as text, in input order. An
/// illegal line gets a numbered error in its place, and the run goes on. [`Self::for_each_batch`]
/// and [`Self::consume`] hand the same results to a program as columns.
///
/// If a run builds the table, the judge and its clones keep it for later runs.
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
#[derive(Clone, derive_more::Debug)]
#[must_use]
#[debug("Judge {{ game: {:?}, .. }}", syntax.game)]
pub struct Judge {
    pub(crate) syntax: Syntax,
    pub(crate) columns: Option<Columns>,
    pub(crate) hi_lo: bool,
    pub(crate) dead: Vec<Card>,
    pub(crate) errors_only: bool,
    pub(crate) format: Format,
    pub(crate) color: bool,
    pub(crate) engine: Engine,
    pub(crate) kernel: Kernel,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) mmap: bool,
    pub(crate) chunk_size: ChunkSize,
    pub(crate) on_event: Arc<dyn Fn(Event) + Send + Sync>,
    pub(crate) cancel: Cancel,
    pub(crate) hint_wording: fn(&Hint) -> String,
    pub(crate) table: Arc<OnceLock<Arc<Table>>>,
}

impl Default for Judge {
    fn default() -> Self {
        Self::new()
    }
}

impl Judge {
    /// A judge of [`Game::Stud`] that writes [`Format::Text`], as fast as this machine can.
    pub fn new() -> Self {
        Self {
            syntax: Syntax::DEFAULT,
            columns: None,
            hi_lo: false,
            dead: Vec::new(),
            errors_only: false,
            format: Format::default(),
            color: false,
            engine: Engine::default(),
            kernel: Kernel::default(),
            threads: None,
            mmap: true,
            chunk_size: ChunkSize::QUICK,
            on_event: Arc::new(|_| {}),
            cancel: Cancel::new(),
            hint_wording: Hint::to_string,
            table: Arc::default(),
        }
    }

    /// A driver with this judge's threads, flag for cancelling and handler of events.
    pub(crate) fn driver(&self) -> Driver<'_> {
        Driver {
            pool: WorkerPool::new(self.threads),
            cancel: &self.cancel,
            on_event: &*self.on_event,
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

    /// Reads the input as a table with a header, and with the cards in these `columns`. They take
    /// the place of [`Self::players`], [`Self::board_last`] and [`Self::ignore_text`].
    pub fn columns(self, columns: Columns) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Sets whether each pot is split between the best high hand and the best low of eight or
    /// better. The game's ranking must be [`Ranking::High`](crate::Ranking::High).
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
        Self { engine, ..self }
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
    /// gives [`Error::Read`](crate::Error::Read). It passes every other fault on to the handler that it replaced.
    pub fn mmap(self, mmap: bool) -> Self {
        Self { mmap, ..self }
    }

    /// Sets a function to be told of [`Event`]s. Any of the run's threads may call it.
    pub fn on_event(self, on_event: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { on_event: Arc::new(on_event), ..self }
    }

    /// Sets a flag by which another thread, or an [`Event`]'s handler, can stop a run.
    pub fn cancel_with(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Sets the words in which the formats give a [`Hint`], so that a program can name its own
    /// options. The default is how a hint displays.
    pub fn hint_wording(self, hint_wording: fn(&Hint) -> String) -> Self {
        Self { hint_wording, ..self }
    }
}
