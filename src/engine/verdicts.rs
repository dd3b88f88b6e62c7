//! Why one hand beats another, for many pairs of hands at once.
//!
//! The problem is to find the first thing in which two hands differ. The scalar form is
//! [`Verdict::between`], which walks through their five ranks. In vector lanes each hand is a
//! [`RankPattern`]: a category, the set of ranks that count first (its *group*), and the rest.
//!
//! ```text
//! if the categories differ, they decide
//! ranks    = the groups if they differ, else the rests
//! deciding = the top rank that only one hand has; with none, it is a tie
//! answer   = the loser's top rank from there down
//! ```
//!
//! For `6 6 A K 4` against `6 6 A K 3`, the groups are both {6}, so the rests {A K 4} and {A K 3} are
//! compared. Their exclusive or is {4 3}, whose top is the deciding four. The loser answers with the
//! three, which gives "kicker Four vs Three".

use once_cell::race::OnceBox;

use crate::game::Scoring;
use crate::kernel::{Backend, Isa, MAX_LANES, Quad, U16Vector, dispatch};
use crate::poker::{Basis, Rank, RankSet, Verdict};
use crate::ranking::lanes::RankLanes;
use crate::ranking::{
    HandColumn, HighOrder, RankPattern, Ranking, RankingRules, Selection, ShortDeckOrder,
    StrengthTable, UsualOrder,
};

/// Writes the verdict on each pair of hands. `out` is padded to whole vectors.
pub(super) type Compare = fn(Backend, [HandColumn; 2], out: &mut [u16]);

/// The code that compares two hands straight from their cards, if this `scoring` has any.
pub(super) fn comparison_for(scoring: Scoring) -> Option<Compare> {
    match (scoring.selection, scoring.ranking.id) {
        (Selection::AnyFive, Ranking::High) => Some(of_high_hands::<UsualOrder>),
        (Selection::AnyFive, Ranking::ShortDeck) => Some(of_high_hands::<ShortDeckOrder>),
        _ => None,
    }
}

pub(super) fn of_high_hands<O: HighOrder>(
    backend: Backend,
    [first, second]: [HandColumn; 2],
    out: &mut [u16],
) {
    dispatch!(on every backend: backend, isa => for at in isa.vectors(first.own.len()) {
        let first = O::pattern(first.load(isa, at)).trimmed();
        let second = O::pattern(second.load(isa, at)).trimmed();
        let second_is_better = O::place(second.category).exceeds(O::place(first.category));
        verdicts(first, second, second_is_better).store(&mut out[at..]);
    });
}

/// Writes the verdict on each pair of `values`, in a ranking in which the higher hand wins. `out` is
/// padded to whole vectors, and the values are at least as long.
pub(super) fn of_values(
    backend: Backend,
    rules: &RankingRules,
    values: [&[u16]; 2],
    out: &mut [u16],
) {
    static TABLES: [OnceBox<PatternTable>; Ranking::ALL.len()] = [const { OnceBox::new() }; _];
    let table = TABLES[rules.id as usize].get_or_init(|| PatternTable::new(rules).into());
    dispatch!(backend, isa => table.verdicts(isa, values, out));
}

/// The [`RankPattern`] of each of a ranking's values, as two 16-bit fields: the group and the rest.
/// Each has three bits to spare above its ranks. The group's hold all but the lowest bit of the
/// category, and the rest's hold that bit.
struct PatternTable(Box<[u32; StrengthTable::ROOM]>);

const SPARE_SHIFT: u32 = Rank::COUNT as u32;

impl PatternTable {
    fn new(ranking: &RankingRules) -> Self {
        let mut packed: Box<[u32; StrengthTable::ROOM]> = bytemuck::zeroed_box();
        for (value, strength) in ranking.strengths().iter() {
            let (group, rest) = strength.ranks.split_at(strength.category.group_len());
            let group = if strength.category.is_straight() { &group[..1] } else { group };
            let field = |ranks: &[Rank], spare: u32| {
                u32::from(ranks.iter().copied().collect::<RankSet>().0) | spare << SPARE_SHIFT
            };
            let category = strength.category as u32;
            packed[usize::from(value)] =
                field(group, category / 2) | field(rest, category % 2) << 16;
        }
        Self(packed)
    }

    #[inline(always)]
    fn verdicts<I: Isa>(&self, isa: I, [firsts, seconds]: [&[u16]; 2], out: &mut [u16]) {
        const BLOCK: usize = 8 * MAX_LANES;
        let pattern = |value: &u16| Quad::from(self.0[StrengthTable::index(*value)]);
        let mut deals = [0; BLOCK];
        for (start, out) in (0..).step_by(BLOCK).zip(out.chunks_mut(BLOCK)) {
            let (firsts, seconds) = (&firsts[start..], &seconds[start..]);
            for ((deal, first), second) in deals.iter_mut().zip(firsts).zip(seconds) {
                *deal = pattern(first) | pattern(second) << 32;
            }
            for at in isa.vectors(out.len()) {
                let [a, b, c, d] = isa.load_quads(&deals[at..]);
                let second_is_better =
                    isa.load_words(&seconds[at..]).exceeds(isa.load_words(&firsts[at..]));
                verdicts(unpack(a, b), unpack(c, d), second_is_better).store(&mut out[at..]);
            }
        }
    }
}

#[inline(always)]
fn unpack<W: U16Vector>(group: W, rest: W) -> RankPattern<W> {
    let ranks = group.filled(RankSet::ALL.0);
    let category = (group >> SPARE_SHIFT) << 1 | rest >> SPARE_SHIFT;
    RankPattern { category, group: group & ranks, rest: rest & ranks }
}

/// [`Verdict::between`] in every lane. `second_is_better` is read only where the categories differ.
#[inline(always)]
fn verdicts<W: U16Vector>(
    first: RankPattern<W>,
    second: RankPattern<W>,
    second_is_better: W::Mask,
) -> W {
    let none = first.category.filled(0);
    let second_wins = none.filled(Verdict::SECOND_WINS);

    let same_group = first.group.equals(second.group);
    let first_ranks = W::select(same_group, first.rest, first.group);
    let second_ranks = W::select(same_group, second.rest, second.group);
    let deciding = (first_ranks ^ second_ranks).top();
    let first_lacks_it = (first_ranks & deciding).is_zero();
    let answer = W::select(first_lacks_it, first_ranks, second_ranks) & (none - deciding);
    let by_ranks = W::select(same_group, basis(none, Basis::Rest), basis(none, Basis::Group))
        | deciding.top_bit() << Verdict::RANK_SHIFT
        | answer.top_bit()
        | second_wins.only_if(first_lacks_it);
    let within_category = W::select(deciding.is_zero(), basis(none, Basis::Tie), by_ranks);

    let better = W::select(second_is_better, second.category, first.category);
    let worse = first.category ^ second.category ^ better;
    let by_category = basis(none, Basis::Category) | worse | second_wins.only_if(second_is_better);

    better << Verdict::CATEGORY_SHIFT
        | W::select(better.equals(worse), within_category, by_category)
}

#[inline(always)]
fn basis<W: U16Vector>(like: W, basis: Basis) -> W {
    like.filled((basis as u16) << Verdict::BASIS_SHIFT)
}
