//! Choosing how to answer a question, and answering it.
//!
//! The choice rests on fixed estimates of cost, in nanoseconds on one core, and never on a clock. So
//! a question gets the same figures everywhere.

use super::options::{Method, RangeOptions, Split};
use super::question::Question;
use super::tally::{RangeEquities, Tally};
use super::work::{Shared, Work};
use super::{heads_up, one_by_one, sampling, search};
use crate::base::{InTurn, Quietly};
use crate::equity::Matchups;
use crate::errors::RangeError;
use crate::game::hand_range::Subsets;
use crate::game::{DealError, Game, HandRange};
use crate::kernel::Backend;
use crate::poker::{Cards, choose};

const DEFAULT_SAMPLES: u64 = 4_000_000;
/// A question with so few matchups is exact whatever that costs.
const ALWAYS_EXACT: u64 = 2000;
/// The most matchups that an exact answer goes through. They are counted first, which must be quick.
const MAX_MATCHUPS: u64 = 10_000_000;
/// The most that an exact answer may cost: ten minutes of one core.
const MAX_EXACT_COST: u64 = 600_000_000_000;
/// A question that costs less is not worth more threads.
const COST_OF_THREADS: u64 = 1_000_000;

/// A way to answer one question, and its cost.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    way: Way,
    pub cost: u64,
}

#[derive(Clone, Copy)]
enum Way {
    HeadsUp,
    /// With at most this number of matchups.
    OneByOne(u64),
    Samples(u64),
}

impl Game {
    /// The equity of 2 to 10 `ranges`, on a `board` of 0, 3, 4 or 5 cards and without the `dead`
    /// cards. It works on the calling thread, and [`Judge::range_equity`](crate::Judge::range_equity)
    /// gives the same figures on all cores.
    ///
    /// ```
    /// use showdown::{Cards, Game, RangeOptions};
    ///
    /// let (ranges, board) = (["KK+".parse()?, "JJ+".parse()?], "8s 5d 2c 3h".parse()?);
    /// let answer = Game::Holdem.range_equity(&ranges, board, Cards::EMPTY, RangeOptions::new())?;
    /// assert_eq!(format!("{:.4}", answer.ranges[0].equity), "0.7871");
    /// assert_eq!(answer.samples, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn range_equity(
        self,
        ranges: &[HandRange],
        board: Cards,
        dead: Cards,
        options: RangeOptions,
    ) -> Result<RangeEquities, RangeError> {
        answer_in_turn(self, false, &Question::new(self, ranges, board, dead)?, &options)
    }

    /// Like [`Self::range_equity`], but half of each pot goes to the best low of eight or better, if
    /// any hand has one.
    pub fn hi_lo_range_equity(
        self,
        ranges: &[HandRange],
        board: Cards,
        dead: Cards,
        options: RangeOptions,
    ) -> Result<RangeEquities, RangeError> {
        self.check_hi_lo(true).map_err(RangeError::Board)?;
        answer_in_turn(self, true, &Question::new(self, ranges, board, dead)?, &options)
    }
}

fn answer_in_turn(
    game: Game,
    hi_lo: bool,
    question: &Question,
    options: &RangeOptions,
) -> Result<RangeEquities, RangeError> {
    if game.board_cards() == 0 {
        return Err(RangeError::Board(DealError::NoBoard(game)));
    }
    options.check(game)?;
    let (backend, shared) = (Backend::best(), &Shared::default());
    let work = Work { game, hi_lo, backend, executor: &InTurn, shared };
    answer(&work, question, options, choose_way(&work, question, options)?)
}

