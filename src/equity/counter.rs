//! Counting the boards of one deal, by the method that the [parent module](super) describes.
//!
//! A *suited draw* is a set of cards to come that are all in the suit under consideration. A *flush
//! group* is all the boards that have one suited draw and one class of off-suit cards, where the
//! draw gives some hand a flush. Each hand has the same value on every board of a group.

use super::classes::{CLASS_CAPACITY, Classes, FULL_BOARD, Weights, range_of_size, reassign_suits};
use super::matchups::{AllMatchups, Matchups};
use super::shares::{Contest, Shares, ValueColumns};
use crate::base::InTurn;
use crate::game::{Game, MAX_SEATS, Scoring};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Cards, Rank, Suit, choose};
use crate::ranking::{HandColumn, Selection};

/// How many boards one call of an evaluator gets: several vectors, but few enough for the L1 cache.
const BATCH_LEN: usize = 8 * MAX_LANES;
/// The most suited draws of one size, C(13, 5), padded to whole vectors.
const MAX_DRAWS: usize = choose(Rank::COUNT, FULL_BOARD).next_multiple_of(MAX_LANES);
/// Pending flush groups are tallied when there are this many. Results do not depend on it: it
/// spreads the fixed cost of a tally over many groups, while their values are still in the cache.
const TALLY_THRESHOLD: usize = 4 * BATCH_LEN;
/// The most pending flush groups: up to [`MAX_DRAWS`] are added between checks of the threshold.
const MAX_PENDING: usize = (TALLY_THRESHOLD + MAX_DRAWS).next_multiple_of(MAX_LANES);

/// A counter builds the table of all matchups after this many heads-up deals before the flop. By
/// then it has spent about as long on them as the table takes to build, so the total time is at
/// most twice that of the better method.
const DEALS_BEFORE_TABLE: usize = 1500;

/// Counts equities for one game, reusing its buffers from deal to deal.
///
/// It allocates only for a deal with more hands than any before it, and for the tables and the values
/// that it keeps, each when it is first needed.
pub(crate) struct Counter {
    backend: Backend,
    game: Game,
    /// How many deals it has met that [`AllMatchups`] could have answered.
    matchups: usize,
    /// The class values of two-card hands before the flop, for each half of the pot. They depend
    /// only on a hand's ranks, by which they are listed.
    preflop_values: Vec<(Cards, Vec<Vec<u16>>)>,
    /// How hands are valued for the high half of the pot and, under hi-lo, for the low half.
    scorings: Vec<Scoring>,
    deck: Cards,
    /// The ways to draw each class, less the flush groups that have been subtracted so far.
    weights: Box<Weights>,
    /// The ways to draw each class from the three suits other than the current one.
    off_suit_weights: Box<Weights>,
    /// Each hand's value in each complete class, ignoring flushes.
    class_values: ValueColumns,
    /// The suited draws of the current suit and size that the deck allows, as indices of rank sets.
    draws: Vec<u16>,
    /// For each of `draws`: all the board's cards in the current suit.
    suited_boards: Vec<Cards>,
    /// For each seat and each of `draws`: the value of the seat's flush, if it has one.
    flush_values: Vec<Vec<u16>>,
    /// For each of `draws`: the complete class that it makes with the current off-suit class.
    draw_classes: Vec<u16>,
    /// The values and weights of the flush groups that have not been tallied yet.
    pending_values: ValueColumns,
    pending_weights: Vec<u16>,
    /// One hand repeated, since an evaluator takes a hand for each board.
    repeated_hand: [Cards; BATCH_LEN],
}

/// The pots of one deal, and what has been tallied for each.
type Pots = [(Contest, Shares)];

/// The deal that is being counted.
struct AllIn<'a> {
    board: Cards,
    hands: &'a [Cards],
    /// The cards that can still come.
    left: Cards,
    /// How many cards the board lacks.
    to_come: usize,
    classes: &'static Classes,
}

