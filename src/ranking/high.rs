//! High: the usual order of hands, with 7,462 values.

use once_cell::race::OnceBox;

use super::lanes::HandColumn;
use super::numbering::Numbering;
use super::passes::evaluate_in_passes;
use super::pattern::{HighOrder, Straights};
use super::two_and_three::best_of_two_and_three;
use super::{Ranking, RankingRules};
use crate::kernel::{Backend, U16Vector, dispatch};
use crate::poker::{Cards, Category, Rank, Strength};

pub(crate) static HIGH: RankingRules = RankingRules {
    id: Ranking::High,
    deck: Cards::DECK,
    strength,
    order,
    is_low: false,
    any_five,
    most_cards: 7,
    two_and_three: Some(two_and_three),
    strengths: OnceBox::new(),
};

// The rules.

fn strength(ranks: [Rank; 5], suited: bool) -> Strength {
    Strength::of(ranks, suited, Some(Rank::list(b"5432A")))
}

fn order(strength: Strength) -> u32 {
    strength.order(strength.category as u32, Rank::height)
}

// The vector code.

const STRAIGHTS: Straights = Straights::AceAlsoBelow(Rank::COUNT);
/// One straight for each top rank from the five to the ace.
const STRAIGHT_COUNT: usize = 10;
const NUMBERING: Numbering = Numbering::new(Rank::COUNT, STRAIGHT_COUNT, &Category::ALL);

pub(crate) struct UsualOrder;

impl HighOrder for UsualOrder {
    const STRAIGHTS: Straights = STRAIGHTS;

    #[inline(always)]
    fn place<W: U16Vector>(category: W) -> W {
        category
    }
}

fn any_five(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => evaluate_in_passes(isa, hands, STRAIGHTS, &NUMBERING, out));
}

fn two_and_three(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        NUMBERING.number(best_of_two_and_three(isa, hands, at, STRAIGHTS)).store(&mut out[at..]);
    });
}
