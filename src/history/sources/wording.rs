//! What a site's words can mean.

/// The words of one site.
pub(super) struct Wording {
    /// The words before a hand's number, each with the site that they stand for. Letter case is free.
    pub headers: &'static [(&'static str, &'static str)],
    /// The words that follow a player's name, most common first.
    pub verbs: &'static [(&'static str, Verb)],
    /// The starts of the lines in which the site adds an amount to the pot.
    pub additions: &'static [&'static str],
    /// The names of the fees that may follow the total pot.
    pub fees: &'static [&'static str],
}

/// What a player does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Fold,
    Check,
    /// Calls or bets an amount.
    Bet,
    /// Raises, perhaps by one amount, `to` another.
    Raise,
    Ante,
    SmallBlind,
    BigBlind,
    /// Posts a live big blind and a dead small one, as one amount.
    BothBlinds,
    DeadBlind,
    /// Makes any other forced bet.
    Post,
    /// Makes a forced bet up to an amount.
    PostTo,
    /// Exchanges cards, or keeps them all.
    Draw,
    Show,
    Muck,
    Collect,
    /// Sells their share of the pot for an amount. The site then does not list them as collecting it.
    CashOut,
    /// Gets an amount from the site, or pays one, apart from the pot.
    Receive,
    Pay,
    /// Does something that moves no money.
    Other,
}
