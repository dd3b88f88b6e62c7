//! The `equity` command.

use crate::harness::*;

#[test]
fn every_format_gives_the_counts() {
    let run =
        |format| run_on("9h5h2c KhQh KdQs\nAs As\n", &format!("equity --format {format}")).exits(1);
    assert_eq!(run("text"), "0.681818 0.318182\nError: line 2: duplicate card \"As\"\n");
    assert_eq!(
        run("csv"),
        r#"line,board,boards,hand,cards,wins,ties,equity,error
1,9h 5h 2c,990,1,Kh Qh,360,630,0.681818,
1,9h 5h 2c,990,2,Kd Qs,0,630,0.318182,
2,,,,,,,,"duplicate card ""As"""
"#
    );
    assert_eq!(
        run("jsonl").lines().next().unwrap(),
        r#"{"line":1,"board":["9h","5h","2c"],"boards":990,"hands":[{"cards":["Kh","Qh"],"wins":360,"ties":630,"equity":0.681818},{"cards":["Kd","Qs"],"wins":0,"ties":630,"equity":0.318182}]}"#
    );
    assert!(run("pretty").contains("1  K♥  Q♥   68.18%  36.36%  63.64% ███"));
}

#[test]
fn streets_and_notations_may_change_from_line_to_line() {
    let (flop, preflop) = ("9h5h2c KhQh KdQs\n".repeat(40), "As 8s Th 7s\n".repeat(40));
    let shares =
        ["0.681818 0.318182\n", "0.633098 0.366902\n"].map(|line| line.repeat(40)).concat();
    for kernel in kernels() {
        let found =
            run_on([&flop[..], &preflop].concat().repeat(2), &format!("equity --kernel {kernel}"));
        assert_eq!(found.ok(), shares.repeat(2));
    }
}

#[test]
fn a_few_slow_lines_are_shared_among_the_threads() {
    let deals = "As Ad Ks Kd 9h 8h 7c 6c\n".repeat(40);
    let [one, two] = [1, 2].map(|threads| {
        run_on(&deals, &format!("equity --game omaha --players 2 --stats -j {threads}"))
    });
    assert!(two.stderr.contains("2 threads"), "{}", two.stderr);
    assert_eq!(one.exits(0), two.exits(0));
}

#[test]
fn faults_of_a_line_are_numbered() {
    for (args, line, error) in [
        ("--dead Kh --dead 2d", "AsAd KhQs", "duplicate card \"Kh\"\n"),
        ("", "2c 7d 9h Js As Ad Kh Qs", "the number of players is unclear; "),
        ("", "AsAdKsKd QhQcJhJc", "the number of players is unclear; try --game omaha\n"),
        ("--game omaha", "AsAd KhKd", "no deal has 4 cards; try --game holdem or short-deck\n"),
        ("", "AKs QQ+", "unknown card \"AKs\"; for ranges and unknown hands, try showdown ranges"),
        ("", "AsAd", "no deal has 2 cards; equity needs the cards of two players"),
    ] {
        let found = run_on(line, &format!("equity {args}")).exits(1);
        assert!(found.starts_with(&format!("Error: line 1: {error}")), "{found}");
    }
}

#[test]
fn what_equity_does_not_do_is_named() {
    run_on("", "equity AsAd KQs").fails_with(&["KQs", "ranges"]);
    run_on("", "equity AsAd random").fails_with(&["unknown hands"]);
    run_on("", "equity AsAd KhKd --dead 2c 3c 4d 5h").fails_with(&["--dead", "one word"]);
    run_on("", "equity --game razz").fails_with(&["razz", "board"]);
    run_on("", "equity --game short-deck --dead 2c").fails_with(&["--dead", "2c"]);
    run_on("", "equity --game omaha6 --players 7 --dead 2c3c4c5c6c7c")
        .fails_with(&["--dead", "too few"]);
}

#[test]
fn two_hyphens_between_cards_are_a_bar() {
    for args in
        ["Qs Qd Ah Kh -- 2h 7h 9c", "Qs Qd -- Ah Kh -- 2h 7h 9c", "-- Qs Qd Ah Kh -- 2h 7h 9c"]
    {
        let line = args.trim_start_matches("-- ").replace("--", "|");
        assert_eq!(run_on("", &format!("equity {args}")).stdout, run_on(line, "equity").stdout);
    }
    let expected = run_on("2h7h9c QsQd AhKh", "equity").ok();
    assert_eq!(
        run_on("", "equity Qs Qd Ah Kh -- 2h 7h 9c --board-last --players 2").ok(),
        expected
    );
}
