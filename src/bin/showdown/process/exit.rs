//! Tidying up on the ways out that run no destructor: `exit`, and signals that ask the process to end.

use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::SeqCst;

static TIDY: OnceLock<fn() -> bool> = OnceLock::new();
/// The signal that is to end the process, or zero.
static SIGNAL: AtomicI32 = AtomicI32::new(0);

/// Has `tidy` called before the process ends. It may run in a signal handler, so it must neither
/// wait nor allocate. It returns false if a thread is in its way, and that thread must call
/// [`die_if_signalled`] once it no longer is.
pub fn on_every_exit(tidy: fn() -> bool) {
    if TIDY.set(tidy).is_err() {
        return;
    }
    // SAFETY: both functions have the types asked for, and do only what a handler may.
    unsafe {
        libc::atexit(at_exit);
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGXCPU] {
            // One that is ignored, as under `nohup`, stays so.
            if libc::signal(signal, libc::SIG_IGN) != libc::SIG_IGN {
                libc::signal(signal, on_signal as extern "C" fn(c_int) as libc::sighandler_t);
            }
        }
    }
}

/// Tidies up and ends the process, if a signal has asked for that.
pub fn die_if_signalled() {
    let signal = SIGNAL.load(SeqCst);
    if signal != 0 && tidy() {
        // SAFETY: the default action runs no code of ours, and both calls are allowed in a handler.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
}

fn tidy() -> bool {
    TIDY.get().is_none_or(|tidy| tidy())
}

extern "C" fn on_signal(signal: c_int) {
    SIGNAL.store(signal, SeqCst);
    die_if_signalled();
}

extern "C" fn at_exit() {
    while !tidy() {
        std::thread::yield_now();
    }
}
