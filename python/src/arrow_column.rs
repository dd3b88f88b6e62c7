//! The contents of Arrow data as NumPy arrays. Python needs no Arrow library to read them.

use arrow_array::cast::AsArray;
use arrow_array::types::{Float32Type, Float64Type};
use arrow_array::{Array, ArrayRef, ArrowPrimitiveType, downcast_integer};
use arrow_schema::DataType;
use numpy::{Element, IntoPyArray, PyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arrow_input::import;
use crate::groups::{Converted, Groups};

const ROWS_BETWEEN_SIGNAL_CHECKS: usize = 1 << 20;

/// An Arrow array in chunks. A table is a column of structs.
#[pyclass(frozen, module = "showdown._native")]
pub struct ArrowColumn {
    data_type: DataType,
    chunks: Vec<ArrayRef>,
    /// The JSON in which pandas describes a table that it made.
    #[pyo3(get)]
    pandas_metadata: Option<String>,
}

#[pymethods]
impl ArrowColumn {
    #[new]
    fn new(source: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (field, chunks) = import(source)?;
        let pandas_metadata = field.metadata().get("pandas").cloned();
        Ok(Self { data_type: field.data_type().clone(), chunks, pandas_metadata })
    }

    fn __len__(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.len()).sum()
    }

    /// Whether each row is null. There is no result if none is.
    fn nulls<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyArray1<bool>>> {
        if self.data_type == DataType::Null {
            return Some(vec![true; self.__len__()].into_pyarray(py));
        }
        if self.chunks.iter().all(|chunk| chunk.logical_null_count() == 0) {
            return None;
        }
        let mut nulls = Vec::new();
        for chunk in &self.chunks {
            match chunk.logical_nulls() {
                Some(valid) => nulls.extend(valid.iter().map(|is_valid| !is_valid)),
                None => nulls.resize(nulls.len() + chunk.len(), false),
            }
        }
        Some(nulls.into_pyarray(py))
    }

    /// The name and the column of each field, if this is a column of structs.
    fn fields(&self) -> Option<Vec<(String, Self)>> {
        let DataType::Struct(fields) = &self.data_type else { return None };
        let columns = fields.iter().enumerate().map(|(nth, field)| {
            let chunks = self.chunks.iter().map(|chunk| chunk.as_struct().column(nth).clone());
            (field.name().clone(), Self::of(field.data_type(), chunks.collect()))
        });
        Some(columns.collect())
    }

    /// The length of each list and the items of them all, if this is a column of lists.
    fn lists<'py>(&self, py: Python<'py>) -> Option<(Bound<'py, PyArray1<i64>>, Self)> {
        let (DataType::List(item) | DataType::LargeList(item) | DataType::FixedSizeList(item, _)) =
            &self.data_type
        else {
            return None;
        };
        let (mut lengths, mut items) = (Vec::new(), Vec::new());
        for chunk in &self.chunks {
            let (offsets, values): (Vec<i64>, _) = if let Some(lists) = chunk.as_list_opt::<i32>() {
                (lists.offsets().iter().map(|&offset| offset.into()).collect(), lists.values())
            } else if let Some(lists) = chunk.as_list_opt::<i64>() {
                (lists.offsets().to_vec(), lists.values())
            } else {
                let lists = chunk.as_fixed_size_list();
                let length = i64::from(lists.value_length());
                ((0..=lists.len() as i64).map(|row| row * length).collect(), lists.values())
            };
            lengths.extend(offsets.windows(2).map(|ends| ends[1] - ends[0]));
            let (start, end) = (offsets[0] as usize, offsets[chunk.len()] as usize);
            items.push(values.slice(start, end - start));
        }
        Some((lengths.into_pyarray(py), Self::of(item.data_type(), items)))
    }

    /// The cards in each row, if this is a column of strings.
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Option<Converted<'py>>> {
        if !matches!(self.value_type(), DataType::Utf8 | DataType::LargeUtf8 | DataType::Utf8View) {
            return Ok(None);
        }
        let (mut groups, mut first_row) = (Groups::new(self.__len__()), 0);
        for chunk in &self.chunks {
            for start in (0..chunk.len()).step_by(ROWS_BETWEEN_SIGNAL_CHECKS) {
                let part = chunk.slice(start, ROWS_BETWEEN_SIGNAL_CHECKS.min(chunk.len() - start));
                py.detach(|| {
                    let text_at = strings_of(&part);
                    (0..part.len()).for_each(|row| groups.set(first_row + row, text_at(row)));
                });
                first_row += part.len();
                py.check_signals()?;
            }
        }
        Ok(Some(groups.into_python(py)))
    }

    /// The number in each row, which is arbitrary in a null one.
    fn numbers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        macro_rules! numbers_of {
            ($type:ty) => {
                Ok(self.numbers_of::<$type>().into_pyarray(py).into_any())
            };
        }
        downcast_integer! {
            self.value_type() => (numbers_of),
            DataType::Float32 => numbers_of!(Float32Type),
            DataType::Float64 => numbers_of!(Float64Type),
            other => Err(PyTypeError::new_err(format!(
                "cards must be integers or strings, and chips integers, but a column is of {other}"
            ))),
        }
    }
}

impl ArrowColumn {
    fn of(data_type: &DataType, chunks: Vec<ArrayRef>) -> Self {
        Self { data_type: data_type.clone(), chunks, pandas_metadata: None }
    }

    /// The type of the rows, whether or not they are stored in a dictionary.
    fn value_type(&self) -> &DataType {
        match &self.data_type {
            DataType::Dictionary(_, values) => values,
            plain => plain,
        }
    }

    fn numbers_of<T: ArrowPrimitiveType<Native: Element>>(&self) -> Vec<T::Native> {
        let mut numbers = Vec::with_capacity(self.__len__());
        for chunk in &self.chunks {
            match chunk.as_any_dictionary_opt() {
                None => numbers.extend_from_slice(chunk.as_primitive::<T>().values()),
                Some(dictionary) if dictionary.values().is_empty() => {
                    numbers.resize(numbers.len() + chunk.len(), T::Native::default());
                }
                Some(dictionary) => {
                    let values = dictionary.values().as_primitive::<T>();
                    numbers
                        .extend(dictionary.normalized_keys().iter().map(|&key| values.value(key)));
                }
            }
        }
        numbers
    }
}

/// The text in each row of a `column` of strings. A null has none.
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
