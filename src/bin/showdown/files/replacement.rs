//! Replacing the `-o` file while another program may be reading it, as `tail` is in
//! `tail -n +2 in.txt | showdown - -o in.txt`. Emptying the file would cut that program's input short.
//!
//! The temporary files are unnamed, so a run that is killed leaves none behind.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

/// Where the results go.
pub enum Replacement {
    /// An empty file that has the output's name, so results can be read as they come.
    Named(File),
    /// A temporary file. Pass it to [`copy_back`] when the input has ended.
    Temporary(File),
}

/// Opens a file for the results, without disturbing any reader of `old`, the regular file at `path`.
pub fn begin(path: &Path, old: &File) -> io::Result<Replacement> {
    // A symbolic link stays, and its target is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Some(file) = replace_at_once(&path, old)? {
        return Ok(Replacement::Named(file));
    }
    // The output's own disk is the likeliest to have room.
    let file = tempfile::tempfile_in(path.with_file_name(".")).or_else(|_| tempfile::tempfile());
    file.map(Replacement::Temporary)
}

/// Overwrites `output` with the results in `temporary`.
pub fn copy_back(mut temporary: File, output: &mut File) -> io::Result<()> {
    temporary.rewind()?;
    output.set_len(0)?;
    io::copy(&mut temporary, output).map(drop)
}

/// Unlinks `old`, and creates a file with the same name, owner and mode. Programs that have `old`
/// open can still read all of it.
/// Returns `None`, with nothing changed, if that is not allowed or would separate hard links.
#[cfg(unix)]
fn replace_at_once(path: &Path, old: &File) -> io::Result<Option<File>> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};

    let old = old.metadata()?;
    let copy_owner = |file: &File| fchown(file, Some(old.uid()), Some(old.gid()));
    // Unlinking cannot be undone, so the steps after it are first tried on a temporary file.
    let rehearse = || copy_owner(&tempfile::tempfile_in(path.with_file_name("."))?);
    if old.nlink() != 1 || rehearse().and_then(|()| fs::remove_file(path)).is_err() {
        return Ok(None);
    }
    let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    copy_owner(&file)?;
    // This fails on a file system without permissions, such as FAT, where it is not needed.
    let _ = file.set_permissions(old.permissions());
    Ok(Some(file))
}

/// Empties the file if no program has it open for reading, and otherwise returns `None`. Windows
/// may not free the name of a file that is open, but it can tell whether there is a reader.
#[cfg(windows)]
fn replace_at_once(path: &Path, old: &File) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_WRITE: u32 = 2;
    if File::options().write(true).share_mode(FILE_SHARE_WRITE).open(path).is_err() {
        return Ok(None);
    }
    old.set_len(0)?;
    old.try_clone().map(Some)
}
