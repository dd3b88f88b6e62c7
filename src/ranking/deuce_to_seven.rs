//! Deuce to seven: the five cards that would lose at high win, with 7,462 values.
//!
//! Aces are high only, so A-5-4-3-2 is no straight.

use std::sync::OnceLock;

use super::Ranking;
use super::lanes::{Hands, Held, flush_of};
use super::made::{Made, Straights};
use super::scale::Scale;
use crate::kernel::{Backend, dispatch};
use crate::poker::{CardSet, Category, Rank, Strength};

pub(crate) static DEUCE_TO_SEVEN: Ranking = Ranking {
    deck: CardSet::DECK,
    strength,
    order,
    is_low: true,
    any_five,
    most_cards: 5,
    two_and_three: None,
    numbering: OnceLock::new(),
};

// The rules.

fn strength(ranks: [Rank; 5], suited: bool) -> Strength {
    Strength::of(ranks, suited, None)
}

fn order(strength: Strength) -> u32 {
    u32::MAX - strength.order(strength.category as u32, Rank::height)
}

// The same in lanes.

const SCALE: Scale = Scale::new(Rank::COUNT, 9, &Category::ALL);

fn any_five(backend: Backend, hands: Hands, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        let suits = hands.load(isa, at);
        let made = Made::best(Held::of(suits), hands.if_suits_count(flush_of(suits)), Straights::AceHighOnly);
        SCALE.number_from_the_top(made).store(&mut out[at..]);
    });
}
