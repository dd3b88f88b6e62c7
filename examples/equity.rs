//! How aces stand against a flush draw, street by street, and against unknown hands.

use showdown::{Card, Cards, Evaluator, Game, SampleOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hands: [Cards; 2] = ["As Ad".parse()?, "Kh Qh".parse()?];
    let board: Vec<Card> = Card::parse_list("9h 5h 2c Js 3h").collect::<Result<_, _>>()?;
    for (street, dealt) in [("before the flop", 0), ("flop", 3), ("turn", 4), ("river", 5)] {
        let equity = Game::Holdem.equity(&board[..dealt], &hands, [])?;
        println!("{street:16}{:6.2}% of {} boards", 100.0 * equity.hands[0].share, equity.boards);
    }
    let mut evaluator = Evaluator::new(Game::Holdem);
    for opponents in [1, 3, 9] {
        let options = SampleOptions::new().opponents(opponents).samples(1_000_000);
        let found = evaluator.sampled_equity([], hands[0], [], options)?;
        let [equity, error] = [found.equity, found.standard_error].map(|it| 100.0 * it);
        println!("against {opponents} random{equity:6.2}% ± {error:.2}");
    }
    Ok(())
}
