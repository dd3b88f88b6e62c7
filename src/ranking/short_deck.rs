//! Short deck: 36 cards from the six up, with 1,404 values.
//!
//! A flush beats a full house, and A-6-7-8-9 is the lowest straight.

use std::sync::OnceLock;

use super::Ranking;
use super::lanes::{Hands, Held, flush_of};
use super::made::{HighOrder, Made, Straights};
use super::scale::Scale;
use crate::kernel::{Backend, Lookup, Words, dispatch};
use crate::poker::Category::{self, *};
use crate::poker::{CardSet, Rank, RankSet, Strength};

pub(crate) static SHORT_DECK: Ranking = Ranking {
    deck: CardSet::of_ranks(RankSet((1 << RANKS) - 1)),
    strength,
    order,
    is_low: false,
    any_five,
    most_cards: 7,
    two_and_three: None,
    numbering: OnceLock::new(),
};

// The rules.

const RANKS: usize = 9;

fn strength(ranks: [Rank; 5], suited: bool) -> Strength {
    Strength::of(ranks, suited, Some(Rank::list(b"9876A")))
}

fn order(strength: Strength) -> u32 {
    let place = match strength.category {
        Flush => FullHouse,
        FullHouse => Flush,
        category => category,
    };
    strength.order(place as u32, Rank::height)
}

// The same in lanes.

const ORDER: [Category; 10] = {
    let mut order = Category::ALL;
    order.swap(Flush as usize, FullHouse as usize);
    order
};
const STRAIGHTS: Straights = Straights::AceAlsoBelow(RANKS);
const SCALE: Scale = Scale::new(RANKS, 6, &ORDER);

pub(crate) struct ShortDeckOrder;

impl HighOrder for ShortDeckOrder {
    #[inline(always)]
    fn made<W: Words>(suits: [W; 4]) -> Made<W> {
        Made::best(Held::of(suits), flush_of(suits), STRAIGHTS)
    }

    #[inline(always)]
    fn place<W: Words>(category: W) -> W {
        // A swap is its own inverse.
        category
            .look_up(&const { Lookup::new(array_of!(at in 16 => ORDER[at % ORDER.len()] as u16)) })
    }
}

fn any_five(backend: Backend, hands: Hands, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        let suits = hands.load(isa, at);
        let made = Made::best(Held::of(suits), hands.if_suits_count(flush_of(suits)), STRAIGHTS);
        SCALE.number(made).store(&mut out[at..]);
    });
}
