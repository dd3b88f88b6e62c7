//! Reading the rows below the header as deals.

use bstr::ByteSlice;

use super::cell::{BadCell, read_cell};
use super::fields::{Fields, Splitter};
use super::header::Header;
use super::index::Index;
use super::names::Columns;
use super::quick::QuickRows;
use crate::game::{Job, MAX_SEATS};
use crate::kernel::{Backend, dispatch};
use crate::lines::{first_line, whole_lines_within};
use crate::parse::BATCH;
use crate::parse::fault::{Fault, Span};
use crate::parse::parsed::{MAX_ILLEGAL, Parsed};
use crate::parse::syntax::Syntax;
use crate::poker::CardSet;

/// One worker's parser of rows.
pub(crate) struct RowParser<'a> {
    backend: Backend,
    rules: Rules<'a>,
    splitter: Splitter,
    index: Index,
    quick: QuickRows,
    parsed: Parsed,
}

/// All that decides whether a row is legal.
struct Rules<'a> {
    syntax: Syntax,
    columns: &'a Columns,
    header: &'a Header,
    /// The dead cards, and those that the game's deck lacks.
    not_in_deck: CardSet,
    own_cards: usize,
    board_cards: usize,
}

/// The cards of a row.
#[derive(Default)]
struct Row {
    board: CardSet,
    hands: [CardSet; MAX_SEATS],
}

impl<'a> RowParser<'a> {
    pub fn new(backend: Backend, syntax: Syntax, columns: &'a Columns, header: &'a Header) -> Self {
        let rules = Rules {
            syntax,
            columns,
            header,
            not_in_deck: CardSet::DECK - syntax.deck(),
            own_cards: syntax.game.own_cards(),
            board_cards: syntax.board(),
        };
        let (splitter, parsed) = (Splitter::new(header.separator), Parsed::new(&syntax));
        let (index, quick) = (Index::new(header.separator, header.width), QuickRows::default());
        Self { backend, rules, splitter, index, quick, parsed }
    }

    /// Parses whole lines, as [`Parser::parse`](crate::parse::Parser::parse) does. It also stops
    /// before a header that differs from the first, and sets [`Parsed::ends_at_a_header`].
    pub fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]) {
        self.parsed.clear();
        let mut at = 0;
        while at < text.len()
            && self.parsed.illegal() < MAX_ILLEGAL
            && !self.parsed.ends_at_a_header
        {
            // Leave one byte of room, in case the last line ends in a CR that an LF follows.
            at += match whole_lines_within(&text[at..], BATCH - 1) {
                0 => {
                    self.rules.add_line(&text[at..], at, None, &mut self.splitter, &mut self.parsed)
                }
                len => self.parse_batch(&text[at..], len, at),
            };
        }
        self.parsed.deals.set_dead(self.rules.syntax.dead);
        (&self.parsed, &text[at..])
    }

    /// Parses the first `len` bytes of `text`, which is at `start` in its chunk. Returns how many it
    /// took, which is fewer only at another header.
    fn parse_batch(&mut self, text: &[u8], len: usize, start: usize) -> usize {
        let Self { backend, rules, splitter, index, quick, parsed } = self;
        dispatch!(backend.without_avx512(), isa => {
            index.fill(isa, &text[..len]);
            quick.read(isa, text, index, rules.header, &rules.syntax);
        });
        let mut first = 0;
        while first < index.rows.len() {
            let legal = first..first + quick.is_legal[first..].iter().take_while(|&&it| it).count();
            parsed.add_deals(&quick.columns[..=rules.header.seats.len()], legal.clone());
            if !rules.header.kept.is_empty() {
                for fields in
                    index.rows[legal.clone()].iter().filter_map(|&row| index.fields(text, row))
                {
                    rules.header.kept.iter().for_each(|&place| parsed.kept.push(fields.get(place)));
                }
            }
            if let Some(&row) = index.rows.get(legal.end) {
                rules.add_line(
                    &text[row.start..],
                    start + row.start,
                    index.fields(text, row),
                    splitter,
                    parsed,
                );
                if parsed.ends_at_a_header {
                    return row.start;
                }
            }
            first = legal.end + 1;
        }
        len
    }
}

fn is_blank(field: &[u8]) -> bool {
    field.chars().all(|letter| letter.is_whitespace() || letter == '\u{feff}')
}

