//! The `bench` and `compare` commands.

use serde_json::{Value, json};

use crate::harness::*;

/// A report as the first release wrote it. It must always open, and so is never rewritten.
const STORED: &str = include_str!("../../data/bench-format-1.json");

/// A folder with the stored report as `a.json`, and a changed copy as `b.json`.
fn reports_with(change: impl FnOnce(&mut Value)) -> Folder {
    let mut report = serde_json::from_str(STORED).unwrap();
    change(&mut report);
    let folder = Folder::new();
    folder.write("a.json", STORED);
    folder.write("b.json", report.to_string());
    folder
}

fn compare_with(change: impl FnOnce(&mut Value)) -> Run {
    reports_with(change).run("compare a.json b.json")
}

fn printed_report(run: Run) -> Value {
    serde_json::from_str(&run.exits(0)).unwrap()
}

#[test]
fn bench_covers_every_kernel_with_one_checksum_and_leaves_no_file() {
    let folder = Folder::new();
    let mut bench = folder.command("bench --size 2MB --json a.json --label laptop");
    let shown = Run::of(bench.env("TMPDIR", folder.path("")).env("TMP", folder.path(""))).exits(0);
    assert!(shown.contains("d1c69b2682ee45b9 in every row"), "{shown}");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);

    let report: Value = serde_json::from_str(&folder.read("a.json")).unwrap();
    assert_eq!(
        (&report["format"], &report["workload"]["checksum"]),
        (&json!(1), &json!("e763e1d82c83ab6c"))
    );
    for (engine, kernel) in kernels().flat_map(|kernel| [("table", kernel), ("compute", kernel)]) {
        let mut rows = report["rows"].as_array().unwrap().iter();
        assert!(rows.any(|row| row["engine"] == engine && row["kernel"] == kernel));
    }
    let shown = folder.run("compare a.json a.json").ok();
    assert!(shown.contains("Same workload, same results"));
    let date = report["date"].as_str().unwrap();
    assert!(shown.starts_with("laptop: showdown") && shown.contains(date) && date.ends_with('Z'));
}

#[test]
fn bench_refuses_what_it_cannot_time_or_would_destroy() {
    let folder = Folder::with_input(DEAL);
    folder.run("bench -f in.txt --json in.txt").fails_with(&["in.txt", "same file"]);
    assert_eq!(folder.read("in.txt"), DEAL);
    folder.write("old.json", "old");
    for name in ["new.json", "old.json"] {
        folder.run(&format!("bench --size 10 --json {name}")).fails_with(&["no lines"]);
    }
    folder.run("bench --json absent/new.json").fails_with(&["new.json"]);
    assert_eq!(
        (std::fs::read_dir(folder.path("")).unwrap().count(), &folder.read("old.json")[..]),
        (2, "old")
    );
}

#[test]
fn bench_warns_of_illegal_lines_and_can_print_its_report() {
    let run = Folder::with_input(format!("as kd\n{DEAL}")).run("bench -f in.txt --json - -j 3");
    let printed = run.stderr.clone();
    let report = printed_report(run);
    assert_eq!(report["rows"][0]["threads"], 3);
    assert_eq!(report["warnings"][0], "the workload has 1 illegal line");
    let kept = report["warnings"].as_array().unwrap().iter();
    let kept = kept.map(|warning| format!("showdown: warning: {}\n", warning.as_str().unwrap()));
    assert_eq!(kept.collect::<String>(), printed);
}

#[test]
fn bench_refuses_a_file_that_is_mostly_not_deals() {
    let folder = Folder::with_input(format!("as kd\n{DEAL}as kd\n"));
    let run = folder.run("bench -f in.txt --json a.json");
    run.fails_with(&["in.txt", "illegal", "2 of 3", "stud for 2 players", "--game"]);
    assert!(!folder.path("a.json").exists());
    Folder::with_input(DEAL).run("bench -f in.txt --game omaha").fails_with(&["illegal in omaha"]);
    Folder::with_input("# none\n\n").run("bench -f in.txt").fails_with(&["in.txt", "no lines"]);
}

