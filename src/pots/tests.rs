//! Properties of payouts on random deals, and cases with known answers.

use crate::kernel::Backend;
use crate::poker::Cards;
use crate::testing::{Random, complete};
use crate::{Bets, DealError, Deals, Evaluator, Game, Job, Showdown};

/// A random deal in which some seats have folded.
struct Case {
    game: Game,
    hi_lo: bool,
    board: Cards,
    hands: Vec<Cards>,
    bets: Vec<i64>,
}

impl Case {
    fn new(random: &mut Random, game: Game, board: usize, amounts: &[i64]) -> Self {
        let (deck, own) = (game.variant().ranking.deck, game.own_cards());
        let seats = (2 + random.below(9)).min((deck.len() - game.board_cards()) / own);
        let cards = random.cards_of(deck, board + seats * own);
        let bets: Vec<_> = (0..seats).map(|_| random.pick(amounts)).collect();
        let mut hands: Vec<Cards> = cards[board..].chunks(own).map(Cards::from).collect();
        let highest = (0..seats).max_by_key(|&seat| bets[seat]);
        (0..seats)
            .filter(|&seat| Some(seat) != highest && random.below(4) == 0)
            .for_each(|seat| hands[seat] = Cards::EMPTY);
        let hi_lo = game.variant().allows_hi_lo() && random.below(2) == 0;
        Self { game, hi_lo, board: Cards::from(&cards[..board]), hands, bets }
    }

    fn of_every_game() -> impl Iterator<Item = Self> {
        let mut random = Random::new(1);
        let games = Game::ALL.iter().cycle().take(4000);
        games.map(move |&game| {
            Self::new(&mut random, game, game.board_cards(), &[0, 1, 7, 50, 51, 333, (1 << 55) + 1])
        })
    }

    fn showdown(&self) -> Showdown {
        let judge = if self.hi_lo { Game::judge_hi_lo } else { Game::judge };
        judge(self.game, self.board, &self.hands).unwrap()
    }

    fn evaluator(&self) -> Evaluator {
        if self.hi_lo { Evaluator::hi_lo(self.game).unwrap() } else { Evaluator::new(self.game) }
    }

    /// The payouts on each of `boards`, end to end.
    fn settle_on(&self, boards: &[Cards]) -> Vec<i64> {
        let mut deals = Deals::new(self.game, self.hands.len()).unwrap();
        boards.iter().for_each(|&board| deals.push(board, &self.hands).unwrap());
        let mut payouts = vec![-1; boards.len() * self.hands.len()];
        self.evaluator().settle(&deals, &self.bets.repeat(boards.len()), &mut payouts).unwrap();
        payouts
    }
}

#[test]
fn chips_are_conserved_and_nobody_wins_more_than_they_matched() {
    for case in Case::of_every_game() {
        let payouts = case.settle_on(&[case.board]);
        assert_eq!(payouts, case.showdown().settle(&case.bets).unwrap().payouts);
        assert_eq!(payouts.iter().sum::<i64>(), case.bets.iter().sum::<i64>());
        for ((&paid, &bet), hand) in payouts.iter().zip(&case.bets).zip(&case.hands) {
            let most = if hand.is_empty() {
                0
            } else {
                case.bets.iter().map(|&other| other.min(bet)).sum()
            };
            assert!((0..=most).contains(&paid), "{:?} {payouts:?}", case.bets);
        }
    }
}

