//! Reading the rows below the header as deals.

use bstr::ByteSlice;

use super::cell::{BadCell, read_cell};
use super::fields::{Fields, Splitter};
use super::header::Header;
use super::names::Columns;
use crate::game::{Job, MAX_SEATS};
use crate::kernel::{Backend, Isa, dispatch};
use crate::lines::first_line;
use crate::parse::fault::{Fault, Span};
use crate::parse::parsed::{MAX_ILLEGAL, Parsed};
use crate::parse::syntax::Syntax;
use crate::poker::CardSet;

/// One worker's parser of rows.
pub(crate) struct RowParser<'a> {
    backend: Backend,
    rules: Rules<'a>,
    columns: &'a Columns,
    splitter: Splitter,
    parsed: Parsed,
}

/// All that decides whether a row is legal.
struct Rules<'a> {
    syntax: Syntax,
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
            header,
            not_in_deck: CardSet::DECK - syntax.deck(),
            own_cards: syntax.game.own_cards(),
            board_cards: syntax.board(),
        };
        let (splitter, parsed) = (Splitter::new(header.separator), Parsed::new(&syntax));
        Self { backend, rules, columns, splitter, parsed }
    }

    /// Parses whole lines, as [`Parser::parse`](crate::parse::Parser::parse) does. It also stops
    /// before a header that differs from the first, and sets [`Parsed::ends_at_a_header`].
    pub fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]) {
        self.parsed.clear();
        let len = dispatch!(self.backend, isa => self.parse_with(isa, text));
        self.parsed.deals.set_dead(self.rules.syntax.dead);
        (&self.parsed, &text[len..])
    }

    #[inline(always)]
    fn parse_with(&mut self, isa: impl Isa, text: &[u8]) -> usize {
        let Self { rules, columns, splitter, parsed, .. } = self;
        let (header, mut row, mut at) = (rules.header, Row::default(), 0);
        while at < text.len() {
            let (fields, len) = splitter.split_with(isa, &text[at..]);
            let line = &text[at..][..len];
            let fault = match fields {
                Ok(fields) => match rules.read(isa, fields, line, &mut row) {
                    Ok(()) => {
                        for &place in &header.kept {
                            parsed.kept.push(fields.get(place));
                        }
                        parsed.add_deal(row.board, header.seats.len(), |seat| row.hands[seat]);
                        at += len;
                        continue;
                    }
                    Err(fault) => fault,
                },
                Err(fault) => fault,
            };
            add_other_line(parsed, (line, at), fields.ok(), fault, columns, header);
            at += if parsed.ends_at_a_header { 0 } else { len };
            if parsed.ends_at_a_header || parsed.illegal() >= MAX_ILLEGAL {
                break;
            }
        }
        at
    }
}

/// Records a `line` that is no deal, and is at `start` in its chunk: it is blank, a header, or has
/// this `fault`.
#[inline(never)]
fn add_other_line(
    parsed: &mut Parsed,
    (line, start): (&[u8], usize),
    fields: Option<Fields>,
    fault: Fault,
    columns: &Columns,
    header: &Header,
) {
    if fields.is_some_and(|fields| fields.iter().all(is_blank)) {
        return parsed.skip_line();
    }
    match repeats_header(fault, line, columns, header) {
        Some(true) => parsed.skip_line(),
        Some(false) => parsed.ends_at_a_header = true,
        None => {
            let fields = fields.filter(|_| fault.leaves_fields_readable());
            for &place in &header.kept {
                parsed.kept_of_illegal.push(fields.map_or(b"", |it| it.get(place)));
            }
            parsed.add_illegal(fault, start);
        }
    }
}

fn is_blank(field: &[u8]) -> bool {
    field.chars().all(|letter| letter.is_whitespace() || letter == '\u{feff}')
}

/// If a `line` with this `fault` is a header: whether its columns are where the `first` has them.
fn repeats_header(fault: Fault, line: &[u8], columns: &Columns, first: &Header) -> Option<bool> {
    // An export may have millions of illegal rows, so these quick tests rule out most of them.
    let may_be_header = matches!(fault, Fault::Unknown(_) | Fault::FieldCount { .. }) && {
        let line = String::from_utf8_lossy(line).to_lowercase();
        let is_in_line = |name: &String| name.contains('"') || line.contains(&name.to_lowercase());
        columns.of_cards().all(is_in_line)
    };
    if !may_be_header {
        return None;
    }
    match Header::of(first_line(line).0, columns) {
        Ok(header) => header.map(|header| header == *first),
        Err(_) => Some(false),
    }
}

impl Rules<'_> {
    /// Reads the cards of a `line` with these `fields` into `row`.
    #[inline(always)]
    fn read(&self, isa: impl Isa, fields: Fields, line: &[u8], row: &mut Row) -> Result<(), Fault> {
        let Self { header, syntax, .. } = self;
        if fields.len() != header.width {
            let [expected, found] = [header.width, fields.len()].map(saturated);
            return Err(Fault::FieldCount { expected, found });
        }
        let with_board = self.add_cards(isa, &header.board, fields, line, self.not_in_deck)?;
        row.board = with_board - self.not_in_deck;
        let (mut taken, mut players) = (with_board, 0);
        for (seat, (places, hand)) in header.seats.iter().zip(&mut row.hands).enumerate() {
            let before = if syntax.separate_decks { with_board } else { taken };
            taken = self.add_cards(isa, places, fields, line, before)?;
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
    #[inline(always)]
    fn add_cards(
        &self,
        isa: impl Isa,
        places: &[usize],
        fields: Fields,
        line: &[u8],
        mut taken: CardSet,
    ) -> Result<CardSet, Fault> {
        for &place in places {
            let (text, len) = fields.with_rest(place);
            taken =
                read_cell(isa, text, len, taken).map_err(|bad| self.fault_of(bad, text, line))?;
        }
        Ok(taken)
    }

    #[cold]
    fn fault_of(&self, bad: BadCell, cell: &[u8], line: &[u8]) -> Fault {
        // The cell may be a copy with its quotes removed, so its word is looked up in the line.
        let span = |word: &[u8]| match line.find(word) {
            Some(start) => Span::new(start..start + word.len()),
            None => Span::new(0..first_line(line).0.len()),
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
