use super::sources::Dialect;
use super::*;
use crate::game::{DealError, Game};

/// Cy is all-in for less on the flop, and Ann and Bob on the turn. Bob's ante is dead.
const STARS: &str = "\
PokerStars Hand #7: Tournament #5, $1+$0.10 USD Hold'em No Limit - Level II (10/20) - 2024/02/29 8:00:09 ET
Seat 1: Ann (900 in chips)
Seat 2: Bob (520 in chips, $1 bounty)
Seat 3: Cy (100 in chips)
Seat 4: Di (1,000 in chips) is sitting out
Bob: posts the ante 20
Ann: posts small blind 10
Bob: posts big blind 20
*** HOLE CARDS ***
Dealt to Ann [Ah Kh]
Cy: calls 20
Ann: calls 10
Bob: checks
*** FLOP *** [Qh 7h 2c]
Ann: bets 80
Bob: calls 80
Cy: calls 80 and is all-in
*** TURN *** [Qh 7h 2c] [3s]
Ann: bets 800 and is all-in
Bob: calls 400 and is all-in
Uncalled bet (400) returned to Ann
*** RIVER *** [Qh 7h 2c 3s] [9d]
Bob: shows [7s 7d]
Cy: shows [Qs Qd]
Bob collected 800 from side pot
Cy collected 320 from main pot
*** SUMMARY ***
Total pot 1120 | Rake 0
Board [Qh 7h 2c 3s 9d]
";

const GG: &str = "\
Poker Hand #RC1: Hold'em No Limit ($0.1/$0.25) - 2025/01/02 03:04:05
Seat 1: Hero ($10 in chips)
Seat 2: 9e1f ($12.5 in chips)
Cash Drop to Pot : total $1
Hero: posts small blind $0.1
9e1f: posts big blind $0.25
*** HOLE CARDS ***
Dealt to Hero [As Ad]
Dealt to 9e1f
Hero: raises $9.75 to $10 and is all-in
9e1f: calls $9.75
9e1f: shows [Ks Kd] (a pair of Kings)
*** FIRST FLOP *** [2c 7d 9h]
*** FIRST TURN *** [2c 7d 9h] [Js]
*** FIRST RIVER *** [2c 7d 9h Js] [3c]
*** SECOND FLOP *** [Kc 4d 8h]
*** SECOND TURN *** [Kc 4d 8h] [Ts]
*** SECOND RIVER *** [Kc 4d 8h Ts] [2d]
Hero: Pays Cashout Risk ($0.5)
Hero collected $9.9 from pot
9e1f collected $9.9 from pot
*** SUMMARY ***
Total pot $21 | Rake $1 | Jackpot $0.2 | Bingo $0
";

const WINAMAX: &str = "\
Winamax Poker - CashGame - HandId: #12-3-456 - Omaha Hi/Lo pot limit (0.50€/1€) - 2025/05/06 07:08:09 UTC
Seat 1: Jo (50€)
Seat 2: Jo calls (40€)
*** ANTE/BLINDS ***
Jo posts small blind 0.50€
Jo calls posts big blind 1€
Dealt to Jo [As 2s Kd Kh]
*** PRE-FLOP ***
Jo calls 0.50€
Jo calls checks
*** FLOP *** [3c 4d Qh]
Jo calls bets 2€
Jo raises 4€ to 6€
Jo calls folds
Jo collected 9.80€ from pot
*** SUMMARY ***
Total pot 9.80€ | Rake 0.20€
";

const PHH: &str = "\
[4]
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.5, 1]
starting_stacks = [inf, 2.5e1]
actions = ['d dh p1 QsQd', 'd dh p2 ????', 'p2 cbr 25 # all-in', 'p1 cc', 'p2 sm AhKh',
  'd db Qh7h2c', 'd db 3s', 'd db 9h']
currency = 'EUR'
";

