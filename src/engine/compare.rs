//! From two strengths to a verdict, in every lane.

use std::sync::LazyLock;

use super::lanes::{RankLanes, Strengths};
use crate::kernel::{Backend, Isa, Quad, Words, dispatch};
use crate::poker::{Basis, Numbering, Strength, Value, Verdict};

/// Each value's strength, ready to load. The size is a power of two to spare a bounds check.
static STRENGTHS: LazyLock<Box<[Quad; 8192]>> = LazyLock::new(|| {
    let mut quads: Box<[Quad; 8192]> = bytemuck::zeroed_box();
    for value in Value::MIN.get()..=Value::MAX.get() {
        let Strength { category, major, minor } = Numbering::get().strength(Value(value));
        quads[usize::from(value)] =
            category as Quad | Quad::from(major.0) << 16 | Quad::from(minor.0) << 32;
    }
    quads
});

/// Writes the verdict of each pair of values. All three slices are padded to whole vectors.
pub(super) fn judge_values(backend: Backend, values: [&[u16]; 2], out: &mut [u16]) {
    dispatch!(backend, isa => judge_values_with(isa, values, out));
}

#[inline(always)]
fn judge_values_with<I: Isa>(isa: I, values: [&[u16]; 2], out: &mut [u16]) {
    const BATCH: usize = 256;
    let strengths = &**STRENGTHS;
    let mut quads = [[0; BATCH]; 2];
    for (batch, out) in out.chunks_mut(BATCH).enumerate() {
        for (quads, values) in quads.iter_mut().zip(values) {
            for (quad, &value) in quads.iter_mut().zip(&values[batch * BATCH..]) {
                *quad = strengths[usize::from(value) % strengths.len()];
            }
        }
        for at in (0..out.len()).step_by(I::Words::LANES) {
            let [category, major, minor, _] = isa.load_quads(&quads[0][at..]);
            let first = Strengths { category, major, minor };
            let [category, major, minor, _] = isa.load_quads(&quads[1][at..]);
            let second = Strengths { category, major, minor };
            verdicts(first, second).store(&mut out[at..]);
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
