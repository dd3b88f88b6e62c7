//! Calling Python from a stream's callbacks, which run on whatever thread the consumer chooses.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

/// The thread that is shutting the interpreter down, once one is.
static EXITING_THREAD: OnceLock<ThreadId> = OnceLock::new();
static CALLS_UNDER_WAY: AtomicUsize = AtomicUsize::new(0);

/// How long the interpreter's exit waits for calls. A read of a pipe might never return.
const EXIT_WAIT: Duration = Duration::from_secs(1);

/// Python ends or freezes any other thread that asks for the GIL during its shutdown. Arrow reads
/// ahead on threads that it joins at exit, so they have to be out of Python before that.
pub fn register_exit_handler(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let handler = wrap_pyfunction!(refuse_further_calls, module)?;
    module.py().import("atexit")?.call_method1("register", (handler,)).map(drop)
}

#[pyfunction]
fn refuse_further_calls(py: Python<'_>) {
    EXITING_THREAD.get_or_init(|| thread::current().id());
    let deadline = Instant::now() + EXIT_WAIT;
    py.detach(|| {
        while CALLS_UNDER_WAY.load(SeqCst) > 0 && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
    });
}

/// Counts a call for as long as it lives.
struct UnderWay;

impl UnderWay {
    fn new() -> Self {
        CALLS_UNDER_WAY.fetch_add(1, SeqCst);
        Self
    }
}

impl Drop for UnderWay {
    fn drop(&mut self) {
        CALLS_UNDER_WAY.fetch_sub(1, SeqCst);
    }
}

/// Runs `function` with the GIL. An exception becomes text, since a stream's error is only that.
pub fn call<T>(function: impl FnOnce(Python) -> PyResult<T>) -> Result<T, String> {
    let _under_way = UnderWay::new();
    let may_call = EXITING_THREAD.get().is_none_or(|&exiting| exiting == thread::current().id());
    let call = |py: Python| function(py).map_err(|error| describe(py, &error));
    let result = if may_call { Python::try_attach(call) } else { None };
    result.unwrap_or_else(|| Err("the interpreter is shutting down".to_owned()))
}

/// The text of `error`. The consumer will raise an ordinary exception with it, which `except
/// Exception` would swallow. So `KeyboardInterrupt` and `SystemExit` are made to take its place.
fn describe(py: Python, error: &PyErr) -> String {
    let text = error.to_string();
    if !error.is_instance_of::<PyException>(py) {
        // This fails on a thread that runs no Python code, which leaves the consumer's exception.
        _ = py
            .import("showdown._read")
            .and_then(|module| module.call_method1("raise_in_caller", (error.value(py),)));
    }
    text
}

/// Runs Python's signal handlers, and then `wait` without the GIL.
///
/// A thread that Python does not know has no signals to handle and no GIL to release. It only
/// waits, since the thread that has the GIL may be waiting for it.
#[expect(unsafe_code)]
pub fn check_signals_and_wait<T: Send>(wait: impl FnOnce() -> T + Send) -> Result<T, String> {
    // SAFETY: this only reads a thread-local pointer, and may be called without the GIL.
    if unsafe { pyo3::ffi::PyGILState_GetThisThreadState() }.is_null() {
        return Ok(wait());
    }
    call(|py| py.check_signals().map(|()| py.detach(wait)))
}