fn all(text: &[u8]) -> Vec<(u64, Result<PlayedHand, HandError>)> {
    let (dialect, mut hands) = (Dialect::of(text).unwrap_or(Dialect::Site), Vec::new());
    dialect.read_hands(text, true, &mut |line, hand| hands.push((line, hand)));
    hands
}

fn read(text: &str) -> Result<PlayedHand, HandError> {
    let [(_, hand)] = all(text.as_bytes()).try_into().unwrap();
    hand
}

fn audit(text: &str) -> Audit {
    Auditor::new().audit(&read(text).unwrap())
}

fn nets(text: &str) -> Vec<f64> {
    read(text).unwrap().players().iter().map(|player| player.net.to_f64()).collect()
}

#[test]
fn side_pots_and_a_dead_ante_give_exact_expectations() {
    let (hand, audit) = (read(STARS).unwrap(), audit(STARS));
    assert_eq!((hand.number(), hand.currency(), hand.big_blind().to_f64()), ("7", "chips", 20.0));
    assert_eq!(hand.time().unwrap().to_string(), "2024-02-29T08:00:09");
    assert_eq!(
        hand.players().iter().map(|it| it.is_hero).collect::<Vec<_>>(),
        [true, false, false]
    );
    assert_eq!((nets(STARS), audit.check), (vec![-500.0, 280.0, 220.0], Check::Right));
    // Of 42 rivers, seven hearts give Ann the best hand, and the last seven gives Bob four of a kind.
    let wanted = [
        1120.0 * 7.0 / 42.0 - 500.0,
        (320.0 + 800.0 * 35.0) / 42.0 - 520.0,
        320.0 * 34.0 / 42.0 - 100.0,
    ];
    assert!(
        audit.expected_nets().iter().zip(wanted).all(|(got, it)| (got.to_f64() - it).abs() < 1e-5)
    );
}

#[test]
fn a_wrong_winner_is_mispaid_unless_the_better_hand_was_mucked_or_is_hidden() {
    let flush = STARS.replace("9d", "9h");
    assert_eq!(audit(&flush).check, Check::Mispaid);
    assert_eq!(
        audit(&flush.replace("Bob: shows", "Ann: mucks hand\nBob: shows")).check,
        Check::Right
    );
    assert_eq!(audit(&flush.replace("[7s 7d]", "[XX 7d]")).check, Check::Unchecked);
}

#[test]
fn two_boards_a_cash_drop_fees_and_a_cash_out() {
    let (hand, audit) = (read(GG).unwrap(), audit(GG));
    assert_eq!([hand.pot(), hand.rake()].map(|it| it.to_string()), ["21", "1.2"]);
    assert_eq!((nets(GG), audit.check, audit.is_all_in), (vec![-0.6, -0.1], Check::Right, true));
    assert!((audit.expected_nets()[0].to_f64() - (19.8 * 0.826366 - 10.0)).abs() < 1e-4);
    let unknown = GG.replace("Pays Cashout Risk", "Sells insurance");
    assert!(matches!(read(&unknown), Err(HandError::Unreadable(_))));
}

#[test]
fn winamax_counts_an_uncalled_bet_as_collected() {
    let hand = read(WINAMAX).unwrap();
    assert_eq!((hand.game(), hand.is_hi_lo(), hand.currency()), (Some(Game::Omaha), true, "EUR"));
    assert_eq!((nets(WINAMAX), hand.pot().to_f64()), (vec![2.8, -3.0], 6.0));
    assert_eq!(nets(&WINAMAX.replace('.', ",")), [2.8, -3.0]);
}

#[test]
fn phh_payouts_are_computed_if_they_are_missing() {
    assert_eq!((nets(PHH), audit(PHH).check), (vec![-25.0, 25.0], Check::Unchecked));
    assert_eq!(audit(&format!("{PHH}winnings = [49, 0]")).check, Check::Mispaid);
    assert_eq!(nets(&PHH.replace("9h'", "9h', 'd db 8s8d4c', 'd db 5s', 'd db Jc'")), [0.0, 0.0]);
    assert_eq!(read(&PHH.replace("'p2 sm AhKh',", "")), Err(HandError::NoPayouts));
    assert_eq!(nets(&PHH[4..].replace('\n', "\r")), [-25.0, 25.0]);
}

