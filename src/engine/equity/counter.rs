//! Going through the classes of boards for one deal.

use super::classes::{self, BOARD, Classes, ROOM, from_the_spades};
use super::shares::{Shares, Values};
use crate::game::{Game, Scoring};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{CardSet, Suit};
use crate::ranking::{HandColumn, Selection};

/// So many boards are valued at once.
const AT_ONCE: usize = 8 * MAX_LANES;
/// Boards with flushes are shared out when there are so many.
const ENOUGH: usize = 1024;
/// No suit has as many sets of one size.
const MAX_SETS: usize = 1312;

/// No size has as many classes.
const MAX_CLASSES: usize = ROOM / 2;

/// One worker's tools for counting.
pub(crate) struct Counter {
    backend: Backend,
    scorings: Vec<Scoring>,
    deck: CardSet,
    /// The ways to draw each class, and each class of the cards beside a flush.
    weights: Box<[u16; ROOM]>,
    other_weights: Box<[u16; ROOM]>,
    /// Each hand's value in each class, as if there were no flushes.
    by_class: Values,
    /// The sets of one suit's cards that can be drawn: their places among all, the boards that they
    /// make in that suit, and each seat's flush there.
    sets: Vec<u16>,
    suited_boards: Vec<CardSet>,
    flushes: Vec<Vec<u16>>,
    /// Boards with flushes that have not been shared out yet, and the class of each of the latest.
    moved: Values,
    moved_weights: Vec<u16>,
    places: Vec<u16>,
    /// The same cards in every lane.
    own: [CardSet; AT_ONCE],
}

/// The deal that is being counted.
struct AllIn<'a> {
    board: CardSet,
    hands: &'a [CardSet],
    /// The cards that can come, and how many will.
    left: CardSet,
    to_come: usize,
    classes: &'static Classes,
}

impl Counter {
    pub fn new(backend: Backend, game: Game, hi_lo: bool) -> Self {
        let scorings: Vec<_> = game.variant().scorings(hi_lo).collect();
        Self {
            backend,
            deck: game.variant().ranking.deck,
            weights: bytemuck::zeroed_box(),
            other_weights: bytemuck::zeroed_box(),
            by_class: Values::new(scorings.len(), MAX_CLASSES),
            sets: vec![0; MAX_SETS],
            suited_boards: Vec::new(),
            flushes: Vec::new(),
            moved: Values::new(scorings.len(), ENOUGH + MAX_SETS + MAX_LANES),
            moved_weights: Vec::new(),
            places: vec![0; MAX_SETS],
            own: [CardSet::EMPTY; AT_ONCE],
            scorings,
        }
    }

    pub fn count(&mut self, board: CardSet, hands: &[CardSet], dead: CardSet) -> Shares {
        let left = hands.iter().fold(self.deck - board - dead, |left, &hand| left - hand);
        let to_come = BOARD - board.len();
        let deal = AllIn { board, hands, left, to_come, classes: Classes::get(to_come) };
        self.by_class.seat(hands.len());
        self.moved.seat(hands.len());
        self.flushes.resize_with(hands.len().max(self.flushes.len()), || vec![0; MAX_SETS]);

        deal.classes.weigh(left, to_come, &mut self.weights);
        self.value_classes(&deal);
        let mut shares = Shares::default();
        for suit in Suit::ALL {
            self.move_flushes(&deal, suit, &mut shares);
        }
        self.share_out_moved(&mut shares);
        let largest = classes::of_len(to_come);
        let weights = &mut self.weights[largest.start..][..deal.classes.cards.len()];
        weights[largest.len()..].fill(0);
        shares.add(self.backend, &self.by_class, weights);
        shares
    }

    fn value_classes(&mut self, deal: &AllIn) {
        let (known, mut boards) = (from_the_spades(deal.board), [CardSet::EMPTY; AT_ONCE]);
        for (start, classes) in (0..).step_by(AT_ONCE).zip(deal.classes.cards.chunks(AT_ONCE)) {
            let (boards, own) = (&mut boards[..classes.len()], &mut self.own[..classes.len()]);
            boards.iter_mut().zip(classes).for_each(|(board, &class)| *board = known | class);
            for (seat, &hand) in deal.hands.iter().enumerate() {
                own.fill(from_the_spades(deal.board | hand) - known);
                let hands = HandColumn { board: boards, own, suits_count: false };
                for (scoring, values) in self.scorings.iter().zip(&mut self.by_class.columns) {
                    (scoring.evaluate)(self.backend, hands, &mut values[seat][start..]);
                }
            }
        }
    }

