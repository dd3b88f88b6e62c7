//! Our values against those of other crates, which share no code or method with ours.

use aya_poker::base::{Card as AyaCard, Hand as AyaHand};
use poker_eval::eval::{five, seven};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use showdown::{Card, Game, Generator, Hand, Input, Judge, Rank};

/// The card's number in `poker_eval`.
fn their_card(card: Card) -> usize {
    card.index().into()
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

fn aya_card(card: &Card) -> AyaCard {
    card.to_string().parse().unwrap()
}

fn aya(cards: &[Card]) -> AyaHand {
    cards.iter().map(aya_card).collect()
}

/// Seeded hands of `game`, each as its board and its own cards.
fn dealt(game: Game, board: usize) -> Vec<(Vec<Card>, Vec<Card>)> {
    let mut text = Vec::new();
    Generator::new(2).game(game).write_lines(20_000, &mut text).unwrap();
    let hand = |line: &str| {
        let cards: Vec<Card> = line.split(' ').map(|card| card.parse().unwrap()).collect();
        (cards[..board].to_vec(), cards[board..][..(cards.len() - board) / 2].to_vec())
    };
    str::from_utf8(&text).unwrap().lines().map(hand).collect()
}

/// Panics unless each of our values stands for one of theirs, and both have the same order.
fn assert_same_order<T: Ord + Copy>(game: Game, mut values: Vec<(u16, T)>) {
    values.sort();
    assert!(values.len() > 1000 && values[0].0 < values[values.len() - 1].0);
    for pair in values.windows(2) {
        assert_eq!(pair[0].0.cmp(&pair[1].0), pair[0].1.cmp(&pair[1].1), "{game:?}: {}", pair[0].0);
    }
}

#[test]
fn the_other_games_agree_with_aya_poker() {
    fn check<T: Ord + Copy>(game: Game, board: usize, theirs: fn(&[Card], &[Card]) -> Option<T>) {
        let both = |(board, own): &(Vec<_>, Vec<_>)| {
            Some((game.best(board, own).unwrap().value, theirs(board, own)?))
        };
        assert_same_order(game, dealt(game, board).iter().filter_map(both).collect());
    }
    for game in [Game::Omaha, Game::Omaha5, Game::Omaha6] {
        check(game, 5, |board, own| Some(aya_poker::omaha_rank(&aya(own), &aya(board))));
    }
    check(Game::ShortDeck, 5, |board, own| {
        Some(aya_poker::short_deck_rank(&aya(&[board, own].concat())))
    });
    check(Game::Razz, 0, |_, own| Some(aya_poker::ace_five_rank(&aya(own))));
    check(Game::DeuceToSeven, 0, |_, own| {
        // It takes A-5-4-3-2 for a straight.
        let is_wheel = "A5432".chars().all(|rank| format!("{own:?}").contains(rank));
        (!is_wheel).then(|| aya_poker::deuce_seven_rank(&aya(own)))
    });

    let low = |(board, own): &(Vec<_>, Vec<_>)| {
        let ours = Game::Omaha.best_low(board, own).unwrap().map_or(0, |low| low.value);
        let worst: Vec<Card> =
            ["8c", "7c", "6c", "5c", "4d"].map(|card| card.parse().unwrap()).into();
        let theirs = aya_poker::omaha_lo_rank(&aya(own), &aya(board));
        (ours, (theirs >= aya_poker::ace_five_rank(&aya(&worst))).then_some(theirs))
    };
    assert_same_order(Game::Omaha, dealt(Game::Omaha, 5).iter().map(low).collect());
}

/// Calls `visit` with every board that adds cards from `left` to `board` until it has five.
fn for_each_board(board: AyaHand, left: &[AyaCard], visit: &mut impl FnMut(&AyaHand)) {
    if board.len() == 5 {
        return visit(&board);
    }
    for (index, card) in left.iter().enumerate() {
        let mut longer = board;
        longer.insert_unchecked(card);
        for_each_board(longer, &left[index + 1..], visit);
    }
}

/// The seats that have the best value. A seat whose value is `None` cannot win.
fn best_seats<T: Ord>(values: impl Iterator<Item = Option<T>>) -> Vec<usize> {
    let values: Vec<_> = values.collect();
    let best = values.iter().flatten().max();
    (0..values.len()).filter(|&seat| best.is_some() && values[seat].as_ref() == best).collect()
}

/// One hand's results over all boards.
#[derive(Clone, Default)]
struct Tally {
    wins: u64,
    ties: u64,
    pots: f64,
}

/// The number of boards and each hand's results, from judging every board with `aya_poker`.
fn enumerate_with_aya(
    game: Game,
    hi_lo: bool,
    board: &[Card],
    hands: &[&[Card]],
    left: &[Card],
) -> (u64, Vec<Tally>) {
    let hands: Vec<_> = hands.iter().map(|hand| aya(hand)).collect();
    let left: Vec<_> = left.iter().map(aya_card).collect();
    let worst_low = ["8c", "7c", "6c", "5c", "4d"].map(|card| card.parse().unwrap());
    let worst_low = aya_poker::ace_five_rank(&aya(&worst_low));

    let (mut boards, mut tallies) = (0, vec![Tally::default(); hands.len()]);
    for_each_board(aya(board), &left, &mut |board| {
        let seven = |own: &AyaHand| own.iter().chain(board.iter()).copied().collect::<AyaHand>();
        let high_winners = match game {
            Game::Holdem => {
                best_seats(hands.iter().map(|own| Some(aya_poker::poker_rank(&seven(own)))))
            }
            Game::ShortDeck => {
                best_seats(hands.iter().map(|own| Some(aya_poker::short_deck_rank(&seven(own)))))
            }
            _ => best_seats(hands.iter().map(|own| Some(aya_poker::omaha_rank(own, board)))),
        };
        let low = |own: &AyaHand| {
            let low = match game {
                _ if !hi_lo => return None,
                Game::Holdem => aya_poker::ace_five_rank(&seven(own)),
                _ => aya_poker::omaha_lo_rank(own, board),
            };
            (low >= worst_low).then_some(low)
        };
        let mut low_winners = best_seats(hands.iter().map(low));
        if low_winners.is_empty() {
            low_winners.clone_from(&high_winners);
        }

        boards += 1;
        for (seat, tally) in tallies.iter_mut().enumerate() {
            let won = [&high_winners, &low_winners].into_iter().filter(|it| it.contains(&seat));
            let share: f64 = won.map(|winners| 0.5 / winners.len() as f64).sum();
            tally.wins += u64::from(share == 1.0);
            tally.ties += u64::from(0.0 < share && share < 1.0);
            tally.pots += share;
        }
    });
    (boards, tallies)
}

/// Deals `players` hands of `own` cards and a board of `board_len`, leaves at most `most_left` cards
/// to come, and compares the equities.
fn check_random_equity(
    random: &mut Xoshiro256PlusPlus,
    (game, own, hi_lo): (Game, usize, bool),
    (board_len, most_left): (usize, usize),
    players: usize,
) {
    let mut deck = Card::ALL.to_vec();
    deck.retain(|card| game != Game::ShortDeck || card.rank() >= Rank::Six);
    deck.sort_by_cached_key(|_| random.next_u64());
    let (board, rest) = deck.split_at(board_len);
    let (hands, rest) = rest.split_at(players * own);
    let (left, dead) = rest.split_at(most_left.min(rest.len()));
    let hands: Vec<_> = hands.chunks(own).collect();

    let equity = if hi_lo { Game::hi_lo_equity } else { Game::equity };
    let ours = equity(game, board, &hands, dead).unwrap();
    let (boards, theirs) = enumerate_with_aya(game, hi_lo, board, &hands, left);
    let deal = format!("{game:?}, hi-lo {hi_lo}, board {board:?}, hands {hands:?}, dead {dead:?}");
    assert_eq!((ours.boards, ours.hands.len()), (boards, players), "{deal}");
    for (ours, theirs) in ours.hands.iter().zip(theirs) {
        assert_eq!((ours.wins, ours.ties), (theirs.wins, theirs.ties), "{deal}");
        assert!((ours.share - theirs.pots / boards as f64).abs() < 1e-9, "{deal}");
    }
}

/// 9 kinds of game, 6 kinds of street, 2 to 6 players and 2 deals of each make 540 deals.
#[test]
fn equities_agree_with_judging_every_board_with_aya_poker() {
    let games = [(Game::Holdem, 2), (Game::Omaha, 4), (Game::Omaha5, 5), (Game::Omaha6, 6)]
        .into_iter()
        .flat_map(|(game, own)| [(game, own, false), (game, own, true)])
        .chain([(Game::ShortDeck, 2, false)]);
    // The cards on the board, and the most that are left to come. The others are dead, which keeps
    // a deal before the flop to 1,287 boards.
    let streets = [(0, 13), (3, 52), (3, 15), (4, 52), (4, 15), (5, 52)];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for game in games {
        for street in streets {
            for players in (2..=6).chain(2..=6) {
                check_random_equity(&mut random, game, street, players);
            }
        }
    }
}

/// Unlike the test above, this one has deals before the flop with nearly the whole deck to come.
#[test]
fn holdem_equities_agree_with_pokers() {
    let id = |card: &Card| their_card(*card) as u8;
    let range = |own: &[Card]| {
        let combo = pokers::Combo(id(&own[0]).max(id(&own[1])), id(&own[0]).min(id(&own[1])), 100);
        pokers::HandRange { hands: vec![combo], char_vec: vec![] }
    };
    let mask = |cards: &[Card]| cards.iter().map(|card| 1u64 << id(card)).sum();
    for (nth, (five, four)) in dealt(Game::Omaha, 5).into_iter().take(12).enumerate() {
        let hands = [&four[..2], &four[2..], &five[3..]];
        let (hands, (board, dead)) =
            (&hands[..2 + nth % 2], five[..3].split_at([0, 3, 3][nth % 3]));
        let ranges: Vec<_> = hands.iter().copied().map(range).collect();
        let theirs =
            pokers::exact_equity(&ranges, mask(board), mask(dead), 1, Default::default(), |_| {});
        let ours = Game::Holdem.equity(board, hands, dead).unwrap();
        for (ours, theirs) in ours.hands.iter().zip(theirs.unwrap().equities) {
            assert!((ours.share - theirs).abs() < 1e-6, "{board:?} {hands:?}");
        }
    }
}

#[test]
fn ranges_agree_with_pokers() {
    for (ranges, board) in [
        (&["QQ+,AKs", "99+,AQs+"][..], ""),
        (&["22+,A2s+,KTs+,ATo+", "55+,A7s+,KQo"], "Ks9s4d"),
        (&["AhKh", "random"], "Qh7h2c"),
        (&["TT+,AK", "random"], "Qh7h2c2d"),
        (&["JJ+", "AQs+", "77,88"], "Js8s2d"),
    ] {
        let theirs: Vec<_> =
            ranges.iter().map(|it| pokers::HandRange::from_string(it.to_string())).collect();
        let theirs = pokers::exact_equity(
            &theirs,
            pokers::get_card_mask(board),
            0,
            1,
            Default::default(),
            |_| {},
        );
        let ours: Vec<_> = ranges.iter().map(|it| it.parse().unwrap()).collect();
        let options = showdown::RangeOptions::new().exact();
        let ours =
            Judge::new().game(Game::Holdem).range_equity(&ours, board.parse().unwrap(), options);
        for (ours, theirs) in ours.unwrap().ranges.iter().zip(theirs.unwrap().equities) {
            assert!((ours.equity - theirs).abs() < 1e-9, "{ranges:?} on {board}");
        }
    }
}
