//! How one deal ends.

use std::fmt;

use super::reason::{HALF_LABELS, Reason, write_winners};
use crate::game::{DealError, Game, Job, MAX_SEATS, Scoring, Seats, Value, check_deal};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Card, Cards, Verdict};
use crate::ranking::HandColumn;

/// How one deal ends: who wins, with what, and why. It displays as a line of the `text` format does.
///
/// At hi-lo its methods are about the high half, and [`Self::low`] has the same for the low half.
/// Seats are counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, derive_more::Debug)]
#[debug("{self}")]
pub struct Showdown {
    pub(crate) game: Game,
    hi_lo: bool,
    /// Which half of the pot the methods are about.
    half: usize,
    board: Cards,
    hands: [Cards; MAX_SEATS],
    /// Each seat's value, for each half of the pot.
    pub(crate) values: [[u16; MAX_SEATS]; 2],
}

impl Game {
    /// Judges one finished deal of up to ten `hands`. A hand with no cards is an empty seat. For
    /// many deals, an [`Evaluator`](crate::Evaluator) is faster.
    ///
    /// The arguments are [`Cards`], so that `parse` can infer its type. A slice or an array of
    /// [`Card`] converts with `into`, and [`Self::parse_deal`] reads a whole line.
    ///
    /// ```
    /// use showdown::{Cards, Game};
    ///
    /// let hands: [Cards; 3] = ["Kh Qs".parse()?, "As Ad".parse()?, "Jd Td".parse()?];
    /// let showdown = Game::Holdem.judge("2c 7d 9h Js 3c".parse()?, &hands)?;
    /// assert_eq!(showdown.winners().sole(), Some(1));
    /// assert_eq!(showdown.to_string(), "Hand 2 wins: Pair beats Pair (Aces vs Jacks)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(self, board: Cards, hands: &[Cards]) -> Result<Showdown, DealError> {
        Showdown::of(Job::Judge, self, false, board, hands)
    }

    /// Like [`Self::judge`], but the pot is split between the best high hand and the best low of
    /// eight or better.
    pub fn judge_hi_lo(self, board: Cards, hands: &[Cards]) -> Result<Showdown, DealError> {
        Showdown::of(Job::Judge, self, true, board, hands)
    }
}

impl Showdown {
    /// Values the hands of a deal that has the cards which `job` takes.
    pub(crate) fn of(
        job: Job,
        game: Game,
        hi_lo: bool,
        board: Cards,
        hands: &[Cards],
    ) -> Result<Self, DealError> {
        game.check_hi_lo(hi_lo)?;
        if hands.len() > MAX_SEATS {
            return Err(DealError::Seats(hands.len()));
        }
        check_deal(job, game, &board, hands, &Cards::EMPTY)?;
        Ok(Self::of_legal_deal(game, hi_lo, board, hands))
    }

    /// Values hands that are known to suit the game. They may share cards.
    pub(crate) fn of_legal_deal(game: Game, hi_lo: bool, board: Cards, hands: &[Cards]) -> Self {
        // Each seat takes a lane, so one vector values them all.
        let (mut own, mut values) = ([Cards::EMPTY; MAX_LANES], [[0; MAX_LANES]; 2]);
        own[..hands.len()].copy_from_slice(hands);
        let lanes = hands.len().next_multiple_of(MAX_LANES / 2);
        for (scoring, values) in game.variant().scorings(hi_lo).zip(&mut values) {
            let boards = [board; MAX_LANES];
            (scoring.evaluate)(
                Backend::best(),
                HandColumn::new(&boards[..lanes], &own[..lanes]),
                values,
            );
        }
        Self::new(
            game,
            hi_lo,
            board,
            hands.len(),
            |seat| hands[seat],
            |half, seat| values[half][seat],
        )
    }

    /// `own` gives each seat's cards, and `value` its value for each half of the pot.
    pub(crate) fn new(
        game: Game,
        hi_lo: bool,
        board: Cards,
        seats: usize,
        own: impl Fn(usize) -> Cards,
        value: impl Fn(usize, usize) -> u16,
    ) -> Self {
        let (mut hands, mut values) = ([Cards::EMPTY; MAX_SEATS], [[0; MAX_SEATS]; 2]);
        for seat in (0..seats).filter(|&seat| !own(seat).is_empty()) {
            hands[seat] = own(seat);
            (0..=usize::from(hi_lo)).for_each(|half| values[half][seat] = value(half, seat));
        }
        Self { game, hi_lo, half: 0, board, hands, values }
    }

