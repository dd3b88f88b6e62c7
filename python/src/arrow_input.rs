//! Taking over Arrow arrays and streams without a copy, through the Arrow PyCapsule interface.
#![allow(unsafe_code)]

use std::ffi::CStr;

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi_and_data_type};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{ArrayRef, make_array};
use arrow_schema::{DataType, Field, FieldRef, Fields};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::value_error;

/// The description and the chunks of an Arrow array or stream. A chunk's type is the field's, except
/// where [`importable`] replaces a null type.
pub fn import(source: &Bound<'_, PyAny>) -> PyResult<(Field, Vec<ArrayRef>)> {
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
    unsafe {
        let schema = schema.cast().as_ref();
        let array = import_array(FFI_ArrowArray::from_raw(array.as_ptr().cast()), schema)?;
        Ok((Field::try_from(schema).map_err(value_error)?, vec![array]))
    }
}

/// # Safety
///
/// `array` must have this `schema`.
unsafe fn import_array(array: FFI_ArrowArray, schema: &FFI_ArrowSchema) -> PyResult<ArrayRef> {
    let data_type = importable(&DataType::try_from(schema).map_err(value_error)?, &array);
    // SAFETY: the caller has promised that the array has the schema, and so this layout.
    unsafe { from_ffi_and_data_type(array, data_type) }.map(make_array).map_err(value_error)
}

/// A type with the layout of `array`. polars gives an array of the null type a validity buffer, which
/// arrow-rs refuses. That is the layout of a struct with no fields, so it is imported as one.
fn importable(data_type: &DataType, array: &FFI_ArrowArray) -> DataType {
    let child = |(nth, field): (usize, &FieldRef)| -> FieldRef {
        Field::clone(field).with_data_type(importable(field.data_type(), array.child(nth))).into()
    };
    match data_type {
        DataType::Null if array.num_buffers() == 1 => DataType::Struct(Fields::empty()),
        DataType::Struct(fields) => {
            DataType::Struct(fields.iter().enumerate().map(child).collect())
        }
        DataType::List(item) => DataType::List(child((0, item))),
        DataType::LargeList(item) => DataType::LargeList(child((0, item))),
        DataType::FixedSizeList(item, len) => DataType::FixedSizeList(child((0, item)), *len),
        other => other.clone(),
    }
}

/// arrow-rs has a reader for streams of tables only, and a column is a stream too.
fn read_stream(mut stream: FFI_ArrowArrayStream) -> PyResult<(Field, Vec<ArrayRef>)> {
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
                return Ok((Field::try_from(&schema).map_err(value_error)?, chunks));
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
