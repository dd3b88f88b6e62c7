//! Deuce to seven: the five cards that would lose at high win, with 7,462 values.
//!
//! Aces are high only, so A-5-4-3-2 is no straight.

use once_cell::race::OnceBox;

use super::lanes::{HandColumn, RankCounts, flush_of};
use super::numbering::Numbering;
use super::pattern::{RankPattern, Straights};
use super::{Ranking, RankingRules};
use crate::kernel::{Backend, dispatch};
use crate::poker::{Cards, Category, Rank, Strength};

pub(crate) static DEUCE_TO_SEVEN: RankingRules = RankingRules {
    id: Ranking::DeuceToSeven,
    deck: Cards::DECK,
    strength,
    order,
    is_low: true,
    any_five,
    most_cards: 5,
    two_and_three: None,
    strengths: OnceBox::new(),
};

// The rules.

fn strength(ranks: [Rank; 5], suited: bool) -> Strength {
    Strength::of(ranks, suited, None)
}

fn order(strength: Strength) -> u32 {
    u32::MAX - strength.order(strength.category as u32, Rank::height)
}

// The vector code.

/// One straight for each top rank from the six to the ace.
const STRAIGHT_COUNT: usize = 9;
const NUMBERING: Numbering = Numbering::new(Rank::COUNT, STRAIGHT_COUNT, &Category::ALL);

fn any_five(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        let suits = hands.load(isa, at);
        let flush = hands.if_suits_count(flush_of(suits));
        let pattern = RankPattern::for_numbering(RankCounts::of(suits), flush, Straights::AceHighOnly);
        NUMBERING.number_from_the_top(pattern).store(&mut out[at..]);
    });
}
