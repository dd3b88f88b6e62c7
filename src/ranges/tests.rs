//! The methods against each other and against going through every matchup, and the notation.

use super::question::Question;
use super::tally::Tally;
use super::work::{Shared, Work};
use super::*;
use crate::base::InTurn;
use crate::game::HandRange;
use crate::game::hand_range::Subsets;
use crate::kernel::Backend;
use crate::notation::range::check_notation;
use crate::notation::range::classes::Class;
use crate::poker::{Cards, choose};
use crate::testing::Random;
use crate::{Cancel, Card, Error, Event, Game, Judge, RangeError};

fn holdem() -> Judge {
    Judge::new().game(Game::Holdem)
}

fn ask(
    judge: &Judge,
    ranges: &str,
    board: &str,
    options: RangeOptions,
) -> Result<RangeEquities, Error> {
    let parse = |text| HandRange::parse(text, judge.syntax.game).unwrap();
    judge.range_equity(
        &ranges.split(" vs ").map(parse).collect::<Vec<_>>(),
        board.parse().unwrap(),
        options,
    )
}

/// A range of some `items` of every kind that short deck has too.
fn any_range(random: &mut Random, items: usize) -> String {
    let item = |_| {
        let mut ranks = *b"6789TJQKA";
        random.shuffle(&mut ranks);
        let ([a, b], kind) = ([ranks[0], ranks[1]].map(char::from), random.pick(&["s", "o", ""]));
        let hand = format!("{a}{}{b}{}", random.pick(&['s', 'h']), random.pick(&['s', 'c']));
        let items = [
            format!("{a}{a}"),
            format!("{a}{a}-{b}{b}"),
            format!("{a}{b}{kind}"),
            hand,
            format!("AT{kind}+"),
            format!("76{kind}-JT{kind}"),
        ];
        items[random.below(items.len())].clone() + random.pick(&["", "", ":0.5", "@3", ":0"])
    };
    (0..items).map(item).collect::<Vec<_>>().join(", ")
}

/// The oracle: each range's win, tie and equity, from the equity of every matchup.
fn by_matchups(
    game: Game,
    ranges: &[HandRange],
    board: &[Card],
    dead: &[Card],
) -> Option<Vec<[f64; 3]>> {
    let mut matchups = vec![(Vec::new(), board.iter().chain(dead).collect::<Cards>(), 1.0)];
    for range in ranges {
        let longer = |(hands, used, weight): (Vec<Vec<Card>>, Cards, f64)| {
            range.iter().filter(move |(hand, _)| (*hand & used).is_empty()).map(
                move |(hand, its)| {
                    (
                        [hands.clone(), vec![hand.into_iter().collect()]].concat(),
                        used | hand,
                        weight * its,
                    )
                },
            )
        };
        matchups = matchups.into_iter().flat_map(longer).collect();
    }
    let (total, mut sums) =
        (matchups.iter().map(|it| it.2).sum::<f64>(), vec![[0.0; 3]; ranges.len()]);
    for (hands, _, weight) in &matchups {
        let equity = game.equity(board, hands, dead).unwrap();
        for (sums, hand) in sums.iter_mut().zip(equity.hands) {
            let [win, tie] = [hand.wins, hand.ties].map(|it| it as f64 / equity.boards as f64);
            *sums = array_of!(nth in 3 => sums[nth] + [win, tie, hand.share][nth] * weight / total);
        }
    }
    (total > 0.0).then_some(sums)
}

