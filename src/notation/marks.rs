//! How the cards of a line are separated: marks, words and gaps. `docs/layouts.md` defines the terms.

/// A set of places in a line. Bit `n` is the place after `n` cards.
pub(crate) type Places = u128;

/// The place that follows the given number of `cards`. The shift wraps on purpose: a line with more
/// cards than there are bits is refused for its count, and its places are never used.
#[inline(always)]
pub(crate) const fn place(cards: usize) -> Places {
    1 << (cards % Places::BITS as usize)
}

/// The number of cards before each of `places`, in rising order.
pub(crate) fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (places != 0).then(|| places.trailing_zeros() as usize);
        places &= places.wrapping_sub(1);
        first
    })
}

/// Everything about a line, other than its cards, that decides its layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// How many cards the line has.
    pub cards: usize,
    /// Where a written mark stands, such as `|`.
    pub written: Places,
    /// The places within words of several cards.
    pub inside_words: Places,
    /// The places that separate groups of cards: both ends of the line, each written mark, and each
    /// gap that differs from the line's first gap in more than spaces. In `As,Kd;Qh,Jc`, the `;` is
    /// a break and the commas are not.
    pub breaks: Places,
    /// The gaps that have more spaces than the first.
    pub wide_gaps: Places,
    /// The gaps that hold an empty field, such as `,,`.
    pub empty_fields: Places,
}

impl Marks {
    /// The places before the first card and after the last.
    pub fn line_ends(self) -> Places {
        place(0) | place(self.cards)
    }

    /// Whether all cards are single words with the same gap between them.
    #[inline(always)]
    pub fn is_uniform(self) -> bool {
        (self.breaks | self.inside_words | self.wide_gaps | self.empty_fields) == self.line_ends()
    }

    /// Both ends of each word of several cards.
    pub fn word_ends(self) -> Places {
        ends_of_words(self.inside_words)
    }

    /// Both ends of each word that has one of `places` inside it.
    pub fn ends_of_words_across(self, places: Places) -> Places {
        let mut inside = self.inside_words & places;
        // Spread from those places to the whole of their words.
        loop {
            let wider = (inside | inside << 1 | inside >> 1) & self.inside_words;
            if wider == inside {
                return ends_of_words(inside);
            }
            inside = wider;
        }
    }

    /// The same line with each wide gap counted as a written mark.
    pub fn with_wide_gaps_as_marks(self) -> Self {
        Self {
            written: self.written | self.wide_gaps,
            breaks: self.breaks | self.wide_gaps,
            ..self
        }
    }

    /// Whether the `len` cards after the first `start` are one word, or all that lies between two
    /// breaks.
    #[inline(never)]
    pub fn is_group(self, start: usize, len: usize) -> bool {
        let ends = place(start) | place(start + len);
        let inside = place(start + len) - place(start + 1);
        self.inside_words & (ends | inside) == inside || self.breaks & (ends | inside) == ends
    }
}

fn ends_of_words(inside: Places) -> Places {
    (inside << 1 | inside >> 1) & !inside
}

/// Whether `gap` has nothing but spaces between two commas, semicolons or tabs.
pub(crate) fn has_empty_field(gap: &[u8]) -> bool {
    let mut after_separator = false;
    gap.iter().filter(|&&byte| byte != b' ').any(|&byte| {
        let is_separator = super::token::separates_fields(byte);
        std::mem::replace(&mut after_separator, is_separator) && is_separator
    })
}
