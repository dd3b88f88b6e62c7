//! Surviving a mapped page that cannot be read.
//!
//! When a mapped file shrinks or its disk fails, the system raises SIGBUS. The handler here puts
//! zeros in the map's place and notes the fact, so the reader runs on to its next check.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::io;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// A guarded map. A handler may not lock or allocate, so these are atomics in a fixed array.
struct Watch {
    /// Zero if the watch is free.
    start: AtomicUsize,
    len: AtomicUsize,
    hit: AtomicBool,
}

static WATCHES: [Watch; 64] = [const {
    Watch { start: AtomicUsize::new(0), len: AtomicUsize::new(0), hit: AtomicBool::new(false) }
}; _];

static PREVIOUS_ACTION: OnceLock<libc::sigaction> = OnceLock::new();

/// Guards a map until it is dropped.
pub(super) struct Guard(&'static Watch);

impl Guard {
    pub fn new(map: &memmap2::Mmap) -> io::Result<Self> {
        PREVIOUS_ACTION.get_or_init(install);
        let start = map.as_ptr().expose_provenance();
        let claim = |watch: &&Watch| watch.start.compare_exchange(0, start, SeqCst, SeqCst).is_ok();
        let watch = WATCHES.iter().find(claim).ok_or(io::ErrorKind::ResourceBusy)?;
        watch.hit.store(false, SeqCst);
        watch.len.store(map.len(), SeqCst);
        Ok(Self(watch))
    }

    pub fn was_hit(&self) -> bool {
        self.0.hit.load(SeqCst)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.0.len.store(0, SeqCst);
        self.0.start.store(0, SeqCst);
    }
}

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// Installs the handler, and returns the action that it replaces.
fn install() -> libc::sigaction {
    // SAFETY: all zeros is a valid `sigaction`, and the handler's type is what SA_SIGINFO asks for.
    unsafe {
        let [mut action, mut previous]: [libc::sigaction; 2] = std::mem::zeroed();
        action.sa_sigaction = handle as Handler as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGBUS, &action, &mut previous);
        previous
    }
}

extern "C" fn handle(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the system passes a valid `siginfo_t`.
    let address = unsafe { (*info).si_addr() }.addr();
    if WATCHES.iter().any(|watch| watch.blank_out_if_it_holds(address)) {
        return;
    }
    // The fault is somebody else's, and gets what it would have got without us.
    match PREVIOUS_ACTION.get() {
        Some(previous) if takes_details(previous) => {
            // SAFETY: with SA_SIGINFO, that is the handler's type.
            let previous = unsafe { std::mem::transmute::<usize, Handler>(previous.sa_sigaction) };
            previous(signal, info, context);
        }
        // SAFETY: the action was in place before, and both calls are allowed in a handler.
        previous => unsafe {
            libc::signal(signal, previous.map_or(libc::SIG_DFL, |action| action.sa_sigaction));
            libc::raise(signal);
        },
    }
}

/// Whether `action` is a function of three arguments. The flag may be set beside `SIG_DFL` or
/// `SIG_IGN`, which are no functions.
fn takes_details(action: &libc::sigaction) -> bool {
    action.sa_flags & libc::SA_SIGINFO != 0
        && ![libc::SIG_DFL, libc::SIG_IGN].contains(&action.sa_sigaction)
}

impl Watch {
    fn blank_out_if_it_holds(&self, address: usize) -> bool {
        let (start, len) = (self.start.load(SeqCst), self.len.load(SeqCst));
        // Reading the start again shows that the length was not another map's.
        if !(start..start + len).contains(&address) || self.start.load(SeqCst) != start {
            return false;
        }
        self.hit.store(true, SeqCst);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON | libc::MAP_FIXED;
        let start = std::ptr::with_exposed_provenance_mut(start);
        // SAFETY: the range is a read-only map of ours, kept alive by the thread that faulted in
        // it, and it stays readable throughout.
        unsafe { libc::mmap(start, len, libc::PROT_READ, flags, -1, 0) != libc::MAP_FAILED }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_function_is_called() {
        // SAFETY: all zeros is a valid `sigaction`.
        let mut action: libc::sigaction = unsafe { std::mem::zeroed() };
        action.sa_flags = libc::SA_SIGINFO;
        let found = [libc::SIG_DFL, libc::SIG_IGN, handle as Handler as usize].map(|handler| {
            action.sa_sigaction = handler;
            takes_details(&action)
        });
        assert_eq!(found, [false, false, true]);
    }
}
