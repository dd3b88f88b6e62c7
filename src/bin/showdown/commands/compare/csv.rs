//! Reports as CSV, with a row for each report and measurement.

use crate::commands::bench::report::{BenchReport, Machine, Times, WorkloadInfo};
use crate::terminal::csv_field;

const HEADER: &str = "label,engine,kernel,threads,checksum,\
    median_seconds,spread,lines_per_second,bytes_per_second,\
    game,players,lines,bytes,workload_checksum,table_build_seconds,\
    cpu,cores,cores_online,os,arch,version,compiler,date,warnings\n";

pub fn render(reports: &[BenchReport], labels: &[String]) -> String {
    let mut csv = HEADER.to_owned();
    for (label, report) in labels.iter().zip(reports) {
        let (label, facts) = (label_field(label), report_fields(report));
        let mut add_row = |engine: &str, kernel: &str, threads: usize, checksum: &str, times| {
            let (engine, kernel, checksum) =
                (csv_field(engine), csv_field(kernel), csv_field(checksum));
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
        csv_field(&report.game),
        csv_field(&report.players),
        report.workload.lines.to_string(),
        report.workload.bytes.to_string(),
        csv_field(&report.workload.checksum),
        report.table_build_seconds.map(|seconds| format!("{seconds:.9}")).unwrap_or_default(),
        csv_field(cpu),
        cores.to_string(),
        cores_online.map(|cores| cores.to_string()).unwrap_or_default(),
        csv_field(os),
        csv_field(arch),
        csv_field(&report.version),
        csv_field(report.compiler.as_deref().unwrap_or_default()),
        csv_field(report.date.as_deref().unwrap_or_default()),
        csv_field(&report.warnings.join(" | ")),
    ]
    .join(",")
}

/// A label as a field. One that a spreadsheet would turn into a number or a date, such as `007` or
/// `3-4`, gets an apostrophe in front.
fn label_field(label: &str) -> String {
    let has_no_word = !label.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
    if has_no_word && label.contains(|c: char| c.is_ascii_digit()) {
        csv_field(&format!("'{label}"))
    } else {
        csv_field(label)
    }
}
