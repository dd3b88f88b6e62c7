//! Evaluating a batch of deals, with either engine.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::outcomes::Outcomes;
use super::standings::Standings;
use super::table::Table;
use super::verdicts;
use crate::equity::Equities;
use crate::equity::{Counter, Shares};
use crate::game::{DealError, Deals, Game, Job, MAX_SEATS, Scoring};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::Cards;

/// Finds the outcomes or the equities of batches of one game's deals, on the calling thread.
///
/// It keeps its memory and its tables from batch to batch, so it allocates only when a batch is
/// larger than any before it. A few thousand deals at a time stay in the CPU's caches.
///
/// ```
/// use showdown::{Deals, Evaluator, Game, Generator, Players};
///
/// let mut dealer = Generator::new(7).game(Game::Holdem).players(Players::Exactly(6)).dealer()?;
/// let mut evaluator = Evaluator::new(Game::Holdem);
/// let outcomes = evaluator.evaluate(dealer.deal(1000));
/// let pots: f64 = (0..6).flat_map(|seat| outcomes.shares(seat)).sum();
/// assert!((pots - 1000.0).abs() < 1e-9);
/// # Ok::<(), showdown::Error>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("Evaluator {{ game: {game:?}, hi_lo: {hi_lo}, .. }}")]
pub struct Evaluator {
    pub(crate) game: Game,
    hi_lo: bool,
    pub(crate) backend: Backend,
    /// The table engine is used if there is a table, and the compute engine otherwise.
    table: Option<Arc<Table>>,
    /// For the whole pot or its high half, and for its low half.
    standings: [Standings; 2],
    verdicts: Vec<u16>,
    /// The equity counter, which is made when equity is first asked for.
    counter: Option<Box<Counter>>,
    shares: Vec<Shares>,
    /// The batch that the last sampled equity was dealt into.
    pub(crate) sampled_deals: Option<Box<Deals>>,
}

impl Evaluator {
    /// An evaluator for deals of `game`, on the best kernel that this CPU has.
    pub fn new(game: Game) -> Self {
        Self::with_engine(game, false, Backend::best(), None)
    }

    /// Like [`Self::new`], but each pot is split between the best high hand and the best low of
    /// eight or better. Fails unless the game's ranking is [`Ranking::High`](crate::Ranking::High).
    pub fn hi_lo(game: Game) -> Result<Self, DealError> {
        game.check_hi_lo(true).map(|()| Self { hi_lo: true, ..Self::new(game) })
    }

    /// Pass a `table` only if every hand to be evaluated is a seven-card high hand.
    pub(crate) fn with_engine(
        game: Game,
        hi_lo: bool,
        backend: Backend,
        table: Option<Arc<Table>>,
    ) -> Self {
        let (standings, verdicts, counter, shares, sampled_deals) = Default::default();
        Self { game, hi_lo, backend, table, standings, verdicts, counter, shares, sampled_deals }
    }

    /// Values every hand, and finds each deal's winners.
    ///
    /// # Panics
    ///
    /// If the deals are of another game, or for [`Job::Equity`], whose boards may be unfinished.
    pub fn evaluate<'a>(&'a mut self, deals: &'a Deals) -> Outcomes<'a> {
        assert!(!deals.may_be_unfinished(), "unfinished deals have equities, not outcomes");
        self.evaluate_so_far(deals)
    }

    /// Like [`Self::evaluate`], but boards may be unfinished. The values on those mean nothing.
    pub(crate) fn evaluate_so_far<'a>(&'a mut self, deals: &'a Deals) -> Outcomes<'a> {
        assert_eq!(deals.game(), self.game, "the deals must be of the evaluator's game");
        for (half, scoring) in self.game.variant().scorings(self.hi_lo).enumerate() {
            for seat in 0..deals.seats() {
                self.find_values(deals, seat, half, scoring);
            }
            self.standings[half].find_winners(self.backend, deals.seats_in_use());
        }
        Outcomes::new(deals, &self.standings[..1 + usize::from(self.hi_lo)], self.backend)
    }

