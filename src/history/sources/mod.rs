//! The ways in which histories are written.
//!
//! The sites all write nearly the same lines, which [`site`] reads, and converters mix their words.
//! So each site's file is only a [`Wording`], and all of them are tried on every hand. To add a site
//! of this kind, add such a file to [`WORDINGS`]. [`phh`] is a format of its own.

mod ggpoker;
mod header;
mod names;
mod phh;
mod pokerstars;
mod site;
mod winamax;
mod wording;
mod words;

use std::borrow::Cow;

use self::wording::Wording;
use super::{HandError, PlayedHand};
use crate::notation::lines::{MAX_LINE, count_line_ends, first_line, whole_lines_within};

const WORDINGS: [&Wording; 3] = [&pokerstars::WORDING, &ggpoker::WORDING, &winamax::WORDING];

/// The longest legal hand in bytes, with any text between it and the next.
pub(crate) const MAX_HAND: usize = 1 << 20;

/// The kind of text that one file has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Site,
    Phh,
}

impl Dialect {
    /// The dialect of the first line in `text` that only a hand history would have.
    pub fn of(mut text: &[u8]) -> Option<Self> {
        while !text.is_empty() {
            let (line, len) = first_line(text);
            if phh::names_the_variant(line) {
                return Some(Self::Phh);
            } else if header::start_in(line).is_some() {
                return Some(Self::Site);
            }
            text = &text[len..];
        }
        None
    }

    /// The byte that every header has. Few other lines do.
    fn mark(self) -> u8 {
        if self == Self::Site { b'#' } else { b'[' }
    }

    /// If the line of `text` that has the position `at` is a header: where the line starts, and where
    /// the header does. Also where the line ends.
    fn header_around(self, text: &[u8], at: usize) -> (usize, Option<usize>, usize) {
        let start = whole_lines_within(text, at);
        let end = at + first_line(&text[at..]).0.len();
        // A stream keeps only the start of a line that is too long, so the rest must not matter.
        let line = &text[start..end.min(start + MAX_LINE)];
        let header =
            if self == Self::Site { header::start_in(line) } else { phh::table_start(line) };
        (start, header.map(|header| start + header), end)
    }

    /// The start of the first line with a header from `from` on, and the start of that header.
    fn next_header(self, text: &[u8], mut from: usize) -> Option<(usize, usize)> {
        loop {
            match self.header_around(text, from + memchr::memchr(self.mark(), &text[from..])?) {
                (line, Some(header), _) => return Some((line, header)),
                (_, None, end) => from = end,
            }
        }
    }

    /// The length of the hands in `text` that are known to be whole, since a header follows them. A
    /// hand that is too long may be cut after any line.
    pub fn whole_hands(self, text: &[u8]) -> usize {
        let lines = whole_lines_within(text, text.len());
        let mut end = lines;
        while let Some(at) = memchr::memrchr(self.mark(), &text[..end]) {
            match self.header_around(text, at) {
                (line @ 1.., Some(_), _) => return line,
                (line, ..) => end = line,
            }
        }
        if lines > MAX_HAND + MAX_LINE { lines } else { 0 }
    }

    /// Reads the hands in `text`, and gives `each` their lines, counted from 0.
    /// If the text `starts_the_file`, it may have a PHH hand with no header.
    pub fn read_hands(
        self,
        text: &[u8],
        starts_the_file: bool,
        each: &mut dyn FnMut(u64, Result<PlayedHand, HandError>),
    ) {
        let mut next = self.next_header(text, 0);
        let above = &text[..next.map_or(text.len(), |(line, _)| line)];
        if self == Self::Phh && starts_the_file && phh::has_fields(above) {
            each(0, as_text(above).and_then(|hand| phh::read(&hand)));
        }
        let (mut lines, mut sites) = (count_line_ends(above) as u64, site::SiteReader::default());
        while let Some((_, start)) = next {
            next = self.next_header(text, start + first_line(&text[start..]).0.len());
            let bytes = &text[start..next.map_or(text.len(), |(line, _)| line)];
            let mut stray_line = None;
            let (hand, len) = match as_text(bytes) {
                Ok(hand) if self == Self::Site => {
                    (sites.read(&hand, &mut stray_line), sites.lines())
                }
                other => (other.and_then(|hand| phh::read(&hand)), count_line_ends(bytes)),
            };
            each(lines, hand);
            if let Some(line) = stray_line {
                each(lines + line, Err(HandError::NoHeader));
            }
            lines += len as u64;
        }
    }
}

/// The text of one hand, with U+FFFD for bytes that are not UTF-8, and plain spaces for no-break ones.
fn as_text(hand: &[u8]) -> Result<Cow<'_, str>, HandError> {
    let has_long_line = || hand.split(|byte| b"\r\n".contains(byte)).any(|it| it.len() > MAX_LINE);
    if hand.len() > MAX_HAND || hand.len() > MAX_LINE && has_long_line() {
        return Err(HandError::TooLong);
    }
    // The strict conversion is several times faster than the lossy one.
    let text = str::from_utf8(hand).map_or_else(|_| String::from_utf8_lossy(hand), Cow::from);
    Ok(if !hand.is_ascii() && text.contains('\u{a0}') {
        text.replace('\u{a0}', " ").into()
    } else {
        text
    })
}
