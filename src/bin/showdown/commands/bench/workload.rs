//! The file of deals that every run of the benchmark judges.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, Seek, Write};

use showdown::{Error, Game, Generator, Players};
use twox_hash::XxHash64;

use crate::failure::Failure;
use crate::files::InputFile;
use crate::process::regular_len;

pub struct Workload {
    pub input: InputFile,
    pub bytes: u64,
    pub game: Game,
    pub players: Players,
}

impl Workload {
    pub fn new(input: InputFile, game: Game, players: Players) -> Result<Self, Failure> {
        match regular_len(&input.file) {
            Some(0) => Err(Failure::about(input.name, "there are no lines to time")),
            Some(bytes) => Ok(Self { input, bytes, game, players }),
            None => {
                Err(Failure::about(input.name, "not a regular file, so it cannot be read twice"))
            }
        }
    }

    /// Writes what `showdown generate --size` would to an unnamed temporary file, which the system
    /// deletes however the process ends.
    pub fn generate(bytes: u64, game: Game, players: Players) -> Result<Self, Failure> {
        let failure = |cause: Error| match cause {
            Error::Write(_) => Failure::about(std::env::temp_dir().display(), cause),
            _ => Failure::new(cause),
        };
        let file = tempfile::tempfile().map_err(Error::Write).map_err(failure)?;
        Generator::new(0).game(game).players(players).write_bytes(bytes, &file).map_err(failure)?;
        // Otherwise the system would write it out in the middle of a measurement.
        file.sync_data().map_err(Error::Write).map_err(failure)?;
        Self::new(InputFile { name: "generated deals".to_owned(), file }, game, players)
    }

    /// Another handle to the file, positioned at its start.
    pub fn reopen(&self) -> Result<File, Error> {
        let mut file = self.input.file.try_clone().map_err(Error::Read)?;
        file.rewind().map_err(Error::Read)?;
        Ok(file)
    }

    pub fn checksum(&self) -> Result<String, Error> {
        let mut checksum = Checksum::default();
        io::copy(&mut self.reopen()?, &mut checksum).map_err(Error::Read)?;
        Ok(checksum.finish())
    }
}

/// The XXH64 of what is written, as `xxhsum -H64` prints it.
#[derive(Default)]
pub struct Checksum(XxHash64);

impl Checksum {
    pub fn finish(&self) -> String {
        format!("{:016x}", self.0.finish())
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
