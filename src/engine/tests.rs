use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;

use super::*;
use crate::bulk::os::WorkerPool;
use crate::game::{Deals, Game, Hand, MAX_SEATS, Value, judge};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Card, Cards, Category, Verdict};
use crate::ranking::tests::classes;
use crate::ranking::{HIGH, HandColumn};
use crate::testing::{Random, complete};

static TABLE: LazyLock<Arc<Table>> =
    LazyLock::new(|| crate::bulk::build_table(Backend::best(), &WorkerPool::new(None)).unwrap());

/// Deals whose players number at random from `fewest` to `most`.
fn random_deals(game: Game, count: usize, fewest: usize, most: usize) -> Deals {
    let (variant, mut random) = (game.variant(), Random::new(count as u64));
    let mut deals = Deals::new(game, most).unwrap();
    for _ in 0..count {
        let players = fewest + random.below(most - fewest + 1);
        let cards = random.cards(variant.board + variant.own * players);
        let (board, own) = cards.split_at(variant.board);
        let own = |seat| own.chunks(variant.own).nth(seat).unwrap().iter().copied().collect();
        deals.push_unchecked(board.iter().copied().collect(), players, own);
    }
    deals
}

/// Checks on every kernel that the `table`, or the compute engine if there is none, agrees with the
/// functions for single hands.
fn check_random_deals(game: Game, table: Option<&Arc<Table>>) {
    let most = ((52 - game.variant().board) / game.variant().own).min(MAX_SEATS);
    for backend in Backend::supported() {
        let mut evaluator = Evaluator::with_engine(game, false, backend, table.cloned());
        for count in [0, 1, 7, 8, 9, 31, 32, 33, 257, 1500] {
            let hands = |deals: &Deals, deal| -> Vec<_> {
                deals.players(deal).map(|(_, own)| Hand(own | deals.board(deal))).collect()
            };
            let deals = random_deals(game, count, 2, 2);
            let found = evaluator.heads_up_verdicts(&deals);
            for (deal, hands) in (0..count).map(|deal| (deal, hands(&deals, deal))) {
                assert_eq!(Verdict(found[deal]), judge(hands[0], hands[1]), "{backend:?}");
            }

            let deals = random_deals(game, count, 2, most);
            let (outcomes, mut verdicts) = (evaluator.evaluate(&deals), Vec::new());
            outcomes.find_verdicts(&mut verdicts);
            for (deal, mut hands) in (0..count).map(|deal| (deal, hands(&deals, deal))) {
                let values: Vec<_> = hands.iter().map(|hand| hand.value().get()).collect();
                assert!(
                    values
                        .iter()
                        .enumerate()
                        .all(|(seat, &value)| outcomes.values(seat)[deal] == value)
                );
                hands.sort_by_key(|hand| std::cmp::Reverse(hand.value()));
                let wins = |&seat: &usize| values[seat] == hands[0].value().get();
                let winners: u16 = (0..values.len()).filter(wins).map(|seat| 1 << seat).sum();
                assert_eq!(outcomes.winners()[deal].0, winners, "{backend:?}");
                assert_eq!(Verdict(verdicts[deal]), judge(hands[0], hands[1]), "{backend:?}");
            }
        }
    }
}

#[test]
fn compute_follows_the_rules() {
    for game in [Game::Stud, Game::Five, Game::Holdem] {
        check_random_deals(game, None);
    }
}

#[test]
fn the_table_follows_the_rules() {
    for game in [Game::Stud, Game::Holdem] {
        check_random_deals(game, Some(&TABLE));
    }
}

#[test]
fn every_value_is_told_from_its_neighbours() {
    let all = Value::MIN.get()..=Value::MAX.get();
    let pairs = all.flat_map(|a| [0, 1, 7461, 11, 220].map(|step| (a, (a - 1 + step) % 7462 + 1)));
    let (mut first, mut second): (Vec<_>, Vec<_>) = pairs.unzip();
    for values in [&mut first, &mut second] {
        values.resize(values.len().next_multiple_of(MAX_LANES), 1);
    }
    let strength = |value: &u16| HIGH.strengths().strength(*value);
    let verdict =
        |(a, b): (&u16, &u16)| Verdict::between(strength(a.max(b)), strength(a.min(b)), b > a).0;
    let expected: Vec<_> = first.iter().zip(&second).map(verdict).collect();
    for backend in Backend::supported() {
        let mut found = vec![0; expected.len()];
        verdicts::of_values(backend, &HIGH, [&first, &second], &mut found);
        assert!(found == expected, "{backend:?}");
    }
}

