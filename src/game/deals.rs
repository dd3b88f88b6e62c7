//! A batch of deals in columns. Text, card numbers and the generator all fill one, and the
//! evaluator reads it.

use std::fmt;

use super::{DealError, Game, Job, MAX_SEATS, Seats, check_deal};
use crate::poker::Cards;
use crate::ranking::HandColumn;

/// Legal deals of one game, in columns: one for the boards, and one for each seat's own cards.
///
/// A seat with no cards is empty, as after a fold. It keeps its place, and wins nothing.
///
/// ```
/// use showdown::{Cards, Deals, Game};
///
/// let mut deals = Deals::new(Game::Holdem, 3)?;
/// deals.push("2c 7d 9h Js 3c".parse()?, &["As Ad".parse()?, Cards::EMPTY, "Kh Qs".parse()?])?;
/// assert_eq!((deals.len(), deals.hands(2)[0].to_string()), (1, "Kh Qs".to_owned()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Deals {
    game: Game,
    job: Job,
    seats: usize,
    has_boards: bool,
    /// The boards, and then each seat's cards. Those in use are longer than `len`, so that vector
    /// code can store some deals before it knows that they are legal.
    columns: [Vec<Cards>; 1 + MAX_SEATS],
    /// Each deal's dead cards. This column ends after the last deal that has any.
    dead: Vec<Cards>,
    len: usize,
    /// The seats that have cards in some deal, and those that have none in some deal.
    taken: Seats,
    vacant: Seats,
}

impl Deals {
    /// An empty batch of finished deals, with 1 to 10 `seats`.
    pub fn new(game: Game, seats: usize) -> Result<Self, DealError> {
        Self::for_job(Job::Judge, game, seats)
    }

    /// An empty batch whose deals have the cards that `job` takes. [`Job::Equity`] allows
    /// unfinished boards.
    pub fn for_job(job: Job, game: Game, seats: usize) -> Result<Self, DealError> {
        let has_boards = game.board_cards() > 0;
        if !(1..=MAX_SEATS).contains(&seats) {
            Err(DealError::Seats(seats))
        } else if job == Job::Equity && !has_boards {
            Err(DealError::NoBoard(game))
        } else {
            Ok(Self::with_columns(job, game, seats, has_boards))
        }
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The job that the deals are for.
    pub fn job(&self) -> Job {
        self.job
    }

    /// How many seats each deal has, counting empty ones.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// How many deals there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The own cards of `seat`, counted from 0, in each deal.
    ///
    /// # Panics
    ///
    /// If there is no such seat.
    #[inline]
    pub fn hands(&self, seat: usize) -> &[Cards] {
        self.column(seat).own
    }

    /// The board of one `deal`. It has no cards in a game without one.
    #[inline]
    pub fn board(&self, deal: usize) -> Cards {
        assert!(deal < self.len, "there is no such deal");
        self.columns[Self::BOARD].get(deal).copied().unwrap_or_default()
    }

    /// The cards that cannot come in one `deal`, although nobody holds them.
    #[inline]
    pub fn dead(&self, deal: usize) -> Cards {
        self.dead.get(deal).copied().unwrap_or_default()
    }

    /// Removes every deal, and keeps the memory for the next ones.
    pub fn clear(&mut self) {
        (self.len, self.taken, self.vacant) = (0, Seats::default(), Seats::default());
        self.dead.clear();
    }

    /// Adds a deal, unless it is illegal. Seats after the last of `hands` are empty.
    pub fn push(&mut self, board: Cards, hands: &[Cards]) -> Result<(), DealError> {
        self.push_with_dead(board, hands, Cards::EMPTY)
    }

    /// The same with `dead` cards, which are out of the deck when equity is counted.
    pub fn push_with_dead(
        &mut self,
        board: Cards,
        hands: &[Cards],
        dead: Cards,
    ) -> Result<(), DealError> {
        if hands.len() > self.seats {
            return Err(DealError::Seats(hands.len()));
        }
        check_deal(self.job, self.game, &board, hands, &dead)?;
        self.push_unchecked(board, hands.len(), |seat| hands[seat]);
        if !dead.is_empty() {
            self.dead.resize(self.len - 1, Cards::EMPTY);
            self.dead.push(dead);
        }
        Ok(())
    }

    /// Adds a deal with no cards, which nobody wins. In the place of an illegal one, it keeps the
    /// later deals at their indices.
    pub fn push_empty(&mut self) {
        self.push_unchecked(Cards::EMPTY, 0, |_| Cards::EMPTY);
    }
}

/// Methods for the parser, the generator and the evaluator. They do not check that deals are legal.
impl Deals {
    /// The board's place in [`Self::room`]. Seat `n`, counted from 0, has the place `n + 1`.
    pub(crate) const BOARD: usize = 0;

