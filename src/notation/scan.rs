//! One pass over a line, for its cards and the places of its marks. A *mark* is a separator such as
//! `|`, a *gap* is the text between two cards, and *place* `n` is the gap after `n` cards.

use std::borrow::Cow;

use super::fault::{Fault, Span};
use super::marks::{Marks, Places, each_place, has_empty_field, place};
use super::syntax::Syntax;
use super::token::{
    BYTE_ORDER_MARK, OF_RANK, OF_SUIT, Token, Tokenizer, is_bar, is_field_end, read_card,
    uuid_tail_len,
};
use super::{escape, sheet_error};
use crate::poker::{Cards, Rank};

/// The size of the per-card arrays, which is more than any legal line needs. On a longer line the
/// index wraps on purpose: the line is refused for its count, and the arrays are not read.
const CAPACITY: usize = 256;

/// The scanner, and what it found in the line that it scanned last.
pub(crate) struct Scan {
    syntax: Syntax,
    tokenizer: &'static Tokenizer,
    pub count: usize,
    /// Entry `n` is the XOR of the first `n` cards, each as a one-bit set, so the XOR of two
    /// entries is the set of the cards between them. The scan cannot build each hand's set
    /// directly, because the layout is not known until the whole line has been read.
    prefix_xor: [u64; CAPACITY],
    /// Where each card starts in the line.
    starts: [u32; CAPACITY],
    /// The line's cards so far, plus `not_in_deck`, so that one test finds both a duplicate and a
    /// card that is not allowed.
    seen: Cards,
    /// The dead cards, and those that the game's deck lacks.
    not_in_deck: Cards,
    bars: Places,
    field_ends: Places,
    inside_words: Places,
    /// The byte that stands between most cards of the line.
    usual_gap: u8,
    /// The places whose gap may be something other than that one byte.
    unusual_gaps: Places,
    /// Whether the line may have escape sequences, which its gaps must show as spaces.
    has_escapes: bool,
}

impl Scan {
    pub fn new(syntax: Syntax) -> Self {
        let (prefix_xor, starts, seen) = ([0; CAPACITY], [0; CAPACITY], Cards::EMPTY);
        Self {
            syntax,
            tokenizer: Tokenizer::get(syntax.ignore_text),
            count: 0,
            prefix_xor,
            starts,
            seen,
            not_in_deck: Cards::DECK - syntax.deck(),
            bars: 0,
            field_ends: 0,
            inside_words: 0,
            usual_gap: b' ',
            unusual_gaps: 0,
            has_escapes: false,
        }
    }

    /// Scans the line that `text` starts with, and returns where its end or its comment is.
    #[inline(always)]
    pub fn line(&mut self, text: &[u8]) -> Result<usize, Fault> {
        (self.count, self.seen) = (0, self.not_in_deck);
        (self.bars, self.field_ends, self.inside_words) = (0, 0, 0);
        (self.usual_gap, self.unusual_gaps, self.has_escapes) = (b' ', 0, false);
        if self.syntax.ignore_text && is_comment_among_text(text) {
            return Ok(0);
        }
        let mut at = 0;
        loop {
            match self.tokenizer.first(&text[at..]) {
                Token::LineEnd | Token::Comment => return Ok(at),
                Token::Blank(len) => at += usize::from(len),
                Token::Hash => match sheet_error::len_at(text, at) {
                    // A spreadsheet's error that follows a full deal cannot stand for a hand, so it
                    // is a comment.
                    Some(_) if self.count >= self.syntax.most_cards() => return Ok(at),
                    Some(len) => return Err(Fault::Unknown(Span::new(at..at + len))),
                    None if self.syntax.ignore_text => at += 1,
                    None => return Ok(at),
                },
                Token::Escape => {
                    self.has_escapes = true;
                    at += escape::sequence_len(&text[at..]).unwrap_or(1);
                }
                Token::Bar => (self.bars, at) = (self.bars | place(self.count), at + 1),
                Token::FieldEnd => {
                    // A field end after the first card is the gap between cards, and not a mark.
                    self.usual_gap = if self.count == 1 { text[at] } else { self.usual_gap };
                    (self.field_ends, at) = (self.field_ends | place(self.count), at + 1);
                }
                Token::Word if self.syntax.ignore_text && read_card(&text[at..]).is_none() => {
                    at = self.end_of_skipped_word(text, at);
                    // A blank nearly always follows. Taking it here saves a turn of this loop.
                    at += usize::from(
                        text.get(at).is_some_and(|&byte| self.tokenizer.is_blank(byte)),
                    );
                }
                Token::Word => {
                    at = match self.lone_cards(text, at, self.usual_gap) {
                        end if end > at => end,
                        _ => self.word(text, at)?,
                    };
                    // Most lines end with a card. Returning here saves a turn of this loop.
                    if text.get(at) == Some(&b'\n') {
                        return Ok(at);
                    }
                    self.unusual_gaps |= place(self.count);
                }
            }
        }
    }

