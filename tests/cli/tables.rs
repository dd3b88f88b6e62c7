//! Tables with named columns.

use crate::harness::{Folder, file_of, run_on};

const OPTIONS: &str = "- --game holdem --board flop+turn+river --seats a,b,c";
const HEADER: &str = "id,stakes,flop,turn,river,a,b,c,winner";
const ROW: &str = "901,2c/5c,Ad 4d Jd,7h,2h,,3d 9d,Kh Ks,3";
const RESULT: &str = "Hand 2 wins: Flush beats Pair\n";

fn table(rows: &[&str]) -> String {
    [&[HEADER], rows].concat().join("\n")
}

#[test]
fn a_table_gives_the_same_result_however_it_was_saved() {
    let plain = table(&[ROW]);
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let reversed = |line: &str| line.split(',').rev().collect::<Vec<_>>().join(",");
    let quoted = |line: &str| format!("\"{}\"\r\n", line.replace(',', "\",\""));
    let texts = [
        plain.replace(',', ";"),
        plain.replace(',', "\t"),
        plain.replace(',', " | "),
        plain.to_uppercase(),
        format!("\u{feff}{plain}\n"),
        format!("Tuesday's game, table 2\n\n{plain}\n,,,,,,,,\n\n{HEADER}\n"),
        [HEADER, ROW].map(reversed).join("\r"),
        [HEADER, ROW].map(quoted).concat(),
        plain.replace("3d 9d", "\"['3d', '9♦']\"").replace(",,", ",NaN,"),
        plain.replace(",,", ",xx ??,"),
        plain.replace("3d 9d", " \"{3d,9d}\" ").replace(",,", ",<NA>,"),
        plain.replace("3d 9d", "\"('3d', '9d')\"").replace(",,", ",—,"),
        plain.replace("3d 9d", "\"3d\r\n9d\"").replace("stakes", "\"the\nstakes\""),
        // R writes a row's name before its fields, and by default separates them with spaces.
        format!("{HEADER}\n\"1\",{ROW}\n{HEADER}"),
        [HEADER, &format!("1,{ROW}")].map(quoted).concat().replace(',', " "),
    ];
    for text in texts.map(String::into_bytes).into_iter().chain([utf16(&plain)]) {
        assert_eq!(run_on(&text, OPTIONS).ok(), RESULT, "{}", text.escape_ascii());
    }
}

#[test]
fn a_bad_row_is_an_illegal_line_and_the_run_goes_on() {
    let rows = [
        "1,\"2c/5c,Ad 4d Jd,7h,2h,,3d 9d,Kh Ks,3",
        "2,2c/5c,Ad 4d Jd,7h,2h,,3d 9d",
        "3,2c/5c,Ad 4d Jd,7h,2h,,3d,Kh Ks,3",
        "4,2c/5c,Ad 4d Jd,7h,,,3d 9d,Kh Ks,3",
        "5,2c/5c,Ad 4d Jd,7h,2h,,,Kh Ks,3",
        "6,2c/5c,Ad 4d Jd,7h,2h,,3d 9d,Kh 9d,3",
        "7,2c/5c,Ad 4d Jd,7h,2h,As NA,3d 9d,Kh Ks,3",
        ROW,
    ];
    let expected = "Error: line 2: unclosed quote\n\
        Error: line 3: expected 9 fields, found 7\n\
        Error: line 4: seat 2 has 1 card, not 2\n\
        Error: line 5: the board has 4 cards, not 5\n\
        Error: line 6: fewer than two hands\n\
        Error: line 7: duplicate card \"9d\"\n\
        Error: line 8: unknown card \"NA\"\n";
    assert_eq!(run_on(table(&rows), OPTIONS).exits(1), expected.to_owned() + RESULT);
}

#[test]
fn columns_that_do_not_fit_end_the_run() {
    let text = table(&[ROW]);
    run_on(&text, &format!("{OPTIONS},d")).fails_with(&["\"d\"", "\"stakes\", \"flop\""]);
    run_on(text.replace("winner", "B"), OPTIONS).fails_with(&["two columns \"b\""]);
    run_on(&text, "- --game holdem --seats a,b").fails_with(&["board"]);
    run_on(table(&[ROW, &HEADER.replace("a,b", "b,a"), ROW]), OPTIONS).fails_with(&["line 3"]);
    for clash in ["--players 3", "--board-last", "--ignore-text", "--keep id --format text"] {
        assert_eq!(run_on(&text, &format!("{OPTIONS} {clash}")).exits(2), "");
    }
}

