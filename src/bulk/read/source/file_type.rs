//! Refusing input that is compressed or in a binary format, which would be pages of unknown cards.
//!
//! Only the first chunk is looked at, and it may end at the first CR or LF byte. So a signature
//! must not depend on what follows such a byte.

use std::io;

use infer::{Matcher, archive};

/// The kinds of file that are refused: the test for each, its name, and the command that unpacks it
/// if it may hold text.
const KINDS: [(Matcher, &str, Option<&str>); 8] = [
    (archive::is_gz, "gzip", Some("gzip -dc")),
    (archive::is_zst, "zstd", Some("zstd -dc")),
    (archive::is_xz, "xz", Some("xz -dc")),
    (is_bzip2, "bzip2", Some("bzip2 -dc")),
    (archive::is_zip, "zip", Some("unzip -p")),
    // Page headers and the footer both start with Thrift's tag for a first field that is an integer.
    (|bytes| bytes.starts_with(b"PAR1\x15"), "Parquet", None),
    (|bytes| bytes.starts_with(b"ARROW1\0\0") || is_arrow_stream(bytes), "Arrow", None),
    (|bytes| bytes.starts_with(b"\x93NUMPY"), "NumPy", None),
];

/// `BZh` and the block size are followed by the signature of a block, or of the end if there is none.
fn is_bzip2(bytes: &[u8]) -> bool {
    matches!(bytes, [b'B', b'Z', b'h', b'1'..=b'9', rest @ ..]
        if rest.starts_with(b"1AY&SY") || rest.starts_with(b"\x17rE8P\x90"))
}

/// Four bytes that no text has are followed by the schema's length: a small multiple of 8 in 32 bits,
/// lowest byte first. Its second byte may be the line end at which the chunk stops.
fn is_arrow_stream(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xff, 0xff, 0xff, lowest, rest @ ..]
        if lowest % 8 == 0 && matches!(rest, [_, _, 0, ..] | [b'\n' | b'\r']))
}

/// Fails if `beginning` is the start of such a file. The error names the kind and what to do.
pub(super) fn refuse(beginning: &[u8]) -> io::Result<()> {
    let Some((_, kind, unpack)) = KINDS.iter().find(|(matches, ..)| matches(beginning)) else {
        return Ok(());
    };
    let or_else = if *kind == "zip" { ", or save a workbook as CSV" } else { "" };
    let way_out = match unpack {
        Some(unpack) => format!("unpack it with `{unpack} FILE`, and pipe that in{or_else}"),
        None => "export it as CSV or text".to_owned(),
    };
    let message = format!("this is {kind} data, not text; {way_out}");
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}
