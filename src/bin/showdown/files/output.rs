//! Where results go.

use std::fs::File;
use std::io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;

use super::InputFile;
use super::aligned::{AlignedWriter, HUGE_PAGE_BLOCK, WRITE_BLOCK};
use super::replacement::{self, Replacement};
use crate::failure::Failure;
use crate::process::{self, regular_len};
use crate::terminal::Progress;

/// Standard output or the `-o` file.
///
/// A failed write exits the process at once. Returning the error would mean waiting for all
/// workers, and one of them may be blocked for ever reading an idle stream.
pub struct Output {
    name: String,
    file: File,
    /// Set if standard output is a terminal. A Windows console needs it for UTF-8 and colours.
    console: Option<AutoStream<io::Stdout>>,
    /// Set while the `-o` file still has its old contents. They are discarded only at the first
    /// write, so that a run which fails before then leaves the file as it was.
    old_contents: Option<OldContents>,
    /// The `-o` file, if `file` is a temporary one that is copied to it at the end.
    destination: Option<File>,
    /// Writes go through this if the output is a regular file that is not appended to.
    aligned: Option<AlignedWriter<File>>,
    pub progress: Progress,
}

/// Whether another program may still need what the `-o` file holds.
enum OldContents {
    Unneeded,
    /// The input is a stream, which another program may be making from the file at this path.
    MayFeedTheInput(PathBuf),
}

impl Output {
    /// Opens `path`, or standard output if there is none or it is `-`. Fails if that is the same
    /// file as `input`.
    pub fn open(path: Option<&Path>, input: Option<&InputFile>) -> Result<Self, Failure> {
        Self::open_aligned(path, input, WRITE_BLOCK)
    }

    /// Like [`Self::open`], for generated deals. Larger blocks make the file quick to map later.
    pub fn open_for_deals(path: Option<&Path>) -> Result<Self, Failure> {
        Self::open_aligned(path, None, HUGE_PAGE_BLOCK)
    }

    fn open_aligned(
        path: Option<&Path>,
        input: Option<&InputFile>,
        block_size: usize,
    ) -> Result<Self, Failure> {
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
            && is_same_file(&input.file, &file).map_err(|cause| Failure::about(&name, cause))?
        {
            let cause = format_args!("is the same file as the input, {}", input.name);
            return Err(Failure::about(name, cause));
        }
        process::enlarge_pipe(&file);
        let reads_a_stream = input
            .is_some_and(|input| regular_len(&input.file).is_none() && !input.file.is_terminal());
        Ok(Self {
            console: (path.is_none() && file.is_terminal())
                .then(|| AutoStream::always(io::stdout())),
            old_contents: path.filter(|_| len > Some(0)).map(|path| match reads_a_stream {
                true => OldContents::MayFeedTheInput(path.to_owned()),
                false => OldContents::Unneeded,
            }),
            destination: None,
            // Several runs may append to one file, and aligned writes would mix their lines.
            aligned: len
                .filter(|_| !process::appends(&file))
                .and_then(|_| file.try_clone().ok())
                .map(|file| AlignedWriter::new(file, block_size)),
            progress: Progress::default(),
            name,
            file,
        })
    }

    /// Whether the input is a stream that may come from the file which the results will replace.
    pub fn may_feed_the_input(&self) -> bool {
        matches!(self.old_contents, Some(OldContents::MayFeedTheInput(_)))
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// Whether what is written may reach a terminal, directly or through a pipe.
    pub fn may_reach_terminal(&self) -> bool {
        self.is_terminal() || process::is_pipe(&self.file)
    }

    pub fn has_color(&self, choice: clap::ColorChoice) -> bool {
        match choice {
            clap::ColorChoice::Auto => AutoStream::choice(&self.file) != ColorChoice::Never,
            choice => choice == clap::ColorChoice::Always,
        }
    }

    /// Writes `text`, without its ANSI styles unless colour is on.
    pub fn print(&mut self, text: &str, choice: clap::ColorChoice) {
        let plain = anstream::adapter::strip_str(text).to_string();
        let written = self.try_write(if self.has_color(choice) { text } else { &plain }.as_bytes());
        self.exit_on_failure(written);
    }

    /// Flushes and closes the output, once the input has ended. Some write errors are reported
    /// only now.
    pub fn close(mut self) -> Result<(), Failure> {
        let failure = |cause| Failure::about(&self.name, cause);
        if self.old_contents.is_some() {
            self.file.set_len(0).map_err(failure)?;
        }
        // A delayed write error is reported by the first close. The aligned writer's duplicate
        // descriptor therefore stays open until `file` has been closed and checked.
        self.aligned.as_mut().map_or(Ok(()), AlignedWriter::flush).map_err(failure)?;
        if let Some(destination) = self.destination {
            let temporary = std::mem::replace(&mut self.file, destination);
            replacement::copy_back(temporary, &mut self.file).map_err(failure)?;
        }
        process::close(self.file).map_err(failure)
    }

    fn exit_on_failure(&self, result: io::Result<()>) {
        let Err(cause) = result else { return };
        self.progress.clear();
        // The reader has closed the pipe or socket, as `head` does. That is not a failure.
        if matches!(cause.kind(), BrokenPipe | ConnectionReset | ConnectionAborted) {
            std::process::exit(0);
        }
        Failure::about(&self.name, cause).exit();
    }

    /// Sends all writes to another file, and leaves the one at `path` to its readers.
    fn replace_file(&mut self, path: &Path) -> io::Result<()> {
        match replacement::begin(path, &self.file)? {
            Replacement::Named(file) => self.file = file,
            Replacement::Temporary(file) => {
                self.destination = Some(std::mem::replace(&mut self.file, file));
            }
        }
        self.aligned = Some(AlignedWriter::new(self.file.try_clone()?, WRITE_BLOCK));
        Ok(())
    }

    fn try_write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.old_contents.take() {
            Some(OldContents::Unneeded) => self.file.set_len(0)?,
            Some(OldContents::MayFeedTheInput(path)) => self.replace_file(&path)?,
            None => {}
        }
        if let Some(aligned) = &mut self.aligned {
            return aligned.write_all(bytes);
        }
        match &mut self.console {
            // Line by line, because Windows splits long console writes, even inside a character.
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
        let flushed = self.aligned.as_mut().map_or(Ok(()), AlignedWriter::flush);
        self.exit_on_failure(flushed);
        Ok(())
    }
}

/// Whether `a` and `b` are the same regular file or pipe. Terminals, sockets and devices do not
/// count, because one can safely be both input and output.
fn is_same_file(a: &File, b: &File) -> io::Result<bool> {
    let is_file_or_fifo = |file| regular_len(file).is_some() || process::is_fifo(file);
    Ok([a, b].into_iter().all(is_file_or_fifo)
        && Handle::from_file(a.try_clone()?)? == Handle::from_file(b.try_clone()?)?)
}
