//! Process-wide settings, which a library must leave alone, and system calls on files. All of the
//! command's `unsafe` code is in this module.
#![allow(unsafe_code)]

mod allocator;
mod files;

pub use allocator::AllocateOrExit;
pub use files::*;

/// Makes exceeding a resource limit an error instead of a crash. Call it before starting threads.
pub fn prepare() {
    // With SIGXFSZ ignored, a write past `ulimit -f` fails instead of killing the process.
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    // By default glibc reserves a 64 MiB arena for each thread, which counts against `ulimit -v`.
    // One shared arena is enough, because workers rarely allocate.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call only sets a limit, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
