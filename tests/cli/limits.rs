//! Full disks, special files and small machines, simulated by means that only Linux has.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;

use crate::harness::*;

/// Runs a bash script in which `"$@"` is the binary.
pub fn bash(folder: &Folder, script: &str) -> Run {
    let bash = ["bash", "-c", script, "bash"].map(Into::into);
    Run::of(folder.command_of(&bash).args(launcher(Path::new(BINARY))))
}

/// A folder whose `in.txt` has a line of `len` zeros, stored as a sparse hole, and then `text`.
pub fn after_a_long_line(len: u64, text: &str) -> Folder {
    let folder = Folder::new();
    let file = File::create(folder.path("in.txt")).unwrap();
    file.write_all_at(format!("\n{text}").as_bytes(), len).unwrap();
    folder
}

#[test]
fn a_full_disk_is_named() {
    for deals in [1, 100_000] {
        let folder = Folder::with_input(DEAL.repeat(deals));
        for args in ["in.txt", "in.txt --summary", "value in.txt", "generate --size 1GB"] {
            folder.run(&format!("{args} -o /dev/full")).fails_with(&["/dev/full", "space"]);
        }
    }
    let folder = Folder::new();
    bash(&folder, r#"ulimit -f 100; "$@" generate --size 1GB -o out"#)
        .fails_with(&["out", "too large"]);
}

#[test]
fn a_file_that_may_not_or_cannot_be_read_is_named() {
    // Reading the first of these files fails even for root.
    Folder::new().run("/proc/sys/vm/drop_caches").fails_with(&["drop_caches", "denied"]);
    let folder = Folder::with_input(DEAL);
    let write_only = File::options().append(true).open(folder.path("in.txt")).unwrap();
    Run::of(folder.command("-").stdin(write_only)).fails_with(&["standard input", "descriptor"]);
}

#[test]
fn what_cannot_be_mapped_is_streamed() {
    let folder = Folder::with_input(DEAL);
    for script in [r#""$@" <(cat in.txt)"#, r#"mkfifo p; cat in.txt >p & "$@" p"#] {
        assert_eq!(bash(&folder, script).ok(), VERDICT);
    }
    let version = folder.run("/proc/version").exits(1);
    assert!(version.starts_with("Error: line 1: unknown card \"Linux\""), "{version}");
    assert_eq!(folder.run("/dev/null -o /dev/null").ok(), "");
}

#[test]
fn auto_takes_the_table_from_512_mib() {
    let folder = after_a_long_line(512 << 20, DEAL);
    let expected = format!("Error: line 1: line too long\n{VERDICT}");
    let run = folder.run("in.txt --stats");
    assert!(run.stderr.contains("table engine"));
    assert_eq!(run.exits(1), expected);
}

#[test]
fn a_fifo_is_not_its_own_output() {
    bash(&Folder::new(), r#"mkfifo p; : >p & "$@" p -o p"#).fails_with(&["same file"]);
}

#[test]
fn threads_that_do_not_fit_are_done_without() {
    let folder = Folder::with_input(DEAL.repeat(100_000));
    // A stack of this size cannot be allocated, so no thread starts.
    let run = Run::of(
        folder.command("in.txt -j 8 --stats").env("RUST_MIN_STACK", (1u64 << 50).to_string()),
    );
    assert!(run.stderr.ends_with(" 1 thread\n"), "{}", run.stderr);
    assert!(run.exits(0) == VERDICT.repeat(100_000));
}

/// How much more of the disk a file takes than its length needs.
fn slack(path: &Path) -> u64 {
    let file = std::fs::metadata(path).unwrap();
    (file.blocks() * 512).saturating_sub(file.len())
}

#[test]
fn a_large_output_is_whole_and_keeps_no_spare_space() {
    let (folder, results) = (Folder::with_input(DEAL.repeat(200_000)), VERDICT.repeat(200_000));
    for (script, expected) in [
        (r#""$@" in.txt -o out"#, results.clone()),
        (r#"(echo a; "$@" in.txt; echo b) >out"#, format!("a\n{results}b\n")),
        (r#"echo a >out; cat in.txt | "$@" - >>out"#, format!("a\n{results}")),
        (r#"ulimit -f 6000; "$@" in.txt -o out"#, results[..6000 * 1024].to_owned()),
    ] {
        bash(&folder, script);
        assert!(folder.read("out") == expected, "{script}");
        assert!(slack(&folder.path("out")) < 1 << 20, "{script}");
    }
    // Writers that share a file may interleave, but none loses a byte.
    bash(&folder, r#"("$@" in.txt & "$@" in.txt & "$@" in.txt; wait) >>shared"#);
    let shared = folder.read("shared");
    assert!(shared.len() == 3 * results.len() && !shared.contains('\0'));
}

#[test]
fn a_slow_stream_reaches_a_large_file_at_once() {
    let (folder, deals) = (Folder::new(), 200_000);
    folder.write("out", "");
    let mut child = folder.command("- -o out").stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(DEAL.repeat(deals).as_bytes()).unwrap();
    while std::fs::metadata(folder.path("out")).unwrap().len() < (deals * VERDICT.len()) as u64 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_killed_run_leaves_a_prefix_of_its_output() {
    let folder = Folder::new();
    for signal in [libc::SIGTERM, libc::SIGUSR1, libc::SIGKILL] {
        let mut out = File::create(folder.path("out")).unwrap();
        let mut command = folder.command("generate --size 2GB -j 1");
        let mut child = command.stdout(out.try_clone().unwrap()).spawn().unwrap();
        while out.metadata().unwrap().len() < 8 << 20 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        bash(&folder, &format!("kill -{signal} {}", child.id())).ok();
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        // The next writer shares the file's position, and must leave no hole.
        out.write_all(b"END").unwrap();
        let written = folder.read("out");
        let whole = folder.run(&format!("generate --size {}", written.len() + 100)).ok();
        assert!(whole.starts_with(written.strip_suffix("END").unwrap()), "signal {signal}");
        assert!(slack(&folder.path("out")) < 1 << 20, "signal {signal}");
    }
}

#[test]
fn help_that_cannot_be_written_is_a_failure() {
    for args in ["--help", "--version", "equity --help"] {
        bash(&Folder::new(), &format!(r#""$@" {args} >/dev/full"#))
            .fails_with(&["standard output", "space"]);
    }
}

#[test]
fn value_is_pretty_on_a_terminal() {
    let shown = bash(&Folder::new(), r#"script -qec "$* value AsKsQsJsTs" /dev/null"#).ok();
    assert!(shown.contains("Royal Flush") && shown.contains("7462"), "{shown}");
}

#[test]
fn the_hint_to_join_files_can_be_pasted_into_a_shell() {
    let folder = Folder::new();
    for (command, line, result) in [("", DEAL, VERDICT), ("value", "AsKsQsJsTs\n", "7462\n")] {
        ["a", "b", "c"].iter().for_each(|name| folder.write(name, line));
        let said = folder.run(&format!("{command} a b c")).stderr;
        let hint = said.split('`').nth(1).unwrap().replace("showdown", r#""$@""#);
        assert_eq!(bash(&folder, &hint).ok(), result.repeat(3));
    }
}

#[test]
fn a_terminal_gets_a_short_line_of_stats() {
    let folder = Folder::new();
    let name = "long-name-".repeat(9);
    folder.write(&name, DEAL);
    // `script` gives the command a terminal.
    let shown = bash(&folder, &format!(r#"script -qec "$* {name} -o out" /dev/null"#)).ok();
    assert!(shown.contains("compute engine") && shown.trim_end().chars().count() <= 80, "{shown}");
}
