//! Omaha, short deck, the lows and split pots.

use serde_json::{Value, json};
use showdown::Game;

use crate::harness::*;

const SPLIT: &str = "2c 5d 7h Kc Kd | As 4s Kh 7c | Ad 9h Qc Qs\n";

#[test]
fn every_format_gives_both_halves_of_a_split_pot() {
    let run = |format| run_on(SPLIT, &format!("- --game omaha --hi-lo --format {format}")).ok();
    assert_eq!(
        run("text"),
        "High: Hand 1 wins: Full House beats Two Pairs | Low: Hand 1 wins: 7-5-4-2-A beats no low\n"
    );
    assert_eq!(
        run("csv"),
        "line,winner,reason,low_winner,low_reason,category_1,value_1,best_1,low_value_1,low_best_1,\
         category_2,value_2,best_2,low_value_2,low_best_2,error\n\
         1,1,Full House beats Two Pairs,1,7-5-4-2-A beats no low,\
         Full House,7278,Kc Kd Kh 7c 7h,6167,7h 5d 4s 2c As,Two Pairs,4858,Kc Kd Qc Qs 7h,,,\n"
    );
    let record: Value = serde_json::from_str(&run("jsonl")).unwrap();
    assert_eq!(
        record["hands"][0]["low"],
        json!({"value": 6167, "best": ["7h", "5d", "4s", "2c", "As"]})
    );
    assert_eq!((&record["low_winners"], &record["hands"][1]["low"]), (&json!([1]), &json!(null)));
    assert!(run("jsonl --summary").contains(r#""ties":0,"low_wins":[1,0],"low_ties":0,"#));
    assert_eq!(
        run("pretty"),
        "   Line Hand Own               Best five
      1      Board          │  K♣  K♦  7♥  5♦  2♣
        ▶ 1  A♠  K♥* 7♣* 4♠ │  K♣  K♦  K♥  7♣  7♥
          2  A♦  Q♣* Q♠* 9♥ │  K♣  K♦  Q♣  Q♠  7♥
             High: Full House beats Two Pairs
        ▶ 1  A♠* K♥  7♣  4♠*│  7♥  5♦  4♠  2♣  A♠
             Low: 7-5-4-2-A beats no low

"
    );
}

#[test]
fn lows_are_named_by_their_ranks() {
    for (args, line, result) in [
        ("razz", "5c4c3c2cAcKdKh 5d4d3d2dAdQcQh", "Tie: both have 5-4-3-2-A"),
        ("deuce-to-seven", "3c3d9h7s6s 7h5h4h3h2h", "Hand 1 wins: 3-3-9-7-6 beats 7-5-4-3-2 Flush"),
        ("five --hi-lo", "9c8d7h6s5s 9d8h7s6c5c", "High: Tie: both have Straight | Low: none"),
        (
            "holdem --hi-lo --players 3",
            "5c4d3h2sAc KdKh QdQh JdJh",
            "High: Hands 1, 2 and 3 tie: all have Straight | Low: Hands 1, 2 and 3 tie: all have 5-4-3-2-A",
        ),
    ] {
        assert_eq!(run_on(line, &format!("- --game {args}")).ok(), format!("{result}\n"));
    }
}

#[test]
fn each_game_has_its_own_values() {
    for (args, value) in [
        ("short-deck AsKsQsJsTs", "1404"),
        ("short-deck Js9d8c7h6s", "1"),
        ("razz KcKdKhKsQc", "1"),
        ("deuce-to-seven 7c5d4h3s2c", "7462"),
        ("omaha AsKsQsJsTs 2c2d3h4h", "1497"),
        ("stud --hi-lo 5c4d3h2sAc", "5854 6175"),
        ("stud --hi-lo 9c4d3h2sAc", "819 0"),
    ] {
        assert_eq!(run_on("", &format!("value --game {args}")).ok(), format!("{value}\n"));
    }
}

#[test]
fn every_game_judges_what_it_generates_within_80_columns() {
    for game in Game::ALL.iter().map(|game| game.name()) {
        let deals = run_on("", &format!("generate --game {game} --players any --lines 200")).ok();
        let hi_lo = if game.starts_with("omaha") { "--hi-lo" } else { "" };
        for format in ["--format pretty", "--summary"] {
            let shown =
                run_on(&deals, &format!("- --game {game} --players any {hi_lo} {format}")).ok();
            assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
            assert_eq!(shown.contains("At random"), format == "--summary" && hi_lo.is_empty());
        }
    }
}

#[test]
fn what_a_game_does_not_have_is_refused() {
    let low_card = run_on("6h 7c 8d Ks Qc Ad 5s Kd Qh", "- --game short-deck").exits(1);
    assert!(low_card.starts_with(r#"Error: line 1: unknown card "5s""#));
    run_on("", "- --game razz --hi-lo").fails_with(&["razz", "hi-lo"]);
    run_on("", "- --game omaha6 --players 8").fails_with(&["omaha6", "2 to 7"]);
    run_on("", "- --game omaha --engine table").fails_with(&["stud and holdem"]);
    let mut preferring = Folder::new().command("--game razz 5c4c3c2cAcKdKh 5d4d3d2dAdQcQh");
    Run::of(preferring.current_dir(".").env("SHOWDOWN_ENGINE", "table")).ok();
}
