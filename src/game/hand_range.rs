//! A range: the hands that a player may have, each with a weight.

use crate::poker::{Cards, choose};

/// A number from 0 to 1. Only the ratios of a range's weights matter.
pub(crate) type Weight = f64;

/// The product of two weights that are above 0. It does not underflow to 0, which would turn an
/// unlikely deal into an impossible one.
#[inline(always)]
pub(crate) fn product(one: Weight, other: Weight) -> Weight {
    (one * other).max(Weight::MIN_POSITIVE)
}

/// The hands that a player may have, each with a weight from 0 to 1.
///
/// It is read from the notation of PokerStove and the solvers, and displays in a short form of that
/// notation, which reads back as the same range.
///
/// ```
/// use showdown::HandRange;
///
/// let range: HandRange = "AA KK QQ, AKs:0.5, ako@50".parse()?;
/// assert_eq!(range.to_string(), "QQ+,AK:0.5");
/// assert_eq!((range.iter().count(), range.combos()), (34, 26.0));
/// # Ok::<(), showdown::RangeError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct HandRange {
    /// The cards that its hands are made of, and how many each has.
    pub(crate) deck: Cards,
    pub(crate) own: usize,
    /// The hands whose weight differs from `others`, in ascending order.
    pub(crate) listed: Vec<(Cards, Weight)>,
    /// The weight of every other hand. It is 0 unless hands have more than two cards, in which case
    /// there are too many to list.
    pub(crate) others: Weight,
}

// No weight is NaN.
impl Eq for HandRange {}

impl HandRange {
    /// Each hand whose weight is not 0, with that weight.
    pub fn iter(&self) -> impl Iterator<Item = (Cards, f64)> {
        self.hands_from(self.deck)
    }

    /// The weight of `hand`, which is 0 if the range does not have it.
    pub fn weight(&self, hand: Cards) -> f64 {
        let is_a_hand = hand.len() == self.own && hand & self.deck == hand;
        if is_a_hand { self.weight_of(hand) } else { 0.0 }
    }

    /// The sum of its hands' weights.
    pub fn combos(&self) -> f64 {
        let listed: f64 = self.listed.iter().map(|&(_, weight)| weight).sum();
        listed + self.unlisted_hands() as f64 * self.others
    }

    pub(crate) fn unlisted_hands(&self) -> usize {
        self.possible_hands() - self.listed.len()
    }

    pub(crate) fn possible_hands(&self) -> usize {
        choose(self.deck.len(), self.own)
    }

    /// About how many hands it has.
    pub(crate) fn size(&self) -> usize {
        if self.others > 0.0 { self.possible_hands() } else { self.listed.len() }
    }

    /// Whether it has every possible hand, all with the same weight.
    pub(crate) fn is_uniform(&self) -> bool {
        match self.listed.first() {
            None => self.others > 0.0,
            Some(&(_, first)) => {
                self.listed.len() == self.possible_hands()
                    && self.listed.iter().all(|it| it.1 == first)
            }
        }
    }

    /// The index of `hand` among those listed, or else where it would be.
    pub(crate) fn find(&self, hand: Cards) -> Result<usize, usize> {
        self.listed.binary_search_by_key(&hand.0, |listed| listed.0.0)
    }

    pub(crate) fn weight_of(&self, hand: Cards) -> Weight {
        self.find(hand).map_or(self.others, |at| self.listed[at].1)
    }

    /// The same range without the hands that have a card which `deck` lacks.
    pub(crate) fn within(&self, deck: Cards) -> Self {
        let listed = self.listed.iter().copied().filter(|&(hand, _)| hand & deck == hand).collect();
        Self { deck: self.deck & deck, listed, ..*self }
    }

    /// The same range, scaled so that its largest weight is 1.
    pub(crate) fn normalized(mut self) -> Self {
        let largest = self.listed.iter().map(|it| it.1).fold(self.others, f64::max);
        if largest > 0.0 {
            self.others /= largest;
            self.listed.iter_mut().for_each(|(_, weight)| *weight /= largest);
        }
        self
    }

    /// Its hands that are made of the cards in `left`.
    pub(crate) fn hands_from(&self, left: Cards) -> impl Iterator<Item = (Cards, Weight)> {
        let listed = if self.others == 0.0 { &self.listed[..] } else { &[] };
        let all = Subsets::new(if self.others == 0.0 { Cards::EMPTY } else { left }, self.own);
        let listed = listed.iter().copied().filter(move |&(hand, _)| hand & left == hand);
        listed
            .chain(all.map(|hand| (hand, self.weight_of(hand))).filter(|&(_, weight)| weight > 0.0))
    }
}

/// Every set of a given number of some cards, in ascending order.
pub(crate) struct Subsets {
    cards: u64,
    next: Option<u64>,
}

impl Subsets {
    pub fn new(cards: Cards, len: usize) -> Self {
        Self { cards: cards.0, next: (len <= cards.len()).then(|| lowest(cards.0, len)) }
    }
}

impl Iterator for Subsets {
    type Item = Cards;

    /// This is Gosper's hack, with the carry passing over the bits that are not among the cards: the
    /// lowest run of cards gives one to the next place up, and its others drop to the bottom.
    fn next(&mut self) -> Option<Cards> {
        let set = self.next?;
        let carried = (set | !self.cards).wrapping_add(set & set.wrapping_neg()) & self.cards;
        let dropped = (set.count_ones() - carried.count_ones()) as usize;
        self.next = (carried != 0).then(|| carried | lowest(self.cards, dropped));
        Some(Cards(set))
    }
}

/// The lowest `count` bits of `bits`.
fn lowest(bits: u64, count: usize) -> u64 {
    bits ^ (0..count).fold(bits, |rest, _| rest & (rest - 1))
}
