//! The `compare` command.

use std::path::PathBuf;

use clap::ColorChoice;

use crate::bench::report::{Report, Row};
use crate::failure::{Failure, printable};
use crate::figures::{HEADING, WARNING, bar, count_of, join_lines, time};
use crate::output::Output;

const LABEL_COLUMNS: usize = 29;
const BAR_COLUMNS: usize = 9;
/// A rate, a ratio and a bar.
const CELL_COLUMNS: usize = 16 + BAR_COLUMNS;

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
    Output::open(None, None)?.print(&join_lines(&lines), ColorChoice::Auto);
    Ok(())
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

    let numbers: String = (1..=reports.len()).map(|n| cell(&format!("#{n}"))).collect();
    let mut lines =
        vec![format!("{HEADING}{:LABEL_COLUMNS$}{}{HEADING:#}", "M lines/s", numbers.trim_end())];
    for (name, rates) in &rates {
        lines.push(format!("{name:LABEL_COLUMNS$}{}", rate_cells(rates)));
    }
    let build = |report: &Report| cell(&report.table_build_seconds.map_or("-".to_owned(), time));
    let builds: String = reports.iter().map(build).collect();
    lines.push(format!("{:LABEL_COLUMNS$}{builds}", "table built in"));
    lines
}

fn label(report: &Report, row: &Row) -> String {
    let all_cores = row.threads == report.machine.cores;
    let threads =
        if all_cores { "all cores".to_owned() } else { count_of(row.threads as u64, "thread") };
    printable(&format!("{} {}, {threads}", row.engine, row.kernel))
}

/// Each rate with its ratio to the first report's, and a bar on the scale of the row.
fn rate_cells(rates: &[Option<f64>]) -> String {
    let most = rates.iter().flatten().copied().fold(0.0, f64::max);
    let rate_cell = |rate: &Option<f64>| {
        let Some(rate) = rate else { return cell("-") };
        let ratio = rates[0].map(|first| format!("{:.2}x", rate / first)).unwrap_or_default();
        format!("{rate:>8.1} {ratio:>6} {}", bar(rate / most, BAR_COLUMNS))
    };
    rates.iter().map(rate_cell).collect()
}

fn cell(text: &str) -> String {
    format!("{:CELL_COLUMNS$}", format!("{text:>8}"))
}
