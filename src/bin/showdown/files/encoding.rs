//! Decoding small texts that the command reads itself. The library decodes the deals.

/// `bytes` as UTF-8 without a byte-order mark. They are UTF-16 if a mark says so.
pub fn to_utf8(bytes: &[u8]) -> Vec<u8> {
    let decode = |text: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(text.as_chunks().0.iter().copied().map(unit)))
            .into()
    };
    match bytes {
        [0xff, 0xfe, text @ ..] => decode(text, u16::from_le_bytes),
        [0xfe, 0xff, text @ ..] => decode(text, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, text @ ..] | text => text.to_vec(),
    }
}
