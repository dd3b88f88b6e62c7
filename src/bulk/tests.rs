use std::io::{self, Read, Seek, Write};

use rayon::prelude::*;

use super::*;
use crate::notation::lines::MAX_LINE;
use crate::testing::Random;
use crate::{Columns, Error, Format, Game, Input};

fn results(judge: &Judge, input: Input) -> String {
    let mut output = Vec::new();
    judge.judge(input, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

fn in_chunks_of(chunk: usize) -> Judge {
    let mut judge = Judge::new().game(Game::Five).format(Format::Csv);
    judge.chunk_size = crate::bulk::driver::ChunkSize::quick(chunk);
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
fn a_table_may_be_cut_anywhere() {
    let rows =
        "1,2c3c4c5c6c,,2d3d4d5d7d\r\n\"2,a\",AsKsQsJs9s,2h2s3h3s4h,\n,,,\nid,a,b,c\n3,zz,,\n";
    let text = format!("Tuesday\n\nid,a,b,c\n{}", rows.repeat(40));
    let in_chunks_of =
        |chunk| in_chunks_of(chunk).columns(Columns::seats(["a", "b", "c"]).keep(["id"]));
    let expected = results(&in_chunks_of(1 << 20), Input::reader(text.as_bytes()));
    assert_eq!(expected.lines().count(), 1 + 3 * 40);
    for (chunk, threads) in [(1, 1), (3, 2), (31, 3), (500, 2)] {
        let judge = in_chunks_of(chunk).threads(threads);
        assert_eq!(results(&judge, Input::reader(text.as_bytes())), expected);
        assert_eq!(results(&judge, file_of(text.as_bytes())), expected);
    }
}

#[test]
fn quoted_line_ends_and_unclosed_quotes_read_alike_in_any_chunks() {
    let notes =
        ["plain", "\"a\n1,2c3c4c5c6c,2d3d4d5d7d\r\n\"", "\"\n\"", "\",\"", " \"\"\"\r\"", "\"open"];
    let (mut random, mut text) = (Random::new(5), "id,a,b\n".to_owned());
    for long in [MAX_LINE - 40, MAX_LINE, 5 * MAX_LINE] {
        text.extend((0..9000).map(|_| format!("{},2c3c4c5c6c,2d3d4d5d7d\n", random.pick(&notes))));
        text += &format!("\"a\n{}\",2c3c4c5c6c,2d3d4d5d7d\r\n", "x".repeat(long));
    }
    let in_chunks_of = |chunk| in_chunks_of(chunk).columns(Columns::seats(["a", "b"]).keep(["id"]));
    let expected = results(&in_chunks_of(1 << 30), file_of(text.as_bytes()));
    assert!(text.len() > 1 << 20 && expected.contains("unclosed quote"));
    for (chunk, threads) in [(40, 2), (5000, 3), (1 << 17, 2)] {
        let judge = in_chunks_of(chunk).threads(threads);
        assert!(results(&judge, file_of(text.as_bytes())) == expected, "mapped, {chunk} bytes");
        assert!(results(&judge.mmap(false), file_of(text.as_bytes())) == expected, "{chunk} bytes");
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

#[test]
fn a_chunk_that_is_full_of_errors_keeps_their_numbers() {
    let lines = 400_000;
    let expected: String =
        (1..=lines).map(|line| format!("Error: line {line}: unknown card \"z\"\n")).collect();
    assert!(results(&Judge::new().threads(3), file_of(&b"z  \n".repeat(lines))) == expected);
}

#[test]
fn an_input_is_not_read_again_after_its_end() {
    struct Typed(Option<&'static [u8]>);
    impl Read for Typed {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            let len = self.0.as_mut().expect("a terminal would wait for more").read(bytes)?;
            self.0 = self.0.filter(|_| len > 0);
            Ok(len)
        }
    }
    for (typed, lines) in [(&b""[..], 0), (b"\n", 1), (b"As Ks Qs Js Ts", 1)] {
        assert_eq!(
            Judge::new().value(Input::reader(Typed(Some(typed))), io::sink()).unwrap().lines,
            lines
        );
    }
}

#[test]
fn progress_adds_up_to_the_stored_length_of_utf_16() {
    let text: Vec<u8> = format!("\u{feff}{}", "As Ks Qs Js Ts\n".repeat(9999))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let (sender, events) = std::sync::mpsc::channel();
    Judge::new()
        .on_event(move |event| sender.send(event).unwrap())
        .value(file_of(&text), io::sink())
        .unwrap();
    let stored =
        |event| if let Event::Progress { stored_bytes, .. } = event { stored_bytes } else { 0 };
    assert_eq!(events.iter().map(stored).sum::<u64>(), text.len() as u64);
}

#[test]
fn a_small_file_that_is_cut_while_it_is_read_is_an_error() {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&b"As Ks Qs Js Ts\n".repeat(9999)).and_then(|()| file.rewind()).unwrap();
    let cutter = file.try_clone().unwrap();
    let cut_and_grow = move |_| cutter.set_len(15).and_then(|()| cutter.set_len(1 << 20)).unwrap();
    let mut values = Vec::new();
    let result = Judge::new().on_event(cut_and_grow).value(Input::file(file), &mut values);
    assert!(
        matches!(result, Err(Error::Read(_))) && values.chunks(5).all(|line| line == b"7462\n")
    );
}

#[test]
fn errors_only_builds_no_table() {
    let judge = Judge::new().engine(crate::Engine::Table).errors_only(true);
    let deals = || Input::reader(&include_bytes!("../../data/hands.txt")[..]);
    let report = judge.judge(deals(), io::sink()).unwrap();
    assert_eq!((report.legal, report.table_build), (18, None));
    let refused = judge.game(Game::Omaha).judge(deals(), io::sink());
    assert!(matches!(refused, Err(Error::TableNeedsSevenCards)));
}

#[test]
fn binary_formats_are_refused_wherever_the_first_chunk_ends() {
    let files: [(&[u8], _, _); _] = [
        (b"BZh91AY&SY\n\x01", "bzip2", "bzip2 -dc"),
        (b"BZh9\x17rE8P\x90\0\0\0\0", "bzip2", "bzip2 -dc"),
        (b"PAR1\x15\x04\x15\n\x15\x14", "Parquet", "CSV"),
        (b"ARROW1\0\0\xff\xff\xff\xff", "Arrow", "CSV"),
        (b"\xff\xff\xff\xff\x78\0\0\0\x10\0\0\0\0\0\n\0", "Arrow", "CSV"),
        (b"\xff\xff\xff\xff\x78\n\0\0\x10\0\0\0\0\0\n\0", "Arrow", "CSV"),
        (b"\x93NUMPY\x01\0v\0{'descr'", "NumPy", "CSV"),
    ];
    for (bytes, kind, way_out) in files {
        for chunk in [1, 5, 1000] {
            let error = in_chunks_of(chunk).judge(Input::reader(bytes), io::sink()).unwrap_err();
            let message = error.to_string();
            assert!(message.contains(kind) && message.contains(way_out), "{message}");
        }
    }
}

#[test]
fn text_that_starts_like_a_binary_format_is_text() {
    for start in ["BZh", "BZh9", "BZh91AY", "PAR1", "PAR1 club", "ARROW1", "ARROW1 club", "NUMPY"] {
        let text = format!("{start}\nAs Ks Qs Js Ts\n");
        let report = Judge::new().value(Input::reader(text.as_bytes()), io::sink()).unwrap();
        assert_eq!((report.legal, report.illegal), (1, 1), "{start}");
    }
}

#[test]
fn equity_reads_a_stream_in_large_pieces() {
    struct Counted<'a>(&'a [u8], usize);
    impl Read for Counted<'_> {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            self.1 += 1;
            self.0.read(bytes)
        }
    }
    let text = b"2c7d9hJs AsAd KhQs\n".repeat(100);
    let mut reader = Counted(&text, 0);
    let report = Judge::new().game(Game::Holdem).equity(Input::reader(&mut reader), io::sink());
    assert_eq!((report.unwrap().legal, reader.1), (100, 2));
}

#[test]
fn a_short_first_line_is_answered_before_more_is_read() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    for line in [&b"x\n"[..], b"x\r", b"\xef\n", b"\xff\n", b"\xef\xbb\xbfx\n", b"\xff\xfex\0\n\0"]
    {
        let mut output = Vec::new();
        Judge::new().value(Input::reader(line.chain(Stalled)), &mut output).unwrap_err();
        assert!(output.starts_with(b"Error: line 1: unknown card"), "{line:?}");
    }
}

#[test]
fn a_byte_order_mark_may_arrive_in_pieces() {
    let text = "\u{feff}A♠ Ks Qs Js Ts\n";
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [text.as_bytes().to_vec(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        let (pieces, mut output) = (bytes[..1].chain(&bytes[1..2]).chain(&bytes[2..]), Vec::new());
        Judge::new().value(Input::reader(pieces), &mut output).unwrap();
        assert_eq!(output, b"7462\n");
    }
}
