//! Where results go.

use std::fs::File;
use std::io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;
use showdown::internals::command::regular_len;

use crate::aligned::{AlignedWriter, FOR_MAPPING, FOR_WRITING};
use crate::failure::Failure;
use crate::input::InputFile;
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
    /// Writes go through this if the output is a regular file that is not appended to.
    aligned: Option<AlignedWriter<File>>,
    pub progress: Progress,
}

impl Output {
    /// Opens `path`, or standard output if there is none or it is `-`. Refuses to be `input`.
    pub fn open(path: Option<&Path>, input: Option<&InputFile>) -> Result<Self, Failure> {
        Self::open_aligned(path, input, FOR_WRITING)
    }

    /// The same for deals, which are written so that they are quick to map and judge later.
    pub fn open_for_deals(path: Option<&Path>) -> Result<Self, Failure> {
        Self::open_aligned(path, None, FOR_MAPPING)
    }

    fn open_aligned(
        path: Option<&Path>,
        input: Option<&InputFile>,
        piece: usize,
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
            // Several runs may append to one file, and aligned writes would mix their lines.
            aligned: len
                .filter(|_| !process::appends(&file))
                .and_then(|_| file.try_clone().ok())
                .map(|file| AlignedWriter::new(file, piece)),
            progress: Progress::none(),
            name,
            file,
        })
    }

    /// Whether writing will replace the contents of an existing file.
    pub fn replaces_a_file(&self) -> bool {
        self.needs_truncating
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
    pub fn close(mut self) -> Result<(), Failure> {
        let failure = |cause| Failure::about(&self.name, cause);
        if self.needs_truncating {
            self.file.set_len(0).map_err(failure)?;
        }
        // The writer's descriptor stays open until the end, so that the close whose error is
        // checked comes first.
        self.aligned.as_mut().map_or(Ok(()), AlignedWriter::flush).map_err(failure)?;
        process::close(self.file).map_err(failure)
    }

    fn exit_on_failure(&self, result: io::Result<()>) {
        let Err(cause) = result else { return };
        self.progress.clear();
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
        if let Some(aligned) = &mut self.aligned {
            return aligned.write_all(bytes);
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
        let flushed = self.aligned.as_mut().map_or(Ok(()), AlignedWriter::flush);
        self.exit_on_failure(flushed);
        Ok(())
    }
}

/// A terminal, a socket or a device may well be both input and output, and so is never the same.
fn is_same(a: &File, b: &File) -> io::Result<bool> {
    let gives_back_what_is_written = |file| regular_len(file).is_some() || process::is_fifo(file);
    Ok([a, b].into_iter().all(gives_back_what_is_written)
        && Handle::from_file(a.try_clone()?)? == Handle::from_file(b.try_clone()?)?)
}
