//! Tables with named columns.

use crate::harness::run_on;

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
