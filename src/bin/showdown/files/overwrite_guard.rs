//! Refusing a stream that comes from the `-o` file, as in `cat in.txt | showdown - -o in.txt`.
//!
//! A pipe does not say where its bytes come from, so the first lines of the two are compared.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::to_utf8;

/// At most this many bytes of the first lines are compared, after decoding to UTF-8.
const MAX_COMPARED: usize = 1024;

/// A stream whose first read fails if it has the same first line as the output file.
///
/// The check blocks only until the first line has come, so it delays no result.
pub struct OverwriteGuard {
    stream: File,
    output_name: String,
    /// The output file's first line, until it has been compared.
    output_line: Option<Vec<u8>>,
    /// What was read for the comparison, and has yet to be passed on.
    start: Cursor<Vec<u8>>,
}

impl OverwriteGuard {
    /// `output` must be a regular file. If it cannot be read, it cannot be feeding the stream.
    pub fn new(stream: File, output: &Path) -> Self {
        let start = File::open(output).and_then(|mut file| read_first_line(&mut file));
        Self {
            stream,
            output_name: output.display().to_string(),
            output_line: start.ok().map(|start| first_line(&start).0),
            start: Cursor::default(),
        }
    }
}

impl Read for OverwriteGuard {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if let Some(output_line) = self.output_line.take() {
            let start = read_first_line(&mut self.stream)?;
            if !start.is_empty() && first_line(&start).0 == output_line {
                return Err(io::Error::other(format!(
                    "seems to be the same file as the output, {}, since their first lines are \
                     equal; give -o a new name",
                    self.output_name
                )));
            }
            self.start = Cursor::new(start);
        }
        match self.start.read(bytes)? {
            0 => self.stream.read(bytes),
            len => Ok(len),
        }
    }
}

/// Reads until the first line is complete, and returns all the bytes that were read.
fn read_first_line(source: &mut File) -> io::Result<Vec<u8>> {
    let (mut start, mut buffer) = (Vec::new(), [0; 4096]);
    while !first_line(&start).1 {
        match source.read(&mut buffer) {
            Ok(0) => break,
            Ok(len) => start.extend_from_slice(&buffer[..len]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(start)
}

/// The first line of `start`, and whether enough of it is there to be compared. The line is decoded
/// and loses its line end, since a program in the pipeline may have changed either.
fn first_line(start: &[u8]) -> (Vec<u8>, bool) {
    let mut text = to_utf8(start);
    let end = memchr::memchr2(b'\n', b'\r', &text);
    // The last character may have been cut in two, so it must lie beyond what is compared.
    let is_complete = end.is_some() || text.len() > MAX_COMPARED + 8;
    text.truncate(end.unwrap_or(text.len()).min(MAX_COMPARED));
    (text, is_complete)
}
