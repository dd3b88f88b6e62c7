//! The library's vocabulary and its slices, as a user's program sees them.

use showdown::{
    Card, Cards, DealError, Game, Generator, Hand, ParseErrorKind, Rank, Suit, Value, Verdict,
    judge,
};

/// The cards of seeded deals for two players.
fn deals(game: Game, lines: u64) -> Vec<Vec<Card>> {
    let mut text = Vec::new();
    Generator::new(5).game(game).write_lines(lines, &mut text).unwrap();
    let cards = |line: &str| line.split(' ').map(|card| card.parse().unwrap()).collect();
    str::from_utf8(&text).unwrap().lines().map(cards).collect()
}

#[test]
fn cards_are_numbered_by_rank_and_then_suit() {
    let by_index: Vec<_> = (0..=u8::MAX).filter_map(Card::from_index).collect();
    let by_name: Vec<_> =
        Rank::ALL.iter().flat_map(|&rank| Suit::ALL.map(|suit| Card::new(rank, suit))).collect();
    assert!(by_index == by_name && by_index.is_sorted());
    assert_eq!(
        format!("{:?}", [by_index[0], by_index[6], by_index[51], Card::ALL[0]]),
        "[2c, 3h, As, Ac]"
    );
    for (index, card) in (0..).zip(by_index) {
        assert_eq!(
            (card.index(), format!("{}{}", card.rank(), card.suit()).parse()),
            (index, Ok(card))
        );
    }
    assert_eq!(
        [0, 1, 7462, 7463].map(Value::new),
        [None, Some(Value::MIN), Some(Value::MAX), None]
    );
}

#[test]
fn sets_have_their_operators() {
    let [a, b]: [Cards; 2] = ["2c Kd As", "Kd Kc"].map(|text| text.parse().unwrap());
    assert_eq!(
        [a | b, a & b, a - b, a ^ b].map(|set| set.to_string()),
        ["As Kc Kd 2c", "Kd", "As 2c", "As Kc 2c"]
    );
    assert_eq!(
        ((!a).len(), Cards::DECK.iter().collect::<Cards>(), "".parse()),
        (49, a | !a, Ok(Cards::EMPTY))
    );
    assert_eq!(Hand::from_set(a | b), None);
}

#[test]
fn parse_errors_can_be_matched() {
    let long = " ".repeat(70_000);
    for (text, kind) in [
        ("As Kd Qh Jc 1x", ParseErrorKind::UnknownCard),
        ("As Kd Qh Jc Tc\n2c", ParseErrorKind::UnknownCard),
        ("As Kd 10♥ th", ParseErrorKind::Duplicate(Card::new(Rank::Ten, Suit::Hearts))),
        ("As Kd", ParseErrorKind::CardCount(2)),
        (&long, ParseErrorKind::TooLong),
    ] {
        assert_eq!(text.parse::<Hand>().unwrap_err().kind(), kind);
    }
}

#[test]
fn slices_of_any_length_give_what_single_hands_do() {
    for len in [0, 1, 33, 256, 700] {
        let pair = |(nth, cards): (usize, &Vec<Card>)| {
            [&cards[..5 + nth % 3], &cards[7..]].map(|cards| Hand::new(cards).unwrap())
        };
        let pairs: Vec<_> = deals(Game::Stud, len).iter().enumerate().map(pair).collect();
        let (mut values, mut verdicts) =
            (vec![Value::MIN; 2 * pairs.len()], vec![Verdict::default(); pairs.len()]);
        showdown::values(pairs.as_flattened(), &mut values);
        showdown::verdicts(&pairs, &mut verdicts);
        assert!(pairs.as_flattened().iter().map(|hand| hand.value()).eq(values));
        assert!(pairs.iter().map(|&[first, second]| judge(first, second)).eq(verdicts));
    }
}

#[test]
fn slices_serve_every_game() {
    let set = |cards: &[Card]| cards.iter().copied().collect::<Cards>();
    for &game in Game::ALL {
        let deals = deals(game, 300);
        let board = 5 * (deals[0].len() % 2);
        let hands: Vec<_> = deals
            .iter()
            .map(|cards| cards[..board.midpoint(cards.len())].split_at(board))
            .collect();
        let sets: Vec<_> = hands.iter().map(|(board, own)| (set(board), set(own))).collect();
        let (mut highs, mut lows) = ([0; 300], [1; 300]);
        game.values(&sets, &mut highs).and(game.low_values(&sets, &mut lows)).unwrap();
        for (nth, (board, own)) in hands.into_iter().enumerate() {
            let low = game.best_low(board, own).unwrap().map_or(0, |low| low.value);
            assert_eq!((highs[nth], lows[nth]), (game.best(board, own).unwrap().value, low));
        }
    }
    let (board, own) = (set(&Card::ALL[..5]), set(&Card::ALL[4..6]));
    assert_eq!(
        Game::Holdem.values(&[(board, own)], &mut [0]),
        Err(DealError::Duplicate(Card::ALL[4]))
    );
}

#[test]
fn serde_gives_text_and_numbers_and_checks_them() {
    type All = (Card, Cards, Hand, Value);
    let text = r#"["Td","As 2c","As Ks Qs Js Ts",7462]"#;
    assert_eq!(serde_json::to_string(&serde_json::from_str::<All>(text).unwrap()).unwrap(), text);
    for (good, bad) in [("Td", "Tx"), ("2c", "As"), (" Ts", ""), ("7462", "7463")] {
        assert!(serde_json::from_str::<All>(&text.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn the_manual_opens_with_the_simulator() {
    let (_, program) = include_str!("../examples/simulate.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../docs/library.md").contains(program));
}