impl Counter {
    pub fn new(backend: Backend, game: Game, hi_lo: bool) -> Self {
        let scorings: Vec<_> = game.variant().scorings(hi_lo).collect();
        Self {
            backend,
            game,
            matchups: 0,
            preflop_values: Vec::new(),
            deck: game.variant().ranking.deck,
            weights: bytemuck::zeroed_box(),
            off_suit_weights: bytemuck::zeroed_box(),
            class_values: ValueColumns::new(scorings.len(), CLASS_CAPACITY),
            draws: vec![0; MAX_DRAWS],
            suited_boards: Vec::with_capacity(MAX_DRAWS),
            flush_values: Vec::new(),
            draw_classes: vec![0; MAX_DRAWS],
            pending_values: ValueColumns::new(scorings.len(), MAX_PENDING),
            pending_weights: Vec::with_capacity(MAX_PENDING),
            repeated_hand: [Cards::EMPTY; BATCH_LEN],
            scorings,
        }
    }

    /// What each of one to ten `hands` wins over every way to complete `board` without the `dead`
    /// cards. The caller has checked that the deal is legal.
    pub fn count(&mut self, board: Cards, hands: &[Cards], dead: Cards) -> Shares {
        debug_assert!((1..=MAX_SEATS).contains(&hands.len()) && board.len() <= FULL_BOARD);
        if let (&[first, second], Cards::EMPTY) = (hands, board | dead)
            && Matchups::suits(self.game, self.scorings.len() > 1)
        {
            self.matchups += 1;
            let executor = (self.matchups > DEALS_BEFORE_TABLE).then_some(&InTurn as _);
            if let Some(all) = AllMatchups::get(self.backend, self.game, executor) {
                return all.shares([first, second]);
            }
        }
        self.count_by_classes(board, hands, dead)
    }

    pub(super) fn count_by_classes(
        &mut self,
        board: Cards,
        hands: &[Cards],
        dead: Cards,
    ) -> Shares {
        let mut pots = [(Contest { seats: hands.len(), counts_wins: true }, Shares::default())];
        self.count_pots(board, hands, dead, &mut pots);
        pots[0].1
    }

    /// Like [`Self::count`], for several `pots` of one deal. Each class of boards is evaluated once,
    /// and tallied for every pot.
    pub fn count_pots(&mut self, board: Cards, hands: &[Cards], dead: Cards, pots: &mut Pots) {
        let left = hands.iter().fold(self.deck - board - dead, |left, &hand| left - hand);
        let to_come = FULL_BOARD - board.len();
        let deal = AllIn { board, hands, left, to_come, classes: Classes::get(to_come) };
        self.class_values.set_seats(hands.len());
        self.pending_values.set_seats(hands.len());
        self.flush_values
            .resize_with(hands.len().max(self.flush_values.len()), || vec![0; MAX_DRAWS]);

        deal.classes.compute_weights(left, to_come, &mut self.weights);
        self.evaluate_classes(&deal);
        for suit in Suit::ALL {
            self.count_flush_groups(&deal, suit, pots);
        }
        self.tally_pending(pots);

        // The weights now count only the boards on which no hand has a flush.
        let complete = range_of_size(to_come);
        let weights = &mut self.weights[complete.start..][..deal.classes.representatives.len()];
        weights[complete.len()..].fill(0);
        for (contest, shares) in pots {
            shares.add(self.backend, *contest, &self.class_values, weights);
            debug_assert_eq!(shares.boards as usize, choose(left.len(), to_come));
        }
    }

    /// Fills `class_values`.
    fn evaluate_classes(&mut self, deal: &AllIn) {
        let is_cached = deal.to_come == FULL_BOARD && self.game.own_cards() == 2;
        for (seat, &hand) in deal.hands.iter().enumerate() {
            let ranks = reassign_suits(hand);
            if is_cached
                && let Some((_, halves)) = self.preflop_values.iter().find(|it| it.0 == ranks)
            {
                for (values, cached) in self.class_values.columns.iter_mut().zip(halves) {
                    values[seat][..cached.len()].copy_from_slice(cached);
                }
                continue;
            }
            self.evaluate_seat(deal, seat);
            if is_cached {
                let copy = |half: &Vec<Vec<u16>>| {
                    half[seat][..deal.classes.representatives.len()].to_vec()
                };
                self.preflop_values
                    .push((ranks, self.class_values.columns.iter().map(copy).collect()));
            }
        }
    }

