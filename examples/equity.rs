//! How aces stand against a flush draw, street by street.

use showdown::{Card, Game, ParseError};

fn cards(text: &str) -> Result<Vec<Card>, ParseError> {
    text.split(' ').map(str::parse).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (hands, board) = ([cards("As Ad")?, cards("Kh Qh")?], cards("9h 5h 2c Js 3h")?);
    for (street, dealt) in [("before the flop", 0), ("flop", 3), ("turn", 4), ("river", 5)] {
        let equity = Game::Holdem.equity(&board[..dealt], &hands, &[])?;
        println!("{street:16}{:6.2}% of {} boards", 100.0 * equity.hands[0].share, equity.boards);
    }
    Ok(())
}
