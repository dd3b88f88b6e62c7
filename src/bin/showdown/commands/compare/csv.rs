//! Reports as CSV, with a row for each report and measurement.

use crate::commands::bench::report::{BenchReport, Machine, Times, WorkloadInfo};
use crate::terminal::escaped;

const HEADER: &str = "label,engine,kernel,threads,checksum,\
    median_seconds,spread,lines_per_second,bytes_per_second,\
    game,players,lines,bytes,workload_checksum,table_build_seconds,\
    cpu,cores,cores_online,os,arch,version,compiler,date,warnings\n";

pub fn render(reports: &[BenchReport], labels: &[String]) -> String {
    let mut csv = HEADER.to_owned();
    for (label, report) in labels.iter().zip(reports) {
        let (label, facts) = (label_field(label), report_fields(report));
        let mut add_row = |engine: &str, kernel: &str, threads: usize, checksum: &str, times| {
            let (engine, kernel, checksum) = (field(engine), field(kernel), field(checksum));
            let figures = time_fields(&report.workload, times);
            csv += &format!("{label},{engine},{kernel},{threads},{checksum},{figures},{facts}\n");
        };
        for row in &report.rows {
            add_row(&row.engine, &row.kernel, row.threads, &row.checksum, &row.seconds);
        }
        // `bench` counts lines on as many threads as its first row has.
        add_row("count-lines", "", report.rows[0].threads, "", &report.count_lines_seconds);
    }
    csv
}

/// The columns from `median_seconds` to `bytes_per_second`.
fn time_fields(workload: &WorkloadInfo, times: &Times) -> String {
    let (median, spread) = (times.median(), times.spread());
    let (lines, bytes) = (workload.lines as f64 / median, workload.bytes as f64 / median);
    format!("{median:.9},{spread:.4},{lines:.0},{bytes:.0}")
}

/// The columns from `game` on, which are the same in every row of a report.
fn report_fields(report: &BenchReport) -> String {
    let Machine { cpu, cores, cores_online, os, arch } = &report.machine;
    [
        field(&report.game),
        field(&report.players),
        report.workload.lines.to_string(),
        report.workload.bytes.to_string(),
        field(&report.workload.checksum),
        report.table_build_seconds.map(|seconds| format!("{seconds:.9}")).unwrap_or_default(),
        field(cpu),
        cores.to_string(),
        cores_online.map(|cores| cores.to_string()).unwrap_or_default(),
        field(os),
        field(arch),
        field(&report.version),
        field(report.compiler.as_deref().unwrap_or_default()),
        field(report.date.as_deref().unwrap_or_default()),
        field(&report.warnings.join(" | ")),
    ]
    .join(",")
}

/// A label as a field. One that a spreadsheet would turn into a number or a date, such as `007` or
/// `3-4`, gets an apostrophe in front.
fn label_field(label: &str) -> String {
    let has_no_word = !label.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
    if has_no_word && label.contains(|c: char| c.is_ascii_digit()) {
        field(&format!("'{label}"))
    } else {
        field(label)
    }
}

/// Text from a report as a field. Control characters are escaped for terminals, and text that a
/// spreadsheet would run as a formula gets an apostrophe in front.
fn field(text: &str) -> String {
    let mut text = escaped(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    // Spreadsheets in many locales also split at a semicolon.
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