#[test]
fn exhaustive_exact_answers_equal_going_through_every_matchup() {
    let mut random = Random::new(1);
    let mut answered = 0;
    for case in 0..32 {
        let (game, seats) =
            (random.pick(&[Game::Holdem, Game::ShortDeck]), if case % 5 == 4 { 3 } else { 2 });
        let cards = random.cards_of(game.variant().ranking.deck, 7);
        let (board, dead) = (&cards[..[0, 3, 4, 5][case % 4]], &cards[random.pick(&[5, 7])..]);
        let items = if seats == 3 { 1 } else { 2 };
        let ranges: Vec<_> = (0..seats)
            .map(|_| HandRange::parse(&any_range(&mut random, items), game).unwrap())
            .collect();
        let (judge, options) = (Judge::new().game(game).dead(dead), RangeOptions::new().exact());
        let answer = judge.range_equity(&ranges, board.iter().collect(), options);
        let Some(expected) = by_matchups(game, &ranges, board, dead) else {
            assert!(matches!(answer, Err(Error::Range(RangeError::NoDeal))), "{ranges:?}");
            continue;
        };
        let mut answers = vec![answer.unwrap()];
        assert_eq!(
            game.range_equity(&ranges, board.into(), dead.into(), options).as_ref(),
            Ok(&answers[0])
        );
        // So few matchups would otherwise be gone through one by one.
        for backend in Backend::supported().filter(|_| seats == 2) {
            let work =
                Work { game, hi_lo: false, backend, executor: &InTurn, shared: &Shared::default() };
            let question = Question::new(game, &ranges, board.into(), dead.into()).unwrap();
            let mut tally = Tally::new(None);
            heads_up::add_all(&work, &question, &mut tally);
            answers.push(tally.figures(&question, options.split).unwrap());
        }
        for (found, expected) in
            answers.iter().flat_map(|answer| answer.ranges.iter().zip(&expected))
        {
            let is_close = |(found, expected): (f64, &f64)| (found - expected).abs() < 1e-9;
            assert!(
                [found.win, found.tie, found.equity].into_iter().zip(expected).all(is_close),
                "{ranges:?} {board:?}"
            );
        }
        answered += 1;
    }
    assert!(answered > 16);
}

#[test]
fn sampling_is_unbiased_and_its_error_is_honest() {
    let omaha = Judge::new().game(Game::Omaha).hi_lo(true);
    for (judge, ranges, board) in [
        // These block each other, so dealing one player after another would be biased.
        (holdem(), "AA,72o vs AA,AKs,83s:0.2 vs AK,KK", "Ks 8d 2s"),
        (holdem(), "AhKh vs random vs QQ,JJ:0.5", "Qh 7h 2c 3d"),
        // Rejection alone would accept one deal in 200.
        (holdem(), "QQ+ vs KK+,QQ:0.3 vs QQ+ vs QQ+ vs AA,QQ", "Js 8d 2s"),
        // The same with equal weights, where the hands that fit are counted exactly.
        (holdem(), "QQ+ vs KK+ vs QQ+,AK vs QQ+ vs AA,QQ", "Js 8d 2s"),
        // Only the hands of tiny weight fit.
        (holdem(), "AA,KK:1e-8,76s:2e-8 vs AsAh,AsAd vs AcAh,AcAd", "Ks 8d 5s"),
        (omaha, "AhAd2c3d,KsKcQsJc:0.5 vs random:0.0001,As2s3s4h,AdKd2d4d:0", "6s 5h 9d Tc Kh"),
    ] {
        let exact = ask(&judge, ranges, board, RangeOptions::new().exact()).unwrap().ranges;
        let sample = |seed| {
            ask(&judge, ranges, board, RangeOptions::new().samples(4000).seed(seed)).unwrap()
        };
        let samples: Vec<_> = (0..25).map(sample).collect();
        for (seat, exact) in exact.iter().enumerate() {
            let score = |it: &RangeEquities| {
                (it.ranges[seat].equity - exact.equity) / it.ranges[seat].standard_error
            };
            let scores: Vec<_> = samples.iter().map(score).collect();
            let (mean, variance) = (
                scores.iter().sum::<f64>() / 25.0,
                scores.iter().map(|z| z * z).sum::<f64>() / 25.0,
            );
            assert!(mean.abs() < 0.8 && (0.3..2.2).contains(&variance), "{ranges}: {scores:?}");
        }
    }
}

