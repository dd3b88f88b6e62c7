//! Runs that cannot be done, and inputs and outputs that are not plain files.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::process::Stdio;

use crate::harness::*;

#[test]
fn a_file_that_cannot_be_opened_is_named() {
    let folder = Folder::with_input(DEAL);
    fs::create_dir(folder.path("folder")).unwrap();
    folder.run("absent.txt").fails_with(&["absent.txt"]);
    folder.run("folder").fails_with(&["folder", "directory"]);
    folder.run("in.txt -o absent/out.txt").fails_with(&["absent/out.txt"]);
    folder.run("a\x1b[2J").fails_with(&[r"a\u{1b}[2J"]);
}

#[test]
fn the_input_is_never_the_output() {
    let folder = Folder::with_input(DEAL);
    let input = folder.path("in.txt");
    fs::hard_link(&input, folder.path("hard")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("in.txt", folder.path("soft")).unwrap();
    let commands = [
        "in.txt -o in.txt",
        "value in.txt -o hard",
        #[cfg(unix)]
        "in.txt -o soft",
    ]
    .map(|args| folder.command(args));
    let [mut appending, mut from_stdin] =
        ["in.txt", "- -o in.txt"].map(|args| folder.command(args));
    appending.stdout(File::options().append(true).open(&input).unwrap());
    from_stdin.stdin(File::open(&input).unwrap());
    for mut command in commands.into_iter().chain([appending, from_stdin]) {
        Run::of(&mut command).fails_with(&["same file"]);
        assert_eq!(folder.read("in.txt"), DEAL);
    }
}

#[test]
fn a_run_that_cannot_start_leaves_the_old_output() {
    let folder = Folder::with_input(DEAL);
    folder.write("out.txt", "old");
    for args in ["absent.txt", ".", "in.txt --engine table --game five"] {
        folder.run(&format!("{args} -o out.txt")).exits(2);
        assert_eq!(folder.read("out.txt"), "old");
    }
}

#[test]
fn standard_input_is_read_from_its_offset_to_its_end() {
    // The larger file is large enough to be mapped.
    for deals in [3, 30_000] {
        let mut file = file_of(format!("title\n{}", DEAL.repeat(deals)));
        file.seek(SeekFrom::Start(6)).unwrap();
        let run = Run::of(Folder::new().command("-").stdin(file.try_clone().unwrap()));
        assert!(run.ok() == VERDICT.repeat(deals));
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn a_slow_stream_is_answered_line_by_line() {
    let folder = Folder::new();
    let mut child = folder.command("- -j 4").stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(stdout).lines();
    // The comment lines make the stream long enough for more threads to start.
    for comments in [0, 0, 20_000, 0, 0] {
        stdin.write_all(format!("{:100}\n", "#").repeat(comments).as_bytes()).unwrap();
        stdin.write_all(DEAL.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), VERDICT.trim_end());
    }
    drop(stdin);
    assert_eq!(Run::from(child.wait_with_output().unwrap()).ok(), "");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::with_input(DEAL.repeat(200_000));
    for args in ["in.txt", "generate --size 1000GB"] {
        let mut child = folder.command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(Run::from(child.wait_with_output().unwrap()).ok(), "");
    }
}

#[test]
fn an_absurd_number_of_threads_gives_fewer() {
    let run = Folder::with_input(DEAL.repeat(30_000)).run("in.txt -j 99999999999 --stats");
    let threads: usize = run.stderr.rsplit(' ').nth(1).unwrap().parse().unwrap();
    assert!((2..=std::thread::available_parallelism().unwrap().get().max(64)).contains(&threads));
    assert!(run.exits(0) == VERDICT.repeat(30_000));
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_noticed_while_the_input_stays_open() {
    let folder = Folder::new();
    let mut child = folder.command("- -j 4").stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    drop(child.stdout.take());
    stdin.write_all(format!("{:100}\n", "#").repeat(20_000).as_bytes()).unwrap();
    stdin.write_all(DEAL.as_bytes()).unwrap();
    assert_eq!(Run::from(child.wait_with_output().unwrap()).ok(), "");
}

#[cfg(unix)]
#[test]
fn a_file_truncated_mid_run_is_an_error_and_no_wrong_result() {
    let text = DEAL.repeat(400_000);
    // No SIGBUS is raised if the file is truncated within its last page, or has grown back.
    let cuts = [&[0][..], &[1000], &[text.len() - 10], &[0, 2 * text.len()]];
    for (lens, args) in cuts.iter().flat_map(|lens| [(lens, ""), (lens, "--no-mmap")]) {
        let folder = Folder::with_input(&text);
        let mut child = folder.command(&format!("in.txt -j 2 {args}")).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; VERDICT.len()]).unwrap();
        let file = File::options().write(true).open(folder.path("in.txt")).unwrap();
        lens.iter().for_each(|&len| file.set_len(len as u64).unwrap());
        let run = Run::from(child.wait_with_output().unwrap());
        assert!(run.stdout.split_inclusive('\n').all(|line| line == VERDICT));
        run.fails_with(&["in.txt", "truncated"]);
    }
}

#[test]
fn what_is_appended_mid_run_is_left_unread() {
    let folder = Folder::with_input(DEAL.repeat(400_000));
    let mut child = folder.command("in.txt -j 2").spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; VERDICT.len()]).unwrap();
    File::options().append(true).open(folder.path("in.txt")).unwrap().write_all(b"x\n").unwrap();
    assert!(Run::from(child.wait_with_output().unwrap()).ok() == VERDICT.repeat(399_999));
}

#[test]
fn packed_input_is_named_and_leaves_the_old_output() {
    let beginnings: [(&[u8], _); _] = [
        (b"\x1f\x8b\x08\0", "gzip -dc"),
        (b"\x28\xb5\x2f\xfd", "zstd -dc"),
        (b"\xfd7zXZ\0", "xz -dc"),
        (b"BZh91AY&SY", "bzip2 -dc"),
        (b"PK\x03\x04", "unzip -p"),
    ];
    for (beginning, way_out) in beginnings {
        for (args, lines) in [("in.txt", 1), ("in.txt --format csv", 30_000), ("equity in.txt", 1)]
        {
            let folder = Folder::with_input([beginning, DEAL.repeat(lines).as_bytes()].concat());
            folder.write("out", "old");
            folder.run(&format!("{args} -o out")).fails_with(&["in.txt", way_out]);
            assert_eq!(folder.read("out"), "old");
        }
    }
}

#[test]
fn usage_errors_escape_the_arguments() {
    for args in ["--game a\x1bc", "--a\x1bc", "generate --lines \x1bc", "generate \x1bc"] {
        let run = Run::of(Folder::new().command(args).env("CLICOLOR_FORCE", "1"));
        assert!(run.stderr.contains(r"\u{1b}c") && !run.stderr.contains("\x1bc"), "{}", run.stderr);
        run.exits(2);
    }
}

#[cfg(unix)]
#[test]
fn a_reader_that_closes_a_socket_ends_the_run_quietly() {
    let (mut ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    let folder = Folder::with_input(DEAL.repeat(200_000));
    let child =
        folder.command("in.txt").stdout(std::os::fd::OwnedFd::from(theirs)).spawn().unwrap();
    ours.read_exact(&mut [0; 10]).unwrap();
    drop(ours);
    assert_eq!(Run::from(child.wait_with_output().unwrap()).ok(), "");
}
