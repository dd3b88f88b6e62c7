//! High: the usual order of hands, with 7,462 values.

use std::sync::OnceLock;

use super::Ranking;
use super::lanes::{Hands, Held, flush_of};
use super::made::{Made, Wheel};
use super::scale::Scale;
use crate::kernel::{Backend, Words, dispatch};
use crate::poker::{CardSet, Category, Rank, Strength};

pub(crate) static HIGH: Ranking =
    Ranking { deck: CardSet::DECK, strength, order, any_five, numbering: OnceLock::new() };

// The rules.

fn strength(ranks: [Rank; 5], suited: bool) -> Strength {
    Strength::of(ranks, suited, Some(Rank::list(b"5432A")))
}

fn order(strength: Strength) -> u32 {
    strength.order(strength.category as u32, Rank::height)
}

// The same in lanes.

const WHEEL: Wheel = Wheel::Below(Rank::COUNT);
const SCALE: Scale = Scale::new(Rank::COUNT, 10, &Category::ALL);

/// The best high hand in each lane, given the ranks in each suit.
#[inline(always)]
pub(crate) fn made_high<W: Words>(suits: [W; 4]) -> Made<W> {
    Made::best(Held::of(suits), flush_of(suits), WHEEL)
}

fn any_five(backend: Backend, hands: Hands, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        SCALE.number(made_high(hands.load(isa, at))).store(&mut out[at..]);
    });
}
