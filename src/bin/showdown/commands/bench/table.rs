//! A report as a table for people.

use showdown::{Engine, Game};

use super::report::{BenchReport, Times};
use crate::terminal::{HEADING, WARNING, bar, join_lines, time};

const BAR_COLUMNS: usize = 26;

pub fn render(report: &BenchReport, game: Game) -> String {
    let fact = |name: &str, text: &str| format!("{HEADING}{name:<9}{HEADING:#} {text}");
    let table = match report.table_build_seconds {
        Some(seconds) => format!("built in {}", time(seconds)),
        None if Engine::Table.supports(game) => "no memory for it".to_owned(),
        None => format!("not used for {}", game.name()),
    };
    let mut lines = vec![
        fact("Program", &report.describe_program()),
        fact("Machine", &report.describe_machine()),
        fact("Workload", &report.describe_workload()),
        fact("Table", &table),
        String::new(),
        format!("{HEADING}Engine   Kernel    Threads  M lines/s    GB/s  Spread{HEADING:#}"),
    ];

    let baseline = &report.count_lines_seconds;
    let all_times = report.rows.iter().map(|row| &row.seconds).chain([baseline]);
    let fastest = all_times.map(Times::median).fold(f64::INFINITY, f64::min);
    let figures = |label: &str, times: &Times| {
        format!(
            "{label:<26} {:>10.1} {:>7.2} {:>7} {}",
            report.rate(times),
            report.workload.bytes as f64 / times.median() / 1e9,
            format!("±{:.0}%", 100.0 * times.spread()),
            bar(fastest / times.median(), BAR_COLUMNS),
        )
    };
    for row in &report.rows {
        let label = format!("{:<8} {:<9} {:>7}", row.engine, row.kernel, row.threads);
        lines.push(figures(&label, &row.seconds));
        if row.checksum != report.checksum {
            lines.push(format!("{WARNING}  this row's checksum is {}{WARNING:#}", row.checksum));
        }
    }
    lines.push(figures("only counting the lines", baseline));
    lines.push(String::new());
    let agreement = if report.rows_agree() { "in every row" } else { "in the first row" };
    lines.push(fact("Checksum", &format!("{} {agreement}", report.checksum)));
    join_lines(&lines)
}
