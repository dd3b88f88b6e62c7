//! Seeded input for the unit tests.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::poker::{Card, Cards, Rank};

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len() {
            items.swap(place, place + self.below(items.len() - place));
        }
    }

    /// Different cards, often from a thinned deck so that rare categories and ties are common.
    pub fn cards(&mut self, count: usize) -> Vec<Card> {
        let (ranks, suits) =
            self.pick(&[(13, 4), (13, 4), (4, 4), (6, 4), (13, 2), (8, 2), (6, 3)]);
        let skipped = self.below(Rank::COUNT);
        let in_deck = |card: &Card| {
            (card.rank().bit() + skipped) % Rank::COUNT < ranks && (card.suit() as usize) < suits
        };
        let (mut deck, mut others): (Vec<_>, Vec<_>) = Card::ALL.into_iter().partition(in_deck);
        self.shuffle(&mut deck);
        self.shuffle(&mut others);
        deck.extend(others);
        deck.truncate(count);
        deck
    }

    /// Random cards of `deck`. None is repeated until the deck runs out.
    pub fn cards_of(&mut self, deck: Cards, count: usize) -> Vec<Card> {
        let cards = self.cards(Card::ALL.len()).into_iter().filter(|&card| deck.contains(card));
        cards.cycle().take(count).collect()
    }

    /// Writes a deal, whose cards are given board first, with its hands separated in one of the
    /// common notations.
    pub fn written(
        &mut self,
        cards: &[Card],
        board: usize,
        own: usize,
        board_last: bool,
    ) -> String {
        let (board, hands) = cards.split_at(board);
        let mut groups = vec![board];
        if board.len() > 3 && self.below(2) == 1 {
            groups = [&board[..3]].into_iter().chain(board[3..].chunks(1)).collect();
        }
        let at = if board_last { 0 } else { groups.len() };
        groups.splice(at..at, hands.chunks(own));
        let (inside, [open, close], between) = self.pick(&[
            ("", ["", ""], " "),
            ("", ["", ""], "|"),
            (" ", ["", ""], " | "),
            (" ", ["", ""], "\t"),
            (" ", ["[", "]"], " "),
            (" ", ["\"", "\""], ","),
            (",", ["\"", "\""], ","),
            (",", ["", ""], ";"),
        ]);
        let symbols = self.below(4) == 0;
        let name = |card: &Card| match symbols {
            true => format!("{}{}", char::from(card.rank().letter()), card.suit().symbol()),
            false => card.to_string(),
        };
        let group = |cards: &&[Card]| {
            format!("{open}{}{close}", cards.iter().map(name).collect::<Vec<_>>().join(inside))
        };
        groups.iter().filter(|cards| !cards.is_empty()).map(group).collect::<Vec<_>>().join(between)
    }

    /// Changes, adds or drops one byte.
    pub fn spoil(&mut self, line: &mut Vec<u8>) {
        const TEMPTING: &[u8] =
            b"0011229tTaAkcdhsS  \n\n\r\r,;\t|\"#/x\0\x10\x11\x1b*PQp\x80\xc2\xa0\xe1\xff";
        let (at, byte) = (self.below(line.len()), self.pick(TEMPTING));
        match self.below(3) {
            0 => line[at] = byte,
            1 => line.insert(at, byte),
            _ => _ = line.remove(at),
        }
    }

    pub fn hand(&mut self, count: usize) -> Cards {
        self.cards(count).into_iter().collect()
    }

    /// A legal line in mixed case, with both ways of writing a ten.
    pub fn line(&mut self, cards: usize, gap: &str, end: &str) -> Vec<u8> {
        let cards = self.cards_of(Cards::DECK, cards);
        let word = |card: &Card| match self.below(3) {
            0 => card.to_string(),
            1 => card.to_string().to_uppercase(),
            _ => card.to_string().replace('T', "10").to_lowercase(),
        };
        (cards.iter().map(word).collect::<Vec<_>>().join(gap) + end).into_bytes()
    }

    /// Lines of which about one in `spoil_one_in` has had a few bytes changed, added or dropped.
    pub fn nearly_legal(&mut self, lines: usize, cards: usize, spoil_one_in: usize) -> Vec<u8> {
        let gap = self.pick(&[" ", " ", " ", ",", "\t", ";", "", "  "]);
        let end = self.pick(&["\n", "\n", "\r\n", "\r"]);
        let mut text = Vec::new();
        for _ in 0..lines {
            let spoiled = self.below(spoil_one_in) == 0;
            let cards = if spoiled { cards + self.pick(&[0, 1, 1, 1, 1, 2]) - 1 } else { cards };
            let mut line = self.line(cards, gap, end);
            for _ in 0..if spoiled { self.below(3) } else { 0 } {
                self.spoil(&mut line);
            }
            text.extend(line);
        }
        text
    }

    pub fn bytes(&mut self, len: usize) -> Vec<u8> {
        (0..len).map(|_| self.below(256) as u8).collect()
    }
}

/// Adds to `hands` every way of completing `held` with `count` of `cards`.
pub(crate) fn complete(held: Cards, count: usize, cards: &[Card], hands: &mut Vec<Cards>) {
    if count == 0 {
        return hands.push(held);
    }
    for top in count - 1..cards.len() {
        complete(held | Cards::of(cards[top]), count - 1, &cards[..top], hands);
    }
}
