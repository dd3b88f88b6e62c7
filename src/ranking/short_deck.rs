//! Short deck: 36 cards from the six up, with 1,404 values.
//!
//! A flush beats a full house, and A-6-7-8-9 is the lowest straight.

use std::sync::OnceLock;

use super::lanes::{HandColumn, RankCounts, flush_of};
use super::numbering::Numbering;
use super::pattern::{HighOrder, RankPattern, Straights};
use super::{Ranking, RankingRules};
use crate::kernel::{Backend, Lookup, U16Vector, dispatch};
use crate::poker::Category::{self, *};
use crate::poker::{CardSet, Rank, RankSet, Strength};

pub(crate) static SHORT_DECK: RankingRules = RankingRules {
    id: Ranking::ShortDeck,
    deck: CardSet::of_ranks(RankSet((1 << RANKS) - 1)),
    strength,
    order,
    is_low: false,
    any_five,
    most_cards: 7,
    two_and_three: None,
    strengths: OnceLock::new(),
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
const NUMBERING: Numbering = Numbering::new(RANKS, 6, &ORDER);

pub(crate) struct ShortDeckOrder;

impl HighOrder for ShortDeckOrder {
    #[inline(always)]
    fn pattern<W: U16Vector>(suits: [W; 4]) -> RankPattern<W> {
        RankPattern::best(RankCounts::of(suits), flush_of(suits), STRAIGHTS)
    }

    #[inline(always)]
    fn place<W: U16Vector>(category: W) -> W {
        // A swap is its own inverse.
        category
            .look_up(&const { Lookup::new(array_of!(at in 16 => ORDER[at % ORDER.len()] as u16)) })
    }
}

fn any_five(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        let suits = hands.load(isa, at);
        let made = RankPattern::best(RankCounts::of(suits), hands.if_suits_count(flush_of(suits)), STRAIGHTS);
        NUMBERING.number(made).store(&mut out[at..]);
    });
}
