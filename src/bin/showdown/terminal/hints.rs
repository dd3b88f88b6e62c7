//! The library's hints, in terms of this command's options.

use showdown::{Change, Game, Hint, Job, Players};

use super::truncated;

/// What to tell a user who gives a range to a command that needs cards.
pub const FOR_RANGES: &str =
    "for ranges and unknown hands, try showdown ranges, as in AKs vs QQ+ vs random on Qs8d3c";

/// The advice that is printed for `hint`, after the reason why a line is illegal.
pub fn hint_wording(hint: &Hint) -> String {
    match hint {
        Hint::Settings(choices) if choices[..] == [[Change::BoardLast(false)]] => {
            "leave out --board-last".to_owned()
        }
        Hint::Settings(choices) => {
            let choices: Vec<_> = choices.iter().map(|changes| options(changes)).collect();
            format!("try {}", choices.join(", or "))
        }
        Hint::Separator { character, can_be_ignored: true, .. } => {
            format!("\"{character}\" does not separate cards, so use a space, or try --ignore-text")
        }
        Hint::History => "this is a hand history, so try showdown history".to_owned(),
        Hint::Range => FOR_RANGES.to_owned(),
        Hint::Header(names) => {
            let names: Vec<_> = names.iter().map(|name| truncated(name, 40)).collect();
            format!(
                "if this is a header, give --seats the hands' columns, among {}",
                names.join(", ")
            )
        }
        _ => hint.to_string(),
    }
}

/// What to type for one list of `changes`, such as `showdown equity --game omaha`. Options
/// that the suggested command has by default are left out.
fn options(changes: &[Change]) -> String {
    let defaults = match changes.first() {
        Some(Change::Job(Job::Equity)) => {
            vec![Change::Game(vec![Game::Holdem]), Change::Players(Players::Any)]
        }
        Some(Change::Job(_)) => vec![Change::Game(vec![Game::Stud])],
        _ => Vec::new(),
    };
    let needed = changes.iter().filter(|change| !defaults.contains(change));
    needed.map(option).collect::<Vec<_>>().join(" ")
}

fn option(change: &Change) -> String {
    let fixed = match change {
        Change::Job(job @ (Job::Equity | Job::Value)) => command_for(*job),
        Change::Game(games) => return format!("--game {}", any_of(games)),
        Change::Players(Players::Exactly(players)) => return format!("--players {players}"),
        Change::Players(Players::Any) => "--players any",
        Change::HiLo => "--hi-lo",
        Change::BoardLast(true) => "--board-last",
        Change::BoardLast(false) => "without --board-last",
        Change::IgnoreText => "--ignore-text",
        Change::SeparateDecks => "--separate-decks",
        _ => return change.to_string(),
    };
    fixed.to_owned()
}

/// What to type to run `job`.
pub fn command_for(job: Job) -> &'static str {
    match job {
        Job::Value => "showdown value",
        Job::Equity => "showdown equity",
        _ => "showdown",
    }
}

/// `stud`, `stud or razz`, or `stud, razz or five`.
fn any_of(games: &[Game]) -> String {
    match &games.iter().map(|game| game.name()).collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        only => only.concat(),
    }
}
