use super::cross_check::{by_grammar, cards};
use super::{CrossCheck, Parser};
use crate::bulk::read::Illegal;
use crate::bulk::read::Reader;
use crate::bulk::read::batch::BATCH;
use crate::game::{Game, Job};
use crate::kernel::Backend;
use crate::notation::lines::{MAX_LINE, first_line};
use crate::notation::*;
use crate::poker::Cards;
use crate::testing::Random;

const fn deal(game: Game, separate_decks: bool) -> Syntax {
    Syntax { game, separate_decks, ..Syntax::DEFAULT }
}

pub(crate) const STUD: Syntax = deal(Game::Stud, false);
const FIVE: Syntax = deal(Game::Five, false);
pub(crate) const HOLDEM: Syntax = deal(Game::Holdem, false);
const ONE_HAND: Syntax = Syntax { job: Job::Value, ..Syntax::DEFAULT };

/// Every kind of line, with its number of cards.
const KINDS: &[(Syntax, usize)] = &[
    (STUD, 14),
    (FIVE, 10),
    (HOLDEM, 9),
    (deal(Game::Stud, true), 14),
    (deal(Game::Five, true), 10),
    (deal(Game::Holdem, true), 9),
    (ONE_HAND, 5),
    (ONE_HAND, 6),
    (ONE_HAND, 7),
];

#[test]
fn kernels_agree_on_nearly_legal_lines() {
    let mut random = Random::new(1);
    for &(syntax, cards) in KINDS {
        let mut kernels = CrossCheck::new(syntax);
        for spoil_one_in in [1, 2, 5, 20, 20, 100] {
            kernels.check(&random.nearly_legal(500, cards, spoil_one_in));
        }
    }
}

#[test]
fn kernels_agree_on_arbitrary_bytes() {
    let mut random = Random::new(2);
    let mut kernels = CrossCheck::new(STUD);
    for len in [0, 1, 63, 64, 65, 1000, 3 * BATCH] {
        kernels.check(&random.bytes(len));
    }
    for byte in *b"\n\r xs1" {
        kernels.check(&[&[byte; 2 * BATCH][..], b"\n"].concat());
    }
}

#[test]
fn kernels_agree_on_every_byte_in_every_place() {
    let line = *b"10c Td 2h as kS 10H 9c\r\n";
    let mut kernels = CrossCheck::new(ONE_HAND);
    for place in 0..line.len() {
        let mut text = Vec::new();
        for byte in 0..=u8::MAX {
            // Legal lines stay in the majority, so the parser goes on expecting them.
            text.extend([line; 3].concat());
            let changed = text.len() - 2 * line.len() + place;
            text[changed] = byte;
        }
        kernels.check(&text);
    }
}

#[test]
fn kernels_agree_on_a_repeated_card_in_every_place() {
    let mut random = Random::new(3);
    for &(syntax, count) in KINDS {
        let mut text = random.line(count, " ", "\n").repeat(400);
        for (from, to) in (0..count * count).map(|n| (n / count, n % count)) {
            let mut cards = random.cards(count);
            cards[to] = cards[from];
            let words: Vec<_> = cards.iter().map(ToString::to_string).collect();
            text.extend((words.join(" ") + "\n").bytes());
        }
        CrossCheck::new(syntax).check(&text);
    }
}

#[test]
fn kernels_agree_at_every_alignment_and_at_a_batchs_edge() {
    let mut random = Random::new(4);
    let lines: Vec<u8> = (0..3).flat_map(|_| random.line(14, " ", "\r\n")).collect();
    let tail = [&lines[..], b"ax\r\n\r\n", &lines].concat();
    let mut kernels = CrossCheck::new(STUD);
    for shift in 0..200 {
        let filler = [b"#".repeat(BATCH - 100 - shift), b"\n".to_vec()].concat();
        kernels.check(&[&filler, &tail[..]].concat());
        kernels.check(&[&b" ".repeat(shift), &tail[..]].concat());
    }
}