    fn evaluate_seat(&mut self, deal: &AllIn, seat: usize) {
        let (known, all) = (reassign_suits(deal.board), &deal.classes.representatives);
        let (mut boards, len) = ([Cards::EMPTY; BATCH_LEN], all.len().min(BATCH_LEN));
        self.repeated_hand[..len].fill(reassign_suits(deal.board | deal.hands[seat]) - known);
        for (start, classes) in (0..).step_by(BATCH_LEN).zip(all.chunks(BATCH_LEN)) {
            let boards = &mut boards[..classes.len()];
            boards.iter_mut().zip(classes).for_each(|(board, &class)| *board = known | class);
            let own = &self.repeated_hand[..classes.len()];
            let hands = HandColumn { board: boards, own, suits_count: false };
            for (scoring, values) in self.scorings.iter().zip(&mut self.class_values.columns) {
                (scoring.evaluate)(self.backend, hands, &mut values[seat][start..]);
            }
        }
    }

    /// Subtracts the flush groups of `suit` from their classes, and tallies them or leaves them
    /// pending.
    fn count_flush_groups(&mut self, deal: &AllIn, suit: Suit, pots: &mut Pots) {
        let (selection, on_board) = (self.scorings[0].selection, deal.board.ranks(suit).len());
        // How many more cards of the suit a hand needs for a flush.
        let needs = |hand: &Cards| {
            selection.board_for_a_flush(hand.ranks(suit).len()).saturating_sub(on_board)
        };
        let Some(fewest) = deal.hands.iter().map(needs).min().filter(|&it| it <= deal.to_come)
        else {
            return;
        };
        let off_suit = deal.left - Cards::of_suit(suit);
        deal.classes.compute_weights(off_suit, deal.to_come - fewest, &mut self.off_suit_weights);

        for size in fewest..=deal.to_come {
            let draw_count = self.find_draws(deal, suit, size);
            let mut flush_seats = 0;
            for (seat, hand) in
                deal.hands.iter().enumerate().filter(|(_, hand)| needs(hand) <= size)
            {
                self.evaluate_flushes(seat, *hand & Cards::of_suit(suit));
                flush_seats |= 1 << seat;
            }
            let off_suit_classes = range_of_size(deal.to_come - size);
            let rows = &deal.classes.suited_draws[size].complete_classes;
            debug_assert_eq!(rows.len(), off_suit_classes.len());
            for (off_suit_class, row) in off_suit_classes.zip(rows) {
                if let weight @ 1.. = self.off_suit_weights[off_suit_class] {
                    gather(row, &self.draws, &mut self.draw_classes[..draw_count]);
                    self.subtract_from_classes(deal, draw_count, weight);
                    self.push_pending(draw_count, flush_seats, weight);
                }
                if self.pending_weights.len() >= TALLY_THRESHOLD {
                    self.tally_pending(pots);
                }
            }
        }
    }

    /// Fills `draws` and `suited_boards` with the draws of `size` cards of `suit` that can come, and
    /// returns how many there are.
    fn find_draws(&mut self, deal: &AllIn, suit: Suit, size: usize) -> usize {
        let (all, left) = (&deal.classes.suited_draws[size].rank_sets, deal.left.ranks(suit));
        let mut found = 0;
        // A branchless filter: every index is written, but only a subset of `left` is kept.
        for (index, &set) in (0..).zip(all) {
            self.draws[found] = index;
            found += usize::from(set | left == left);
        }
        let known = deal.board & Cards::of_suit(suit);
        let board = |&draw: &u16| known | Cards::suited(all[usize::from(draw)], suit);
        self.suited_boards.clear();
        self.suited_boards.extend(self.draws[..found].iter().map(board));
        self.suited_boards.resize(found.next_multiple_of(MAX_LANES), Cards::EMPTY);
        found
    }

