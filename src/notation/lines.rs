//! Where lines end: at LF, CRLF or CR.

use crate::kernel::{BLOCK, block_at, dispatch};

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
    let mut count = 0;
    for_line_ends(text, |_, ends| count += ends.count_ones() as usize);
    count
}

/// Replaces `starts` by the position of each line of `text`, and then the text's length.
pub(crate) fn find_lines(text: &[u8], starts: &mut Vec<usize>) {
    starts.clear();
    starts.push(0);
    for_line_ends(text, |at, mut ends| {
        while ends != 0 {
            starts.push(at + ends.trailing_zeros() as usize + 1);
            ends &= ends - 1;
        }
    });
    starts.extend(Some(text.len()).filter(|len| starts.last() != Some(len)));
}

/// Calls `each` with the position of every block of `text`, and a mask of the last bytes of line ends.
fn for_line_ends(text: &[u8], mut each: impl FnMut(usize, u64)) {
    dispatch!(crate::kernel::Backend::best(), isa => for at in (0..text.len()).step_by(BLOCK) {
        let block = block_at(text, at);
        let (feeds, returns) = (isa.equal_to(block, b'\n'), isa.equal_to(block, b'\r'));
        let before_feeds = feeds >> 1 | u64::from(text.get(at + BLOCK) == Some(&b'\n')) << 63;
        let in_text = u64::MAX >> BLOCK.saturating_sub(text.len() - at);
        each(at, (feeds | returns & !before_feeds) & in_text);
    });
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
