//! From two strengths to a verdict, in every lane.

use std::sync::LazyLock;

use super::lanes::{RankLanes, Strengths};
use crate::kernel::{Backend, Isa, Quad, Words, dispatch};
use crate::poker::{Basis, Numbering, Rank, RankSet, Strength, Value, Verdict};

/// Each value's strength as two 16-bit fields: the major ranks and the minor ranks, with the
/// category shared out over their spare bits. The size is a power of two to spare a bounds check.
static STRENGTHS: LazyLock<Box<[u32; 8192]>> = LazyLock::new(|| {
    let mut packed: Box<[u32; 8192]> = bytemuck::zeroed_box();
    for value in Value::MIN.get()..=Value::MAX.get() {
        let Strength { category, major, minor } = Numbering::get().strength(Value(value));
        let field = |ranks: RankSet, spare: u32| u32::from(ranks.0) | spare << SPARE_SHIFT;
        let category = category as u32;
        packed[usize::from(value)] = field(major, category / 2) | field(minor, category % 2) << 16;
    }
    packed
});

const SPARE_SHIFT: u32 = Rank::COUNT as u32;

#[inline(always)]
fn unpack<W: Words>(major: W, minor: W) -> Strengths<W> {
    let ranks = major.filled(RankSet::ALL.0);
    let category = (major >> SPARE_SHIFT) << 1 | minor >> SPARE_SHIFT;
    Strengths { category, major: major & ranks, minor: minor & ranks }
}

/// Writes the verdict of each pair of values. All three slices are padded to whole vectors.
pub(super) fn judge_values(backend: Backend, values: [&[u16]; 2], out: &mut [u16]) {
    dispatch!(backend, isa => judge_values_with(isa, values, out));
}

#[inline(always)]
fn judge_values_with<I: Isa>(isa: I, [firsts, seconds]: [&[u16]; 2], out: &mut [u16]) {
    const BATCH: usize = 256;
    let strengths = &**STRENGTHS;
    let strength = |value: &u16| Quad::from(strengths[usize::from(*value) % strengths.len()]);
    let mut deals = [0; BATCH];
    for (start, out) in (0..).step_by(BATCH).zip(out.chunks_mut(BATCH)) {
        for ((deal, first), second) in deals.iter_mut().zip(&firsts[start..]).zip(&seconds[start..])
        {
            *deal = strength(first) | strength(second) << 32;
        }
        for at in (0..out.len()).step_by(I::Words::LANES) {
            let [a, b, c, d] = isa.load_quads(&deals[at..]);
            verdicts(unpack(a, b), unpack(c, d)).store(&mut out[at..]);
        }
    }
}

/// [`Verdict::between`] in every lane.
#[inline(always)]
pub(super) fn verdicts<W: Words>(first: Strengths<W>, second: Strengths<W>) -> W {
    let none = first.category.filled(0);

    // Within a category, the best rank that only one hand has decides. The loser's answer to it
    // is its own best rank from there down.
    let same_major = first.major.equals(second.major);
    let first_ranks = W::select(same_major, first.minor, first.major);
    let second_ranks = W::select(same_major, second.minor, second.major);
    let deciding = (first_ranks ^ second_ranks).top();
    let first_lacks_it = (first_ranks & deciding).is_zero();
    let answer = W::select(first_lacks_it, first_ranks, second_ranks) & (none - deciding);
    let by_ranks = W::select(same_major, basis(none, Basis::Minor), basis(none, Basis::Major))
        | deciding.top_index() << Verdict::RANK_SHIFT
        | answer.top_index()
        | second_wins(first_lacks_it, none);
    let within_category = W::select(deciding.is_zero(), basis(none, Basis::Tie), by_ranks);

    let by_category = basis(none, Basis::Category)
        | first.category.min(second.category)
        | second_wins(second.category.exceeds(first.category), none);

    first.category.max(second.category) << Verdict::CATEGORY_SHIFT
        | W::select(first.category.equals(second.category), within_category, by_category)
}

#[inline(always)]
fn basis<W: Words>(like: W, basis: Basis) -> W {
    like.filled((basis as u16) << Verdict::BASIS_SHIFT)
}

#[inline(always)]
fn second_wins<W: Words>(lanes: W::Mask, none: W) -> W {
    W::select(lanes, none.filled(Verdict::SECOND_WINS), none)
}
