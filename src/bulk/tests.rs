use std::io::{self, Read, Seek, Write};

use rayon::prelude::*;

use super::*;
use crate::lines::MAX_LINE;
use crate::testing::Random;
use crate::{Error, Format, Game, Input};

fn results(judge: &Judge, input: Input) -> String {
    let mut output = Vec::new();
    judge.judge(input, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

fn in_chunks_of(chunk: usize) -> Judge {
    let mut judge = Judge::new().game(Game::Five).format(Format::Csv);
    judge.pace = crate::pipeline::Pace::quick(chunk);
    judge
}

fn file_of(text: &[u8]) -> Input<'static> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text).unwrap();
    file.rewind().unwrap();
    Input::file(file)
}

#[test]
fn a_stream_may_be_cut_anywhere() {
    let mut random = Random::new(1);
    let text: Vec<u8> = (0..12).flat_map(|_| random.nearly_legal(8, 10, 4)).collect();
    let expected = results(&in_chunks_of(1 << 20), Input::reader(&text[..]));
    for chunk in [1, 2, 3, 31, 64, 1000] {
        assert_eq!(results(&in_chunks_of(chunk), Input::reader(&text[..])), expected);
    }
}

#[test]
fn exhaustive_chunk_sizes_threads_and_sources_change_no_result() {
    let mut random = Random::new(2);
    let mut text = Vec::new();
    for long in [MAX_LINE, MAX_LINE + 1, 3 * MAX_LINE, 0] {
        text.extend((0..30).flat_map(|_| random.nearly_legal(300, 10, 30)));
        text.extend([&b"\n"[..], &b" ".repeat(long), b"\r\n"].concat());
    }
    text.extend(b"2c3c4c5c6c 2d3d4d5d7d");
    let expected = results(&in_chunks_of(1 << 30).threads(1), file_of(&text));
    assert_eq!(expected.matches("line too long").count(), 2);
    for (chunk, threads) in [(100, 2), (777, 7), (4096, 3), (MAX_LINE, 2), (1 << 18, 16)] {
        let judge = in_chunks_of(chunk).threads(threads);
        assert!(results(&judge, file_of(&text)) == expected, "mapped, {chunk} bytes");
        let unmapped = judge.clone().mmap(false);
        assert!(results(&unmapped, file_of(&text)) == expected, "read, {chunk} bytes");
        assert!(results(&judge, Input::reader(&text[..])) == expected, "streamed, {chunk} bytes");
    }
}

#[test]
fn exhaustive_runs_inside_a_callers_pool_all_finish() {
    let text = Random::new(3).line(10, " ", "\n").repeat(60_000);
    let judge = Judge::new().game(Game::Five).threads(3);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let run = |_| judge.judge(Input::reader(&text[..]), io::sink()).unwrap();
    let reports: Vec<_> = pool.install(|| (0..6).into_par_iter().map(run).collect());
    assert!(reports.iter().all(|report| (report.legal, report.threads) == (60_000, 3)));
}

#[test]
fn a_read_error_comes_after_the_results_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let mut output = Vec::new();
    let input = Input::reader(b"3S 7S 2C 4S 5H\nJH AH".chain(Broken));
    assert!(matches!(Judge::new().value(input, &mut output), Err(Error::Read(_))));
    assert_eq!(output, b"1\n");
}

#[test]
fn a_small_job_starts_no_thread_and_builds_no_table() {
    let deals = file_of(include_bytes!("../../data/hands.txt"));
    let report = Judge::new().threads(8).judge(deals, io::sink()).unwrap();
    assert_eq!((report.legal, report.threads, report.table_build), (18, 1, None));
}
