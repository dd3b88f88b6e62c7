//! Vector code against the rules, and the rules by trying every five cards.

use rayon::prelude::*;

use super::*;
use crate::kernel::MAX_LANES;
use crate::poker::{Card, Category, RankSet, Suit};
use crate::testing::Random;

/// Every way to choose `count` of `cards`.
pub(crate) fn choices(cards: &[Card], count: usize) -> Vec<Vec<Card>> {
    let chosen =
        |set: u32| (0..cards.len()).filter(|at| set >> at & 1 == 1).map(|at| cards[at]).collect();
    (0..1u32 << cards.len()).filter(|set| set.count_ones() as usize == count).map(chosen).collect()
}

impl RankingRules {
    /// The value of the best of `fives`, by the rules.
    pub(crate) fn best_of(&self, fives: impl IntoIterator<Item = Vec<Card>>) -> u16 {
        let order = |five: Vec<Card>| {
            let suited = five.iter().all(|card| card.suit() == five[0].suit());
            (self.order)((self.strength)(std::array::from_fn(|at| five[at].rank()), suited))
        };
        let best = fives.into_iter().map(order).max().unwrap();
        let (mut low, mut high) = (1, self.strengths().len() as u16);
        while low < high {
            let middle = low.midpoint(high);
            match (self.order)(self.strengths().strength(middle)) < best {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        low
    }

    pub(crate) fn best_of_any_five(&self, cards: Cards) -> u16 {
        self.best_of(choices(&cards.iter().collect::<Vec<_>>(), 5))
    }
}

/// Every way to hold `len` cards of the first so many ranks, with the suits dealt in turn.
pub(crate) fn rank_classes(len: usize, ranks: usize) -> Vec<Cards> {
    let Some(lowest) = ranks.checked_sub(1) else {
        return vec![Cards::EMPTY; usize::from(len == 0)];
    };
    let with_copies = |copies: usize| {
        let card = |nth: usize| Card::new(Rank::from_bit(lowest), Suit::ALL[nth % 4]);
        let cards: Cards = (len - copies..len).map(card).collect();
        rank_classes(len - copies, lowest).into_iter().map(move |others| others | cards)
    };
    (0..=len.min(4)).flat_map(with_copies).collect()
}

/// A hand of five to seven cards for every class of ranks, and for every flush with a pair beside it.
pub(crate) fn classes(deck: Cards, most_cards: usize) -> Vec<Cards> {
    let ranks = deck.ranks(Suit::Clubs).len();
    let mut hands: Vec<_> = (5..=most_cards).flat_map(|len| rank_classes(len, ranks)).collect();
    for flush in (5..=most_cards).flat_map(RankSet::all_of_len).filter(|set| set.0 >> ranks == 0) {
        let suit = flush.0 as usize % 4;
        let others = (1..=most_cards - flush.len())
            .map(|nth| Card::new(Rank::Ace, Suit::ALL[(suit + nth) % 4]));
        let flush = Cards::suited(flush, Suit::ALL[suit]);
        hands.extend([flush, flush | others.collect::<Cards>()]);
    }
    hands
}

/// Panics unless every kernel gives `hands` the `expected` values.
pub(crate) fn check_kernels(evaluate: Evaluate, hands: HandColumn, expected: &[u16]) {
    for backend in Backend::supported() {
        let mut found = vec![0; expected.len().next_multiple_of(MAX_LANES)];
        evaluate(backend, hands, &mut found);
        if let Some(at) = (0..expected.len()).find(|&at| found[at] != expected[at]) {
            let cards = |set: Option<&Cards>| set.map(|set| set.iter().collect::<Vec<_>>());
            let (board, own) = (cards(hands.board.get(at)), cards(hands.own.get(at)));
            panic!("{backend:?}: {board:?} {own:?} is {}, not {}", expected[at], found[at]);
        }
    }
}

fn check_every_class(ranking: &RankingRules, most_cards: usize, values: usize) {
    assert_eq!(ranking.strengths().len(), values);
    let hands = classes(ranking.deck, most_cards);
    let expected: Vec<_> = hands.iter().map(|&hand| ranking.best_of_any_five(hand)).collect();
    check_kernels(ranking.any_five, HandColumn::without_board(&hands), &expected);
}

#[test]
fn high_in_lanes_follows_the_rules_for_five_cards() {
    check_every_class(&HIGH, 5, 7462);
}

#[test]
fn exhaustive_high_in_lanes_follows_the_rules() {
    check_every_class(&HIGH, 7, 7462);
}

#[test]
fn deuce_to_seven_in_lanes_follows_the_rules() {
    check_every_class(&DEUCE_TO_SEVEN, 5, 7462);
}

#[test]
fn short_deck_in_lanes_follows_the_rules() {
    check_every_class(&SHORT_DECK, 7, 1404);
}

#[test]
fn ace_to_five_in_lanes_follows_the_rules_for_five_cards() {
    check_every_class(&ACE_TO_FIVE, 5, 6175);
}

#[test]
fn exhaustive_lows_in_lanes_follow_the_rules() {
    check_every_class(&ACE_TO_FIVE, 7, 6175);
    let hands: Vec<_> = (5..=7).flat_map(|len| rank_classes(len, Rank::COUNT)).collect();
    let low = |&hand| if_it_qualifies(ACE_TO_FIVE.best_of_any_five(hand));
    let expected: Vec<_> = hands.iter().map(low).collect();
    check_kernels(eight_or_better::any_five, HandColumn::without_board(&hands), &expected);
}

/// The value of a low if it has five different ranks of eight or less, and otherwise 0.
pub(crate) fn if_it_qualifies(value: u16) -> u16 {
    let Strength { category, ranks } = ACE_TO_FIVE.strengths().strength(value);
    let is_low = ranks.iter().all(|rank| b"A2345678".contains(&rank.letter()));
    if category == Category::HighCard && is_low { value } else { 0 }
}

#[test]
fn the_56_best_lows_qualify() {
    let lows: Vec<_> = (1..=6175).filter(|&value| if_it_qualifies(value) > 0).collect();
    assert_eq!((lows.len(), lows[0]), (56, eight_or_better::WORST));
    assert_eq!([6120, 6175].map(|value| ACE_TO_FIVE.name(value)), ["8-7-6-5-4", "5-4-3-2-A"]);
}

/// Every five of two own cards and three of the board.
pub(crate) fn twos_and_threes(board: Cards, own: Cards) -> Vec<Vec<Card>> {
    let choices = |cards: Cards, count| choices(&cards.iter().collect::<Vec<_>>(), count);
    let (twos, threes) = (choices(own, 2), choices(board, 3));
    twos.iter().flat_map(|two| threes.iter().map(move |three| [&two[..], three].concat())).collect()
}

fn check_two_and_three(deals: impl Iterator<Item = (Cards, Cards)>) {
    let (board, own): (Vec<_>, Vec<_>) = deals.unzip();
    let best = |(&board, &own)| {
        let fives = twos_and_threes(board, own);
        let (high, low) =
            (HIGH.best_of(fives.clone()), if_it_qualifies(ACE_TO_FIVE.best_of(fives)));
        let strength = HIGH.strengths().strength(high);
        let five = Selection::TwoAndThree.usable(strength, board, own);
        assert_eq!(((five & own).len(), HIGH.best_of_any_five(five)), (2, high));
        (high, low)
    };
    let (highs, lows): (Vec<_>, Vec<_>) = board.par_iter().zip(&own).map(best).unzip();
    let hands = HandColumn::new(&board, &own);
    check_kernels(HIGH.two_and_three.unwrap(), hands, &highs);
    check_kernels(eight_or_better::two_and_three, hands, &lows);
}

#[test]
fn two_and_three_in_lanes_equals_trying_every_five() {
    let mut random = Random::new(1);
    check_two_and_three((0..12_000).map(|_| {
        let (board, own) = (random.pick(&[3, 4, 5, 5, 5]), 4 + random.below(3));
        let cards = random.cards(board + own);
        (cards[..board].iter().copied().collect(), cards[board..].iter().copied().collect())
    }));
}

/// A hand's value is that of its best two cards, so this table of the rules stands for them.
#[test]
fn exhaustive_omaha_on_every_class_of_ranks() {
    let mut pair_of = [[0; Rank::COUNT]; Rank::COUNT];
    let (pairs, hands) = (rank_classes(2, Rank::COUNT), rank_classes(4, Rank::COUNT));
    let bits = |cards: &Cards| cards.iter().map(|card| card.rank().bit()).collect::<Vec<_>>();
    pairs.iter().map(bits).enumerate().for_each(|(at, pair)| pair_of[pair[0]][pair[1]] = at);
    let pairs_in = |h: Vec<usize>| {
        [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| pair_of[h[a]][h[b]])
    };
    let pairs_in: Vec<_> = hands.iter().map(bits).map(pairs_in).collect();
    let count = |cards: Cards| {
        (0..Rank::COUNT).map(move |bit| (cards & Cards::of_rank(Rank::from_bit(bit))).len())
    };
    // An emulator would take long over them all.
    let step = if std::env::var_os("SHOWDOWN_TEST_KERNEL").is_some() { 50 } else { 1 };
    // No suit has three of a board's cards, so there is no flush.
    rank_classes(5, Rank::COUNT).into_par_iter().step_by(step).for_each(|board| {
        let fits = |own: Cards| count(own).zip(count(board)).all(|(own, board)| own + board <= 4);
        let best = |&pair: &Cards| {
            let fives = fits(pair).then(|| twos_and_threes(board, pair))?;
            Some([HIGH.best_of(fives.clone()), if_it_qualifies(ACE_TO_FIVE.best_of(fives))])
        };
        let by_pair: Vec<_> = pairs.iter().map(best).collect();
        let (own, pairs_in): (Vec<Cards>, Vec<&[usize; 6]>) =
            hands.iter().zip(&pairs_in).filter(|(own, _)| fits(**own)).unzip();
        let boards = vec![board; own.len()];
        let hands = HandColumn::new(&boards, &own);
        for (half, evaluate) in
            [HIGH.two_and_three.unwrap(), eight_or_better::two_and_three].into_iter().enumerate()
        {
            let best = |pairs: &&[usize; 6]| {
                pairs.iter().map(|&pair| by_pair[pair].unwrap()[half]).max().unwrap()
            };
            check_kernels(evaluate, hands, &pairs_in.iter().map(best).collect::<Vec<_>>());
        }
    });
}