#[test]
fn kept_columns_stay_text() {
    let text = table(&[&ROW.replace("901,2c/5c", "=1+1,\u{1b}[31m"), "-2.5,,,,,,,,\"a,\"\"b\""]);
    let output = |format| {
        run_on(&text, &format!("{OPTIONS} --keep id,stakes,winner --format {format}")).exits(1)
    };
    let csv = output("csv");
    assert!(csv.starts_with("line,id,stakes,input_winner,winner,"), "{csv}");
    assert!(csv.contains("\n2,'=1+1,") && csv.contains("\n3,-2.5,,\"a,\"\"b\","), "{csv}");
    let jsonl = output("jsonl");
    assert!(
        jsonl.contains(r#""keep":{"id":"=1+1","stakes":"\u001b[31m","winner":"3"}"#),
        "{jsonl}"
    );
    assert!(jsonl.contains(r#""hands":[null,{"#), "{jsonl}");
    let pretty = output("pretty");
    assert!(pretty.contains("=1+1") && !pretty.contains('\u{1b}'), "{pretty}");
}

#[test]
fn an_empty_seat_keeps_its_place_in_equity() {
    let text = table(&["1,,9h5h2c,,,KhQh,,KdQs,"]);
    assert_eq!(run_on(text, &format!("equity {OPTIONS}")).ok(), "0.681818 0.000000 0.318182\n");
}

#[test]
fn a_header_read_without_seats_gets_a_hint() {
    let output = run_on(table(&[ROW]), "- --game holdem").exits(1);
    let first = output.lines().next().unwrap();
    assert!(first.contains("--seats") && first.contains("flop, turn, river, a, b"), "{first}");
}

#[test]
fn a_quoted_field_may_span_lines() {
    let note = format!("\"see\n{ROW}\n\"\"there\"\"\"");
    let rows = [
        &ROW.replace("901", &note),
        &ROW.replace("7h", "zz").replace("901", &note),
        "\"a\"b,",
        ROW,
    ];
    let csv = run_on(table(&rows), &format!("{OPTIONS} --keep id")).exits(1);
    assert!(
        csv.contains(&format!("\n2,{note},2,")) && csv.contains(&format!("\n5,{note},,")),
        "{csv}"
    );
    let errors = "Error: line 5: unknown card \"zz\"\nError: line 8: unclosed quote\n";
    assert_eq!(run_on(table(&rows), OPTIONS).exits(1), [RESULT, errors, RESULT].concat());
}

#[test]
fn a_surplus_field_at_the_end_is_not_taken_for_a_row_name() {
    let text = "a,b,c\nAsKsQsJs9s,2h2s3h3s4h,2c3c4c5c7d,\n";
    let output = run_on(text, "- --game five --seats a,b,c").exits(1);
    assert_eq!(output, "Error: line 2: expected 3 fields, found 4\n");
}

#[test]
fn a_plus_may_be_part_of_a_name() {
    let text = "UTG,UTG+1,kicker,board\nKhQs,As,Ad,2c7d9hJs3c\n";
    let output = run_on(text, "- --game holdem --board board --seats UTG,UTG+1+kicker").ok();
    assert_eq!(output, "Hand 2 wins: Pair beats High Card\n");
    run_on(text, "- --game holdem --board board --seats UTG,UTG+kicker").fails_with(&["twice"]);
}

#[test]
fn no_part_of_a_table_is_passed_over() {
    for name in ["Board", "flop", "community cards"] {
        let text = format!("{name},a,b\n2c7d9h,AsAd,KhQs\n");
        run_on(&text, "equity - --seats a,b").fails_with(&[name, "--board"]);
        assert_eq!(run_on(&text, "equity - --seats a,b --board=").ok(), "0.871186 0.128814\n");
    }
    let no_turn = run_on(table(&[&ROW.replace("7h", "")]), &format!("equity {OPTIONS}")).exits(1);
    assert_eq!(no_turn, "Error: line 2: the board has an empty column before a filled one\n");
    run_on(format!("title\n{ROW}\n{}", table(&[ROW])), OPTIONS).fails_with(&["line 2 is a row"]);
}

#[test]
fn value_reads_one_seat() {
    let text = "hole,board\nAsKs,Qs Js Ts\nAsKs,Qs\n";
    for options in ["--seats hole+board", "--game holdem --seats hole --board board"] {
        let output = run_on(text, &format!("value {options}")).exits(1);
        assert_eq!(output, "7462\nError: line 3: expected 5 to 7 cards, found 3\n");
    }
    assert_eq!(run_on("hand\nAsKsQsJsTs", "value --seats hand").ok(), "7462\n");
    let omaha = "h,b\nAsKs2c2d,QsJsTs3c3d\n";
    assert_eq!(run_on(omaha, "value --game omaha --seats h --board b").ok(), "7462\n");
    run_on(text, "value --seats hole,board").fails_with(&["one seat"]);
}

#[test]
fn kept_text_in_csv_is_neither_run_nor_lost() {
    let notes: [(&[u8], &[u8]); _] = [
        (b"\x1b[2J\xc2\x9b", br"\u{1b}[2J\u{9b}"),
        (b" =1+1", b"' =1+1"),
        (b"\"\n@x\"", b"\"'\n@x\""),
        (b" -5", b" -5"),
        (b"M\xfcller", b"M\xfcller"),
    ];
    for (note, shown) in notes {
        let text = [HEADER.as_bytes(), b"\n", note, &ROW.as_bytes()[3..]].concat();
        let output = Folder::new()
            .command(&format!("{OPTIONS} --keep id"))
            .stdin(file_of(text))
            .output()
            .unwrap()
            .stdout;
        let row = [b"\n2,", shown, b",2,"].concat();
        assert!(output.windows(row.len()).any(|it| it == row), "{}", output.escape_ascii());
    }
}
