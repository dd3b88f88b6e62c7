//! Running the binary in a folder of its own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use showdown::Kernel;

pub const BINARY: &str = env!("CARGO_BIN_EXE_showdown");
pub const HANDS: &str = include_str!("../../data/hands.txt");
pub const DEAL: &str = "kc 5s 6d 4h ks 3h 4s qc ah jh ac 5d 10d 6h\n";
pub const VERDICT: &str = "Hand 1 wins: Two Pairs beats Pair\n";

/// The kernels that this CPU has.
pub fn kernels() -> impl Iterator<Item = &'static str> {
    Kernel::ALL.iter().filter(|&&k| k != Kernel::Auto && k.is_supported()).map(|k| k.name())
}

/// The command line that starts `program`, with the emulator in front if the cross-platform script
/// has named one.
pub fn launcher(program: &Path) -> Vec<OsString> {
    let runner = std::env::var("SHOWDOWN_TEST_RUNNER").unwrap_or_default();
    runner.split_whitespace().map(OsString::from).chain([program.into()]).collect()
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with `in.txt`.
    pub fn with_input(text: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write("in.txt", text);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `words` as a command in this folder, with no input and no inherited settings.
    pub fn command_of(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.0.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        for name in ["SHOWDOWN_ENGINE", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// The binary with `args`, which are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.command_of(&launcher(Path::new(BINARY)));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }
}

/// Runs the binary with `input` as its standard input.
pub fn run_on(input: impl AsRef<[u8]>, args: &str) -> Run {
    Run::of(Folder::new().command(args).stdin(file_of(input)))
}

pub fn file_of(text: impl AsRef<[u8]>) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_ref()).unwrap();
    file.rewind().unwrap();
    file
}

/// A finished run. Both streams have been found to be UTF-8.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// The output of a run that must have ended with `status`.
    #[track_caller]
    pub fn exits(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        self.stdout
    }

    /// The output of a run that must have succeeded with nothing on standard error.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.stderr, "");
        self.exits(0)
    }

    /// Asserts exit status 2, and one line on standard error that has all of `words`.
    #[track_caller]
    pub fn fails_with(self, words: &[&str]) {
        assert_eq!((self.status, self.stderr.lines().count()), (Some(2), 1), "{}", self.stderr);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{}", self.stderr);
    }
}
