//! Reports side by side, as a table for people.

use std::collections::HashMap;

use crate::commands::bench::report::{BenchReport, Row, Times};
use crate::terminal::{HEADING, bar, count_of, time, truncated};

const NAME_COLUMNS: usize = 28;
/// The width of a rate with its spread. In all reports but the first, a ratio follows.
const RATE_COLUMNS: usize = 12;
const RATIO_COLUMNS: usize = 7;
/// With more reports than this, the table has no room for bars, and a separate chart follows it.
const MAX_REPORTS_WITH_BARS: usize = 2;
const BAR_COLUMNS: usize = 9;

/// Millions of lines a second, and the spread as a share of that.
#[derive(Clone, Copy)]
struct Rate {
    median: f64,
    spread: f64,
}

impl Rate {
    fn new(report: &BenchReport, times: &Times) -> Self {
        Self { median: report.rate(times), spread: times.spread() }
    }

    fn overlaps(self, other: Self) -> bool {
        (self.median - other.median).abs()
            <= self.median * self.spread + other.median * other.spread
    }
}

/// The table's rows: each has a name, and the best rate of each report under that name.
fn rates(reports: &[BenchReport]) -> Vec<(String, Vec<Option<Rate>>)> {
    let (mut rows, mut places) = (Vec::<(String, Vec<Option<Rate>>)>::new(), HashMap::new());
    let mut enter = |name: &str, column: usize, rate: Rate| {
        let place = *places.entry(name.to_owned()).or_insert_with(|| {
            rows.push((name.to_owned(), vec![None; reports.len()]));
            rows.len() - 1
        });
        let best = &mut rows[place].1[column];
        *best = best.filter(|best| best.median > rate.median).or(Some(rate));
    };
    let mut measured = Vec::new();
    for (column, report) in reports.iter().enumerate() {
        measured
            .extend(report.rows.iter().map(|row| (column, row, Rate::new(report, &row.seconds))));
    }
    // The "fastest" rows let machines be compared that have no kernel or core count in common.
    for &(column, _, rate) in &measured {
        enter("fastest", column, rate);
    }
    for &(column, _, rate) in measured.iter().filter(|(_, row, _)| row.threads == 1) {
        enter("fastest on one thread", column, rate);
    }
    for &(column, row, rate) in &measured {
        enter(&name_of(&reports[column], row), column, rate);
    }
    for (column, report) in reports.iter().enumerate() {
        enter("only counting the lines", column, Rate::new(report, &report.count_lines_seconds));
    }
    rows
}

fn name_of(report: &BenchReport, row: &Row) -> String {
    let all_cores = row.threads == report.machine.cores;
    let threads =
        if all_cores { "all cores".to_owned() } else { count_of(row.threads as u64, "thread") };
    format!("{} {}, {threads}", truncated(&row.engine, 12), truncated(&row.kernel, 12))
}

pub fn render(reports: &[BenchReport], labels: &[String]) -> Vec<String> {
    let bar_columns = if reports.len() <= MAX_REPORTS_WITH_BARS { 1 + BAR_COLUMNS } else { 0 };
    let width = |column: usize| RATE_COLUMNS + RATIO_COLUMNS * column.min(1) + bar_columns;
    let text_row = |name: &str, texts: &[String]| {
        let cell = |(column, text): (usize, &String)| {
            let text = format!(" {:>6}", truncated(text, width(column) - 1));
            format!("{text:0$}", width(column))
        };
        format!("{name:NAME_COLUMNS$}{}", texts.iter().enumerate().map(cell).collect::<String>())
    };
    let heading = text_row("M lines/s", labels);
    let mut lines = vec![format!("{HEADING}{}{HEADING:#}", heading.trim_end())];
    let rates = rates(reports);
    for (name, rates) in &rates {
        let cell = |(column, cell): (usize, Option<String>)| {
            cell.unwrap_or_else(|| format!("{:1$}", "      -", width(column)))
        };
        let cells: String = cells(rates, bar_columns, 0).enumerate().map(cell).collect();
        lines.push(format!("{name:NAME_COLUMNS$}{cells}"));
    }
    let build_time = |report: &BenchReport| report.table_build_seconds.map_or("-".to_owned(), time);
    lines.push(text_row("table built in", &reports.iter().map(build_time).collect::<Vec<_>>()));

    if reports.len() > MAX_REPORTS_WITH_BARS {
        lines.extend([String::new(), format!("{HEADING}fastest{HEADING:#}")]);
        let chart = labels.iter().zip(cells(&rates[0].1, 30, RATIO_COLUMNS));
        lines.extend(chart.map(|(label, cell)| {
            format!("{:NAME_COLUMNS$}{}", truncated(label, NAME_COLUMNS), cell.unwrap_or_default())
        }));
    }
    lines.extend([
        String::new(),
        "≈ marks a ratio that lies within the spreads, and so may be noise.".to_owned(),
    ]);
    lines
}

/// Each rate with its spread, its ratio to the first, and a bar on the scale of the row. The first
/// rate has no ratio, and gets `blanks` spaces instead.
fn cells(
    rates: &[Option<Rate>],
    bar_columns: usize,
    blanks: usize,
) -> impl Iterator<Item = Option<String>> {
    let most = rates.iter().flatten().map(|rate| rate.median).fold(0.0, f64::max);
    rates.iter().enumerate().map(move |(column, &rate)| {
        let rate = rate?;
        let ratio = match rates[0] {
            _ if column == 0 => " ".repeat(blanks),
            Some(first) => {
                let doubt = if rate.overlaps(first) { "≈" } else { "" };
                format!("{:>RATIO_COLUMNS$}", format!("{doubt}{:.2}x", rate.median / first.median))
            }
            None => " ".repeat(RATIO_COLUMNS),
        };
        let spread = if rate.spread < 0.995 {
            format!("±{:.0}%", 100.0 * rate.spread)
        } else {
            ">99%".to_owned()
        };
        let bar = bar_columns
            .checked_sub(1)
            .map(|columns| format!(" {}", bar(rate.median / most, columns)));
        Some(format!("{:>7.1} {spread:4}{ratio}{}", rate.median, bar.unwrap_or_default()))
    })
}