/// If a `line` with this `fault` is a header: whether its columns are where the `first` has them.
fn repeats_header(fault: Fault, line: &[u8], columns: &Columns, first: &Header) -> Option<bool> {
    // An export may have millions of illegal rows, so these quick tests rule out most of them.
    let may_be_in_line = |name: &String| {
        let is_name = |part: &[u8]| part.eq_ignore_ascii_case(name.as_bytes());
        !name.is_ascii() || name.contains('"') || line.windows(name.len()).any(is_name)
    };
    if !matches!(fault, Fault::Unknown(_) | Fault::FieldCount { .. })
        || !columns.of_cards().all(may_be_in_line)
    {
        return None;
    }
    match Header::of(line, columns) {
        Ok(header) => header.map(|header| header == *first),
        Err(_) => Some(false),
    }
}

impl Rules<'_> {
    /// Records the line that `text` starts with, which is at `start` in its chunk and may have been
    /// split into `fields` already. Returns its length, or 0 if it is another header.
    fn add_line(
        &self,
        text: &[u8],
        start: usize,
        fields: Option<Fields>,
        splitter: &mut Splitter,
        parsed: &mut Parsed,
    ) -> usize {
        let ((line, len), header, mut row) = (first_line(text), self.header, Row::default());
        let fields = match fields {
            Some(fields) => Ok(fields),
            None => splitter.split(line),
        };
        match fields.and_then(|fields| self.read(fields, line, &mut row).map(|()| fields)) {
            Ok(fields) => {
                header.kept.iter().for_each(|&place| parsed.kept.push(fields.get(place)));
                parsed.add_deal(row.board, header.seats.len(), |seat| row.hands[seat]);
            }
            Err(_) if fields.is_ok_and(|fields| fields.iter().all(is_blank)) => parsed.skip_line(),
            Err(fault) => match repeats_header(fault, line, self.columns, header) {
                Some(true) => parsed.skip_line(),
                Some(false) => parsed.ends_at_a_header = true,
                None => {
                    let fields = fields.ok().filter(|_| fault.leaves_fields_readable());
                    for &place in &header.kept {
                        parsed.kept_of_illegal.push(fields.map_or(b"", |it| it.get(place)));
                    }
                    parsed.add_illegal(fault, start);
                }
            },
        }
        if parsed.ends_at_a_header { 0 } else { len }
    }

    /// Reads the cards of a `line` with these `fields` into `row`.
    fn read(&self, fields: Fields, line: &[u8], row: &mut Row) -> Result<(), Fault> {
        let Self { header, syntax, .. } = self;
        if fields.len() != header.width {
            let [expected, found] = [header.width, fields.len()].map(saturated);
            return Err(Fault::FieldCount { expected, found });
        }
        let with_board = self.add_cards(&header.board, fields, line, self.not_in_deck)?;
        row.board = with_board - self.not_in_deck;
        let (mut taken, mut players) = (with_board, 0);
        for (seat, (places, hand)) in header.seats.iter().zip(&mut row.hands).enumerate() {
            let before = if syntax.separate_decks { with_board } else { taken };
            taken = self.add_cards(places, fields, line, before)?;
            *hand = taken - before;
            let cards = hand.len();
            if cards != self.own_cards && cards != 0 {
                return Err(Fault::SeatSize { seat: seat as u8, cards: cards as u8 });
            }
            players += usize::from(cards != 0);
        }
        if players < 2 {
            return Err(Fault::TooFewHands);
        }
        match row.board.len() {
            full if full == self.board_cards => Ok(()),
            0 | 3 | 4 if syntax.job == Job::Equity => {
                let can_be_finished =
                    row.board.len() + (CardSet::DECK - taken).len() >= self.board_cards;
                let cards = (taken - self.not_in_deck).len();
                if can_be_finished { Ok(()) } else { Err(Fault::Count(cards as u16)) }
            }
            cards => Err(Fault::BoardSize(cards as u8)),
        }
    }

    /// Adds the cards in the fields at these `places` to those that are `taken`.
    fn add_cards(
        &self,
        places: &[usize],
        fields: Fields,
        line: &[u8],
        mut taken: CardSet,
    ) -> Result<CardSet, Fault> {
        for &place in places {
            let cell = fields.get(place);
            taken = read_cell(cell, taken).map_err(|bad| self.fault_of(bad, cell, line))?;
        }
        Ok(taken)
    }

    #[cold]
    fn fault_of(&self, bad: BadCell, cell: &[u8], line: &[u8]) -> Fault {
        // The cell may be a copy with its quotes removed, so its word is looked up in the line.
        let span = |word: &[u8]| match line.windows(word.len()).position(|part| part == word) {
            Some(start) => Span::new(start..start + word.len()),
            None => Span::new(0..line.len()),
        };
        let deck = self.syntax.game.variant().ranking.deck;
        match bad {
            BadCell::Taken(word, card) if card & deck == card => {
                Fault::Duplicate(span(&cell[word]))
            }
            BadCell::Taken(word, _) | BadCell::Unknown(word) => Fault::Unknown(span(&cell[word])),
        }
    }
}

fn saturated(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}
