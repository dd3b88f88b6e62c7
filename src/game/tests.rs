use super::*;
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Card, Cards, Category, Rank, Suit, Winner, choose};
use crate::ranking::tests::{classes, rank_classes};
use crate::ranking::{HIGH, HandColumn};
use crate::testing::{Random, complete};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

#[test]
fn exhaustive_single_hands_follow_the_rules() {
    for cards in classes(HIGH.deck, 7) {
        assert_eq!(Hand(cards).value().get(), HIGH.best_of_any_five(cards), "{}", Hand(cards));
    }
}

#[test]
fn values_run_from_the_worst_hand_to_the_best() {
    assert_eq!(hand("3S 7S 2C 4S 5H").value(), Value::MIN);
    assert_eq!(hand("JH AH TH KH QH").value(), Value::MAX);
}

#[test]
fn reasons_name_the_first_ranks_that_differ() {
    for (winner, loser, reason) in [
        ("As Kd Qh 8c 2d", "Ac Qd Jh 8s 2c", "High Card beats High Card (King vs Queen)"),
        ("6s 6d 2h 3c 4d", "5c 5d Ah Ks Qc", "Pair beats Pair (Sixes vs Fives)"),
        ("6s 6d Ah Kc 4d", "6c 6h Ad Ks 3c", "Pair beats Pair (kicker Four vs Three)"),
        ("As Ad 7h 7c 2d", "Ac Ah 6d 6s Kc", "Two Pairs beats Two Pairs (Sevens vs Sixes)"),
        ("As Ad 7h 7c Qd", "Ac Ah 7d 7s Jc", "Two Pairs beats Two Pairs (kicker Queen vs Jack)"),
        (
            "9s 9d 9h Ac 3d",
            "9s 9d 9h Ac 2d",
            "Three of a Kind beats Three of a Kind (kicker Three vs Two)",
        ),
        ("2s 3d 4h 5c 6d", "As 2d 3h 4c 5d", "Straight beats Straight (Six vs Five)"),
        ("Qd Jd 9d 7d 6d", "Qh Jh 9h 6h 5h", "Flush beats Flush (Seven vs Six)"),
        ("9s 9d 9h Tc Td", "9s 9d 9h 2c 2d", "Full House beats Full House (Tens vs Twos)"),
        (
            "9s 9d 9h 9c Ad",
            "9s 9d 9h 9c Kd",
            "Four of a Kind beats Four of a Kind (kicker Ace vs King)",
        ),
        ("2s 3s 4s 5s 6s", "Ad 2d 3d 4d 5d", "Straight Flush beats Straight Flush (Six vs Five)"),
        ("As Ks Qs Js Ts", "Kd Qd Jd Td 9d", "Royal Flush beats Straight Flush"),
        ("2s 2d 3h 4c 5d", "Qs Kd Ah 2c 3d", "Pair beats High Card"),
    ] {
        let (winner, loser) = (hand(winner), hand(loser));
        assert_eq!(judge(winner, loser).to_string(), format!("Hand 1 wins: {reason}"));
        assert_eq!(judge(loser, winner).to_string(), format!("Hand 2 wins: {reason}"));
    }
    let tie = judge(hand("As Ks Qs Js Ts"), hand("Ad Kd Qd Jd Td 9d"));
    assert_eq!(tie.to_string(), "Tie: both have Royal Flush");
}

#[test]
fn the_best_five_are_in_order_and_in_the_earliest_suits() {
    for (cards, best) in [
        ("As Ad 2s 3h 4c 5s 5d", "5d 4c 3h 2s Ad"),
        ("9s 9h 9d 4s 4h 4c 2c", "9d 9h 9s 4c 4h"),
        ("9s 9h 5s 5h 4s 4d 2c", "9h 9s 5h 5s 4d"),
        ("Kc Ks 9s 7s 4s 2s Kd", "Ks 9s 7s 4s 2s"),
        ("5c 5s 6s 7s 8s 9s Tc", "9s 8s 7s 6s 5s"),
    ] {
        assert_eq!(hand(cards).best_five().map(|card| card.to_string()).join(" "), best);
    }
}

