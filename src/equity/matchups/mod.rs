//! The exact results of many heads-up matchups before the flop, in hold'em and short deck.
//!
//! # The problem
//!
//! [`Counter`](super::Counter) takes over 0.1 ms for one matchup, and there are 812,175 of them.
//!
//! # The method
//!
//! The count of a matchup is a sum of five terms, each of which sees only a part of the hands:
//!
//! ```text
//! wins(a, b) = by_ranks[ranks of a][ranks of b]
//!            + for each suit:  by_suit[a seen from that suit][b seen from that suit]
//! ```
//!
//! `by_ranks` counts all boards as if there were no flushes, so a hand is only its two ranks: 91
//! cases. `by_suit` corrects that on the boards that have three or more cards of one suit. It sees a
//! hand as its ranks and which of them are in the suit: 338 cases, called [`View`]s. No board is
//! corrected twice, since only one suit can have three of its five cards.
//!
//! For example, `Ah Kh` is "both suited" from hearts, and "neither suited" from each other suit. Only
//! the views of the given hands are counted, so narrow ranges make small tables. [`table`] counts a
//! row's view against a vector of columns at once.

mod side;
mod table;

use std::borrow::Cow;

use once_cell::race::OnceBox;

use self::side::View;
use self::table::Table;
use super::classes::FULL_BOARD;
use super::shares::Shares;
use crate::base::Executor;
use crate::game::Game;
use crate::game::hand_range::Subsets;
use crate::kernel::Backend;
use crate::poker::{Cards, Suit, choose};

/// The terms of a count: the one by ranks, and one for each suit.
const TERMS: [Option<Suit>; 5] =
    [None, Some(Suit::ALL[0]), Some(Suit::ALL[1]), Some(Suit::ALL[2]), Some(Suit::ALL[3])];

/// How each of some hands, the rows, fares against each of some others, the columns.
pub(crate) struct Matchups {
    /// The wins and the losses of all the tables, end to end.
    counts: Cow<'static, [[i32; 2]]>,
    /// For each hand and term. A row's offset plus a column's is an index into `counts`.
    rows: Vec<[u32; TERMS.len()]>,
    columns: Vec<[u32; TERMS.len()]>,
    /// How many boards each matchup has.
    pub boards: u32,
}

impl Matchups {
    /// Whether this method can count the matchups of `game`.
    pub fn suits(game: Game, hi_lo: bool) -> bool {
        game.own_cards() == 2 && game.board_cards() == FULL_BOARD && !hi_lo
    }

    /// About how many nanoseconds of one core [`Self::new`] takes for so many hands.
    pub fn cost(rows: u64, columns: u64) -> u64 {
        4_000_000 + 30_000 * (rows + columns) + 80 * rows * columns
    }

    /// Counts the matchups of these `hands`, which are rows and columns, on boards from `deck`.
    pub fn new(
        backend: Backend,
        game: Game,
        deck: Cards,
        hands: [&[Cards]; 2],
        executor: &dyn Executor,
    ) -> Self {
        let [rows, columns] = hands.map(|hands| vec![[0; TERMS.len()]; hands.len()]);
        let boards = choose(deck.len().saturating_sub(4), FULL_BOARD) as u32;
        let mut matchups = Self { counts: Cow::default(), rows, columns, boards };
        // Suits with the same ranks in the deck share a table. Without dead cards, all four do.
        let key = |term: usize| TERMS[term].map(|suit| deck.ranks(suit));
        for first in (0..TERMS.len()).filter(|&term| (0..term).all(|it| key(it) != key(term))) {
            let terms: Vec<_> = (0..TERMS.len()).filter(|&term| key(term) == key(first)).collect();
            let views = hands.map(|hands| {
                let of_term =
                    |&term: &usize| hands.iter().map(move |&hand| View::of(hand, TERMS[term]));
                let mut views: Vec<_> = terms.iter().flat_map(of_term).collect();
                views.sort_unstable();
                views.dedup();
                views
            });
            let table =
                Table::new(backend, game.variant().main_scoring(), deck, TERMS[first], &views);
            let start = matchups.counts.len();
            let sides = [(&mut matchups.rows, start, table.width()), (&mut matchups.columns, 0, 1)];
            for (((offsets, start, stride), hands), views) in
                sides.into_iter().zip(hands).zip(&views)
            {
                for (offsets, &hand) in offsets.iter_mut().zip(hands) {
                    for &term in &terms {
                        let view = View::of(hand, TERMS[term]);
                        offsets[term] =
                            (start + stride * views.partition_point(|it| *it < view)) as u32;
                    }
                }
            }
            matchups.counts.to_mut().extend(table.count(executor));
        }
        matchups
    }

