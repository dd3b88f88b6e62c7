//! What `--summary` prints.

use serde::{Serialize, Serializer};
use showdown::{Category, Game, Report, Summary, Winner};

use crate::display::{HEADING, bar, count, join_lines};

/// The combined width of a category's label and its bar.
const LABEL_AND_BAR_COLUMNS: usize = 39;

/// Each seat's outright wins, and the ties: for the whole pot, or for one half of it under hi-lo.
pub struct Standings {
    /// The prefix of its rows in the table.
    label: &'static str,
    wins: Vec<u64>,
    ties: u64,
}

/// The standings for the high hand, followed under hi-lo by those for the low.
pub fn standings(summary: &Summary, seats: usize, hi_lo: bool) -> Vec<Standings> {
    let wins = |of: fn(&Summary, usize) -> u64| (1..=seats).map(|hand| of(summary, hand)).collect();
    let label = if hi_lo { "High: " } else { "" };
    let high = Standings { label, wins: wins(Summary::wins_of), ties: summary.wins(Winner::Tie) };
    let low =
        Standings { label: "Low: ", wins: wins(Summary::low_wins_of), ties: summary.low_ties() };
    if hi_lo { vec![high, low] } else { vec![high] }
}

#[derive(Serialize)]
struct JsonSummary<'a> {
    deals: u64,
    wins: &'a [u64],
    ties: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    low_wins: Option<&'a [u64]>,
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
pub fn json(summary: &Summary, standings: &[Standings], report: &Report) -> String {
    let (high, low) = (&standings[0], standings.get(1));
    let json = JsonSummary {
        deals: report.legal,
        wins: &high.wins,
        ties: high.ties,
        low_wins: low.map(|low| &low.wins[..]),
        low_ties: low.map(|low| low.ties),
        errors: report.illegal,
        categories: summary,
    };
    serde_json::to_string(&json).expect("a summary is plain data") + "\n"
}

/// A table for people.
pub fn table(summary: &Summary, standings: &[Standings], report: &Report, game: Game) -> String {
    let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let width = if standings.len() > 1 { "High: Hand 10 wins" } else { "Three of a Kind" }.len();
    let mut lines =
        vec![format!("{HEADING}{:width$} {:>15}{HEADING:#}", "Deals", count(report.legal))];
    for Standings { label, wins, ties } in standings {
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
            bar(share(hands, most.unwrap_or(0)), LABEL_AND_BAR_COLUMNS - width),
        ));
    }
    join_lines(&lines)
}