#[test]
fn threads_and_kernels_change_no_figure() {
    let options = RangeOptions::new().samples(70_000).split_by(Split::Hand);
    let answer = |judge: Judge| ask(&judge, "TT+,AK vs random vs 20%", "", options).unwrap();
    let expected = answer(holdem().threads(1));
    for backend in Backend::supported() {
        assert_eq!(answer(holdem().threads(3).kernel(backend.kernel())), expected);
    }
}

#[test]
fn splits_add_up() {
    for (split, options) in [Split::Hand, Split::Card].into_iter().flat_map(|split| {
        [RangeOptions::new(), RangeOptions::new().samples(9000)].map(|options| (split, options))
    }) {
        for ranges in ["JJ+,AKs:0.5 vs 30%", "JJ+,AKs:0.5 vs 88 vs AhQh"] {
            let whole = ask(&holdem(), ranges, "Qs 8d 3c", options).unwrap().ranges[0].equity;
            let rows = ask(&holdem(), ranges, "Qs 8d 3c", options.split_by(split)).unwrap().split;
            assert!(rows.is_sorted_by(|a, b| a.equity + 1e-9 >= b.equity));
            assert!((rows.iter().map(|row| row.probability).sum::<f64>() - 1.0).abs() < 1e-9);
            assert!(
                (rows.iter().map(|row| row.probability * row.equity).sum::<f64>() - whole).abs()
                    < 1e-9
            );
        }
    }
}

#[test]
fn percentages_follow_equity_against_three_random_hands() {
    for (game, classes) in [(Game::Holdem, 169), (Game::ShortDeck, 81)] {
        let figures = |(seed, class): (u64, Class)| {
            let hand = class.hands().next().unwrap();
            let question = format!("{hand} vs random vs random vs random");
            let options = RangeOptions::new().samples(200_000).seed(seed);
            (class, ask(&Judge::new().game(game), &question, "", options).unwrap().ranges[0])
        };
        let all: Vec<_> = (0..).zip(Class::in_order(game)).map(figures).collect();
        assert_eq!(all.len(), classes);
        for (at, (class, better)) in all.iter().enumerate() {
            for (later, worse) in &all[at + 1..] {
                let error = better.standard_error.hypot(worse.standard_error);
                assert!(
                    class != later && better.equity + 4.0 * error > worse.equity,
                    "{class} {later}"
                );
            }
        }
    }
}

#[test]
fn percentages_are_those_of_pokerstove() {
    for (percentage, classes) in [
        ("5%", "88+,AJs+,KQs,AKo"),
        ("10%", "77+,A9s+,KTs+,QTs+,AJo+,KQo"),
        ("15%", "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"),
        ("20%", "66+,A4s+,K8s+,Q9s+,J9s+,T9s,A9o+,KTo+,QTo+,JTo"),
    ] {
        assert_eq!(percentage.parse::<HandRange>().unwrap(), classes.parse().unwrap());
    }
}

#[test]
fn tiny_weights_keep_their_ratios() {
    let (exact, sampled) = (RangeOptions::new().exact(), RangeOptions::new().samples(20_000));
    for (tiny, plain) in [
        ("JJ vs AA:1e-10,22:1e-12", "JJ vs AA,22:0.01"),
        ("JJ:1e-300 vs AA:1e-300,22:1e-302 vs 55:1e-300", "JJ vs AA,22:0.01 vs 55"),
        // The heavy hand is blocked, so the light ones decide.
        ("JsJh,JsJd vs JsJc,AA:1e-20,22:1e-21", "JsJh,JsJd vs AA,22:0.1"),
        // On the river these go to `heads_up`, where the weights fall into two bands.
        ("AsKs,AsQs,AsJs vs random:1e-30,AsAh,22+:2e-30,AsAd", "AsKs,AsQs,AsJs vs random:0.5,22+"),
    ] {
        for board in ["", "Qd 8d 3c", "Qd 8d 3c 4h 9s"] {
            let first = |ranges, options| ask(&holdem(), ranges, board, options).unwrap().ranges[0];
            let (expected, estimate) = (first(plain, exact).equity, first(tiny, sampled));
            assert!((first(tiny, exact).equity - expected).abs() < 1e-9, "{tiny} on {board}");
            assert!((estimate.equity - expected).abs() <= 4.0 * estimate.standard_error, "{tiny}");
        }
    }
    for options in [exact, sampled] {
        let beyond_f64 =
            ask(&holdem(), "AsAh,KK:1e-200 vs AsAd,QQ:1e-200 vs AsAc,JJ:1e-200", "", options);
        assert!(matches!(beyond_f64, Err(Error::Range(RangeError::TinyWeights))));
    }
}

