//! Vector code against the plain rules, and the plain rules by trying every five cards.

use super::*;
use crate::kernel::MAX_LANES;
use crate::poker::{Card, RankSet, Suit};

/// Every way to choose `count` of `cards`.
pub(crate) fn choices(cards: &[Card], count: usize) -> Vec<Vec<Card>> {
    let chosen =
        |set: u32| (0..cards.len()).filter(|at| set >> at & 1 == 1).map(|at| cards[at]).collect();
    (0..1u32 << cards.len()).filter(|set| set.count_ones() as usize == count).map(chosen).collect()
}

impl Ranking {
    /// The value of the best of `fives`, by the plain rules.
    pub(crate) fn best_of(&self, fives: impl IntoIterator<Item = Vec<Card>>) -> u16 {
        let order = |five: Vec<Card>| {
            let suited = five.iter().all(|card| card.suit() == five[0].suit());
            (self.order)((self.strength)(std::array::from_fn(|at| five[at].rank()), suited))
        };
        let best = fives.into_iter().map(order).max().unwrap();
        let (mut low, mut high) = (1, self.numbering().len() as u16);
        while low < high {
            let middle = low.midpoint(high);
            match (self.order)(self.numbering().strength(middle)) < best {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        low
    }

    pub(crate) fn best_of_any_five(&self, cards: CardSet) -> u16 {
        self.best_of(choices(&cards.iter().collect::<Vec<_>>(), 5))
    }
}

/// Every way to hold `len` cards of the first so many ranks, with the suits dealt in turn.
pub(crate) fn rank_classes(len: usize, ranks: usize) -> Vec<CardSet> {
    let Some(lowest) = ranks.checked_sub(1) else {
        return vec![CardSet::EMPTY; usize::from(len == 0)];
    };
    let with_copies = |copies: usize| {
        let card = |nth: usize| Card::new(Rank::from_bit(lowest), Suit::ALL[nth % 4]);
        let cards: CardSet = (len - copies..len).map(card).collect();
        rank_classes(len - copies, lowest).into_iter().map(move |others| others | cards)
    };
    (0..=len.min(4)).flat_map(with_copies).collect()
}

/// A hand of five to seven cards for every class of ranks, and for every flush with a pair beside it.
pub(crate) fn classes(deck: CardSet, most_cards: usize) -> Vec<CardSet> {
    let ranks = deck.ranks(Suit::Clubs).len();
    let mut hands: Vec<_> = (5..=most_cards).flat_map(|len| rank_classes(len, ranks)).collect();
    for flush in (5..=most_cards).flat_map(RankSet::all_of_len).filter(|set| set.0 >> ranks == 0) {
        let suit = flush.0 as usize % 4;
        let others = (1..=most_cards - flush.len())
            .map(|nth| Card::new(Rank::ACE, Suit::ALL[(suit + nth) % 4]));
        let flush = CardSet::suited(flush, Suit::ALL[suit]);
        hands.extend([flush, flush | others.collect()]);
    }
    hands
}

/// Panics unless every kernel gives `hands` the `expected` values.
pub(crate) fn check_kernels(evaluate: Evaluate, hands: Hands, expected: &[u16]) {
    for backend in Backend::supported() {
        let mut found = vec![0; expected.len().next_multiple_of(MAX_LANES)];
        evaluate(backend, hands, &mut found);
        if let Some(at) = (0..expected.len()).find(|&at| found[at] != expected[at]) {
            let cards = |set: Option<&CardSet>| set.map(|set| set.iter().collect::<Vec<_>>());
            let (board, own) = (cards(hands.board.get(at)), cards(hands.own.get(at)));
            panic!("{backend:?}: {board:?} {own:?} is {}, not {}", expected[at], found[at]);
        }
    }
}

fn check_every_class(ranking: &Ranking, most_cards: usize, values: usize) {
    assert_eq!(ranking.numbering().len(), values);
    let hands = classes(ranking.deck, most_cards);
    let expected: Vec<_> = hands.iter().map(|&hand| ranking.best_of_any_five(hand)).collect();
    check_kernels(ranking.any_five, Hands::without_board(&hands), &expected);
}

#[test]
fn high_in_lanes_follows_the_rules_for_five_cards() {
    check_every_class(&HIGH, 5, 7462);
}

#[test]
fn exhaustive_high_in_lanes_follows_the_rules() {
    check_every_class(&HIGH, 7, 7462);
}
