//! The jobs that name each deal's winner.

use aya_poker::{ace_five_rank, base as aya, short_deck_rank};
use pokers::Hand;

use crate::hands::{best_with_triple, card, pairs, with_cards};

/// Every way to take three of the board's five cards.
const TRIPLES: [[usize; 3]; 10] = [
    [0, 1, 2],
    [0, 1, 3],
    [0, 1, 4],
    [0, 2, 3],
    [0, 2, 4],
    [0, 3, 4],
    [1, 2, 3],
    [1, 2, 4],
    [1, 3, 4],
    [2, 3, 4],
];

#[inline(always)]
pub fn six_players(cards: &[u8; 17], out: &mut Vec<u8>) {
    let board = with_cards(Hand::default(), &cards[..5]);
    let value = |at: usize| with_cards(board, &cards[at..at + 2]).evaluate();
    write_winner([5, 7, 9, 11, 13, 15].map(value), out);
}

#[inline(always)]
pub fn omaha(cards: &[u8; 13], out: &mut Vec<u8>) {
    write_winner(omaha_highs::<6>(cards), out);
}

#[inline(always)]
pub fn omaha6(cards: &[u8; 17], out: &mut Vec<u8>) {
    write_winner(omaha_highs::<15>(cards), out);
}

/// Writes two lines: the winner of the high, and of the low. A deal with no low has a tie there.
#[inline(always)]
pub fn omaha_hi_lo(cards: &[u8; 13], out: &mut Vec<u8>) {
    write_winner(omaha_highs::<6>(cards), out);
    // The lesser low wins, so the complement reverses the order.
    write_winner([!omaha_low(cards, &cards[5..9]), !omaha_low(cards, &cards[9..])], out);
}

#[inline(always)]
pub fn short_deck(cards: &[u8; 9], out: &mut Vec<u8>) {
    write_winner([5, 7].map(|at| short_deck_rank(&aya_hand(&cards[..5], &cards[at..at + 2]))), out);
}

#[inline(always)]
pub fn razz(cards: &[u8; 14], out: &mut Vec<u8>) {
    write_winner([0, 7].map(|at| ace_five_rank(&aya_hand(&[], &cards[at..at + 7]))), out);
}

/// Names the seat with the greatest value, without branching on the values.
#[inline(always)]
fn write_winner<T: Ord + Copy, const SEATS: usize>(values: [T; SEATS], out: &mut Vec<u8>) {
    // The answers have one length, so that copying one is a fixed-size move.
    const ANSWERS: [&[u8; 7]; 7] =
        [b"Hand 1\n", b"Hand 2\n", b"Hand 3\n", b"Hand 4\n", b"Hand 5\n", b"Hand 6\n", b"Tie   \n"];
    const TIE: usize = 6;
    let best = values.into_iter().fold(values[0], T::max);
    let (mut winners, mut winner) = (0, 0);
    for (seat, value) in values.into_iter().enumerate() {
        winners += usize::from(value == best);
        winner += usize::from(value == best) * seat;
    }
    out.extend_from_slice(ANSWERS[if winners == 1 { winner } else { TIE }]);
}

#[inline(always)]
fn aya_hand(board: &[u8], own: &[u8]) -> aya::Hand {
    let mut hand = aya::Hand::new();
    board.iter().chain(own).for_each(|&card| hand.insert_unchecked(&aya::CARDS[usize::from(card)]));
    hand
}

/// The values of the two hands that follow the board in `cards`.
#[inline(always)]
fn omaha_highs<const PAIRS: usize>(cards: &[u8]) -> [u16; 2] {
    let (first, second) = cards[5..].split_at((cards.len() - 5) / 2);
    let pairs = [pairs::<PAIRS>(first), pairs::<PAIRS>(second)];
    TRIPLES.iter().fold([0; 2], |best, &[a, b, c]| {
        best_with_triple(best, &pairs, card(cards[a]) + card(cards[b]) + card(cards[c]))
    })
}

/// The best low of eight or better, as a mask of ranks from the ace up, where less is better. It is
/// `u16::MAX` if there is none.
#[inline(always)]
fn omaha_low(board: &[u8], own: &[u8]) -> u16 {
    let bit = |card: u8| 1u16 << ((card / 4 + 1) % 13);
    let is_low = |ranks: u16, count: u32| ranks < 1 << 8 && ranks.count_ones() == count;
    let mut best = u16::MAX;
    for [a, b, c] in TRIPLES {
        let triple = bit(board[a]) | bit(board[b]) | bit(board[c]);
        if is_low(triple, 3) {
            for (i, j) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                let five = triple | bit(own[i]) | bit(own[j]);
                best = best.min(if is_low(five, 5) { five } else { u16::MAX });
            }
        }
    }
    best
}
