//! Operations on files that the standard library lacks, or that differ between systems.

use std::fs::File;
use std::io;
#[cfg(unix)]
use std::os::fd::AsFd as Stream;
#[cfg(unix)]
use std::os::unix::fs::FileTypeExt;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;

/// A standard stream as a `File`, which is unbuffered and has metadata.
pub fn as_file(stream: impl Stream) -> io::Result<File> {
    #[cfg(unix)]
    let owned = stream.as_fd().try_clone_to_owned();
    #[cfg(windows)]
    let owned = stream.as_handle().try_clone_to_owned();
    owned.map(File::from)
}

/// The length of `file`, if it is a regular file rather than a pipe or a device.
pub fn regular_len(file: &File) -> Option<u64> {
    // On Windows, `is_file` is true of everything but a directory.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(|kind| kind.is_disk())?;
    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
}

/// Whether `file` is a pipe or a socket. Some shells build their pipelines from sockets.
pub fn is_pipe(file: &File) -> bool {
    #[cfg(unix)]
    return file
        .metadata()
        .is_ok_and(|metadata| metadata.file_type().is_fifo() || metadata.file_type().is_socket());
    #[cfg(windows)]
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_pipe())
}

/// Whether `file` is a Unix pipe, named or not. What is written to one can be read back from it.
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
    // The call fails harmlessly on anything but a pipe.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}

/// Closes `file`. NFS and quotas may report only now that a write has failed.
pub fn close(file: File) -> io::Result<()> {
    #[cfg(unix)]
    // SAFETY: the descriptor is open, and has no other owner.
    unsafe { rustix::io::try_close(std::os::fd::IntoRawFd::into_raw_fd(file)) }?;
    #[cfg(not(unix))]
    drop(file);
    Ok(())
}

/// Whether every write goes to the end of `file`, as after `>>`. Only Unix can tell.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn appends(file: &File) -> bool {
    #[cfg(unix)]
    return rustix::fs::fcntl_getfl(file)
        .is_ok_and(|flags| flags.contains(rustix::fs::OFlags::APPEND));
    #[cfg(not(unix))]
    false
}
