//! Refusing input that is compressed or an archive, which would be pages of unknown cards.

use std::io;

use infer::{Matcher, archive};

/// Each with its name, and the command that unpacks it.
const KINDS: [(Matcher, &str, &str); 5] = [
    (archive::is_gz, "gzip", "gzip -dc"),
    (archive::is_zst, "zstd", "zstd -dc"),
    (archive::is_xz, "xz", "xz -dc"),
    (archive::is_bz2, "bzip2", "bzip2 -dc"),
    (archive::is_zip, "zip", "unzip -p"),
];

/// Fails if `beginning` is that of such a file, with its kind and the way out.
pub(super) fn refuse(beginning: &[u8]) -> io::Result<()> {
    let Some((_, kind, unpack)) = KINDS.iter().find(|(matches, ..)| matches(beginning)) else {
        return Ok(());
    };
    let or_else = if *kind == "zip" { ", or save a workbook as CSV" } else { "" };
    let message = format!(
        "this is {kind} data, not text; unpack it, as in `{unpack} FILE | showdown -`{or_else}"
    );
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}
