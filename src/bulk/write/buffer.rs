//! The buffer that a chunk's output is written into.

use std::{fmt, io};

/// A byte buffer that keeps its spare room initialised.
///
/// So a short text can be copied with its padding in one fixed-size store, after which the length
/// grows by the text alone. That is several times faster than a copy of the exact length.
#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    len: usize,
}

impl Buffer {
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Writes the buffer's bytes to `output`, and empties the buffer.
    pub fn drain_into(&mut self, output: &mut (dyn io::Write + Send)) -> io::Result<()> {
        let len = std::mem::take(&mut self.len);
        output.write_all(&self.bytes[..len])
    }

    /// Lets `write` add up to `room` bytes, counting any padding that it stores.
    #[inline(always)]
    pub fn append(&mut self, room: usize, write: impl FnOnce(&mut Cursor)) {
        if self.bytes.len() - self.len < room {
            self.grow(room);
        }
        let mut cursor = Cursor::new(&mut self.bytes[self.len..][..room]);
        write(&mut cursor);
        self.len += cursor.len();
    }

    #[cold]
    fn grow(&mut self, room: usize) {
        self.bytes.resize(self.len + room, 0);
    }

    pub fn push(&mut self, text: &str) {
        self.push_bytes(text.as_bytes());
    }

    #[inline(never)]
    pub fn push_bytes(&mut self, bytes: &[u8]) {
        self.append(bytes.len(), |cursor| cursor.put(bytes));
    }

    /// Adds a copy of some of its own bytes.
    pub fn repeat(&mut self, range: std::ops::Range<usize>) {
        let len = self.len + range.len();
        self.bytes.resize(self.bytes.len().max(len), 0);
        self.bytes.copy_within(range, std::mem::replace(&mut self.len, len));
    }

    /// Adds `text`, with each byte's `escape` before it if it has one.
    pub fn push_escaped(&mut self, text: &str, escape: impl Fn(u8) -> Option<u8>) {
        self.append(2 * text.len(), |cursor| {
            for byte in text.bytes() {
                match escape(byte) {
                    Some(escape) => cursor.put(&[escape, byte]),
                    None => cursor.put(&[byte]),
                }
            }
        });
    }

    /// Makes `write!` work without a result to check.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(self, text).expect("a buffer takes any text");
    }
}

impl fmt::Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}

/// Writes into room that has been set aside. As a local variable, its position stays in a register.
pub(crate) struct Cursor<'a> {
    room: &'a mut [u8],
    /// The length is a `u32`, so that the compiler knows that adding to it as a `usize` cannot
    /// overflow.
    len: u32,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(room: &'a mut [u8]) -> Self {
        Self { room, len: 0 }
    }

    /// How many bytes have been added.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        self.put_padded(bytes, bytes.len());
    }

    /// Adds the first `len` bytes of `padded`, whose own length should be a constant.
    #[inline(always)]
    pub fn put_padded(&mut self, padded: &[u8], len: usize) {
        let start = self.len as usize;
        self.room[start..start + padded.len()].copy_from_slice(padded);
        self.len += len as u32;
    }

    /// Takes back the last `len` bytes.
    #[inline(always)]
    pub fn back_up(&mut self, len: u32) {
        self.len -= len;
    }

    /// Lets `write` add up to `room` bytes. If that is a constant, one bounds check covers them all.
    #[inline(always)]
    pub fn put_within(&mut self, room: usize, write: impl FnOnce(&mut Cursor)) {
        let start = self.len();
        let mut cursor = Cursor::new(&mut self.room[start..start + room]);
        write(&mut cursor);
        self.len += cursor.len;
    }

    /// Like [`Self::put_padded`], but returns the copy of `form`, so that its blanks can be filled
    /// in.
    #[inline(always)]
    pub fn put_form(&mut self, form: &[u8], len: usize) -> &mut [u8] {
        let start = self.len();
        self.put_padded(form, len);
        &mut self.room[start..start + form.len()]
    }
}
