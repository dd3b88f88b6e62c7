//! The columns that a user names.

use crate::errors::ColumnsError;
use crate::game::{Job, MAX_SEATS};
use crate::notation::Syntax;

/// The names of a table's columns that hold the cards, and of any others to keep.
///
/// The header is the first line that has every name, whatever its letter case and the spaces around
/// it. A seat or the board may be several columns, joined by `+`, unless a column has that very
/// name, as `UTG+1` may.
///
/// ```
/// use showdown::{Columns, Game, Input, Judge};
///
/// let export = "id,flop,turn,river,ann,bob,cy\n901,Ad 4d Jd,7h,2h,,3d 9d,Kh Ks\n";
/// let columns = Columns::seats(["ann", "bob", "cy"]).board("flop+turn+river");
/// let mut results = Vec::new();
/// Judge::new().game(Game::Holdem).columns(columns).judge(Input::reader(export.as_bytes()), &mut results)?;
/// assert_eq!(results, b"Hand 2 wins: Flush beats Pair\n");
/// # Ok::<(), showdown::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Columns {
    pub(crate) seats: Vec<String>,
    pub(super) board: Option<String>,
    pub(crate) kept: Vec<String>,
}

impl Columns {
    /// The columns of 2 to 10 seats, in seat order. For the values of single hands there is one.
    pub fn seats(names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self { seats: trimmed(names), board: None, kept: Vec::new() }
    }

    /// Sets the board's column. A game with a board needs it. Equity needs it only if the table seems
    /// to have a board, and an empty `name` then asks for the equity before the flop.
    pub fn board(self, name: &str) -> Self {
        Self { board: Some(name.trim().to_owned()), ..self }
    }

    /// Sets the columns whose text goes with the results. [`Batch::kept`](crate::Batch::kept) gives
    /// it, and so does every format but [`Format::Text`](crate::Format::Text).
    pub fn keep(self, names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self { kept: trimmed(names), ..self }
    }

    /// The names of the kept columns in results that already use the names in `taken`. A name that
    /// clashes with another, in any letter case, gets the prefix `input_`.
    pub fn kept_names_beside(&self, taken: &[impl AsRef<str>]) -> Vec<String> {
        let mut names = self.kept.clone();
        for at in 0..names.len() {
            while is_among(&names[at], taken)
                || is_among(&names[at], &names[..at])
                || is_among(&names[at], &names[at + 1..])
            {
                names[at].insert_str(0, "input_");
            }
        }
        names
    }

    pub(super) fn named_board(&self) -> Option<&str> {
        self.board.as_deref().filter(|name| !name.is_empty())
    }

    pub(super) fn of_cards(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().map(String::as_str).chain(self.named_board())
    }

    /// Fails unless these columns can hold the deals of `syntax`.
    pub(crate) fn check(&self, syntax: &Syntax) -> Result<(), ColumnsError> {
        match (syntax.job, self.seats.len()) {
            (Job::Value, 1) | (Job::Judge | Job::Equity, 2..=MAX_SEATS) => {}
            (Job::Value, seats) => return Err(ColumnsError::OneSeat(seats)),
            (_, seats) => return Err(ColumnsError::Seats(seats)),
        }
        // A column of cards may also be kept.
        for names in
            [self.of_cards().collect::<Vec<_>>(), self.kept.iter().map(|it| &**it).collect()]
        {
            if names.contains(&"") {
                return Err(ColumnsError::EmptyName);
            }
            if let Some(at) = (0..names.len()).find(|&at| is_among(names[at], &names[..at])) {
                return Err(ColumnsError::NamedTwice(names[at].to_owned()));
            }
        }
        match (syntax.board() > 0, self.named_board().is_some()) {
            (true, false) if syntax.job != Job::Equity => {
                Err(ColumnsError::NeedsBoard(syntax.game))
            }
            (false, true) if syntax.job != Job::Value => Err(ColumnsError::HasNoBoard(syntax.game)),
            _ => Ok(()),
        }
    }
}

fn trimmed(names: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    names.into_iter().map(|name| name.as_ref().trim().to_owned()).collect()
}

fn is_among(name: &str, others: &[impl AsRef<str>]) -> bool {
    others.iter().any(|other| is_same_name(name, other.as_ref()))
}

/// Whether two names differ only in letter case.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}