    /// The fast loop, which handles most cards: it takes unseen ASCII cards for as long as `gap`
    /// follows each, and returns where it stopped.
    #[inline(always)]
    fn lone_cards(&mut self, text: &[u8], at: usize, gap: u8) -> usize {
        let (mut count, mut seen, mut rest) = (self.count, self.seen, &text[at..]);
        let mut xor = self.prefix_xor[count % CAPACITY];
        while let [first, second, third, fourth, ..] = *rest {
            let mut card = OF_RANK[usize::from(first)] & OF_SUIT[usize::from(second)];
            let mut after = (third, &rest[3..]);
            if card == Cards::EMPTY {
                card = Cards::of_rank(Rank::Ten) & OF_SUIT[usize::from(third)];
                if [first, second] != *b"10" || card == Cards::EMPTY {
                    break;
                }
                after = (fourth, &rest[4..]);
            }
            if card & seen != Cards::EMPTY {
                break;
            }
            let mut take = || {
                self.starts[count % CAPACITY] = (text.len() - rest.len()) as u32;
                (count, seen, xor) = (count + 1, seen | card, xor ^ card.0);
                self.prefix_xor[count % CAPACITY] = xor;
            };
            if after.0 != gap {
                if self.tokenizer.always_ends_a_word(after.0) {
                    take();
                    rest = &rest[rest.len() - after.1.len() - 1..];
                }
                break;
            }
            take();
            rest = after.1;
        }
        (self.count, self.seen) = (count, seen);
        text.len() - rest.len()
    }

    /// Takes the cards of the word at `start`, and returns where it ends.
    fn word(&mut self, text: &[u8], start: usize) -> Result<usize, Fault> {
        let (tokenizer, before) = (self.tokenizer, (self.count, self.seen, self.inside_words));
        let in_word = |at: usize| tokenizer.first(&text[at..]) == Token::Word;
        // A repeated or forbidden card is reported only at the end of the word, since the word may
        // yet turn out not to be cards.
        let (mut at, mut clash) = (start, None);
        while let Some((card, len)) = read_card(&text[at..]) {
            let card = Cards::of(card);
            if card & self.seen != Cards::EMPTY && clash.is_none() {
                clash = self.clash(card, Span::new(at..at + len));
            }
            self.starts[self.count % CAPACITY] = at as u32;
            self.prefix_xor[(self.count + 1) % CAPACITY] =
                self.prefix_xor[self.count % CAPACITY] ^ card.0;
            (self.count, self.seen, at) = (self.count + 1, self.seen | card, at + len);
            if !in_word(at) {
                if self.syntax.ignore_text && uuid_tail_len(&text[start..at], &text[at..]).is_some()
                {
                    break;
                }
                return clash.map_or(Ok(at), Err);
            }
            self.inside_words |= place(self.count);
        }
        (self.count, self.seen, self.inside_words) = before;
        match self.syntax.ignore_text {
            true => Ok(self.end_of_skipped_word(text, start)),
            false => Err(Fault::Unknown(Span::new(start..tokenizer.end_of_word(text, at + 1)))),
        }
    }

    /// Where the word of ignored text at `start` ends. The hyphens of a UUID do not end it, since
    /// a part such as `ad7d` would otherwise be read as a hand.
    #[inline(always)]
    fn end_of_skipped_word(&self, text: &[u8], mut start: usize) -> usize {
        let mut end = self.tokenizer.end_of_word(text, start + 1);
        while let Some(len) = uuid_tail_len(&text[start..end], &text[end..]) {
            start = end + len;
            end = self.tokenizer.end_of_word(text, start);
        }
        end
    }

