//! Decoding small texts that the command reads itself. The library decodes the deals.

/// `bytes` as UTF-8 without a byte-order mark. They are UTF-16 if a mark says so.
pub fn to_utf8(bytes: &[u8]) -> Vec<u8> {
    let (pairs, to_unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest.as_chunks().0, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest.as_chunks().0, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return rest.to_vec(),
    };
    let units: Vec<_> = pairs.iter().copied().map(to_unit).collect();
    String::from_utf16_lossy(&units).into_bytes()
}
