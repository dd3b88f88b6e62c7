//! The library's names and numbers, for the Python code to look up.

use std::fmt::Write;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use showdown::{Card, Category, Game};

use crate::groups::check_signals_now_and_then;
use crate::value_error;

/// How many cards a game's board has, and how many each player.
#[pyfunction]
pub fn cards_in_game(game: &str) -> PyResult<(usize, usize)> {
    let game: Game = game.parse().map_err(value_error)?;
    Ok((game.board_cards(), game.own_cards()))
}

/// The names of the categories, from the worst.
#[pyfunction]
pub fn category_names() -> [&'static str; Category::ALL.len()] {
    Category::ALL.map(Category::name)
}

/// The category of each of a game's values, from the value 1.
#[pyfunction]
pub fn categories(game: &str) -> PyResult<Vec<i8>> {
    let ranking = game.parse::<Game>().map_err(value_error)?.ranking();
    Ok((1..)
        .map_while(|number| ranking.value(number))
        .map(|value| value.category() as i8)
        .collect())
}

/// The names of the cards in each group of `width` numbers.
#[pyfunction]
pub fn names(
    py: Python<'_>,
    numbers: PyReadonlyArray1<'_, i8>,
    width: usize,
) -> PyResult<Vec<String>> {
    let name = |(index, group): (usize, &[i8])| {
        let mut text = String::with_capacity(3 * width);
        for card in group.iter().filter_map(|number| Card::from_index(number.cast_unsigned())) {
            let before = if text.is_empty() { "" } else { " " };
            write!(text, "{before}{card}").map_err(value_error)?;
        }
        check_signals_now_and_then(py, index).map(|()| text)
    };
    numbers.as_slice()?.chunks(width.max(1)).enumerate().map(name).collect()
}
