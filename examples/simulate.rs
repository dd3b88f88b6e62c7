//! How often seven random cards make each category.

use showdown::{Card, Category, Hand, Value};

const BATCHES: usize = 1000;
const BATCH: usize = 2048;

fn main() {
    let (mut deck, mut random) = (Card::ALL, 1u64);
    let mut deal = || {
        for place in 0..7 {
            // Any generator will do. This is Knuth's linear congruential one.
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            deck.swap(place, place + (random >> 33) as usize % (52 - place));
        }
        Hand::new(&deck[..7]).expect("a deck has no card twice")
    };

    let (mut values, mut counts) = ([Value::MIN; BATCH], [0; Category::ALL.len()]);
    for _ in 0..BATCHES {
        let hands: [Hand; BATCH] = std::array::from_fn(|_| deal());
        showdown::values(&hands, &mut values);
        values.iter().for_each(|value| counts[value.category() as usize] += 1);
    }
    for (category, count) in Category::ALL.into_iter().zip(counts) {
        println!("{category:16}{:7.3}%", 100.0 * f64::from(count) / (BATCHES * BATCH) as f64);
    }
}
