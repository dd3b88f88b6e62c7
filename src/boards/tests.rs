use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;
use crate::errors::BoardError;
use crate::game::hand_range::Subsets;
use crate::game::{Deck, Game};
use crate::kernel::Backend;
use crate::poker::{Card, Cards};

type Weights = [f64; HAND_COUNT];

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

/// For each hand: the weight that it meets on a river, and what it beats less what beats it.
fn every_matchup(game: Game, board: Cards, left: Cards, weights: &Weights) -> Vec<[f64; 2]> {
    let value = |hand: Cards| {
        (hand - left).is_empty().then(|| game.judge(board, &[hand]).unwrap().value(0))
    };
    let values = HANDS.map(value);
    let result = |own: usize| {
        let is_met = |&other: &usize| {
            values[own].and(values[other]).is_some() && (HANDS[own] & HANDS[other]).is_empty()
        };
        let sign = |other: usize| f64::from(values[own].cmp(&values[other]) as i8);
        (0..HAND_COUNT)
            .filter(is_met)
            .fold([0.0; 2], |[met, net], it| [met + weights[it], net + sign(it) * weights[it]])
    };
    (0..HAND_COUNT).map(result).collect()
}

fn values(board: &mut Board, against: Against) -> [Weights; 2] {
    let [mut fold, mut showdown] = [[0.0; HAND_COUNT]; 2];
    board.counterfactual(against, &mut fold, &mut showdown).unwrap();
    [fold, showdown]
}

fn assert_close([fold, showdown]: &[Weights; 2], wanted: &[[f64; 2]]) {
    for (hand, [met, net]) in wanted.iter().enumerate() {
        let errors = [fold[hand] - met, showdown[hand] - net];
        assert!(
            errors.iter().all(|it| it.abs() <= 1e-9 * met),
            "{}: {errors:?} of {met}",
            HANDS[hand]
        );
    }
}

fn some_weights(seed: u64) -> Weights {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    [(); _].map(|()| (random.next_u32() % 1500).saturating_sub(500) as f64 / 1000.0)
}

#[test]
fn rivers_agree_with_every_matchup_and_on_every_kernel() {
    let mut far_apart = [1e-300; HAND_COUNT];
    for (hand, weight) in [("As Ad", 1e305), ("As Kd", 1.0), ("Ad Kd", 1e-30)] {
        far_apart[hand_index(cards(hand)).unwrap()] = weight;
    }
    let boards =
        ["Qh 7h 8c 9d 6s", "Qh 7h 8h 9d 9s", "Th 7h 8h 9h 6c", "Kh Qh Jh Th 9h", "7c 7d 7h 7s 6c"];
    for (seed, (game, board)) in (0..).zip(
        [Game::Holdem, Game::ShortDeck]
            .into_iter()
            .flat_map(|it| boards.map(|board| (it, cards(board)))),
    ) {
        let dead = cards(["", "Ah Ac Kc Js"][seed as usize % 2]);
        let left = Deck::of(game).left - board - dead;
        for (weights, is_random) in
            [(some_weights(seed), false), (far_apart, false), ([1.0; _], true)]
        {
            let against = if is_random { Against::Random } else { (&weights).into() };
            let found = values(&mut Board::new(game, board, dead).unwrap(), against);
            assert_close(&found, &every_matchup(game, board, left, &weights));
            for backend in Backend::supported() {
                let mut other = Board::unset(backend, game);
                other.set(board, left);
                assert!(values(&mut other, against) == found);
            }
        }
    }
}

#[test]
fn flops_and_turns_are_the_mean_of_their_rivers() {
    for (game, board, boards) in
        [(Game::ShortDeck, "Qh 7h 7c", 378.0), (Game::Holdem, "Qh 7h 2c 9c", 43.0)]
    {
        let (board, dead, weights) = (cards(board), cards("Ah"), some_weights(1));
        for against in [Against::Random, (&weights).into()] {
            let (mut wanted, mut counts) = (vec![[0.0; 2]; HAND_COUNT], vec![0; 10 * HAND_COUNT]);
            let mut prepared = Board::new(game, board, dead).unwrap();
            for rest in Subsets::new(Deck::of(game).left - board - dead, 5 - board.len()) {
                prepared.set_cards(board | rest, dead).unwrap();
                let [fold, showdown] = values(&mut prepared, against);
                for hand in (0..HAND_COUNT).filter(|&hand| fold[hand] > 0.0) {
                    wanted[hand] = [
                        wanted[hand][0] + fold[hand] / boards,
                        wanted[hand][1] + showdown[hand] / boards,
                    ];
                    counts[10 * hand
                        + ((5.0 + 5.0 * showdown[hand] / fold[hand] + 1e-9) as usize).min(9)] += 1;
                }
            }
            prepared.set_cards(board, dead).unwrap();
            assert_close(&values(&mut prepared, against), &wanted);
            let mut found = vec![9; counts.len()];
            prepared.histograms(against, &mut found).unwrap();
            assert!(found == counts);
        }
    }
}

