//! The manual's `console` examples print what they show.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::harness::{Folder, Run, launcher};

/// Runs each command of the page's `console` blocks in one folder, and compares its output.
fn check_page(name: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs").join(name)).unwrap();
    let folder = Folder::new();
    std::os::unix::fs::symlink(root.join("data"), folder.path("data")).unwrap();
    let program = launcher(Path::new(env!("CARGO_BIN_EXE_showdown")));
    let program: Vec<_> = program.iter().map(|word| format!("'{}'", word.display())).collect();

    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let example = example.replace("\\\n", "");
        let (command, shown) = example.split_once('\n').unwrap_or((&example, ""));
        let script = format!("showdown() {{ {} \"$@\"; }}; {command}", program.join(" "));
        let run = Run::of(&mut folder.command_of(&["sh".into(), "-c".into(), script.into()]));
        assert_eq!(run.exits(0).trim_end(), shown.trim_end(), "{command}");
    }
}

#[test]
fn input() {
    check_page("input.md");
}

#[test]
fn layouts() {
    check_page("layouts.md");
}

#[test]
fn output() {
    check_page("output.md");
}

#[test]
fn equity() {
    check_page("equity.md");
}

#[test]
fn histories() {
    check_page("histories.md");
}
