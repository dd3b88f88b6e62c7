//! What `--summary` prints.

use showdown::{Category, Game, Report, Summary, Winner};

use crate::figures::{HEADING, bar, count, join_lines};

const BAR_COLUMNS: usize = 24;

/// One line of JSON.
pub fn json(summary: &Summary, report: &Report, seats: usize) -> String {
    let wins: Vec<_> = (1..=seats).map(|hand| summary.wins_of(hand).to_string()).collect();
    let (wins, ties) = (wins.join(","), summary.wins(Winner::Tie));
    let categories =
        Category::ALL.map(|name| format!(r#""{name}":{}"#, summary.hands(name))).join(",");
    let Report { legal, illegal, .. } = report;
    format!(
        r#"{{"deals":{legal},"wins":[{wins}],"ties":{ties},"errors":{illegal},"categories":{{{categories}}}}}"#
    ) + "\n"
}

/// A table for people.
pub fn table(summary: &Summary, report: &Report, seats: usize, game: Game) -> String {
    let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let mut lines =
        vec![format!("{HEADING}{:<15} {:>15}{HEADING:#}", "Deals", count(report.legal))];
    let outright = (1..=seats).map(|hand| (format!("Hand {hand} wins"), summary.wins_of(hand)));
    for (label, wins) in outright.chain([("Ties".to_owned(), summary.wins(Winner::Tie))]) {
        let percent = 100.0 * share(wins, report.legal);
        lines.push(format!("{label:<15} {:>15} {percent:>9.4}%", count(wins)));
    }
    lines.push(format!("{:<15} {:>15}", "Illegal lines", count(report.illegal)));
    lines.push(String::new());

    lines.push(format!(
        "{HEADING}{:<15} {:>15} {:>10} {:>10}{HEADING:#}",
        "Category", "Hands", "Share", "At random"
    ));
    let all_hands = Category::ALL.map(|category| summary.hands(category)).iter().sum();
    let most = Category::ALL.map(|category| summary.hands(category)).into_iter().max();
    for category in Category::ALL {
        let hands = summary.hands(category);
        lines.push(format!(
            "{category:<15} {:>15} {:>9.4}% {:>9.4}%  {}",
            count(hands),
            100.0 * share(hands, all_hands),
            100.0 * game.probability(category),
            bar(share(hands, most.unwrap_or(0)), BAR_COLUMNS),
        ));
    }
    join_lines(&lines)
}
