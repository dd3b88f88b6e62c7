//! What `--summary` prints.

use serde::{Serialize, Serializer};
use showdown::{Category, Game, Report, Summary, Winner};

use crate::terminal::{HEADING, bar, count, join_lines};

/// The combined width of a category's label and its bar.
const LABEL_AND_BAR_COLUMNS: usize = 39;

#[derive(Serialize)]
struct JsonSummary<'a> {
    deals: u64,
    wins: Vec<u64>,
    ties: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    low_wins: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    low_ties: Option<u64>,
    errors: u64,
    #[serde(serialize_with = "serialize_categories")]
    categories: &'a Summary,
}

fn serialize_categories<S: Serializer>(summary: &Summary, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(Category::ALL.map(|category| (category.to_string(), summary.hands(category))))
}

/// One line of JSON.
pub fn json(summary: &Summary, report: &Report, hi_lo: bool) -> String {
    let seats = || 1..=summary.seats();
    let json = JsonSummary {
        deals: report.legal,
        wins: seats().map(|seat| summary.wins_of(seat)).collect(),
        ties: summary.wins(Winner::Tie),
        low_wins: hi_lo.then(|| seats().map(|seat| summary.low_wins_of(seat)).collect()),
        low_ties: hi_lo.then(|| summary.low_ties()),
        errors: report.illegal,
        categories: summary,
    };
    serde_json::to_string(&json).expect("a summary is plain data") + "\n"
}

/// A table for people: each seat's wins, and then how often each category of hand came up.
pub fn table(summary: &Summary, report: &Report, game: Game, hi_lo: bool) -> String {
    let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let width = if hi_lo { "High: Hand 10 wins" } else { "Three of a Kind" }.len();
    let mut lines =
        vec![format!("{HEADING}{:width$} {:>15}{HEADING:#}", "Deals", count(report.legal))];
    let mut add_wins = |half: &str, wins_of: fn(&Summary, usize) -> u64, ties: u64| {
        let outright =
            (1..=summary.seats()).map(|n| (format!("{half}Hand {n} wins"), wins_of(summary, n)));
        for (label, wins) in outright.chain([(format!("{half}Ties"), ties)]) {
            let percent = 100.0 * share(wins, report.legal);
            lines.push(format!("{label:width$} {:>15} {percent:>9.4}%", count(wins)));
        }
    };
    add_wins(if hi_lo { "High: " } else { "" }, Summary::wins_of, summary.wins(Winner::Tie));
    if hi_lo {
        add_wins("Low: ", Summary::low_wins_of, summary.low_ties());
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
    let counts = Category::ALL.map(|category| summary.hands(category));
    let (all_hands, most) = (counts.iter().sum(), counts.into_iter().max().unwrap_or(0));
    for category in Category::ALL.into_iter().filter(|&category| game.probability(category) != 0.0)
    {
        let hands = summary.hands(category);
        lines.push(format!(
            "{category:width$} {:>15} {:>9.4}%{}  {}",
            count(hands),
            100.0 * share(hands, all_hands),
            if_odds_are_known(format!(" {:>9.4}%", 100.0 * game.probability(category))),
            bar(share(hands, most), LABEL_AND_BAR_COLUMNS - width),
        ));
    }
    join_lines(&lines)
}
