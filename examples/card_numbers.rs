//! Judges deals that another program holds as card numbers, and goes on after an illegal one.

use showdown::{CardNumbers, Deals, Evaluator, Game};

const FOLDED: u8 = CardNumbers::NONE;

fn main() -> Result<(), showdown::DealError> {
    let boards = [[0, 21, 30, 39, 4], [0, 21, 30, 39, 4], [48, 44, 40, 36, 32]];
    let hands = [
        [[51, 49], [FOLDED, FOLDED], [46, 43]],
        [[51, 49], [51, 50], [46, 43]],
        [[1, 2], [5, 6], [9, 10]],
    ];
    let numbers = CardNumbers::new(hands.as_flattened().as_flattened(), 2);

    let mut deals = Deals::new(Game::Holdem, 3)?;
    let on_error = |error| println!("{error}");
    deals.extend_from_numbers_or(numbers.boards(boards.as_flattened(), 5), on_error);

    let mut evaluator = Evaluator::new(Game::Holdem);
    let outcomes = evaluator.evaluate(&deals);
    for (row, (winners, reason)) in outcomes.winners().iter().zip(outcomes.reasons()).enumerate() {
        println!("row {row}: the winners are {winners:?}: {reason}");
    }
    Ok(())
}
