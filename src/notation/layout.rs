//! Which of a line's cards are the board, and which belong to each player.

use super::marks::{Marks, Places, place};

/// One way to read a line's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// How many cards the board has.
    pub board: usize,
    /// How many cards each player has.
    pub own: usize,
    pub players: usize,
    /// Never set if the board has no cards, so that equal readings compare equal.
    pub board_last: bool,
}

impl Layout {
    pub fn new(board: usize, own: usize, players: usize, board_last: bool) -> Self {
        Self { board, own, players, board_last: board_last && board > 0 }
    }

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

    /// This layout with the board at the other end, if there is a board.
    pub fn reversed(self) -> Option<Self> {
        (self.board > 0).then_some(Self { board_last: !self.board_last, ..self })
    }

    /// The places before and after each hand.
    pub fn hand_edges(self) -> Places {
        let (mut edges, last) = (place(self.seat_start(0)), place(self.seat_start(self.players)));
        while edges < last {
            edges |= edges << self.own;
        }
        edges
    }

    /// The places between two cards of one hand.
    pub fn inside_hands(self) -> Places {
        (place(self.seat_start(self.players)) - place(self.seat_start(0))) & !self.hand_edges()
    }

    /// The place of the first of `marks` that may not stand where it does.
    #[inline(never)]
    pub fn misplaced(self, marks: Places) -> Option<usize> {
        let ends = place(0) | place(self.len());
        if marks & !ends == 0 {
            return None;
        }
        let street =
            |cards| if cards <= self.board { place(self.board_start() + cards) } else { 0 };
        let [flop, turn, river] = [3, 4, 5].map(street);
        let wrong = match marks & !(ends | self.hand_edges() | flop | turn) {
            // If a board's only mark follows the turn, it groups four cards, which look like two
            // hands.
            0 if river != 0 && (marks | ends) & (flop | river) == 0 => marks & turn,
            wrong => wrong,
        };
        (wrong != 0).then(|| wrong.trailing_zeros() as usize)
    }

    /// Whether each of `marks` may stand where it does.
    pub fn allows(self, marks: Places) -> bool {
        self.misplaced(marks).is_none()
    }

    /// Whether each hand is a group, and the turn and river do not form one, which would look like
    /// another hand.
    pub fn is_spelled_out(self, marks: Marks) -> bool {
        let turn_and_river_are_one = self.board == 5 && marks.is_group(self.board_start() + 3, 2);
        !turn_and_river_are_one
            && (0..self.players).all(|seat| marks.is_group(self.seat_start(seat), self.own))
    }
}