    pub(crate) fn with_columns(job: Job, game: Game, seats: usize, has_boards: bool) -> Self {
        let (columns, dead, none) = (Default::default(), Vec::new(), Seats::default());
        Self { game, job, seats, has_boards, columns, dead, len: 0, taken: none, vacant: none }
    }

    /// How many seats there are up to the last one that has cards in some deal.
    #[inline]
    pub(crate) fn seats_in_use(&self) -> usize {
        (u16::BITS - self.taken.0.leading_zeros()) as usize
    }

    pub(crate) fn may_be_unfinished(&self) -> bool {
        self.job == Job::Equity
    }

    pub(crate) fn is_sometimes_empty(&self, seat: usize) -> bool {
        self.vacant.contains(seat)
    }

    /// The boards, and the own cards of `seat`, in every deal.
    #[inline]
    pub(crate) fn column(&self, seat: usize) -> HandColumn<'_> {
        assert!(seat < self.seats, "there is no such seat");
        let board = self.columns[Self::BOARD].get(..self.len).unwrap_or_default();
        HandColumn::new(board, &self.columns[1 + seat][..self.len])
    }

    /// Each seat that has cards in one `deal`, with those cards.
    #[inline(always)]
    pub(crate) fn players(&self, deal: usize) -> impl Iterator<Item = (usize, Cards)> {
        let seats = self.columns[1..=self.seats_in_use()].iter().map(move |seat| seat[deal]);
        seats.enumerate().filter(|&(_, own)| own != Cards::EMPTY)
    }

    /// Gives every deal the same `dead` cards.
    pub(crate) fn set_dead(&mut self, dead: Cards) {
        self.dead.clear();
        if dead != Cards::EMPTY {
            self.dead.resize(self.len, dead);
        }
    }

    /// The columns, with room from [`Self::len`] on for `more` deals. Deals that are written there
    /// count once they are passed to [`Self::keep`].
    #[inline(always)]
    pub(crate) fn room(&mut self, more: usize) -> &mut [Vec<Cards>; 1 + MAX_SEATS] {
        if self.columns[1].len() < self.len + more {
            self.grow(self.len + more);
        }
        &mut self.columns
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        for column in &mut self.columns[usize::from(!self.has_boards)..=self.seats] {
            column.resize(len.next_multiple_of(512), Cards::EMPTY);
        }
    }

    /// Adds to the batch the next `deals` that were written into [`Self::room`]. In each, the seats
    /// in `0..players` have cards.
    #[inline(always)]
    pub(crate) fn keep(&mut self, deals: usize, players: usize) {
        for seat in &mut self.columns[1 + players..=self.seats] {
            seat[self.len..][..deals].fill(Cards::EMPTY);
        }
        let taken = Seats::first(players);
        self.keep_with(deals, taken, Seats(!taken.0));
    }

    /// Like [`Self::keep`], for deals that may have empty seats. Every seat's column must have been
    /// written. `taken` must include each seat that has cards in any of these deals, and `vacant`
    /// each seat that is empty in any.
    #[inline(always)]
    pub(crate) fn keep_with(&mut self, deals: usize, taken: Seats, vacant: Seats) {
        if deals > 0 {
            self.taken.0 |= taken.0;
            self.vacant.0 |= vacant.0;
        }
        self.len += deals;
    }

    /// Gives the next `deals` no board, in case the game has one.
    #[inline(always)]
    pub(crate) fn leave_boards_empty(&mut self, deals: usize) {
        if let Some(boards) = self.columns[Self::BOARD].get_mut(self.len..self.len + deals) {
            boards.fill(Cards::EMPTY);
        }
    }

    /// Adds one deal without checking it. `own` gives the cards of each seat in `0..seats`.
    #[inline(always)]
    pub(crate) fn push_unchecked(
        &mut self,
        board: Cards,
        seats: usize,
        own: impl Fn(usize) -> Cards,
    ) {
        let (at, all_seats, mut taken) = (self.len, self.seats, 0);
        let [boards, columns @ ..] = self.room(1);
        if let Some(place) = boards.get_mut(at) {
            *place = board;
        }
        for (seat, column) in columns[..all_seats].iter_mut().enumerate() {
            let own = if seat < seats { own(seat) } else { Cards::EMPTY };
            column[at] = own;
            taken |= u16::from(own != Cards::EMPTY) << seat;
        }
        self.keep_with(1, Seats(taken), Seats(!taken));
    }
}

impl fmt::Debug for Deals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hands = |deal| (0..self.seats).map(|seat| self.hands(seat)[deal]).collect::<Vec<_>>();
        f.debug_list().entries((0..self.len).map(|deal| (self.board(deal), hands(deal)))).finish()
    }
}