#[test]
fn every_kernel_pays_a_batch_as_its_deals_are_paid_alone() {
    for (&game, hi_lo) in Game::ALL.iter().flat_map(|game| [(game, false), (game, true)]) {
        let cases = Case::of_every_game().filter(|case| case.game == game && case.hi_lo == hi_lo);
        let (mut deals, mut bets, mut expected) = (Deals::new(game, 7).unwrap(), vec![], vec![]);
        for mut case in cases.filter(|case| case.hands.len() <= 7) {
            case.bets.resize(7, 0);
            deals.push(case.board, &case.hands).unwrap();
            expected.extend(case.showdown().settle(&case.bets).unwrap().payouts);
            bets.extend(case.bets);
        }
        if hi_lo && !game.variant().allows_hi_lo() {
            continue;
        }
        assert!(deals.len() > 100);
        for backend in Backend::supported() {
            let mut evaluator = Evaluator::with_engine(game, hi_lo, backend, None);
            let (mut bets, mut payouts) = (bets.clone(), vec![-1; bets.len()]);
            evaluator.settle(&deals, &bets, &mut payouts).unwrap();
            assert_eq!(payouts, expected, "{game} {backend:?}");

            bets[7 * 75] = -1;
            bets[7 * 75 + 1] = i64::MAX;
            assert_eq!(evaluator.settle(&deals, &bets, &mut payouts).unwrap_err().row, 75);
            let mut expected = expected.clone();
            expected[7 * 75..7 * 76].fill(-1);
            assert_eq!(payouts, expected, "{game} {backend:?}");
        }
    }
}

#[test]
fn reordering_the_seats_moves_only_odd_chips() {
    let mut moved = 0;
    for mut case in Case::of_every_game() {
        let settlement = case.showdown().settle(&case.bets).unwrap();
        case.hands.reverse();
        case.bets.reverse();
        for (seat, paid) in case.settle_on(&[case.board]).into_iter().rev().enumerate() {
            let halves = settlement.pots.iter().flat_map(|pot| [pot.winners, pot.low_winners]);
            let ties = halves.filter(|winners| winners.len() > 1 && winners.contains(seat)).count();
            assert!(paid.abs_diff(settlement.payouts[seat]) <= ties as u64);
            moved += u32::from(paid != settlement.payouts[seat]);
        }
    }
    assert!(moved > 50);
}

#[test]
fn the_expectation_is_the_mean_over_all_boards() {
    let mut random = Random::new(2);
    let games = Game::ALL.iter().filter(|game| game.board_cards() > 0).cycle();
    for (&game, board) in games.zip([0, 3, 4, 5].repeat(15)) {
        // These bets leave no odd chips, whatever the number of winners.
        let case = Case::new(&mut random, game, board, &[0, 1, 2, 5, 9].map(|it| it * 5040));
        let used = case.hands.iter().fold(case.board, |used, &hand| used | hand);
        let left = game.variant().ranking.deck - used;
        // Dead cards keep the number of boards small.
        let live = random.cards_of(left, left.len().min(if board == 0 { 13 } else { 30 }));
        let mut boards = Vec::new();
        complete(case.board, 5 - board, &live, &mut boards);
        let all = case.settle_on(&boards);

        let (seats, dead) = (case.hands.len(), left - live.into_iter().collect::<Cards>());
        let (mut deals, mut expected) =
            (Deals::for_job(Job::Equity, game, seats).unwrap(), vec![f64::NAN; seats]);
        deals.push_with_dead(case.board, &case.hands, dead).unwrap();
        case.evaluator().expected_payouts(&deals, &case.bets, &mut expected).unwrap();
        for (seat, expected) in expected.into_iter().enumerate() {
            let mean =
                all.iter().skip(seat).step_by(seats).sum::<i64>() as f64 / boards.len() as f64;
            assert!((expected - mean).abs() < 1e-6, "{game} {:?}: {expected} {mean}", case.bets);
        }
    }
}

fn hands<const N: usize>(hands: [&str; N]) -> [Cards; N] {
    hands.map(|hand| hand.parse().unwrap())
}

#[test]
fn a_side_pot_is_halved_only_if_one_of_its_own_contestants_has_a_low() {
    // Only the short stack has a low, which wins half of the main pot.
    let hands = hands(["As 2s 9c 9d", "Ks Kd Qc Jc", "Kh Tc Qd Jd"]);
    let showdown = Game::Omaha.judge_hi_lo("3h 4d 8c Kc Qh".parse().unwrap(), &hands).unwrap();
    assert_eq!(
        showdown.settle(&[40, 100, 100]).unwrap().to_string(),
        "Pot     Chips  Seats  Paid\n\
         Main      120  1 2 3  60 to seat 1 (low), 60 to seat 2 (high)\n\
         Side 1    120  2 3    120 to seat 2"
    );
    // With a folded seat's chips in the main pot, the high hand gets 100 of it, and all 40 of the side.
    assert_eq!(showdown.settle(&[50, 70, 70, 50]).unwrap().payouts, [100, 140, 0, 0]);
}

