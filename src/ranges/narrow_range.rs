//! Drawing from the hands of a narrow range that the cards already dealt leave.

use crate::game::HandRange;
use crate::poker::Cards;

/// A range of at most 64 hands of equal weight. A set of its hands is then one bit mask.
pub(super) struct NarrowRange {
    hands: [Cards; 64],
    all: u64,
    /// For each card's bit: the hands that have that card.
    with_card: [u64; 64],
}

impl NarrowRange {
    /// There is none unless `range` is of that kind.
    pub fn new(range: &HandRange) -> Option<Box<Self>> {
        let listed = &range.listed;
        if range.others > 0.0 || listed.len() > 64 || listed.iter().any(|it| it.1 != listed[0].1) {
            return None;
        }
        let mut narrow = Self { hands: [Cards::EMPTY; 64], all: 0, with_card: [0; 64] };
        for (nth, &(hand, _)) in listed.iter().enumerate() {
            (narrow.hands[nth], narrow.all) = (hand, narrow.all | 1 << nth);
            for (bit, hands) in narrow.with_card.iter_mut().enumerate() {
                *hands |= (hand.0 >> bit & 1) << nth;
            }
        }
        Some(narrow.into())
    }

    /// A hand that has no `used` card, chosen by some `random` bits, and how many such hands there
    /// are. If there are none, the hand means nothing.
    #[inline(always)]
    pub fn draw(&self, used: Cards, random: u64) -> (Cards, u64) {
        let (mut free, mut cards) = (self.all, used.0);
        while cards != 0 {
            free &= !self.with_card[cards.trailing_zeros() as usize];
            cards &= cards - 1;
        }
        let count = u64::from(free.count_ones());
        let nth = ((u128::from(random) * u128::from(count)) >> 64) as u32;
        // A binary search for the highest bit that has at most `nth` free hands below it.
        let mut bit = 0;
        for step in [32, 16, 8, 4, 2, 1] {
            let below = (free & ((1 << (bit + step)) - 1)).count_ones();
            bit += std::hint::select_unpredictable(below <= nth, step, 0);
        }
        (self.hands[bit], count)
    }
}
