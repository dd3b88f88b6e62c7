//! Sets of seats.

use std::fmt;

/// The most players in one deal.
pub const MAX_SEATS: usize = 10;

/// A set of seats, such as the winners of a deal. Seats are counted from 0, although results in
/// text count hands from 1.
///
/// ```
/// use showdown::{Cards, Game};
///
/// let hands: [Cards; 3] = ["As Kd".parse()?, "Qh 2c".parse()?, "Ah Kc".parse()?];
/// let winners = Game::Holdem.judge("9s 8d 4h 3c Jd".parse()?, &hands)?.winners();
/// assert_eq!(winners.iter().collect::<Vec<_>>(), [0, 2]);
/// assert_eq!(winners.sole(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, bytemuck::TransparentWrapper)]
#[repr(transparent)]
pub struct Seats(pub(crate) u16);

impl Seats {
    /// How many seats it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `seat`.
    #[inline]
    pub const fn contains(self, seat: usize) -> bool {
        seat < MAX_SEATS && self.0 >> seat & 1 == 1
    }

    /// Its seat, if it has exactly one.
    #[inline]
    pub const fn sole(self) -> Option<usize> {
        if self.is_empty() || self.is_tie() { None } else { Some(self.0.trailing_zeros() as usize) }
    }

    /// Its seats, in rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..MAX_SEATS).filter(move |&seat| self.contains(seat))
    }

    /// Whether it has two seats or more.
    #[inline(always)]
    pub(crate) const fn is_tie(self) -> bool {
        self.without_first().0 != 0
    }

    #[inline(always)]
    pub(crate) const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The set of the seats in `0..seats`.
    #[inline(always)]
    pub(crate) const fn first(seats: usize) -> Self {
        Self((1 << seats) - 1)
    }

    /// The seats in `0..seats` for which `is_in` holds.
    #[inline]
    pub(crate) fn matching(seats: usize, is_in: impl Fn(usize) -> bool) -> Self {
        Self((0..seats).fold(0, |bits, seat| bits | u16::from(is_in(seat)) << seat))
    }

    /// The seats' numbers, counted from 1 as in the output, and joined by `between`.
    pub(crate) fn numbers(self, between: &str) -> String {
        self.iter().map(|seat| (seat + 1).to_string()).collect::<Vec<_>>().join(between)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
