//! The line that `--stats` prints.

use std::io::{self, IsTerminal, Write};

use indicatif::DecimalBytes;
use showdown::Report;

use super::{count, count_of, print_message, time, truncated};

const COLUMNS: usize = 80;

/// Prints a short line that fits 80 columns on a terminal, and every figure otherwise.
pub fn print_stats(name: &str, report: &Report, seconds: f64) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", short(name, report, seconds));
    } else {
        print_message(format_args!("{name}: {}", full(report, seconds)));
    }
}

fn full(report: &Report, seconds: f64) -> String {
    let built = report.table_build.map(|took| format!(" (built in {})", time(took.as_secs_f64())));
    format!(
        "{} in {}, {} lines/s, {}/s, {} engine{}, {} kernel, {}",
        count_of(report.lines, "line"),
        time(seconds),
        count((report.lines as f64 / seconds) as u64),
        DecimalBytes((report.bytes as f64 / seconds) as u64),
        report.engine.name(),
        built.unwrap_or_default(),
        report.kernel.name(),
        count_of(report.threads as u64, "thread"),
    )
}

fn short(name: &str, report: &Report, seconds: f64) -> String {
    let figures = format!(
        "{} line{}, {}, {}/s, {}B/s, {} engine, {} x{}",
        rounded(report.lines as f64),
        if report.lines == 1 { "" } else { "s" },
        time(seconds),
        rounded(report.lines as f64 / seconds),
        rounded(report.bytes as f64 / seconds),
        report.engine.name(),
        report.kernel.name(),
        report.threads,
    );
    let file_name = name.rsplit(std::path::is_separator).next().unwrap_or(name);
    let room = COLUMNS.saturating_sub(figures.len() + ": ".len()).max(1);
    format!("{}: {figures}", truncated(if name.len() <= room { name } else { file_name }, room))
}

/// Abbreviates a number, as in `18`, `2.5k` or `340M`.
fn rounded(mut number: f64) -> String {
    let mut prefixes = ["k", "M", "G", "T"].into_iter();
    let mut prefix = "";
    while number >= 999.5
        && let Some(next) = prefixes.next()
    {
        (number, prefix) = (number / 1000.0, next);
    }
    format!("{number:.*}{prefix}", usize::from(number < 9.95 && !prefix.is_empty()))
}
