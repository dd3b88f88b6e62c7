//! Where lines end: at LF, CRLF or CR.

/// The longest legal line, in bytes and without its end.
pub(crate) const MAX_LINE: usize = 65_536;

/// The first line of `text` without its end, and its length with it.
#[inline(always)]
pub(crate) fn first_line(text: &[u8]) -> (&[u8], usize) {
    // Empty and one-byte lines are matched directly, which is faster than starting `memchr`.
    let end = match text {
        [b'\n', ..] => return (&[], 1),
        [_, b'\n', ..] if text[0] != b'\r' => Some(1),
        [b'\r', ..] => Some(0),
        _ => memchr::memchr2(b'\n', b'\r', text),
    };
    end.map_or((text, text.len()), |end| (&text[..end], after_line_end(text, end)))
}

/// The length of the lines whose ends begin in the first `limit` bytes of `text`.
pub(crate) fn whole_lines_within(text: &[u8], limit: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text[..limit.min(text.len())])
        .map_or(0, |end| after_line_end(text, end))
}

/// How many line ends `text` has.
pub(crate) fn count_line_ends(text: &[u8]) -> usize {
    // Counting one byte takes no step for each match, so it is much quicker than searching for two.
    let [feeds, returns] = [b'\n', b'\r'].map(|end| memchr::memchr_iter(end, text).count());
    if returns == 0 {
        return feeds;
    }
    let is_pair = |(&first, &second): (&u8, &u8)| u32::from((first == b'\r') & (second == b'\n'));
    feeds + returns - text.iter().zip(&text[1..]).map(is_pair).sum::<u32>() as usize
}

/// How many lines `text` has, counting a last one that has no end.
pub(crate) fn count_lines(text: &[u8]) -> usize {
    count_line_ends(text) + usize::from(!matches!(text.last(), None | Some(b'\n' | b'\r')))
}

/// The position after the line end at `end`.
#[inline(always)]
pub(crate) fn after_line_end(text: &[u8], end: usize) -> usize {
    end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }
}
