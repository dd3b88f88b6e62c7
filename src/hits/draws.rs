//! Draws.

use super::{Holding, by_suit, ranks_of, top};
use crate::game::DealError;
use crate::poker::AsCards;

/// Something that a hand of hold'em may still make. It displays as its name, such as `open-ended`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Draw {
    /// Less than a flush, and four cards of a suit, of which at least one is the hand's own.
    #[display("flush draw")]
    FlushDraw,
    /// A flush draw with the highest card of its suit that is not on the board.
    #[display("nut flush draw")]
    NutFlushDraw,
    /// Less than a straight, and two or more ranks would give it a higher straight than they give the
    /// board. A double gutshot counts.
    #[display("open-ended")]
    OpenEnded,
    /// The same with one such rank.
    #[display("gutshot")]
    Gutshot,
    /// Two ranks that are both above the board.
    #[display("overcards")]
    Overcards,
    /// On the flop, exactly three cards of a suit, of which at least one is the hand's own.
    #[display("backdoor flush draw")]
    BackdoorFlushDraw,
}

impl Draw {
    /// All of them, in the order of their [bits](Draws::bits).
    pub const ALL: &[Self] = &[
        Self::FlushDraw,
        Self::NutFlushDraw,
        Self::OpenEnded,
        Self::Gutshot,
        Self::Overcards,
        Self::BackdoorFlushDraw,
    ];
}

/// A set of [`Draw`]s.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("{:?}", Vec::from_iter(self.iter()))]
pub struct Draws(u8);

impl Draws {
    /// The draws of a `hand` of two cards on a `board` of three to five. There are none on the river.
    ///
    /// ```
    /// use showdown::{Cards, Draw, Draws};
    ///
    /// let [hand, board]: [Cards; 2] = ["Qh Jh".parse()?, "Kh 9h 4c".parse()?];
    /// assert!(Draws::of(hand, board)?.iter().eq([Draw::FlushDraw, Draw::Gutshot]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn of(hand: impl AsCards, board: impl AsCards) -> Result<Self, DealError> {
        Holding::new(hand, board).map(Holding::draws)
    }

    /// Whether `draw` is among them.
    pub const fn contains(self, draw: Draw) -> bool {
        self.0 >> draw as u8 & 1 == 1
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Draw> {
        Draw::ALL.iter().copied().filter(move |&draw| self.contains(draw))
    }

    /// A bit for each of [`Draw::ALL`], from the lowest.
    pub const fn bits(self) -> u8 {
        self.0
    }
}

impl Holding {
    pub(super) fn draws(self) -> Draws {
        let shown = self.board.len();
        if shown == 5 {
            return Draws::default();
        }
        let (own, board) = (ranks_of(self.hand), ranks_of(self.board));
        let (mut five, mut four, mut nut, mut three) = (false, false, false, false);
        let suits = by_suit(self.hand).into_iter().zip(by_suit(self.board));
        for (own, board) in suits {
            // Each step drops one card, which is quicker than counting them on the oldest CPUs.
            let drop = |ranks: u16| ranks & ranks.wrapping_sub(1);
            let beyond_two = if own == 0 { 0 } else { drop(drop(own | board)) };
            let (beyond_three, beyond_four) = (drop(beyond_two), drop(drop(beyond_two)));
            let has_four = (beyond_three != 0) & (beyond_four == 0);
            (five, four) = (five | (beyond_four != 0), four | has_four);
            nut |= has_four & (own & top(!board) != 0);
            three |= (beyond_two != 0) & (beyond_three == 0);
        }
        // Either draw takes four different ranks, which leaves six cards no room for a full house.
        let outs = if five { 0 } else { straight_outs(own | board, board) };
        let rule = |draw: Draw, fits: bool| u8::from(fits) << draw as u8;
        Draws(
            rule(Draw::FlushDraw, four)
                | rule(Draw::NutFlushDraw, nut)
                | rule(Draw::OpenEnded, outs != top(outs))
                | rule(Draw::Gutshot, (outs != 0) & (outs == top(outs)))
                | rule(Draw::Overcards, (own != top(own)) & (own < top(board)))
                | rule(Draw::BackdoorFlushDraw, three & (shown == 3)),
        )
    }
}

/// The ranks that would give `all` the ranks a higher straight than they give the `board` alone. There
/// are none if they already make a straight.
fn straight_outs(all: u16, board: u16) -> u16 {
    /// From the ace-high straight down. The ace is also the lowest card of the last.
    const STRAIGHTS: [u16; 10] =
        array_of!(nth in 10 => if nth < 9 { 0b11111 << nth } else { 0b1111 << 9 | 1 });
    let (mut outs, mut seen, mut has_a_straight) = (0, 0, false);
    for straight in STRAIGHTS {
        let missing = straight & !all;
        let completing = if missing == top(missing) { missing & !seen } else { 0 };
        outs |= if straight & !board == missing { 0 } else { completing };
        (seen, has_a_straight) = (seen | completing, has_a_straight | (missing == 0));
    }
    if has_a_straight { 0 } else { outs }
}
