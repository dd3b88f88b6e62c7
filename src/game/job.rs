//! The jobs that can be done for a deal.

/// What is to be found out about some deals. It decides how many cards they must have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Job {
    /// Who wins. The board and every hand must be complete.
    #[default]
    Judge,
    /// What each hand is worth so far. The board has 3 to 5 cards. With no board, a hand has 5 to 7,
    /// as far as the game allows. A line of text holds one hand.
    Value,
    /// Each hand's share of the pot over all boards to come. The board has 0, 3, 4 or 5 cards.
    Equity,
}
