//! Which of a line's cards are the board, and which are whose. `docs/layouts.md` has these rules
//! in words, and in the same order.

use super::syntax::{Line, Syntax};
use crate::game::Players;

/// A set of places in a line. Bit `n` is the place after `n` cards.
pub(super) type Places = u128;

#[inline(always)]
pub(super) const fn place(cards: usize) -> Places {
    1 << (cards % Places::BITS as usize)
}

/// How a line's cards are set apart.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub written: Places,
    /// The places within words of several cards.
    pub inside_words: Places,
    /// The line's ends, its written marks, and the gaps that differ from its first.
    pub breaks: Places,
}

impl Marks {
    /// The written ones, and both ends of each word of several cards.
    fn all(self) -> Places {
        self.written | (self.inside_words << 1 | self.inside_words >> 1) & !self.inside_words
    }

    /// Whether so many cards from `start` are a word, or all that lies between two breaks.
    #[inline(never)]
    fn is_group(self, start: usize, len: usize) -> bool {
        let ends = place(start) | place(start + len);
        let inside = place(start + len) - place(start + 1);
        self.inside_words & (ends | inside) == inside || self.breaks & (ends | inside) == ends
    }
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

    /// The same with the board at the other end.
    fn turned(self) -> Option<Self> {
        (self.board > 0).then_some(Self { board_last: !self.board_last, ..self })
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
        let hand_edges =
            (0..=self.players).fold(0, |edges, seat| edges | place(self.seat_start(seat)));
        let wrong = match marks & !(ends | hand_edges | flop | turn) {
            0 if river != 0 && (marks | ends) & (flop | river) == 0 => marks & turn,
            wrong => wrong,
        };
        (wrong != 0).then(|| wrong.trailing_zeros() as usize)
    }

    fn is_spelled_out(self, marks: Marks) -> bool {
        let turn_and_river_are_one = self.board == 5 && marks.is_group(self.board_start() + 3, 2);
        !turn_and_river_are_one
            && (0..self.players).all(|seat| marks.is_group(self.seat_start(seat), self.own))
    }
}

/// Why a line with a legal number of cards has no layout.
pub(super) enum Refusal {
    MisplacedMark(usize),
    MisplacedWordEnd(usize),
    /// It can be read with different numbers of players.
    Unclear,
}

/// How to read a line that has as many cards as each of the `given` layouts.
pub(super) fn choose(given: &[Layout], marks: Marks, syntax: &Syntax) -> Result<Layout, Refusal> {
    let fits = |layout: &Layout| layout.misplaced(marks.all()).is_none();
    let spelled_out = |layout: &Layout| layout.is_spelled_out(marks);
    let as_given = given.iter().copied().filter(fits);
    let turned = given.iter().filter_map(|layout| layout.turned()).filter(fits);
    let first = given[0];

    if let Some(layout) = only(as_given.clone().filter(spelled_out))? {
        return Ok(layout);
    }
    if let Some(layout) =
        only(turned.clone().filter(|it| spelled_out(it) && !syntax.separate_decks))?
    {
        return Ok(layout);
    }
    if let Some(layout) = only(as_given)? {
        // With neither the board nor the players fixed, marks that fit may do so by chance.
        let has_marks_inside = marks.all() & !(place(0) | place(first.len())) != 0;
        let is_open = syntax.line == Line::AllIn && syntax.players == Players::Any;
        return if is_open && has_marks_inside { Err(Refusal::Unclear) } else { Ok(layout) };
    }
    if let Some(after) = first.misplaced(marks.written) {
        return Err(Refusal::MisplacedMark(after));
    }
    // Lines of two-player hold'em in which a space was only left out have always been legal.
    let one_space_is_missing = marks.inside_words.count_ones() == 1;
    if syntax.is_heads_up_holdem() && (one_space_is_missing || turned.count() == 0) {
        return Ok(first);
    }
    Err(Refusal::MisplacedWordEnd(first.misplaced(marks.all()).unwrap_or(0)))
}

/// The one layout that a rule leaves, if it leaves any.
fn only(mut layouts: impl Iterator<Item = Layout>) -> Result<Option<Layout>, Refusal> {
    match (layouts.next(), layouts.next()) {
        (layout, None) => Ok(layout),
        _ => Err(Refusal::Unclear),
    }
}
