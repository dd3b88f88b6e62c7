//! Everything that differs between operating systems.

#[cfg(feature = "internals")]
pub mod allocator;
mod file_map;
mod memory;
#[cfg(feature = "internals")]
pub mod process;
#[cfg(unix)]
mod sigbus;

pub(crate) use file_map::FileMap;
pub(crate) use memory::{HugeBuffer, has_memory_for};

/// The length of `file`, if it is a regular file rather than a pipe or a device.
pub fn regular_len(file: &std::fs::File) -> Option<u64> {
    // There, the standard library calls anything a file that is not a folder.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(|kind| kind.is_disk())?;
    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
}
