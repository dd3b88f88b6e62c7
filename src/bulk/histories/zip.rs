//! The members of zip files. They are unpacked as they are read, and never written to disk.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
};

use crate::bulk::read::source::Input;

/// Where one member is. The archive is opened again for each, so a run has few files open at once.
pub(super) struct Member {
    pub archive: Arc<Path>,
    place: ZipArchiveEntryWayfinder,
    /// It is `None` if the member is encrypted.
    method: Option<CompressionMethod>,
}

/// The files in the archive at `path` with their names, in the order of those.
pub(super) fn members(path: &Path) -> io::Result<Vec<(String, Member)>> {
    let (zip, archive) = (open(path)?, Arc::from(path));
    let (mut buffer, mut members) = (vec![0; RECOMMENDED_BUFFER_SIZE], Vec::new());
    let mut entries = zip.entries(&mut buffer);
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        let method = Some(entry.compression_method()).filter(|_| !entry.flags().is_encrypted());
        let member = Member { archive: Arc::clone(&archive), place: entry.wayfinder(), method };
        if !entry.is_dir() {
            members
                .push((String::from_utf8_lossy(entry.file_path().as_bytes()).into_owned(), member));
        }
    }
    members.sort_unstable_by(|(a, _), (b, _)| a.split('/').cmp(b.split('/')));
    Ok(members)
}

impl Member {
    /// Its length when unpacked. Reading it fails if that is not true.
    pub fn len(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }

    pub fn open<T>(&self, read: impl FnOnce(Input) -> T) -> io::Result<T> {
        let zip = open(&self.archive)?;
        let entry = zip.get_entry(self.place).map_err(damaged)?;
        Ok(read(match self.method {
            Some(CompressionMethod::STORE) => Input::reader(entry.verifying_reader(entry.reader())),
            Some(CompressionMethod::DEFLATE) => {
                Input::reader(entry.verifying_reader(DeflateDecoder::new(entry.reader())))
            }
            _ => {
                return Err(io::Error::other(
                    "it is encrypted, or packed in an unusual way; unpack it first",
                ));
            }
        }))
    }
}

fn open(path: &Path) -> io::Result<ZipArchive<FileReader>> {
    ZipArchive::from_file(File::open(path)?, &mut [0; 4096]).map_err(damaged)
}

fn damaged(cause: rawzip::Error) -> io::Error {
    io::Error::other(format!("the zip file is damaged ({cause})"))
}