#[test]
fn before_the_flop_a_hand_has_its_known_equity_or_none() {
    let (mut board, mut equities) =
        (Board::new(Game::Holdem, Cards::EMPTY, Cards::EMPTY).unwrap(), [0.0; _]);
    let mut queens = "QsQd".parse::<crate::HandRange>().unwrap().weights();
    board.hand_equity(&queens, &mut equities).unwrap();
    let equity = |hand| equities[hand_index(cards(hand)).unwrap()];
    assert!((equity("Ah Kh") - 0.462145).abs() < 1e-6 && equity("Qs 2c").is_nan());
    queens[0] = f64::NAN;
    assert_eq!(board.hand_equity(&queens, &mut equities), Err(BoardError::Weight(cards("2c 2d"))));
}

#[test]
fn the_numbering_has_no_gaps_ignores_the_names_of_suits_and_never_changes() {
    let board: Vec<_> = Card::parse_list("Qs 7h 7d 2s Tc").flatten().collect();
    let sizes = [
        (0, false, 169),
        (3, false, 1_286_792),
        (4, false, 13_960_050),
        (5, false, 123_156_254),
        (4, true, 55_190_538),
        (5, true, 2_428_287_420),
    ];
    let mut pinned = Vec::new();
    for (len, by_street, classes) in sizes {
        let (all, mut digest) = (Isomorphism::new(len, by_street).unwrap(), 0u64);
        assert!(all.classes() == classes && all.deal(classes).is_none());
        for index in (0..classes).step_by(classes as usize / 5000 + 1).chain([classes - 1]) {
            let (hand, board) = all.deal(index).unwrap();
            let renamed = |card: Card| {
                Card::from_index(card.index() & !3 | [2, 0, 1, 3][card.suit() as usize]).unwrap()
            };
            let others: Vec<_> = board.iter().copied().map(renamed).collect();
            assert_eq!(all.index(hand.iter().map(renamed).collect::<Cards>(), &others), Ok(index));
            digest = hand
                .iter()
                .chain(board)
                .fold(digest, |sum, card| sum.wrapping_mul(53).wrapping_add(card.index().into()));
        }
        pinned.push((all.index(cards("As Kd"), &board[..len]).unwrap(), digest));
    }
    assert_eq!(pinned, PINNED);
    let flops = Isomorphism::boards(3).unwrap();
    assert_eq!((flops.len(), flops.iter().map(|it| it.1).sum()), (1755, 22_100));
}

/// For each numbering: one deal's index, and a digest of the deals at 5,000 indices.
const PINNED: [(u64, u64); 6] = [
    (1, 5727945879996114449),
    (546926, 5747352306003970287),
    (8227210, 11496163953746765116),
    (52950018, 14140923261102688778),
    (27034067, 16137137259327933119),
    (1121573045, 17495716507029498055),
];

#[test]
fn a_few_hands_against_random_get_what_they_get_among_all() {
    let hands = ["Ah Kh", "7c 7s", "Qs 2d", "3h 3d"].map(cards);
    for board in ["Qh 7h 2c", "Qh 7h 2h 7d", "Qh 7h 2h 9h 5h"] {
        let mut board = Board::new(Game::Holdem, cards(board), cards("Kd")).unwrap();
        let [fold, showdown] = values(&mut board, Against::Random);
        for (hand, [won, tied, lost]) in hands.iter().zip(board.few_against_random(&hands)) {
            let hand = hand_index(*hand).unwrap();
            assert!(
                (won + tied + lost - fold[hand]).abs() + (won - lost - showdown[hand]).abs() < 1e-9
            );
        }
    }
}
