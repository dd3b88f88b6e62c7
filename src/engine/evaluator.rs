//! Evaluating a chunk's deals with either engine.

use super::equity::{Counter, Shares};
use super::standings::Pot;
use super::table::Table;
use super::verdicts::{PatternTable, of_high_hands};
use crate::game::{Deals, Game, MAX_SEATS};
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::CardSet;
use crate::ranking::{ShortDeckOrder, UsualOrder};

/// What a printer asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    /// Only [`Outcomes::heads_up`], which is all that the main job says.
    HeadsUp,
    Pots,
    Equities,
}

/// How each deal ends, as far as that was needed. The columns are padded to whole vectors.
#[derive(Clone, Default)]
pub(crate) struct Outcomes {
    /// The codes of the [`Verdict`](crate::Verdict)s between two players.
    pub heads_up: Vec<u16>,
    /// One for each [`Scoring`](crate::game::Scoring).
    pub pots: [Pot; 2],
    pub equities: Vec<Shares>,
}

/// One worker's engine: the table if it is given one, and otherwise compute.
pub(crate) struct Evaluator<'a> {
    backend: Backend,
    game: Game,
    hi_lo: bool,
    table: Option<&'a Table>,
    made_by_value: Option<PatternTable>,
    dead: CardSet,
    counter: Option<Box<Counter>>,
    outcomes: Outcomes,
}

impl<'a> Evaluator<'a> {
    pub fn new(backend: Backend, game: Game, hi_lo: bool, table: Option<&'a Table>) -> Self {
        Self {
            backend,
            game,
            hi_lo,
            table,
            made_by_value: None,
            dead: CardSet::EMPTY,
            counter: None,
            outcomes: Outcomes::default(),
        }
    }

    /// Sets the cards that cannot come.
    pub fn with_dead(self, dead: CardSet) -> Self {
        Self { dead, ..self }
    }

    pub fn evaluate(&mut self, deals: &Deals, needs: Needs) -> &Outcomes {
        if needs == Needs::Equities {
            return self.count_equities(deals);
        }
        let Self { backend, table, ref mut made_by_value, ref mut outcomes, .. } = *self;
        let (variant, Outcomes { heads_up, pots, .. }) = (self.game.variant(), &mut *outcomes);
        let padded_len = deals.len().next_multiple_of(MAX_LANES);
        if padded_len == 0 {
            return outcomes;
        }
        let fused = match self.game {
            _ if variant.is_any_five_high() => {
                Some(of_high_hands::<UsualOrder> as fn(_, _, &mut _))
            }
            Game::ShortDeck => Some(of_high_hands::<ShortDeckOrder> as _),
            _ => None,
        };
        if let (Needs::HeadsUp, None, Some(fused)) = (needs, table, fused) {
            heads_up.resize(padded_len, 0);
            fused(backend, [deals.hands(0), deals.hands(1)], &mut heads_up[..]);
            return outcomes;
        }

        for (pot, scoring) in pots.iter_mut().zip(variant.scorings(self.hi_lo)) {
            let table = table.filter(|_| !scoring.ranking.is_low);
            fill_values(pot, deals, &|seat, values| match table {
                Some(table) => table.values(backend, deals.hands(seat), values),
                None => (scoring.evaluate)(backend, deals.hands(seat), values),
            });
            let (pairs, verdicts) = match needs {
                Needs::HeadsUp => ([&pot.values[0][..], &pot.values[1]], &mut *heads_up),
                _ if deals.seats() == 1 => continue,
                _ => {
                    pot.award(backend, deals.seats());
                    ([&pot.best[..], &pot.runner_up], &mut pot.verdicts)
                }
            };
            if !scoring.ranking.is_low {
                verdicts.resize(padded_len, 0);
                let made = made_by_value.get_or_insert_with(|| PatternTable::new(scoring.ranking));
                made.verdicts(backend, pairs, verdicts);
            }
        }
        outcomes
    }

    fn count_equities(&mut self, deals: &Deals) -> &Outcomes {
        let new_counter = || Box::new(Counter::new(self.backend, self.game, self.hi_lo));
        let counter = self.counter.get_or_insert_with(new_counter);
        self.outcomes.equities.clear();
        let mut hands = Vec::with_capacity(MAX_SEATS);
        for deal in 0..deals.len() {
            hands.clear();
            hands.extend(deals.players(deal));
            self.outcomes.equities.push(counter.count(deals.board(deal), &hands, self.dead));
        }
        &self.outcomes
    }
}

/// Has `evaluate` write each seat's column, and takes the values of empty seats away.
fn fill_values(pot: &mut Pot, deals: &Deals, evaluate: &dyn Fn(usize, &mut [u16])) {
    pot.values.resize(pot.values.len().max(deals.seats()), Vec::new());
    for (seat, values) in pot.values[..deals.seats()].iter_mut().enumerate() {
        values.resize(deals.len().next_multiple_of(MAX_LANES), 0);
        evaluate(seat, values);
        if deals.is_sometimes_empty(seat) {
            for (value, &own) in values.iter_mut().zip(deals.hands(seat).own) {
                *value *= u16::from(own != CardSet::EMPTY);
            }
        }
    }
}
