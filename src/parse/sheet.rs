//! What a chunk of text says, ready to be evaluated.

use std::fmt::Write;
use std::ops::Range;

use super::fault::Fault;
use crate::poker::CardSet;

/// The deals of a chunk in two dense columns, and the other lines as breaks between them.
#[derive(Default)]
pub(crate) struct Sheet {
    /// Longer than `deals`, so that a vector can be stored before it is known to be good.
    hands: [Vec<CardSet>; 2],
    deals: usize,
    breaks: Vec<Break>,
    /// The messages of the illegal lines, end to end.
    messages: String,
    illegal: usize,
}

/// A line that is not a deal. It is illegal if it adds a message, and otherwise blank.
#[derive(Clone, Copy)]
struct Break {
    deals_before: u32,
    message_end: u32,
}

/// A stretch of lines that give output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry<'a> {
    /// Deals on consecutive lines, as positions in [`Sheet::hands`].
    Deals(Range<usize>),
    /// An illegal line's message.
    Illegal(&'a str),
}

impl Sheet {
    /// The first hand of every deal, and the second.
    pub fn hands(&self) -> [&[CardSet]; 2] {
        self.hands.each_ref().map(|column| &column[..self.deals])
    }

    pub fn deals(&self) -> usize {
        self.deals
    }

    pub fn illegal(&self) -> usize {
        self.illegal
    }

    pub fn lines(&self) -> usize {
        self.deals + self.breaks.len()
    }

    /// The entries in order, each with the number of its first line.
    pub fn entries(&self, first_line: u64) -> impl Iterator<Item = (u64, Entry<'_>)> {
        let end =
            Break { deals_before: self.deals as u32, message_end: self.messages.len() as u32 };
        let mut last = Break { deals_before: 0, message_end: 0 };
        (first_line..).zip(self.breaks.iter().copied().chain([end])).flat_map(
            move |(base, next)| {
                let deals = last.deals_before as usize..next.deals_before as usize;
                let message = &self.messages[last.message_end as usize..next.message_end as usize];
                let (start, end) = (base + deals.start as u64, base + deals.end as u64);
                last = next;
                let deals = (!deals.is_empty()).then_some((start, Entry::Deals(deals)));
                deals
                    .into_iter()
                    .chain((!message.is_empty()).then_some((end, Entry::Illegal(message))))
            },
        )
    }

    pub(super) fn clear(&mut self) {
        (self.deals, self.illegal) = (0, 0);
        self.breaks.clear();
        self.messages.clear();
    }

    /// Space for `deals` more deals, which count once they are passed to [`Self::keep`].
    #[inline]
    pub(super) fn room(&mut self, deals: usize) -> [&mut [CardSet]; 2] {
        let room = self.deals..self.deals + deals;
        self.hands.each_mut().map(|column| {
            if column.len() < room.end {
                column.resize(room.end, CardSet::EMPTY);
            }
            &mut column[room.clone()]
        })
    }

    pub(super) fn keep(&mut self, deals: usize) {
        self.deals += deals;
    }

    /// Adds a line as the grammar has read it.
    pub(super) fn push(&mut self, line: Result<Option<[CardSet; 2]>, Fault>) {
        match line {
            Ok(Some(hands)) => {
                let [first, second] = self.room(1);
                [first[0], second[0]] = hands;
                return self.keep(1);
            }
            Ok(None) => {}
            Err(fault) => {
                self.illegal += 1;
                write!(self.messages, "{fault}")
                    .and_then(|()| fault.write_hint(&mut self.messages))
                    .expect("a string takes any text");
            }
        }
        let (deals_before, message_end) = (self.deals as u32, self.messages.len() as u32);
        self.breaks.push(Break { deals_before, message_end });
    }
}
