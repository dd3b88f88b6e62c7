//! Layouts, cards among text, and hints.

use super::cross_check::{by_grammar, cards};
use super::tests::{HOLDEM, STUD, hands, messages, set};
use super::{CrossCheck, Parser};
use crate::bulk::read::Reader;
use crate::game::Players;
use crate::kernel::Backend;
use crate::notation::*;
use crate::poker::{Card, Cards, Suit};
use crate::testing::Random;

const ANY: Syntax = Syntax { players: Players::Any, ..HOLDEM };
const LAST: Syntax = Syntax { board_last: true, ..HOLDEM };
const AMONG_TEXT: Syntax = Syntax { ignore_text: true, ..HOLDEM };

fn the_deal() -> Option<Vec<Cards>> {
    Some(vec![set("2c 7d 9h Js 3c"), set("As Ad"), set("Kh Qs")])
}

#[test]
fn a_line_that_shows_where_its_board_is_needs_no_option() {
    for line in [
        "AsAd KhQs 2c7d9hJs3c",
        "2c7d9hJs3c AsAd KhQs",
        "As Ad | Kh Qs | 2c 7d 9h Js 3c",
        "[As Ad] [Kh Qs] [2c 7d 9h] [Js] [3c]",
        r#""As,Ad","Kh,Qs","2c,7d,9h,Js,3c""#,
        "As,Ad;Kh,Qs;2c,7d,9h,Js,3c",
    ] {
        for syntax in [HOLDEM, LAST, ANY] {
            assert_eq!(hands(line, syntax), the_deal(), "{line}");
        }
    }
    assert_eq!(hands("As Ad Kh Qs 2c 7d 9h Js 3c", LAST), the_deal());
    assert_eq!(hands("As Ad Kh Qs | 2c 7d 9h Js 3c", LAST), the_deal());
}

#[test]
fn no_word_is_cut_to_make_a_deal() {
    for (syntax, line, after) in [
        (HOLDEM, "AhKh QsQd JcJd Qh7h2c", 2),
        (HOLDEM, "2c 7d 9h Js 3cAs Ad Kh Qs", 6),
        (STUD, "As Ks Qs Js 9d 8d Ts2c 2d 7h 9c 4d 3h 5h", 6),
        (STUD, "AsKsQsJs9d8d Ts2c2d7h9c4d3h5h", 6),
    ] {
        let found = messages(line.as_bytes(), syntax).remove(0);
        assert!(found.starts_with(&format!("misplaced gap after card {after}")), "{line}: {found}");
    }
    assert!(hands("AsKsQs Js 9d 8d Ts 2c2d7h 9c4d3h5h", STUD).is_some());
}

#[test]
fn wide_gaps_are_seen_among_plain_lines() {
    let text = "2c 7d 9h Js 3c As Ad Kh Qs\n".repeat(50) + "2c 7d 9h  Js 3c  As Ad  Kh Qs\n";
    assert_eq!(messages(text.as_bytes(), HOLDEM).len(), 1);
    CrossCheck::new(HOLDEM).check(text.repeat(2).as_bytes());
}

#[test]
fn a_lost_cell_is_never_passed_over() {
    for cell in ["#NV", "#WERT!", "#¡VALOR!", "#ДЕЛ/0!", "########", "\"#NV\""] {
        for line in [format!("2c7d9hJs3c;KhQs;JcJd;{cell};AsAd"), format!("{cell},KhQs,JcJd")] {
            for syntax in [ANY, Syntax { ignore_text: true, ..ANY }] {
                let found = messages(line.as_bytes(), syntax);
                assert!(found[0].ends_with("a spreadsheet's formula has failed"), "{line}");
            }
        }
    }
    for comment in ["#NV", "#NOTE this", "####"] {
        assert_eq!(hands(comment, ANY), None);
    }
    let empty_cells = b"2c,7d,9h,Js,3c,As,,Kh,Qs,,8d";
    assert!(messages(empty_cells, ANY)[0].starts_with("misplaced gap after card 6"));
    assert_eq!(hands("2c,7d,9h,Js,3c,,,As,Ad,,,Kh,Qs", ANY), the_deal());
}

#[test]
fn no_part_of_a_uuid_is_a_hand() {
    for id in ["1f0e3dad-ad7d-4c5d-8a01-0123456789ab", "4c4d5c5d-6c6d-7c8c-8d9c-9dac2d3d4c4d"] {
        let line = format!("2c7d9hJs3c,AsAd,KhQs,id{id},{id}");
        assert_eq!(hands(&line, Syntax { ignore_text: true, ..ANY }), the_deal());
    }
}