    /// This deal with its methods about the low half, or `None` unless it was judged hi-lo. It is
    /// `Some` even if nobody has a low, and then has no winners.
    pub fn low(&self) -> Option<Self> {
        self.hi_lo.then_some(Self { half: 1, ..*self })
    }

    /// The board.
    pub fn board(&self) -> Cards {
        self.board
    }

    /// The own cards of `seat`. An empty seat has none.
    pub fn hand(&self, seat: usize) -> Cards {
        self.hands.get(seat).copied().unwrap_or_default()
    }

    /// The value that `seat` has. An empty seat has none, and neither has a hand with no low.
    pub fn value(&self, seat: usize) -> Option<Value> {
        Value::evaluated(self.scoring().ranking.id, *self.values[self.half].get(seat)?)
    }

    /// The five cards that make that value, in order of significance.
    pub fn best_five(&self, seat: usize) -> Option<[Card; 5]> {
        Some(self.scoring().best_five(self.value(seat)?.get(), self.board, self.hands[seat]))
    }

    /// The seats that win or tie. There are none if nobody has a low.
    pub fn winners(&self) -> Seats {
        self.winners_of(self.half)
    }

    /// The share of the whole pot that `seat` gets, from 0 to 1. At hi-lo it counts both halves.
    pub fn share(&self, seat: usize) -> f64 {
        share_of(seat, [0, 1].map(|half| self.winners_of(half)))
    }

    /// Why the winners win.
    pub fn reason(&self) -> Reason {
        let (rules, [best, runner_up]) = (self.scoring().ranking, self.two_best(self.half));
        let strength = |value| rules.strengths().strength(value);
        let verdict = || Verdict::between(strength(best), strength(runner_up), false).0;
        Reason::new(rules, self.winners(), [best, runner_up], verdict)
    }

    fn scoring(&self) -> Scoring {
        self.game.variant().scoring(self.half)
    }

    fn two_best(&self, half: usize) -> [u16; 2] {
        let keep_best = |[best, runner_up]: [u16; 2], &value: &u16| {
            [best.max(value), runner_up.max(best.min(value))]
        };
        self.values[half].iter().fold([0, 0], keep_best)
    }

    fn winners_of(&self, half: usize) -> Seats {
        let [best, _] = self.two_best(half);
        Seats::matching(MAX_SEATS, |seat| best > 0 && self.values[half][seat] == best)
    }

    fn write_sentence(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_heads_up = self.hands[2..].iter().all(|own| own.is_empty());
        write_winners(self.winners(), is_heads_up, f)?;
        write!(f, "{}", self.reason())
    }
}

/// The share of `seat`, given the winners of the high half and of the low. If there are none of
/// the low, the high takes the whole pot.
#[inline]
pub(crate) fn share_of(seat: usize, [high, low]: [Seats; 2]) -> f64 {
    // The table is indexed by the set of winners, since counting its bits can be a function call
    // unless the build enables the CPU's instruction for it.
    static EACH_GETS: [f64; 1 << MAX_SEATS] = array_of!(winners in 1 << MAX_SEATS => if winners == 0 { 0.0 } else { 1.0 / winners.count_ones() as f64 });
    // A seat that has not won looks up the empty set.
    let part = |winners: Seats| {
        let all_if_won = (winners.0 >> (seat % 16) & 1).wrapping_neg();
        EACH_GETS[usize::from(winners.0 & all_if_won) % EACH_GETS.len()]
    };
    if seat >= MAX_SEATS {
        return 0.0;
    }
    (part(high) + part(low)) * if low.is_empty() { 1.0 } else { 0.5 }
}

impl fmt::Display for Showdown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.low().filter(|_| self.half == 0) {
            None => self.write_sentence(f),
            Some(low) => [self, &low].into_iter().zip(HALF_LABELS).try_for_each(|(half, label)| {
                f.write_str(label)?;
                half.write_sentence(f)
            }),
        }
    }
}
