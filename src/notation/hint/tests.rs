use super::*;
use crate::bulk::read::lines::tests::{HOLDEM, STUD, messages};
use crate::notation::grammar::Grammar;
use crate::notation::syntax::Syntax;
use crate::poker::Cards;
use crate::testing::Random;

const EQUITY: Syntax = Syntax { job: Job::Equity, players: Players::Any, ..HOLDEM };
const VALUE: Syntax = Syntax { job: Job::Value, ..STUD };

fn hint(syntax: Syntax, line: &str) -> String {
    let message = messages(line.as_bytes(), syntax).pop().expect(line);
    message.split_once("; ").map_or("", |(_, hint)| hint).to_owned()
}

/// The settings that a user has after making `changes`.
fn follow(mut syntax: Syntax, changes: &[Change], random: &mut Random) -> Syntax {
    for change in changes {
        match *change {
            Change::Job(job) => syntax = Syntax { job, ..Syntax::DEFAULT },
            Change::Game(ref games) => syntax.game = random.pick(games),
            Change::Players(players) => syntax.players = players,
            Change::BoardLast(board_last) => syntax.board_last = board_last,
            Change::IgnoreText => syntax.ignore_text = true,
            Change::SeparateDecks => syntax.separate_decks = true,
            Change::HiLo => {}
        }
    }
    syntax
}

#[test]
fn following_any_hint_reads_every_card_of_the_deal_that_was_written() {
    let (mut random, mut followed) = (Random::new(1), 0);
    for _ in 0..300 {
        let Some(syntax) = Syntax::numbered(random.below(1 << 20)) else { continue };
        let variant = syntax.game.variant();
        let hi_lo = variant.allows_hi_lo() && random.below(3) == 0;
        let needs_table = variant.fits_the_table() && random.below(3) == 0;
        let mut finder = HintFinder::new(syntax, Limits { hi_lo, needs_table });
        let mut grammar = Grammar::new(syntax);
        for _ in 0..40 {
            let written = random.pick(Game::ALL).variant();
            let (board, players) = (random.pick(written.streets()), 1 + random.below(4));
            let cards = random.cards(board + written.own * players);
            let board_last = random.below(2) == 1;
            let deal = random.written(&cards, board, written.own, board_last);
            let line = random.pick(&["", "", "id 7: "]).to_owned() + &deal;
            let follows_a_deal = random.below(4) == 0;
            let Err(fault) = grammar.read(line.as_bytes()).0 else { continue };
            let Some(Hint::Settings(choices)) = finder.find(fault, line.as_bytes(), follows_a_deal)
            else {
                continue;
            };
            for changes in choices {
                let (next, context) = (
                    follow(syntax, &changes, &mut random),
                    format!("{syntax:?} {line} {changes:?}"),
                );
                let variant = next.game.variant();
                assert!(next.check().is_ok() && (!hi_lo || variant.allows_hi_lo()), "{context}");
                assert!(
                    !needs_table || next.job != Job::Judge || variant.fits_the_table(),
                    "{context}"
                );
                assert!(!follows_a_deal || next.game == syntax.game, "{context}");
                let mut reader = Grammar::new(next);
                assert_eq!(reader.read(line.as_bytes()).0, Ok(true), "{context}");
                let all: Cards = cards.iter().copied().collect();
                assert_eq!(reader.scan.cards(0, reader.scan.count), all, "{context}");
                // No hand that is read has cards of two hands that were written.
                let layout = reader.layout;
                for seat in (0..layout.players).filter(|_| layout.players > 1) {
                    let own = reader.scan.cards(layout.seat_start(seat), layout.own);
                    let touched = cards[board..]
                        .chunks(written.own)
                        .filter(|hand| hand.iter().any(|&card| own.contains(card)));
                    let keeps_the_layout = matches!(changes[..], [Change::IgnoreText]);
                    assert!(keeps_the_layout || touched.count() <= 1, "{context}");
                }
                followed += 1;
            }
        }
    }
    assert!(followed > 500, "{followed}");
}