    fn find_values(&mut self, deals: &Deals, seat: usize, half: usize, scoring: Scoring) {
        let (hands, values) = (deals.column(seat), &mut self.standings[half].values[seat]);
        values.resize(deals.len().next_multiple_of(MAX_LANES), 0);
        if seat >= deals.seats_in_use() {
            return values.fill(0);
        }
        match self.table.as_ref().filter(|_| !scoring.ranking.is_low) {
            Some(table) => table.values(self.backend, hands, values),
            None => (scoring.evaluate)(self.backend, hands, values),
        }
        // An empty seat was valued on the board's cards alone, but must have the value 0.
        if deals.is_sometimes_empty(seat) {
            for (value, &own) in values.iter_mut().zip(hands.own) {
                *value *= u16::from(own != Cards::EMPTY);
            }
        }
    }

    /// The codes of the [`Verdict`](crate::Verdict)s on deals of two players who both have cards,
    /// in a ranking in which the higher hand wins.
    ///
    /// This is an optimisation for output that names only the winner and the reason. Where the
    /// ranking allows it, the compute engine compares the hands without numbering them.
    pub(crate) fn heads_up_verdicts(&mut self, deals: &Deals) -> &[u16] {
        debug_assert!(deals.seats() == 2 && !(0..2).any(|seat| deals.is_sometimes_empty(seat)));
        let scoring = self.game.variant().main_scoring();
        self.verdicts.resize(deals.len().next_multiple_of(MAX_LANES), 0);
        if let (None, Some(compare)) = (&self.table, verdicts::comparison_for(scoring)) {
            compare(self.backend, [deals.column(0), deals.column(1)], &mut self.verdicts);
        } else {
            (0..2).for_each(|seat| self.find_values(deals, seat, 0, scoring));
            let [first, second, ..] = &self.standings[0].values;
            verdicts::of_values(self.backend, scoring.ranking, [first, second], &mut self.verdicts);
        }
        &self.verdicts[..deals.len()]
    }

    /// Counts each hand's exact share of the pot, over every board that can still come.
    ///
    /// # Panics
    ///
    /// If the deals are of another game, of one without a board, or for [`Job::Value`].
    ///
    /// ```
    /// use showdown::{Deals, Evaluator, Game, Job};
    ///
    /// let mut deals = Deals::for_job(Job::Equity, Game::Holdem, 2)?;
    /// deals.push("9h 5h 2c".parse()?, &["Kh Qh".parse()?, "Kd Qs".parse()?])?;
    /// let equity = Evaluator::new(Game::Holdem).equities(&deals).hand(0, 0);
    /// assert_eq!((equity.wins, equity.ties), (360, 630));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn equities(&mut self, deals: &Deals) -> Equities<'_> {
        self.equities_with_progress(deals, |_| ControlFlow::Continue(())).expect("it never breaks")
    }

    /// Like [`Self::equities`], but calls `progress` after each deal with the number that are done.
    /// If it returns `ControlFlow::Break`, the work is cancelled and there is no result.
    pub fn equities_with_progress(
        &mut self,
        deals: &Deals,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Option<Equities<'_>> {
        self.assert_has_equity(deals);
        self.shares.clear();
        for deal in 0..deals.len() {
            let shares = self.count(deals, deal);
            self.shares.push(shares);
            progress(deal + 1).continue_value()?;
        }
        Some(Equities::new(&self.shares, deals.seats()))
    }

    pub(crate) fn assert_has_equity(&self, deals: &Deals) {
        assert_eq!(deals.game(), self.game, "the deals must be of the evaluator's game");
        assert!(
            self.game.board_cards() > 0 && deals.job() != Job::Value,
            "equity needs boards and full hands"
        );
    }

    pub(crate) fn counter(&mut self) -> &mut Counter {
        self.counter
            .get_or_insert_with(|| Box::new(Counter::new(self.backend, self.game, self.hi_lo)))
    }

    fn count(&mut self, deals: &Deals, deal: usize) -> Shares {
        let (mut seats, mut hands, mut players) = ([0; MAX_SEATS], [Cards::EMPTY; MAX_SEATS], 0);
        for (seat, own) in deals.players(deal) {
            (seats[players], hands[players], players) = (seat, own, players + 1);
        }
        if players == 0 {
            return Shares::default();
        }
        let counted = self.counter().count(deals.board(deal), &hands[..players], deals.dead(deal));
        // The counter skips empty seats, so its results are mapped back to the seats.
        let mut shares = Shares { boards: counted.boards, ..Shares::default() };
        for (player, &seat) in seats[..players].iter().enumerate() {
            shares.wins[seat] = counted.wins[player];
            shares.ties[seat] = counted.ties[player];
            shares.parts[seat] = counted.parts[player];
        }
        shares
    }
}
