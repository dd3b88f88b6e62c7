//! Where results go.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;
use showdown::internals::{process, regular_len};

use crate::failure::Failure;
use crate::input::InputFile;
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
    pub progress: Progress,
}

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
        if self.has_color(choice) {
            self.write_or_exit(text.as_bytes());
        } else {
            self.write_or_exit(anstream::adapter::strip_str(text).to_string().as_bytes());
        }
    }

    fn write_or_exit(&mut self, bytes: &[u8]) {
        if let Err(cause) = self.try_write(bytes) {
            self.progress.clear();
            if cause.kind() == io::ErrorKind::BrokenPipe {
                std::process::exit(0);
            }
            Failure::about(&self.name, cause).exit();
        }
    }

    fn try_write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if std::mem::take(&mut self.needs_truncating) {
            self.file.set_len(0)?;
        }
        match &mut self.console {
            Some(console) => console.write_all(bytes).and_then(|()| console.flush()),
            None => self.file.write_all(bytes),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_or_exit(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        // Nothing is buffered, but a run with no results must still empty the file.
        self.write(&[]).map(drop)
    }
}

/// A terminal, a socket or a device may well be both input and output, and so is never the same.
fn is_same(a: &File, b: &File) -> io::Result<bool> {
    let gives_back_what_is_written = |file| regular_len(file).is_some() || process::is_fifo(file);
    Ok([a, b].into_iter().all(gives_back_what_is_written)
        && Handle::from_file(a.try_clone()?)? == Handle::from_file(b.try_clone()?)?)
}
