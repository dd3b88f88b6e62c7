//! The `bench` and `compare` commands.

use serde_json::{Value, json};

use crate::harness::*;

/// A report as the first release wrote it. It must always open, and so is never rewritten.
const STORED: &str = include_str!("../../data/bench-format-1.json");

fn compare_with(change: impl FnOnce(&mut Value)) -> Run {
    let mut report = serde_json::from_str(STORED).unwrap();
    change(&mut report);
    let folder = Folder::new();
    folder.write("a.json", STORED);
    folder.write("b.json", report.to_string());
    folder.run("compare a.json b.json")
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
    let run = Folder::with_input("as kd\n").run("bench -f in.txt --json - -j 3");
    assert!(run.stderr.contains("1 illegal line"), "{}", run.stderr);
    let report: Value = serde_json::from_str(&run.exits(0)).unwrap();
    assert_eq!(report["rows"][0]["threads"], 3);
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
    let run = compare_with(|report| report["format"] = json!("\u{1b}\u{202e}".repeat(9999)));
    assert!(
        run.stderr.len() < 300 && !run.stderr.contains(['\u{1b}', '\u{202e}']),
        "{}",
        run.stderr
    );
    run.fails_with(&["b.json", "invalid type"]);
}
