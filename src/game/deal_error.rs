//! Why cards that a program passes are not a deal.

use super::Game;
use crate::base::plural;
use crate::poker::Card;

/// Why some cards cannot have been dealt in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// This card is there twice.
    #[error("duplicate card {0}")]
    Duplicate(Card),
    /// The game's deck does not have this card.
    #[error("this game's deck has no {0}")]
    NotInDeck(Card),
    /// The board has this number of cards, which the game or the job does not allow.
    #[error("the board cannot have {0} card{s}", s = plural(*.0))]
    BoardSize(usize),
    /// A hand has this number of cards, which the game or the job does not allow.
    #[error("no hand in this game has {0} card{s}", s = plural(*.0))]
    HandSize(usize),
    /// The deal has this number of players, which is too few or too many.
    #[error("a deal has 2 to 10 hands, not {0}")]
    Players(usize),
    /// The rest of the deck cannot complete the board.
    #[error("too few cards are left to deal the hands and a full board")]
    TooFewCardsLeft,
    /// Equity is only for the games with a board, and this has none.
    #[error("equity is only for games with a board, and {0} has none")]
    NoBoard(Game),
    /// This game is not ranked high, so its pots cannot be split with a low.
    #[error("{0} cannot be played hi-lo")]
    NoHiLo(Game),
    /// No card has this number.
    #[error("no card has the number {0}")]
    NoSuchCard(u8),
    /// This number of seats is not from 1 to 10, or is more than the batch has.
    #[error("{}", describe_seats(*.0))]
    Seats(usize),
    /// Every seat is empty.
    #[error("no player has cards")]
    NoPlayers,
    /// This number of bets is not one for each seat.
    #[error("each seat needs one bet, but there are {0}")]
    Bets(usize),
    /// This seat, counted from 0, has a negative bet.
    #[error("seat {} has a negative bet", .0 + 1)]
    NegativeBet(usize),
    /// This seat, counted from 0, has no cards, and has bet more than every seat that has some.
    #[error(
        "seat {} has folded, but bet more than every player with cards; chips that match nobody's \
         bet, such as a big-blind ante, go in dead_money",
        .0 + 1
    )]
    FoldedBet(usize),
    /// The sum of the bets and the dead money does not fit an `i64`.
    #[error("the sum of the bets does not fit 64 bits")]
    TooManyChips,
    /// The dead money is negative.
    #[error("the dead money is negative")]
    NegativeDeadMoney,
    /// This number of amounts of dead money is not one for each row of bets.
    #[error("each deal needs one amount of dead money, but there are {0}")]
    DeadMoney(usize),
    /// There is room for this number of payouts, which is not one for each bet.
    #[error("each bet needs one payout, but there are {0}")]
    Payouts(usize),
    /// The deals cannot be divided into groups of this number of runs.
    #[error("the boards do not make groups of {0} runs")]
    Runs(usize),
    /// The runs of one deal have different hands.
    #[error("the runs of one deal have different hands")]
    RunsDiffer,
}

fn describe_seats(seats: usize) -> String {
    match seats {
        0 => "a deal needs a seat".to_owned(),
        _ => format!("there is no room for {seats} seats"),
    }
}
