//! Deals in columns: what the parser makes, and what engines and printers take.

use crate::poker::CardSet;
use crate::ranking::HandColumn;

/// The most players in one deal.
pub(crate) const MAX_SEATS: usize = 10;

/// A column for the boards, and one for each seat's own cards. A seat with no cards is empty.
#[derive(Clone, Default)]
pub(crate) struct Deals {
    /// They are longer than `len`, so that a vector can be stored before it is known to be good.
    columns: [Vec<CardSet>; 1 + MAX_SEATS],
    /// The columns that are kept.
    kept: std::ops::Range<usize>,
    len: usize,
    fewest_players: usize,
    most_players: usize,
}

impl Deals {
    /// The board's column. Seat `n`, counted from 1, has column `n`.
    pub const BOARD: usize = 0;

    pub fn new(has_board: bool, seats: usize) -> Self {
        Self { kept: usize::from(!has_board)..1 + seats, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// How many seats are taken in at least one deal.
    pub fn seats(&self) -> usize {
        self.most_players
    }

    /// Whether `seat`, counted from 0, is empty in some deal.
    pub fn is_sometimes_empty(&self, seat: usize) -> bool {
        seat >= self.fewest_players
    }

    /// The cards of `seat`, counted from 0, in every deal.
    pub fn hands(&self, seat: usize) -> HandColumn<'_> {
        let board = self.columns[Self::BOARD].get(..self.len).unwrap_or_default();
        HandColumn::new(board, &self.columns[1 + seat][..self.len])
    }

    #[inline(always)]
    pub fn board(&self, deal: usize) -> CardSet {
        self.columns[Self::BOARD].get(deal).copied().unwrap_or_default()
    }

    /// Each player's own cards in one deal.
    #[inline(always)]
    pub fn players(&self, deal: usize) -> impl Iterator<Item = CardSet> {
        let seats = self.columns[1..=self.most_players].iter();
        seats.map(move |seat| seat[deal]).take_while(|&own| own != CardSet::EMPTY)
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The columns, with room from [`Self::len`] on for `more` deals. These count once they are
    /// passed to [`Self::keep`].
    #[inline(always)]
    pub fn room(&mut self, more: usize) -> &mut [Vec<CardSet>; 1 + MAX_SEATS] {
        if self.columns[1].len() < self.len + more {
            self.grow(self.len + more);
        }
        &mut self.columns
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        for column in &mut self.columns[self.kept.clone()] {
            column.resize(len.next_multiple_of(512), CardSet::EMPTY);
        }
    }

    /// Counts the next `deals` in the columns, in each of which so many `players` sit.
    #[inline(always)]
    pub fn keep(&mut self, deals: usize, players: usize) {
        if self.len == 0 {
            (self.fewest_players, self.most_players) = (players, players);
        } else if deals > 0 {
            self.fewest_players = self.fewest_players.min(players);
            self.most_players = self.most_players.max(players);
        }
        if 1 + players < self.kept.end {
            self.leave_empty(players, deals);
        }
        self.len += deals;
    }

    /// Gives the next `deals` no board, in case the game has one.
    #[inline(always)]
    pub fn leave_boards_empty(&mut self, deals: usize) {
        if let Some(boards) = self.columns[Self::BOARD].get_mut(self.len..self.len + deals) {
            boards.fill(CardSet::EMPTY);
        }
    }

    #[inline(never)]
    fn leave_empty(&mut self, first_seat: usize, deals: usize) {
        for seat in &mut self.columns[1 + first_seat..self.kept.end] {
            seat[self.len..][..deals].fill(CardSet::EMPTY);
        }
    }

    /// Adds one deal. `own` gives the cards of each seat, counted from 0.
    #[inline(always)]
    pub fn push(&mut self, board: CardSet, players: usize, own: impl Fn(usize) -> CardSet) {
        let at = self.len;
        let [boards, seats @ ..] = self.room(1);
        if let Some(place) = boards.get_mut(at) {
            *place = board;
        }
        for (seat, column) in seats[..players].iter_mut().enumerate() {
            column[at] = own(seat);
        }
        self.keep(1, players);
    }
}
