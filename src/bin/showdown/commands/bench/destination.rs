//! Saving a report. A file is replaced atomically, by renaming a temporary file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ColorChoice;
use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::files::{InputFile, Output};
use crate::process;

pub enum Destination {
    File(PathBuf),
    /// Standard output, a device or a pipe.
    Stream(Box<Output>),
}

impl Destination {
    /// Fails now if `path` cannot be written, so that no measurement is wasted.
    pub fn new(path: &Path, input: Option<&InputFile>) -> Result<Self, Failure> {
        if path == Path::new("-") || path.exists() {
            let output = Output::open(Some(path), input)?;
            if path == Path::new("-") || !path.is_file() {
                return Ok(Self::Stream(Box::new(output)));
            }
        }
        let failure = |cause| Failure::about(path.display(), cause);
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(failure(io::ErrorKind::IsADirectory.into()));
        }
        // Resolve a symbolic link, even a dangling one, so that the rename replaces its target.
        let path = fs::canonicalize(path)
            .or_else(|_| fs::read_link(path).map(|target| path.with_file_name("").join(target)))
            .unwrap_or_else(|_| path.to_owned());
        temporary_beside(&path).map_err(failure)?;
        Ok(Self::File(path))
    }

    pub fn save(self, text: &str) -> Result<(), Failure> {
        match self {
            Self::File(path) => replace(&path, text).map_err(|e| Failure::about(path.display(), e)),
            Self::Stream(mut output) => {
                output.print(text, ColorChoice::Never);
                output.close()
            }
        }
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (mut file, temporary) = temporary_beside(path)?.into_parts();
    if let Ok(old) = fs::metadata(path) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    process::close(file)?;
    Ok(temporary.persist(path)?)
}

/// A temporary file in the folder of `path`. It is made with `File::create_new` to get the usual
/// permissions, since `tempfile` would let only its owner read it.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(path.with_file_name("."), |name| File::create_new(name))
}
