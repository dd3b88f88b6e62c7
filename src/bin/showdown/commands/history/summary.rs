//! The summary for people: the counts, the first faults, the players' totals and the chart.

use anstyle::{AnsiColor, Style};
use showdown::HistoryReport;

use super::terminal_chart;
use super::totals::{Row, Totals};
use crate::terminal::{
    FAINT, HEADING, WARNING, count, count_of, escaped, join_lines, signed, truncated,
};

/// How many heroes get a row, and how many other players.
const MOST_ROWS: usize = 20;
const GAIN: Style = AnsiColor::Green.on_default();
const LOSS: Style = AnsiColor::Red.on_default();

/// A cell's text and style.
type Cell = (String, Style);

pub fn text(report: &HistoryReport, totals: &Totals) -> String {
    let mut lines =
        vec![format!("{HEADING}{}{HEADING:#}", count_of(report.hands(), "hand")), counts(report)];
    if !totals.faults.is_empty() {
        lines.push(String::new());
        for (place, cause) in &totals.faults {
            lines.extend([
                format!("{WARNING}✗{WARNING:#} {}", escaped(place)),
                format!("    {cause}"),
            ]);
        }
        if let more @ 1.. = report.illegal + report.mispaid - totals.faults.len() as u64 {
            lines.push(format!("  and {} more, which --format csv lists", count(more)));
        }
    }
    let rows = totals.rows();
    if !rows.is_empty() {
        lines.push(String::new());
        lines.extend(players(&rows));
        lines.push(String::new());
        let no_chart = format!("{FAINT}For a chart, pick one player with --player NAME.{FAINT:#}");
        lines.extend(totals.chart().map_or(vec![no_chart], |chart| terminal_chart::draw(&chart)));
    }
    join_lines(&lines)
}

fn counts(report: &HistoryReport) -> String {
    let kinds = [
        (report.right, "right", GAIN),
        (report.mispaid, "mispaid", WARNING),
        (report.unchecked, "unchecked", Style::new()),
        (report.illegal, "illegal", WARNING),
        (report.cancelled, "cancelled", Style::new()),
        (report.repeated, "repeated", Style::new()),
    ];
    let show = |(hands, kind, style)| {
        let style: Style = if hands == 0 { FAINT } else { style };
        format!("{style}{} {kind}{style:#}", count(hands))
    };
    kinds.map(show).join(", ")
}

/// An amount with its sign, in cents unless it is chips.
pub fn amount(amount: f64, currency: &str) -> String {
    signed(amount, if currency == "chips" { 0 } else { 2 })
}

/// The table of the first `rows`.
fn players(rows: &[Row]) -> Vec<String> {
    let (heroes, others) = rows.split_at(rows.partition_point(|(.., total)| total.is_hero));
    let shown = heroes.iter().take(MOST_ROWS).chain(others.iter().take(MOST_ROWS));
    let heading = ["Player", "", "Hands", "Net", "Expected", "Luck", "Net", "Exp.", "Luck"];
    let mut table = vec![heading.map(|name| (name.to_owned(), HEADING))];
    table.extend(shown.map(cells));

    let widths: [usize; 9] = std::array::from_fn(|column| {
        table.iter().map(|row| row[column].0.chars().count()).max().unwrap_or(0)
    });
    let width_with = |gap: &str| widths.iter().sum::<usize>() + gap.len() * (widths.len() - 1);
    let gap = if width_with("  ") <= 80 { "  " } else { " " };
    let line = |row: &[Cell; 9]| {
        let cells =
            row.iter().zip(widths).enumerate().map(
                |(column, ((text, style), width))| match column {
                    0 | 1 => format!("{style}{text:width$}{style:#}"),
                    _ => format!("{style}{text:>width$}{style:#}"),
                },
            );
        cells.collect::<Vec<_>>().join(gap)
    };
    let width = width_with(gap);
    let mut lines = vec![format!("{FAINT}{:>width$}{FAINT:#}", "big blinds per 100")];
    lines.extend(table.iter().map(line));
    if let more @ 1.. = rows.len() + 1 - table.len() {
        let more = count(more as u64);
        lines.push(format!("{FAINT}and {more} more, which --summary --format csv lists{FAINT:#}"));
    }
    lines
}

fn cells(&(name, currency, total): &Row) -> [Cell; 9] {
    let colored = |text: String| match text.as_bytes().first() {
        Some(b'+') => (text, GAIN),
        Some(b'-') => (text, LOSS),
        _ => (text, FAINT),
    };
    let [net, expected, luck] = total.amounts().map(|it| colored(amount(it.to_f64(), currency)));
    let rates =
        total.rates().map(|rates| rates.map(|rate| signed(rate, usize::from(rate.abs() < 999.9))));
    let [net_rate, expected_rate, luck_rate] = rates.unwrap_or_default().map(colored);
    let name = (truncated(name, 16), if total.is_hero { HEADING } else { Style::new() });
    let (currency, hands) = ((currency.to_owned(), FAINT), (count(total.hands), Style::new()));
    [name, currency, hands, net, expected, luck, net_rate, expected_rate, luck_rate]
}
