//! The quick paths agree with the general ones.

use super::cell::{read_cell, with_any_cards};
use super::fields::check_splitters;
use crate::kernel::Portable;
use crate::poker::CardSet;
use crate::testing::Random;

/// Text of up to `most` of the `pieces`.
fn text_of(random: &mut Random, pieces: &[&str], most: usize) -> String {
    (0..random.below(most + 1)).map(|_| random.pick(pieces)).collect()
}

#[test]
fn vector_code_splits_lines_as_the_csv_library_does() {
    let pieces =
        ["As Kd", "a long table name", ",", ",", ";", "\t", "|", "\"", "\n", "\r", "\u{feff}"];
    let mut random = Random::new(1);
    for settings in 0..5000 {
        check_splitters(text_of(&mut random, &pieces, 30).as_bytes(), settings);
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
        let found = read_cell(Portable, text.as_bytes(), cell.len(), CardSet::EMPTY).ok();
        assert_eq!(found, with_any_cards(cell.as_bytes(), CardSet::EMPTY).ok(), "{cell:?}");
        with_cards += usize::from(found.is_some_and(|cards| cards.len() >= 2));
    }
    assert!(with_cards > 500);
}
