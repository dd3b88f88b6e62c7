//! The end of a stream that is pulled. Any thread may pull or release it, with or without the GIL.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use arrow_array::{RecordBatch, RecordBatchReader};
use arrow_schema::{ArrowError, SchemaRef};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::interpreter;
use super::run::{Message, Run, Work, describe_panic};

/// How often a pull checks for Ctrl-C, and lets go of the GIL if its caller holds it. Doing so for
/// every batch would be slow whenever another Python thread is busy.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

pub struct Stream {
    schema: SchemaRef,
    state: State,
}

/// The Python functions that a stream calls on the thread that pulls it.
#[derive(Default)]
pub struct Callbacks {
    pub on_first_pull: Option<Py<PyAny>>,
    /// A function like a binary file's `read`, which answers each [`Message::Read`].
    pub read: Option<Py<PyAny>>,
}

enum State {
    NotStarted(Work, Callbacks),
    Running(Running),
    Finished,
    /// Every later pull fails too, so that the rows so far are never taken for all the rows.
    Failed(String),
}

impl Stream {
    pub fn new(schema: SchemaRef, work: Work, callbacks: Callbacks) -> Self {
        Self { schema, state: State::NotStarted(work, callbacks) }
    }

    fn pull(&mut self) -> Result<Option<RecordBatch>, String> {
        let mut running = match std::mem::replace(&mut self.state, State::Finished) {
            State::NotStarted(work, callbacks) => Running::start(work, callbacks)?,
            State::Running(running) => running,
            State::Finished => return Ok(None),
            State::Failed(cause) => return Err(cause),
        };
        let batch = running.next_batch()?;
        if batch.is_some() {
            self.state = State::Running(running);
        }
        Ok(batch)
    }
}

impl Iterator for Stream {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        // The caller is C code, so a panic that got past here would abort the process.
        let pulled = catch_unwind(AssertUnwindSafe(|| self.pull()))
            .unwrap_or_else(|panic| Err(describe_panic(&*panic)));
        let fail = |cause: String| {
            // The message becomes a C string.
            let message = cause.replace('\0', "\\0");
            self.state = State::Failed(cause);
            ArrowError::IoError(message, io::ErrorKind::Other.into())
        };
        pulled.map_err(fail).transpose()
    }
}

impl RecordBatchReader for Stream {
    fn schema(&self) -> SchemaRef {
        self.schema.clone()
    }
}

struct Running {
    run: Run,
    read: Option<Py<PyAny>>,
    next_check: Instant,
}

impl Running {
    fn start(work: Work, Callbacks { on_first_pull, read }: Callbacks) -> Result<Self, String> {
        if let Some(function) = on_first_pull {
            interpreter::call(|py| function.call0(py).map(drop))?;
        }
        let run = Run::start(work).map_err(|it| format!("cannot start a thread: {it}"))?;
        Ok(Self { run, read, next_check: Instant::now() + CHECK_INTERVAL })
    }

    fn next_batch(&mut self) -> Result<Option<RecordBatch>, String> {
        if self.run.is_in_another_process() {
            return Err("this stream was started before the process forked".to_owned());
        }
        loop {
            match self.receive()? {
                Message::Rows(batch) => return Ok(Some(batch)),
                Message::Read(size) => {
                    let read = self.read.as_ref().expect("only a run of calls asks for bytes");
                    self.run.supply(interpreter::call(|py| {
                        Ok(read.bind(py).call1((size,))?.extract::<PyBackedBytes>()?.to_vec())
                    })?);
                }
                Message::End(end) => return end?.iter().try_for_each(|it| warn(it)).map(|()| None),
            }
        }
    }

    fn receive(&mut self) -> Result<Message, String> {
        loop {
            let messages = &mut self.run.messages;
            let received = match self.next_check.checked_duration_since(Instant::now()) {
                Some(until_check) => messages.recv_timeout(until_check),
                None => interpreter::check_signals_and_wait(move || {
                    // A mutable borrow can be sent to another thread, and a shared one cannot.
                    let messages: &mut _ = messages;
                    messages.recv_timeout(CHECK_INTERVAL)
                })
                .inspect(|received| {
                    if received.is_ok() {
                        self.next_check = Instant::now() + CHECK_INTERVAL;
                    }
                })?,
            };
            match received {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err("the read stopped before the end of the input".to_owned());
                }
            }
        }
    }
}

/// Issues a Python warning. It fails if the user has turned warnings into errors.
fn warn(message: &str) -> Result<(), String> {
    interpreter::call(|py| {
        let category = py.get_type::<PyUserWarning>();
        py.import("warnings")?.call_method1("warn", (message, category)).map(drop)
    })
}
