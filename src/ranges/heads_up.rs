//! The exact answer for any two ranges of two-card hands, without going through their matchups.
//!
//! Before the flop, [`Matchups`] has every count in a few small tables. Later, a [`Board`] gives the
//! results of all hands at once.

use std::sync::atomic::Ordering::Relaxed;

use super::question::Question;
use super::tally::{Sums, Tally};
use super::work::Work;
use crate::base::lock;
use crate::boards::{Against, Board, RankPairs, Wanted, hand_index};
use crate::equity::{AllMatchups, Matchups};
use crate::game::hand_range::product;
use crate::poker::{Cards, choose};

/// Against `random`, up to so many hands are quicker to take one by one than with all the others.
const FEW_HANDS: usize = 12;

/// For one of our hands: the weights of the hands that it beats, ties and loses to, as means over all
/// boards.
type Results = [f64; 3];

/// Adds every matchup to `tally`.
pub(crate) fn add_all(work: &Work, question: &Question, tally: &mut Tally) {
    let [ours, theirs] = [0, 1].map(|seat| &question.ranges[seat].listed);
    if ours.is_empty() || theirs.is_empty() || question.boards() == 0 {
        return;
    }
    let [rows, columns] = [ours, theirs].map(|hands| Vec::from_iter(hands.iter().map(|it| it.0)));
    let results = if question.board == Cards::EMPTY {
        matchups_of(work, question, [&rows, &columns]).results(&rows, theirs)
    } else {
        with_a_board(work, question, [&rows, &columns])
    };
    for (&(hand, weight), results) in ours.iter().zip(results) {
        let total: f64 = results.iter().sum();
        if total > 0.0 {
            let weight = product(weight, total);
            let [win, tie, loss] = results.map(|it| it / total);
            tally.add_first(hand, &Sums::exact(weight, [win, tie, win + tie / 2.0]));
            tally.seats[1].add(&Sums::exact(weight, [loss, tie, loss + tie / 2.0]));
        }
    }
}

/// The table for these `hands`. Once earlier questions have cost half as much as the table of all
/// matchups would, that table is counted, and serves every later question without dead cards.
fn matchups_of(work: &Work, question: &Question, hands: [&[Cards]; 2]) -> Matchups {
    if question.dead.is_empty() {
        let cost = Matchups::cost(hands[0].len() as u64, hands[1].len() as u64);
        let spent = work.shared.cost_of_tables.fetch_add(cost, Relaxed);
        let all_hands = choose(question.left.len(), 2) as u64;
        let may_count = 2 * spent >= Matchups::cost(all_hands, all_hands);
        if let Some(all) =
            AllMatchups::get(work.backend, work.game, may_count.then_some(work.executor))
        {
            return all.among(hands);
        }
    }
    Matchups::new(work.backend, work.game, question.left, hands, work.executor)
}

fn with_a_board(
    work: &Work,
    question: &Question,
    [ours, their_hands]: [&[Cards]; 2],
) -> Vec<Results> {
    let spare = lock(&work.shared.boards).pop();
    let mut board = spare.unwrap_or_else(|| Board::unset(work.backend, work.game));
    board.set(question.board, question.left);
    // After a split by card, a range whose weights are all equal may have lost its heaviest hands.
    let theirs = &question.ranges[1];
    let is_random = theirs.is_uniform() && theirs.listed[0].1 == 1.0;
    let results = if is_random && ours.len() <= FEW_HANDS {
        board.few_against_random(ours)
    } else {
        let weights = theirs.weights();
        let wanted = Wanted {
            ties: &[0.0, 1.0],
            ours: RankPairs::of(ours),
            theirs: RankPairs::of(their_hands),
        };
        let against = if is_random { Against::Random } else { Against::F64(&weights) };
        let (all, _) =
            board.results_with_a_board(against, wanted).expect("the weights are from 0 to 1");
        let results = ours.iter().filter_map(|&hand| hand_index(hand)).map(|hand| {
            let (won, not_lost) = (all.scores[0][hand], all.scores[1][hand]);
            [won, (not_lost - won).max(0.0), all.met[hand] - not_lost]
        });
        results.collect()
    };
    lock(&work.shared.boards).push(board);
    results
}