pub(crate) fn choose_way(
    work: &Work,
    question: &Question,
    options: &RangeOptions,
) -> Result<Choice, RangeError> {
    let is_by_card = options.split == Some(Split::Card);
    if is_by_card && !matches!(question.board.len(), 3 | 4) {
        return Err(RangeError::NoNextCard);
    }
    if options.split == Some(Split::Made) && question.board.is_empty() {
        return Err(RangeError::MadeNeedsABoard);
    }
    if search::lacks_cards(question) {
        return Err(RangeError::NoDeal);
    }
    let (game, seats) = (work.game, question.ranges.len() as u64);
    let hands = seats * if game.own_cards() > 2 { 2 } else { 1 } * if work.hi_lo { 2 } else { 1 };
    // An exact split by card asks the question again for each card.
    let (repeats, to_come) = if is_by_card {
        (question.left.len() as u64, question.to_come() - 1)
    } else {
        (1, question.to_come())
    };
    // The time for one hand on all boards of a matchup, by the number of cards to come.
    let per_matchup = repeats * hands * [120, 200, 400, 0, 0, 40_000][to_come];
    let one_by_one =
        |matchups| Choice { way: Way::OneByOne(matchups), cost: matchups * per_matchup };
    // This is the cost of the slowest ranges. An exact answer is preferred up to that cost.
    let sampled = |samples: u64| Choice {
        way: Way::Samples(samples),
        cost: samples.saturating_mul(15 + 8 * hands),
    };

    if seats == 2
        && Matchups::suits(game, work.hi_lo)
        && !matches!(options.method, Method::Samples(_))
    {
        let [ours, theirs] = [0, 1].map(|seat| question.ranges[seat].size() as u64);
        let cost = match question.board.len() {
            0 => Matchups::cost(ours, theirs),
            _ => {
                let per_board =
                    if question.ranges[1].is_uniform() { 100 + 20 * ours.min(20) } else { 1500 };
                repeats * (10_000 + per_board * choose(question.left.len(), to_come) as u64)
            }
        };
        let other = one_by_one(ours * theirs);
        return Ok(if other.cost < cost { other } else { Choice { way: Way::HeadsUp, cost } });
    }
    let (most, otherwise) = match options.method {
        Method::Cheapest => {
            (ALWAYS_EXACT.max(sampled(DEFAULT_SAMPLES).cost / per_matchup), Some(DEFAULT_SAMPLES))
        }
        Method::Exact => (MAX_MATCHUPS.min(MAX_EXACT_COST / per_matchup), None),
        Method::Samples(samples) => (0, Some(samples)),
    };
    match (search::count(work, question, most), otherwise) {
        ((0, true), _) => Err(RangeError::NoDeal),
        ((matchups, true), _) => Ok(one_by_one(matchups)),
        ((1.., false), Some(samples)) => Ok(sampled(samples)),
        ((matchups, false), _) if matchups > most => Err(RangeError::TooManyMatchups),
        _ => Err(RangeError::Overlap),
    }
}

pub(crate) fn answer(
    work: &Work,
    question: &Question,
    options: &RangeOptions,
    choice: Choice,
) -> Result<RangeEquities, RangeError> {
    let quietly = Quietly(work.executor);
    let work =
        &if choice.cost < COST_OF_THREADS { Work { executor: &quietly, ..*work } } else { *work };
    let mut tally = Tally::new(options.split);
    let is_by_card = options.split == Some(Split::Card);
    let progress = work.progress(match choice.way {
        // A split by card goes through a matchup once for each card that it leaves.
        Way::OneByOne(matchups) if is_by_card => {
            matchups * (question.left.len() - question.own_cards()) as u64
        }
        Way::OneByOne(steps) | Way::Samples(steps) => steps,
        Way::HeadsUp if is_by_card => question.left.len() as u64,
        Way::HeadsUp => 1,
    });
    let add_all = |question: &Question, tally: &mut Tally| match choice.way {
        Way::HeadsUp => {
            heads_up::add_all(work, question, tally);
            progress(1);
        }
        _ => one_by_one::add_all(work, question, &progress, tally),
    };
    match choice.way {
        Way::Samples(samples) => {
            sampling::add_samples(work, question, options, samples, &mut tally)?
        }
        _ if is_by_card => {
            // Each matchup leaves equally many cards, so a card's probability is proportional to the
            // weight of the matchups that leave it.
            for card in Subsets::new(question.left, 1).take_while(|_| !work.executor.is_cancelled())
            {
                let mut part = Tally::new(None);
                add_all(&question.after(card), &mut part);
                tally.merge(&part);
                tally.add_to_row(card, &part.seats[0]);
            }
        }
        _ => add_all(question, &mut tally),
    }
    tally.figures(question, options.split)
}
