//! The columnar core, as its users see it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use showdown::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[expect(unsafe_code, reason = "counting allocations takes an allocator")]
// SAFETY: every call is passed on to `System` as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are those that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

fn every_game() -> impl Iterator<Item = (Game, bool)> {
    let games = Game::ALL.iter().flat_map(|&game| [(game, false), (game, true)]);
    games.filter(|&(game, hi_lo)| !hi_lo || game.ranking() == Ranking::High)
}

fn evaluator(game: Game, hi_lo: bool) -> Evaluator {
    if hi_lo { Evaluator::hi_lo(game).unwrap() } else { Evaluator::new(game) }
}

#[test]
fn text_batches_the_dealer_and_single_deals_all_agree() {
    for (game, hi_lo) in every_game() {
        let (generator, mut text, mut sentences) =
            (Generator::new(1).game(game).players(Players::Any), Vec::new(), Vec::new());
        generator.write_lines(4200, &mut text).unwrap();
        let judge = Judge::new().game(game).players(Players::Any).hi_lo(hi_lo);
        judge.judge(Input::reader(&text[..]), &mut sentences).unwrap();

        let mut from_batches = Vec::new();
        let collect = |batch: &Batch| {
            from_batches
                .extend((0..batch.deals().len()).map(|deal| batch.outcomes().showdown(deal)));
            Ok(())
        };
        judge.for_each_batch(Job::Judge, Input::reader(&text[..]), collect).unwrap();

        let (mut dealer, mut evaluator) = (generator.dealer().unwrap(), evaluator(game, hi_lo));
        let deals = dealer.deal(4200);
        let outcomes = evaluator.evaluate(deals);
        for (deal, sentence) in str::from_utf8(&sentences).unwrap().lines().enumerate() {
            let hands: Vec<_> = (0..deals.seats()).map(|seat| deals.hands(seat)[deal]).collect();
            let judge = if hi_lo { Game::judge_hi_lo } else { Game::judge };
            let alone = judge(game, deals.board(deal), &hands).unwrap();
            assert_eq!([from_batches[deal], outcomes.showdown(deal)], [alone; 2]);
            assert_eq!(alone.to_string(), sentence);
        }
        assert_eq!(from_batches.len(), 4200);
    }
}

#[test]
fn every_column_says_what_each_single_deal_does_with_seats_empty() {
    for (game, hi_lo) in every_game() {
        let mut dealer =
            Generator::new(2).game(game).players(Players::Exactly(4)).dealer().unwrap();
        let (full, mut deals) = (dealer.deal(300), Deals::new(game, 5).unwrap());
        for deal in 0..300 {
            let own =
                |seat| if deal >> seat & 1 == 1 { full.hands(seat)[deal] } else { Cards::EMPTY };
            if deals.push(full.board(deal), &[0, 1, 2, 3].map(own)) == Err(DealError::NoPlayers) {
                deals.push_empty();
            }
        }
        let mut evaluator = evaluator(game, hi_lo);
        let whole = evaluator.evaluate(&deals);
        for outcomes in [Some(whole), whole.low()].into_iter().flatten() {
            let each: Vec<_> = (0..300).map(|deal| outcomes.showdown(deal)).collect();
            assert!(each.iter().map(Showdown::winners).eq(outcomes.winners().iter().copied()));
            assert!(
                each.iter()
                    .map(|it| it.reason().to_string())
                    .eq(outcomes.reasons().map(|it| it.to_string()))
            );
            for seat in 0..5 {
                let values = each.iter().map(|it| it.value(seat).map_or(0, Value::get));
                assert!(values.eq(outcomes.values(seat).iter().copied()));
                assert!(
                    each.iter().map(|it| it.best_five(seat)).eq(outcomes.best_fives(seat)),
                    "{game}"
                );
                assert!(each.iter().map(|it| it.share(seat)).eq(outcomes.shares(seat)));
            }
        }
        for deal in 0..300 {
            let pot: f64 = (0..5).map(|seat| whole.showdown(deal).share(seat)).sum();
            assert!((pot - if deal % 16 == 0 { 0.0 } else { 1.0 }).abs() < 1e-12);
        }
    }
}

