//! Numbering the deals that differ by more than the names of their suits, after Waugh, "A Fast and
//! Optimal Hand Isomorphism Algorithm" (2013).
//!
//! Cards come in *rounds*, such as the hand and the flop. A suit's *shape* is how many of its cards
//! each round has, and its *pattern* is a number for which ranks those are. Renaming the suits only
//! reorders these four pairs, so they are sorted. The sorted shapes are the deal's *configuration*,
//! each of which has a range of indices. Within it, suits of one shape are a multiset of patterns.
//!
//! `As Ks` on `Qs 7h 7d` has the shapes (2, 1), (0, 1), (0, 1) and (0, 0). Spades have 78 x 11 patterns,
//! and the two red suits a multiset of two out of 13, so this configuration has 858 x 91 deals.
//!
//! People store tables under these numbers, so they must never change.

use crate::game::{DealError, Deck, Game};
use crate::kernel::{Backend, dispatch};
use crate::poker::{AsCards, Card, Cards, Rank, Suit, choose};

const RANKS: usize = Rank::COUNT;
const MAX_ROUNDS: usize = 4;
const CHOOSE: [[u32; 8]; 16] = array_of!(n in 16 => array_of!(k in 8 => choose(n, k) as u32));

/// A numbering, from 0 and with no gaps, of the hold'em hands and boards that are not the same after
/// renaming the suits. It is the same in every release.
///
/// | cards on the board | 0 | 3 | 4 | 5 |
/// | --- | --- | --- | --- | --- |
/// | classes | 169 | 1,286,792 | 13,960,050 | 123,156,254 |
/// | by street | 169 | 1,286,792 | 55,190,538 | 2,428,287,420 |
///
/// ```
/// use showdown::{Card, Isomorphism};
///
/// let cards = |text| Card::parse_list(text).collect::<Result<Vec<_>, _>>();
/// let flops = Isomorphism::new(3, false)?;
/// let index = flops.index(cards("As Ks")?, &cards("Qs 7h 7d")?)?;
/// assert_eq!(flops.index(cards("Kc Ac")?, &cards("7s Qc 7h")?)?, index);
/// let (hand, board) = flops.deal(index).unwrap();
/// assert_eq!(flops.index(hand, &board)?, index);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("Isomorphism({rounds:?})")]
pub struct Isomorphism {
    backend: Backend,
    /// How many cards each round has.
    rounds: Vec<usize>,
    /// A shape is a number with a digit for each round, and there are so many.
    shapes: usize,
    configurations: Vec<Configuration>,
    /// For the three highest shapes, which decide the fourth: the index of their configuration.
    by_shapes: Vec<u16>,
    classes: u64,
}

struct Configuration {
    first_index: u64,
    /// From the highest shape down.
    suits: [Place; 4],
}

/// One suit of a configuration.
#[derive(Clone, Copy, Default)]
struct Place {
    shape: usize,
    /// How many suits from this one on have its shape.
    nth: usize,
    /// What one step of the multiset of those suits adds to the index, and how many steps it has.
    stride: u64,
    multisets: u64,
}

impl Isomorphism {
    /// The numbering for boards of 0, 3, 4 or 5 cards. If it is `by_street`, the turn and the river
    /// are told apart from the flop and from each other.
    pub fn new(board_cards: usize, by_street: bool) -> Result<Self, DealError> {
        Ok(Self::of_rounds(match (board_cards, by_street) {
            (0, _) => vec![2],
            (3..=5, false) => vec![2, board_cards],
            (3..=5, true) => [2, 3, 1, 1][..board_cards - 1].to_vec(),
            _ => return Err(DealError::BoardSize(board_cards)),
        }))
    }

    /// One board of each class of 3, 4 or 5 cards, with the size of its class. There are 1,755, 16,432
    /// and 134,459.
    pub fn boards(cards: usize) -> Result<Vec<(Cards, usize)>, DealError> {
        let all = (3..=5).contains(&cards).then(|| Self::of_rounds(vec![cards]));
        let all = all.ok_or(DealError::BoardSize(cards))?;
        let with_size = |[board, ..]: [Cards; MAX_ROUNDS]| {
            // Renaming suits that have the same ranks changes nothing.
            let ranks = Suit::ALL.map(|suit| board.ranks(suit));
            let equal_so_far =
                |at: usize| ranks[..=at].iter().filter(|&&it| it == ranks[at]).count();
            (board, 24 / (0..4).map(equal_so_far).product::<usize>())
        };
        Ok((0..all.classes).map(|index| with_size(all.rounds_at(index))).collect())
    }

