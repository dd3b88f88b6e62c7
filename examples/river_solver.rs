//! Solves a river by counterfactual regret minimisation (CFR+).
//!
//! The bettor checks it down or bets the pot, and the caller then folds or calls. Each has a strategy
//! for all 1,326 hands at once, and `Board::counterfactual` gives the values at the ends of the tree.

use std::array::from_fn;
use std::error::Error;

use showdown::{Board, Cards, Game, HAND_COUNT, HandRange};

type PerHand = [f64; HAND_COUNT];

/// One choice between a passive and an aggressive action.
struct Node {
    regrets: [PerHand; 2],
    /// The mean over all rounds of how often each hand takes the aggressive action.
    average: PerHand,
}

impl Node {
    /// How often each hand takes the aggressive action: in proportion to its regret.
    fn strategy(&self) -> PerHand {
        let [passive, aggressive] = &self.regrets;
        from_fn(|it| (aggressive[it] + 1e-12) / (passive[it] + aggressive[it] + 2e-12))
    }

    /// Learns from the `values` of both actions. Later rounds count for more.
    fn update(&mut self, values: [PerHand; 2], round: f64) {
        for (hand, often) in self.strategy().into_iter().enumerate() {
            let mean = (1.0 - often) * values[0][hand] + often * values[1][hand];
            for (regrets, values) in self.regrets.iter_mut().zip(&values) {
                regrets[hand] = (regrets[hand] + values[hand] - mean).max(0.0);
            }
            self.average[hand] += (often - self.average[hand]) * 2.0 / (round + 1.0);
        }
    }
}

/// How often the bettor bets and the caller calls, over their whole ranges.
fn solve(board: &str, bettor: &str, caller: &str) -> Result<[f64; 2], Box<dyn Error>> {
    let mut river = Board::new(Game::Holdem, board.parse::<Cards>()?, Cards::EMPTY)?;
    let ranges = [bettor.parse::<HandRange>()?.weights(), caller.parse::<HandRange>()?.weights()];
    let [mut bet, mut call] = [(); 2].map(|()| Node { regrets: [[0.0; _]; 2], average: [0.0; _] });
    // The fold and showdown values against a range, of which each hand gets here so often.
    let mut against = |range: &PerHand, often: PerHand| {
        let (reach, mut fold, mut showdown) =
            (from_fn(|it| range[it] * often[it]), [0.0; _], [0.0; _]);
        river
            .counterfactual::<f64>(&reach as &PerHand, &mut fold, &mut showdown)
            .map(|()| [fold, showdown])
    };
    // Each player has 1 in the pot, and the bet is 2.
    let [_, checked] = against(&ranges[1], [1.0; _])?;
    for round in (1..=2000).map(f64::from) {
        let [folded, _] = against(&ranges[1], call.strategy().map(|often| 1.0 - often))?;
        let [_, called] = against(&ranges[1], call.strategy())?;
        bet.update([checked, from_fn(|it| folded[it] + 3.0 * called[it])], round);
        let [met, shown] = against(&ranges[0], bet.strategy())?;
        call.update([met.map(|it| -it), shown.map(|it| 3.0 * it)], round);
    }
    let mean = |node: &Node, range: &PerHand| {
        node.average.iter().zip(range).map(|(a, b)| a * b).sum::<f64>() / range.iter().sum::<f64>()
    };
    Ok([mean(&bet, &ranges[0]), mean(&call, &ranges[1])])
}

fn main() -> Result<(), Box<dyn Error>> {
    let [bets, calls] = solve("Qh 8d 7c 2s 2h", "AA,33", "JJ")?;
    println!("bets {:.1}% of the time, and is called {:.1}%", 100.0 * bets, 100.0 * calls);
    Ok(())
}

/// The bettor has the best hand or the worst. In theory they bet all of the first and half of the
/// second, and are called half the time.
#[test]
fn a_polarised_range_bluffs_a_third_of_its_bets() {
    let [bets, calls] = solve("Qh 8d 7c 2s 2h", "AA,33", "JJ").unwrap();
    assert!((bets - 0.75).abs() < 0.01 && (calls - 0.5).abs() < 0.01, "{bets} {calls}");
}