#[test]
fn an_exact_answer_is_refused_by_its_work() {
    // Both have millions of matchups, but only the second has many boards for each.
    let choose = |board: &str| {
        let options = RangeOptions::new().exact();
        let (backend, shared) = (Backend::best(), &Shared::default());
        let work = Work { game: Game::Omaha6, hi_lo: false, backend, executor: &InTurn, shared };
        let ranges =
            ["AsKsQdJd2c3c", "random"].map(|it| HandRange::parse(it, Game::Omaha6).unwrap());
        let board = board.parse::<Cards>().unwrap();
        let question = Question::new(Game::Omaha6, &ranges, board, Cards::EMPTY).unwrap();
        plan::choose_way(&work, &question, &options).map(|_| ())
    };
    assert!(choose("9h 8h 7h 6h 5h").is_ok());
    assert_eq!(choose(""), Err(RangeError::TooManyMatchups));
}

#[test]
fn a_long_exact_answer_reports_progress_and_can_be_cancelled() {
    let exact = RangeOptions::new().exact();
    for (board, options, steps) in
        [("", exact, choose(48, 4)), ("2c 7d 9h", exact.split_by(Split::Card), choose(45, 4) * 41)]
    {
        let cancel = Cancel::new();
        let judge = Judge::new().game(Game::Omaha).cancel_with(cancel.clone());
        let judge = judge.on_event(move |event| {
            if let Event::Question { done, total } = event {
                assert!(total == steps as u64 && (1..total / 100).contains(&done));
                cancel.cancel();
            }
        });
        assert!(matches!(ask(&judge, "AsKsQdJd vs random", board, options), Err(Error::Cancelled)));
    }
}

