//! Full disks, special files and small machines, as Linux lets a test make them.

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

/// A folder whose `in.txt` has a line of `len` zeros, which take no disk, and then `text`.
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
    // Not even root may read the first.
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
    assert_eq!(folder.run("/proc/version").exits(1), "Error: line 1: unknown card \"Linux\"\n");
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
    // A stack of this size cannot be had, so no thread starts.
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
    bash(&folder, r#"("$@" in.txt & "$@" in.txt & "$@" in.txt; wait) >out"#);
    assert!(folder.read("out") == results.repeat(3));
}

#[test]
fn a_slow_stream_reaches_a_large_file_at_once_and_a_signal_frees_its_spare_space() {
    let (folder, deals) = (Folder::new(), 200_000);
    folder.write("out", "");
    let mut child = folder.command("- -o out").stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(DEAL.repeat(deals).as_bytes()).unwrap();
    while std::fs::metadata(folder.path("out")).unwrap().len() < (deals * VERDICT.len()) as u64 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    // Not every file system can reserve space.
    let can_reserve =
        bash(&folder, ": >probe; fallocate --keep-size -l 1M probe").status == Some(0);
    assert_eq!(slack(&folder.path("out")) > 1 << 20, can_reserve);
    bash(&folder, &format!("kill -TERM {}", child.id())).ok();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert!(slack(&folder.path("out")) < 1 << 20);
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
