//! The smallest parts of a line: cards, and what stands between them.

use super::escape::ESCAPE;
use crate::poker::{Card, Cards, Rank, Suit};

/// For each byte, all the cards of the rank that it names, if any. The intersection with an entry
/// of [`OF_SUIT`] is one card, or is empty if the two bytes are not a card.
pub(crate) static OF_RANK: [Cards; 256] = array_of!(byte in 256 => {
    match Rank::from_letter(byte as u8) {
        Some(rank) => Cards::of_rank(rank),
        None => Cards::EMPTY,
    }
});
/// [`OF_RANK`] for the byte before a suit, where a `0` ends a ten.
pub(crate) static OF_LAST_DIGIT: [Cards; 256] =
    array_of!(byte in 256 => OF_RANK[if byte == b'0' as usize { b'T' as usize } else { byte }]);
/// For each byte, all the cards of the suit that it names, if any.
pub(crate) static OF_SUIT: [Cards; 256] = array_of!(byte in 256 => {
    cards_of(Suit::from_letter(byte as u8))
});
/// Like [`OF_SUIT`], for the last byte of a suit's symbol in UTF-8.
pub(crate) static OF_SYMBOL: [Cards; 256] = array_of!(byte in 256 => {
    cards_of(suit_of_symbol(byte as u8))
});

const fn cards_of(suit: Option<Suit>) -> Cards {
    match suit {
        Some(suit) => Cards::of_suit(suit),
        None => Cards::EMPTY,
    }
}

/// U+2660 to U+2667 are ♠ ♡ ♢ ♣ ♤ ♥ ♦ ♧, and differ only in their last byte.
pub(crate) const fn suit_of_symbol(last_byte: u8) -> Option<Suit> {
    match last_byte {
        0xa0..=0xa7 => Some(Suit::ALL[3 - last_byte as usize % 4]),
        _ => None,
    }
}

/// The card that `text` starts with, and its length.
#[inline(always)]
pub(crate) fn read_card(text: &[u8]) -> Option<(Card, usize)> {
    let (ranks, rest) = match text {
        [b'1', b'0', rest @ ..] => (Cards::of_rank(Rank::Ten), rest),
        [letter, rest @ ..] => (OF_RANK[usize::from(*letter)], rest),
        [] => return None,
    };
    let (suits, rest) = match rest {
        // U+FE0E or U+FE0F may follow a symbol, to pick its style.
        [0xe2, 0x99, symbol, 0xef, 0xb8, 0x8e | 0x8f, rest @ ..]
        | [0xe2, 0x99, symbol, rest @ ..] => (OF_SYMBOL[usize::from(*symbol)], rest),
        [letter, rest @ ..] => (OF_SUIT[usize::from(*letter)], rest),
        [] => return None,
    };
    let card = (ranks & suits).0;
    (card != 0).then(|| (Card::from_bit(card.trailing_zeros()), text.len() - rest.len()))
}

/// `|`, `[` and `]`, which are always marks.
pub(crate) const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'[' | b']')
}

/// What ends a spreadsheet's field. These are marks unless they separate single cards.
pub(crate) const fn is_field_end(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t' | b'"' | b'\'')
}

/// Whether `byte` stands between the fields of a table.
pub(crate) const fn separates_fields(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

/// If `word` ends with the first eight digits of a UUID, and `rest` starts with the others: the
/// length of those others, with their hyphens.
#[inline(always)]
pub(crate) fn uuid_tail_len(word: &[u8], rest: &[u8]) -> Option<usize> {
    const TAIL: &[u8] = b"-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    // Nearly every word fails this first test, which is much cheaper than the full one.
    if rest.first() != Some(&b'-') {
        return None;
    }
    let fits = |(byte, form): (&u8, &u8)| {
        if *form == b'-' { byte == form } else { byte.is_ascii_hexdigit() }
    };
    let is_uuid = rest.get(..TAIL.len())?.iter().zip(TAIL).all(fits)
        && word.last_chunk::<8>()?.iter().all(u8::is_ascii_hexdigit);
    is_uuid.then_some(TAIL.len())
}

pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Whether `character` is a space or punctuation beyond ASCII, which ends a word where text is
/// ignored. The skeleton path must leave every line that has one to the grammar.
pub(crate) fn is_punctuation(character: char) -> bool {
    matches!(
        character,
        '\u{a0}' | '«' | '»' | '\u{feff}'
            // Spaces of every width, dashes, curly quotes and invisible characters.
            | '\u{2000}'..='\u{206f}'
            // The space and the punctuation of Chinese and Japanese text.
            | '\u{3000}'..='\u{3003}' | '〈'..='】' | '！'..='／' | '：'..='＠' | '［' | '］'
    )
}

/// What the rest of a line starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    LineEnd,
    Comment,
    /// A separator of this many bytes that is not a mark, such as a space.
    Blank(u8),
    /// A `#`, which may start a comment or a spreadsheet's error.
    Hash,
    /// An ESC where text is ignored, which may start a terminal's colour code.
    Escape,
    Bar,
    FieldEnd,
    Word,
}

