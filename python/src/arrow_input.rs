//! Reading Arrow columns and tables of strings in place, through the Arrow PyCapsule interface.
#![allow(unsafe_code)]

use std::ffi::CStr;

use arrow_array::cast::AsArray;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{Array, ArrayRef, make_array, new_null_array};
use arrow_schema::DataType;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::groups::{Converted, Groups};
use crate::value_error;

const ROWS_BETWEEN_SIGNAL_CHECKS: usize = 1 << 20;

/// Converts a column or a table of strings, and gives its shape. There is no result for other types.
#[pyfunction]
pub fn from_arrow<'py>(
    source: &Bound<'py, PyAny>,
) -> PyResult<Option<(Converted<'py>, Vec<usize>)>> {
    let (py, (data_type, chunks)) = (source.py(), import(source)?);
    let rows = chunks.iter().map(|chunk| chunk.len()).sum();
    let (shape, are_strings) = match &data_type {
        DataType::Struct(fields) => {
            (vec![rows, fields.len()], fields.iter().all(|field| holds_strings(field.data_type())))
        }
        column => (vec![rows], holds_strings(column)),
    };
    if !are_strings {
        return Ok(None);
    }
    let (mut groups, mut first_row) = (Groups::new(shape.iter().product()), 0);
    for chunk in &chunks {
        for start in (0..chunk.len()).step_by(ROWS_BETWEEN_SIGNAL_CHECKS) {
            let part = chunk.slice(start, ROWS_BETWEEN_SIGNAL_CHECKS.min(chunk.len() - start));
            py.detach(|| add_rows(&part, first_row, &mut groups));
            first_row += part.len();
            py.check_signals()?;
        }
    }
    Ok(Some((groups.into_python(py), shape)))
}

fn add_rows(part: &ArrayRef, first_row: usize, groups: &mut Groups) {
    let columns = part.as_struct_opt().map_or(std::slice::from_ref(part), |table| table.columns());
    for (nth, column) in columns.iter().enumerate() {
        let text_at = strings_of(column);
        for row in (0..column.len()).filter(|&row| part.is_valid(row)) {
            groups.set((first_row + row) * columns.len() + nth, text_at(row));
        }
    }
}

fn holds_strings(data_type: &DataType) -> bool {
    match data_type {
        DataType::Dictionary(_, values) => holds_strings(values),
        _ => matches!(
            data_type,
            DataType::Utf8 | DataType::LargeUtf8 | DataType::Utf8View | DataType::Null
        ),
    }
}

/// The text in each row of a `column` that [`holds_strings`]. A null has none.
fn strings_of<'a>(column: &'a ArrayRef) -> Box<dyn Fn(usize) -> &'a str + 'a> {
    let text_at: Box<dyn Fn(usize) -> &'a str> = match column.data_type() {
        DataType::Utf8 => Box::new(|row| column.as_string::<i32>().value(row)),
        DataType::LargeUtf8 => Box::new(|row| column.as_string::<i64>().value(row)),
        DataType::Utf8View => Box::new(|row| column.as_string_view().value(row)),
        DataType::Dictionary(..) if !column.as_any_dictionary().values().is_empty() => {
            let dictionary = column.as_any_dictionary();
            let (keys, value_at) = (dictionary.normalized_keys(), strings_of(dictionary.values()));
            Box::new(move |row| value_at(keys[row]))
        }
        _ => Box::new(|_| ""),
    };
    Box::new(move |row| if column.is_null(row) { "" } else { text_at(row) })
}

/// The type and the chunks of an Arrow array or stream.
fn import(source: &Bound<'_, PyAny>) -> PyResult<(DataType, Vec<ArrayRef>)> {
    if source.hasattr("__arrow_c_stream__")? {
        let capsule = source.call_method0("__arrow_c_stream__")?;
        let stream = capsule.cast::<PyCapsule>()?.pointer_checked(Some(c"arrow_array_stream"))?;
        // SAFETY: a capsule of this name holds a stream, which its consumer may move out.
        return read_stream(unsafe { FFI_ArrowArrayStream::from_raw(stream.as_ptr().cast()) });
    }
    let capsules: (Bound<PyCapsule>, Bound<PyCapsule>) =
        source.call_method0("__arrow_c_array__")?.extract()?;
    let schema = capsules.0.pointer_checked(Some(c"arrow_schema"))?;
    let array = capsules.1.pointer_checked(Some(c"arrow_array"))?;
    // SAFETY: capsules of these names hold an array and its schema, and both are still alive.
    let array = unsafe {
        import_array(FFI_ArrowArray::from_raw(array.as_ptr().cast()), schema.cast().as_ref())
    }?;
    Ok((array.data_type().clone(), vec![array]))
}

/// # Safety
///
/// `array` must have this `schema`.
unsafe fn import_array(array: FFI_ArrowArray, schema: &FFI_ArrowSchema) -> PyResult<ArrayRef> {
    // polars gives a column of nulls a buffer, which arrow-rs refuses.
    if DataType::try_from(schema).is_ok_and(|data_type| data_type == DataType::Null) {
        return Ok(new_null_array(&DataType::Null, array.len()));
    }
    // SAFETY: the caller has promised what this asks for.
    unsafe { from_ffi(array, schema) }.map(make_array).map_err(value_error)
}

/// arrow-rs has a reader for streams of tables only, and a column is a stream too.
fn read_stream(mut stream: FFI_ArrowArrayStream) -> PyResult<(DataType, Vec<ArrayRef>)> {
    let callbacks = stream.get_schema().zip(stream.get_next()).zip(stream.get_last_error());
    let ((get_schema, get_next), get_last_error) = callbacks
        .filter(|_| stream.release().is_some())
        .ok_or_else(|| value_error("the Arrow stream has been released"))?;
    let (mut schema, mut chunks) = (FFI_ArrowSchema::empty(), Vec::new());
    // SAFETY: the stream has not been released, each call gets an empty structure to fill, and every
    // array that the stream gives has the stream's schema.
    unsafe {
        let mut status = get_schema(&mut stream, &mut schema);
        while status == 0 {
            let mut array = FFI_ArrowArray::empty();
            status = get_next(&mut stream, &mut array);
            if status == 0 && array.is_released() {
                return Ok((DataType::try_from(&schema).map_err(value_error)?, chunks));
            } else if status == 0 {
                chunks.push(import_array(array, &schema)?);
            }
        }
        let message = get_last_error(&mut stream);
        let message =
            if message.is_null() { c"the Arrow stream failed" } else { CStr::from_ptr(message) };
        Err(value_error(message.to_string_lossy()))
    }
}
