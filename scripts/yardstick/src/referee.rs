//! Parsing, evaluating and answering lines, all by table.

use std::array::from_fn;

use pokers::{CARDS, Hand};

/// By a rank's top four bits.
const CATEGORIES: [&str; 10] = [
    "",
    "High Card",
    "Pair",
    "Two Pairs",
    "Three of a Kind",
    "Straight",
    "Flush",
    "Full House",
    "Four of a Kind",
    "Straight Flush",
];
/// Cards are numbered `4 * rank + suit`, from the two up.
const NO_CARD: u8 = 63;
const TEN: usize = 8;
/// Answers are numbered `100 * winner + 10 * first category + second category`, and then this.
const ILLEGAL: usize = 300;

pub struct Referee {
    /// By a card's last two characters, so a ten is under `0`.
    numbers: Box<[u8; 1 << 16]>,
    cards: [Hand; 64],
    bits: [u64; 64],
    is_ten: [u8; 64],
    /// Each has its length in its last byte.
    answers: Vec<[u8; 64]>,
}

impl Referee {
    pub fn new() -> Self {
        let mut numbers = Box::new([NO_CARD; 1 << 16]);
        let cases = |letter: u8| [letter, letter.to_ascii_uppercase()];
        for card in 0..52 {
            for rank in cases(b"234567890jqka"[card / 4]) {
                for suit in cases(b"cdhs"[card % 4]) {
                    numbers[usize::from(u16::from_le_bytes([rank, suit]))] = card as u8;
                }
            }
        }
        Self {
            numbers,
            cards: from_fn(|card| CARDS[card.min(51)]),
            bits: from_fn(|card| u64::from(card < 52) << card),
            is_ten: from_fn(|card| u8::from(card / 4 == TEN)),
            answers: (0..=ILLEGAL).map(padded_answer).collect(),
        }
    }

    /// Replaces `results` with the answers to the lines of `text`.
    pub fn judge_all(&self, mut text: &[u8], results: &mut Vec<u8>) {
        results.clear();
        while !text.is_empty() {
            let plain = text.first_chunk().and_then(|window| self.judge_plain(window));
            let (answer, line_len) = plain.unwrap_or_else(|| self.judge_odd(text));
            let (answer, len) = (&self.answers[answer], results.len());
            results.extend_from_slice(answer);
            results.truncate(len + usize::from(answer[63]));
            text = &text[line_len..];
        }
    }

    /// The answer to a legal line with single spaces, and the line's length.
    #[inline(always)]
    fn judge_plain(&self, window: &[u8; 64]) -> Option<(usize, usize)> {
        let (mut hands, mut seen, mut faults, mut at) = ([Hand::default(); 2], 0, 0, 0);
        macro_rules! read_cards {
            ($($nth:literal)*) => {$(
                let has_a_one = u8::from(window[at] == b'1');
                at += usize::from(has_a_one);
                let letters = u16::from_le_bytes(window[at..at + 2].try_into().unwrap());
                let card = usize::from(self.numbers[usize::from(letters)]) % 64;
                faults |= has_a_one ^ self.is_ten[card];
                if $nth < 13 {
                    faults |= window[at + 2] ^ b' ';
                }
                at += 3;
                seen |= self.bits[card];
                hands[$nth / 7] += self.cards[card];
            )*};
        }
        read_cards!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
        let line_feed = at - usize::from(window[at - 1] != b'\r');
        (faults == 0 && window[line_feed] == b'\n' && seen.count_ones() == 14).then(|| {
            let [first, second] = hands.map(|hand| usize::from(hand.evaluate()));
            let winner = usize::from(first > second) + 2 * usize::from(second > first);
            (100 * winner + 10 * (first >> 12) + (second >> 12), line_feed + 1)
        })
    }

    /// Tidies any other line, such as a chunk's last, and tries again.
    #[inline(never)]
    fn judge_odd(&self, text: &[u8]) -> (usize, usize) {
        let line = text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or(text);
        let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let mut tidy = words.collect::<Vec<_>>().join(&b' ');
        tidy.resize(64, b'\n');
        let judged = tidy.first_chunk().and_then(|window| self.judge_plain(window));
        (judged.map_or(ILLEGAL, |(answer, _)| answer), line.len())
    }
}

fn padded_answer(number: usize) -> [u8; 64] {
    let (first, second) = (CATEGORIES[number / 10 % 10], CATEGORIES[number % 10]);
    let text = match number / 100 {
        0 => format!("Tie: both have {first}\n"),
        1 => format!("Hand 1 wins: {first} beats {second}\n"),
        2 => format!("Hand 2 wins: {second} beats {first}\n"),
        _ => "Error: illegal line\n".to_owned(),
    };
    from_fn(|at| text.as_bytes().get(at).copied().unwrap_or(text.len() as u8))
}