/// The manual gives this figure.
#[test]
fn exhaustive_look_ups_reach_one_entry_for_each_class_of_hands() {
    let hands: Vec<_> = classes(HIGH.deck, 7).into_iter().filter(|hand| hand.len() == 7).collect();
    assert_eq!(Table::places(&hands).into_iter().collect::<HashSet<_>>().len(), 49_205 + 4_719);
}

/// Calls `check` with every hand of `len` cards and its value as a single hand, a batch at a time.
/// Returns how many hands have each value.
fn for_all_hands(len: usize, check: impl Fn(&[Cards], &[u16]) + Sync) -> Vec<u64> {
    let mut tops = Vec::new();
    complete(Cards::EMPTY, 3, &Card::ALL, &mut tops);
    let count_batch = |mut counts: Vec<u64>, top: &Cards| {
        let lowest = Card::ALL.iter().position(|&card| top.contains(card)).unwrap();
        let mut hands = Vec::new();
        complete(*top, len - 3, &Card::ALL[..lowest], &mut hands);
        let values: Vec<_> = hands.iter().map(|&hand| Hand(hand).value().get()).collect();
        check(&hands, &values);
        values.iter().for_each(|&value| counts[usize::from(value)] += 1);
        counts
    };
    let add = |a: Vec<u64>, b: Vec<u64>| a.iter().zip(b).map(|(a, b)| a + b).collect();
    tops.par_iter().fold(|| vec![0; 7463], count_batch).reduce(|| vec![0; 7463], add)
}

fn check_values(backend: Backend, table: Option<&Table>, hands: &[Cards], values: &[u16]) {
    let mut found = vec![0; hands.len().next_multiple_of(MAX_LANES)];
    match table {
        Some(table) => table.values(backend, HandColumn::without_board(hands), &mut found),
        None => (HIGH.any_five)(backend, HandColumn::without_board(hands), &mut found),
    }
    assert!(found[..hands.len()] == *values, "{backend:?}, table: {}", table.is_some());
}

/// Checks the game's stated probabilities too.
fn hands_by_category(counts: &[u64], game: Game) -> [u64; 10] {
    let mut hands = [0; 10];
    for value in 1..=7462 {
        hands[Value(value).category() as usize] += counts[usize::from(value)];
    }
    let total = hands.iter().sum::<u64>() as f64;
    assert_eq!(Category::ALL.map(|c| game.probability(c)), hands.map(|count| count as f64 / total));
    hands
}

#[test]
fn exhaustive_five_card_hands() {
    let counts = for_all_hands(5, |hands, values| {
        Backend::supported().for_each(|backend| check_values(backend, None, hands, values));
    });
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), 7462);
    assert_eq!(hands_by_category(&counts, Game::Five).iter().sum::<u64>(), 2_598_960);
}

#[test]
fn exhaustive_seven_card_hands() {
    let own_entry = TABLE.own_entries();
    let sum_of_places = std::sync::atomic::AtomicU64::new(0);
    // An emulator is there for one kernel, and would take long over the others.
    let backends = if std::env::var_os("SHOWDOWN_TEST_KERNEL").is_some() { 1 } else { usize::MAX };
    let counts = for_all_hands(7, |hands, values| {
        let (places, entries): (Vec<_>, Vec<_>) = hands.iter().copied().map(&own_entry).unzip();
        assert!(entries == values);
        let sum = places.iter().map(|&place| place as u64).sum();
        sum_of_places.fetch_add(sum, std::sync::atomic::Ordering::Relaxed);
        for backend in Backend::supported().take(backends) {
            check_values(backend, None, hands, values);
            check_values(backend, Some(&TABLE), hands, values);
        }
    });
    assert_eq!(sum_of_places.into_inner(), (0..133_784_560).sum::<u64>());
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), 4824);
    let [lesser @ .., straight_flushes, royal_flushes] = hands_by_category(&counts, Game::Stud);
    assert_eq!(
        lesser,
        [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848]
    );
    assert_eq!(straight_flushes + royal_flushes, 41_584);
}