#[test]
fn odd_chips_go_to_the_high_half_and_then_to_the_lowest_seats() {
    let board = "2c 7d 9h Js 3c".parse().unwrap();
    let tie = Game::Holdem.judge(board, &hands(["As Kd", "Ah Kc", "4d 5h", ""])).unwrap();
    assert_eq!(tie.settle(&[50, 30, 10, 15]).unwrap().payouts, [63, 42, 0, 0]);
    let quartered = Game::Holdem.judge_hi_lo(board, &hands(["As 4d", "Ah 4c", "Kh Kd"])).unwrap();
    assert_eq!(quartered.settle(&[5, 5, 5]).unwrap().payouts, [4, 3, 8]);
}

#[test]
fn illegal_bets_name_their_row() {
    let mut deals = Deals::new(Game::Holdem, 3).unwrap();
    (0..2).for_each(|_| {
        deals.push("2c 7d 9h Js 3c".parse().unwrap(), &hands(["As Ad", "Kh Ks"])).unwrap()
    });
    for (bets, cause) in [
        ([5, -1, 5], DealError::NegativeBet(1)),
        ([i64::MAX, i64::MIN, 0], DealError::NegativeBet(1)),
        ([5, 5, 9], DealError::FoldedBet(2)),
        ([1 << 62, 1 << 62, 0], DealError::TooManyChips),
        ([i64::MAX; 3], DealError::TooManyChips),
    ] {
        let (all, mut evaluator) =
            ([[i64::MAX, 0, 0], bets].concat(), Evaluator::new(Game::Holdem));
        let (mut paid, mut expected) = ([7; 6], [7.0; 6]);
        let error = evaluator.settle(&deals, &all, &mut paid).unwrap_err();
        assert_eq!((error.row, error.cause), (1, cause));
        assert_eq!(paid, [i64::MAX, 0, 0, -1, -1, -1]);
        assert_eq!(evaluator.expected_payouts(&deals, &all, &mut expected), Err(error));
        assert_eq!(expected.map(f64::is_nan), [false, false, false, true, true, true]);
    }
    assert_eq!(
        Evaluator::new(Game::Holdem).evaluate(&deals).showdown(0).settle(&[5]),
        Err(DealError::Bets(1))
    );
}

#[test]
fn lengths_that_do_not_fit_are_errors_and_leave_no_stale_payouts() {
    let (mut deals, mut evaluator) =
        (Deals::new(Game::Holdem, 2).unwrap(), Evaluator::new(Game::Holdem));
    for pair in [["As Ad", "Kh Ks"], ["As Ad", "Qh Qs"]] {
        deals.push("2c 7d 9h Js 3c".parse().unwrap(), &hands(pair)).unwrap();
    }
    for (bets, room, cause) in [
        (Bets::new(&[5; 3]), 3, DealError::Bets(3)),
        (Bets::new(&[5; 4]), 3, DealError::Payouts(3)),
        (Bets::new(&[5; 4]).dead_money(&[1]), 4, DealError::DeadMoney(1)),
        (Bets::new(&[5; 4]).dead_money(&[-1, -1]), 4, DealError::NegativeDeadMoney),
        (Bets::new(&[5; 4]).dead_money(&[i64::MAX; 2]), 4, DealError::TooManyChips),
        (Bets::new(&[5; 4]).runs(0), 4, DealError::Runs(0)),
        (Bets::new(&[5; 2]).runs(3), 2, DealError::Runs(3)),
        (Bets::new(&[5; 2]).runs(2), 2, DealError::RunsDiffer),
    ] {
        let mut payouts = vec![7; room];
        assert_eq!(evaluator.settle(&deals, bets, &mut payouts).unwrap_err().cause, cause);
        assert_eq!(payouts, vec![-1; room]);
    }
}