#[test]
fn a_deal_with_its_hands_set_off_is_read_as_written_or_refused() {
    let mut random = Random::new(1);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..20_000 {
        let players = 2 + random.below(9);
        let dealt = random.cards(5 + 2 * players);
        let mut expected = vec![dealt[..5].iter().copied().collect()];
        expected.extend(dealt[5..].chunks(2).map(|own| own.iter().copied().collect::<Cards>()));
        let (board_last, given) = (random.below(2) == 1, random.below(2) == 1);
        let line = random.written(&dealt, 5, 2, board_last);
        let parsed = by_grammar(line.as_bytes(), Syntax { board_last: given, ..ANY });
        match cards(&parsed).pop() {
            Some(found) => assert_eq!(found, expected, "{line}"),
            None => assert_ne!(board_last, given, "{line}"),
        }
        (read, refused) = (read + parsed.deals.len(), refused + parsed.illegal());
    }
    assert!(read > 10 * refused);
}

#[test]
fn text_is_skipped_only_when_that_is_asked_for() {
    for line in [
        "STATE:7:r3c/cc:AsAd|KhQs/2c7d9h/Js/3c:2700|-2700:Tom_2c|Asx",
        "Hero: As Ad Villain: Kh Qs Board: 2c 7d 9h Js 3c",
        r#"{"id": 10, "board": "2c 7d 9h Js 3c", "a": "As-Ad", "b": "Kh-Qs"}"#,
        "Hand #7 2c7d9hJs3c AsAd KhQs,#N/A",
    ] {
        assert_eq!(hands(line, AMONG_TEXT), the_deal(), "{line}");
        assert!(messages(line.as_bytes(), HOLDEM)[0].ends_with("; try ignoring text"), "{line}");
    }
    for blank in ["id,board,first,second", "# As Ad", "\u{feff}// As Ad"] {
        assert_eq!(hands(blank, AMONG_TEXT), None);
    }
}

#[test]
fn a_byte_order_mark_parts_cards() {
    assert_eq!(hands("\u{feff}2c 7d 9h Js 3c\u{feff}As Ad Kh Qs", HOLDEM), the_deal());
}

