//! The whole grammar of a line.

use super::fault::Fault;
use crate::lines::MAX_LINE;
use crate::poker::{Card, CardSet, Game, Hand, Layout, Rank, Suit};

/// What a line must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Two hands.
    Deal { game: Game, separate_decks: bool },
    /// One hand of five to seven cards.
    Single,
}

impl Rules {
    /// The layout of the longest legal line.
    pub(super) const fn layout(self) -> Layout {
        self.layout_with_hands_of(*Hand::LENS.end())
    }

    /// The layout of a legal line. Only a single hand's depends on how many `cards` it has.
    pub(super) const fn layout_with_hands_of(self, cards: usize) -> Layout {
        match self {
            Self::Deal { game, separate_decks } => Layout { separate_decks, ..game.layout() },
            Self::Single => Layout::single(cards),
        }
    }
}

/// The two hands of a line, or none if it has no cards. A single hand is returned twice.
pub(super) fn parse_line(line: &[u8], rules: Rules) -> Result<Option<[CardSet; 2]>, Fault<'_>> {
    if line.len() > MAX_LINE {
        return Err(Fault::TooLong);
    }
    let mut dealt = Dealt::new(rules.layout());
    let mut marks = Marks::default();
    let mut rest = line;
    loop {
        rest = match lookahead(rest) {
            Ahead::End => break,
            Ahead::Space(len) => &rest[len..],
            Ahead::Mark(mark) => {
                if let Rules::Deal { game, .. } = rules {
                    marks.add(mark, dealt.count, game);
                }
                &rest[1..]
            }
            Ahead::Word => dealt.read_word(rest)?,
        };
    }
    let count_is_legal = match rules {
        Rules::Deal { game, .. } => dealt.count == game.layout().line_len(),
        Rules::Single => Hand::LENS.contains(&dealt.count),
    };
    match dealt.count {
        0 => Ok(None),
        found if !count_is_legal => Err(Fault::Count { found, rules }),
        _ => marks.first_misplaced().map_or(Ok(Some(dealt.hands)), Err),
    }
}

/// What the rest of a line starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ahead {
    /// Nothing, or a comment.
    End,
    Space(usize),
    Mark(u8),
    Word,
}

#[inline(always)]
fn lookahead(text: &[u8]) -> Ahead {
    match *text {
        [b' ', ..] => Ahead::Space(1),
        [] | [b'#', ..] | [b'/', b'/', ..] => Ahead::End,
        [0xc2, 0xa0, ..] => Ahead::Space(2), // a no-break space
        [mark @ (b'|' | b'[' | b']' | b',' | b';' | b'\t' | b'"' | b'\''), ..] => Ahead::Mark(mark),
        _ => Ahead::Word,
    }
}

/// The card that `text` starts with, and the text after it.
#[inline(always)]
pub(super) fn read_card(text: &[u8]) -> Option<(Card, &[u8])> {
    static RANKS: [Option<Rank>; 256] = byte_table!(byte => Rank::from_letter(byte));
    static SUITS: [Option<Suit>; 256] = byte_table!(byte => Suit::from_letter(byte));

    let (rank, text) = match text {
        [b'1', b'0', rest @ ..] => (Rank::TEN, rest),
        [letter, rest @ ..] => (RANKS[usize::from(*letter)]?, rest),
        [] => return None,
    };
    let (suit, text) = match text {
        // U+2660 to U+2667 are ♠ ♡ ♢ ♣ ♤ ♥ ♦ ♧. U+FE0E or U+FE0F may follow, to pick a style.
        [0xe2, 0x99, symbol @ 0xa0..=0xa7, rest @ ..] => {
            let suit = Suit::ALL[3 - usize::from(symbol % 4)];
            match rest {
                [0xef, 0xb8, 0x8e | 0x8f, rest @ ..] | rest => (suit, rest),
            }
        }
        [letter, rest @ ..] => (SUITS[usize::from(*letter)]?, rest),
        [] => return None,
    };
    Some((Card::new(rank, suit), text))
}

/// The cards read so far.
struct Dealt {
    layout: Layout,
    count: usize,
    hands: [CardSet; 2],
    all: CardSet,
}

impl Dealt {
    fn new(layout: Layout) -> Self {
        Self { layout, count: 0, hands: [CardSet::EMPTY; 2], all: CardSet::EMPTY }
    }

    /// Deals the cards of the word that `text` starts with, and returns the text after it.
    #[inline(always)]
    fn read_word<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], Fault<'a>> {
        // A word that is not wholly cards is unknown, so a duplicate must wait for its end.
        let mut duplicate = None;
        let mut rest = text;
        loop {
            let Some((card, after)) = read_card(rest) else {
                let ends = (1..text.len()).find(|&at| lookahead(&text[at..]) != Ahead::Word);
                return Err(Fault::Unknown(&text[..ends.unwrap_or(text.len())]));
            };
            if !self.deal(card) {
                duplicate.get_or_insert(Fault::Duplicate(&rest[..rest.len() - after.len()]));
            }
            rest = after;
            if lookahead(rest) != Ahead::Word {
                return duplicate.map_or(Ok(rest), Err);
            }
        }
    }

    /// Gives `card` to the hands that it belongs to. Returns whether it is new.
    #[inline(always)]
    fn deal(&mut self, card: Card) -> bool {
        let mut rivals = if self.layout.separate_decks { CardSet::EMPTY } else { self.all };
        for (number, hand) in self.hands.iter_mut().enumerate() {
            if self.layout.holds(number, self.count) {
                rivals = rivals | *hand;
                *hand = *hand | CardSet::of(card);
            }
        }
        self.all = self.all | CardSet::of(card);
        self.count += 1;
        !rivals.contains(card)
    }
}

/// The marks read so far.
///
/// `|`, `[` and `]` always set off hands. Commas, semicolons, tabs and quotes do too, unless the
/// first card stands alone: then they are taken to part single cards, and may be anywhere.
#[derive(Default)]
struct Marks {
    first_card_stands_alone: bool,
    misplaced: Option<Fault<'static>>,
    misplaced_bar_or_bracket: Option<Fault<'static>>,
}

impl Marks {
    fn add(&mut self, mark: u8, after: usize, game: Game) {
        self.first_card_stands_alone |= after == 1;
        if !game.allows_mark_after(after) {
            let fault = Fault::Misplaced { mark, after, game };
            self.misplaced.get_or_insert(fault);
            if matches!(mark, b'|' | b'[' | b']') {
                self.misplaced_bar_or_bracket.get_or_insert(fault);
            }
        }
    }

    fn first_misplaced(&self) -> Option<Fault<'static>> {
        if self.first_card_stands_alone { self.misplaced_bar_or_bracket } else { self.misplaced }
    }
}
