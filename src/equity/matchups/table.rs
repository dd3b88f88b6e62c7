//! Counting one table of views against views.
//!
//! A board is a *draw* of three or more ranks in the table's suit, and a class of off-suit cards. The
//! scalar form of the correction for one row and one column is:
//!
//! ```text
//! for each class of off-suit cards:
//!     weight = the ways to draw it from the off-suit cards that the two hands leave
//!     for each draw that has no card of the hands:
//!         wins += weight * ((the row wins, with flushes) - (it wins without them))
//! ```
//!
//! The table by ranks has no suit, so all five cards are off-suit, and it only counts the wins.

use std::ops::Range;

use super::side::{BLOCKED, Side, View};
use crate::base::Executor;
use crate::equity::classes::{Classes, FULL_BOARD};
use crate::game::Scoring;
use crate::kernel::{Backend, Isa, Lookup, MAX_LANES, U16Vector, dispatch};
use crate::poker::{Cards, Suit, choose};

/// How many rows one task counts.
const STRIP: usize = MAX_LANES;
/// How many draws are compared at once. Their values for a strip and for one vector of columns fit in
/// the L1 cache.
const DRAWS_AT_ONCE: usize = 96;

pub(super) struct Table {
    backend: Backend,
    /// The rows, and then the columns unless they are the same.
    sides: Vec<Side>,
    /// The cards of the deck that are not in the suit.
    off_suit: Cards,
    /// For each number of suited cards: that number, and the draws of the sides that have so many,
    /// by their place in the sides and among the [`Classes`]. It is empty in the table by ranks.
    sizes: Vec<(usize, Vec<(usize, usize)>)>,
}

/// A class of off-suit cards. For each rank in it: its bit, how many cards of it the class has, and
/// how many the deck has.
struct OffSuit(Vec<(usize, usize, u16)>);

/// The values of some views on one board, without flushes and with them.
type Values = [[u16; MAX_LANES]; 2];

impl Table {
    /// Prepares the table of `suit` for these `views`, which are its rows and its columns.
    pub fn new(
        backend: Backend,
        scoring: Scoring,
        deck: Cards,
        suit: Option<Suit>,
        views: &[Vec<View>; 2],
    ) -> Self {
        let (mut draws, mut sizes) = (Vec::new(), Vec::new());
        if let Some(suit) = suit {
            for size in 3..=FULL_BOARD {
                let all = Classes::get(FULL_BOARD).suited_draws[size].rank_sets.iter().enumerate();
                let mut places = Vec::new();
                for (index, &draw) in
                    all.filter(|&(_, &draw)| draw | deck.ranks(suit) == deck.ranks(suit))
                {
                    places.push((draws.len(), index));
                    draws.push(draw);
                }
                sizes.push((size, places));
            }
        }
        let distinct = &views[..if views[0] == views[1] { 1 } else { 2 }];
        let sides =
            distinct.iter().map(|views| Side::new(backend, scoring, views, &draws)).collect();
        Self {
            backend,
            sides,
            off_suit: suit.map_or(deck, |suit| deck - Cards::of_suit(suit)),
            sizes,
        }
    }

    fn rows(&self) -> &Side {
        &self.sides[0]
    }

    fn columns(&self) -> &Side {
        &self.sides[self.sides.len() - 1]
    }

    /// How many entries a row has.
    pub fn width(&self) -> usize {
        self.columns().width
    }

    /// The wins and the losses of each row against each column.
    pub fn count(&self, executor: &dyn Executor) -> Vec<[i32; 2]> {
        let mut counts = vec![[0; 2]; self.rows().views.len() * self.width()];
        let count_strip = |(strip, counts): (usize, &mut [[i32; 2]])| {
            let rows = strip * STRIP..strip * STRIP + counts.len() / self.width();
            dispatch!(self.backend, isa => match self.sizes.is_empty() {
                true => self.count_by_ranks(isa, rows, counts),
                false => self.count_corrections(isa, rows, counts),
            });
        };
        executor.for_each(counts.chunks_mut(STRIP * self.width()).enumerate(), count_strip);
        counts
    }

    #[inline(always)]
    fn count_by_ranks<I: Isa>(&self, isa: I, rows: Range<usize>, counts: &mut [[i32; 2]]) {
        let mut off_suit = OffSuit(Vec::new());
        for (class, &cards) in Classes::get(FULL_BOARD).representatives.iter().enumerate() {
            if !off_suit.set(cards, FULL_BOARD, self.off_suit) {
                continue;
            }
            for (row, counts) in rows.clone().zip(counts.chunks_mut(self.width())) {
                for at in isa.vectors(self.columns().views.len()) {
                    let theirs =
                        isa.load_words(&self.columns().by_class[class * self.width() + at..]);
                    let ours = theirs.filled(self.rows().by_class[class * self.rows().width + row]);
                    let weights = self.weights(isa, &off_suit, row, at);
                    let results = [
                        weights.only_if(ours.exceeds(theirs)),
                        weights.only_if(theirs.exceeds(ours)),
                    ];
                    add(results, &mut counts[at..]);
                }
            }
        }
    }

