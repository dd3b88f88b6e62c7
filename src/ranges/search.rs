//! Going through the matchups of a question, by depth-first search.

use std::ops::ControlFlow::{self, Break, Continue};

use super::question::Question;
use super::work::Work;
use crate::game::MAX_SEATS;
use crate::game::hand_range::product;
use crate::poker::Cards;

/// How many hands a count may try before it gives up, which takes a second or two. The limit is not
/// a time, so that a question has the same answer on every machine.
const MAX_STEPS: usize = 1_000_000_000;

/// One hand for each seat.
pub(crate) type Matchup = [Cards; MAX_SEATS];
/// What is called with each matchup and its weight.
type Visit<'a> = &'a mut dyn FnMut(&Matchup, f64) -> ControlFlow<()>;

/// The seats with the smallest ranges first. They have the least choice, so a dead end shows early.
pub(crate) fn narrowest_first(question: &Question) -> Vec<usize> {
    let mut seats: Vec<usize> = (0..question.ranges.len()).collect();
    seats.sort_unstable_by_key(|&seat| (question.ranges[seat].size(), seat));
    seats
}

/// Whether a quick count of cards shows that there is no deal.
pub(crate) fn lacks_cards(question: &Question) -> bool {
    let (mut cards, mut needed) = (Cards::EMPTY, 0);
    question.boards() == 0
        || narrowest_first(question).into_iter().map(|seat| &question.ranges[seat]).any(|range| {
            let all = if range.others > 0.0 { question.left } else { cards };
            (cards, needed) =
                (range.listed.iter().fold(all, |all, it| all | it.0), needed + range.own);
            range.size() == 0 || cards.len() < needed
        })
}

/// Counts the matchups, but stops after `most` and one more. Also returns whether it has seen them all.
pub(crate) fn count(work: &Work, question: &Question, most: u64) -> (u64, bool) {
    let mut count = 0;
    let mut visit = |_: &Matchup, _| {
        count += 1;
        if count > most { Break(()) } else { Continue(()) }
    };
    let is_complete = search(work, question, MAX_STEPS, &mut visit);
    (count, is_complete)
}

/// Calls `visit` with every matchup, until it breaks or about `steps` hands have been tried. Returns
/// whether it has seen them all.
pub(crate) fn search(work: &Work, question: &Question, steps: usize, visit: Visit) -> bool {
    let mut search = Search { work, question, steps, hands: Default::default(), visit };
    search.descend(&narrowest_first(question), question.left, 1.0).is_continue()
}

struct Search<'a, 'v> {
    work: &'a Work<'a>,
    question: &'a Question,
    steps: usize,
    hands: Matchup,
    visit: Visit<'v>,
}

impl Search<'_, '_> {
    /// Gives a hand of the cards that are `left` to each of the remaining `seats`.
    fn descend(&mut self, seats: &[usize], left: Cards, weight: f64) -> ControlFlow<()> {
        /// A call costs about as much as trying so many hands.
        const STEPS_PER_CALL: usize = 16;
        let [seat, later @ ..] = seats else { return (self.visit)(&self.hands, weight) };
        let range = &self.question.ranges[*seat];
        self.steps = self.steps.saturating_sub(range.listed.len() + STEPS_PER_CALL);
        if self.steps == 0 || self.work.executor.is_cancelled() {
            return Break(());
        }
        range.hands_from(left).try_for_each(|(hand, its_weight)| {
            self.hands[*seat] = hand;
            self.descend(later, left - hand, product(weight, its_weight))
        })
    }
}
