//! Why cards that a program passes are not a deal.

use std::fmt;

use super::Game;
use crate::poker::Card;

/// Why some cards cannot have been dealt in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// This card is there twice.
    Duplicate(Card),
    /// The game's deck does not have this card.
    NotInDeck(Card),
    /// The board has this number of cards, which the game or the job does not allow.
    BoardSize(usize),
    /// A hand has this number of cards, which the game or the job does not allow.
    HandSize(usize),
    /// The deal has this number of players, which is too few or too many.
    Players(usize),
    /// The rest of the deck cannot complete the board.
    TooFewCardsLeft,
    /// Equity is only for the games with a board, and this has none.
    NoBoard(Game),
    /// This game is not ranked high, so its pots cannot be split with a low.
    NoHiLo(Game),
    /// No card has this number.
    NoSuchCard(u8),
    /// This number of seats is not from 1 to 10, or is more than the batch has.
    Seats(usize),
    /// Every seat is empty.
    NoPlayers,
    /// This number of bets is not one for each seat.
    Bets(usize),
    /// This seat, counted from 0, has a negative bet.
    NegativeBet(usize),
    /// This seat, counted from 0, has no cards, and has bet more than every seat that has some.
    FoldedBet(usize),
    /// The sum of the bets and the dead money does not fit an `i64`.
    TooManyChips,
    /// The dead money is negative.
    NegativeDeadMoney,
    /// This number of amounts of dead money is not one for each row of bets.
    DeadMoney(usize),
    /// There is room for this number of payouts, which is not one for each bet.
    Payouts(usize),
    /// The deals cannot be divided into groups of this number of runs.
    Runs(usize),
    /// The runs of one deal have different hands.
    RunsDiffer,
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        match self {
            Self::Duplicate(card) => write!(f, "duplicate card {card}"),
            Self::NotInDeck(card) => write!(f, "this game's deck has no {card}"),
            Self::BoardSize(cards) => {
                write!(f, "the board cannot have {cards} card{}", plural(*cards))
            }
            Self::HandSize(cards) => {
                write!(f, "no hand in this game has {cards} card{}", plural(*cards))
            }
            Self::Players(players) => write!(f, "a deal has 2 to 10 hands, not {players}"),
            Self::TooFewCardsLeft => {
                f.write_str("too few cards are left to deal the hands and a full board")
            }
            Self::NoBoard(game) => {
                write!(f, "equity is only for games with a board, and {} has none", game.name())
            }
            Self::NoSuchCard(number) => write!(f, "no card has the number {number}"),
            Self::Seats(0) => f.write_str("a deal needs a seat"),
            Self::Seats(seats) => write!(f, "there is no room for {seats} seats"),
            Self::NoPlayers => f.write_str("no player has cards"),
            Self::Bets(bets) => write!(f, "each seat needs one bet, but there are {bets}"),
            Self::NegativeBet(seat) => write!(f, "seat {} has a negative bet", seat + 1),
            Self::FoldedBet(seat) => write!(
                f,
                "seat {} has folded, but bet more than every player with cards; chips that match \
                 nobody's bet, such as a big-blind ante, go in dead_money",
                seat + 1
            ),
            Self::NegativeDeadMoney => f.write_str("the dead money is negative"),
            Self::DeadMoney(count) => {
                write!(f, "each deal needs one amount of dead money, but there are {count}")
            }
            Self::Payouts(room) => write!(f, "each bet needs one payout, but there are {room}"),
            Self::Runs(runs) => write!(f, "the boards do not make groups of {runs} runs"),
            Self::RunsDiffer => f.write_str("the runs of one deal have different hands"),
            Self::TooManyChips => f.write_str("the sum of the bets does not fit 64 bits"),
            Self::NoHiLo(game) => write!(f, "{} cannot be played hi-lo", game.name()),
        }
    }
}

impl std::error::Error for DealError {}
