//! Finding where a table may be cut, without reading it from the start.
//!
//! A line end within quotes does not end a row, and in general only a scan from the start of the
//! file can tell which those are. But a row has a limited length, and within a quoted field every
//! quote is doubled. So look at the last run of an odd number of quotes before a line. The line can
//! start within quotes only if that run stands where a field may start:
//!
//! ```text
//! 7,"says ""hi""␤      the last odd run follows a comma, so the next line may be within quotes
//! and leaves",AsKd␤    the last odd run follows a letter, so the next line starts a row
//! ```
//!
//! The search goes backwards to a line that must start a row, which is nearly always the first that
//! it tries, and then reads rows forwards from there.

use super::fields::Extent;
use crate::notation::lines::{MAX_LINE, whole_lines_within};
use crate::notation::token::BYTE_ORDER_MARK;

/// The length of `text` up to the end of its last whole row. Returns `None` if that depends on what
/// came before `text`, which can happen only if `starts_a_row` is false.
pub(super) fn whole_rows(text: &[u8], starts_a_row: bool, separator: u8) -> Option<usize> {
    let text = &text[..whole_lines_within(text, text.len())];
    let mut start = text.len();
    loop {
        let (before, sees_all) = (&text[..start], starts_a_row || start > MAX_LINE + 1);
        match last_odd_run(before) {
            None if sees_all => break,
            None => return None,
            Some(run) if may_start_a_field(&before[..run], separator) => {
                start = whole_lines_within(before, run);
            }
            Some(_) => break,
        }
    }
    while start < text.len() {
        let row = Extent::of_first_row(&text[start..], separator);
        if row.may_go_on {
            break;
        }
        start += row.next_row;
    }
    Some(start)
}

/// Where the last run of an odd number of quotes starts, if that is within a row's length of the end.
fn last_odd_run(text: &[u8]) -> Option<usize> {
    let (earliest, mut end) = (text.len().saturating_sub(MAX_LINE + 1), text.len());
    loop {
        let after_run = earliest + memchr::memrchr(b'"', text.get(earliest..end)?)? + 1;
        let quotes = text[..after_run].iter().rev().take_while(|&&byte| byte == b'"').count();
        end = after_run - quotes;
        if quotes % 2 == 1 {
            return Some(end);
        }
    }
}

/// Whether a quote that follows `text` may open a field.
fn may_start_a_field(text: &[u8], separator: u8) -> bool {
    let last = text.iter().rfind(|&&byte| byte != b' ' || byte == separator);
    last.is_none_or(|last| [separator, b'\n', b'\r', BYTE_ORDER_MARK[2]].contains(last))
}