    #[inline(always)]
    fn count_corrections<I: Isa>(&self, isa: I, rows: Range<usize>, counts: &mut [[i32; 2]]) {
        let (mut off_suit, [mut ours, mut theirs]) =
            (OffSuit(Vec::new()), [[[[0; MAX_LANES]; 2]; DRAWS_AT_ONCE]; 2]);
        for (size, draws) in &self.sizes {
            let can_flush = |view: View| usize::from(view.off_suit) + 3 <= *size;
            let complete = &Classes::get(FULL_BOARD).suited_draws[*size].complete_classes;
            for (&cards, complete) in
                Classes::get(FULL_BOARD - size).representatives.iter().zip(complete)
            {
                if !off_suit.set(cards, FULL_BOARD - size, self.off_suit) {
                    continue;
                }
                for draws in draws.chunks(DRAWS_AT_ONCE) {
                    for at in isa.vectors(STRIP) {
                        fill(isa, self.rows(), rows.start + at, draws, complete, &mut ours, at);
                    }
                    for at in isa.vectors(self.columns().views.len()) {
                        // Views are sorted, so if the first view in a vector cannot make a flush,
                        // none in it can.
                        let needed = |row: &usize| {
                            can_flush(self.rows().views[*row])
                                || can_flush(self.columns().views[at])
                        };
                        if !needed(&rows.start) {
                            break;
                        }
                        fill(isa, self.columns(), at, draws, complete, &mut theirs, 0);
                        for row in rows.clone().take_while(needed) {
                            let [wins, losses] =
                                compare(isa, &ours[..draws.len()], row % STRIP, &theirs);
                            let weights = self.weights(isa, &off_suit, row, at);
                            add(
                                [wins * weights, losses * weights],
                                &mut counts[row % STRIP * self.width() + at..],
                            );
                        }
                    }
                }
            }
        }
    }

    /// In how many ways a class can be drawn, given `row` and each of the columns from `at`.
    #[inline(always)]
    fn weights<I: Isa>(&self, isa: I, class: &OffSuit, row: usize, at: usize) -> I::U16Vector {
        /// Two hands that share cards can seem to hold four more of a rank than there are.
        const OFFSET: u16 = 4;
        /// By how many cards are drawn, and then by how many are left, plus the offset.
        static WAYS: [Lookup; FULL_BOARD] = {
            const fn ways(drawn: usize) -> Lookup {
                Lookup::new(
                    array_of!(at in 16 => choose(at.saturating_sub(OFFSET as usize), drawn) as u16),
                )
            }
            [ways(0), ways(1), ways(2), ways(3), ways(4)]
        };
        let mut weights = isa.load_words(&[1; MAX_LANES]);
        for &(rank, drawn, in_deck) in &class.0 {
            let ours = self.rows().off_suit_cards[rank * self.rows().width + row];
            let theirs = isa.load_words(&self.columns().off_suit_cards[rank * self.width() + at..]);
            weights =
                weights * (weights.filled(in_deck + OFFSET - ours) - theirs).look_up(&WAYS[drawn]);
        }
        weights
    }
}

impl OffSuit {
    /// Sets this to the class of `cards`. Returns whether the class has `len` cards and can be
    /// drawn from `deck`.
    #[inline(always)]
    fn set(&mut self, cards: Cards, len: usize, deck: Cards) -> bool {
        self.0.clear();
        // The first card of each rank in a class is a club.
        for rank in cards.ranks(Suit::Clubs).iter() {
            let count = |cards: Cards| (cards & Cards::of_rank(rank)).len();
            self.0.push((rank.bit(), count(cards), count(deck) as u16));
        }
        cards.len() == len && self.0.iter().all(|&(_, drawn, in_deck)| drawn <= in_deck.into())
    }
}

/// Stores the values of one vector of views, from `first` on, at lane `lane` of `out`. The boards are
/// the `draws` with one off-suit class, and `complete` gives the class of each whole board.
#[inline(always)]
fn fill<I: Isa>(
    isa: I,
    side: &Side,
    first: usize,
    draws: &[(usize, usize)],
    complete: &[u16],
    out: &mut [Values],
    lane: usize,
) {
    for (&(place, index), [without, with]) in draws.iter().zip(out) {
        let value =
            isa.load_words(&side.by_class[usize::from(complete[index]) * side.width + first..]);
        let flush = isa.load_words(&side.flushes[place * side.width + first..]);
        value.max(flush.only_if(flush.equals(flush.filled(BLOCKED)))).store(&mut without[lane..]);
        value.max(flush).store(&mut with[lane..]);
    }
}

/// How many more of some boards `row` wins with flushes than without them, against each column of
/// one vector, and how many more it loses. Both may be negative.
#[inline(always)]
fn compare<I: Isa>(isa: I, rows: &[Values], row: usize, columns: &[Values]) -> [I::U16Vector; 2] {
    let one = isa.load_words(&[1; MAX_LANES]);
    let [mut wins, mut losses, mut old_wins, mut old_losses] = [one.filled(0); 4];
    for (ours, theirs) in rows.iter().zip(columns) {
        let (was, is) = (one.filled(ours[0][row]), one.filled(ours[1][row]));
        let (they_were, they_are) = (isa.load_words(&theirs[0]), isa.load_words(&theirs[1]));
        wins = wins + one.only_if(is.exceeds(they_are));
        losses = losses + one.only_if(they_are.exceeds(is));
        old_wins = old_wins + one.only_if(was.exceeds(they_were));
        old_losses = old_losses + one.only_if(they_were.exceeds(was));
    }
    [wins - old_wins, losses - old_losses]
}

/// Adds a vector of wins and one of losses, as signed numbers, to `counts`.
#[inline(always)]
fn add<W: U16Vector>(results: [W; 2], counts: &mut [[i32; 2]]) {
    let [mut wins, mut losses] = [[0; MAX_LANES]; 2];
    results[0].store(&mut wins);
    results[1].store(&mut losses);
    for (lane, counts) in counts[..W::LANES].iter_mut().enumerate() {
        counts[0] += i32::from(wins[lane].cast_signed());
        counts[1] += i32::from(losses[lane].cast_signed());
    }
}