#[test]
fn errors_name_the_way_out() {
    let three = Syntax { players: Players::Exactly(3), ..HOLDEM };
    for (syntax, line, message) in [
        (
            HOLDEM,
            "As Ad Kh Qs | 2c 7d 9h Js 3c",
            r#"misplaced "|" after card 4; try the board last"#,
        ),
        (
            LAST,
            "2c 7d 9h Js 3c | As Ad Kh Qs",
            r#"misplaced "|" after card 5; try the board first"#,
        ),
        (three, "2c7d 9hJs3cAs Ad Kh Qs 4d 4h", "misplaced gap after card 2; try the board last"),
        (HOLDEM, "2c 7d 9h Js 3c As Ad Kh Qs 4d 4h", "expected 9 cards, found 11; try 3 players"),
        (
            ANY,
            "2c7d9hJs AsAd KhQs",
            "no deal has 8 cards; try counting equity and the game holdem and any number of players",
        ),
        (HOLDEM, "2c 7d 9h Js 3c As Ad As Qs", r#"duplicate card "As"; try separate decks"#),
        (HOLDEM, "2c 7d 9h Js 3c As Ad 2c Qs", r#"duplicate card "2c""#),
        (STUD, "4\u{441} As", "unknown card \"4\u{441}\"; U+0441 is not an ASCII letter"),
        (HOLDEM, "#N/A,As,Ad", r##"unknown card "#N/A"; a spreadsheet's formula has failed"##),
        (
            AMONG_TEXT,
            "7,As,#DIV/0!",
            r##"unknown card "#DIV/0!"; a spreadsheet's formula has failed"##,
        ),
    ] {
        assert_eq!(messages(line.as_bytes(), syntax), [message]);
    }
}

#[test]
fn kernels_agree_in_every_syntax_and_layout() {
    let mut random = Random::new(2);
    for _ in 0..400 {
        let Some(syntax) = Syntax::numbered(random.below(1 << 20)) else { continue };
        let mut text = Vec::new();
        // Runs of one shape let a parser learn it, and must not teach it to accept another.
        for _ in 0..6 {
            let layout = random.pick(&syntax.layouts());
            let (form, board_last) = (random.below(1 << 20) as u64, random.below(2) == 1);
            for _ in 0..random.pick(&[1, 3, 40]) {
                let dealt = random.cards_of(syntax.deck(), layout.len());
                let line = Random::new(form).written(&dealt, layout.board, layout.own, board_last);
                let mut line = (line + "\n").replace('T', random.pick(&["T", "10"])).into_bytes();
                if random.below(15) == 0 {
                    random.spoil(&mut line);
                }
                text.extend(line);
            }
        }
        CrossCheck::new(syntax).check(&text);
    }
}

/// A deal of stud in each of the notations that files are found in.
fn notations(random: &mut Random) -> Vec<String> {
    let name = |card: &Card| card.to_string().replace('T', "10");
    let names: Vec<_> = random.cards(14).iter().map(name).collect();
    let (first, second) = (names[..7].join(" "), names[7..].join(" "));
    let symbol = |letter| Suit::from_letter(letter as u8).map_or(letter, Suit::symbol);
    vec![
        format!("{first} {second} \n"),
        format!("{first} {second}\r\n\r\n"),
        format!("{first} | {second}\n"),
        format!("\"{first}\",\"{second}\"\r"),
        format!("{}\n", names.join(", ")),
        format!("[{}] [{}] # note\n", names[..7].concat(), names[7..].concat()),
        format!("{first} {second}\n").chars().map(symbol).collect(),
    ]
}

#[test]
fn kernels_agree_on_a_changed_byte_in_every_place_of_every_notation() {
    let mut random = Random::new(3);
    let lines: Vec<_> = (0..50).map(|_| notations(&mut random)).collect();
    for notation in 0..lines[0].len() {
        let mut text = Vec::new();
        for place in 0..lines.iter().map(|line| line[notation].len()).min().unwrap() {
            for byte in *b"01Ts ,|#\n\r\xa5\xe2" {
                // Legal lines stay in the majority, so the parser goes on expecting them.
                (0..6).for_each(|_| text.extend(lines[random.below(50)][notation].bytes()));
                let start = text.len();
                text.extend(lines[random.below(50)][notation].bytes());
                text[start + place] = byte;
            }
        }
        CrossCheck::new(STUD).check(&text);
    }
}

#[test]
fn a_file_that_changes_its_notation_soon_returns_to_the_fast_path() {
    let mut random = Random::new(4);
    let lines: Vec<_> = (0..400).map(|_| notations(&mut random)).collect();
    let in_notation = |notation: usize| lines.iter().flat_map(move |line| line[notation].bytes());
    let text: Vec<u8> = (0..lines[0].len()).flat_map(in_notation).collect();
    CrossCheck::new(STUD).check(&text);
    for backend in Backend::supported() {
        let mut parser = Parser::new(backend, STUD);
        assert_eq!(parser.parse(&text).0.deals.len(), 400 * lines[0].len());
        assert!(parser.take_lines_by_grammar() < 20 * lines[0].len(), "{backend:?}");
    }
}

/// A deal of hold'em, in the place of the `*` of `form`, with a digit for each `%`.
fn numbered_line(form: &str, random: &mut Random) -> Vec<u8> {
    let names: Vec<_> =
        random.cards(9).iter().map(|card| card.to_string().replace('T', "10")).collect();
    let digit = |byte| if byte == b'%' { random.pick(b"00112359") } else { byte };
    let form = String::from_utf8(form.bytes().map(digit).collect()).unwrap();
    form.replace('*', &names.join(" ")).into_bytes()
}

#[test]
fn lines_that_differ_in_their_numbers_stay_on_the_fast_path() {
    let mut random = Random::new(5);
    for (syntax, form) in [(HOLDEM, "* # deal %%%%\n"), (AMONG_TEXT, "#%%% %%:%%,*,pot=%%.%\r\n")] {
        let text: Vec<u8> = (0..2000).flat_map(|_| numbered_line(form, &mut random)).collect();
        CrossCheck::new(syntax).check(&text);
        for backend in Backend::supported() {
            let mut parser = Parser::new(backend, syntax);
            assert_eq!(parser.parse(&text).0.deals.len(), 2000);
            assert!(parser.take_lines_by_grammar() < 60, "{backend:?} {form}");
        }
    }
}

#[test]
fn kernels_agree_on_a_changed_byte_in_and_around_numbers() {
    let mut random = Random::new(6);
    for (syntax, form) in [
        (HOLDEM, "*//%% %\n"),
        (AMONG_TEXT, "%%|*|% %%\n"),
        (AMONG_TEXT, "%c %x %% *,%d\n"),
        (AMONG_TEXT, "#DIV/%! *\n"),
        (AMONG_TEXT, "#NAME% *\n"),
        (AMONG_TEXT, "#%%,*\n"),
        (ANY, "*,#/%/%\n"),
        (AMONG_TEXT, "%%%%%%%%-4c4d-%%%%-%%%%-%%%%%%%%%%%% *\n"),
    ] {
        let mut text = Vec::new();
        for place in 0..numbered_line(form, &mut random).len() {
            for byte in *b"012:;<=>?Tcs #\n" {
                (0..6).for_each(|_| text.extend(numbered_line(form, &mut random)));
                let mut line = numbered_line(form, &mut random);
                let place = place % line.len();
                line[place] = byte;
                text.extend(line);
            }
        }
        CrossCheck::new(syntax).check(&text);
    }
}