    /// The fault, if any, of a next `card` that is in `seen`. Separate decks allow some repeats.
    fn clash(&self, card: Cards, span: Span) -> Option<Fault> {
        if card & self.syntax.game.variant().ranking.deck == Cards::EMPTY {
            return Some(Fault::Unknown(span));
        }
        let (board, own) = (self.syntax.board(), self.syntax.game.variant().own);
        let rivals = match self.count.checked_sub(board) {
            _ if !self.syntax.separate_decks => self.seen,
            // A card beyond the longest legal deal belongs to no hand.
            _ if self.count >= self.syntax.most_cards() => Cards::EMPTY,
            Some(dealt) => self.cards(0, board) | self.cards(self.count - dealt % own, dealt % own),
            None => self.seen,
        };
        (card & rivals != Cards::EMPTY).then_some(Fault::Duplicate(span))
    }

    /// The set of `count` consecutive cards of the line, after the first `skipped`.
    #[inline(always)]
    pub fn cards(&self, skipped: usize, count: usize) -> Cards {
        debug_assert!(skipped + count < CAPACITY);
        Cards(self.prefix_xor[skipped % CAPACITY] ^ self.prefix_xor[(skipped + count) % CAPACITY])
    }

    fn field_ends_are_marks(&self) -> bool {
        (self.bars | self.field_ends) & place(1) == 0
    }

    #[inline(always)]
    fn written_marks(&self) -> Places {
        self.bars | if self.field_ends_are_marks() { self.field_ends } else { 0 }
    }

    /// Works out how the cards are separated. The line must have a legal number of them.
    pub fn marks(&self, text: &[u8]) -> Marks {
        let written = self.written_marks();
        let (cards, inside_words) = (self.count, self.inside_words);
        let breaks = place(0) | place(cards) | written;
        let mut marks = Marks { cards, written, inside_words, breaks, ..Marks::default() };

        // Only the unusual gaps are read from the text. All the others are the one usual byte.
        let gaps = (place(cards) - place(1)) & !inside_words;
        let unusual = self.unusual_gaps & gaps;
        if unusual | inside_words != 0 {
            let first = &*self.gap(text, 1);
            compare_gap(&[self.usual_gap], first, gaps & !unusual, &mut marks);
            for after in each_place(unusual) {
                compare_gap(&self.gap(text, after), first, place(after), &mut marks);
            }
        }
        marks
    }

    /// The text between card number `after`, counted from 1, and the next card.
    #[inline(always)]
    fn gap<'t>(&self, text: &'t [u8], after: usize) -> Cow<'t, [u8]> {
        let between = &text[self.starts[after - 1] as usize..self.starts[after] as usize];
        let gap = &between[read_card(between).map_or(0, |(_, len)| len)..];
        if self.has_escapes { escape::sequences_as_spaces(gap) } else { gap.into() }
    }

    /// The first written mark in the gap that follows card number `after`, which is not the last.
    pub fn written_mark(&self, text: &[u8], after: usize) -> Option<u8> {
        let is_mark =
            |&byte: &u8| is_bar(byte) || is_field_end(byte) && self.field_ends_are_marks();
        self.gap(text, after).iter().copied().find(is_mark)
    }
}

/// Notes in `marks` how `gap`, which stands at each of `places`, differs from the `first` gap.
#[inline(always)]
fn compare_gap(gap: &[u8], first: &[u8], places: Places, marks: &mut Marks) {
    let is_text = |byte: &&u8| **byte != b' ';
    let spaces = |gap: &[u8]| gap.len() - gap.iter().filter(is_text).count();
    if !gap.iter().filter(is_text).eq(first.iter().filter(is_text)) {
        marks.breaks |= places;
    }
    if spaces(gap) > spaces(first) {
        marks.wide_gaps |= places;
    }
    if gap.len() > 1 && has_empty_field(gap) {
        marks.empty_fields |= places;
    }
}

/// Whether the line that `text` starts with is a comment even where text is ignored.
#[inline(always)]
pub(crate) fn is_comment_among_text(text: &[u8]) -> bool {
    matches!(text, [b'#' | b'/' | 0xef, ..])
        && matches!(
            text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text),
            [b'#', b' ', ..] | [b'/', b'/', b' ', ..]
        )
}
