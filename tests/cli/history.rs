//! `showdown history`.

use std::io::Write;

use crate::harness::{Folder, run_on};

const SAMPLE: &str = include_str!("../../data/history.txt");

/// The sample's hands so many times, with other numbers each time.
fn copies(times: usize) -> String {
    (0..times).map(|nth| SAMPLE.replace("Hand #", &format!("Hand #{nth}"))).collect()
}

fn zip_of(members: &[(&str, &str)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for &(name, text) in members {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

#[test]
fn rows_do_not_depend_on_threads_encodings_or_the_way_of_reading() {
    let text = copies(17);
    let utf_16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rows = run_on(&text, "history - --format csv -j 1").ok();
    assert_eq!(rows.lines().count(), 1 + 17 * 400);
    for (input, options) in [
        (text.as_bytes(), "--no-mmap"),
        (text.replace('\n', "\r\n").as_bytes(), "-j 3"),
        (&utf_16, ""),
    ] {
        assert!(
            run_on(input, &format!("history - --format csv {options}")).ok() == rows,
            "{options}"
        );
    }
}

#[test]
fn a_hand_that_is_too_long_costs_only_itself() {
    let text = SAMPLE.replacen("*** HOLE", &("x\n".repeat(2 << 20) + "*** HOLE"), 1);
    for options in ["", "--no-mmap"] {
        let summary = run_on(&text, &format!("history - {options}")).exits(1);
        assert!(
            summary.contains("99 right")
                && summary.contains("-:3\n    the hand or one of its lines is too long")
        );
    }
}

#[test]
fn a_folder_is_read_in_order_without_repeats() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("all/b")).unwrap();
    folder.write("all/a.txt", copies(1));
    folder.write("all/b/notes.txt", "nothing");
    folder.write("all/c.zip", zip_of(&[("z.txt", &copies(3)), ("y.txt", &copies(2))]));
    folder.write("all/d.zip", "not a zip file");
    let run = folder.run("history all --format csv --player Cy");
    assert!(run.stderr.contains("notes.txt: no hand found"), "{}", run.stderr);
    let rows = run.exits(1).replace('\\', "/");
    let mut paths: Vec<_> =
        rows.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    assert!(paths.len() == 301 && rows.contains("the zip file is damaged"));
    paths.dedup();
    assert_eq!(paths, ["all/a.txt", "all/c.zip/y.txt", "all/c.zip/z.txt", "all/d.zip"]);
    assert!(folder.run("history all").exits(1).contains("1 illegal, 0 cancelled, 300 repeated"));
    assert!(folder.run("history all/b").exits(2).is_empty());
}

#[test]
fn no_input_is_overwritten_but_earlier_results_are() {
    let folder = Folder::with_input(SAMPLE);
    folder.write("notes.txt", "mine");
    for options in ["-o in.txt", "--chart in.txt", "-o notes.txt"] {
        folder.run(&format!("history . {options}")).fails_with(&["will not be overwritten"]);
    }
    assert_eq!([folder.read("in.txt"), folder.read("notes.txt")], [SAMPLE, "mine"]);
    for _ in 0..2 {
        folder.run("history . --chart luck.svg --format csv -o rows.csv").exits(0);
        assert_eq!(folder.read("luck.svg").matches("<polyline").count(), 4);
        assert_eq!(folder.read("rows.csv").lines().count(), 401);
    }
}

#[test]
fn a_name_stays_text() {
    let folder = Folder::with_input(SAMPLE.replace("Hero", "=<b>\x1b\u{9b}\","));
    for options in
        ["", "--format csv", "--format jsonl", "--summary --format csv", "--summary --format jsonl"]
    {
        let text = folder.run(&format!("history in.txt --chart a.svg {options}")).ok();
        assert!(text.contains("=<b>") && !text.contains(['\x1b', '\u{9b}']), "{options}");
        assert_eq!(text.contains("\"'=<b>"), options.ends_with("csv"));
    }
    assert!(folder.read("a.svg").contains("=&lt;b&gt;"));
}

#[test]
fn the_main_command_points_to_history() {
    let run = Folder::with_input(SAMPLE).run("in.txt");
    assert!(run.stderr.contains("try showdown history"));
    assert!(run.exits(1).lines().nth(1).unwrap().ends_with("try showdown history"));
    Folder::new().run(".").fails_with(&["showdown history"]);
}
