//! An `-o` file that exists, and may be where the input stream comes from.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::harness::*;

/// Runs the binary with `input` in a pipe.
fn run_piped(folder: &Folder, input: &[u8], args: &str) -> Run {
    let mut child = folder.command(args).stdin(Stdio::piped()).spawn().unwrap();
    // A run that is refused closes the pipe early.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_stream_with_the_output_files_first_line_is_refused() {
    let utf16: Vec<_> =
        format!("\u{feff}{DEAL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        DEAL.repeat(20_000),
        format!("\n{DEAL}"),
        DEAL.trim_end().to_owned(),
        format!("#{}\n{DEAL}", "♠".repeat(9000)),
    ];
    let unchanged = texts.iter().map(|text| (text.as_bytes(), text.as_bytes()));
    let with_bom_and_crlf = format!("\u{feff}{}\r\n", DEAL.trim_end());
    let recoded = [
        (&utf16[..], &utf16[..]),
        (&utf16, DEAL.as_bytes()),
        (with_bom_and_crlf.as_bytes(), DEAL.as_bytes()),
    ];
    for (stored, piped) in unchanged.chain(recoded) {
        let folder = Folder::with_input(stored);
        for args in ["-", "- --summary", "value --format csv", "equity --format pretty"] {
            run_piped(&folder, piped, &format!("{args} -o in.txt"))
                .fails_with(&["same file", "in.txt"]);
            assert!(fs::read(folder.path("in.txt")).unwrap() == stored, "{args}");
        }
    }
}

#[test]
fn any_other_stream_replaces_the_output_file() {
    let folder = Folder::new();
    for (old, deals) in [(VERDICT, 20_000), (&DEAL[..8], 1), ("\n", 0)] {
        folder.write("out", old);
        run_piped(&folder, DEAL.repeat(deals).as_bytes(), "- -o out").ok();
        assert!(folder.read("out") == VERDICT.repeat(deals));
    }
}

/// More deals than a pipe and the program's buffers hold, so results come while they are being read.
const DEALS: usize = 150_000;

fn folder_with_a_title_and_deals() -> Folder {
    Folder::with_input(format!("title\n{}", DEAL.repeat(DEALS)))
}

/// Starts `tail -n +2 in.txt | showdown ARGS`, and returns when all is piped. The pipe stays open.
fn pipe_all_but_the_title(folder: &Folder, args: &str) -> Child {
    let mut reader = BufReader::new(File::open(folder.path("in.txt")).unwrap());
    reader.skip_until(b'\n').unwrap();
    let mut child = folder.command(args).stdin(Stdio::piped()).spawn().unwrap();
    // Unlike `io::copy`, this never lends the file's own pages to the pipe.
    while let Ok(bytes @ [_, ..]) = reader.fill_buf() {
        let len = child.stdin.as_mut().unwrap().write(bytes).unwrap();
        reader.consume(len);
    }
    child
}

fn finish(child: Child) -> Run {
    child.wait_with_output().unwrap().into()
}

fn names_in(folder: &Folder) -> Vec<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder.path(".")).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn every_line_of_a_filtered_file_gets_its_result() {
    for (args, line) in [
        ("-", DEAL),
        ("value", "As Ks Qs Js Ts\n"),
        ("equity", "2c7d9hJs3c AsAd KhQs\n"),
        ("ranges", "AsAd vs KhQs on 2c7d9hJs3c\n"),
    ] {
        // Long lines make the file large without making the work so.
        let line = format!("{:2000}\n", line.trim_end());
        let folder = Folder::with_input(format!("title\n{}", line.repeat(3000)));
        finish(pipe_all_but_the_title(&folder, &format!("{args} -j 1 -o in.txt"))).ok();
        assert!(folder.read("in.txt") == run_on(&line, args).ok().repeat(3000), "{args}");
        assert_eq!(names_in(&folder), ["in.txt"]);
    }
}

#[test]
fn hard_links_to_a_replaced_file_all_get_the_results() {
    let folder = folder_with_a_title_and_deals();
    fs::hard_link(folder.path("in.txt"), folder.path("hard")).unwrap();
    finish(pipe_all_but_the_title(&folder, "- -j 1 -o hard")).ok();
    for name in ["hard", "in.txt"] {
        assert!(folder.read(name) == VERDICT.repeat(DEALS), "{name}");
    }
    assert_eq!(names_in(&folder), ["hard", "in.txt"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_its_owner_and_its_symbolic_link() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    let folder = folder_with_a_title_and_deals();
    let path = folder.path("in.txt");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o662)).unwrap();
    // Only root may give a file away.
    let _ = chown(&path, Some(1234), Some(5678));
    symlink("in.txt", folder.path("soft")).unwrap();
    let details = || fs::metadata(&path).map(|it| (it.mode(), it.uid(), it.gid())).unwrap();
    let before = details();
    finish(pipe_all_but_the_title(&folder, "- -j 1 -o soft")).ok();
    assert!(folder.read("in.txt") == VERDICT.repeat(DEALS));
    assert!(folder.path("soft").is_symlink());
    assert_eq!(details(), before);
}

#[cfg(unix)]
#[test]
fn a_killed_run_leaves_its_results_so_far_or_the_old_file_and_nothing_else() {
    let kill_a_run = |folder: &Folder| {
        let mut child = pipe_all_but_the_title(folder, "- -j 1 -o in.txt");
        child.kill().and_then(|()| child.wait()).unwrap();
        folder.read("in.txt")
    };
    let folder = folder_with_a_title_and_deals();
    let results = kill_a_run(&folder);
    assert!(!results.is_empty() && VERDICT.repeat(DEALS).starts_with(&results));
    assert_eq!(names_in(&folder), ["in.txt"]);

    let folder = folder_with_a_title_and_deals();
    fs::hard_link(folder.path("in.txt"), folder.path("hard")).unwrap();
    let old = folder.read("in.txt");
    assert!(kill_a_run(&folder) == old);
    assert_eq!(names_in(&folder), ["hard", "in.txt"]);
}
