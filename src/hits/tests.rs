use super::*;
use crate::{RangeOptions, Split};

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

#[test]
fn hands_get_the_names_that_players_give_them() {
    for (hand, board, names) in [
        ("9s 9d", "Kh 9h 4c", "set"),
        ("Ks 2d", "Kh Kd 4c", "trips"),
        ("9s 4d", "Kh 9h 4c", "two pair"),
        ("9s 4d", "Kh Kd 9h 4c", "middle pair"),
        ("Qs Qd", "Kh 9h 4c", "pocket pair below top"),
        ("As Ah", "Kh 9h 4c", "overpair, backdoor flush draw"),
        ("Ah Qh", "Jh 9h 4c", "ace high, flush draw, nut flush draw, overcards"),
        ("Kh 4s", "Ah 9h 4h", "weak pair, flush draw, nut flush draw"),
        ("Js 7d", "Kh Tc 9h", "no made hand, open-ended"),
        ("As 2d", "3h 4c Kh", "ace high, gutshot"),
        ("2s 2d", "5c 6c 7h 8d", "weak pair"),
        ("Ts 2d", "5c 6c 7h 8d", "no made hand, gutshot"),
        ("Ks Qd", "7c 7d 7h 7s", "no made hand, overcards"),
        ("2c 3d", "9c Tc Jc Qc Ac", "no made hand"),
        ("Kc 3d", "9c Tc Jc 4c Ac", "flush"),
    ] {
        let hits = Holding::new(cards(hand), cards(board)).unwrap().hits();
        assert_eq!(crate::base::join(hits, ", "), names, "{hand} on {board}");
    }
    assert_eq!(Made::of(cards("As Kd"), Cards::EMPTY), Err(DealError::BoardSize(0)));
}

#[test]
fn an_out_makes_a_seat_the_only_winner() {
    let outs = |game: Game, board, hands: [&str; 2], dead| {
        game.outs(cards(board), &hands.map(cards), cards(dead))
    };
    // The hands tie now, so only the hearts change anything.
    assert_eq!(
        outs(Game::Holdem, "9h 5h 2c", ["Kh Qh", "Kd Qs"], "Ah Jh").unwrap(),
        [cards("Th 8h 7h 6h 4h 3h 2h"), Cards::EMPTY]
    );
    // One heart in the hand makes no flush in Omaha.
    assert_eq!(
        outs(Game::Omaha, "9h 5h 2h Kc", ["Ah Qs Qd 7c", "Ks Kd 8c 8d"], "").unwrap()[0],
        Cards::EMPTY
    );
    assert_eq!(outs(Game::Holdem, "", ["Kh Qh", "Kd Qs"], ""), Err(DealError::BoardSize(0)));
}

#[test]
fn a_row_has_the_combos_and_the_equity_of_its_hands() {
    let ask = |first: &str, options| {
        let ranges = [first.parse().unwrap(), "AK,JTs".parse().unwrap()];
        Game::Holdem.range_equity(&ranges, cards("Kh 9h 4c"), Cards::EMPTY, options).unwrap()
    };
    let rows = ask("99:0.5,44:0.25,AhQh:0.5", RangeOptions::new().split_by(Split::Made)).hits;
    assert_eq!(
        crate::base::join(rows.iter().map(|row| row.hit), ", "),
        "set, ace high, flush draw, nut flush draw, backdoor flush draw"
    );
    assert!(
        (rows[0].equity - ask("99:0.5,44:0.25", RangeOptions::new()).ranges[0].equity).abs()
            < 1e-12
    );
    assert_eq!((rows[0].combos, rows[1].combos), (2.25, 0.5));
}
