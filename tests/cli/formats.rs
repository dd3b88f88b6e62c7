//! What is written.

use crate::harness::*;

const TIE: &str = "5c 6d 7h 8s 9c ah kd 5d 6h 7s 8c 9d 2c 3h\n";

fn mixed() -> String {
    format!("{DEAL}\n=1+1\\\n{TIE}2c\n")
}

#[test]
fn csv() {
    assert_eq!(
        run_on(mixed(), "- --format csv").exits(1),
        r#"line,winner,reason,category_1,value_1,best_1,category_2,value_2,best_2,error
1,1,Two Pairs beats Pair,Two Pairs,4768,Kc Ks 4h 4s 6d,Pair,4082,Ac Ah Qc Jh Td,
3,,,,,,,,,"unknown card ""=1+1\\"""
4,tie,both have Straight,Straight,5858,9c 8s 7h 6d 5c,Straight,5858,9d 8c 7s 6h 5d,
5,,,,,,,,,"expected 14 cards, found 1"
"#
    );
    assert_eq!(
        run_on("JH AH TH KH QH\nx", "value --format csv").exits(1),
        "line,category,value,best,error\n1,Royal Flush,7462,Ah Kh Qh Jh Th,\n2,,,,\"unknown card \"\"x\"\"\"\n"
    );
    assert_eq!(run_on("", "value --format csv").ok(), "line,category,value,best,error\n");
}

#[test]
fn jsonl() {
    assert_eq!(
        run_on(mixed(), "- --format jsonl").exits(1),
        r#"{"line":1,"winners":[1],"reason":"Two Pairs beats Pair","hands":[{"category":"Two Pairs","value":4768,"best":["Kc","Ks","4h","4s","6d"]},{"category":"Pair","value":4082,"best":["Ac","Ah","Qc","Jh","Td"]}]}
{"line":3,"error":"unknown card \"=1+1\\\\\""}
{"line":4,"winners":[1,2],"reason":"both have Straight","hands":[{"category":"Straight","value":5858,"best":["9c","8s","7h","6d","5c"]},{"category":"Straight","value":5858,"best":["9d","8c","7s","6h","5d"]}]}
{"line":5,"error":"expected 14 cards, found 1"}
"#
    );
    assert_eq!(
        run_on("JH AH TH KH QH", "value --format jsonl").ok().trim_end(),
        r#"{"line":1,"category":"Royal Flush","value":7462,"best":["Ah","Kh","Qh","Jh","Th"]}"#
    );
}

#[test]
fn the_longest_reason_is_whole_in_every_format() {
    let deals = "9s 9d 9h Qc 2d 9s 9d 9h 3c 2d\n".repeat(200);
    for format in ["text", "csv", "jsonl"] {
        let results =
            run_on(&deals, &format!("- --game five --separate-decks --format {format}")).ok();
        let reason = "Three of a Kind beats Three of a Kind (kicker Queen vs Three)";
        assert_eq!(results.matches(reason).count(), 200);
    }
}

#[test]
fn pretty_reads_without_color() {
    let expected = r#"   Line Hand Best five             Rest    Result
      1 ▶ 1  K♣  K♠  4♥  4♠  6♦ │  5♠  3♥  Two Pairs beats Pair
          2  A♣  A♥  Q♣  J♥ 10♦ │  6♥  5♦

      3 ✗    Error: unknown card "=1+1\\"
                    "=1+1\\"

      4 = 1  9♣  8♠  7♥  6♦  5♣ │  A♥  K♦  Tie: both have Straight
        = 2  9♦  8♣  7♠  6♥  5♦ │  3♥  2♣

      5 ✗    Error: expected 14 cards, found 1
                    "2c"

"#;
    assert_eq!(run_on(mixed(), "- --format pretty").exits(1), expected);
    let colored = run_on(mixed(), "- --format pretty --color always").exits(1);
    assert!(colored.contains("\x1b[31m"));
    assert_eq!(anstream::adapter::strip_str(&colored).to_string(), expected);
}

#[test]
fn pretty_and_the_summary_fit_80_columns() {
    for game in ["stud", "five", "holdem --players any"] {
        let deals =
            run_on("", &format!("generate --lines 20000 --illegal 0.02 --game {game}")).ok();
        let long_words = ["x", "\\", "\u{e0001}"].map(|part| part.repeat(99) + "\0\n");
        let deals = deals + &long_words.concat();
        for args in ["--format pretty", "--summary"] {
            let shown = run_on(&deals, &format!("- --game {game} {args}")).exits(1);
            assert_eq!(shown.lines().find(|line| line.chars().count() > 80), None);
        }
    }
}

#[test]
fn summary() {
    assert_eq!(
        run_on(mixed(), "- --summary --format jsonl").exits(1).trim_end(),
        r#"{"deals":2,"wins":[1,0],"ties":1,"errors":2,"categories":{"High Card":0,"Pair":1,"Two Pairs":1,"Three of a Kind":0,"Straight":2,"Flush":0,"Full House":0,"Four of a Kind":0,"Straight Flush":0,"Royal Flush":0}}"#
    );
    let table = run_on(mixed(), "- --summary").exits(1);
    assert!(
        table.contains("Straight                      2   50.0000%    4.6194%  ████"),
        "{table}"
    );
    assert!(!run_on("", "- --summary").ok().contains("NaN"));

    let totals = run_on(DEAL.repeat(100_000), "- --summary --format jsonl -j 3").ok();
    assert!(totals.starts_with(r#"{"deals":100000,"wins":[100000,0],"ties":0,"errors":0,"#));
}

#[test]
fn any_bytes_come_out_as_text() {
    let mut state = 1u64;
    let mut noise = b"x\xe2\x80\xae\xc2\x9b\n".to_vec();
    noise.extend((0..200_000).map(|_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    }));
    for format in ["text", "csv", "jsonl", "pretty"] {
        let shown = run_on(&noise, &format!("- --format {format}")).exits(1);
        assert!(
            !shown.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{format}"
        );
        for line in shown.lines().skip(1) {
            match format {
                "jsonl" => {
                    assert!(serde_json::from_str::<serde_json::Value>(line).unwrap().is_object())
                }
                "csv" => {
                    let cell = line.split_once(",,,,,,,,,").unwrap().1.trim_start_matches('"');
                    assert!(cell.starts_with(char::is_alphabetic), "{line}");
                }
                _ => {}
            }
        }
    }
}
