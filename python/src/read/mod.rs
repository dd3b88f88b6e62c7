//! `showdown.read` and `showdown.histories`: the results of files, as Arrow streams.
//!
//! The first pull of a stream starts a run of the library on a background thread. The run's threads
//! build record batches, and never call Python. Whatever needs the interpreter, such as reading a
//! file object or issuing a warning, is done by the thread that pulls. So the run cannot wait for
//! the GIL, and a stream can be released at any time without waiting for the run.

mod batches;
mod card_text;
mod columns;
mod histories;
mod interpreter;
mod reasons;
mod rows;
mod run;
mod stream;

use std::path::PathBuf;
use std::sync::Arc;

use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{RecordBatchIterator, RecordBatchReader};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyCapsule;
use showdown::{Columns, ColumnsError, Engine, Error, Game, Input, Job, Judge, Players};

use crate::value_error;
use columns::Layout;
use run::{Origin, Part, Plan};
use stream::{Callbacks, Stream};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    interpreter::register_exit_handler(module)?;
    module.add_function(wrap_pyfunction!(histories::stream_histories, module)?)?;
    module.add_class::<TableHead>()?;
    module.add_class::<Reader>()
}

/// What `showdown.dask` needs to cut a table between its rows.
#[pyclass(frozen, module = "showdown._native")]
struct TableHead(showdown::TableHead);

#[pymethods]
impl TableHead {
    #[getter]
    fn first_row_end(&self) -> Option<usize> {
        self.0.first_row_end()
    }

    fn whole_rows(&self, text: &[u8], starts_with_a_row: bool) -> Option<usize> {
        self.0.whole_rows(text, starts_with_a_row)
    }
}

/// The checked options of `showdown.read`. It makes Arrow streams of any source.
#[pyclass(frozen, module = "showdown._native")]
struct Reader {
    judge: Judge,
    layout: Arc<Layout>,
}

#[pymethods]
impl Reader {
    /// `players` is `None` for any number, and `threads` is 0 for all cores.
    #[new]
    #[pyo3(signature = (
        *, game, players, hi_lo, board_last, ignore_text, separate_decks, seats, board, keep, columns,
        threads
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
    fn new(
        py: Python,
        game: &str,
        players: Option<usize>,
        hi_lo: bool,
        board_last: bool,
        ignore_text: bool,
        separate_decks: bool,
        seats: Option<Vec<String>>,
        board: Option<&str>,
        keep: Vec<String>,
        columns: Option<Vec<String>>,
        threads: usize,
    ) -> PyResult<Self> {
        let game: Game = game.parse().map_err(value_error)?;
        let mut judge = Judge::new()
            .game(game)
            .players(players.map_or(Players::Any, Players::Exactly))
            .hi_lo(hi_lo)
            .board_last(board_last)
            .ignore_text(ignore_text)
            .separate_decks(separate_decks)
            .threads(threads)
            // The table would take 255 MiB, and be built again by each of Dask's tasks.
            .engine(Engine::Compute);

        let mut seat_count = seats.as_ref().map_or(0, Vec::len);
        let table = seats
            .map(|seats| board.into_iter().fold(Columns::seats(seats).keep(keep), Columns::board));
        if let Some(table) = &table {
            judge = judge.columns(table.clone());
        }

        // Judging an empty input checks the options. Unless it lacks a table's header, it gives one
        // batch, with the number of seats.
        let checked = judge.for_each_batch(Job::Judge, Input::reader(std::io::empty()), |batch| {
            seat_count = batch.deals().seats();
            Ok(())
        });
        match checked {
            Ok(_) | Err(Error::Columns(ColumnsError::Missing { .. })) => {}
            Err(error) => return Err(value_error(error)),
        }
        let layout = Layout::new(py, game, seat_count, hi_lo, table.as_ref(), columns.as_deref());
        Ok(Self { judge, layout: Arc::new(layout.map_err(value_error)?) })
    }

    /// The head of a table, if its `beginning` has all of that.
    fn table_head(&self, beginning: &[u8]) -> Option<TableHead> {
        self.judge.table_head(beginning).map(TableHead)
    }

    /// A stream that has the columns and their dictionaries, and no rows.
    fn stream_nothing<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        capsule(
            py,
            RecordBatchIterator::new([Ok(self.layout.empty_batch())], self.layout.schema.clone()),
        )
    }

    /// The names of the columns.
    #[getter]
    fn columns(&self) -> Vec<String> {
        self.layout.schema.fields().iter().map(|field| field.name().clone()).collect()
    }

    /// A stream of the file at `path`, which is opened at the first pull. If there is an
    /// `on_first_pull`, it is called before that, and may raise.
    #[pyo3(signature = (path, on_first_pull=None))]
    fn stream_path<'py>(
        &self,
        py: Python<'py>,
        path: PathBuf,
        on_first_pull: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        self.stream(py, Origin::Path(path), Callbacks { on_first_pull, read: None }, None)
    }

    /// A stream of `data`.
    fn stream_bytes<'py>(
        &self,
        py: Python<'py>,
        data: PyBackedBytes,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        self.stream(py, Origin::Bytes(data), Callbacks::default(), None)
    }

    /// A stream of the bytes that `read(size)` returns.
    fn stream_calls<'py>(
        &self,
        py: Python<'py>,
        read: Py<PyAny>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        self.stream(py, Origin::Requests, Callbacks { on_first_pull: None, read: Some(read) }, None)
    }

    /// The same for a part of a file. [`Part`] describes the other arguments.
    fn stream_part<'py>(
        &self,
        py: Python<'py>,
        read: Py<PyAny>,
        lines_before: i64,
        context_lines: u32,
        warns: bool,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        self.stream(
            py,
            Origin::Requests,
            Callbacks { on_first_pull: None, read: Some(read) },
            Some(Part { lines_before, context_lines, warns }),
        )
    }
}

impl Reader {
    fn stream<'py>(
        &self,
        py: Python<'py>,
        origin: Origin,
        callbacks: Callbacks,
        part: Option<Part>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        let plan = Plan { judge: self.judge.clone(), layout: self.layout.clone(), part };
        let work = Box::new(move |link| plan.run(origin, link));
        capsule(py, Stream::new(self.layout.schema.clone(), work, callbacks))
    }
}

fn capsule(
    py: Python<'_>,
    batches: impl RecordBatchReader + Send + 'static,
) -> PyResult<Bound<'_, PyCapsule>> {
    let stream = FFI_ArrowArrayStream::new(Box::new(batches));
    PyCapsule::new_with_value(py, stream, c"arrow_array_stream")
}