#[test]
fn a_quartered_pot() {
    let hands = ["Ac 2d Ks Kh", "", "Ad 2h 9s 9c"].map(cards);
    let showdown = Game::Omaha.judge_hi_lo(cards("3c 5d 8h Kd Qs"), &hands).unwrap();
    assert_eq!([0, 1, 2].map(|seat| showdown.share(seat)), [0.75, 0.0, 0.25]);
    assert_eq!(
        showdown.to_string(),
        "High: Hand 1 wins: Three of a Kind beats Pair | Low: Hands 1 and 3 tie: both have 8-5-3-2-A"
    );
    assert_eq!(showdown.low().unwrap().value(2).map(Value::ranking), Some(Ranking::AceToFive));
}

#[test]
fn equities_keep_their_seats_take_dead_cards_and_can_be_cancelled() {
    let mut deals = Deals::for_job(Job::Equity, Game::Holdem, 3).unwrap();
    let (flop, hands) = (cards("9h 5h 2c"), ["Kh Qh", "", "Kd Qs"].map(cards));
    deals.push(flop, &hands).unwrap();
    deals.push_with_dead(flop, &hands, cards("Ah 3h")).unwrap();
    deals.push_empty();
    deals.push(flop, &hands[..1]).unwrap();
    let mut evaluator = Evaluator::new(Game::Holdem);
    let equities = evaluator.equities(&deals);
    assert_eq!([0, 1, 2, 3].map(|deal| equities.boards(deal)), [990, 903, 0, 1081]);
    assert_eq!([0, 1, 2].map(|seat| equities.hand(0, seat).ties), [630, 0, 630]);
    assert_eq!(equities.shares(0).skip(2).collect::<Vec<_>>(), [0.0, 1.0]);

    let mut calls = 0;
    let stop_at_two = |done| {
        calls += 1;
        if done < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert!(evaluator.equities_with_progress(&deals, stop_at_two).is_none());
    assert_eq!(calls, 2);
}

#[test]
fn an_illegal_row_stops_the_numbers_or_leaves_an_empty_deal() {
    let mut hands: Vec<u8> = (0..100).flat_map(|_| 0..7).collect();
    (hands[7 * 60], hands[7 * 80]) = (3, 52);
    let mut deals = Deals::new(Game::Stud, 1).unwrap();
    let error = deals.extend_from_numbers(CardNumbers::new(&hands, 7)).unwrap_err();
    assert_eq!((error.to_string(), deals.len()), ("row 60: duplicate card 2s".to_owned(), 60));

    let mut errors = Vec::new();
    deals.clear();
    deals.extend_from_numbers_or(CardNumbers::new(&hands, 7), |error| {
        errors.push((error.row, error.cause))
    });
    assert_eq!((errors.len(), errors[1], deals.len()), (2, (80, DealError::NoSuchCard(52)), 100));
    let mut evaluator = Evaluator::new(Game::Stud);
    assert!(evaluator.evaluate(&deals).winners()[80].is_empty());
}

#[test]
fn a_hand_to_be_valued_has_only_a_board_that_its_game_has() {
    let push = |game, board, own| {
        Deals::for_job(Job::Value, game, 1).unwrap().push(cards(board), &[cards(own)])
    };
    assert_eq!(push(Game::Stud, "", "As Ks Qs Js Ts 2c"), Ok(()));
    assert_eq!(push(Game::Holdem, "Qs Js Ts", "As Ks"), Ok(()));
    assert_eq!(push(Game::Holdem, "Qs Js Ts 2c", "As"), Err(DealError::HandSize(1)));
    assert_eq!(push(Game::Five, "2c 3c 4c", "As Ks Qs Js Ts"), Err(DealError::BoardSize(3)));
}

#[test]
fn nothing_is_allocated_after_the_first_batch() {
    let mut dealer =
        Generator::new(3).game(Game::Holdem).players(Players::Exactly(3)).dealer().unwrap();
    let (mut evaluator, mut flops) =
        (evaluator(Game::Holdem, true), Deals::for_job(Job::Equity, Game::Holdem, 3).unwrap());
    let mut batch = || {
        let before = ALLOCATIONS.get();
        let outcomes = evaluator.evaluate(dealer.deal(3000));
        assert_eq!(outcomes.reasons().count() + outcomes.best_fives(0).count(), 6000);
        flops.clear();
        for _ in 0..20 {
            let mut numbers = dealer.next_cards().iter().map(|card| card.index());
            let numbers: [u8; 9] = std::array::from_fn(|_| numbers.next().unwrap());
            flops
                .extend_from_numbers(CardNumbers::new(&numbers[3..], 2).boards(&numbers[..3], 3))
                .unwrap();
        }
        assert_eq!(evaluator.equities(&flops).boards(19), 903);
        ALLOCATIONS.get() - before
    };
    assert!(batch() > 0);
    assert_eq!([batch(), batch(), batch()], [0; 3]);
}

#[test]
fn batches_come_in_order_with_their_illegal_lines() {
    let mut text = Vec::new();
    Generator::new(4).illegal_share(0.01).write_lines(150_000, &mut text).unwrap();
    let (mut next, mut illegal) = (1, 0);
    let check = |batch: &Batch| {
        for entry in batch.entries() {
            let lines: Vec<_> = match entry {
                Entry::Deals(deals) => batch.lines(deals).collect(),
                Entry::Illegal(line) => {
                    illegal += 1;
                    vec![line.number()]
                }
            };
            assert!(lines.iter().copied().eq(next..next + lines.len() as u64));
            next += lines.len() as u64;
        }
        Ok(())
    };
    let report = Judge::new()
        .threads(4)
        .for_each_batch(Job::Judge, Input::reader(&text[..]), check)
        .unwrap();
    assert_eq!((next, report.illegal, report.threads), (150_001, illegal, 4));
}

#[test]
fn a_panic_or_an_error_in_a_consumer_ends_an_endless_run() {
    let endless = || Input::reader(io::repeat(b'\n'));
    let judge = Judge::new().threads(4);
    let at_batch_60 = |fault: fn() -> io::Result<()>| {
        let mut batches = 0;
        move |_: &Batch| {
            batches += 1;
            if batches == 60 { fault() } else { Ok(()) }
        }
    };
    let failed = judge.for_each_batch(
        Job::Judge,
        endless(),
        at_batch_60(|| Err(io::ErrorKind::Other.into())),
    );
    assert!(matches!(failed, Err(Error::Write(_))));
    let run =
        || judge.for_each_batch(Job::Judge, endless(), at_batch_60(|| panic!("the caller's own")));
    let panic = catch_unwind(AssertUnwindSafe(run)).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"the caller's own"));
}

