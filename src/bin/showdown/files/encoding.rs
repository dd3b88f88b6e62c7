//! Decoding small texts that the command reads itself. The library decodes the deals.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// `bytes` as UTF-8 without a byte-order mark. They are UTF-16 if a mark says so.
pub fn to_utf8(bytes: &[u8]) -> Vec<u8> {
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut text = Vec::new();
    decoder.read_to_end(&mut text).expect("reading from memory cannot fail");
    text
}
