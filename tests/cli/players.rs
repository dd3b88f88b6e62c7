//! Tables of many players, and files that are not only cards.

use serde_json::{Value, json};

use crate::harness::*;

const THREE: &str = "Qs Qd 8c 5h 2d | Ac Td | 7c 6d | As Tc\n";

#[test]
fn mistakes_that_other_programs_have_shipped_are_not_made() {
    for row in include_str!("../../data/reported.tsv").lines() {
        let [options, line, answer, mistake] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        assert_eq!(run_on(line, &format!("{options} -")).ok(), format!("{answer}\n"), "{mistake}");
    }
}

#[test]
fn a_log_is_judged_as_it_stands() {
    assert_eq!(
        run_on(include_str!("../../data/table.log"), "- --game holdem --players any --ignore-text")
            .ok(),
        "Hand 1 wins: Flush beats Three of a Kind\n\
         Hand 1 wins: Straight beats Three of a Kind\n\
         Hands 1 and 3 tie: both have Two Pairs\n"
    );
}

#[test]
fn every_format_names_who_tied() {
    let run = |args| run_on(THREE, &format!("- --game holdem {args}")).ok();
    assert_eq!(run("--players 3"), "Hands 1 and 3 tie: both have Pair\n");
    assert_eq!(
        run("--players any --format csv").lines().nth(1).unwrap(),
        "1,1 3,both have Pair,Pair,3677,Qd Qs Ac Td 8c,Pair,3512,Qd Qs 8c 7c 6d,Pair,3677,Qd Qs As Tc 8c".to_owned() + &",".repeat(22)
    );
    let record: Value = serde_json::from_str(&run("--players 3 --format jsonl")).unwrap();
    assert_eq!((&record["winners"], &record["hands"][2]["value"]), (&json!([1, 3]), &json!(3677)));
    assert!(
        run("--players 3 --summary --format jsonl")
            .starts_with(r#"{"deals":1,"wins":[0,0,0],"ties":1,"#)
    );
    assert_eq!(
        run("--players 3 --format pretty"),
        "   Line Hand Own       Best five           Result
      1      Board  │  Q♦  Q♠  8♣  5♥  2♦
        = 1  A♣*10♦*│  Q♦  Q♠  A♣ 10♦  8♣  Tie: both have Pair
          2  7♣* 6♦*│  Q♦  Q♠  8♣  7♣  6♦
        = 3  A♠*10♣*│  Q♦  Q♠  A♠ 10♣  8♣

"
    );
    let all_tie = run_on("As Ks Qs Js Ts 2c 2d 3c 3d 4c 4d", "- --game holdem --players any");
    assert_eq!(all_tie.ok(), "Hands 1, 2 and 3 tie: all have Royal Flush\n");
}

#[test]
fn reordering_the_seats_only_renumbers_the_winners() {
    let deals = run_on("", "generate --game holdem --players any --lines 3000 --seed 3").ok();
    let reverse = |line: &str| {
        let cards: Vec<_> = line.split(' ').collect();
        let seats = cards[5..].chunks(2).rev().flatten();
        cards[..5].iter().chain(seats).copied().collect::<Vec<_>>().join(" ") + "\n"
    };
    let [forwards, backwards] = [deals.clone(), deals.lines().map(reverse).collect()]
        .map(|deals| run_on(deals, "- --game holdem --players any --format jsonl").ok());
    assert_eq!(forwards.lines().count(), 3000);
    for lines in forwards.lines().zip(backwards.lines()) {
        let [a, b]: [Value; 2] = [lines.0, lines.1].map(|line| serde_json::from_str(line).unwrap());
        let players = a["hands"].as_array().unwrap().len() as u64;
        let winners = b["winners"].as_array().unwrap().iter().rev();
        let renumbered: Vec<_> = winners.map(|seat| players + 1 - seat.as_u64().unwrap()).collect();
        assert_eq!((&a["winners"], &a["reason"]), (&json!(renumbered), &b["reason"]));
    }
}

#[test]
fn settings_that_do_not_go_together_are_refused() {
    run_on(DEAL, "- --players 8").fails_with(&["stud", "2 to 7"]);
    run_on("", "generate --lines 1 --players 8").fails_with(&["stud", "2 to 7"]);
    run_on(DEAL, "- --game holdem --board-last --separate-decks").fails_with(&["separate decks"]);
    run_on(DEAL, "- --summary --errors-only").exits(2);
    let ten_players = "2c 3c 4c 5c 7c 8d 9d ".repeat(10);
    assert!(
        run_on(ten_players, "- --players 10 --separate-decks")
            .ok()
            .ends_with("and 10 tie: all have Flush\n")
    );
}

#[test]
fn errors_only_keeps_the_errors_and_their_numbers() {
    let deals = run_on("", "generate --lines 3000 --players any --illegal 0.1").ok();
    let all = run_on(&deals, "- --players any").exits(1);
    let errors: String =
        all.split_inclusive('\n').filter(|line| line.starts_with("Error")).collect();
    assert!((240..360).contains(&errors.lines().count()));
    assert_eq!(run_on(&deals, "- --players any --errors-only").exits(1), errors);
}

#[test]
fn cards_may_be_arguments_unless_a_file_has_their_name() {
    let folder = Folder::new();
    assert_eq!(folder.run("value AsKsQsJsTs").ok(), "7462\n");
    assert_eq!(
        folder.run("--game holdem AsAd KhQs 2c7d9hJs3c").ok(),
        "Hand 1 wins: Pair beats High Card\n"
    );
    let quoted =
        Run::of(folder.command("--game holdem").args(["As Ad", "Kh Qs", "2c 7d 9h Js 3c"]));
    assert_eq!(quoted.ok(), "Hand 1 wins: Pair beats High Card\n");
    folder.run("value As Ks Qs Js Xs").fails_with(&["Xs", "neither cards nor a file"]);
    folder.write("as", DEAL);
    assert_eq!(folder.run("as").ok(), VERDICT);
}

#[test]
fn a_file_name_that_promises_another_format_gets_a_warning() {
    let folder = Folder::with_input(DEAL);
    assert!(folder.run("in.txt -o out.csv").stderr.contains("--format csv"));
    assert_eq!(folder.read("out.csv"), VERDICT);
    folder.run("in.txt -o out.csv --format csv").ok();
}
