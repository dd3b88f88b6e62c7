//! The jobs that give the first hand's exact equity.

use std::io::Write;

use pokers::{Combo, Hand, HandRange};

use crate::hands::{best_with_triple, card, pairs, with_cards};

/// Hold'em before the flop, by the exact calculator of `pokers`.
pub fn preflop<const CARDS: usize>(cards: &[u8; CARDS], out: &mut Vec<u8>) {
    const FULL_WEIGHT: u8 = 100;
    let range = |own: &[u8]| HandRange {
        hands: vec![Combo(own[0].max(own[1]), own[0].min(own[1]), FULL_WEIGHT)],
        char_vec: Vec::new(),
    };
    let ranges: Vec<_> = cards.chunks(2).map(range).collect();
    let (board, dead, threads) = (0, 0, 1);
    let results = pokers::exact_equity(&ranges, board, dead, threads, Default::default(), |_| {});
    write_equity(results.expect("the driver has checked that the cards differ").equities[0], out);
}

/// Hold'em on the flop, by evaluating both hands on every turn and river.
#[inline(always)]
pub fn flop(cards: &[u8; 7], out: &mut Vec<u8>) {
    let (deck, mut tally) = (rest_of_deck(cards), Tally::default());
    let flop = with_cards(Hand::default(), &cards[..3]);
    let hands = [with_cards(flop, &cards[3..5]), with_cards(flop, &cards[5..])];
    for (i, &turn) in deck.iter().enumerate() {
        let hands = hands.map(|hand| hand + turn);
        for &river in &deck[i + 1..] {
            tally.add(hands.map(|hand| (hand + river).evaluate()));
        }
    }
    write_equity(tally.equity(), out);
}

#[inline(always)]
pub fn omaha_flop(cards: &[u8; 11], out: &mut Vec<u8>) {
    let (pairs, mut tally) = ([pairs(&cards[3..7]), pairs(&cards[7..])], Tally::default());
    add_omaha_boards(&pairs, [0, 1, 2].map(|i| card(cards[i])), &rest_of_deck(cards), &mut tally);
    write_equity(tally.equity(), out);
}

/// Omaha before the flop. Each board is counted once, with its three lowest cards as the flop.
#[inline(always)]
pub fn omaha_preflop(cards: &[u8; 8], out: &mut Vec<u8>) {
    let (pairs, mut tally) = ([pairs(&cards[..4]), pairs(&cards[4..])], Tally::default());
    let deck = rest_of_deck(cards);
    for k in 0..deck.len() {
        for j in 0..k {
            for i in 0..j {
                add_omaha_boards(&pairs, [deck[i], deck[j], deck[k]], &deck[k + 1..], &mut tally);
            }
        }
    }
    write_equity(tally.equity(), out);
}

/// Adds every turn and river from `deck` to `tally`. The best values carry over from street to
/// street, so only the triples with the newest card are evaluated.
#[inline(always)]
fn add_omaha_boards(pairs: &[[Hand; 6]; 2], flop: [Hand; 3], deck: &[Hand], tally: &mut Tally) {
    let [a, b, c] = flop;
    let on_flop = best_with_triple([0; 2], pairs, a + b + c);
    for (i, &turn) in deck.iter().enumerate() {
        let twos = [a + b, a + c, b + c, a + turn, b + turn, c + turn];
        let on_turn =
            twos[..3].iter().fold(on_flop, |best, &two| best_with_triple(best, pairs, two + turn));
        for &river in &deck[i + 1..] {
            let with_river = |best, &two: &Hand| best_with_triple(best, pairs, two + river);
            tally.add(twos.iter().fold(on_turn, with_river));
        }
    }
}

fn rest_of_deck(cards: &[u8]) -> Vec<Hand> {
    (0..52).filter(|number| !cards.contains(number)).map(card).collect()
}

fn write_equity(equity: f64, out: &mut Vec<u8>) {
    writeln!(out, "{equity:.6}").expect("writing to a Vec cannot fail");
}

/// The first of two hands' winnings. They are counted in half pots, so that a tie is a whole number.
#[derive(Default)]
struct Tally {
    half_pots_won: u32,
    boards: u32,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, [first, second]: [u16; 2]) {
        self.half_pots_won += u32::from(first > second) + u32::from(first >= second);
        self.boards += 1;
    }

    fn equity(&self) -> f64 {
        f64::from(self.half_pots_won) / f64::from(2 * self.boards)
    }
}