/// Tells tokens apart, which depends on whether text is ignored.
pub(crate) struct Tokenizer {
    ignore_text: bool,
    /// The token that each byte starts, or `None` if that depends on the bytes after it.
    by_byte: [Option<Token>; 256],
    /// Whether each byte continues a word, or `None` if that depends on the bytes after it.
    is_in_word: [Option<bool>; 256],
}

impl Tokenizer {
    pub fn get(ignore_text: bool) -> &'static Self {
        static BOTH: [Tokenizer; 2] = [Tokenizer::new(false), Tokenizer::new(true)];
        &BOTH[usize::from(ignore_text)]
    }

    const fn new(ignore_text: bool) -> Self {
        let by_byte = array_of!(byte in 256 => match byte as u8 {
            b'\n' | b'\r' => Some(Token::LineEnd),
            b'#' => Some(Token::Hash),
            // These may start a no-break space or a byte order mark.
            0xc2 | 0xef => None,
            // These, and the two above, may start punctuation.
            0xe2 | 0xe3 if ignore_text => None,
            ESCAPE if ignore_text => Some(Token::Escape),
            b'/' if !ignore_text => None,
            byte if is_bar(byte) => Some(Token::Bar),
            byte if is_field_end(byte) => Some(Token::FieldEnd),
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | 0x80.. => Some(Token::Word),
            byte if byte == b' ' || ignore_text => Some(Token::Blank(1)),
            _ => Some(Token::Word),
        });
        let is_in_word = array_of!(byte in 256 => match by_byte[byte] {
            Some(token) => Some(matches!(token, Token::Word)),
            None => None,
        });
        Self { ignore_text, by_byte, is_in_word }
    }

    /// The token that `text` starts with.
    #[inline(always)]
    pub fn first(&self, text: &[u8]) -> Token {
        let Some(&byte) = text.first() else { return Token::LineEnd };
        self.by_byte[usize::from(byte)].unwrap_or_else(|| self.of_several_bytes(text))
    }

    fn of_several_bytes(&self, text: &[u8]) -> Token {
        match text {
            [b'/', b'/', ..] => Token::Comment,
            [0xc2, 0xa0, ..] => Token::Blank(2), // a no-break space
            _ if text.starts_with(BYTE_ORDER_MARK) => Token::Blank(3),
            // A suit's symbol is common enough to be spared the decoding.
            [0xe2, 0x99, ..] => Token::Word,
            _ if self.ignore_text => match bstr::decode_utf8(text) {
                (Some(character), len) if is_punctuation(character) => Token::Blank(len as u8),
                _ => Token::Word,
            },
            _ => Token::Word,
        }
    }

    /// Whether `byte` is a whole [`Token::Blank`].
    #[inline(always)]
    pub fn is_blank(&self, byte: u8) -> bool {
        matches!(self.by_byte[usize::from(byte)], Some(Token::Blank(_)))
    }

    #[inline(always)]
    pub fn always_ends_a_word(&self, byte: u8) -> bool {
        self.is_in_word[usize::from(byte)] == Some(false)
    }

    /// The end of the word that includes the byte before `at`.
    #[inline(always)]
    pub fn end_of_word(&self, text: &[u8], mut at: usize) -> usize {
        let is_always_in_word = |&&byte: &&u8| self.is_in_word[usize::from(byte)] == Some(true);
        loop {
            at += text[at..].iter().take_while(is_always_in_word).count();
            if self.first(&text[at..]) != Token::Word {
                return at;
            }
            at += 1;
        }
    }
}
