//! `showdown.value`. For one hand most of the time goes to the call itself, so the common cases
//! are answered here, and only the others go on to the Python code for arrays.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use showdown::{Card, Hand};

/// Each hand's value: an `int` for one hand, and otherwise a `uint16` array.
///
/// The higher value wins, and an empty hand has 0. A hold'em or Omaha `board` may have 3 to 5 cards.
/// `low=True` gives the value of the eight-or-better low, or 0 if there is none.
///
/// >>> showdown.value("As Ks Qs Js Ts")
/// 7462
/// >>> showdown.value(["AsKs", "3s4c"], "QsJsTs").tolist()
/// [7462, 431]
#[pyfunction]
#[pyo3(signature = (hands, board=None, *, game=None, low=false, threads=None, errors="raise"))]
pub fn value<'py>(
    hands: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
    game: Option<&str>,
    low: bool,
    threads: Option<&Bound<'py, PyAny>>,
    errors: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let py = hands.py();
    let has_defaults =
        board.is_none() && game.is_none() && !low && threads.is_none() && errors == "raise";
    if has_defaults && let Some(hand) = with_cards(hands, Hand::new) {
        return Ok(hand.value().get().into_pyobject(py)?.into_any());
    }
    py.import("showdown._arrays")?.call_method1("value", (hands, board, game, low, threads, errors))
}

/// Calls `take` with the list of `cards`, if they are a string, or a list or tuple of single cards,
/// and at most seven.
#[inline]
pub fn with_cards<T>(
    cards: &Bound<'_, PyAny>,
    take: impl FnOnce(&[Card]) -> Option<T>,
) -> Option<T> {
    if let Ok(text) = cards.cast_exact::<PyString>() {
        with_list(Card::parse_list(text.to_str().ok()?).map(Result::ok), take)
    } else if let Ok(list) = cards.cast_exact::<PyList>() {
        with_list(list.iter().map(|item| card_of(&item)), take)
    } else {
        with_list(cards.cast_exact::<PyTuple>().ok()?.iter().map(|item| card_of(&item)), take)
    }
}

fn card_of(item: &Bound<'_, PyAny>) -> Option<Card> {
    match item.cast_exact::<PyInt>() {
        Ok(number) => Card::from_index(number.extract().ok()?),
        Err(_) => item.cast_exact::<PyString>().ok()?.to_str().ok()?.parse().ok(),
    }
}

fn with_list<T>(
    cards: impl Iterator<Item = Option<Card>>,
    take: impl FnOnce(&[Card]) -> Option<T>,
) -> Option<T> {
    let (mut list, mut len) = ([Card::ALL[0]; 7], 0);
    for card in cards {
        *list.get_mut(len)? = card?;
        len += 1;
    }
    take(&list[..len])
}
