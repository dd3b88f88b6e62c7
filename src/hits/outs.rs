//! Outs: the next cards that make a seat the only winner.

use crate::engine::Showdown;
use crate::game::{DealError, Deck, Game, Job, MAX_SEATS, check_deal};
use crate::poker::Cards;

impl Game {
    /// Each seat's outs on a `board` of three or four cards: the next cards that make it the only winner,
    /// if it is not that now. A hand with no cards is an empty seat, and the `dead` cards cannot come.
    ///
    /// ```
    /// use showdown::{Cards, Game};
    ///
    /// let hands = ["Ah Kh".parse()?, "Qs Qd".parse()?];
    /// let outs = Game::Holdem.outs("Qh 7h 2c".parse()?, &hands, Cards::EMPTY)?;
    /// assert_eq!(outs, ["Jh Th 9h 8h 6h 5h 4h 3h".parse()?, Cards::EMPTY]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outs(self, board: Cards, hands: &[Cards], dead: Cards) -> Result<Vec<Cards>, DealError> {
        if self.board_cards() == 0 {
            return Err(DealError::NoBoard(self));
        } else if hands.len() > MAX_SEATS {
            return Err(DealError::Seats(hands.len()));
        }
        check_deal(Job::Equity, self, &board, hands, &dead)?;
        let outs =
            outs_of(self, false, board, hands, dead).ok_or(DealError::BoardSize(board.len()))?;
        Ok(outs[..hands.len()].to_vec())
    }
}

/// The outs in a legal deal, if it is on the flop or the turn. At `hi_lo`, the only winner is a seat that
/// takes the whole pot.
pub(crate) fn outs_of(
    game: Game,
    hi_lo: bool,
    board: Cards,
    hands: &[Cards],
    dead: Cards,
) -> Option<[Cards; MAX_SEATS]> {
    let winner = |board| {
        let showdown = Showdown::of_legal_deal(game, hi_lo, board, hands);
        showdown.winners().sole().filter(|&seat| showdown.share(seat) == 1.0)
    };
    let (leader, mut outs) =
        (matches!(board.len(), 3 | 4).then(|| winner(board))?, [Cards::EMPTY; _]);
    for card in hands.iter().fold(Deck::of(game).left - board - dead, |left, &hand| left - hand) {
        if let Some(seat) = winner(board | card).filter(|&seat| Some(seat) != leader) {
            outs[seat] |= card;
        }
    }
    Some(outs)
}
