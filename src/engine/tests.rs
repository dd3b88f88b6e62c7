use std::sync::LazyLock;

use rayon::prelude::*;

use super::*;
use crate::crew::Crew;
use crate::kernel::{Backend, Kernel};
use crate::poker::{Card, CardSet, Category, Game, Numbering, Strength, Value, Verdict};
use crate::testing::Random;

fn best_backend() -> Backend {
    Backend::new(Kernel::Auto).unwrap()
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| Table::build(best_backend(), &Crew::new(None)).unwrap());

fn value_by_the_rules(hand: CardSet) -> u16 {
    Numbering::get().value(Strength::of(hand)).get()
}

/// Holds `table`, or compute, to the rules on every kernel.
fn check_deals(hands: [&[CardSet]; 2], table: Option<&Table>) {
    let len = hands[0].len();
    let values =
        hands.map(|hands| hands.iter().copied().map(value_by_the_rules).collect::<Vec<_>>());
    let verdict = |deal: usize| {
        Verdict::between(Strength::of(hands[0][deal]), Strength::of(hands[1][deal])).0
    };
    let verdicts: Vec<_> = (0..len).map(verdict).collect();
    for backend in Backend::supported() {
        let mut evaluator = Evaluator::new(backend, table);
        assert_eq!(
            evaluator.evaluate(hands, Needs::Verdicts).verdicts[..len],
            verdicts,
            "{backend:?}"
        );
        let outcomes = evaluator.evaluate(hands, Needs::VerdictsAndValues);
        assert_eq!(outcomes.verdicts[..len], verdicts, "{backend:?}");
        assert_eq!(outcomes.values.each_ref().map(|found| &found[..len]), values, "{backend:?}");
    }
}

fn check_random_deals(hand_len: usize, table: Option<&Table>) {
    let mut random = Random::new(hand_len as u64);
    for deals in [0, 1, 7, 8, 9, 31, 32, 33, 63, 64, 65, 257, 3000] {
        // Hands that share all but two cards are often close.
        let deal = |_| {
            let cards = random.cards(hand_len + 2);
            let hand = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
            (hand(&cards[..hand_len]), hand(&cards[2..]))
        };
        let (first, second): (Vec<CardSet>, Vec<CardSet>) = (0..deals).map(deal).unzip();
        check_deals([&first, &second], table);
    }
}

#[test]
fn compute_follows_the_rules() {
    (5..=7).for_each(|hand_len| check_random_deals(hand_len, None));
}

#[test]
fn the_table_follows_the_rules() {
    check_random_deals(7, Some(&TABLE));
}

#[test]
fn every_value_is_told_from_its_neighbours() {
    let all = Value::MIN.get()..=Value::MAX.get();
    let pairs = all.flat_map(|a| [0, 1, 7461, 11, 220].map(|step| (a, (a - 1 + step) % 7462 + 1)));
    let (mut first, mut second): (Vec<_>, Vec<_>) = pairs.unzip();
    for values in [&mut first, &mut second] {
        values.resize(values.len().next_multiple_of(table::BATCH), 1);
    }
    let strength = |&value| Numbering::get().strength(Value(value));
    let verdict = |(a, b)| Verdict::between(strength(a), strength(b)).0;
    let expected: Vec<_> = first.iter().zip(&second).map(verdict).collect();
    for backend in Backend::supported() {
        let mut found = vec![0; expected.len()];
        compare::judge_values(backend, [&first, &second], &mut found);
        assert!(found == expected, "{backend:?}");
    }
}

/// Adds to `hands` every way of completing `held` with `count` of the first `below` cards.
fn complete(held: CardSet, count: usize, below: usize, hands: &mut Vec<CardSet>) {
    if count == 0 {
        return hands.push(held);
    }
    for top in count - 1..below {
        complete(held | CardSet::of(Card::ALL[top]), count - 1, top, hands);
    }
}

/// Calls `check` with every hand of `len` cards and its value by the rules, a batch at a time.
/// Returns how many hands have each value.
fn for_all_hands(len: usize, check: impl Fn(&[CardSet], &[u16]) + Sync) -> Vec<u64> {
    let mut tops = Vec::new();
    complete(CardSet::EMPTY, 3, Card::ALL.len(), &mut tops);
    let count_batch = |mut counts: Vec<u64>, top: &CardSet| {
        let lowest = Card::ALL.iter().position(|&card| top.contains(card)).unwrap();
        let mut hands = Vec::new();
        complete(*top, len - 3, lowest, &mut hands);
        let values: Vec<_> = hands.iter().copied().map(value_by_the_rules).collect();
        check(&hands, &values);
        values.iter().for_each(|&value| counts[usize::from(value)] += 1);
        counts
    };
    let add = |a: Vec<u64>, b: Vec<u64>| a.iter().zip(b).map(|(a, b)| a + b).collect();
    tops.par_iter().fold(|| vec![0; 7463], count_batch).reduce(|| vec![0; 7463], add)
}

fn check_values(backend: Backend, table: Option<&Table>, hands: &[CardSet], values: &[u16]) {
    let mut evaluator = Evaluator::new(backend, table);
    let found = &evaluator.evaluate([hands; 2], Needs::FirstValues).values[0];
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
