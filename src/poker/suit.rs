//! Suits.

/// A card's suit, which displays as `c`, `d`, `h` or `s`. Their order never decides a deal, only
/// which of two equal cards is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[expect(missing_docs, reason = "their names say all")]
#[display("{}", char::from(self.letter()))]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    const LETTERS: &[u8; 4] = b"cdhs";

    /// The suit that one character stands for, in either case.
    pub(crate) const fn from_letter(letter: u8) -> Option<Self> {
        match super::position_of(letter, Self::LETTERS) {
            Some(index) => Some(Self::ALL[index]),
            None => None,
        }
    }

    pub(crate) const fn letter(self) -> u8 {
        Self::LETTERS[self as usize]
    }

    pub(crate) const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub(crate) const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}
