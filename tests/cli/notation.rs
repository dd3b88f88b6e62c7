//! Files as people save them, and the games.

use crate::harness::*;

#[test]
fn editors_and_spreadsheets_change_no_result() {
    let expected = run_on(HANDS, "-").ok();
    let symbols =
        HANDS.replace('c', "♣").replace('d', "♦").replace('h', "♥").replace('s', "♠\u{fe0f}");
    let quoted =
        HANDS.lines().map(|line| format!("\"{}\"\r\n", line.replace(' ', "\",\""))).collect();
    let mut forms = vec![
        symbols,
        quoted,
        HANDS.to_uppercase(),
        HANDS.replace("10", "T"),
        HANDS.trim().to_owned(),
    ];
    forms.extend([",", ", ", ";", "\t", "", "\u{a0}"].map(|gap| HANDS.replace(' ', gap)));
    forms.extend(
        ["\r\n", "\r", " \n\n", ",,\n,,,\n", " # note\n"].map(|end| HANDS.replace('\n', end)),
    );
    for form in forms {
        assert_eq!(run_on(&form, "-").ok(), expected, "{form}");
    }
}

#[test]
fn a_byte_order_mark_selects_the_encoding() {
    // The larger file is large enough to be mapped.
    for deals in [1, 30_000] {
        let text = format!("\u{feff}{}", DEAL.replace("ks", "k♠").repeat(deals));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()] {
            assert!(run_on(bytes, "-").ok() == VERDICT.repeat(deals));
        }
    }
}

#[test]
fn blank_lines_and_comments_count_as_lines() {
    let results = run_on("# deals\r\n\r\r\n1x\n", "-").exits(1);
    assert_eq!(results, "Error: line 4: unknown card \"1x\"\n");
}

#[test]
fn each_game_deals_its_own_way() {
    for (args, line, result) in [
        (
            "--game five",
            "5H 5C 6S 7S KD | 2C 3S 8S 8D TD",
            "Hand 2 wins: Pair beats Pair (Eights vs Fives)",
        ),
        ("--game holdem", "2c 7d 9h Js 3c As Ad Kh Qs", "Hand 1 wins: Pair beats High Card"),
        (
            "--game holdem --engine table",
            "As Ks Qs Js Ts 2c 2d 9s 8s",
            "Tie: both have Royal Flush",
        ),
        ("--game five --separate-decks", "2c 3c 4c 5c 7c 2c 3c 4c 5c 7c", "Tie: both have Flush"),
        (
            "--game five",
            "2c 3c 4c 5c 7c 2c 3c 4c 5c 7c",
            "Error: line 1: duplicate card \"2c\"; try --separate-decks",
        ),
        (
            "",
            "2c 7d 9h Js 3c As Ad Kh Qs",
            "Error: line 1: expected 14 cards, found 9; try --game holdem",
        ),
    ] {
        let status = result.starts_with("Error").into();
        assert_eq!(
            run_on(format!("{line}\n"), &format!("- {args}")).exits(status),
            format!("{result}\n")
        );
    }
}
