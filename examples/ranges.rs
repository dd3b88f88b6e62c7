//! Which of a wide range's hands are ahead of a tight range on one flop?

use showdown::{Game, HandRange, Judge, RangeOptions, Split};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ranges: [HandRange; 2] = ["15%".parse()?, "JJ+,AQs+".parse()?];
    let options = RangeOptions::new().split_by(Split::Hand);
    let answer =
        Judge::new().game(Game::Holdem).range_equity(&ranges, "Qh 7h 2c".parse()?, options)?;

    for (range, figures) in ranges.iter().zip(&answer.ranges) {
        println!("{:5.1}%  {range}", 100.0 * figures.equity);
    }
    for row in answer.split.iter().filter(|row| row.equity > 0.5) {
        println!("{} has {:.1}%", row.cards, 100.0 * row.equity);
    }
    Ok(())
}