#[cfg(unix)]
#[test]
fn no_kernel_reads_past_the_end_of_its_text() {
    use std::os::unix::fs::FileExt;
    const PAGE: usize = 1 << 16;
    let mut random = Random::new(5);
    for gap in [" ", ", "] {
        let text: Vec<u8> = (0..6).flat_map(|_| random.line(14, gap, "\n")).collect();
        let (file, mut kernels) = (tempfile::tempfile().unwrap(), CrossCheck::new(STUD));
        file.set_len(PAGE as u64).unwrap();
        // The second page lies beyond the file, so a read of it faults, and the map takes note.
        let map = crate::bulk::os::FileMap::new(&file, 2 * PAGE).unwrap();
        for len in 0..=text.len() {
            file.write_all_at(&text[..len], (PAGE - len) as u64).unwrap();
            kernels.check(&map[PAGE - len..PAGE]);
        }
        assert!(!map.has_failed());
    }
}

#[test]
fn ordinary_lines_stay_on_the_fast_path() {
    let mut random = Random::new(6);
    for &(syntax, cards) in KINDS {
        for (gap, end) in [(" ", "\n"), (" ", "\r\n"), (",", "\r\n"), ("\t", "\r"), (";", "\n")] {
            let lines: Vec<u8> = (0..20).flat_map(|_| random.line(cards, gap, end)).collect();
            let text = [&lines[..], b"ax", end.as_bytes(), &lines].concat();
            for backend in Backend::supported() {
                let mut parser = Parser::new(backend, syntax);
                parser.parse(&text); // learns the file's habits
                parser.take_lines_by_grammar();
                assert_eq!(parser.parse(&text).0.deals.len(), 40);
                assert_eq!(
                    parser.take_lines_by_grammar(),
                    1,
                    "{backend:?} {syntax:?} {gap:?} {end:?}"
                );
            }
        }
    }
}

/// The board and each player's own cards, or none if the line has no cards.
pub(crate) fn hands(line: &str, syntax: Syntax) -> Option<Vec<Cards>> {
    let parsed = by_grammar(line.as_bytes(), syntax);
    assert_eq!(messages(line.as_bytes(), syntax), [""; 0]);
    cards(&parsed).pop()
}

/// Each illegal line's cause, with its hint.
pub(crate) fn messages(text: &[u8], syntax: Syntax) -> Vec<String> {
    let mut hints = HintFinder::new(syntax, Limits::default());
    let message = |illegal: &Illegal| {
        let (line, mut message) = (first_line(&text[illegal.start as usize..]).0, String::new());
        describe(illegal.fault, line, &syntax, &mut message).unwrap();
        hints
            .find(illegal.fault, line, false)
            .map_or(message.clone(), |hint| format!("{message}; {hint}"))
    };
    by_grammar(text, syntax).illegal.iter().map(message).collect()
}

pub(crate) fn set(cards: &str) -> Cards {
    cards.split(' ').map(|card| card.parse::<crate::Card>().unwrap()).collect()
}

#[test]
fn every_notation_gives_the_same_cards() {
    let expected = Some(vec![Cards::EMPTY, set("As Kd Th 9c 2s"), set("3c 4d 5h 6s 7c")]);
    for line in [
        "as kd 10h 9c 2s 3c 4d 5h 6s 7c",
        "ASKD10H9C2S3C4D5H6S7C",
        "  As,Kd;Th\t9c\u{a0}2s 3c, 4d  5h 6s 7c ,, ",
        "A♠ K♦ 10♥ 9♣ 2♤ 3♧ 4♢ 5♡ 6♠\u{fe0f} 7♣\u{fe0e}",
        "[As Kd Th 9c 2s] | [3c 4d 5h 6s 7c] # first | hand",
        r#""As Kd Th 9c 2s","3c 4d 5h 6s 7c"// note"#,
        "'As','Kd','Th','9c','2s'|'3c','4d','5h','6s','7c'",
    ] {
        assert_eq!(hands(line, FIVE), expected, "{line}");
    }
    for blank in ["", "  ", ",,,", "[|]", "# as kd", "// x"] {
        assert_eq!(hands(blank, FIVE), None);
    }
}