#[test]
fn bench_times_the_deals_that_generate_writes_for_a_game() {
    let (folder, deal) = (Folder::new(), "--game omaha --players any");
    folder.run(&format!("generate --size 20KB {deal} -o in.txt")).ok();
    let from_file = printed_report(folder.run(&format!("bench -f in.txt {deal} --json -")));
    let shown = folder.run(&format!("bench --size 20KB {deal} --json a.json")).exits(0);
    assert!(shown.contains("omaha for any number of players") && shown.contains("not used for"));

    let report: Value = serde_json::from_str(&folder.read("a.json")).unwrap();
    assert_eq!((&report["game"], &report["players"]), (&json!("omaha"), &json!("any")));
    assert_eq!(report["checksum"], from_file["checksum"]);
    assert!(report["rows"].as_array().unwrap().iter().all(|row| row["engine"] == "compute"));
    let warnings = report["warnings"].to_string();
    assert!(!warnings.contains("illegal") && !warnings.contains("memory"), "{warnings}");
}

#[test]
fn bench_refuses_more_players_than_the_deck_allows_as_judging_does() {
    let folder = Folder::with_input(DEAL);
    let refusal = folder.run("in.txt --players 8").stderr;
    for workload in ["--size 1KB", "-f in.txt"] {
        let run = folder.run(&format!("bench {workload} --players 8"));
        assert_eq!((run.status, &run.stderr), (Some(2), &refusal));
    }
}

#[test]
fn a_report_names_the_compiler_and_the_cores() {
    let report = printed_report(Folder::new().run("bench --size 1KB --game razz --json -"));
    assert!(report["compiler"].as_str().unwrap().starts_with("rustc 1."));
    if cfg!(target_os = "linux") {
        assert!(report["machine"]["cores_online"].as_u64() >= report["machine"]["cores"].as_u64());
    }
    let shown = compare_with(|report| {
        report["compiler"] = json!("rustc 1.89.0 (29483883e 2025-08-04)");
        report["machine"]["cores_online"] = json!(64);
    })
    .ok();
    assert!(shown.contains(", rustc 1.89.0\n") && shown.contains("2 of 64 cores"), "{shown}");
}

#[test]
fn compare_repeats_warnings_above_the_table() {
    let shown = compare_with(|report| report["warnings"] = json!(["busy", "odd\u{1b}[2J"])).ok();
    let (above, _) = shown.split_once("M lines/s").unwrap();
    assert!(above.contains("warning: b.json: busy\nwarning: b.json: odd\\u{1b}[2J\n"), "{shown}");
}

#[test]
fn csv_has_a_row_for_each_report_and_measurement() {
    let run = reports_with(|report| {
        report["workload"] = json!({"name": "", "bytes": 4000, "lines": 100, "checksum": "ab"});
        report["rows"] = json!([
            {"engine": "compute", "kernel": "neon", "threads": 4, "seconds": [1, 2, 3], "checksum": "cd"}
        ]);
        report["warnings"] = json!(["small", "busy"]);
    })
    .run("compare a.json b.json --format csv");
    assert!(run.stderr.contains("workloads differ") && run.stderr.contains("checksums differ"));
    let csv = run.exits(0);
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{csv}");
    let stored: Value = serde_json::from_str(STORED).unwrap();
    let of_stored = rows.iter().filter(|row| row[0] == "a.json").count();
    assert_eq!(of_stored, stored["rows"].as_array().unwrap().len() + 1);

    let [measured, floor] = &rows[1 + of_stored..] else { panic!("{csv}") };
    assert_eq!(floor[..4], ["b.json", "count-lines", "", "4"]);
    for (column, value) in [
        ("kernel", "neon"),
        ("median_seconds", "2.000000000"),
        ("spread", "0.5000"),
        ("lines_per_second", "50"),
        ("bytes_per_second", "2000"),
        ("game", "stud"),
        ("cores", "2"),
        ("compiler", ""),
        ("warnings", "small | busy"),
    ] {
        assert_eq!(measured[rows[0].iter().position(|name| *name == column).unwrap()], value);
    }
}

