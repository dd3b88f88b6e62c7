//! What each player of a hand is due, by the rules of side pots.

use arrayvec::ArrayVec;

use super::Amount;
use super::hand::{MAX_RUNS, PlayedHand, Player};
use crate::engine::{Evaluator, Showdown};
use crate::game::{Deals, Game, MAX_SEATS};
use crate::poker::Cards;
use crate::pots::{Bets, Settlement};

/// An amount for each player.
pub(super) type Amounts = ArrayVec<Amount, MAX_SEATS>;

/// The end of a hand, where it can be told who has won.
pub(super) struct Showing<'a> {
    hand: &'a PlayedHand,
    /// The cards of the players who stayed and whose cards are all known.
    known: [Cards; MAX_SEATS],
    /// The hand's smallest unit in millionths, and the chips in that unit.
    pub unit: i64,
    bets: [i64; MAX_SEATS],
    dead_money: [i64; 1],
}

impl<'a> Showing<'a> {
    /// There is none if the game is not judged, a board is unfinished, or the cards of a player who
    /// may have won are hidden.
    pub fn of(hand: &'a PlayedHand) -> Option<Self> {
        let mut showing =
            Self { hand, known: [Cards::EMPTY; _], unit: 1, bets: [0; _], dead_money: [0] };
        if !hand.has_showdown() {
            return Some(showing);
        }
        let game = hand.game?;
        for (known, player) in showing.known.iter_mut().zip(&hand.players).filter(|it| !it.1.folded)
        {
            if player.cards.len() == game.own_cards() {
                *known = player.cards;
            } else if player.won > Amount::ZERO || !hand.has_payouts {
                return None;
            }
        }
        let is_finished =
            |board: &[_]| game.board_cards() == 0 || board.len() == game.board_cards();
        if !is_finished(hand.board()) || !hand.boards.iter().all(|board| is_finished(board)) {
            return None;
        }
        // The ledger has checked that every amount fits.
        let live = |player: &Player| (player.bet - player.dead).0 as i64;
        let dead = hand.pot.0 as i64 - hand.players.iter().map(live).sum::<i64>();
        let divides = |unit: &i64| {
            let is_whole =
                |player: &Player| live(player) % unit == 0 && player.won.0 as i64 % unit == 0;
            dead % unit == 0 && hand.players.iter().all(is_whole)
        };
        showing.unit = [1_000_000, 10_000].into_iter().find(divides).unwrap_or(1);
        showing.dead_money = [dead / showing.unit];
        showing
            .bets
            .iter_mut()
            .zip(&hand.players)
            .for_each(|(bet, it)| *bet = live(it) / showing.unit);
        Some(showing)
    }

    fn bets(&self, seats: usize) -> Bets<'_> {
        Bets::new(&self.bets[..seats]).dead_money(&self.dead_money).with_forfeits()
    }

    /// What each player is due before the rake. There is nothing if all who stayed have mucked.
    pub fn due(&self) -> Option<Amounts> {
        let (hand, players) = (self.hand, self.hand.players.iter());
        if !hand.has_showdown() {
            return Some(
                players.map(|it| if it.folded { Amount::ZERO } else { hand.pot }).collect(),
            );
        }
        let (game, mut hands) = (hand.game?, self.known);
        for (cards, _) in
            hands.iter_mut().zip(players).filter(|(_, it)| it.mucked && it.won == Amount::ZERO)
        {
            *cards = Cards::EMPTY;
        }
        let hands = &hands[..hand.players.len()];
        let run = |board: &[_]| Showdown::of_legal_deal(game, hand.hi_lo, board.into(), hands);
        let runs: ArrayVec<_, MAX_RUNS> = match game.board_cards() {
            0 => [run(&[])].into_iter().collect(),
            _ => hand.boards.iter().map(|board| run(board)).collect(),
        };
        let settlement = Settlement::new(&runs, self.bets(hands.len()).runs(runs.len())).ok()?;
        Some(settlement.payouts.iter().map(|chips| Amount((chips * self.unit).into())).collect())
    }

    /// The game and the board at the last action, if there was more to come and the cards of all who
    /// stayed are known.
    pub fn all_in(&self) -> Option<(Game, Cards)> {
        let (hand, shown) = (self.hand, self.hand.shown_at_last_action);
        let game = hand.game.filter(|game| hand.has_showdown() && shown < game.board_cards())?;
        let board = hand.board().get(..shown)?;
        let is_known = |(player, cards): (&Player, Cards)| player.folded || !cards.is_empty();
        let is_all_in = hand.players.iter().zip(self.known).all(is_known)
            && game.variant().streets().contains(&shown)
            && hand.boards.iter().all(|run| run.starts_with(board));
        is_all_in.then(|| (game, board.into()))
    }

    /// Each player's mean payout after the rake, over all ways to complete `board`. `deals` must have
    /// the most seats that there can be.
    pub fn expected(
        &self,
        board: Cards,
        evaluator: &mut Evaluator,
        deals: &mut Deals,
    ) -> Option<Amounts> {
        let (PlayedHand { pot, rake, players, .. }, mut payouts) = (self.hand, [0.0; MAX_SEATS]);
        deals.clear();
        deals.push(board, &self.known).ok()?;
        evaluator.expected_payouts(deals, self.bets(MAX_SEATS), &mut payouts).ok()?;
        let scale = self.unit as f64 * (*pot - *rake).0 as f64 / pot.0.max(1) as f64;
        Some(
            payouts[..players.len()]
                .iter()
                .map(|chips| Amount((chips * scale).round() as i128))
                .collect(),
        )
    }
}
