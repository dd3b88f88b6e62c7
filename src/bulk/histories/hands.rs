//! The hands of one input, on the calling thread.

use std::collections::VecDeque;
use std::io;

use crate::bulk::read::source::{Input, Place, Records, Source};
use crate::history::sources::Dialect;
use crate::history::{HandError, PlayedHand};
use crate::notation::lines::count_lines;

/// How much text is read at a time.
pub(super) const CHUNK: usize = 256 << 10;

/// An iterator over the hands of a history, each with the number of its first line.
///
/// It reads PokerStars and the sites that copy its format, GGPoker, Winamax and PHH, in flat memory.
/// A hand that cannot be counted is a [`HandError`], and the next is read as usual. For folders, zip
/// files and all cores, see [`Judge::for_each_hand`](crate::Judge::for_each_hand).
///
/// ```
/// use showdown::{Auditor, Check, Input, PlayedHands};
///
/// let (mut auditor, mut right) = (Auditor::new(), 0);
/// for found in PlayedHands::new(Input::open("data/history.txt")?)? {
///     match found? {
///         (_, Ok(hand)) => right += usize::from(auditor.audit(&hand).check == Check::Right),
///         (line, Err(cause)) => eprintln!("line {line}: {cause}"),
///     }
/// }
/// assert_eq!(right, 100);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("PlayedHands {{ .. }}")]
pub struct PlayedHands<'a> {
    /// It is `None` once the input has ended or failed.
    source: Option<Source<'a>>,
    dialect: Dialect,
    scratch: Vec<u8>,
    chunks: u64,
    lines: u64,
    unread: VecDeque<(u64, Result<PlayedHand, HandError>)>,
}

impl<'a> PlayedHands<'a> {
    /// Starts to read `input`, which fails if that is compressed or cannot be read.
    pub fn new(input: Input<'a>) -> io::Result<Self> {
        let (mut source, dialect) = find_dialect(input.into_source(false))?;
        source.cut_into(records_of(dialect));
        let (scratch, unread) = Default::default();
        Ok(Self { source: Some(source), dialect, scratch, chunks: 0, lines: 0, unread })
    }
}

impl Iterator for PlayedHands<'_> {
    type Item = io::Result<(u64, Result<PlayedHand, HandError>)>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.unread.is_empty() {
            let (source, place) =
                (self.source.take()?, Place { index: self.chunks, undelivered_before: 0 });
            let text = match source.next_chunk(|| Some(place), CHUNK, &mut self.scratch)? {
                Ok(chunk) => chunk.text,
                Err(cause) => return Some(Err(cause)),
            };
            let (first_line, unread) = (self.lines + 1, &mut self.unread);
            let mut keep = |line, hand| unread.push_back((first_line + line, hand));
            self.dialect.read_hands(text, self.chunks == 0, &mut keep);
            self.lines += count_lines(text) as u64;
            (self.source, self.chunks) = (Some(source), self.chunks + 1);
        }
        self.unread.pop_front().map(Ok)
    }
}

/// Looks at the beginning of `source` to see how it is written.
pub(super) fn find_dialect(source: Source) -> io::Result<(Source, Dialect)> {
    /// PHH names its variant within this many bytes, whereas a site's hands may follow any other text.
    const LOOKED_AT: usize = 64 << 10;
    source.peek(|text, has_ended| {
        let found = Dialect::of(&text[..text.len().min(LOOKED_AT)]);
        found.or((has_ended || text.len() >= LOOKED_AT).then_some(Dialect::Site))
    })
}

pub(super) fn records_of(dialect: Dialect) -> Records {
    Records { start: 0, lines_above: 0, whole: Box::new(move |text| dialect.whole_hands(text)) }
}
