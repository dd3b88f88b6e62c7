//! A run of the library on a background thread. Nothing here calls Python.

use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};

use arrow_array::RecordBatch;
use pyo3::pybacked::PyBackedBytes;
use showdown::{Cancel, ColumnsError, Error, Input, Job, Judge, Warning};

use super::batches::BatchBuilder;
use super::columns::Layout;

/// How many messages may wait to be pulled. A record batch takes about a megabyte.
const QUEUE_LEN: usize = 8;

/// All that decides a stream's rows, apart from its input.
#[derive(Clone)]
pub struct Plan {
    pub judge: Judge,
    pub layout: Arc<Layout>,
    /// It is `None` if the input is a whole file.
    pub part: Option<Part>,
}

/// Where an input that is only a part of a file lies in that file.
#[derive(Clone, Copy)]
pub struct Part {
    /// How many lines the file has before the part.
    pub lines_before: i64,
    /// How many lines the caller has put in front of the part, which are not counted.
    pub context_lines: u32,
    /// Whether warnings are wanted.
    pub warns: bool,
}

impl Part {
    /// What to add to a line's number in the input to get its number in the file.
    fn line_offset(self) -> i64 {
        self.lines_before - i64::from(self.context_lines)
    }

    /// `warning` with the line number that it has in the file, if it applies to the file.
    fn adjust(self, mut warning: Warning) -> Option<Warning> {
        match &mut warning {
            // Other parts may have cards.
            Warning::NoCards => return None,
            Warning::CardlessLines { first_line, .. } | Warning::EmptyField { first_line, .. } => {
                if *first_line <= u64::from(self.context_lines) {
                    return None;
                }
                *first_line = first_line.saturating_add_signed(self.line_offset());
            }
            _ => {}
        }
        self.warns.then_some(warning)
    }
}

/// Where a run gets its bytes.
pub enum Origin {
    Path(PathBuf),
    Bytes(PyBackedBytes),
    /// It asks for them with [`Message::Read`].
    Requests,
}

/// What a run sends to the thread that pulls its stream.
pub enum Message {
    Rows(RecordBatch),
    /// A request for about so many bytes, to be answered with [`Run::supply`].
    Read(usize),
    /// The last message: the run's warnings, or why it failed.
    End(Result<Vec<String>, String>),
}

/// A run that has been started. Dropping it cancels the run, and does not wait for it.
pub struct Run {
    pub messages: Receiver<Message>,
    replies: Sender<Vec<u8>>,
    cancel: Cancel,
    process: u32,
}

/// What a run does on its thread. It gives its warnings, or why it failed.
pub type Work = Box<dyn FnOnce(Link) -> Result<Vec<String>, String> + Send>;

/// A run's side of its connection to the thread that pulls.
pub struct Link {
    pub cancel: Cancel,
    pub outbox: Outbox,
    supplied: Receiver<Vec<u8>>,
}

/// Where a run sends its rows.
pub struct Outbox(SyncSender<Message>);

impl Outbox {
    /// Waits for room, and fails if the stream has been released.
    pub fn send(&self, rows: RecordBatch) -> io::Result<()> {
        self.0.send(Message::Rows(rows)).map_err(released)
    }
}

impl Run {
    pub fn start(work: Work) -> io::Result<Self> {
        let ((sender, messages), (replies, supplied)) = (sync_channel(QUEUE_LEN), channel());
        let cancel = Cancel::new();
        let link = Link { cancel: cancel.clone(), outbox: Outbox(sender.clone()), supplied };
        std::thread::Builder::new().name("showdown-read".to_owned()).spawn(move || {
            let run = AssertUnwindSafe(|| work(link));
            let end = catch_unwind(run).unwrap_or_else(|panic| Err(describe_panic(&*panic)));
            // This fails only if the stream has been released.
            _ = sender.send(Message::End(end));
        })?;
        Ok(Self { messages, replies, cancel, process: std::process::id() })
    }

    /// Answers a [`Message::Read`]. Empty `bytes` are the end of the input.
    pub fn supply(&self, bytes: Vec<u8>) {
        // If the run has ended meanwhile, its last message says why.
        _ = self.replies.send(bytes);
    }

    /// Whether this process is a fork of the one that has the run's threads.
    pub fn is_in_another_process(&self) -> bool {
        self.process != std::process::id()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub fn describe_panic(panic: &(dyn std::any::Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
    format!("a bug in showdown stopped the read: {}", text.unwrap_or("unknown panic"))
}

impl Plan {
    /// `error` with the line number that it has in the whole file.
    fn with_line_in_file(&self, mut error: Error) -> Error {
        if let (Error::Columns(ColumnsError::OtherHeader(line)), Some(part)) =
            (&mut error, self.part)
        {
            *line = line.saturating_add_signed(part.line_offset());
        }
        error
    }

    pub fn run(&self, origin: Origin, link: Link) -> Result<Vec<String>, String> {
        let Link { cancel, outbox, supplied } = link;
        let judge = self.judge.clone().cancel_with(cancel);
        let consume = |input| {
            let new_builder =
                || BatchBuilder::new(&self.layout, self.part.map_or(0, Part::line_offset));
            judge.consume(Job::Judge, input, new_builder, |batches| {
                batches.drain(..).try_for_each(|batch| outbox.send(batch))
            })
        };
        let consume = |input| consume(input).map_err(|error| self.with_line_in_file(error));
        let (_, report) = match origin {
            Origin::Path(path) => Input::open(&path)
                .map_err(Error::Read)
                .and_then(consume)
                .map_err(|cause| format!("{}: {cause}", path.display())),
            Origin::Bytes(bytes) => {
                consume(Input::reader(Cursor::new(bytes))).map_err(|cause| cause.to_string())
            }
            Origin::Requests => {
                let reader = Requests { sender: &outbox.0, supplied, unread: Cursor::default() };
                consume(Input::reader(reader)).map_err(|cause| cause.to_string())
            }
        }?;
        let adjust = |warning| self.part.map_or(Some(warning), |part| part.adjust(warning));
        let warnings = report.warnings.into_iter().filter_map(adjust);
        Ok(warnings.map(|warning| warning.to_string()).collect())
    }
}

/// A reader that gets its bytes from the thread that pulls the stream.
struct Requests<'a> {
    sender: &'a SyncSender<Message>,
    supplied: Receiver<Vec<u8>>,
    unread: Cursor<Vec<u8>>,
}

impl Read for Requests<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            self.sender.send(Message::Read(buffer.len().max(1))).map_err(released)?;
            self.unread = Cursor::new(self.supplied.recv().map_err(released)?);
        }
        self.unread.read(buffer)
    }
}

fn released<E>(_: E) -> io::Error {
    io::Error::other("the stream was released")
}
