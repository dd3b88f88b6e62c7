//! Which rows of a table are legal, and what is wrong with the others.

use std::ops::RangeInclusive;

use bstr::ByteSlice;

use super::cell::{BadCell, read_cell};
use super::fields::Fields;
use super::header::Header;
use crate::game::{Job, MAX_SEATS};
use crate::notation::fault::{Fault, Span};
use crate::notation::syntax::Syntax;
use crate::poker::Cards;

/// All that decides whether a row is legal.
pub(super) struct Rules {
    pub syntax: Syntax,
    pub header: Header,
    /// The dead cards, and those that the game's deck lacks.
    pub not_in_deck: Cards,
    /// How many cards a seat has, unless it is empty.
    pub own_cards: RangeInclusive<usize>,
    /// How many seats must have cards.
    pub fewest_hands: u8,
}

/// The cards of a row.
#[derive(Default)]
pub(super) struct Row {
    pub board: Cards,
    pub hands: [Cards; MAX_SEATS],
}

pub(super) fn is_blank(field: &[u8]) -> bool {
    field.chars().all(|letter| letter.is_whitespace() || letter == '\u{feff}')
}

impl Rules {
    pub fn new(syntax: Syntax, header: &Header) -> Self {
        let (mut header, own) = (header.clone(), syntax.game.own_cards());
        // When single hands are valued by their best five cards, it does not matter which cards are
        // the board's, so the board's columns are read as part of the hand.
        if syntax.loose_cards().is_some() {
            header.seats[0].append(&mut header.board);
        }
        Self {
            syntax,
            header,
            not_in_deck: Cards::DECK - syntax.deck(),
            own_cards: syntax.loose_cards().unwrap_or(own..=own),
            fewest_hands: if syntax.job == Job::Value { 1 } else { 2 },
        }
    }

    pub fn allows(&self, fields: Fields) -> bool {
        self.read(fields, b"").is_ok()
    }

    /// The cards of the row with these `fields`. A fault points into the row's `text`.
    pub fn read(&self, fields: Fields, text: &[u8]) -> Result<Row, Fault> {
        let Self { header, syntax, .. } = self;
        if fields.len() != header.width {
            let [expected, found] =
                [header.width, fields.len()].map(|count| count.try_into().unwrap_or(u16::MAX));
            return Err(Fault::FieldCount { expected, found });
        }
        let add_cell = |taken, &place: &usize| {
            let cell = fields.get(place);
            read_cell(cell, taken).map_err(|bad| self.fault_of(bad, cell, text))
        };
        let (mut with_board, mut saw_empty, mut has_a_gap) = (self.not_in_deck, false, false);
        for place in &header.board {
            let before = with_board;
            with_board = add_cell(before, place)?;
            has_a_gap |= saw_empty && with_board != before;
            saw_empty |= with_board == before;
        }
        let mut row = Row { board: with_board - self.not_in_deck, ..Row::default() };
        let (mut taken, mut hands) = (with_board, 0);
        for (seat, (places, hand)) in header.seats.iter().zip(&mut row.hands).enumerate() {
            let before = if syntax.separate_decks { with_board } else { taken };
            taken = places.iter().try_fold(before, add_cell)?;
            *hand = taken - before;
            match hand.len() {
                cards if self.own_cards.contains(&cards) => hands += 1,
                0 if syntax.job != Job::Value => {}
                cards if syntax.loose_cards().is_some() => return Err(Fault::Count(cards as u16)),
                cards => return Err(Fault::SeatSize { seat: seat as u8, cards: cards as u8 }),
            }
        }
        if hands < self.fewest_hands {
            return Err(Fault::TooFewHands);
        }
        match row.board.len() {
            full if full == syntax.board() => {}
            0 | 3 | 4 if syntax.job == Job::Equity => {
                if row.board.len() + (Cards::DECK - taken).len() < syntax.board() {
                    return Err(Fault::Count((taken - self.not_in_deck).len() as u16));
                }
            }
            cards => return Err(Fault::BoardSize(cards as u8)),
        }
        if has_a_gap { Err(Fault::GapInBoard) } else { Ok(row) }
    }

    #[cold]
    fn fault_of(&self, bad: BadCell, cell: &[u8], text: &[u8]) -> Fault {
        // The cell may be a copy with its quotes removed, so its word is looked up in the row.
        let span = |word: &[u8]| match text.find(word) {
            Some(start) => Span::new(start..start + word.len()),
            None => Span::new(0..text.len()),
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
