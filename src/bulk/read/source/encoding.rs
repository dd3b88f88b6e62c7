//! Reading a stream as UTF-8, whichever encoding its byte-order mark names.

use std::io::{self, Cursor, Read};

/// How many bytes of UTF-16 are asked for in one read.
const READ_SIZE: usize = 256 << 10;

/// The text of `raw` as UTF-8, without its byte-order mark. In UTF-16, an unpaired surrogate becomes
/// U+FFFD, and so does a character that the end of the stream cuts short.
pub(super) fn decoded<'a>(
    mut raw: Box<dyn Read + Send + 'a>,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    // Waiting for three bytes would hold back a shorter first line. This loop waits only while the
    // bytes so far could still become a mark.
    let mut start = Vec::new();
    while matches!(start[..], [] | [0xef] | [0xef, 0xbb] | [0xfe] | [0xff])
        && raw.by_ref().take(1).read_to_end(&mut start)? > 0
    {}
    Ok(match start[..] {
        [0xef, 0xbb, 0xbf] => raw,
        [0xff, 0xfe] | [0xfe, 0xff] => {
            let (bytes, text) = Default::default();
            Box::new(Utf16 { raw, is_big_endian: start[0] == 0xfe, bytes, text })
        }
        _ => Box::new(Cursor::new(start).chain(raw)),
    })
}

/// A reader of UTF-16. The readers that come with `encoding_rs` would link the tables of every
/// encoding that it knows, which are 6% of the binary.
struct Utf16<R> {
    raw: R,
    is_big_endian: bool,
    /// The start of a character whose end has not come yet.
    bytes: Vec<u8>,
    /// What has been converted, and not yet read.
    text: Cursor<Vec<u8>>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.text.position() == self.text.get_ref().len() as u64 {
            let mut fresh = vec![0; out.len().clamp(4, READ_SIZE)];
            let len = self.raw.read(&mut fresh)?;
            if len == 0 {
                let is_cut_short = !std::mem::take(&mut self.bytes).is_empty();
                self.text = Cursor::new(if is_cut_short { "\u{fffd}" } else { "" }.into());
                break;
            }
            self.bytes.extend_from_slice(&fresh[..len]);
            let unit = |&pair| match self.is_big_endian {
                true => u16::from_be_bytes(pair),
                false => u16::from_le_bytes(pair),
            };
            let mut units: Vec<_> = self.bytes.as_chunks().0.iter().map(unit).collect();
            units.pop_if(|last| (0xd800..0xdc00).contains(last));
            self.bytes.drain(..2 * units.len());
            let mut text = vec![0; 3 * units.len()];
            let len = encoding_rs::mem::convert_utf16_to_utf8(&units, &mut text);
            text.truncate(len);
            self.text = Cursor::new(text);
        }
        self.text.read(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: impl Read + Send) -> String {
        io::read_to_string(decoded(Box::new(bytes)).unwrap()).unwrap()
    }

    #[test]
    fn the_text_is_the_same_wherever_reads_end() {
        let mut units: Vec<_> = "\u{feff}🂡A♠é\n".encode_utf16().collect();
        units.extend([0xdc00, 0xd800, 0xd800, 0xd83c, 0xdca1, 0xd800, 0x41]);
        let expected = String::from_utf16_lossy(&units[1..]);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = units.iter().copied().flat_map(to_bytes).collect();
            for cut in 0..bytes.len() {
                assert_eq!(read_all(bytes[..cut].chain(&bytes[cut..])), expected);
            }
        }
    }

    #[test]
    fn a_mark_alone_is_no_text() {
        for mark in [&b"\xff\xfe"[..], b"\xfe\xff", b"\xef\xbb\xbf"] {
            assert_eq!(read_all(mark), "");
        }
    }

    #[test]
    fn a_last_character_that_is_cut_short_is_not_dropped() {
        for bytes in [&b"\xff\xfeA\0s"[..], b"\xff\xfeA\0\x3c\xd8", b"\xff\xfeA\0\x3c\xd8\xa1"] {
            assert_eq!(read_all(bytes), "A\u{fffd}");
            let (mut reader, mut text) = (decoded(Box::new(bytes)).unwrap(), Vec::new());
            while reader.by_ref().take(1).read_to_end(&mut text).unwrap() > 0 {}
            assert_eq!(text, "A\u{fffd}".as_bytes());
        }
    }
}
