//! The rows or the columns of a table, with the value of each on every class of boards.

use crate::equity::classes::{Classes, FULL_BOARD, reassign_suits};
use crate::game::Scoring;
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Cards, Rank, RankSet, Suit};
use crate::ranking::HandColumn;

/// The value of a view on a board that has one of its cards. Such a board cannot occur. This value
/// is above every real one and is used both with and without flushes, so the two comparisons cancel
/// and the board adds nothing to a correction.
pub(super) const BLOCKED: u16 = 0x7fff;

/// As much of a two-card hand as one term of a count can see. Views with more suited cards sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct View {
    /// How many of its cards are not in the term's suit.
    pub off_suit: u8,
    /// The ranks of those that are.
    suited: u16,
    /// Both cards, in the suits that [`reassign_suits`] gives them.
    cards: u64,
}

impl View {
    pub fn of(hand: Cards, suit: Option<Suit>) -> Self {
        let suited = suit.map_or(RankSet(0), |suit| hand.ranks(suit));
        Self { off_suit: 2 - suited.len() as u8, suited: suited.0, cards: reassign_suits(hand).0 }
    }
}

/// A list of views, padded to whole vectors. Each table in it has a row of [`Self::width`] entries.
pub(super) struct Side {
    pub views: Vec<View>,
    pub width: usize,
    /// For each class of five ranks: the value of each view, ignoring flushes.
    pub by_class: Vec<u16>,
    /// For each of the suited draws: the value of each view's flush, 0 if it has none, or [`BLOCKED`].
    pub flushes: Vec<u16>,
    /// For each rank: how many off-suit cards of it each view has.
    pub off_suit_cards: Vec<u16>,
}

impl Side {
    pub fn new(backend: Backend, scoring: Scoring, views: &[View], draws: &[RankSet]) -> Self {
        let width = views.len().next_multiple_of(MAX_LANES);
        let padded = || views.iter().chain(std::iter::repeat(&views[0])).take(width);
        // The value of each of `own` on each of `boards`.
        let evaluate = |boards: &[Cards], own: &[Cards], suits_count| {
            let (mut values, mut repeated) = (vec![0; boards.len() * width], own.to_vec());
            for (&board, values) in boards.iter().zip(values.chunks_mut(width)) {
                repeated.fill(board);
                (scoring.evaluate)(
                    backend,
                    HandColumn { board: &repeated, own, suits_count },
                    values,
                );
            }
            values
        };
        let own: Vec<_> = padded().map(|view| Cards(view.cards)).collect();
        let by_class = evaluate(&Classes::get(FULL_BOARD).representatives, &own, false);

        let in_clubs = |ranks| Cards::suited(ranks, Suit::Clubs);
        let own: Vec<_> = padded().map(|view| in_clubs(RankSet(view.suited))).collect();
        let mut flushes =
            evaluate(&draws.iter().copied().map(in_clubs).collect::<Vec<_>>(), &own, true);
        for (draw, flushes) in draws.iter().zip(flushes.chunks_mut(width)) {
            let spare = draw.len() as u8 - 3;
            for (flush, view) in flushes.iter_mut().zip(views) {
                let value = if view.off_suit <= spare { *flush } else { 0 };
                *flush = if view.suited & draw.0 == 0 { value } else { BLOCKED };
            }
        }

        let of_rank = |bit: usize| {
            let all = Cards::of_rank(Rank::from_bit(bit));
            padded()
                .map(move |view| (Cards(view.cards) & all).len() as u16 - (view.suited >> bit & 1))
        };
        let off_suit_cards = (0..Rank::COUNT).flat_map(of_rank).collect();
        Self { views: views.to_vec(), width, by_class, flushes, off_suit_cards }
    }
}
