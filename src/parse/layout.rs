//! Which of a line's cards are the board, and which are whose.

/// A set of places in a line. Bit `n` is the place after `n` cards.
pub(super) type Places = u128;

pub(super) const fn place(cards: usize) -> Places {
    1 << (cards % Places::BITS as usize)
}

/// Where a line has marks.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub written: Places,
}

/// One way to read a line's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub board: usize,
    pub own: usize,
    pub players: usize,
    pub board_last: bool,
}

impl Layout {
    pub fn len(self) -> usize {
        self.board + self.own * self.players
    }

    /// How many cards come before the board.
    pub fn board_start(self) -> usize {
        if self.board_last { self.own * self.players } else { 0 }
    }

    /// How many cards come before those of `seat`, counted from 0.
    pub fn seat_start(self, seat: usize) -> usize {
        self.own * seat + if self.board_last { 0 } else { self.board }
    }

    /// The place of the first of `marks` that may not stand where it does.
    pub fn misplaced(self, marks: Places) -> Option<usize> {
        let hand_edges =
            (0..=self.players).fold(0, |edges, seat| edges | place(self.seat_start(seat)));
        let streets = if self.board > 0 { place(3) | place(4) } else { 0 };
        let wrong = marks & !(hand_edges | streets | place(0));
        (wrong != 0).then(|| wrong.trailing_zeros() as usize)
    }
}
