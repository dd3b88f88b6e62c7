//! Lists the deals of `data/export.csv` whose logged winner did not have the best hand.

use showdown::{Columns, Game, Input, Job, Judge};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let columns = Columns::seats(["cards_1", "cards_2", "cards_3", "cards_4"])
        .board("flop+turn+river")
        .keep(["hand_id", "winner"]);
    let judge = Judge::new().game(Game::Holdem).columns(columns);
    judge.for_each_batch(Job::Judge, Input::open("data/export.csv")?, |batch| {
        for (deal, winners) in batch.outcomes().winners().iter().enumerate() {
            let (id, logged) = (batch.kept(deal, 0), batch.kept(deal, 1));
            if !winners.iter().any(|seat| logged.parse() == Ok(seat + 1)) {
                println!("deal {id}: seat {logged} was paid, and did not win");
            }
        }
        for line in batch.illegal_lines() {
            println!("deal {}: {line}", line.kept(0).unwrap_or("?"));
        }
        Ok(())
    })?;
    Ok(())
}
