//! Turning strings, and other Python objects, into rows of card numbers.

use std::collections::HashMap;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyString};
use showdown::Card;

use crate::causes::{Causes, share};
use crate::integers::{NO_CARD, UNKNOWN_CARD, narrow};

/// The numbers, how many of them each group has, and why some groups could not be read. The width
/// is `None` if the input was numbers already, each of which is then an entry of its own.
pub type Converted<'py> = (Bound<'py, PyArray1<i8>>, Option<usize>, Causes<'py>);

/// A row of card numbers for each string, padded to the length of the longest.
pub struct Groups {
    numbers: Vec<i8>,
    width: usize,
    len: usize,
    /// No row from this one on has a card yet.
    rows_in_use: usize,
    faults: Faults,
}

/// The entries that are not cards. A cause is worded once for each different text.
#[derive(Default)]
struct Faults {
    /// Each entry's position, and the index of its cause.
    entries: Vec<(usize, usize)>,
    causes: Vec<String>,
    cause_of_text: HashMap<String, usize>,
}

impl Faults {
    fn push(&mut self, position: usize, text: &str, describe: impl FnOnce() -> String) {
        let cause = self.cause_of_text.get(text).copied().unwrap_or_else(|| {
            self.cause_of_text.insert(text.to_owned(), self.causes.len());
            self.causes.push(describe());
            self.causes.len() - 1
        });
        self.entries.push((position, cause));
    }

    fn into_python(self, py: Python<'_>) -> Causes<'_> {
        share(py, &self.entries, &self.causes)
    }
}

/// No legal group has more cards than the deck. A longer one would widen every row.
const MAX_WIDTH: usize = 52;

impl Groups {
    /// `len` groups, all empty.
    pub fn new(len: usize) -> Self {
        Self { numbers: Vec::new(), width: 0, len, rows_in_use: 0, faults: Faults::default() }
    }

    /// Reads the cards of the group at `index`. Groups must be set in ascending order.
    pub fn set(&mut self, index: usize, text: &str) {
        self.rows_in_use = self.rows_in_use.max(index + 1);
        let mut places = self.numbers[index * self.width..][..self.width].iter_mut();
        for card in Card::parse_list(text) {
            let (Ok(card), Some(place)) = (card, places.next()) else {
                return self.set_wider_or_faulty(index, text);
            };
            *place = card.index().cast_signed();
        }
    }

    /// Reads a group again, which has more cards than any before it, or is not all cards.
    #[cold]
    fn set_wider_or_faulty(&mut self, index: usize, text: &str) {
        for (place, card) in Card::parse_list(text).enumerate() {
            match card {
                Ok(_) if place == MAX_WIDTH => {
                    return self.set_fault(index, text, || format!("more than {MAX_WIDTH} cards"));
                }
                Ok(card) => self.put(index, place, card.index().cast_signed()),
                Err(error) => {
                    return self.set_fault(index, text, || match error.hint() {
                        Some(hint) => format!("{error}; {hint}"),
                        None => error.to_string(),
                    });
                }
            }
        }
    }

    /// Marks a group with a number that no card has, so that its deal is found to be illegal.
    #[cold]
    fn set_fault(&mut self, index: usize, text: &str, describe: impl FnOnce() -> String) {
        self.put(index, 0, UNKNOWN_CARD);
        self.faults.push(index, text, describe);
    }

    fn put(&mut self, index: usize, place: usize, number: i8) {
        if place == self.width {
            self.widen();
        }
        self.numbers[index * self.width + place] = number;
    }

    /// Adds a place to every row. The first group mostly decides the width, so few rows are copied.
    #[cold]
    fn widen(&mut self) {
        let mut wider = vec![NO_CARD; self.len * (self.width + 1)];
        for (row, old) in self.numbers.chunks(self.width.max(1)).enumerate().take(self.rows_in_use)
        {
            wider[row * (self.width + 1)..][..self.width].copy_from_slice(old);
        }
        (self.numbers, self.width) = (wider, self.width + 1);
    }

    pub fn into_python(self, py: Python<'_>) -> Converted<'_> {
        (self.numbers.into_pyarray(py), Some(self.width), self.faults.into_python(py))
    }
}

/// Converts a flat array of objects, which are all integers, or all strings. `None`, NaN and
/// pandas' `NA` stand for no card, or for an empty group. The caller must own the array, so that
/// no other code changes it meanwhile.
#[pyfunction]
pub fn from_objects<'py>(
    py: Python<'py>,
    objects: PyReadonlyArray1<'py, Py<PyAny>>,
) -> PyResult<Converted<'py>> {
    let objects = objects.as_slice()?;
    let first = objects.iter().map(|object| object.bind(py)).find(|object| !is_missing(object));
    if first.is_some_and(|first| !first.is_instance_of::<PyString>()) {
        return from_python_integers(py, objects);
    }
    let mut groups = Groups::new(objects.len());
    for (index, object) in objects.iter().map(|object| object.bind(py)).enumerate() {
        match object.cast::<PyString>() {
            Ok(text) => groups.set(index, &text.to_string_lossy()),
            Err(_) if is_missing(object) => {}
            Err(_) => return Err(wrong_type(object)),
        }
        check_signals_now_and_then(py, index)?;
    }
    Ok(groups.into_python(py))
}

fn from_python_integers<'py>(py: Python<'py>, objects: &[Py<PyAny>]) -> PyResult<Converted<'py>> {
    let (mut numbers, mut faults) = (Vec::with_capacity(objects.len()), Faults::default());
    for (index, object) in objects.iter().map(|object| object.bind(py)).enumerate() {
        let number = match object.extract::<i64>() {
            _ if object.is_instance_of::<PyBool>() => return Err(wrong_type(object)),
            Ok(number) => narrow(number),
            Err(_) if is_missing(object) => NO_CARD,
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                return Err(wrong_type(object));
            }
            Err(_) => UNKNOWN_CARD,
        };
        if number == UNKNOWN_CARD {
            let text = object.str()?;
            faults.push(index, text.to_str()?, || format!("no card has the number {text}"));
        }
        numbers.push(number);
        check_signals_now_and_then(py, index)?;
    }
    Ok((numbers.into_pyarray(py), None, faults.into_python(py)))
}

/// Lets Ctrl-C through in a loop that holds the GIL.
pub fn check_signals_now_and_then(py: Python<'_>, index: usize) -> PyResult<()> {
    if (index + 1).is_multiple_of(1 << 18) { py.check_signals() } else { Ok(()) }
}

fn is_missing(object: &Bound<'_, PyAny>) -> bool {
    object.is_none()
        || object.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan())
        || object.get_type().name().is_ok_and(|name| name == "NAType")
}

fn wrong_type(object: &Bound<'_, PyAny>) -> PyErr {
    let name = object.get_type().name().map_or_else(|_| "?".to_owned(), |name| name.to_string());
    let advice = match name.as_str() {
        "list" | "tuple" | "ndarray" => {
            "; pad short rows with -1 or None, so that all have one length"
        }
        _ => "",
    };
    PyTypeError::new_err(format!(
        "cards must be all integers or all strings, and one has the type {name}{advice}"
    ))
}
