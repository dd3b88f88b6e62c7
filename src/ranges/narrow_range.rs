//! Drawing from the hands of a narrow range that the cards already dealt leave, in vector lanes.
//!
//! Each lane is one deal. A first pass over the range counts the hands that fit, and a second stops
//! at a random one of them. The compiler vectorises both.

use crate::game::HandRange;
use crate::poker::Cards;

/// How many deals [`draw`] takes at once.
pub(super) const LANES: usize = 32;
/// With more hands than this, the two passes take longer than several tries would.
const MOST_HANDS: usize = 64;

/// Whether `range` has few hands, all of the same weight.
pub(super) fn is_narrow(range: &HandRange) -> bool {
    let listed = &range.listed;
    range.others == 0.0 && listed.len() <= MOST_HANDS && listed.iter().all(|it| it.1 == listed[0].1)
}

/// For each deal: a hand of `range` that has no `used` card, chosen by the `random` bits, and how
/// many such hands there are. If there are none, the hand means nothing.
#[inline(always)]
pub(super) fn draw(
    range: &HandRange,
    used: &[Cards; LANES],
    random: &[u64; LANES],
) -> ([Cards; LANES], [u64; LANES]) {
    let mut fits = [0; LANES];
    for &(hand, _) in &range.listed {
        for lane in 0..LANES {
            fits[lane] += u64::from((hand & used[lane]).is_empty());
        }
    }
    // The shift leaves room for the product with at most `MOST_HANDS`.
    let mut to_skip: [i64; LANES] =
        array_of!(lane in LANES => (((random[lane] >> 7) * fits[lane]) >> 57).cast_signed());
    let mut chosen = [0; LANES];
    for &(hand, _) in &range.listed {
        for lane in 0..LANES {
            // The last hand to meet a count of 0 is the one that fits and takes it below 0.
            chosen[lane] =
                std::hint::select_unpredictable(to_skip[lane] == 0, hand.0, chosen[lane]);
            to_skip[lane] -= i64::from((hand & used[lane]).is_empty());
        }
    }
    (bytemuck::cast(chosen), fits)
}
