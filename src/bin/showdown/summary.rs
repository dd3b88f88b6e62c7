//! What `--summary` prints.

use showdown::{Category, Game, Report, Summary, Winner};

use crate::figures::{HEADING, bar, count, join_lines};

const BAR_COLUMNS: usize = 24;

/// One line of JSON.
pub fn json(summary: &Summary, report: &Report) -> String {
    let [first, second, ties] =
        [Winner::First, Winner::Second, Winner::Tie].map(|w| summary.wins(w));
    let categories =
        Category::ALL.map(|name| format!(r#""{name}":{}"#, summary.hands(name))).join(",");
    let Report { legal, illegal, .. } = report;
    format!(
        r#"{{"deals":{legal},"wins":[{first},{second}],"ties":{ties},"errors":{illegal},"categories":{{{categories}}}}}"#
    ) + "\n"
}

/// A table for people.
pub fn table(summary: &Summary, report: &Report, game: Game) -> String {
    let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let mut lines =
        vec![format!("{HEADING}{:<15} {:>15}{HEADING:#}", "Deals", count(report.legal))];
    for (label, winner) in
        [("Hand 1 wins", Winner::First), ("Hand 2 wins", Winner::Second), ("Ties", Winner::Tie)]
    {
        let wins = summary.wins(winner);
        let percent = 100.0 * share(wins, report.legal);
        lines.push(format!("{label:<15} {:>15} {percent:>9.4}%", count(wins)));
    }
    lines.push(format!("{:<15} {:>15}", "Illegal lines", count(report.illegal)));
    lines.push(String::new());

    lines.push(format!(
        "{HEADING}{:<15} {:>15} {:>10} {:>10}{HEADING:#}",
        "Category", "Hands", "Share", "At random"
    ));
    let most = Category::ALL.map(|category| summary.hands(category)).into_iter().max();
    for category in Category::ALL {
        let hands = summary.hands(category);
        lines.push(format!(
            "{category:<15} {:>15} {:>9.4}% {:>9.4}%  {}",
            count(hands),
            100.0 * share(hands, 2 * report.legal),
            100.0 * game.probability(category),
            bar(share(hands, most.unwrap_or(0)), BAR_COLUMNS),
        ));
    }
    join_lines(&lines)
}
