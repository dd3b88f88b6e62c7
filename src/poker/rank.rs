//! Ranks.

/// A card's rank. They compare from the two up to the ace, and display as `2` to `9`, `T`, `J`,
/// `Q`, `K` and `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[expect(missing_docs, reason = "their names say all")]
#[display("{}", char::from(self.letter()))]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, from the two up.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    pub(crate) const COUNT: usize = Self::ALL.len();

    const LETTERS: &[u8; Self::COUNT] = b"23456789TJQKA";
    const NAMES: [&str; Self::COUNT] = [
        "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen",
        "King", "Ace",
    ];

    /// Its place in a set of ranks. The ace has the lowest bit, so that `set & (set - 1)` drops
    /// the top card.
    #[inline]
    pub(crate) const fn bit(self) -> usize {
        Self::Ace as usize - self as usize
    }

    #[inline]
    pub(crate) const fn from_bit(bit: usize) -> Self {
        Self::ALL[Self::Ace as usize - bit]
    }

    /// The rank that one character stands for, in either case.
    pub(crate) const fn from_letter(letter: u8) -> Option<Self> {
        match super::position_of(letter, Self::LETTERS) {
            Some(index) => Some(Self::ALL[index]),
            None => None,
        }
    }

    /// The ranks that these letters stand for.
    pub(crate) fn list<const N: usize>(letters: &[u8; N]) -> [Self; N] {
        letters.map(|letter| Self::from_letter(letter).expect("a rank's letter"))
    }

    /// How many ranks are below it.
    pub(crate) const fn height(self) -> u32 {
        self as u32
    }

    pub(crate) const fn letter(self) -> u8 {
        Self::LETTERS[self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// What turns the name into a plural.
    pub(crate) fn plural_ending(self) -> &'static str {
        if self == Self::Six { "es" } else { "s" }
    }
}
