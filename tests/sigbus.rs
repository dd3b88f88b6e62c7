//! The library's SIGBUS handler beside other people's. A signal's action belongs to the whole
//! process, so each case runs in a child: this program again, with only the test `child`.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use showdown::{Error, Input, Judge};

/// The action that the other library's handler replaced, and how often that handler has run.
static SAVED: OnceLock<libc::sigaction> = OnceLock::new();
static CALLS: AtomicUsize = AtomicUsize::new(0);

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

extern "C" fn count(_: c_int) {
    CALLS.fetch_add(1, SeqCst);
}

/// Does what Python's faulthandler does.
extern "C" fn restore_and_raise(signal: c_int) {
    if CALLS.fetch_add(1, SeqCst) == 0 {
        // SAFETY: the action was in place before.
        unsafe {
            libc::sigaction(signal, SAVED.get().unwrap(), std::ptr::null_mut());
            libc::raise(signal);
        }
    }
}

extern "C" fn call_the_saved(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    CALLS.fetch_add(1, SeqCst);
    let saved = SAVED.get().unwrap().sa_sigaction;
    // SAFETY: it is Rust's handler or the library's, and both take three arguments.
    unsafe { std::mem::transmute::<usize, Handler>(saved)(signal, info, context) }
}

fn set_action(name: &str) {
    let plain = |handler: extern "C" fn(c_int)| handler as usize;
    // SAFETY: all zeros is a valid `sigaction`.
    let [mut action, mut saved]: [libc::sigaction; 2] = unsafe { std::mem::zeroed() };
    (action.sa_sigaction, action.sa_flags) = match name {
        "rust" => return,
        "default" => (libc::SIG_DFL, libc::SA_SIGINFO),
        "ignore" => (libc::SIG_IGN, libc::SA_SIGINFO),
        "plain" => (plain(count), 0),
        "once" => (plain(count), libc::SA_RESETHAND),
        "python" => (plain(restore_and_raise), libc::SA_NODEFER),
        "chain" => (call_the_saved as Handler as usize, libc::SA_SIGINFO),
        _ => panic!("unknown action {name}"),
    };
    // SAFETY: each handler's type goes with its flags.
    assert_eq!(unsafe { libc::sigaction(libc::SIGBUS, &action, &mut saved) }, 0);
    SAVED.get_or_init(|| saved);
}

fn send() {
    // SAFETY: raising a signal touches no memory.
    unsafe { libc::raise(libc::SIGBUS) };
}

fn large_file() -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&b"As Ks Qs Js Ts\n".repeat(100_000)).unwrap();
    file.rewind().unwrap();
    file
}

/// Cuts a mapped file short between two chunks, after calling `first`.
fn truncate_during_a_run(first: fn()) {
    struct Cutter(Option<(File, fn())>);
    impl Write for Cutter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if let Some((file, first)) = self.0.take() {
                first();
                file.set_len(0)?;
            }
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let file = large_file();
    let cutter = Cutter(Some((file.try_clone().unwrap(), first)));
    let result = Judge::new().threads(1).value(Input::file(file), cutter);
    assert!(matches!(result, Err(Error::Read(_))), "{result:?}");
}

fn fault_in_another_map() {
    let file = large_file();
    // SAFETY: the map is only read, in order to fault.
    unsafe {
        let map = memmap2::Mmap::map(&file).unwrap();
        file.set_len(0).unwrap();
        map.as_ptr().read_volatile();
    }
}

/// Takes the steps that `run` has put in the environment.
#[test]
#[ignore = "the other tests run it in a process of its own"]
fn child() {
    let Ok(steps) = std::env::var("SIGBUS_STEPS") else { return };
    // SAFETY: plain system calls. They forbid core files, and end a process that faults in a loop.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        libc::alarm(60);
    }
    for step in steps.split(' ') {
        match step {
            "map" => _ = Judge::new().value(Input::file(large_file()), io::sink()).unwrap(),
            "send" => send(),
            "cut" => truncate_during_a_run(|| ()),
            "send-and-cut" => truncate_during_a_run(send),
            "fault" => fault_in_another_map(),
            "called-once" => assert_eq!(CALLS.load(SeqCst), 1),
            action => set_action(action),
        }
        println!("done: {step}");
    }
}

/// Checks that a child takes all `steps`, or is killed by the signal `killer` in the last.
fn run(steps: &str, killer: Option<c_int>) {
    let runner = std::env::var("SHOWDOWN_TEST_RUNNER").unwrap_or_default();
    let mut words: Vec<_> = runner.split_whitespace().map(Into::into).collect();
    words.push(std::env::current_exe().unwrap());
    let output = Command::new(&words[0])
        .args(&words[1..])
        .args(["child", "--exact", "--ignored", "--nocapture"])
        .env("SIGBUS_STEPS", steps)
        .output()
        .unwrap();
    let done = String::from_utf8_lossy(&output.stdout).matches("done: ").count();
    let expected = steps.split(' ').count() - usize::from(killer.is_some());
    assert_eq!((done, output.status.signal()), (expected, killer), "{steps}: {output:?}");
}

#[test]
fn the_guard_outlives_a_signal_that_was_sent() {
    for before in ["", "map "] {
        for action in ["rust", "ignore"] {
            run(&format!("{before}{action} send-and-cut cut"), None);
        }
        for action in ["plain", "once", "python", "chain"] {
            run(&format!("{before}{action} send-and-cut called-once cut called-once"), None);
        }
    }
}

#[test]
fn the_guard_returns_after_it_was_replaced() {
    run("map default cut ignore cut plain cut send called-once", None);
    run(&["default cut"; 12].join(" "), None);
}

#[test]
fn a_fault_in_another_map_kills_the_process() {
    for before in ["", "map "] {
        for action in ["rust", "default", "ignore", "once", "python", "chain"] {
            run(&format!("{before}{action} map fault"), Some(libc::SIGBUS));
        }
    }
}

#[test]
fn a_sent_signal_kills_the_process_if_it_would_have() {
    run("default map send", Some(libc::SIGBUS));
    run("once map send send", Some(libc::SIGBUS));
}
