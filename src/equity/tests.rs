//! Checks the count by classes against evaluating every board.

use super::*;
use crate::game::{DealError, Game};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Card, Cards, Suit};
use crate::ranking::HandColumn;
use crate::testing::{Random, complete};

#[derive(Clone, Debug)]
struct AllIn {
    game: Game,
    hi_lo: bool,
    board: Vec<Card>,
    hands: Vec<Vec<Card>>,
    /// The cards that can come. All others are dead.
    left: Vec<Card>,
}

fn set(cards: &[Card]) -> Cards {
    cards.iter().copied().collect()
}

impl AllIn {
    /// One deal for each game with a board, with and without hi-lo, with `board` cards on the board
    /// and at most `most_left` cards that can come.
    fn of_every_game(random: &mut Random, board: usize, most_left: usize) -> Vec<Self> {
        let games = Game::ALL.iter().filter(|game| game.variant().board > 0);
        let games = games.flat_map(|&game| [(game, false), (game, true)]);
        let deal = |(game, hi_lo): (Game, bool)| {
            let variant = game.variant();
            let mut left = random.cards_of(variant.ranking.deck, variant.ranking.deck.len());
            let players = random.pick(&[2, 2, 3, 4, 10]).min((left.len() - 6) / variant.own);
            let hands = (0..players).map(|_| left.drain(..variant.own).collect()).collect();
            let board = left.drain(..board).collect();
            left.truncate(most_left);
            Self { game, hi_lo, board, hands, left }
        };
        games.filter(|(game, hi_lo)| !hi_lo || game.variant().allows_hi_lo()).map(deal).collect()
    }

    fn count(&self, backend: Backend) -> Shares {
        self.count_with(&mut Counter::new(backend, self.game, self.hi_lo))
    }

    fn count_with(&self, counter: &mut Counter) -> Shares {
        let hands: Vec<_> = self.hands.iter().map(|hand| set(hand)).collect();
        let deck = set(&self.left) | set(&self.board) | set(&self.hands.concat());
        counter.count(set(&self.board), &hands, Cards::DECK - deck)
    }

    /// The oracle: every board is dealt and judged.
    fn enumerate(&self) -> Shares {
        let mut boards = Vec::new();
        complete(set(&self.board), 5 - self.board.len(), &self.left, &mut boards);
        let values = |scoring: crate::game::Scoring| -> Vec<Vec<u16>> {
            let of_hand = |hand: &Vec<Card>| {
                let mut values = vec![0; boards.len().next_multiple_of(MAX_LANES)];
                let own = vec![set(hand); boards.len()];
                (scoring.evaluate)(Backend::best(), HandColumn::new(&boards, &own), &mut values);
                values
            };
            self.hands.iter().map(of_hand).collect()
        };
        let halves: Vec<_> = self.game.variant().scorings(self.hi_lo).map(values).collect();
        let mut shares = Shares { boards: boards.len() as u32, ..Shares::default() };
        for board in 0..boards.len() {
            let best =
                |half: &Vec<Vec<u16>>| half.iter().map(|values| values[board]).max().unwrap();
            let contested = || halves.iter().filter(|half| best(half) > 0);
            for seat in 0..self.hands.len() {
                let winners = |half: &Vec<Vec<u16>>| {
                    half.iter().filter(|values| values[board] == best(half)).count()
                };
                let won = contested().filter(|half| half[seat][board] == best(half));
                let parts: usize = won.map(|half| 5040 / contested().count() / winners(half)).sum();
                shares.parts[seat] += parts as u64;
                shares.wins[seat] += u32::from(parts == 5040);
                shares.ties[seat] += u32::from(0 < parts && parts < 5040);
            }
        }
        shares
    }
}

#[test]
fn every_kernel_counts_what_enumeration_does() {
    let (mut random, mut three_way_ties) = (Random::new(1), 0);
    for (board, most_left, rounds) in [(0, 17, 2), (3, 52, 6), (3, 20, 6), (4, 52, 6), (5, 52, 6)] {
        for deal in (0..rounds).flat_map(|_| AllIn::of_every_game(&mut random, board, most_left)) {
            let expected = deal.enumerate();
            for backend in Backend::supported() {
                assert_eq!(deal.count(backend), expected, "{backend:?} {deal:?}");
            }
            assert_eq!(expected.parts.iter().sum::<u64>(), expected.all_parts());
            three_way_ties += usize::from(expected.parts.iter().any(|parts| parts % 1260 != 0));
        }
    }
    assert!(three_way_ties > 5);
}

#[test]
fn one_counter_serves_any_number_of_hands_down_to_one() {
    let mut random = Random::new(5);
    for mut deal in [0, 3, 4, 5].map(|board| AllIn::of_every_game(&mut random, board, 14)).concat()
    {
        let mut counter = Counter::new(Backend::best(), deal.game, deal.hi_lo);
        while !deal.hands.is_empty() {
            assert_eq!(deal.count_with(&mut counter), deal.enumerate(), "{deal:?}");
            deal.hands.pop();
        }
    }
}

