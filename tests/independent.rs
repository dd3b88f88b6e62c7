//! Our values against those of `poker_eval`, an evaluator that shares no code or method with ours.

use poker_eval::eval::{five, seven};
use showdown::{Card, Game, Generator, Hand, Input, Judge};

/// The card's number in `poker_eval`.
fn their_card(card: Card) -> usize {
    let name = card.to_string();
    4 * "23456789TJQKA".find(&name[..1]).unwrap() + "cdhs".find(&name[1..]).unwrap()
}

#[test]
fn all_five_card_hands_agree() {
    let tables = five::build_tables(false);
    let theirs = Card::ALL.map(their_card);
    let (mut hands, mut seen) = (0, [false; 7463]);
    for a in 0..52 {
        for b in 0..a {
            for c in 0..b {
                for d in 0..c {
                    for e in 0..d {
                        let hand = Hand::new(&[a, b, c, d, e].map(|i| Card::ALL[i])).unwrap();
                        let expected =
                            five::get_rank_five(&tables, [a, b, c, d, e].map(|i| theirs[i]));
                        assert_eq!(u32::from(hand.value().get()), expected + 1, "{hand}");
                        seen[usize::from(hand.value().get())] = true;
                        hands += 1;
                    }
                }
            }
        }
    }
    assert_eq!((hands, seen.iter().filter(|&&seen| seen).count()), (2_598_960, 7462));
}

#[test]
fn a_sample_of_seven_card_hands_agrees() {
    const HANDS: usize = 200_000;
    let mut deals = Vec::new();
    Generator::new(1).game(Game::Stud).write_lines(HANDS as u64 / 2, &mut deals).unwrap();
    let words: Vec<_> = str::from_utf8(&deals).unwrap().split_whitespace().collect();
    let lines: Vec<_> = words.chunks(7).map(|hand| hand.join(" ")).collect();

    let mut values = Vec::new();
    Judge::new().value(Input::reader(lines.join("\n").as_bytes()), &mut values).unwrap();
    let values: Vec<u32> =
        str::from_utf8(&values).unwrap().lines().map(|v| v.parse().unwrap()).collect();
    assert_eq!(values.len(), HANDS);

    let tables = seven::build_tables(false);
    for (hand, value) in words.chunks(7).zip(values) {
        let cards = std::array::from_fn(|i| their_card(hand[i].parse().unwrap()));
        assert_eq!(value, seven::get_rank(&tables, cards) + 1, "{hand:?}");
    }
}
