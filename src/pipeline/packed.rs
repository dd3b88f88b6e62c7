//! Refusing input that is compressed or an archive, which would be pages of unknown cards.

use std::io;

/// Fails if `beginning` is that of such a file, with its kind and the way out.
pub(super) fn refuse(beginning: &[u8]) -> io::Result<()> {
    let (kind, unpack) = match infer::get(beginning).map(|kind| kind.extension()) {
        Some("gz") => ("gzip", "gzip -dc"),
        Some("zst") => ("zstd", "zstd -dc"),
        Some("xz") => ("xz", "xz -dc"),
        Some("bz2") => ("bzip2", "bzip2 -dc"),
        Some("zip") => ("zip", "unzip -p"),
        Some("xlsx" | "xls" | "ods" | "docx" | "odt") => {
            return refusal(
                "this is a workbook or document (often a zip), not text; save it as CSV or text"
                    .to_owned(),
            );
        }
        _ => return Ok(()),
    };
    let or_else = if kind == "zip" { ", or save a workbook as CSV" } else { "" };
    refusal(format!(
        "this is {kind} data, not text; unpack it, as in `{unpack} FILE | showdown -`{or_else}"
    ))
}

fn refusal(message: String) -> io::Result<()> {
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}
