//! The quick paths agree with the general ones.

use super::cell::{plain_cards, read_cell};
use super::fields::Extent;
use super::index::check_splitters;
use super::plain_cells::PlainCells;
use super::row_ends::whole_rows;
use crate::kernel::{Backend, Portable, dispatch};
use crate::poker::Cards;
use crate::testing::Random;

/// Text of up to `most` of the `pieces`.
fn text_of(random: &mut Random, pieces: &[&str], most: usize) -> String {
    (0..random.below(most + 1)).map(|_| random.pick(pieces)).collect()
}

#[test]
fn vector_code_splits_lines_as_the_splitter_does() {
    let pieces =
        ["As Kd", "a long table name", ",", ",", ";", "\t", "|", "\"", "\n", "\r", "\u{feff}"];
    let mut random = Random::new(1);
    for settings in 0..5000 {
        check_splitters(text_of(&mut random, &pieces, 30).as_bytes(), settings);
    }
}

#[test]
fn searching_backwards_finds_the_row_end_that_reading_forwards_does() {
    let pieces = ["a", ",", "\"", "\"", "\"\"", " ", "\n", "\n", "\r\n", "\u{feff}"];
    let mut random = Random::new(4);
    for _ in 0..50_000 {
        let text = (text_of(&mut random, &pieces, 24) + "\n").into_bytes();
        let separator = random.pick(b", ");
        let (mut end, mut row) = (0, Extent::of_first_row(&text, separator));
        while end < text.len() && !row.may_go_on {
            end += row.next_row;
            row = Extent::of_first_row(&text[end..], separator);
        }
        assert_eq!(whole_rows(&text, true, separator), Some(end), "{}", text.escape_ascii());
        let skipped = random.below(text.len());
        let from_within = whole_rows(&text[skipped..], false, separator).map(|len| skipped + len);
        assert!(from_within.is_none_or(|it| it == end), "{skipped} {}", text.escape_ascii());
    }
}

#[test]
fn plain_cells_are_read_as_any_others_are() {
    let pieces =
        ["As", "kD", "10h", "Th", "2c", "3♣", " ", " ", "1", "0", "A", "s", "x", "-", "[", "'"];
    let mut random = Random::new(2);
    let mut with_cards = 0;
    for _ in 0..20_000 {
        let cell = text_of(&mut random, &pieces, 5);
        // What follows the cell must make no difference.
        let text = cell.clone() + &random.pick(&["s", "0c"]).repeat(64);
        let found = plain_cards(Portable, text.as_bytes(), cell.len());
        assert!(
            found.is_none() || found == read_cell(cell.as_bytes(), Cards::EMPTY).ok(),
            "{cell:?}"
        );
        with_cards += usize::from(found.is_some_and(|cards| cards.len() >= 2));
    }
    assert!(with_cards > 200);
}

#[test]
fn vector_code_takes_exactly_the_short_plain_cells() {
    let odd = ["1", "0", "10", "A", "s", "0s", "x", "3♣", "\0", "    "];
    let (mut random, mut taken) = (Random::new(5), 0);
    let mut reader: Box<PlainCells> = bytemuck::zeroed_box();
    for _ in 0..200 {
        let (mut text, mut cells) = (String::new(), Vec::new());
        for _ in 0..random.below(100) {
            let (start, count) = (text.len(), random.below(10));
            for card in random.cards(count) {
                text += &match random.below(20) {
                    0 => random.pick(&odd).to_owned(),
                    1 => "As".to_owned(),
                    2..10 => card.to_string().to_uppercase().replace('T', "10"),
                    _ => card.to_string().to_lowercase(),
                };
                text += random.pick(&["", " "]);
            }
            cells.push(start..text.len());
            text += random.pick(&[",", "s", "0c"]);
        }
        let text = (text + &" ".repeat(100)).into_bytes();
        let expected = cells.iter().map(|cell| {
            let cards = plain_cards(Portable, &text[cell.start..], cell.len());
            cards.filter(|it| it.len() <= 7 && cell.len() <= 32).unwrap_or(Cards::DECK)
        });
        let expected: Vec<_> = expected.collect();
        taken += expected.iter().filter(|cards| cards.len() == 7).count();
        for backend in Backend::supported() {
            let cells = cells.iter().cloned().map(Some);
            let agrees = dispatch!(
                backend,
                _isa => reader.read(_isa, &text, cells, |_| Cards::DECK) == expected,
                else true
            );
            assert!(agrees, "{backend:?} {}", text.escape_ascii());
        }
    }
    assert!(taken > 200);
}

#[test]
fn rows_are_read_alike_with_and_without_quotes() {
    use crate::{Columns, Format, Game, Input, Judge, Kernel};
    // A quote sends a row past the index and the quick reader, to the code that owns the rules.
    let mut random = Random::new(3);
    for (game, separate_decks) in
        [(Game::Holdem, false), (Game::ShortDeck, false), (Game::Holdem, true)]
    {
        let row = |_| {
            let mut cards: Vec<_> = random.cards(11).iter().map(ToString::to_string).collect();
            let mut cells =
                [3, 2, 2, 2, 2].map(|len| cards.drain(..len).collect::<Vec<_>>().join(" "));
            for _ in 0..random.below(3) {
                cells[random.below(5)] = text_of(&mut random, &["", "NA", "As", "10d 9c", "K♥"], 2);
            }
            format!("7,{}\n", cells.join(","))
        };
        let text = "id,flop,rest,a,b,c\n".to_owned() + &(0..1000).map(row).collect::<String>();
        let columns = Columns::seats(["c", "a", "b"]).board("flop+rest").keep(["id"]);
        let judge = Judge::new().game(game).separate_decks(separate_decks).columns(columns);
        let results = |text: &str, kernel| {
            let (judge, mut out) = (judge.clone().kernel(kernel).format(Format::Csv), Vec::new());
            judge.judge(Input::reader(text.as_bytes()), &mut out).unwrap();
            String::from_utf8(out).unwrap()
        };
        let expected = results(&text.replace("\n7,", "\n\"7\","), Kernel::Auto);
        for &kernel in Kernel::ALL.iter().filter(|kernel| kernel.is_supported()) {
            assert!(results(&text, kernel) == expected, "{game} {kernel:?}");
        }
    }
}