#[test]
fn the_board_is_kept_apart_from_the_hands() {
    assert_eq!(
        hands("[2c 7d 9h] [Js] [3c] AsAd | KhQs", HOLDEM),
        Some(vec![set("2c 7d 9h Js 3c"), set("As Ad"), set("Kh Qs")])
    );
}

#[test]
fn a_line_reports_its_first_fault() {
    let long = " ".repeat(MAX_LINE + 1);
    let cases: [(Syntax, &[u8], &str); _] = [
        (STUD, b"as 1x as", r#"unknown card "1x""#),
        (STUD, b"as AS 1x", r#"duplicate card "AS""#),
        (STUD, b"AsAsx", r#"unknown card "AsAsx""#),
        (STUD, b"as/kd", r#"unknown card "as/kd"; "/" does not separate cards, so use a space"#),
        (STUD, b"tc 10C", r#"duplicate card "10C""#),
        (STUD, b"s10", r#"unknown card "s10"; the rank comes first, as in 2h"#),
        (STUD, b"a\0s\0", r#"unknown card "a\0s\0"; not text, or UTF-16 with no byte-order mark"#),
        (STUD, b"\x1b\\\xff\xc2\x9b", r#"unknown card "\x1b\\\xff\u{9b}""#),
        (STUD, &[b'x'; 33], r#"unknown card "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"..."#),
        (STUD, b"as | kd", "expected 14 cards, found 2"),
        (
            STUD,
            b"2c3c4c5c6c7c8c9ctcjc",
            "expected 14 cards, found 10; try the game five or deuce-to-seven",
        ),
        (
            STUD,
            b"2c3c4c5c6c7c8c",
            "expected 14 cards, found 7; try valuing one hand and the game stud",
        ),
        (STUD, long.as_bytes(), "line too long"),
        (FIVE, b"2c 3c 4c 5c | 6c 7c 8c 9c tc jc", r#"misplaced "|" after card 4"#),
        (FIVE, b"2c 3c 4c 5c\t6c 7c 8c 9c tc jc", r#"misplaced "\t" after card 4"#),
        (FIVE, b"'2c 3c' '4c 5c 6c 7c 8c 9c tc jc'", r#"misplaced "'" after card 2"#),
        (FIVE, b"\"2c 3c\" 4c 5c 6c 7c 8c 9c tc jc", r#"misplaced "\"" after card 2"#),
        (HOLDEM, b"2c7d9hJs3c As|Ad KhQs", r#"misplaced "|" after card 6"#),
        (deal(Game::Five, true), b"2c3c4c5c6c 2c3c4c5c2c", r#"duplicate card "2c""#),
        (
            deal(Game::Five, true),
            b"2c3c4c5c6c 2c3c4c5c6c 6c6c6c6c6c",
            "expected 10 cards, found 15",
        ),
        (ONE_HAND, b"2c|3c|4c|5c", "expected 5 to 7 cards, found 4"),
    ];
    for (syntax, line, message) in cases {
        assert_eq!(messages(line, syntax), [message]);
    }
    assert_eq!(hands(&long[1..], STUD), None);
}

#[test]
fn every_line_counts_whatever_its_end() {
    let parsed = by_grammar(b"2c3c4c5c6c\n\nx\r2c3c4c5c6c\r\n2c3c4c5c6c", ONE_HAND);
    assert_eq!((parsed.lines(), &parsed.deal_lines[..]), (5, &[0, 3, 4][..]));
    assert!(matches!(parsed.illegal[..], [Illegal { line: 2, deals_before: 1, .. }]));
}
