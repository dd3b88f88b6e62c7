//! The high value of a single hand, by a few small look-ups.
//!
//! Vectors do not help one hand. But without a flush only the count of each rank matters, and the
//! counts are the digits of a number in base five, to which each suit adds its part. That number
//! is cut in two halves to keep the tables small.
//!
//! In `Ac Ad Kc`, clubs add 1 + 5 and diamonds add 1. The sum, 7, is 12 in base five: one king and
//! two aces.

use once_cell::race::OnceBox;

use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Card, Cards, Rank, RankSet, Suit};
use crate::ranking::{HIGH, HandColumn};

/// How many ranks are in the first half. Its number is below 5^6, and so fits in 16 bits.
const FIRST_RANKS: usize = 6;
/// Where the second half starts in a sum of [`Tables::parts`].
const SECOND_SHIFT: u32 = 16;
/// Where a flush's value starts in such a sum. At most one suit has one.
const FLUSH_SHIFT: u32 = 48;
const MAX_CARDS: usize = 7;

struct Tables {
    /// Indexed by the ranks held in one suit: what that suit adds to both halves of the number, and
    /// its value if it is a flush.
    parts: Box<[u64; RankSet::COUNT]>,
    /// Indexed by the first half of the number: where its row starts in `values`.
    rows: Vec<u32>,
    /// Indexed by the second half: its place in a row. Halves with fewer cards come first, so that
    /// a row can end where its hands would have more than seven cards.
    columns: Vec<u16>,
    values: Vec<u16>,
}

/// The value of five to seven cards.
#[inline]
pub(super) fn high_value(cards: Cards) -> u16 {
    static TABLES: OnceBox<Tables> = OnceBox::new();
    let Tables { parts, rows, columns, values } = TABLES.get_or_init(Tables::new);
    // A suit has 13 bits. The `%` lets the compiler drop the bounds check.
    debug_assert_eq!(cards - Cards::DECK, Cards::EMPTY);
    debug_assert!(cards.len() <= MAX_CARDS);
    let part = |suit| parts[usize::from(cards.ranks(suit).0) % RankSet::COUNT];
    let sum = part(Suit::Clubs) + part(Suit::Diamonds) + part(Suit::Hearts) + part(Suit::Spades);
    let (row, column) = (rows[sum as u16 as usize], columns[(sum >> SECOND_SHIFT) as u32 as usize]);
    values[row as usize + usize::from(column)].max((sum >> FLUSH_SHIFT) as u16)
}

impl Tables {
    #[cold]
    fn new() -> Box<Self> {
        let (firsts, seconds) = (halves(0..FIRST_RANKS), halves(FIRST_RANKS..Rank::COUNT));
        let mut rows = vec![0; 5usize.pow(FIRST_RANKS as u32)];
        let mut columns = vec![0; 5usize.pow((Rank::COUNT - FIRST_RANKS) as u32)];
        for (column, &(digits, _)) in (0..).zip(&seconds) {
            columns[digits] = column;
        }
        let mut hands = Vec::new();
        for &(digits, first) in &firsts {
            rows[digits] = hands.len() as u32;
            let row = seconds.iter().take_while(|(_, cards)| (first | *cards).len() <= MAX_CARDS);
            hands.extend(row.map(|&(_, cards)| first | cards));
        }

        let suits: Vec<_> = (0..RankSet::COUNT as u64).map(Cards).collect();
        let mut parts: Box<[u64; RankSet::COUNT]> = bytemuck::zeroed_box();
        for ((part, suit), value) in parts.iter_mut().zip(&suits).zip(values_of(&suits)) {
            let digit = |rank: Rank| match rank.bit().checked_sub(FIRST_RANKS) {
                None => 5u64.pow(rank.bit() as u32),
                Some(place) => 5u64.pow(place as u32) << SECOND_SHIFT,
            };
            let flush = if suit.len() >= 5 { u64::from(value) << FLUSH_SHIFT } else { 0 };
            *part = suit.ranks(Suit::Clubs).iter().map(digit).sum::<u64>() | flush;
        }
        Box::new(Self { parts, rows, columns, values: values_of(&hands) })
    }
}

/// Every way to hold at most seven cards of these ranks, fewest first: its digits, and cards that
/// are dealt to the suits in turn, so that two halves never make a flush.
fn halves(ranks: std::ops::Range<usize>) -> Vec<(usize, Cards)> {
    let mut halves = vec![(0, Cards::EMPTY)];
    for (place, rank) in (0..).zip(ranks.map(Rank::from_bit)) {
        for at in 0..halves.len() {
            let (mut digits, mut cards) = halves[at];
            for held in (cards.len()..MAX_CARDS).take(Suit::ALL.len()) {
                digits += 5usize.pow(place);
                cards |= Card::new(rank, Suit::ALL[held % 4]);
                halves.push((digits, cards));
            }
        }
    }
    halves.sort_unstable_by_key(|(_, cards)| cards.len());
    halves
}

fn values_of(hands: &[Cards]) -> Vec<u16> {
    let mut values = vec![0; hands.len().next_multiple_of(MAX_LANES)];
    (HIGH.any_five)(Backend::best(), HandColumn::without_board(hands), &mut values);
    values
}
