//! The ways for the cards to come to fall, as far as their ranks go.

use std::ops::Range;
use std::sync::OnceLock;

use crate::kernel::MAX_LANES;
use crate::poker::{Card, CardSet, Rank, RankSet, Suit, choose};
use crate::small_sort::sort_by_key;

/// A full board has so many cards.
pub(super) const BOARD: usize = 5;
/// Beside three of a suit, a board has so many other cards at most.
const MAX_OTHERS: usize = BOARD - 3;

/// Every multiset of at most so many ranks, the smaller first, and otherwise in the order of the
/// combinatorial number system.
pub(super) struct Classes {
    /// What weighing needs of each: its `smaller`, and its `rank` and `copies` as one number.
    steps: Vec<(u16, u8)>,
    /// Cards for each of the largest: a rank's first is a club, its second a diamond, and so on.
    /// They are padded to whole vectors.
    pub cards: Vec<CardSet>,
    /// By how many of the cards to come are of one suit.
    pub suited: Vec<Suited>,
}

#[derive(Clone, Copy, Default)]
struct Class {
    /// The bits of its ranks, in rising order.
    ranks: [u8; BOARD],
    /// It is the class at this place with so many copies of one more rank.
    smaller: u16,
    rank: u8,
    copies: u8,
}

/// The ways in which so many of the cards to come can be of one suit.
pub(super) struct Suited {
    pub sets: Vec<RankSet>,
    /// For each class of the other cards, and each set: their place among the largest classes.
    pub places: Vec<Vec<u16>>,
}

/// Where the classes of so many cards are.
pub(super) fn of_len(len: usize) -> Range<usize> {
    const STARTS: [usize; BOARD + 2] = array_of!(len in BOARD + 2 => match len {
        0 => 0,
        _ => choose(Rank::COUNT + len - 1, len - 1),
    });
    STARTS[len]..STARTS[len + 1]
}

impl Classes {
    /// Those for so many cards `to_come`, listed when they are first needed.
    pub fn get(to_come: usize) -> &'static Self {
        static BY_LEN: [OnceLock<Classes>; BOARD + 1] = [const { OnceLock::new() }; _];
        BY_LEN[to_come].get_or_init(|| Self::new(to_come))
    }

    fn new(to_come: usize) -> Self {
        let (mut all, mut cards) = (vec![Class::default()], vec![CardSet::EMPTY]);
        for (len, rank) in
            (0..to_come).flat_map(|len| (0..Rank::COUNT).map(move |rank| (len, rank)))
        {
            // The first so many have no rank beyond this one.
            for at in of_len(len).take(choose(rank + len, len)) {
                let mut class = all[at];
                if len == 0 || usize::from(class.rank) != rank {
                    (class.smaller, class.rank, class.copies) = (at as u16, rank as u8, 0);
                }
                let card =
                    Card::new(Rank::from_bit(rank), Suit::ALL[usize::from(class.copies) % 4]);
                (class.ranks[len], class.copies) = (rank as u8, class.copies + 1);
                all.push(class);
                cards.push(cards[at] | CardSet::of(card));
            }
        }
        let mut cards = cards.split_off(of_len(to_come).start);
        cards.resize(cards.len().next_multiple_of(MAX_LANES), CardSet::EMPTY);

        let suited = |len: usize| {
            let (sets, others) = (RankSet::all_of_len(len), to_come - len);
            let classes = if others <= MAX_OTHERS { &all[of_len(others)] } else { &[] };
            let row =
                |class: &Class| sets.iter().map(|&set| place(class.ranks, others, set)).collect();
            Suited { places: classes.iter().map(row).collect(), sets }
        };
        let steps =
            all.iter().map(|class| (class.smaller, 8 * class.rank + class.copies)).collect();
        Self { suited: (0..=to_come).map(suited).collect(), steps, cards }
    }

    /// Writes in how many ways each class of at most `len` cards can be drawn from `deck`.
    #[inline(never)]
    pub fn weigh(&self, deck: CardSet, len: usize, weights: &mut [u16; ROOM]) {
        const WAYS: [[u16; 8]; 5] =
            array_of!(left in 5 => array_of!(copies in 8 => choose(left, copies) as u16));
        let mut ways = [[0; 8]; 32];
        for (bit, ways) in ways[..Rank::COUNT].iter_mut().enumerate() {
            let cards = (deck.0 >> bit) & CardSet::of_rank(Rank::Ace).0;
            // This adds up the four suits in the top field, where a bit count might be a call.
            *ways = WAYS[(cards.wrapping_mul(CardSet::of_rank(Rank::Ace).0) >> 48) as usize];
        }
        weights[0] = 1;
        for len in 1..=len {
            let (done, next) = weights.split_at_mut(of_len(len).start);
            for (weight, &(smaller, last)) in next.iter_mut().zip(&self.steps[of_len(len)]) {
                *weight = done[usize::from(smaller)] * ways.as_flattened()[usize::from(last)];
            }
        }
    }
}

/// There are fewer classes, and as a power of two it spares tables a bounds check.
pub(super) const ROOM: usize = 1 << 14;

/// Where the first `len` of `ranks` and those of `set` are, among the classes of their size.
fn place(mut ranks: [u8; BOARD], mut len: usize, set: RankSet) -> u16 {
    const TERMS: [[u16; Rank::COUNT]; BOARD] = array_of!(nth in BOARD => array_of!(rank in Rank::COUNT => choose(rank + nth, nth + 1) as u16));
    for rank in set.iter() {
        (ranks[len], len) = (rank.bit() as u8, len + 1);
    }
    sort_by_key(&mut ranks[..len], |&rank| rank);
    ranks[..len].iter().zip(&TERMS).map(|(&rank, terms)| terms[usize::from(rank)]).sum()
}

/// The same ranks, with a rank's first card a spade, its second a heart, and so on. So they leave
/// room for every class that can still be drawn.
pub(super) fn from_the_spades(cards: CardSet) -> CardSet {
    let [c, d, h, s] = Suit::ALL.map(|suit| u64::from(cards.ranks(suit).0));
    let (twice, thrice) = (c & d | h & s | (c | d) & (h | s), c & d & (h | s) | h & s & (c | d));
    CardSet((c | d | h | s) << 48 | twice << 32 | thrice << 16 | c & d & h & s)
}