#[test]
fn conversions() {
    let list: Vec<Card> = Card::parse_list("Kd As").collect::<Result<_, _>>().unwrap();
    assert_eq!(
        [Cards::from(&list[..]), list.iter().collect(), Cards::from(list[0]) | list[1]],
        [cards("As Kd"); 3]
    );
    let error = Card::parse_list("As AKs").find_map(Result::err).unwrap();
    assert_eq!(
        (error.to_string(), error.hint()),
        (r#"unknown card "AKs""#.to_owned(), Some(&Hint::Range))
    );
    assert!(Game::ALL.iter().all(|game| game.to_string().parse() == Ok(*game)));
    assert!("bridge".parse::<Game>().unwrap_err().to_string().contains("holdem"));
    assert_eq!(
        [1404, 1405].map(|number| Ranking::ShortDeck.value(number).map(Value::get)),
        [Some(1404), None]
    );
}

#[test]
fn a_line_is_parsed_into_a_deal_or_refused_with_its_cause() {
    use showdown::ParseErrorKind::{CardCount, Grouping, UnknownCard};

    for (game, line, expected) in [
        (Game::Holdem, "AsAd KhQs 7c7d\r\n", "[] [[Ad As], [Kh Qs], [7c 7d]]"),
        (Game::Holdem, "9h5h2c | KhQh | KdQs # a flop", "[9h 5h 2c] [[Kh Qh], [Kd Qs]]"),
        (Game::Five, "2c3c4c5c7d AsKsQsJs9d", "[] [[7d 5c 4c 3c 2c], [As Ks Qs Js 9d]]"),
    ] {
        let deal = game.parse_deal(line).unwrap();
        assert_eq!(format!("{:?} {:?}", deal.board, deal.hands), expected);
    }
    for (game, line, kind) in [
        (Game::Holdem, "", CardCount(0)),
        (Game::Holdem, "AsAd", CardCount(2)),
        (Game::Holdem, "AsAd KhQs\n7c7d 2c2d", UnknownCard),
        (Game::Holdem, "2c 7d 9h Js 3c As Ad Kh Qs", Grouping),
        (Game::ShortDeck, "AsAd Kh2s", UnknownCard),
    ] {
        assert_eq!(game.parse_deal(line).unwrap_err().kind(), kind, "{line:?}");
    }
    let error = Game::Holdem.parse_deal("AKs QQ").unwrap_err();
    assert_eq!(error.hint(), Some(&showdown::Hint::Range));
}
