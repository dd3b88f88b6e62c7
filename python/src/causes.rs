//! Why rows are illegal. A call may have millions of such rows but few different causes, so the rows
//! with one cause share one Python string.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::PyString;
use showdown::DealError;

/// Positions in ascending order, and an array with a string for each.
pub type Causes<'py> = (Bound<'py, PyArray1<isize>>, Bound<'py, PyArray1<Py<PyAny>>>);

/// Converts `entries`, each of which is a position and the index of its cause among `texts`.
pub fn share<'py>(py: Python<'py>, entries: &[(usize, usize)], texts: &[String]) -> Causes<'py> {
    let texts: Vec<_> = texts.iter().map(|text| PyString::new(py, text).into_any()).collect();
    let (positions, causes): (Vec<_>, Vec<_>) = entries
        .iter()
        .map(|&(position, cause)| (position.cast_signed(), texts[cause].clone().unbind()))
        .unzip();
    (positions.into_pyarray(py), causes.into_pyarray(py))
}

/// What is wrong with a deal.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// The library refused it.
    Deal(DealError),
    /// No game was named, and two hands have these different numbers of cards.
    MixedSizes(usize, usize),
}

impl Cause {
    /// The cause as the command words it, with numbers as Python's signed bytes show them.
    pub fn describe(self) -> String {
        match self {
            Self::Deal(DealError::Duplicate(card)) => format!("duplicate card \"{card}\""),
            Self::Deal(DealError::NoSuchCard(number)) => {
                format!("no card has the number {}", number.cast_signed())
            }
            Self::Deal(cause) => cause.to_string(),
            Self::MixedSizes(one, other) => {
                format!("the hands of one deal must be of one size, not of {one} and {other} cards")
            }
        }
    }
}

/// Illegal rows, in any order. Python gets them as [`Causes`], with the first cause of each row.
pub struct Errors(pub Vec<(usize, Cause)>);

impl<'py> IntoPyObject<'py> for Errors {
    type Target = pyo3::types::PyTuple;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    fn into_pyobject(mut self, py: Python<'py>) -> PyResult<Self::Output> {
        self.0.sort_by_key(|&(row, _)| row);
        self.0.dedup_by_key(|&mut (row, _)| row);
        let mut distinct = Vec::new();
        let mut index_of = |cause| {
            distinct.iter().position(|&known| known == cause).unwrap_or_else(|| {
                distinct.push(cause);
                distinct.len() - 1
            })
        };
        let entries: Vec<_> = self.0.iter().map(|&(row, cause)| (row, index_of(cause))).collect();
        let texts: Vec<_> = distinct.into_iter().map(Cause::describe).collect();
        share(py, &entries, &texts).into_pyobject(py)
    }
}
