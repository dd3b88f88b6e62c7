//! Narrowing arrays of any integer type to card numbers, without wrapping around.

use numpy::{Element, PyArray1, PyArrayMethods, PyReadwriteArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pub const NO_CARD: i8 = showdown::CardNumbers::NONE.cast_signed();
/// It stands for any number that is neither a card's nor [`NO_CARD`].
pub const UNKNOWN_CARD: i8 = -2;

#[inline]
pub fn narrow(number: impl TryInto<i8>) -> i8 {
    number.try_into().ok().filter(|number| (NO_CARD..52).contains(number)).unwrap_or(UNKNOWN_CARD)
}

/// Narrows a flat array of `integers`, in the machine's byte order, into `out`.
#[pyfunction]
pub fn from_integers(
    integers: &Bound<'_, PyAny>,
    mut out: PyReadwriteArray1<'_, i8>,
) -> PyResult<()> {
    let out = out.as_slice_mut()?;
    let by_type = [
        narrow_all::<i64>,
        narrow_all::<i32>,
        narrow_all::<i16>,
        narrow_all::<u64>,
        narrow_all::<u32>,
        narrow_all::<u16>,
        narrow_all::<u8>,
    ];
    let found = by_type.into_iter().find_map(|narrow_all| narrow_all(integers, out));
    found.unwrap_or_else(|| Err(PyTypeError::new_err("cards must be integers or strings")))
}

/// There is no result if `integers` has another type than `T`.
fn narrow_all<T: Element + Copy + Sync + TryInto<i8>>(
    integers: &Bound<'_, PyAny>,
    out: &mut [i8],
) -> Option<PyResult<()>> {
    const BETWEEN_SIGNAL_CHECKS: usize = 1 << 24;
    let (py, integers) = (integers.py(), integers.cast::<PyArray1<T>>().ok()?);
    let mut convert = || {
        let integers = integers.try_readonly()?;
        let parts = integers.as_slice()?.chunks(BETWEEN_SIGNAL_CHECKS);
        for (integers, out) in parts.zip(out.chunks_mut(BETWEEN_SIGNAL_CHECKS)) {
            py.detach(|| {
                out.iter_mut().zip(integers).for_each(|(out, &number)| *out = narrow(number))
            });
            py.check_signals()?;
        }
        Ok(())
    };
    Some(convert())
}