    /// How many indices there are.
    pub fn classes(&self) -> u64 {
        self.classes
    }

    /// The index of a `hand` of two cards on a `board`, which is in the order of dealing.
    #[inline]
    pub fn index(&self, hand: impl AsCards, board: &[Card]) -> Result<u64, DealError> {
        let (mut deck, mut rounds, mut rest) = (Deck::of(Game::Holdem), [Cards::EMPTY; _], board);
        rounds[0] = deck.take(&hand)?;
        if rounds[0].len() != 2 {
            return Err(DealError::HandSize(rounds[0].len()));
        }
        for (round, &len) in rounds.iter_mut().zip(&self.rounds).skip(1) {
            *round = deck.take(&rest.split_off(..len).ok_or(DealError::BoardSize(board.len()))?)?;
        }
        if rest.is_empty() {
            Ok(self.index_of(rounds))
        } else {
            Err(DealError::BoardSize(board.len()))
        }
    }

    /// A hand and a board that have this `index`, if there is such an index.
    pub fn deal(&self, index: u64) -> Option<(Cards, Vec<Card>)> {
        let [hand, board @ ..] = (index < self.classes).then(|| self.rounds_at(index))?;
        Some((hand, board.into_iter().flatten().collect()))
    }

    fn of_rounds(rounds: Vec<usize>) -> Self {
        let shapes: usize = rounds.iter().map(|cards| cards + 1).product();
        let (backend, by_shapes) = (Backend::best(), vec![0; shapes.pow(3)]);
        let mut all =
            Self { backend, rounds, shapes, configurations: Vec::new(), by_shapes, classes: 0 };
        for (a, b) in (0..shapes).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            for c in 0..=b {
                // The highest shape has every card, so the fourth is what the other three leave of it.
                let Some(d) = (shapes - 1).checked_sub(a + b + c).filter(|&d| d <= c) else {
                    continue;
                };
                let counts = [a, b, c, d].map(|shape| all.counts_in(shape));
                let adds_up = |(round, &cards)| {
                    counts.iter().map(|it: &[usize; _]| it[round]).sum::<usize>() == cards
                };
                if all.rounds.iter().enumerate().all(adds_up) {
                    all.add_configuration([a, b, c, d]);
                }
            }
        }
        all
    }

    fn add_configuration(&mut self, shapes: [usize; 4]) {
        let (mut suits, mut size) = ([Place::default(); 4], 1);
        let mut places = suits.iter_mut();
        for group in shapes.chunk_by(|one, other| one == other) {
            let (counts, mut free, mut patterns) = (self.counts_in(group[0]), RANKS, 1);
            for cards in counts {
                (patterns, free) = (patterns * u64::from(CHOOSE[free][cards]), free - cards);
            }
            let multisets = multisets(patterns, group.len());
            for (nth, place) in (1..=group.len()).rev().zip(&mut places) {
                *place = Place { shape: group[0], nth, stride: size, multisets };
            }
            size *= multisets;
        }
        let key = self.key(shapes);
        self.by_shapes[key] = self.configurations.len() as u16;
        self.configurations.push(Configuration { first_index: self.classes, suits });
        self.classes += size;
    }

    #[inline(always)]
    fn key(&self, [a, b, c, _]: [usize; 4]) -> usize {
        (a * self.shapes + b) * self.shapes + c
    }

    /// How many cards a suit of this `shape` has in each round.
    fn counts_in(&self, mut shape: usize) -> [usize; MAX_ROUNDS] {
        let mut counts = [0; MAX_ROUNDS];
        for (count, cards) in counts.iter_mut().zip(&self.rounds).rev() {
            (*count, shape) = (shape % (cards + 1), shape / (cards + 1));
        }
        counts
    }

    fn index_of(&self, rounds: [Cards; MAX_ROUNDS]) -> u64 {
        // The kernel supplies the instruction that counts bits.
        dispatch!(self.backend, _isa => {
            let (mut used, mut shapes, mut patterns) = (0u64, [0; 4], [0; 4]);
            for (Cards(cards), &len) in rounds.into_iter().zip(&self.rounds) {
                // A round's ranks are numbered among those that the suit has left, in colex order.
                let (mut numbers, mut rest) = ([0; 4], cards);
                for _ in 0..len {
                    let bit = rest.trailing_zeros() % 64;
                    let before = ((1 << bit) - 1) & 0xffff << (bit & 48);
                    let (place, nth) = ((before & !used).count_ones(), (before & cards).count_ones() + 1);
                    numbers[bit as usize / 16] += CHOOSE[place as usize % 16][nth as usize % 8];
                    rest &= rest - 1;
                }
                unrolled!(for suit in [0, 1, 2, 3] {
                    let count = |cards: u64| ((cards >> (16 * suit)) as u16).count_ones() as usize;
                    patterns[suit] = patterns[suit] * CHOOSE[(RANKS - count(used)) % 16][count(cards) % 8] + numbers[suit];
                    shapes[suit] = shapes[suit] * (len + 1) + count(cards);
                });
                used |= cards;
            }
            let mut suits: [u64; 4] = array_of!(suit in 4 => (shapes[suit] as u64) << 32 | u64::from(patterns[suit]));
            // A sorting network has no branch to mispredict.
            for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
                (suits[a], suits[b]) = (suits[a].max(suits[b]), suits[a].min(suits[b]));
            }
            let key = self.key(array_of!(nth in 4 => (suits[nth] >> 32) as usize));
            let configuration = &self.configurations[usize::from(self.by_shapes[key])];
            let mut index = configuration.first_index;
            for (suit, place) in suits.into_iter().zip(&configuration.suits) {
                index += place.stride * multisets(suit & 0xffff_ffff, place.nth);
            }
            index
        })
    }

    fn rounds_at(&self, index: u64) -> [Cards; MAX_ROUNDS] {
        let at = self.configurations.partition_point(|it| it.first_index <= index) - 1;
        let (Configuration { first_index, suits }, mut rounds) =
            (&self.configurations[at], [Cards::EMPTY; _]);
        let mut rest = 0;
        for (at, (place, suit)) in suits.iter().zip(Suit::ALL.into_iter().rev()).enumerate() {
            if at == 0 || suits[at - 1].nth == 1 {
                rest = (index - first_index) / place.stride % place.multisets;
            }
            let mut pattern =
                last_within(rest, rest.min(place.multisets), |it| multisets(it, place.nth));
            rest -= multisets(pattern, place.nth);

            let (counts, mut numbers) = (self.counts_in(place.shape), [0; MAX_ROUNDS]);
            for round in (0..MAX_ROUNDS).rev() {
                let ways =
                    u64::from(CHOOSE[RANKS - counts[..round].iter().sum::<usize>()][counts[round]]);
                (numbers[round], pattern) = (pattern % ways, pattern / ways);
            }
            let mut free = Vec::from_iter((0..RANKS).map(Rank::from_bit));
            for ((cards, count), mut number) in rounds.iter_mut().zip(counts).zip(numbers) {
                for nth in (1..=count).rev() {
                    let below = |place: u64| u64::from(CHOOSE[place as usize][nth]);
                    let place = last_within(number, free.len() as u64 - 1, below);
                    number -= below(place);
                    *cards |= Card::new(free.remove(place as usize), suit);
                }
            }
        }
        rounds
    }
}

/// How many multisets of `len` items, from 1 to 4, can be made of so many `kinds` of item.
#[inline(always)]
fn multisets(kinds: u64, len: usize) -> u64 {
    // All four are worked out, which needs no branch. Only one that is not taken can overflow.
    let two = kinds.wrapping_mul(kinds + 1);
    let three = two.wrapping_mul(kinds + 2);
    [three.wrapping_mul(kinds + 3) / 24, kinds, two / 2, three / 6][len % 4]
}

/// The largest number up to `most` at which the rising `function` is within `limit`.
fn last_within(limit: u64, mut most: u64, function: impl Fn(u64) -> u64) -> u64 {
    let mut found = 0;
    while found < most {
        let middle = (found + most).div_ceil(2);
        if function(middle) <= limit { found = middle } else { most = middle - 1 }
    }
    found
}
