//! The columns that a user names.

use super::error::ColumnsError;
use super::header::Header;
use crate::game::{Job, MAX_SEATS};
use crate::parse::Syntax;

/// The names of a table's columns that hold the cards, and of any others to keep.
///
/// The header is the first line that has every name, whatever its letter case and the spaces around
/// it. A seat or the board may be several columns, joined by `+`.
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
    pub(crate) seats: Vec<Vec<String>>,
    pub(super) board: Vec<String>,
    pub(crate) kept: Vec<String>,
}

impl Columns {
    /// The columns of 2 to 10 seats, in seat order.
    pub fn seats(names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let seats = names.into_iter().map(|name| joined(name.as_ref())).collect();
        Self { seats, board: Vec::new(), kept: Vec::new() }
    }

    /// Sets the board's column. A game with a board needs it, except for equity.
    pub fn board(self, name: &str) -> Self {
        Self { board: joined(name), ..self }
    }

    /// Sets the columns whose text goes with the results. [`Batch::kept`](crate::Batch::kept) gives
    /// it, and so does every format but [`Format::Text`](crate::Format::Text).
    pub fn keep(self, names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let kept = names.into_iter().map(|name| name.as_ref().trim().to_owned()).collect();
        Self { kept, ..self }
    }

    /// Names for the kept columns that differ from those that the results have `taken`, in any
    /// letter case. A name that is taken gets the prefix `input_`.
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

    /// Whether `line`, without its end, has every one of these columns. A program that cuts a table
    /// into parts needs to know, since each part must start with the header.
    pub fn is_header(&self, line: &[u8]) -> bool {
        !matches!(Header::of(line, self), Ok(None))
    }

    pub(super) fn of_cards(&self) -> impl Iterator<Item = &String> {
        self.seats.iter().flatten().chain(&self.board)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &String> {
        self.of_cards().chain(&self.kept)
    }

    /// Fails unless these columns can hold the deals of `syntax`.
    pub(crate) fn check(&self, Syntax { game, job, .. }: &Syntax) -> Result<(), ColumnsError> {
        if !(2..=MAX_SEATS).contains(&self.seats.len()) {
            return Err(ColumnsError::Seats(self.seats.len()));
        }
        if self.all().any(String::is_empty) {
            return Err(ColumnsError::EmptyName);
        }
        // A column of cards may also be kept.
        for names in [self.of_cards().collect::<Vec<_>>(), self.kept.iter().collect()] {
            if let Some(at) = (0..names.len()).find(|&at| is_among(names[at], &names[..at])) {
                return Err(ColumnsError::NamedTwice(names[at].clone()));
            }
        }
        match (game.board_cards() > 0, !self.board.is_empty()) {
            (true, false) if *job != Job::Equity => Err(ColumnsError::NeedsBoard(*game)),
            (false, true) => Err(ColumnsError::HasNoBoard(*game)),
            _ => Ok(()),
        }
    }
}

fn joined(names: &str) -> Vec<String> {
    names.split('+').map(|name| name.trim().to_owned()).collect()
}

fn is_among(name: &str, others: &[impl AsRef<str>]) -> bool {
    others.iter().any(|other| is_same_name(name, other.as_ref()))
}

/// Whether two names differ only in letter case.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}