#[test]
fn csv_keeps_labels_as_text() {
    for (label, field) in [
        ("7950X", "7950X"),
        ("007", "'007"),
        ("-1", "'-1"),
        ("=SUM(A1)", "'=SUM(A1)"),
        (" @home", "' @home"),
        ("+a,\"b\"", r#""'+a,""b""""#),
        ("a\u{1b}[2J\r\nb", r"a\u{1b}[2J\r\nb"),
    ] {
        let folder = reports_with(|report| report["label"] = json!(label));
        let csv = folder.run("compare b.json --format csv").ok();
        assert!(csv.lines().nth(1).unwrap().starts_with(&format!("{field},table,")), "{csv}");
    }
}

#[test]
fn three_reports_fit_80_columns_with_bars() {
    let shown = Folder::with_input(STORED).run("compare in.txt in.txt in.txt").ok();
    assert!(shown.contains('█') && shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
}

#[test]
fn the_stored_report_opens_whole() {
    let shown = compare_with(|_| {}).ok();
    let stored: Value = serde_json::from_str(STORED).unwrap();
    assert!(
        shown.contains(stored["machine"]["cpu"].as_str().unwrap()) && !shown.contains("differ")
    );
    // Two rows for the fastest, and one for counting lines.
    assert_eq!(shown.matches("≈1.00x").count(), stored["rows"].as_array().unwrap().len() + 3);
}

#[test]
fn unlike_machines_still_compare() {
    let shown = compare_with(|report| {
        report["machine"] = json!({"cpu": "Arm\u{1b}[2J", "cores": 64, "os": "macos", "arch": "aarch64"});
        let checksum = report["checksum"].clone();
        report["rows"] = json!([
            {"engine": "compute", "kernel": "neon", "threads": 64, "seconds": [0.01], "checksum": checksum}
        ]);
    })
    .ok();
    assert!(shown.contains("compute neon, all cores") && !shown.contains(['\x1b']));
    let fastest = shown.lines().find(|line| line.starts_with("fastest  ")).unwrap();
    assert_eq!(fastest.matches("x ").count(), 1, "{fastest}");
}

#[test]
fn other_work_or_other_answers_are_pointed_out() {
    let shown = compare_with(|report| report["workload"]["checksum"] = json!("0")).ok();
    assert!(shown.contains("workloads differ"));
    for (field, same, other) in [("game", "stud", "razz"), ("players", "2", "any")] {
        assert!(!compare_with(|report| report[field] = json!(same)).ok().contains("differ"));
        let shown = compare_with(|report| report[field] = json!(other)).ok();
        assert!(shown.contains("workloads differ"));
    }
    let shown = compare_with(|report| report["rows"][1]["checksum"] = json!("0")).ok();
    assert!(shown.contains("checksums differ") && !shown.contains("workloads differ"));
}

#[test]
fn what_is_not_a_readable_report_is_named() {
    compare_with(|report| *report = json!({"format": 2})).fails_with(&["b.json", "newer"]);
    compare_with(|report| *report = json!([1])).fails_with(&["b.json", "not a report"]);
    compare_with(|report| report["rows"][0]["seconds"] = json!([])).fails_with(&["b.json"]);
    Folder::with_input(DEAL).run("compare in.txt").fails_with(&["in.txt", "not a report"]);
}

#[test]
fn only_a_difference_within_the_spreads_is_marked() {
    for (seconds, ratio) in [([0.09, 0.11, 0.13], "≈0.91x"), ([0.109, 0.11, 0.111], " 0.91x")] {
        let folder = Folder::new();
        for (name, seconds) in [("a.json", [0.099, 0.1, 0.101]), ("b.json", seconds)] {
            let mut report: Value = serde_json::from_str(STORED).unwrap();
            report["count_lines_seconds"] = json!(seconds);
            folder.write(name, report.to_string());
        }
        let shown = folder.run("compare a.json b.json").ok();
        let row = shown.lines().find(|line| line.starts_with("only counting")).unwrap();
        assert!(row.contains("±1%") && row.contains(ratio), "{row}");
    }
}

#[test]
fn impossible_figures_are_named() {
    compare_with(|report| report["workload"]["lines"] = json!(0))
        .fails_with(&["b.json", "no lines"]);
    compare_with(|report| report["table_build_seconds"] = json!(-1))
        .fails_with(&["b.json", "build time"]);
    compare_with(|report| report["rows"][0]["seconds"] = json!([1e-300]))
        .fails_with(&["b.json", "impossible"]);
    compare_with(|report| report["rows"] = json!(vec![&report["rows"][0]; 1001]))
        .fails_with(&["b.json", "1,000 rows"]);
    compare_with(|report| report["machine"]["cores_online"] = json!(1))
        .fails_with(&["b.json", "more cores"]);
    compare_with(|report| report["warnings"] = json!(vec!["busy"; 1001]))
        .fails_with(&["b.json", "1,000 warnings"]);
    let run = compare_with(|report| report["format"] = json!("\u{1b}\u{202e}".repeat(9999)));
    assert!(
        run.stderr.len() < 300 && !run.stderr.contains(['\u{1b}', '\u{202e}']),
        "{}",
        run.stderr
    );
    run.fails_with(&["b.json", "invalid type"]);
}