    /// For each hand of the `rows`: the weights of the hands of the `columns` that it beats, ties and
    /// loses to, as means over all boards.
    pub fn results(&self, rows: &[Cards], columns: &[(Cards, f64)]) -> Vec<[f64; 3]> {
        let results = |(row, &hand): (usize, &Cards)| {
            let mut sums = [0.0; 3];
            for (column, &(rival, weight)) in columns.iter().enumerate() {
                if (hand & rival).is_empty() && weight > 0.0 {
                    let [wins, losses] = self.get(row, column);
                    let boards = [wins, self.boards - wins - losses, losses];
                    sums = array_of!(nth in 3 => sums[nth] + weight * f64::from(boards[nth]));
                }
            }
            sums.map(|sum| sum / f64::from(self.boards.max(1)))
        };
        rows.iter().enumerate().map(results).collect()
    }

    /// On how many boards the hand `row` beats the hand `column`, and on how many it loses. The two
    /// must share no card.
    #[inline]
    pub fn get(&self, row: usize, column: usize) -> [u32; 2] {
        let terms = self.rows[row].iter().zip(&self.columns[column]);
        let add = |[wins, losses]: [i32; 2], (row, column): (&u32, &u32)| {
            let counts = self.counts[(row + column) as usize];
            [wins + counts[0], losses + counts[1]]
        };
        terms.fold([0; 2], add).map(i32::cast_unsigned)
    }
}

/// The matchups of all the hands of a game, which a process keeps once it has counted them.
pub(crate) struct AllMatchups {
    /// In ascending order.
    hands: Vec<Cards>,
    matchups: Matchups,
}

impl AllMatchups {
    /// The matchups of `game`, for which [`Matchups::suits`] must hold. If they have not been
    /// counted yet, they are counted now if there is an `executor`, and otherwise there are none.
    pub fn get(
        backend: Backend,
        game: Game,
        executor: Option<&dyn Executor>,
    ) -> Option<&'static Self> {
        static BY_GAME: [OnceBox<AllMatchups>; Game::ALL.len()] = [const { OnceBox::new() }; _];
        let count = |executor| {
            let deck = game.variant().ranking.deck;
            let hands: Vec<_> = Subsets::new(deck, 2).collect();
            Self { matchups: Matchups::new(backend, game, deck, [&hands; 2], executor), hands }
        };
        let known = &BY_GAME[game as usize];
        executor.map(|executor| known.get_or_init(|| count(executor).into())).or(known.get())
    }

    /// The matchups of these `hands`, which are rows and columns.
    pub fn among(&'static self, hands: [&[Cards]; 2]) -> Matchups {
        let Matchups { counts, rows, columns, boards } = &self.matchups;
        let [rows, columns] = [(rows, hands[0]), (columns, hands[1])].map(|(offsets, hands)| {
            hands.iter().map(|&hand| offsets[self.index_of(hand)]).collect()
        });
        Matchups { counts: Cow::Borrowed(counts), rows, columns, boards: *boards }
    }

    fn index_of(&self, hand: Cards) -> usize {
        self.hands.partition_point(|it| it.0 < hand.0)
    }

    pub fn shares(&self, hands: [Cards; 2]) -> Shares {
        let [row, column] = hands.map(|hand| self.index_of(hand));
        Shares::heads_up(self.matchups.boards, self.matchups.get(row, column))
    }
}
