//! One all-in of Omaha hi-lo: who is paid, and what each could expect on the flop. Then the same
//! with a big-blind ante, and with the turn and the river run twice.

use showdown::{Bets, Cards, Deals, Evaluator, Game, Job};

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

    let boards = ["3h 4d Kc 8c Qh".parse()?, "3h 4d Kc Ad 9s".parse()?];
    let with_ante = Bets::new(&bets).dead_money(&[10]);
    println!("\n{}", Game::Omaha.settle_hi_lo(&boards, &hands, with_ante)?);
    Ok(())
}