#[test]
fn ambiguous_items_are_refused_with_both_spellings() {
    for (text, item, spellings) in [
        ("QQ Qs 8d 3c 2h", "QQ Qs 8d 3c 2h", r#""QQ,Qs8d,3c2h" or "QQ on Qs8d3c2h""#),
        ("As Ad Kh Qh", "As Ad Kh Qh", r#""AsAd,KhQh" or "AsAdKhQh" in Omaha"#),
        ("JJ,As Kd QQ 99", "As Kd QQ", r#""AsKd,QQ" or "AsKd QQ""#),
        ("AKs 50%", "AKs 50%", r#""AKs@50" or "AKs, 50%""#),
        ("22,5%", "22,5%", r#""22.5%" or "22, 5%""#),
        ("AA,33,33%", "33,33%", r#""33.33%" or "33, 33%""#),
        ("AA@22,5%", "AA@22,5%", r#""AA@22.5" or "AA@22, 5%""#),
        ("AK:0,75", "AK:0,75", r#""AK:0.75" or "AK:0, 75""#),
        ("AK@0,75", "AK@0,75", r#""AK@0.75" or "AK@0, 75""#),
        ("KK@1,AA@0.5,22", "AA@0.5", r#""AA:0.5" or "AA:0.005""#),
    ] {
        let error = text.parse::<HandRange>().unwrap_err().to_string();
        assert_eq!(error, format!("the item \"{item}\" is ambiguous; write {spellings}"));
    }
    for text in ["AsKd QhQs", "AKs, 50%", "5% AKs", "22, 5%", "JJ-88,5%", "AA@50,KK@0.5", "AA@1"] {
        assert!(text.parse::<HandRange>().is_ok(), "{text}");
    }
}

#[test]
fn items_name_their_hands() {
    for (text, combos, shown) in [
        ("As Kd, A♥K♣", 2.0, "AsKd,AhKc"),
        ("ka", 16.0, "AK"),
        ("1010+ k10s+", 42.0, "TT+,KTs+"),
        ("88-JJ,K6s-K9s,65s-T9s", 60.0, "JJ-88,K9s-K6s,T9s,98s,87s,76s,65s"),
        ("AKs+", 4.0, "AKs"),
        ("1%", 18.0, "QQ+"),
        ("100%", 1326.0, "random"),
        ("random,AA:0", 1320.0, "random,AA:0"),
        ("AK@50,AKs", 10.0, "AKs,AKo:0.5"),
        ("AK:0", 0.0, "random:0"),
        ("AsKs@33.3", 0.333, "AsKs:0.333"),
        ("AsKs:0.000000000001", 1e-12, "AsKs:1e-12"),
    ] {
        let range: HandRange = text.parse().unwrap();
        assert_eq!((range.combos(), range.to_string().as_str()), (combos, shown), "{text}");
    }
    let omaha = HandRange::parse("random:0.5, As Ks Qd Jd", Game::Omaha).unwrap();
    assert_eq!((omaha.combos(), omaha.iter().count()), (135_363.0, 270_725));
    assert_eq!(omaha.weight("As Ks Qd Jd".parse().unwrap()), 1.0);
}

#[test]
fn bad_items_are_named() {
    for (game, text, message) in [
        (Game::Holdem, "AA,AKx,zz", r#"unknown item "AKx""#),
        (Game::Holdem, "AAs", r#"unknown item "AAs""#),
        (Game::Holdem, "AsAs", r#"unknown item "AsAs""#),
        (Game::Holdem, "As,Kd", r#"unknown item "As""#),
        (Game::Holdem, "KJs-Q2s", r#"unknown item "KJs-Q2s""#),
        (Game::Holdem, "T9s+", r#"the item "T9s+" is ambiguous; write T9s or T9s-AKs"#),
        (Game::Holdem, "AK:1e-400", r#"bad number in "AK:1e-400""#),
        (Game::Holdem, "AK:50", r#"bad number in "AK:50""#),
        (Game::Holdem, "AK:nan", r#"bad number in "AK:nan""#),
        (Game::Holdem, "101%", r#"bad number in "101%""#),
        (Game::Holdem, " , ", "a range has no items"),
        (Game::ShortDeck, "A2s+", r#"the item "A2s+" needs a card"#),
        (Game::Omaha, "AA", r#"unknown item "AA""#),
    ] {
        let error = HandRange::parse(text, game).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn a_range_reads_back_as_it_displays() {
    let mut random = Random::new(2);
    for case in 0..300 {
        let start = random.pick(&["", "", "random,", "random:0.5,", "37%,"]);
        let text = start.to_owned() + &any_range(&mut random, 1 + case % 9);
        assert!(check_notation(&text, [Game::Holdem, Game::ShortDeck][case % 2]), "{text}");
    }
}

#[test]
fn subsets_are_all_there_and_in_order() {
    let cards: Cards = Random::new(3).hand(9);
    for len in 0..=10 {
        let subsets: Vec<_> = Subsets::new(cards, len).collect();
        assert_eq!(subsets.len(), choose(9, len));
        assert!(subsets.is_sorted_by(|a, b| a.0 < b.0));
        assert!(subsets.iter().all(|&set| set.len() == len && set & cards == set));
    }
}

#[test]
fn a_game_refuses_a_question_that_it_cannot_have() {
    let ask = |game: Game, hi_lo, options| {
        let ranges = ["random"; 2].map(|text| HandRange::parse(text, game).unwrap());
        let ask = if hi_lo { Game::hi_lo_range_equity } else { Game::range_equity };
        ask(game, &ranges, Cards::EMPTY, Cards::EMPTY, options).unwrap_err().to_string()
    };
    assert!(ask(Game::Stud, false, RangeOptions::new()).contains("stud has none"));
    assert!(ask(Game::ShortDeck, true, RangeOptions::new()).contains("hi-lo"));
    assert!(ask(Game::Omaha, true, RangeOptions::new().split_by(Split::Hand)).contains("two own"));
}

#[test]
fn a_hand_against_unknown_opponents_is_unbiased_and_its_error_is_honest() {
    for (game, hi_lo, hand, board, dead, opponents) in [
        (Game::Holdem, false, "Ah Kh", "Qh 7h 2c", "Jh", 1),
        (Game::ShortDeck, false, "7c 6d", "Ks 7h 6c 9d 9s", "", 2),
        (Game::Omaha, true, "As 2s Qd Jd", "Qh 7h 3c 9s 4d", "", 1),
    ] {
        let [hand, board, dead] = [hand, board, dead].map(|it| it.parse::<Cards>().unwrap());
        let judge = Judge::new().game(game).hi_lo(hi_lo).dead(&dead.iter().collect::<Vec<_>>());
        let question = hand.to_string() + &" vs random".repeat(opponents);
        let exact =
            ask(&judge, &question, &board.to_string(), RangeOptions::new().exact()).unwrap();
        let mut evaluator = crate::Evaluator::with_engine(game, hi_lo, Backend::best(), None);
        let score = |stream| {
            let options = SampleOptions::new().opponents(opponents).samples(1001).stream(stream);
            let found = evaluator.sampled_equity(board, hand, dead, options).unwrap();
            (found.equity - exact.ranges[0].equity) / found.standard_error
        };
        let scores: Vec<f64> = (0..400).map(score).collect();
        let [mean, variance] =
            [1, 2].map(|power| scores.iter().map(|z| z.powi(power)).sum::<f64>() / 400.0);
        assert!(mean.abs() < 0.2 && (0.75..1.3).contains(&variance), "{game}: {mean} {variance}");
    }
}

#[test]
fn questions_before_the_flop_get_the_same_answer_from_the_shared_table() {
    let answers = |text: String| {
        let mut answers = Vec::new();
        let (judge, input) =
            (Judge::new().game(Game::ShortDeck), crate::Input::reader(text.as_bytes()));
        judge.ranges(input, &mut answers, RangeOptions::new()).unwrap();
        String::from_utf8(answers).unwrap()
    };
    let narrow = "TT+,AK:0.5 vs 99+,AJs+\n";
    let first = answers(narrow.to_owned());
    assert!(answers("random vs 90%\n".repeat(2) + narrow).ends_with(&first));
}

#[test]
fn pasted_ranges_are_read_and_spelled_as_players_write_them() {
    let read = |text: &str| {
        text.parse::<HandRange>().map_or_else(|it| it.to_string(), |it| it.to_string())
    };
    for (text, shown) in [
        ("AhKh: 0.5, AsKs: 1.004", "AsKs,AhKh:0.5"),
        ("AA,[12,5]AKs,AQs[/12.50];KK", "KK+,AQs+:0.125"),
        ("{100:JJ+,AJs,40:22,KQo}", "JJ+,AJs,22:0.4,KQo:0.4"),
        ("{ A4s-2s, 99 - 77 }", "99-77,A4s-A2s"),
        ("AhQs+,KdJd-KdTd", "AhKs,AhQs,KdJd,KdTd"),
        ("1%-2%", "JJ-TT"),
        ("Q9s+,J9s+,T8s+,98s,87s", "Q9s+,J9s+,T8s+,98s,87s"),
    ] {
        assert_eq!(text.parse::<HandRange>(), shown.parse(), "{text}");
        assert!(text.contains('h') || read(text) == shown, "{text}: {}", read(text));
    }
    for (text, error) in [
        ("[50]AKs[/40]", "is not closed"),
        ("{AA", "is not closed"),
        ("{101:AA}", "bad weight"),
        ("[50]AKs:0.5[/50]", "two weights"),
        ("Th9h+", "Th9h-AhKh"),
        ("AhKh-AsJs", "unknown item"),
        ("KK(3A)", "MonkerSolver"),
        ("AAxx", "MonkerSolver"),
    ] {
        assert!(read(text).contains(error), "{text}: {}", read(text));
    }
}
