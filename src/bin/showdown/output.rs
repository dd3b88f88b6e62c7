//! Where results go.

use std::fs::File;
use std::io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;
use showdown::internals::command::regular_len;

use crate::failure::Failure;
use crate::input::InputFile;
#[cfg(target_os = "linux")]
use crate::large_file::{FOR_MAPPING, FOR_WRITING, LargeFile};
use crate::process;
use crate::progress::Progress;

/// Standard output or the `-o` file.
///
/// A write that fails ends the process there and then. Returning the error would mean waiting for
/// all workers, and one of them may be reading a stream that has nothing more to say.
pub struct Output {
    name: String,
    file: File,
    /// A Windows console takes UTF-8 and colours only by way of this.
    console: Option<AutoStream<io::Stdout>>,
    /// The file's old contents are kept until there is something to replace them with.
    needs_truncating: bool,
    /// It takes over once so many more bytes have been written to a regular file.
    #[cfg(target_os = "linux")]
    large: (Option<LargeFile>, Option<usize>),
    /// Whether it is deals, which are written to be read.
    pub is_for_judging: bool,
    pub progress: Progress,
}

/// A smaller file gains nothing from [`LargeFile`].
#[cfg(target_os = "linux")]
const LARGE: usize = 4 << 20;

impl Output {
    /// Opens `path`, or standard output if there is none or it is `-`. Refuses to be `input`.
    pub fn open(path: Option<&Path>, input: Option<&InputFile>) -> Result<Self, Failure> {
        let path = path.filter(|&path| path != Path::new("-"));
        let (name, file) = match path {
            Some(path) => (
                path.display().to_string(),
                File::options().write(true).create(true).truncate(false).open(path),
            ),
            None => ("standard output".to_owned(), process::as_file(io::stdout())),
        };
        let file = file.map_err(|cause| Failure::about(&name, cause))?;
        let len = regular_len(&file);
        if let Some(input) = input
            && is_same(&input.file, &file).map_err(|cause| Failure::about(&name, cause))?
        {
            let cause = format_args!("is the same file as the input, {}", input.name);
            return Err(Failure::about(name, cause));
        }
        process::enlarge_pipe(&file);
        Ok(Self {
            console: (path.is_none() && file.is_terminal())
                .then(|| AutoStream::always(io::stdout())),
            needs_truncating: path.is_some() && len > Some(0),
            #[cfg(target_os = "linux")]
            large: (None, len.map(|_| LARGE)),
            is_for_judging: false,
            progress: Progress::none(),
            name,
            file,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// Whether what is written may reach the screen, if only through another program.
    pub fn may_be_seen(&self) -> bool {
        self.is_terminal() || process::is_pipe(&self.file)
    }

    pub fn has_color(&self, choice: clap::ColorChoice) -> bool {
        match choice {
            clap::ColorChoice::Auto => AutoStream::choice(&self.file) != ColorChoice::Never,
            choice => choice == clap::ColorChoice::Always,
        }
    }

    /// Writes `text`, leaving out its styles unless there is to be colour.
    pub fn print(&mut self, text: &str, choice: clap::ColorChoice) {
        let written = if self.has_color(choice) {
            self.try_write(text.as_bytes())
        } else {
            self.try_write(anstream::adapter::strip_str(text).to_string().as_bytes())
        };
        self.exit_on_failure(written);
    }

    /// Ends the writing, which may still fail.
    pub fn close(self) -> Result<(), Failure> {
        let failure = |cause| Failure::about(&self.name, cause);
        if self.needs_truncating {
            self.file.set_len(0).map_err(failure)?;
        }
        #[cfg(target_os = "linux")]
        self.large.0.as_ref().map_or(Ok(()), LargeFile::finish).map_err(failure)?;
        process::close(self.file).map_err(failure)
    }

    fn exit_on_failure(&self, result: io::Result<()>) {
        let Err(cause) = result else { return };
        self.progress.clear();
        #[cfg(target_os = "linux")]
        let _ = self.large.0.as_ref().map(LargeFile::finish);
        // A socket whose reader has gone is a closed pipe too.
        if matches!(cause.kind(), BrokenPipe | ConnectionReset | ConnectionAborted) {
            std::process::exit(0);
        }
        Failure::about(&self.name, cause).exit();
    }

    fn try_write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if std::mem::take(&mut self.needs_truncating) {
            self.file.set_len(0)?;
        }
        #[cfg(target_os = "linux")]
        match &mut self.large {
            (Some(large), _) => return large.write(bytes),
            (None, Some(left)) if bytes.len() < *left => *left -= bytes.len(),
            (None, Some(_)) => {
                let piece = if self.is_for_judging { FOR_MAPPING } else { FOR_WRITING };
                self.large = (LargeFile::new(&self.file, piece), None);
                return self.try_write(bytes);
            }
            (None, None) => {}
        }
        match &mut self.console {
            // A longer write would be cut up on its way, perhaps inside a character.
            Some(console) if cfg!(windows) => bytes
                .split_inclusive(|&byte| byte == b'\n')
                .try_for_each(|line| console.write_all(line)),
            Some(console) => console.write_all(bytes).and_then(|()| console.flush()),
            None => self.file.write_all(bytes),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.try_write(bytes);
        self.exit_on_failure(written);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let Some(large) = &self.large.0 {
            self.exit_on_failure(large.flush());
        }
        Ok(())
    }
}

/// A terminal, a socket or a device may well be both input and output, and so is never the same.
fn is_same(a: &File, b: &File) -> io::Result<bool> {
    let gives_back_what_is_written = |file| regular_len(file).is_some() || process::is_fifo(file);
    Ok([a, b].into_iter().all(gives_back_what_is_written)
        && Handle::from_file(a.try_clone()?)? == Handle::from_file(b.try_clone()?)?)
}
