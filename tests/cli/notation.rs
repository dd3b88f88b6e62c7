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

const LOG: &str = "- --game holdem --players any --ignore-text";

#[test]
fn punctuation_and_colour_codes_beside_a_hand_do_not_hide_it() {
    let jacks = [
        "“JdJc”",
        "‘JdJc’",
        "«JdJc»",
        "—JdJc…",
        "\u{200b}JdJc\u{202f}",
        "\u{2066}J♦J♣\u{2069}",
        "hero：JdJc。",
        "\u{3000}（JdJc）；",
        "\x1b[1;31mJdJc\x1b[0m",
        "\x1b[38:5:196mJdJc\x1b(B\x1b[m",
        "\x1b[01;31m\x1b[KJdJc\x1b[m\x1b[K",
        "\x1bJdJc",
    ];
    let log = jacks.map(|hand| format!("2c7d9hJs3c {hand} AsAd KhQs\n")).concat().repeat(100);
    for kernel in kernels() {
        let results = run_on(&log, &format!("{LOG} --kernel {kernel}")).ok();
        assert_eq!(results, "Hand 1 wins: Three of a Kind beats Pair\n".repeat(1200));
    }
}

#[test]
fn letters_beyond_ascii_stay_part_of_their_word() {
    let results = run_on("2c7d9hJs3c JdJcé さJhTc AsAd KhQs\n", LOG).ok();
    assert_eq!(results, "Hand 1 wins: Pair beats High Card\n");
}

#[test]
fn a_colour_code_is_read_as_a_space() {
    // Each `~` is a space or a code. The `[` and `;` of a code must not be taken for marks.
    for line in [
        "~2c~ ~7d~ ~9h~ ~Js~ ~3c~ ~As~ ~Ad~ ~Kh~ ~Qs~",
        "2c 7d 9h Js 3c As~Ad Kh Qs",
        "2c,7d,9h,Js,3c,As,~Ad,Kh,Qs",
        "2c 7d 9h Js 3c As~| Ad Kh Qs",
        "2c7d9hJs3c ~AsAd~ Kh",
        "2c7d9hJs3c AsAd KhQs\n~",
    ] {
        let [plain, coloured] = [" ", "\x1b[1;;31m"].map(|it| run_on(line.replace('~', it), LOG));
        assert_eq!((coloured.stdout, coloured.stderr), (plain.stdout, plain.stderr), "{line}");
    }
}