#[test]
fn order_and_the_names_of_suits_change_no_value() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let count = 5 + random.below(3);
        let (mut cards, mut suits) = (random.cards(count), Suit::ALL);
        let hand = Hand::new(&cards).unwrap();
        assert_eq!(Hand::new(&hand.best_five()).unwrap().value(), hand.value());
        assert_eq!(hand.to_string().parse(), Ok(hand));

        random.shuffle(&mut cards);
        random.shuffle(&mut suits);
        cards
            .iter_mut()
            .for_each(|card| *card = Card::new(card.rank(), suits[card.suit() as usize]));
        assert_eq!(Hand::new(&cards).unwrap().value(), hand.value());
    }
}

#[test]
fn swapping_the_hands_swaps_the_winner() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let (a, b) = (Hand(random.hand(7)), Hand(random.hand(7)));
        let expected = match a.value().cmp(&b.value()) {
            std::cmp::Ordering::Greater => [Winner::First, Winner::Second],
            std::cmp::Ordering::Less => [Winner::Second, Winner::First],
            std::cmp::Ordering::Equal => [Winner::Tie; 2],
        };
        assert_eq!([judge(a, b).winner(), judge(b, a).winner()], expected);
        assert_eq!(judge(a, b).reason().to_string(), judge(b, a).reason().to_string());
    }
}

#[test]
fn a_hand_refuses_a_repeated_card() {
    let [a, b, c, d, e, ..] = Card::ALL;
    assert_eq!(Hand::new(&[a, b, c, d, e, a]), None);
}

#[test]
fn cards_that_cannot_have_been_dealt_are_refused() {
    let cards = |text: &str| {
        text.split_whitespace().map(|card| card.parse().unwrap()).collect::<Vec<Card>>()
    };
    for (game, board, own, error) in [
        (Game::Holdem, "As Kd Qh", "2c As", DealError::Duplicate(cards("As")[0])),
        (Game::ShortDeck, "As Kd Qh", "6c 5c", DealError::NotInDeck(cards("5c")[0])),
        (Game::Omaha, "As Kd", "2c 3c 4c 5c", DealError::BoardSize(2)),
        (Game::Omaha5, "As Kd Qh", "2c 3c 4c 5c", DealError::HandSize(4)),
        (Game::DeuceToSeven, "", "2c 3c 4c 5c 7d 8d", DealError::HandSize(6)),
    ] {
        assert_eq!(game.best(cards(board), cards(own)), Err(error));
    }
}

#[test]
fn exhaustive_odds_of_the_other_rankings_are_exact() {
    let ways = |hand: &Cards| -> usize {
        let copies = |bit| (*hand & Cards::of_rank(Rank::from_bit(bit))).len();
        (0..Rank::COUNT).map(|bit| choose(4, copies(bit))).product()
    };
    for game in [Game::ShortDeck, Game::Razz, Game::DeuceToSeven] {
        let (variant, mut hands) = (game.variant(), Vec::new());
        match game {
            // Suits play no part, so a class of ranks stands for all its hands.
            Game::Razz => hands = rank_classes(7, Rank::COUNT),
            _ => complete(
                Cards::EMPTY,
                variant.board + variant.own,
                &variant.ranking.deck.iter().collect::<Vec<_>>(),
                &mut hands,
            ),
        }
        let (mut values, mut counts) = (vec![0; hands.len().next_multiple_of(MAX_LANES)], [0; 10]);
        (variant.ranking.any_five)(Backend::best(), HandColumn::without_board(&hands), &mut values);
        for (hand, value) in hands.iter().zip(values) {
            let category = variant.ranking.strengths().strength(value).category;
            counts[category as usize] += if game == Game::Razz { ways(hand) } else { 1 };
        }
        let exact = counts.map(|count| count as f64 / counts.iter().sum::<usize>() as f64);
        assert_eq!(Category::ALL.map(|category| game.probability(category)), exact, "{counts:?}");
    }
    assert!(Game::Omaha.probability(Category::Pair).is_nan());
}