    /// Takes the boards on which some hand has a flush in `suit` out of their classes.
    fn move_flushes(&mut self, deal: &AllIn, suit: Suit, shares: &mut Shares) {
        let (selection, on_board) = (self.scorings[0].selection, deal.board.ranks(suit).len());
        let must_come = |hand: &CardSet| {
            selection.board_for_a_flush(hand.ranks(suit).len()).saturating_sub(on_board)
        };
        let Some(fewest) = deal.hands.iter().map(must_come).min().filter(|&it| it <= deal.to_come)
        else {
            return;
        };
        let other_suits = deal.left - CardSet::of_suit(suit);
        deal.classes.weigh(other_suits, deal.to_come - fewest, &mut self.other_weights);

        for len in fewest..=deal.to_come {
            let sets = self.find_sets(deal, suit, len);
            let mut with_a_flush = 0;
            for (seat, hand) in
                deal.hands.iter().enumerate().filter(|(_, hand)| must_come(hand) <= len)
            {
                self.value_flushes(seat, *hand & CardSet::of_suit(suit));
                with_a_flush |= 1 << seat;
            }
            for (others, places) in
                classes::of_len(deal.to_come - len).zip(&deal.classes.suited[len].places)
            {
                if let weight @ 1.. = self.other_weights[others] {
                    self.take_out(sets, places, classes::of_len(deal.to_come).start, weight);
                    self.add_moved(sets, with_a_flush, weight);
                }
                if self.moved_weights.len() >= ENOUGH {
                    self.share_out_moved(shares);
                }
            }
        }
    }

    /// Lists the sets of `len` cards of `suit` that can come, and returns how many there are.
    fn find_sets(&mut self, deal: &AllIn, suit: Suit, len: usize) -> usize {
        let (all, left, mut found) = (&deal.classes.suited[len].sets, deal.left.ranks(suit), 0);
        for (place, &set) in (0..).zip(all) {
            self.sets[found] = place;
            found += usize::from(set | left == left);
        }
        let known = deal.board & CardSet::of_suit(suit);
        let board = |&set: &u16| known | CardSet::suited(all[usize::from(set)], suit);
        self.suited_boards.clear();
        self.suited_boards.extend(self.sets[..found].iter().map(board));
        self.suited_boards.resize(found.next_multiple_of(MAX_LANES), CardSet::EMPTY);
        found
    }

    fn value_flushes(&mut self, seat: usize, suited: CardSet) {
        for (boards, values) in
            self.suited_boards.chunks(AT_ONCE).zip(self.flushes[seat].chunks_mut(AT_ONCE))
        {
            let own = &mut self.own[..boards.len()];
            own.fill(suited);
            (self.scorings[0].evaluate)(self.backend, HandColumn::new(boards, own), values);
        }
    }

    /// Finds the class that each of so many `sets` makes with one class of other cards, and takes
    /// `weight` from it.
    fn take_out(&mut self, sets: usize, places: &[u16], first_class: usize, weight: u16) {
        let found = &mut self.places[..sets];
        gather(places, &self.sets, found);
        // Apart from the gathering, so that none of its loads waits for the place of a store.
        let weights: &mut [u16; MAX_CLASSES] =
            self.weights[first_class..].first_chunk_mut().expect("there is room");
        found.iter().for_each(|&place| weights[usize::from(place) % MAX_CLASSES] -= weight);
    }

    /// Adds those boards to the moved ones. The seats `with_a_flush` are bits.
    fn add_moved(&mut self, sets: usize, with_a_flush: u16, weight: u16) {
        // Seven cards cannot hold a flush and also a full house or four of a kind.
        let a_flush_is_the_best = self.scorings[0].selection == Selection::AnyFive;
        let start = self.moved_weights.len();
        self.moved_weights.resize(start + sets, weight);
        for (half, (moved, by_class)) in
            self.moved.columns.iter_mut().zip(&self.by_class.columns).enumerate()
        {
            for (seat, (moved, by_class)) in
                moved.iter_mut().zip(by_class).enumerate().take(self.by_class.seats)
            {
                let moved = &mut moved[start..][..sets];
                let flushes = &self.flushes[seat][..sets];
                let has_a_flush = half == 0 && with_a_flush >> seat & 1 == 1;
                if has_a_flush && a_flush_is_the_best {
                    moved.copy_from_slice(flushes);
                    continue;
                }
                gather(by_class, &self.places, moved);
                if has_a_flush {
                    moved
                        .iter_mut()
                        .zip(flushes)
                        .for_each(|(value, &flush)| *value = flush.max(*value));
                }
            }
        }
    }

    fn share_out_moved(&mut self, shares: &mut Shares) {
        self.moved_weights.resize(self.moved_weights.len().next_multiple_of(MAX_LANES), 0);
        shares.add(self.backend, &self.moved, &self.moved_weights);
        self.moved_weights.clear();
    }
}

/// Copies the entries of `table` at `places` into `out`.
#[inline(never)]
fn gather(table: &[u16], places: &[u16], out: &mut [u16]) {
    let (groups, rest) = out.as_chunks_mut::<4>();
    let (grouped, others) = places.split_at(4 * groups.len());
    let entry = |&place: &u16| table[usize::from(place)];
    for (out, places) in groups.iter_mut().zip(grouped.as_chunks::<4>().0) {
        *out = [entry(&places[0]), entry(&places[1]), entry(&places[2]), entry(&places[3])];
    }
    rest.iter_mut().zip(others).for_each(|(out, place)| *out = entry(place));
}
