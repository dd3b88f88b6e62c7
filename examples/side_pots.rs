//! One all-in of Omaha hi-lo: who is paid, and what each could expect on the flop.

use showdown::{Cards, Deals, Evaluator, Game, Job};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hands = ["As2s9c9d".parse()?, "KsKdQcJc".parse()?, "KhTcQdJd".parse()?, Cards::EMPTY];
    let bets = [40, 100, 160, 15];
    let settlement = Game::Omaha.judge_hi_lo("3h 4d Kc 8c Qh".parse()?, &hands)?.settle(&bets)?;
    println!("{settlement}\n");

    let (mut deals, mut expected) = (Deals::for_job(Job::Equity, Game::Omaha, 4)?, [0.0; 4]);
    deals.push("3h 4d Kc".parse()?, &hands)?;
    Evaluator::hi_lo(Game::Omaha)?.expected_payouts(&deals, &bets, &mut expected)?;
    for (seat, (paid, expected)) in settlement.payouts.iter().zip(expected).enumerate() {
        println!("seat {} was paid {paid}, and could expect {expected:.1}", seat + 1);
    }
    Ok(())
}