#[test]
fn a_line_that_is_grouped_as_a_different_deal_gets_the_settings_of_that_deal() {
    let any = |game| Syntax { game, players: Players::Any, ..STUD };
    for (syntax, line, expected) in [
        (any(Game::Holdem), "6s6h9dTcKs AhAd2c3d QcJc9s9h", "try the game omaha"),
        (
            any(Game::Five),
            "2d 7c 9h Js Kd  Ac Ah  4s 4c  9s 9d  Qh Th  5c 3c",
            "try the game holdem",
        ),
        (
            HOLDEM,
            "Qh7h2c AhKh QsQd JcJd",
            "try counting equity and the game holdem and any number of players",
        ),
        (
            any(Game::Holdem),
            "2c7d9h AhKh QsQd JcJd 4c4d",
            "try counting equity and the game holdem and any number of players",
        ),
        (EQUITY, "As Ad   Kh Qs   2c 7d 9h", "try the board last"),
        (Syntax { ignore_text: true, ..EQUITY }, "Qs Qd Ah Kh -- 2h 7h 9c", "try the board last"),
        (
            Syntax { players: Players::Exactly(2), ..EQUITY },
            "Qs8d3c AhKh JsJd TsTd",
            "try 3 players",
        ),
    ] {
        let expected = format!("the cards are grouped as a different deal; {expected}");
        assert_eq!(messages(line.as_bytes(), syntax), [expected]);
    }
}

#[test]
fn other_notations_are_named() {
    for (syntax, line, expected) in [
        (
            EQUITY,
            "QsQd:AhKh",
            r#"":" does not separate cards, so use a space, or try ignoring text"#,
        ),
        (VALUE, "H2 D3 S5 C9 DK", "the rank comes first"),
        (VALUE, "♠A♠K♠Q♠J♠10", "the rank comes first"),
        (VALUE, "13c 12c 11c 10c 9c", "ranks are 2 to 10"),
        (VALUE, "9 of Hearts, Ace of Spades", "write cards as a rank and a suit letter"),
        (VALUE, "🂡 🂮 🂭 🂫 🂪", "write Unicode's playing cards"),
        (EQUITY, "AKs:0.5 QhQd", "only a question about ranges"),
        (EQUITY, "Qs8d3c AhKh JsJd:0.9,7c6c:0.1", "only a question about ranges"),
        (EQUITY, "Qs8d3c KhJh 7c6c,AJo+", "only a question about ranges"),
        (EQUITY, "AhKh QsQd Qh7h2c 9h3s", "the two cards after the flop may be a hand"),
        (EQUITY, "Qs Qd Ah Kh | 2h 7h 9c", "try 2 players and the board last"),
        (
            Syntax { ignore_text: true, ..HOLDEM },
            "2;P1QsQd;P2AhKh;2c7d9hJs3c",
            r#""P1QsQd" is skipped as text"#,
        ),
    ] {
        assert!(hint(syntax, line).starts_with(expected), "{line}: {}", hint(syntax, line));
    }
}

#[test]
fn no_hint_drops_a_mistyped_hand_or_cuts_a_group() {
    assert_eq!(hint(EQUITY, "AsAd KhQs Jx9d"), "");
    let four_hands = "A:(Qs,Qd), B:(Ah,Kh), C:(5c,5d), D:(Jc,Td), board:2h,7h,9c";
    assert!(!hint(Syntax { ignore_text: true, ..EQUITY }, four_hands).contains("omaha"));
}

#[test]
fn trailing_spaces_change_no_hint() {
    for (syntax, line) in [(EQUITY, "As Ks Qs Js 9h 8h 7h 6h"), (VALUE, "Th9d8c4hAc=c")] {
        assert_eq!(hint(syntax, line), hint(syntax, &format!("{line}   ")));
    }
}
