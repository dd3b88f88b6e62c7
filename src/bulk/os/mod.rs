//! What a run needs from the operating system: files, memory maps, memory limits and threads.

mod file_map;
mod memory;
mod pool;
#[cfg(unix)]
mod sigbus;

use std::fs::File;
use std::io;

pub(crate) use file_map::FileMap;
pub(crate) use memory::{HugeBuffer, has_memory_for};
pub(crate) use pool::WorkerPool;

/// The length of `file`, if it is a regular file rather than a pipe or a device.
pub fn regular_len(file: &File) -> Option<u64> {
    // On Windows, `is_file` is true of everything but a directory.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(|kind| kind.is_disk())?;
    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
}

/// Fills `bytes` from `position` in `file`. Several threads may do so at once.
pub(crate) fn read_exact_at(file: &File, bytes: &mut [u8], position: u64) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_exact_at(file, bytes, position);
    #[cfg(windows)]
    {
        use std::os::windows::fs::FileExt;
        let mut done = 0;
        while done < bytes.len() {
            match file.seek_read(&mut bytes[done..], position + done as u64)? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                len => done += len,
            }
        }
        Ok(())
    }
}
