//! Judging two-player stud, `value`, and their options.

use std::collections::BTreeSet;
use std::path::Path;

use crate::harness::*;

#[test]
fn the_example_file_shows_every_category_and_a_tie() {
    let results = Folder::with_input(HANDS).run("in.txt").ok();
    assert!(results.starts_with(VERDICT) && results.ends_with("Tie: both have Straight\n"));
    for category in showdown::Category::ALL {
        assert!(results.contains(&format!("wins: {category} beats")), "{category}");
    }
}

#[test]
fn tricky_deals_get_the_answers_in_their_comments() {
    let text = include_str!("../../data/tricky.txt");
    let answers = text.lines().filter_map(|line| line.split_once(" # ")?.1.split(':').next());
    let answers: Vec<_> = answers.collect();
    assert_eq!(answers.len(), 10);
    for engine in ["table", "compute"] {
        let csv = run_on(text, &format!("- --format csv --engine {engine}")).exits(1);
        let answer = |row: &str| match row.split(',').collect::<Vec<_>>()[..] {
            [_, "", ..] => "illegal".to_owned(),
            [_, winner, _, _, first, _, _, second, ..] => format!("{winner} {first} {second}"),
            _ => panic!("{row}"),
        };
        assert_eq!(csv.lines().skip(1).map(answer).collect::<Vec<_>>(), answers);
    }
}

#[test]
fn results_keep_their_order_and_line_numbers_however_they_are_made() {
    let (mut text, mut expected) = (String::new(), String::new());
    let results = Folder::with_input(HANDS).run("in.txt").ok();
    let deals: Vec<_> = HANDS.lines().zip(results.lines()).collect();
    for line in 1..=80_000 {
        let (deal, result) = deals[line * line / 7 % deals.len()];
        if line % 997 == 0 {
            text += "ac 2d AC\n";
            expected += &format!("Error: line {line}: duplicate card \"AC\"\n");
        } else {
            text += &format!("{deal}\n");
            expected += &format!("{result}\n");
        }
    }
    let folder = Folder::with_input(&text);
    let ways = ["-j 1", "-j 2", "-j 9", "--no-mmap", "--engine table"].map(String::from);
    for way in ways.into_iter().chain(kernels().map(|kernel| format!("--kernel {kernel}"))) {
        let run = folder.run(&format!("-f in.txt {way}"));
        assert_eq!(run.stderr, "showdown: in.txt: 80 illegal lines\n");
        assert!(run.exits(1) == expected, "{way}");
    }
}

#[test]
fn an_empty_file_is_no_error_and_empties_the_output() {
    let folder = Folder::with_input("");
    folder.write("out.txt", "old");
    assert_eq!(folder.run("in.txt -o out.txt").ok(), "");
    assert_eq!(folder.read("out.txt"), "");
}

#[test]
fn a_file_of_comments_gets_a_warning() {
    let run = run_on("# as kd\n", "-");
    assert!(run.stderr.contains("warning"));
    assert_eq!(run.exits(0), "");
}

#[test]
fn hands_txt_is_looked_for_beside_the_program_and_then_here() {
    let folder = Folder::new();
    // A link rather than a copy, because running a newly written program can fail with ETXTBSY.
    let beside = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = beside.path().join(Path::new(BINARY).file_name().unwrap());
    std::fs::hard_link(BINARY, &program).unwrap();
    let run = || folder.command_of(&launcher(&program));

    Run::of(&mut run()).fails_with(&["hands.txt", "-f", "generate"]);
    folder.write("hands.txt", DEAL);
    assert_eq!(Run::of(&mut run()).ok(), VERDICT);
    std::fs::write(beside.path().join("hands.txt"), DEAL.repeat(2)).unwrap();
    assert_eq!(Run::of(&mut run()).ok(), VERDICT.repeat(2));
    assert!(Run::of(run().stdin(file_of(DEAL))).stderr.contains("pass -"));
}

#[test]
fn value_reads_standard_input_or_a_file() {
    let hands = "3S 7S 2C 4S 5H\nJH AH TH KH QH\nkc 5s 6d 4h ks 3h 4s\n2c 3d\n";
    let values = "1\n7462\n4768\nError: line 4: expected 5 to 7 cards, found 2\n";
    assert_eq!(run_on(hands, "value").exits(1), values);
    let folder = Folder::with_input(hands);
    assert_eq!(folder.run("value -f in.txt -o out.txt").exits(1), "");
    assert_eq!(folder.read("out.txt"), values);
}

#[test]
fn the_flag_overrides_the_environments_engine() {
    let folder = Folder::with_input(DEAL);
    let run = |variable, args| Run::of(folder.command(args).env("SHOWDOWN_ENGINE", variable));
    assert!(run("", "in.txt --stats").stderr.contains("in.txt: 1 line in"));
    assert!(run("auto", "in.txt --stats").stderr.contains("compute engine"));
    assert!(run("table", "in.txt --stats").stderr.contains("table engine"));
    assert!(run("table", "in.txt --stats --engine compute").stderr.contains("compute engine"));
    assert!(run("table", "in.txt --stats --game five").stderr.contains("compute engine"));
    run("fast", "in.txt").fails_with(&["SHOWDOWN_ENGINE", "fast"]);
    run("", "in.txt --engine table --game five").fails_with(&["--engine compute"]);
}

