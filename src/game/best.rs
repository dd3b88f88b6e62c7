//! One player's best hand in any game.

use super::variant::{Game, Scoring};
use super::{DealError, check_hand};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{AsCards, Card, Category};
use crate::ranking::HandColumn;

/// The best that a player's cards make in some game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// Its place among the game's hands, from 1 for the worst. The higher value wins.
    /// [`Ranking::value`](crate::Ranking::value) turns it into a [`Value`](crate::Value).
    pub value: u16,
    /// What the five cards make.
    pub category: Category,
    /// The five cards, in order of significance.
    pub cards: [Card; 5],
}

impl Game {
    /// The best hand that a player makes with `own` cards and the `board`.
    ///
    /// In Omaha the board has three to five cards. In other games only the total counts, which is
    /// five to seven, and five in deuce-to-seven.
    ///
    /// ```
    /// use showdown::{Cards, Category, Game};
    ///
    /// let (board, own): (Cards, Cards) = ("2h 5h 7h Kh Kd".parse()?, "Ah 3s Qc Qd".parse()?);
    /// // One heart in the hand makes no flush.
    /// assert_eq!(Game::Omaha.best(board, own)?.category, Category::TwoPairs);
    /// assert_eq!(Game::Omaha.best_low(board, own)?.map(|low| low.value), Some(6168));
    /// assert_eq!(Game::Razz.best([], "5c 4d 3h 2s Ac Ad Kh".parse::<Cards>()?)?.value, 6175);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best(self, board: impl AsCards, own: impl AsCards) -> Result<Best, DealError> {
        let best = self.best_in(Some(self.variant().main_scoring()), board, own)?;
        Ok(best.expect("every hand has a value in its own game"))
    }

    /// Like [`Self::best`], for the low half of a split pot, valued as in razz. The result is
    /// `None` without five different ranks of eight or less, or in a game that is not played hi-lo.
    pub fn best_low(
        self,
        board: impl AsCards,
        own: impl AsCards,
    ) -> Result<Option<Best>, DealError> {
        self.best_in(self.variant().low_scoring(), board, own)
    }

    fn best_in(
        self,
        scoring: Option<Scoring>,
        board: impl AsCards,
        own: impl AsCards,
    ) -> Result<Option<Best>, DealError> {
        check_hand(self, &board, &own)?;
        let (board, own) = (board.to_set(), own.to_set());
        let Some(scoring) = scoring else { return Ok(None) };
        let mut values = [0; MAX_LANES];
        (scoring.evaluate)(Backend::best(), HandColumn::new(&[board], &[own]), &mut values);
        let value = values[0];
        Ok((value > 0).then(|| Best {
            value,
            category: scoring.ranking.strengths().strength(value).category,
            cards: scoring.best_five(value, board, own),
        }))
    }
}
