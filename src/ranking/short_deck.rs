//! Short deck: 36 cards from the six up, with 1,404 values.
//!
//! A flush beats a full house, and A-6-7-8-9 is the lowest straight.

use once_cell::race::OnceBox;

use super::lanes::HandColumn;
use super::numbering::Numbering;
use super::passes::evaluate_in_passes;
use super::pattern::{HighOrder, Straights};
use super::{Ranking, RankingRules};
use crate::kernel::{Backend, Lookup, U16Vector, dispatch};
use crate::poker::Category::*;
use crate::poker::{Cards, Category, Rank, RankSet, Strength};

pub(crate) static SHORT_DECK: RankingRules = RankingRules {
    id: Ranking::ShortDeck,
    deck: Cards::of_ranks(RankSet((1 << RANKS) - 1)),
    strength,
    order,
    is_low: false,
    any_five,
    most_cards: 7,
    two_and_three: None,
    strengths: OnceBox::new(),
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

// The vector code.

const ORDER: [Category; 10] = {
    let mut order = Category::ALL;
    order.swap(Flush as usize, FullHouse as usize);
    order
};
const STRAIGHTS: Straights = Straights::AceAlsoBelow(RANKS);
/// One straight for each top rank from the nine to the ace.
const STRAIGHT_COUNT: usize = 6;
const NUMBERING: Numbering = Numbering::new(RANKS, STRAIGHT_COUNT, &ORDER);

pub(crate) struct ShortDeckOrder;

impl HighOrder for ShortDeckOrder {
    const STRAIGHTS: Straights = STRAIGHTS;

    #[inline(always)]
    fn place<W: U16Vector>(category: W) -> W {
        // `ORDER` only swaps two categories, so it also maps a category to its place. The `%` pads
        // the table to sixteen entries.
        category
            .look_up(&const { Lookup::new(array_of!(at in 16 => ORDER[at % ORDER.len()] as u16)) })
    }
}

fn any_five(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => evaluate_in_passes(isa, hands, STRAIGHTS, &NUMBERING, out));
}
