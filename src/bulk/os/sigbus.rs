//! Surviving a mapped page that cannot be read.
//!
//! When a mapped file shrinks or its disk fails, the system raises SIGBUS. The handler here maps
//! zeros over the file's pages and sets a flag. The reader carries on, and fails when it next checks
//! the flag.
//!
//! The signal's action belongs to the whole process, so any other SIGBUS is passed on to the action
//! that ours replaced. Whenever a file is mapped, and after passing a signal on, our handler is
//! installed again if something has replaced it.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::io;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// The address range of a guarded map. A signal handler may not lock or allocate, so the ranges are
/// atomics in a fixed array.
struct Slot {
    /// Zero if the slot is free.
    start: AtomicUsize,
    len: AtomicUsize,
    hit: AtomicBool,
}

static SLOTS: [Slot; 64] = [const {
    Slot { start: AtomicUsize::new(0), len: AtomicUsize::new(0), hit: AtomicBool::new(false) }
}; _];

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// Copies of the handler, one for each action that it has replaced.
///
/// A library that replaces our handler remembers it, and later calls or restores it. If we have
/// replaced that library's handler meanwhile, a single copy would pass the signal back to the
/// library for ever. Each copy passes it to its own predecessor, so the chain ends.
static HANDLERS: [Handler; 8] = [
    handle::<0>,
    handle::<1>,
    handle::<2>,
    handle::<3>,
    handle::<4>,
    handle::<5>,
    handle::<6>,
    handle::<7>,
];

/// The action that each of `HANDLERS` replaced.
static REPLACED: [OnceLock<libc::sigaction>; 8] = [const { OnceLock::new() }; _];

/// How many entries of `REPLACED` are claimed. Only the thread that claimed an entry sets it, so
/// `OnceLock::set` never blocks, and is safe in a signal handler.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

/// Guards a map until it is dropped.
pub(super) struct Guard(&'static Slot);

impl Guard {
    /// Fails if the map cannot be guarded. The file must then be read without it.
    pub fn new(map: &memmap2::Mmap) -> io::Result<Self> {
        install()?;
        let start = map.as_ptr().expose_provenance();
        let claim = |slot: &&Slot| slot.start.compare_exchange(0, start, SeqCst, SeqCst).is_ok();
        let slot = SLOTS.iter().find(claim).ok_or(io::ErrorKind::ResourceBusy)?;
        slot.hit.store(false, SeqCst);
        slot.len.store(map.len(), SeqCst);
        Ok(Self(slot))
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

/// Installs the handler, unless it is in place. A signal handler may call this.
fn install() -> io::Result<()> {
    let mut current = default_action();
    // SAFETY: this only reads the action, into a valid `sigaction`.
    unsafe { libc::sigaction(libc::SIGBUS, std::ptr::null(), &mut current) };
    if HANDLERS.iter().any(|&handler| handler as usize == current.sa_sigaction) {
        return Ok(());
    }
    install_in_place_of(current)
}

/// Installs the copy of the handler that passes signals on to `replaced`.
fn install_in_place_of(replaced: libc::sigaction) -> io::Result<()> {
    let is_same = |known: &libc::sigaction| {
        (known.sa_sigaction, known.sa_flags) == (replaced.sa_sigaction, replaced.sa_flags)
    };
    let claim = || {
        let copy = CLAIMED.fetch_add(1, SeqCst);
        REPLACED.get(copy)?.set(replaced).ok().map(|()| copy)
    };
    let known = REPLACED.iter().position(|known| known.get().is_some_and(is_same));
    let copy = known.or_else(claim).ok_or(io::ErrorKind::ResourceBusy)?;

    // The replaced handler is called from ours, so ours blocks the signals that it expects blocked.
    let mut action = replaced;
    action.sa_sigaction = HANDLERS[copy] as usize;
    action.sa_flags &= libc::SA_NODEFER;
    action.sa_flags |= libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESTART;
    // SAFETY: the handler's type is what SA_SIGINFO asks for.
    match unsafe { libc::sigaction(libc::SIGBUS, &action, std::ptr::null_mut()) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

fn default_action() -> libc::sigaction {
    // SAFETY: all zeros is a valid `sigaction`, and means SIG_DFL.
    unsafe { std::mem::zeroed() }
}

extern "C" fn handle<const COPY: usize>(
    signal: c_int,
    info: *mut libc::siginfo_t,
    context: *mut c_void,
) {
    // SAFETY: the system passes a valid `siginfo_t`. Another handler passes that on, or null.
    let address = unsafe { info.as_ref() }.and_then(fault_address);
    if address.is_some_and(|at| SLOTS.iter().any(|slot| slot.zero_if_contains(at))) {
        return;
    }
    // The signal is not about one of our maps, so it goes to the action that we replaced.
    let replaced = REPLACED[COPY].get().copied().unwrap_or_else(default_action);
    match replaced.sa_sigaction {
        // A signal that was sent can be ignored, but a fault cannot.
        libc::SIG_IGN if address.is_none() => {}
        // SAFETY: both calls are allowed in a handler.
        libc::SIG_DFL | libc::SIG_IGN => unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        },
        function => {
            if replaced.sa_flags & libc::SA_RESETHAND != 0
                && install_in_place_of(default_action()).is_err()
            {
                // SAFETY: the call is allowed in a handler.
                unsafe { libc::signal(signal, libc::SIG_DFL) };
            }
            // SAFETY: the function was installed as a handler, and SA_SIGINFO tells its type.
            unsafe {
                if replaced.sa_flags & libc::SA_SIGINFO != 0 {
                    std::mem::transmute::<usize, Handler>(function)(signal, info, context);
                } else {
                    std::mem::transmute::<usize, extern "C" fn(c_int)>(function)(signal);
                }
            }
            // Rust's own handler and Python's faulthandler set another action before they return.
            // A real fault now happens again, and is passed on to that action.
            let _ = install();
        }
    }
}

/// The address that could not be read, unless the signal was sent, as by `kill`.
fn fault_address(info: &libc::siginfo_t) -> Option<usize> {
    // The codes of sent signals are zero or less on Linux, and above 0x10000 on macOS and FreeBSD.
    // SAFETY: the details of a fault include an address.
    (1..0x10000).contains(&info.si_code).then(|| unsafe { info.si_addr() }.addr())
}

impl Slot {
    /// If this slot's map contains `address`, replaces the whole map with zeros and returns true.
    fn zero_if_contains(&self, address: usize) -> bool {
        let (start, len) = (self.start.load(SeqCst), self.len.load(SeqCst));
        // `start` is read again in case another map took over the slot between the two loads.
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
