//! Turning strings, and other Python objects, into rows of card numbers.

use std::collections::BTreeMap;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyString};
use showdown::Card;

use crate::integers::{NO_CARD, UNKNOWN_CARD, narrow};

/// The numbers, how many of them each group has, and why some groups could not be read. The width
/// is `None` if the input was numbers already, each of which is then an entry of its own.
pub type Converted<'py> = (Bound<'py, PyArray1<i8>>, Option<usize>, BTreeMap<usize, String>);

/// A row of card numbers for each string, padded to the length of the longest.
pub struct Groups {
    numbers: Vec<i8>,
    width: usize,
    len: usize,
    /// No row from this one on has a card yet.
    rows_in_use: usize,
    faults: BTreeMap<usize, String>,
}

/// No legal group has more cards than the deck. A longer one would widen every row.
const MAX_WIDTH: usize = 52;

impl Groups {
    /// `len` groups, all empty.
    pub fn new(len: usize) -> Self {
        Self { numbers: Vec::new(), width: 0, len, rows_in_use: 0, faults: BTreeMap::new() }
    }

    /// Reads the cards of the group at `index`.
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
                    return self.set_fault(index, format!("more than {MAX_WIDTH} cards"));
                }
                Ok(card) => self.put(index, place, card.index().cast_signed()),
                Err(error) => {
                    let hint = error.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
                    return self.set_fault(index, format!("{error}{hint}"));
                }
            }
        }
    }

    /// Marks a group with a number that no card has, so that its deal is found to be illegal.
    #[cold]
    fn set_fault(&mut self, index: usize, cause: String) {
        self.put(index, 0, UNKNOWN_CARD);
        self.faults.insert(index, cause);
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
        (self.numbers.into_pyarray(py), Some(self.width), self.faults)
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
    let (mut numbers, mut faults) = (Vec::with_capacity(objects.len()), BTreeMap::new());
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
            faults.insert(index, format!("no card has the number {}", object.str()?));
        }
        numbers.push(number);
        check_signals_now_and_then(py, index)?;
    }
    Ok((numbers.into_pyarray(py), None, faults))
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
