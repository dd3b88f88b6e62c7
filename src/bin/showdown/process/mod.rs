//! What concerns the whole process, and so is not for a library to touch. All of the command's
//! `unsafe` is in here.
#![allow(unsafe_code)]

mod allocator;
mod files;

pub use allocator::AllocateOrExit;
pub use files::*;

/// Makes limits on the process end in errors rather than in its death. Call it first of all.
pub fn prepare() {
    // Going past `ulimit -f` then fails the write.
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    // Otherwise each thread reserves 64 MiB of what `ulimit -v` allows. Workers rarely allocate.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call only sets a limit, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