#[test]
fn each_fault_has_its_error() {
    let error = |old, new| read(&STARS.replace(old, new)).unwrap_err();
    assert!(matches!(error("Bob: calls 80\n", ""), HandError::DoesNotAddUp { .. }));
    assert_eq!(error("(100 in", "(99 in"), HandError::BeyondStack("Cy".into()));
    assert_eq!(error("[7s 7d]", "[7s 7h]"), DealError::Duplicate("7h".parse().unwrap()).into());
    assert_eq!(
        error("calls 400", "calls 0.4k"),
        HandError::Unreadable("Bob: calls 0.4k and is all-in".into())
    );
    assert_eq!(error("Di", "Cy"), HandError::SameName("Cy".into()));
    assert_eq!(error("Total pot", ""), HandError::CutShort);
    assert_eq!(error("Hold'em", "Fusion"), HandError::UnknownGame);
    assert_eq!(error("Bob: checks", "Hand cancelled"), HandError::Cancelled);
}

#[test]
fn a_damaged_header_costs_only_its_own_hand() {
    let found = all([STARS, &GG.replace("Hand #", "H"), WINAMAX].concat().as_bytes());
    let expected = [(0, read(STARS)), (35, Err(HandError::NoHeader)), (52, read(WINAMAX))];
    assert_eq!(found, expected);
}

#[test]
fn names_and_chat_are_never_actions() {
    for name in
        ["Ann: folds", "Seat 1", "Dealt to Ann", "*** FLOP ***", "B (7 in chips)", "Uncalled bet"]
    {
        assert_eq!(nets(&STARS.replace("Bob", name)), nets(STARS), "{name}");
    }
    let chat = "Ann: folds [observer] said, \"Poker Hand #2: Razz\"\nCy said, \"Cy collected 9 cashout\"\n*** FLOP";
    assert_eq!(read(&STARS.replace("*** FLOP", chat)), read(STARS));
}

#[test]
fn a_big_blind_that_is_all_in_for_less_comes_from_the_header() {
    let short = GG.replace("($12.5 in", "($0.2 in").replace("big blind $0.25", "big blind $0.2");
    let short = short.replace("9e1f: calls $9.75\n", "").replace("$9.9", "$0.1");
    assert_eq!(read(&short).unwrap().big_blind().to_string(), "0.25");
}

#[test]
fn stud_may_deal_one_card_to_all() {
    let text = "PokerStars Hand #1: 7 Card Stud Limit (C$1/C$2) - 2025/01/01 0:00:00\nSeat 1: A (5)\nSeat 2: B (5)\n\
                A: bets 1\nB: calls 1\n*** RIVER *** [As]\nA: shows [2c 3c 7d 8d Jh Ah As]\n\
                B: shows [2d 3d 7c 9c Qh Kh As]\nA collected 2 from pot\n*** SUMMARY ***\nTotal pot 2";
    assert_eq!((audit(text).check, read(text).unwrap().currency()), (Check::Right, "unknown"));
}

#[test]
#[cfg(feature = "internals")]
fn damaged_hands_never_panic_or_make_money() {
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    for round in 0..20_000 {
        let mut text = [STARS, GG, WINAMAX, PHH][round % 4].as_bytes().to_vec();
        for _ in 0..=below(3) {
            let [to, from] = [(); 2].map(|()| below(text.len()));
            let piece = text[from..text.len().min(from + below(12))].to_vec();
            text.splice(to..text.len().min(to + below(12)), piece);
        }
        crate::internals::fuzz::check_history(&text);
    }
}
