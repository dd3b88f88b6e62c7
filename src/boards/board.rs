//! A board that is ready for questions about all its hands.

use super::hands::{HAND_COUNT, fill_blocked, hand_index};
use super::kinds::Kinds;
use super::street::{FULL_BOARD, Street};
use super::sweep::{ByHand, Results, Sweep};
use super::uniform::{self, Uniform};
use super::wanted::Wanted;
use super::weights::{Against, Float};
use crate::base::InTurn;
use crate::equity::{AllMatchups, Matchups};
use crate::errors::BoardError;
use crate::game::hand_range::Subsets;
use crate::game::{DealError, Deck, Game};
use crate::kernel::{Backend, dispatch};
use crate::poker::{AsCards, Cards};

/// A board of hold'em or short deck, on which all [`HANDS`](crate::HANDS) meet a range at once.
///
/// A solver prepares each board once, and then asks for range after range. That takes no threads, and
/// from the flop on, [`Self::counterfactual`] and [`Self::hand_equity`] allocate nothing. A hand is
/// *blocked* if it has a card that is on the board, dead, or not in the game's deck.
///
/// ```
/// use showdown::{Board, Cards, Game, HAND_COUNT, HandRange, hand_index};
///
/// let mut river = Board::new(Game::Holdem, "Qh 7h 2c 9h 3s".parse::<Cards>()?, Cards::EMPTY)?;
/// let reach = "QQ, 99:0.5".parse::<HandRange>()?.weights();
/// let (mut fold, mut showdown) = ([0.0; HAND_COUNT], [0.0; HAND_COUNT]);
/// river.counterfactual(&reach, &mut fold, &mut showdown)?;
/// let flush = hand_index("Ah Kh".parse()?).unwrap();
/// assert_eq!((fold[flush], showdown[flush]), (4.5, 4.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("Board({})", street.board)]
pub struct Board {
    street: Street,
    kinds: Box<Kinds>,
    /// Before the flop: the hands that are not blocked, and their matchups once they are needed.
    matchups: Option<(Vec<Cards>, Matchups)>,
    memory: Box<Memory>,
}

#[derive(bytemuck::Zeroable)]
struct Memory {
    sweep: Sweep,
    uniform: Uniform,
    weights: ByHand,
    results: Results,
}

impl Board {
    /// Prepares a board of 0, 3, 4 or 5 `cards`, without the `dead` ones.
    pub fn new(game: Game, cards: impl AsCards, dead: impl AsCards) -> Result<Self, BoardError> {
        BoardError::check_game(game)?;
        let mut board = Self::unset(Backend::best(), game);
        board.set_cards(cards, dead).map(|()| board)
    }

    /// Makes this another board of the same game, in the same memory. That is about 150 KiB.
    pub fn set_cards(&mut self, cards: impl AsCards, dead: impl AsCards) -> Result<(), BoardError> {
        let mut deck = Deck::of(self.street.game);
        let board = deck.take(&dead).and_then(|_| deck.take(&cards))?;
        if !self.street.game.variant().streets().contains(&board.len()) {
            return Err(DealError::BoardSize(board.len()).into());
        } else if deck.left.len() + board.len() < FULL_BOARD + 4 {
            return Err(DealError::TooFewCardsLeft.into());
        }
        self.set(board, deck.left);
        Ok(())
    }