    /// Fills `flush_values` for `seat`, whose cards in the current suit are `suited_hand`.
    fn evaluate_flushes(&mut self, seat: usize, suited_hand: Cards) {
        let values = self.flush_values[seat].chunks_mut(BATCH_LEN);
        for (boards, values) in self.suited_boards.chunks(BATCH_LEN).zip(values) {
            let own = &mut self.repeated_hand[..boards.len()];
            own.fill(suited_hand);
            (self.scorings[0].evaluate)(self.backend, HandColumn::new(boards, own), values);
        }
    }

    /// Subtracts `weight` from each of the first `draw_count` of `draw_classes`.
    ///
    /// This loop is separate from the gather that finds the classes, so that the gather's loads do
    /// not wait for the addresses of these stores.
    fn subtract_from_classes(&mut self, deal: &AllIn, draw_count: usize, weight: u16) {
        let complete = range_of_size(deal.to_come);
        let weights: &mut [u16; CLASS_CAPACITY] = self.weights[complete.start..]
            .first_chunk_mut()
            .expect("`Weights` is padded for the largest classes");
        for &class in &self.draw_classes[..draw_count] {
            let class = usize::from(class);
            debug_assert!(class < complete.len() && weights[class] >= weight);
            // The `%` never changes the index. It lets the compiler drop the bounds check.
            weights[class % CLASS_CAPACITY] -= weight;
        }
    }

    /// Appends a pending flush group of this `weight` for each of the first `draw_count` draws.
    /// `flush_seats` has a bit for each seat that has a flush in them.
    fn push_pending(&mut self, draw_count: usize, flush_seats: u16, weight: u16) {
        // Seven cards cannot hold a flush and also a full house or four of a kind, so in hold'em a
        // flush always beats the value of the class. An Omaha hand can have both.
        let flush_is_always_better = self.scorings[0].selection == Selection::AnyFive;
        let start = self.pending_weights.len();
        debug_assert!(start + draw_count <= MAX_PENDING);
        self.pending_weights.resize(start + draw_count, weight);

        let halves = self.pending_values.columns.iter_mut().zip(&self.class_values.columns);
        for (half, (pending, by_class)) in halves.enumerate() {
            let seats = pending.iter_mut().zip(by_class).enumerate().take(self.class_values.seats);
            for (seat, (pending, by_class)) in seats {
                let pending = &mut pending[start..][..draw_count];
                let flushes = &self.flush_values[seat][..draw_count];
                // Flushes count only for the high half of the pot.
                let has_flush = half == 0 && flush_seats >> seat & 1 == 1;
                if has_flush && flush_is_always_better {
                    pending.copy_from_slice(flushes);
                    continue;
                }
                gather(by_class, &self.draw_classes, pending);
                if has_flush {
                    pending
                        .iter_mut()
                        .zip(flushes)
                        .for_each(|(value, &flush)| *value = flush.max(*value));
                }
            }
        }
    }

    /// Adds the pending flush groups to every pot, and clears them.
    fn tally_pending(&mut self, pots: &mut Pots) {
        self.pending_weights.resize(self.pending_weights.len().next_multiple_of(MAX_LANES), 0);
        for (contest, shares) in pots {
            shares.add(self.backend, *contest, &self.pending_values, &self.pending_weights);
        }
        self.pending_weights.clear();
    }
}

/// Sets `out[i] = table[indices[i]]` for all of `out`. The loop is unrolled four times by hand.
fn gather(table: &[u16], indices: &[u16], out: &mut [u16]) {
    debug_assert!(indices.len() >= out.len());
    let (out_fours, out_rest) = out.as_chunks_mut::<4>();
    let (index_fours, index_rest) = indices.split_at(4 * out_fours.len());
    let entry = |&index: &u16| table[usize::from(index)];
    for (out, [a, b, c, d]) in out_fours.iter_mut().zip(index_fours.as_chunks::<4>().0) {
        *out = [entry(a), entry(b), entry(c), entry(d)];
    }
    out_rest.iter_mut().zip(index_rest).for_each(|(out, index)| *out = entry(index));
}
