//! Refusing compressed or binary input, which would otherwise give an error for every line.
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
    // After the signature comes a page header or the footer. Both start with 0x15, Thrift's tag for
    // a first field that is an integer.
    (|bytes| bytes.starts_with(b"PAR1\x15"), "Parquet", None),
    (|bytes| bytes.starts_with(b"ARROW1\0\0") || is_arrow_stream(bytes), "Arrow", None),
    (|bytes| bytes.starts_with(b"\x93NUMPY"), "NumPy", None),
];

/// Text may start with `BZh` too, so this also checks the block size and the signature that follows
/// it: that of a block, or of the end of an empty stream.
fn is_bzip2(bytes: &[u8]) -> bool {
    matches!(bytes, [b'B', b'Z', b'h', b'1'..=b'9', rest @ ..]
        if rest.starts_with(b"1AY&SY") || rest.starts_with(b"\x17rE8P\x90"))
}

/// An Arrow stream starts with four 0xff bytes and then the schema's length, a small multiple of 8
/// as a little-endian `u32`. The chunk ends at the length's second byte if that is a CR or an LF.
fn is_arrow_stream(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xff, 0xff, 0xff, lowest, rest @ ..]
        if lowest % 8 == 0 && matches!(rest, [_, _, 0, ..] | [b'\n' | b'\r']))
}

/// The cause within the error for a refused file.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct NotText(String);

/// Fails if `beginning` is the start of one of [`KINDS`]. The error names the kind and what to do.
pub(super) fn refuse(beginning: &[u8]) -> io::Result<()> {
    let Some((_, kind, unpack)) = KINDS.iter().find(|(matches, ..)| matches(beginning)) else {
        return Ok(());
    };
    let or_else = match *kind {
        "zip" => ", or save a workbook as CSV; `showdown history FILE.zip` reads hand histories",
        _ => "",
    };
    let way_out = match unpack {
        Some(unpack) => format!("unpack it with `{unpack} FILE`, and pipe that in{or_else}"),
        None => "export it as CSV or text".to_owned(),
    };
    let message = format!("this is {kind} data, not text; {way_out}");
    Err(io::Error::new(io::ErrorKind::InvalidData, NotText(message)))
}
