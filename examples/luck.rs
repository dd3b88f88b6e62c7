//! Lists the all-ins of a hand history, with what the hero won and could expect.
//!
//!     cargo run --example luck [FILE]

use showdown::{Amount, Auditor, Input, PlayedHands};

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).unwrap_or("data/history.txt".to_owned());
    let (mut auditor, mut luck) = (Auditor::new(), Amount::ZERO);
    for found in PlayedHands::new(Input::open(&path)?)? {
        let hand = match found? {
            (_, Ok(hand)) => hand,
            (line, Err(cause)) => {
                eprintln!("{path}:{line}: {cause}");
                continue;
            }
        };
        let audit = auditor.audit(&hand);
        for (player, &expected) in hand.players().iter().zip(audit.expected_nets()) {
            if audit.is_all_in && player.is_hero && !player.folded {
                println!(
                    "hand {}: {} got {}, and could expect {:.2}",
                    hand.number(),
                    player.cards,
                    player.net,
                    expected.to_f64()
                );
                luck += player.net - expected;
            }
        }
    }
    println!("luck: {:.2}", luck.to_f64());
    Ok(())
}
