//! The `compare` command.

use std::path::PathBuf;

use clap::ColorChoice;

use crate::bench::report::{Report, Row};
use crate::failure::{Failure, printable};
use crate::figures::{HEADING, WARNING, bar, count_of, join_lines, time};
use crate::output::Output;

const LABEL_COLUMNS: usize = 29;
/// A rate and a ratio.
const FIGURE_COLUMNS: usize = 16;
/// With more reports than this, only the chart of the fastest has room for bars.
const MOST_WITH_BARS: usize = 2;
const BAR_COLUMNS: usize = 9;

pub fn run(paths: &[PathBuf]) -> Result<(), Failure> {
    let reports = paths.iter().map(|path| Report::load(path)).collect::<Result<Vec<_>, _>>()?;
    let mut lines = Vec::new();
    for (number, (path, report)) in (1..).zip(paths.iter().zip(&reports)) {
        let about = printable(&format!("{}, showdown {}", path.display(), report.version));
        lines.push(format!("{HEADING}#{number}{HEADING:#}  {about}"));
        lines.push(format!("    {}", report.describe_machine()));
        lines.push(format!("    {}", report.describe_workload()));
    }
    lines.push(String::new());
    lines.extend(agreement(&reports));
    lines.push(String::new());
    lines.extend(table(&reports));
    let mut output = Output::open(None, None)?;
    output.print(&join_lines(&lines), ColorChoice::Auto);
    output.close()
}

/// Whether all did the same work and got the same answers.
fn agreement(reports: &[Report]) -> Vec<String> {
    let first = &reports[0];
    let mut lines = Vec::new();
    if reports.iter().any(|report| report.workload.checksum != first.workload.checksum) {
        lines.push(format!("{WARNING}workloads differ{WARNING:#}: these runs judged other files"));
    }
    let mut checksums =
        reports.iter().flat_map(|r| r.rows.iter().map(|row| &row.checksum).chain([&r.checksum]));
    if checksums.any(|checksum| *checksum != first.checksum) {
        lines.push(format!("{WARNING}checksums differ{WARNING:#}: these runs got other results"));
    }
    if lines.is_empty() {
        lines.push(format!("Same workload, same results: checksum {}", printable(&first.checksum)));
    }
    lines
}

fn table(reports: &[Report]) -> Vec<String> {
    // The best rows compare even machines that have no kernel or core count in common.
    let best = |wanted: &dyn Fn(&Report, &Row) -> bool| -> Vec<Option<f64>> {
        let best_of = |report: &Report| {
            let rows = report.rows.iter().filter(|row| wanted(report, row));
            rows.map(|row| report.rate(&row.seconds)).reduce(f64::max)
        };
        reports.iter().map(best_of).collect()
    };
    let mut rates = vec![
        ("fastest".to_owned(), best(&|_, _| true)),
        ("fastest on one thread".to_owned(), best(&|_, row| row.threads == 1)),
    ];
    for (report, row) in reports.iter().flat_map(|r| r.rows.iter().map(move |row| (r, row))) {
        let name = label(report, row);
        if rates.iter().all(|(known, _)| *known != name) {
            let found = best(&|report, row| label(report, row) == name);
            rates.push((name, found));
        }
    }
    let floors = reports.iter().map(|report| Some(report.rate(&report.count_lines_seconds)));
    rates.push(("only counting the lines".to_owned(), floors.collect()));

    let bar_columns = if reports.len() <= MOST_WITH_BARS { BAR_COLUMNS } else { 0 };
    let cell = |text: &str| format!("{:1$}", format!("{text:>8}"), FIGURE_COLUMNS + bar_columns);
    let numbers: String = (1..=reports.len()).map(|n| cell(&format!("#{n}"))).collect();
    let mut lines =
        vec![format!("{HEADING}{:LABEL_COLUMNS$}{}{HEADING:#}", "M lines/s", numbers.trim_end())];
    for (name, rates) in &rates {
        let cells = rate_cells(rates, bar_columns).map(|found| found.unwrap_or_else(|| cell("-")));
        lines.push(format!("{name:LABEL_COLUMNS$}{}", cells.collect::<String>()));
    }
    let build = |report: &Report| cell(&report.table_build_seconds.map_or("-".to_owned(), time));
    let builds: String = reports.iter().map(build).collect();
    lines.push(format!("{:LABEL_COLUMNS$}{builds}", "table built in"));

    if reports.len() > MOST_WITH_BARS {
        lines.extend([String::new(), format!("{HEADING}fastest{HEADING:#}")]);
        let chart = (1..).zip(rate_cells(&rates[0].1, 5 * BAR_COLUMNS));
        lines.extend(chart.map(|(n, cell)| format!("#{n:<3}{}", cell.unwrap_or_default())));
    }
    lines
}

fn label(report: &Report, row: &Row) -> String {
    let all_cores = row.threads == report.machine.cores;
    let threads =
        if all_cores { "all cores".to_owned() } else { count_of(row.threads as u64, "thread") };
    printable(&format!("{} {}, {threads}", row.engine, row.kernel))
}

/// Each rate with its ratio to the first report's, and a bar on the scale of the row.
fn rate_cells(rates: &[Option<f64>], bar_columns: usize) -> impl Iterator<Item = Option<String>> {
    let most = rates.iter().flatten().copied().fold(0.0, f64::max);
    rates.iter().map(move |&rate| {
        let rate = rate?;
        let ratio = rates[0].map(|first| format!("{:.2}x", rate / first)).unwrap_or_default();
        Some(format!("{rate:>8.1} {ratio:>6} {}", bar(rate / most, bar_columns)))
    })
}