#[test]
fn dead_money_goes_to_the_main_pot() {
    let board = ["2c 7d 9h Js 3c".parse().unwrap()];
    for (bets, own, paid) in [
        ([50, 1000, 1000], ["", "Kh Ks", "As Ad"], [0, 0, 2150]),
        ([300, 60, 300], ["Kh Ks", "As Ad", "Qh Qs"], [480, 280, 0]),
        ([100, 100, 100], ["As Ad", "", "Kh Ks"], [400, 0, 0]),
        // The ante took the whole stack of seat 2, who then plays for the ante alone.
        ([50, 0, 100], ["Kh Ks", "As Ad", "Qh Qs"], [100, 100, 50]),
    ] {
        let bets = Bets::new(&bets).dead_money(&[100]);
        assert_eq!(Game::Holdem.settle(&board, &hands(own), bets).unwrap().payouts, paid);
        let (mut deals, mut expected) = (Deals::new(Game::Holdem, 3).unwrap(), [0.0; 3]);
        deals.push(board[0], &hands(own)).unwrap();
        Evaluator::new(Game::Holdem).expected_payouts(&deals, bets, &mut expected).unwrap();
        assert_eq!(expected, paid.map(|chips| chips as f64));
    }
}

#[test]
fn only_a_contested_pot_needs_a_board() {
    let mut random = Random::new(3);
    let games = Game::ALL.iter().filter(|game| game.board_cards() > 0);
    for (&game, cards) in games.flat_map(|game| [0, 3, 4].map(|cards| (game, cards))) {
        let case = Case::new(&mut random, game, cards, &[1]);
        let dealt = random.cards_of(game.variant().ranking.deck - case.board, 12);
        let pair = [0, 6].map(|at| Cards::from(&dealt[at..][..game.own_cards()]));
        let mut deals = Deals::for_job(Job::Equity, game, 2).unwrap();
        deals.push(case.board, &[Cards::EMPTY, pair[1]]).unwrap();
        deals.push(case.board, &pair).unwrap();

        let mut payouts = [0; 4];
        let error = case.evaluator().settle(&deals, &[10, 501, 9, 9], &mut payouts).unwrap_err();
        assert_eq!((error.row, error.cause), (1, DealError::BoardSize(cards)));
        assert_eq!(payouts, [0, 511, -1, -1]);
        assert_eq!(game.settle(&[case.board], &pair[..1], &[20, 10]).unwrap().payouts, [30, 0]);
        assert_eq!(game.settle(&[case.board], &pair, &[9, 9]), Err(error.cause));
    }
}

#[test]
fn each_pot_is_divided_among_the_runs_and_an_earlier_run_gets_the_odd_chip() {
    let own = hands(["Kh Ks", "As Ad", "Qh Qs"]);
    let boards = hands(["Kc 7d 9h Js 3c", "2c 7d 9h Js 4c", "Qc 7d 9h Js 5c"]);
    // The main pot of 31 goes 11, 10 and 10, and the side pot of 44 goes 15, 15 and 14.
    let (bets, paid) = (Bets::new(&[10, 32, 32]).dead_money(&[1]).runs(3), [11, 40, 24]);
    assert_eq!(Game::Holdem.settle(&boards, &own, bets).unwrap().payouts, paid);

    let (mut deals, mut payouts) = (Deals::new(Game::Holdem, 3).unwrap(), [0; 3]);
    boards.iter().for_each(|&board| deals.push(board, &own).unwrap());
    let (mut evaluator, mut expected) = (Evaluator::new(Game::Holdem), [0.0; 3]);
    evaluator.settle(&deals, bets, &mut payouts).unwrap();
    evaluator.expected_payouts(&deals, bets, &mut expected).unwrap();
    assert_eq!((payouts, expected), (paid, [31.0 / 3.0, 119.0 / 3.0, 25.0]));
}
