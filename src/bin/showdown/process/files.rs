//! What the standard library cannot ask of a file.

use std::fs::File;
use std::io;
#[cfg(unix)]
use std::os::fd::AsFd as Stream;
#[cfg(unix)]
use std::os::unix::fs::FileTypeExt;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;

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

/// Closes `file`. NFS and quotas may report only now that a write has failed.
pub fn close(file: File) -> io::Result<()> {
    #[cfg(unix)]
    // SAFETY: the descriptor is open, and has no other owner.
    if unsafe { libc::close(std::os::fd::IntoRawFd::into_raw_fd(file)) } != 0 {
        return Err(io::Error::last_os_error());
    }
    #[cfg(not(unix))]
    drop(file);
    Ok(())
}

/// Whether every write goes to the end of `file`, as after `>>`. Only Unix can tell.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn appends(file: &File) -> bool {
    #[cfg(unix)]
    // SAFETY: the descriptor is open, and the call only reads its flags.
    return unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(file), libc::F_GETFL) & libc::O_APPEND != 0
    };
    #[cfg(not(unix))]
    false
}