    /// Writes each hand's exact equity against a range. It is NaN if the hand is blocked, or leaves the
    /// opponent no hand.
    pub fn hand_equity<'a>(
        &mut self,
        against: impl Into<Against<'a>>,
        equities: &mut [f32; HAND_COUNT],
    ) -> Result<(), BoardError> {
        let against = against.into();
        if let (Against::Random, FULL_BOARD) = (against, self.street.board.len()) {
            self.memory.uniform.river_equities(&self.street, &mut self.kinds, equities);
            return Ok(());
        }
        let (backend, (Results { met, scores }, _)) = (self.street.backend, self.results(against)?);
        dispatch!(backend, _isa => for hand in 0..HAND_COUNT {
            equities[hand] = (scores[0][hand] / met[hand]) as f32;
        });
        Ok(())
    }

    /// Writes the two values that counterfactual regret minimisation needs at a terminal node, where the
    /// opponent has the weights `reach`. Both are 0 for a blocked hand.
    ///
    /// `fold` is the weight that each hand and the board leave. `showdown` is the weight that it beats
    /// less the weight that beats it, as a mean over the boards to come.
    pub fn counterfactual<'a, F: Float>(
        &mut self,
        reach: impl Into<Against<'a>>,
        fold: &mut [F; HAND_COUNT],
        showdown: &mut [F; HAND_COUNT],
    ) -> Result<(), BoardError> {
        let (backend, (Results { met, scores }, scale)) =
            (self.street.backend, self.results(reach.into())?);
        dispatch!(backend, _isa => for hand in 0..HAND_COUNT {
            fold[hand] = F::from_f64(scale * met[hand]);
            showdown[hand] = F::from_f64(scale * (2.0 * scores[0][hand] - met[hand]));
        });
        Ok(())
    }

    /// For a flop or a turn, writes how many ways to complete it put each hand's river equity into each
    /// of some equal bins. An equity of 1 is in the last. `counts` has the bins of one hand after
    /// another, so its length decides their number.
    pub fn histograms<'a>(
        &mut self,
        against: impl Into<Against<'a>>,
        counts: &mut [u16],
    ) -> Result<(), BoardError> {
        let (against, bins, Street { backend, game, board, left, .. }) =
            (against.into(), counts.len() / HAND_COUNT, &self.street);
        if !matches!(board.len(), 3 | 4) {
            return Err(BoardError::NoRiverToCome);
        } else if !(1..=u32::MAX as usize).contains(&bins) || bins * HAND_COUNT != counts.len() {
            return Err(BoardError::Bins(counts.len()));
        }
        counts.fill(0);
        if let Against::Random = against {
            self.memory.uniform.histograms(&self.street, &mut self.kinds, bins, counts);
            return Ok(());
        }
        let mut river = Self::unset(*backend, *game);
        for rest in Subsets::new(*left, FULL_BOARD - board.len()) {
            river.set(*board | rest, *left - rest);
            let (Results { met, scores }, _) = river.results(against)?;
            for hand in (0..HAND_COUNT).filter(|&hand| met[hand] > 0.0) {
                // The small extra keeps an equity on the edge of a bin from being rounded below it.
                let bin = (scores[0][hand] / met[hand] * bins as f64 + 1e-9) as usize;
                counts[hand * bins + bin.min(bins - 1)] += 1;
            }
        }
        Ok(())
    }

    /// A board whose cards are still to be [set](Self::set).
    pub(crate) fn unset(backend: Backend, game: Game) -> Self {
        Self {
            street: Street::new(backend, game),
            kinds: Box::new(Kinds::NONE),
            matchups: None,
            memory: bytemuck::zeroed_box(),
        }
    }

    /// The cards that are `left` must be enough for two hands and the rest of the `board`.
    pub(crate) fn set(&mut self, board: Cards, left: Cards) {
        if (board, left) == (self.street.board, self.street.left) {
            return;
        }
        self.street.set(board, left);
        self.matchups = None;
        let Street { backend, game, .. } = self.street;
        if board.len() == FULL_BOARD {
            self.kinds.set(backend, game, board, left);
        }
    }

    /// The results with a tie as half a win, and the number to multiply them by.
    fn results(&mut self, against: Against) -> Result<(&Results, f64), BoardError> {
        if !self.street.board.is_empty() {
            return self.results_with_a_board(against, Wanted::SHARES);
        }
        let (Memory { weights, results, .. }, Street { backend, game, left, .. }) =
            (&mut *self.memory, &self.street);
        let scale = against.load(weights)?;
        let (hands, matchups) = self.matchups.get_or_insert_with(|| {
            let hands: Vec<_> = Subsets::new(*left, 2).collect();
            let all = AllMatchups::get(*backend, *game, Some(&InTurn))
                .filter(|_| *left == Deck::of(*game).left);
            let count = || Matchups::new(*backend, *game, *left, [&hands; 2], &InTurn);
            let matchups = all.map_or_else(count, |all| all.among([&hands; 2]));
            (hands, matchups)
        });
        let indices: Vec<_> = hands.iter().filter_map(|&hand| hand_index(hand)).collect();
        let theirs: Vec<_> =
            hands.iter().zip(&indices).map(|(&hand, &at)| (hand, weights[at])).collect();
        for (&hand, [won, tied, lost]) in indices.iter().zip(matchups.results(hands, &theirs)) {
            results.met[hand] = won + tied + lost;
            results.scores[0][hand] = won + tied / 2.0;
        }
        results
            .scores
            .iter_mut()
            .chain([&mut results.met])
            .for_each(|it| fill_blocked(it, *left, 0.0));
        Ok((results, scale))
    }

    /// For a few `hands`, from the flop on: how many random hands each beats, ties and loses to, as
    /// means over the boards to come.
    pub(crate) fn few_against_random(&self, hands: &[Cards]) -> Vec<[f64; 3]> {
        uniform::results_of_few(&self.street, hands)
    }

    /// The `wanted` results from the flop on, and the number to multiply them by.
    pub(crate) fn results_with_a_board(
        &mut self,
        against: Against,
        wanted: Wanted,
    ) -> Result<(&Results, f64), BoardError> {
        let (Memory { sweep, uniform, weights, results }, street) =
            (&mut *self.memory, &self.street);
        if let Against::Random = against {
            uniform.run(street, &mut self.kinds, wanted.ties, results);
            return Ok((results, 1.0));
        }
        let scale = dispatch!(street.backend, _isa => against.load(weights))?;
        sweep.run(street, &mut self.kinds, weights, wanted, results);
        Ok((results, scale))
    }
}
