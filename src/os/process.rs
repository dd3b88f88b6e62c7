//! What the command needs of the system, and a library should leave alone.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
#[cfg(unix)]
use std::os::fd::AsFd as Stream;
#[cfg(unix)]
use std::os::unix::fs::FileTypeExt;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;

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

/// A standard stream as a file, which has no buffer and can say what it is connected to.
pub fn as_file(stream: impl Stream) -> io::Result<File> {
    #[cfg(unix)]
    let owned = stream.as_fd().try_clone_to_owned();
    #[cfg(windows)]
    let owned = stream.as_handle().try_clone_to_owned();
    owned.map(File::from)
}

/// Whether `file` is a pipe, or a socket in the place of one.
pub fn is_pipe(file: &File) -> bool {
    #[cfg(unix)]
    return file
        .metadata()
        .is_ok_and(|metadata| metadata.file_type().is_fifo() || metadata.file_type().is_socket());
    #[cfg(windows)]
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_pipe())
}

/// Whether `file` is a pipe that can be read and written by one name, which Windows has not.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn is_fifo(file: &File) -> bool {
    #[cfg(unix)]
    return file.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo());
    #[cfg(not(unix))]
    false
}

/// Lets a pipe hold several chunks, so that its two ends wake each other less often.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn enlarge_pipe(file: &File) {
    #[cfg(target_os = "linux")]
    // SAFETY: the descriptor is open. On anything but a pipe the call fails, and does no harm.
    unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(file), libc::F_SETPIPE_SZ, 1 << 20);
    }
}
