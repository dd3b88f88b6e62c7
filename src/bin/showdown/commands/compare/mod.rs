//! The `compare` command.

mod csv;
mod table;

use clap::ColorChoice;

use crate::arguments::CompareOptions;
use crate::commands::bench::report::BenchReport;
use crate::failure::Failure;
use crate::files::Output;
use crate::terminal::{HEADING, WARNING, join_lines, print_message, truncated};

const MAX_LABEL_CHARS: usize = 40;
const MAX_WARNING_CHARS: usize = 152;

pub fn run(options: &CompareOptions) -> Result<(), Failure> {
    let (mut reports, mut labels) = (Vec::new(), Vec::new());
    for path in &options.reports {
        let report = BenchReport::load(path)?;
        let file_name = || path.file_name().unwrap_or_default().display().to_string();
        labels.push(report.label.clone().filter(|it| !it.is_empty()).unwrap_or_else(file_name));
        reports.push(report);
    }
    let text = if options.format.as_deref() == Some("csv") {
        // These go to standard error, so that the output stays one table.
        for (headline, detail) in differences(&reports) {
            print_message(format_args!("warning: {headline}: {detail}"));
        }
        csv::render(&reports, &labels)
    } else {
        let mut lines = preamble(&reports, &labels);
        lines.extend(table::render(&reports, &labels));
        join_lines(&lines)
    };
    let mut output = Output::open(None, None)?;
    output.print(&text, ColorChoice::Auto);
    output.close()
}

/// The lines above the table: what each report measured, and any reason to doubt the comparison.
fn preamble(reports: &[BenchReport], labels: &[String]) -> Vec<String> {
    let (mut lines, mut warnings) = (Vec::new(), Vec::new());
    for (label, report) in labels.iter().zip(reports) {
        let label = truncated(label, MAX_LABEL_CHARS);
        lines.push(format!("{HEADING}{label}{HEADING:#}: {}", report.describe_program()));
        lines.push(format!("    {}", report.describe_machine()));
        lines.push(format!("    {}", report.describe_workload()));
        for warning in &report.warnings {
            let warning = truncated(warning, MAX_WARNING_CHARS);
            warnings.push(format!("{WARNING}warning{WARNING:#}: {label}: {warning}"));
        }
    }
    lines.push(String::new());
    let differences = differences(reports);
    if differences.is_empty() {
        let checksum = truncated(&reports[0].checksum, 16);
        lines.push(format!("Same workload, same results: checksum {checksum}"));
    }
    for (headline, detail) in differences {
        lines.push(format!("{WARNING}{headline}{WARNING:#}: {detail}"));
    }
    lines.append(&mut warnings);
    lines.push(String::new());
    lines
}

/// How the reports differ in their workloads or their results, each as a headline and a detail.
fn differences(reports: &[BenchReport]) -> Vec<(&'static str, &'static str)> {
    let (first, mut found) = (&reports[0], Vec::new());
    if reports.iter().any(|it| it.game != first.game || it.players != first.players) {
        found.push(("workloads differ", "these runs had another --game or --players"));
    } else if reports.iter().any(|it| it.workload.checksum != first.workload.checksum) {
        found.push(("workloads differ", "these runs judged other files"));
    }
    if reports.iter().any(|it| it.checksum != first.checksum || !it.rows_agree()) {
        found.push(("checksums differ", "these runs got other results"));
    }
    found
}
