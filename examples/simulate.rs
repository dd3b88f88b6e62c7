//! How often does each kind of hand win a six-player showdown in hold'em?

use showdown::{Category, Evaluator, Game, Generator, Players};

const BATCHES: usize = 1000;
const BATCH: usize = 2000;

fn main() -> Result<(), showdown::Error> {
    let game = Game::Holdem;
    let mut dealer = Generator::new(1).game(game).players(Players::Exactly(6)).dealer()?;
    let mut evaluator = Evaluator::new(game);

    // The pots that each value has won, counting a split pot in parts.
    let mut pots = vec![0.0; 7463];
    for _ in 0..BATCHES {
        let outcomes = evaluator.evaluate(dealer.deal(BATCH));
        for seat in 0..6 {
            for (&value, share) in outcomes.values(seat).iter().zip(outcomes.shares(seat)) {
                pots[usize::from(value)] += share;
            }
        }
    }

    for category in Category::ALL {
        let values = (1..).map_while(|number| game.ranking().value(number));
        let in_category = values.filter(|value| value.category() == category);
        let won: f64 = in_category.map(|value| pots[usize::from(value.get())]).sum();
        println!("{category:16}{:7.3}%", 100.0 * won / (BATCHES * BATCH) as f64);
    }
    Ok(())
}
