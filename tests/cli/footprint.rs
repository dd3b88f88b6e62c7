//! How much memory runs take. Under an emulator the figures would include the emulator's own
//! memory, so the cross-platform script skips this module by name.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Stdio;

use crate::harness::*;
use crate::limits::{after_a_long_line, bash};

#[test]
fn without_room_for_the_table_auto_computes() {
    let folder = after_a_long_line(512 << 20, DEAL);
    let run = bash(&folder, r#"ulimit -v 250000; "$@" in.txt --stats"#);
    assert_eq!(run.stderr.matches("not enough memory").count(), 1);
    assert_eq!(run.exits(1), format!("Error: line 1: line too long\n{VERDICT}"));
    bash(&folder, r#"ulimit -v 250000; "$@" in.txt --engine table"#)
        .fails_with(&["--engine compute"]);
}

#[test]
fn fewer_threads_start_in_little_address_space() {
    let folder = Folder::with_input(DEAL.repeat(100_000));
    assert!(bash(&folder, r#"ulimit -v 60000; "$@" in.txt -j 64"#).ok() == VERDICT.repeat(100_000));
}

#[test]
fn running_out_of_memory_is_an_error() {
    // The messages are fifty times the size of their lines.
    let folder = Folder::with_input("\0\n".repeat(2_000_000));
    bash(&folder, r#"ulimit -d 2500; "$@" in.txt --format jsonl -o /dev/null"#)
        .fails_with(&["not enough memory"]);
}

/// The peak memory in MiB of a run by the time that `read_first` bytes of its output are read.
fn peak_mib(folder: &Folder, args: &str, read_first: u64) -> u64 {
    let mut child = folder.command(args).stderr(Stdio::null()).spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    assert_eq!(io::copy(&mut (&mut stdout).take(read_first), &mut io::sink()).unwrap(), read_first);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdout);
    child.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim().trim_end_matches(" kB").parse::<u64>().unwrap() >> 10
}

#[test]
fn memory_is_flat() {
    let folder = Folder::new();
    let mut file = File::create(folder.path("in.txt")).unwrap();
    (0..40).for_each(|_| file.write_all(DEAL.repeat(100_000).as_bytes()).unwrap());
    for (args, most) in [("", 64), ("--no-mmap", 64), ("--engine table", 330)] {
        assert!(peak_mib(&folder, &format!("in.txt -j 2 {args}"), 120_000_000) <= most, "{args}");
    }
}

#[test]
fn a_line_past_4_gib_is_skipped_in_flat_memory() {
    let folder = after_a_long_line(4400 << 20, &DEAL.repeat(200_000));
    for args in ["in.txt -j 2 --engine compute", "in.txt -j 2 --engine compute --no-mmap"] {
        assert!(peak_mib(&folder, args, 1000) <= 96, "{args}");
    }
    let expected = format!("Error: line 1: line too long\n{}", VERDICT.repeat(200_000));
    assert!(folder.run("in.txt --engine compute").exits(1) == expected);
}

#[test]
fn a_thread_takes_at_most_8_mib_whatever_the_input() {
    let ten_players =
        "AsKsQsJsTs 2c3c 4c5c 6c7c 8c9c 2d3d 4d5d 6d7d 8d9d 2h3h 4h5h\n".repeat(200_000);
    let junk_after_deals = DEAL.repeat(200_000) + &"\0\n".repeat(6_000_000);
    for (text, args) in [
        (&junk_after_deals, "--format jsonl"),
        (&junk_after_deals, "--format pretty --color always"),
        (&ten_players, "--game holdem --players any --hi-lo --format jsonl"),
        (&ten_players, "--game holdem --players any --hi-lo --format pretty --color always"),
    ] {
        let peak = peak_mib(&Folder::with_input(text), &format!("in.txt -j 8 {args}"), 150_000_000);
        assert!(peak <= 8 * 8, "{peak} MiB: {args}");
    }
}