#[test]
fn a_kernel_that_the_cpu_lacks_is_refused() {
    let all = BTreeSet::from(["avx2", "avx512", "neon"]);
    for kernel in all.difference(&kernels().collect()) {
        run_on(DEAL, &format!("- --kernel {kernel}")).fails_with(&[kernel]);
    }
}

#[test]
fn a_mistake_on_the_command_line_gets_a_suggestion() {
    for (args, suggestion) in [
        ("--sumary", "--summary"),
        ("--game holdm", "holdem"),
        ("--summary --format csv", "jsonl"),
        ("value --players 3", "--players"),
        ("genrate --lines 3", "`showdown generate`"),
        ("--format csv value in.txt", "`showdown value`"),
        ("judge a.txt", "`showdown FILE`"),
        ("--players 11", "2 to 10"),
        ("generate", "--lines"),
        ("generate --size big", "4GB"),
        ("generate --lines 1 --illegal 2", "0 to 1"),
    ] {
        let run = run_on("", args);
        assert!(run.stderr.contains(suggestion), "{args}: {}", run.stderr);
        assert_eq!(run.exits(2), "");
    }
}

#[test]
fn a_file_may_be_named_like_a_command_and_the_last_option_wins() {
    let folder = Folder::new();
    folder.write("values", DEAL);
    assert_eq!(folder.run("values --format csv --format text").ok(), VERDICT);
}

#[test]
fn help_has_examples_and_fits_80_columns() {
    for command in ["", "value", "generate", "bench", "compare"] {
        let help = run_on("", &format!("{command} --help")).ok();
        assert!(help.contains("Example") && help.lines().all(|line| line.len() <= 80), "{help}");
    }
}

#[test]
fn the_hint_for_several_files_never_overwrites_or_garbles_one() {
    let folder = Folder::with_input(DEAL);
    folder.write("b.txt", DEAL);
    folder.write("unended.txt", DEAL.trim_end());
    folder.run("in.txt b.txt").fails_with(&["`cat in.txt b.txt | showdown -`"]);
    folder.run("equity in.txt b.txt").fails_with(&["| showdown equity -`"]);
    folder.run("in.txt new.txt").fails_with(&["`-o new.txt`"]);
    for args in ["in.txt b.txt -o b.txt", "unended.txt b.txt", "absent.txt b.txt", "in.txt x y"] {
        folder.run(args).fails_with(&["only one file is read at a time\n"]);
    }
    folder.run("in.txt -o new.txt").ok();
    assert_eq!(folder.read("new.txt"), VERDICT);
}

#[test]
fn the_hint_to_generate_makes_legal_input() {
    for rules in ["", "--game omaha --players 6", "--game five --players any"] {
        let folder = Folder::new();
        let said = folder.run(rules).stderr;
        folder.run(said.split('`').nth(1).unwrap().strip_prefix("showdown").unwrap()).ok();
        assert_eq!(folder.run(rules).ok().lines().count(), 100);
    }
    assert!(!Folder::new().run("--separate-decks --players 10").stderr.contains("generate"));
}

#[test]
fn hints_about_a_summary_can_be_followed() {
    let folder = Folder::with_input(DEAL);
    let warned = folder.run("in.txt --summary -o s.csv").stderr;
    assert!(warned.contains("warning") && !warned.contains("--format"), "{warned}");
    folder.run("in.txt --summary --format csv -o s.csv").fails_with(&["--format jsonl", ".jsonl"]);
    folder.run("in.txt --summary --format jsonl -o s.jsonl").ok();

    folder.write("in.txt", "2c\n");
    assert!(
        folder.run("in.txt --summary").stderr.ends_with("--errors-only in place of --summary\n")
    );
    assert!(folder.run("in.txt --summary -o s").stderr.ends_with("in place of --summary and -o\n"));
    assert!(folder.run("in.txt --errors-only").exits(1).starts_with("Error: line 1"));
}

#[test]
fn two_hyphens_are_suggested_only_before_a_file() {
    let folder = Folder::new();
    assert!(!folder.run("--xyz").stderr.contains("-- --xyz"));
    folder.write("--xyz", DEAL);
    assert!(folder.run("--xyz").stderr.contains("-- --xyz"));
    assert_eq!(folder.run("-- --xyz").ok(), VERDICT);
}

#[test]
fn arguments_in_another_notation_are_told_how_cards_are_written() {
    for cards in ["QsQd:AhKh", "H2 D3 S5 C9 DK", "13c 12c 1s", "9 of Hearts", "🂡 🂮", "AsAd vs KhQs"]
    {
        run_on("", &format!("value {cards}")).fails_with(&["a rank", "then a suit"]);
    }
    for file in ["data", "as.txt", "hearts.csv", "2024", "-f H2"] {
        let run = run_on("", &format!("value {file}"));
        assert!(run.stderr.contains("os error"), "{}", run.stderr);
    }
}
