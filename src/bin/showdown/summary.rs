//! What `--summary` prints.

use showdown::{Category, Game, Report, Summary, Winner};

use crate::figures::{HEADING, bar, count, join_lines};

/// The columns that labels and bars share.
const BAR_ROOM: usize = 39;

/// How the whole pots went, or one half of them.
pub struct Standings {
    /// What its keys and its labels start with.
    key: &'static str,
    label: &'static str,
    wins: Vec<u64>,
    ties: u64,
}

pub fn pots(summary: &Summary, seats: usize, hi_lo: bool) -> Vec<Standings> {
    let wins = |of: fn(&Summary, usize) -> u64| (1..=seats).map(|hand| of(summary, hand)).collect();
    let label = if hi_lo { "High: " } else { "" };
    let high =
        Standings { key: "", label, wins: wins(Summary::wins_of), ties: summary.wins(Winner::Tie) };
    let low = Standings {
        key: "low_",
        label: "Low: ",
        wins: wins(Summary::low_wins_of),
        ties: summary.low_ties(),
    };
    if hi_lo { vec![high, low] } else { vec![high] }
}

/// One line of JSON.
pub fn json(summary: &Summary, pots: &[Standings], report: &Report) -> String {
    let fields = |Standings { key, wins, ties, .. }: &Standings| {
        let wins = wins.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        format!(r#""{key}wins":[{wins}],"{key}ties":{ties},"#)
    };
    let pots: String = pots.iter().map(fields).collect();
    let categories =
        Category::ALL.map(|name| format!(r#""{name}":{}"#, summary.hands(name))).join(",");
    let Report { legal, illegal, .. } = report;
    format!(r#"{{"deals":{legal},{pots}"errors":{illegal},"categories":{{{categories}}}}}"#) + "\n"
}

/// A table for people.
pub fn table(summary: &Summary, pots: &[Standings], report: &Report, game: Game) -> String {
    let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let width = if pots.len() > 1 { "High: Hand 10 wins" } else { "Three of a Kind" }.len();
    let mut lines =
        vec![format!("{HEADING}{:width$} {:>15}{HEADING:#}", "Deals", count(report.legal))];
    for Standings { label, wins, ties, .. } in pots {
        let outright =
            (1..).zip(wins).map(|(hand, wins)| (format!("{label}Hand {hand} wins"), wins));
        for (label, &wins) in outright.chain([(format!("{label}Ties"), ties)]) {
            let percent = 100.0 * share(wins, report.legal);
            lines.push(format!("{label:width$} {:>15} {percent:>9.4}%", count(wins)));
        }
    }
    lines.push(format!("{:width$} {:>15}", "Illegal lines", count(report.illegal)));
    lines.push(String::new());

    let if_odds_are_known =
        |text| if game.probability(Category::Pair).is_nan() { String::new() } else { text };
    let odds = if_odds_are_known(format!(" {:>10}", "At random"));
    lines.push(format!(
        "{HEADING}{:width$} {:>15} {:>10}{odds}{HEADING:#}",
        "Category", "Hands", "Share"
    ));
    let all_hands = Category::ALL.map(|category| summary.hands(category)).iter().sum();
    let most = Category::ALL.map(|category| summary.hands(category)).into_iter().max();
    for category in Category::ALL.into_iter().filter(|&category| game.probability(category) != 0.0)
    {
        let hands = summary.hands(category);
        lines.push(format!(
            "{category:width$} {:>15} {:>9.4}%{}  {}",
            count(hands),
            100.0 * share(hands, all_hands),
            if_odds_are_known(format!(" {:>9.4}%", 100.0 * game.probability(category))),
            bar(share(hands, most.unwrap_or(0)), BAR_ROOM - width),
        ));
    }
    join_lines(&lines)
}
