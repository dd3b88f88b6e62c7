//! Reading UTF-16 as UTF-8.
//!
//! The standard library does the decoding. `encoding_rs` could too, but it would link the tables of
//! every legacy encoding into the program.

use std::io::{self, Cursor, Read};

/// How many bytes of UTF-16 are asked for in one read.
const READ_SIZE: usize = 256 << 10;
/// How many code units are tested together for being ASCII.
const BLOCK: usize = 64;

/// Turns a stream of UTF-16 into UTF-8. An unpaired surrogate becomes U+FFFD, and so does a
/// character that the end of the stream cuts short.
pub(super) struct Utf16Reader<R> {
    reader: R,
    is_big_endian: bool,
    raw: Vec<u8>,
    /// How many bytes at the start of `raw` are an incomplete character from the last read.
    carried: usize,
    decoded: Cursor<Vec<u8>>,
}

impl<R: Read> Utf16Reader<R> {
    /// `reader` must be past the byte-order mark.
    pub fn new(reader: R, is_big_endian: bool) -> Self {
        let raw = vec![0; READ_SIZE];
        Self { reader, is_big_endian, raw, carried: 0, decoded: Cursor::default() }
    }

    /// Reads once, and replaces `decoded`. Returns false if there is nothing more to decode.
    fn refill(&mut self) -> io::Result<bool> {
        let fresh = self.reader.read(&mut self.raw[self.carried..])?;
        let filled = std::mem::take(&mut self.carried) + fresh;
        self.decoded.set_position(0);
        let out = self.decoded.get_mut();
        out.clear();
        if fresh == 0 {
            if filled > 0 {
                push_char(char::REPLACEMENT_CHARACTER, out);
            }
            return Ok(filled > 0);
        }
        let pairs = self.raw[..filled].as_chunks().0;
        let units = if self.is_big_endian {
            decode(pairs, u16::from_be_bytes, out)
        } else {
            decode(pairs, u16::from_le_bytes, out)
        };
        self.raw.copy_within(2 * units..filled, 0);
        self.carried = filled - 2 * units;
        Ok(true)
    }
}

impl<R: Read> Read for Utf16Reader<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = self.decoded.read(bytes)?;
            if len > 0 || bytes.is_empty() || !self.refill()? {
                return Ok(len);
            }
        }
    }
}

/// Appends `pairs` to `out` as UTF-8, and returns how many were used. That is all of them, unless
/// the last is a high surrogate, which must wait for its other half.
fn decode(pairs: &[[u8; 2]], to_unit: impl Fn([u8; 2]) -> u16, out: &mut Vec<u8>) -> usize {
    let mut done = 0;
    loop {
        let mut block = &pairs[done..pairs.len().min(done + BLOCK)];
        if let [rest @ .., last] = block
            && (0xd800..0xdc00).contains(&to_unit(*last))
        {
            block = rest;
        }
        if block.is_empty() {
            return done;
        }
        let units = block.iter().map(|&pair| to_unit(pair));
        // Nearly all input is ASCII, and the compiler vectorises both this test and the copy.
        if units.clone().fold(0, |bits, unit| bits | unit) < 0x80 {
            out.extend(units.map(|unit| unit as u8));
        } else {
            for decoded in char::decode_utf16(units) {
                push_char(decoded.unwrap_or(char::REPLACEMENT_CHARACTER), out);
            }
        }
        done += block.len();
    }
}

fn push_char(c: char, out: &mut Vec<u8>) {
    if c.is_ascii() {
        out.push(c as u8);
    } else {
        out.extend(c.encode_utf8(&mut [0; 4]).bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: impl Read, is_big_endian: bool) -> String {
        io::read_to_string(Utf16Reader::new(bytes, is_big_endian)).unwrap()
    }

    #[test]
    fn the_text_is_the_same_wherever_reads_and_blocks_end() {
        for padding in 0..2 * BLOCK {
            let mut units: Vec<_> = ("a".repeat(padding) + "🂡A♠é\n").encode_utf16().collect();
            units.extend([0xdc00, 0xd800, 0xd800, 0xd83c, 0xdca1, 0xd800, 0x41]);
            let expected = String::from_utf16_lossy(&units);
            let little: Vec<_> = units.iter().flat_map(|unit| unit.to_le_bytes()).collect();
            let big: Vec<_> = units.iter().flat_map(|unit| unit.to_be_bytes()).collect();
            for cut in 1..little.len() {
                assert_eq!(read_all(little[..cut].chain(&little[cut..]), false), expected);
            }
            assert_eq!(read_all(&big[..], true), expected);
        }
    }

    #[test]
    fn a_last_character_that_is_cut_short_is_not_dropped() {
        for bytes in [&b"A\0s"[..], b"A\0\x3c\xd8", b"A\0\x3c\xd8\xa1"] {
            assert_eq!(read_all(bytes, false), "A\u{fffd}");
        }
    }
}
