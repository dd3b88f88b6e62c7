//! Reading a stream as UTF-8, whichever encoding its byte-order mark names.

use std::io::{self, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How many bytes of UTF-16 are asked for in one read.
const READ_SIZE: usize = 256 << 10;

/// The text of `raw` as UTF-8, without its byte-order mark. In UTF-16, an unpaired surrogate becomes
/// U+FFFD, and so does a character that the end of the stream cuts short.
pub(super) fn decoded<'a>(
    mut raw: Box<dyn Read + Send + 'a>,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    // The decoder could look for the mark, but it waits for three bytes, which would hold back a
    // shorter first line. This loop waits only while the bytes so far could still become a mark.
    let mut start = Vec::new();
    while matches!(start[..], [] | [0xef] | [0xef, 0xbb] | [0xfe] | [0xff])
        && raw.by_ref().take(1).read_to_end(&mut start)? > 0
    {}
    Ok(match Encoding::for_bom(&start) {
        None => Box::new(Cursor::new(start).chain(raw)),
        Some((encoding, _)) if encoding == UTF_8 => raw,
        Some((utf_16, _)) => {
            let decoder = DecodeReaderBytesBuilder::new()
                .encoding(Some(utf_16))
                .build_with_buffer(Cursor::new(start).chain(raw), vec![0; READ_SIZE])?;
            // The decoder loses part of a final U+FFFD if it is read a byte or two at a time.
            Box::new(BufReader::new(decoder))
        }
    })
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