#[test]
fn exhaustive_boards_before_the_flop_from_a_whole_deck() {
    for deal in AllIn::of_every_game(&mut Random::new(2), 0, 52) {
        assert_eq!(deal.count(Backend::best()), deal.enumerate(), "{deal:?}");
    }
}

#[test]
fn renaming_suits_and_reversing_seats_changes_no_share() {
    let mut random = Random::new(3);
    for deal in [0, 3, 4].map(|board| AllIn::of_every_game(&mut random, board, 40)).concat() {
        let mut suits = Suit::ALL;
        random.shuffle(&mut suits);
        let mut other = deal.clone();
        other.hands.reverse();
        for card in other.hands.iter_mut().chain([&mut other.board, &mut other.left]).flatten() {
            *card = Card::new(card.rank(), suits[card.suit() as usize]);
        }
        let (mut found, seats) = (other.count(Backend::best()), deal.hands.len());
        found.wins[..seats].reverse();
        found.ties[..seats].reverse();
        found.parts[..seats].reverse();
        assert_eq!(found, deal.count(Backend::best()), "{deal:?}");
    }
}

#[test]
fn equity_before_a_card_is_the_mean_of_those_after_it() {
    let mut random = Random::new(4);
    for deal in [3, 4].map(|board| AllIn::of_every_game(&mut random, board, 52)).concat() {
        let after = |card| {
            let mut later = deal.clone();
            later.board.push(later.left.swap_remove(card));
            later.count(Backend::best())
        };
        let (before, after) =
            (deal.count(Backend::best()), (0..deal.left.len()).map(after).collect::<Vec<_>>());
        for seat in 0..deal.hands.len() {
            let mean =
                after.iter().map(|shares| shares.equity(seat)).sum::<f64>() / after.len() as f64;
            assert!((mean - before.equity(seat)).abs() < 1e-12, "{deal:?}");
        }
    }
}

#[test]
fn illegal_deals_are_refused() {
    let ([a, b, c, d, e, f, ..], deck) = (Card::ALL, Card::ALL);
    let hands = [[a, b], [c, d]];
    for (found, error) in [
        (Game::Stud.equity([], &hands, []), DealError::NoBoard(Game::Stud)),
        (Game::ShortDeck.hi_lo_equity([], &hands, []), DealError::NoHiLo(Game::ShortDeck)),
        (Game::Holdem.equity([e, f], &hands, []), DealError::BoardSize(2)),
        (Game::Holdem.equity([], &hands[..1], []), DealError::Players(1)),
        (Game::Omaha.equity([], &hands, []), DealError::HandSize(2)),
        (Game::Holdem.equity([], &hands, [d]), DealError::Duplicate(d)),
        (Game::Holdem.equity([], &hands, &deck[8..]), DealError::TooFewCardsLeft),
    ] {
        assert_eq!(found, Err(error));
    }
    assert_eq!(Game::Holdem.equity([], &hands, &deck[9..]).unwrap().boards, 1);
}

#[test]
fn tables_of_matchups_agree_with_the_counter() {
    let (mut random, pool) = (Random::new(9), crate::base::InTurn);
    for (game, dead) in
        [(Game::Holdem, 0), (Game::Holdem, 5), (Game::ShortDeck, 0), (Game::ShortDeck, 3)]
    {
        let deck = game.variant().ranking.deck;
        let dead: Cards = random.cards_of(deck, dead).into_iter().collect();
        let mut hands = |count| -> Vec<Cards> {
            (0..count).map(|_| random.cards_of(deck - dead, 2).into_iter().collect()).collect()
        };
        let (rows, columns) = (hands(20), hands(14));
        let mut counter = Counter::new(Backend::best(), game, false);
        for backend in Backend::supported() {
            let matchups =
                matchups::Matchups::new(backend, game, deck - dead, [&rows, &columns], &pool);
            for (row, column) in (0..100).map(|_| (random.below(20), random.below(14))) {
                let hands = [rows[row], columns[column]];
                if hands[0] & hands[1] == Cards::EMPTY {
                    let found = Shares::heads_up(matchups.boards, matchups.get(row, column));
                    assert_eq!(found, counter.count_by_classes(Cards::EMPTY, &hands, dead));
                }
            }
        }
    }
}

#[test]
fn exhaustive_long_runs_of_matchups_give_the_same_shares() {
    let (mut random, mut counter) =
        (Random::new(10), Counter::new(Backend::best(), Game::Holdem, false));
    for _ in 0..3000 {
        let cards = random.cards_of(Cards::DECK, 4);
        let hands = [&cards[..2], &cards[2..]].map(|hand| hand.iter().copied().collect());
        let expected = counter.count_by_classes(Cards::EMPTY, &hands, Cards::EMPTY);
        assert_eq!(counter.count(Cards::EMPTY, &hands, Cards::EMPTY), expected);
    }
    assert!(matchups::AllMatchups::get(Backend::best(), Game::Holdem, None).is_some());
}
