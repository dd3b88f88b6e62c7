//! The `ranges` command.

use crate::harness::{Folder, run_on};

const QUESTION: &str = "KK+ vs JJ+ on 8s5d2c3h";
const ANSWER: &str = "0.787081 0.212919\n";

#[test]
fn a_question_is_the_same_however_it_is_given() {
    assert_eq!(Folder::new().run(&format!("ranges {QUESTION}")).ok(), ANSWER);
    for line in [
        "\u{feff}kk+  VS jj+ ON 8♠ 5♦ 2♣ 3♥ # the turn\r\n",
        "\"KK,AA vs JJ,QQ,KK,AA on 8s,5d,2c,3h\",,\n\n// done",
        "KK+\tvs\tJJ+\ton\t[8s 5d 2c] [3h];;",
    ] {
        assert_eq!(Folder::with_input(line).run("ranges in.txt").ok(), ANSWER, "{line}");
    }
    Folder::new().run("ranges questions.txt").fails_with(&["questions.txt"]);
}

#[test]
fn errors_stand_in_place_among_quick_and_slow_answers() {
    let crowded = ["JJ+"; 9].join(" vs ");
    let lines = [QUESTION, "AKx vs QQ", "", "AA vs AA vs AA", "AK", &crowded, "AA vs KK on QsQs2c"];
    let text = [&lines[..], &["AsAh vs random vs random", QUESTION]].concat().join("\n");
    let run = run_on(&text, "ranges -j 3");
    assert!(run.stderr.contains("sampled 1 question; the largest standard error is 0.0002"));
    let output = run.exits(1);
    let expected = [
        ANSWER.trim_end(),
        "Error: line 2: unknown item \"AKx\"",
        "Error: line 4: no deal fits these ranges",
        "Error: line 5: expected 2 to 10 ranges",
        "Error: line 6: no deal fits these ranges",
        "Error: line 7: duplicate card Qs",
        "0.73",
        ANSWER.trim_end(),
    ];
    assert_eq!(output.lines().count(), expected.len());
    assert!(output.lines().zip(expected).all(|(line, start)| line.starts_with(start)), "{output}");
}

#[test]
fn each_format_has_the_figures() {
    let output = |options: &str| run_on(QUESTION, &format!("ranges {options}")).ok();
    assert_eq!(
        output("--format csv").lines().nth(1),
        Some("1,8s 5d 3h 2c,0,1,12,0.760766,0.052632,0.787081,0.000000,")
    );
    let record = r#"{"line":1,"board":["8s","5d","3h","2c"],"samples":0,"ranges":[{"combos":12,"#;
    assert!(output("--format jsonl").starts_with(record));
    assert!(output("--format jsonl --by card").contains(r#"}],"by":[{"cards":["#));
    assert_eq!(output("--by hand").lines().count(), 12);
    assert_eq!(output("--by card --format csv").lines().count(), 1 + 48);
    for by in ["hand", "card"] {
        let pretty = output(&format!("--by {by} --format pretty"));
        assert!(pretty.contains("78.71%") && pretty.lines().all(|it| it.chars().count() <= 80));
    }
}

#[test]
fn settings_that_do_not_suit_ranges_end_the_run() {
    run_on(QUESTION, "ranges --game stud").fails_with(&["board"]);
    run_on(QUESTION, "ranges --game omaha --by hand").fails_with(&["--by"]);
    assert_eq!(run_on(QUESTION, "ranges --exact --samples 9").exits(2), "");
    assert!(run_on("AA vs KK", "ranges --by card").exits(1).contains("a board of 3 or 4"));
}

#[test]
fn a_comment_swallows_no_part_of_a_question() {
    for line in [
        "AKs vs QQ,#REF!,JJ on Qs8d3c",
        "AKs vs QQ, #REF!, JJ on Qs8d3c",
        "AKs vs QQ\t#N/A\ton Qs8d3c",
        "AKs vs QQ//JJ on Qs8d3c",
        "AKs vs QQ on Qs8d3c,#REF!",
        "#NAME?,,",
    ] {
        assert!(run_on(line, "ranges").exits(1).starts_with("Error: line 1: unknown"), "{line}");
    }
    assert_eq!(run_on(format!("#Why?\n{QUESTION} #2"), "ranges").ok(), ANSWER);
}

#[test]
fn only_comments_get_a_warning() {
    let run = run_on("#Range0#AA,KK\n#Board#Ks 9h 3d\n", "ranges");
    assert!(run.stderr.contains("only comments, and no question"));
    assert_eq!(run.exits(0), "");
    assert_eq!(run_on("\n \n", "ranges").stderr, "");
}

#[test]
fn equity_answers_a_question_too() {
    let answer = |args: &str| Folder::new().run(args).ok();
    assert_eq!(answer(&format!("equity {QUESTION}")), ANSWER);
    assert_eq!(answer("equity AsAd VS KhQs --dead 2c"), answer("equity AsAd KhQs --dead 2c"));
    let omaha = "AsKsQdJd vs 2c3c4h5h on 6s7s8d --game omaha --hi-lo --format csv";
    assert_eq!(answer(&format!("equity {omaha}")), answer(&format!("ranges {omaha}")));
    Folder::new().run("equity AA vs KK --players 3").fails_with(&["--players"]);
}

#[test]
fn other_commands_point_to_it() {
    for args in ["equity AKs QQ", "--game holdem AKs QQ 2c7d9hJs3c"] {
        Folder::new().run(args).fails_with(&["showdown ranges"]);
    }
    assert!(run_on("AhKh JsJd:0.9 Qs8d3c", "equity").exits(1).contains("showdown ranges"));
}

#[test]
fn a_range_may_come_from_a_file_that_is_never_overwritten() {
    let folder = crate::harness::Folder::with_input("\u{feff}QQ+\r\n[50]AKs[/50]\r\n");
    folder.write("JJ", "22");
    let wanted = crate::harness::Folder::new().run("ranges QQ+,AKs:0.5 vs JJ on Qs8d3c").ok();
    assert_eq!(folder.run("ranges in.txt vs JJ on Qs8d3c").ok(), wanted);
    folder.run("ranges in.txt vs JJ -o in.txt").fails_with(&["both a range and the output"]);
    folder.write("in.txt", "AKx");
    folder.run("ranges JJ vs in.txt").fails_with(&["in.txt", "unknown item"]);
}
