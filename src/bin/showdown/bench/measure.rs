//! Taking the measurements.

use std::io;
use std::time::{Duration, Instant, SystemTime};

use showdown::internals::bench::{count_lines, threads_allowed};
use showdown::{Engine, Error, Input, Judge, Kernel};

use super::machine::this_machine;
use super::report::{BenchReport, FORMAT, Row, Times, WorkloadInfo};
use super::workload::{Checksum, Workload};
use crate::display::count_of;
use crate::failure::{Failure, print_message};
use crate::progress::Progress;

/// A row gets at least `MIN_RUNS` runs, and more up to `MAX_RUNS` while `TIME_PER_ROW` lasts.
const MAX_RUNS: usize = 9;
const MIN_RUNS: usize = 3;
const TIME_PER_ROW: Duration = Duration::from_millis(1500);

/// Times every engine and kernel on at most `threads` threads. Zero means all cores.
pub fn measure_all(
    workload: &Workload,
    threads: usize,
    label: Option<String>,
) -> Result<BenchReport, Failure> {
    let machine = this_machine();
    let plan = plan(threads_allowed(threads));
    let progress = Progress::of_steps(plan.len());
    let mut report = BenchReport {
        format: FORMAT,
        version: env!("CARGO_PKG_VERSION").to_owned(),
        label,
        date: Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string()),
        machine,
        workload: WorkloadInfo {
            name: workload.input.name.clone(),
            bytes: workload.bytes,
            lines: 0,
            checksum: String::new(),
        },
        checksum: String::new(),
        table_build_seconds: None,
        count_lines_seconds: Times::default(),
        rows: Vec::new(),
    };
    let result = fill(&mut report, workload, &plan, &progress);
    progress.clear();
    result.map_err(|error| Failure::from_run(error, &workload.input.name))?;
    if report.table_build_seconds.is_none() {
        print_message(format_args!("{}; its rows are left out", Error::NoMemoryForTable));
    }
    if report.workload.lines == 0 {
        return Err(Failure::about(&workload.input.name, "there are no lines to time"));
    }
    warn_if_unreliable(&report);
    Ok(report)
}

fn warn_if_unreliable(report: &BenchReport) {
    const SHORTEST_SECONDS: f64 = 0.01;
    const WIDE_SPREAD: f64 = 0.1;
    let times = || report.rows.iter().map(|row| &row.seconds);
    let wide = times().filter(|times| times.spread() > WIDE_SPREAD).count();
    if times().any(|times| times.median() < SHORTEST_SECONDS) {
        print_message(
            "warning: the workload is too small to time, with runs under 10 ms; use a larger one",
        );
    } else if 3 * wide >= report.rows.len() {
        print_message(format_args!(
            "warning: the machine seems busy: {wide} of {} rows spread by over 10%",
            report.rows.len()
        ));
    }
}

/// The rows to time: each engine with every kernel on all cores, and with the best kernel on 1, 2,
/// 4 and so on threads.
fn plan(cores: usize) -> Vec<(Engine, Kernel, usize)> {
    // `Kernel::ALL` runs from worst to best, so this puts the best first.
    let kernels = Kernel::ALL.iter().rev().filter(|&&k| k != Kernel::Auto && k.is_supported());
    let mut plan = Vec::new();
    for engine in [Engine::Table, Engine::Compute] {
        plan.extend(kernels.clone().map(|&kernel| (engine, kernel, cores)));
        let fewer = std::iter::successors(Some(1), |n| Some(2 * n)).take_while(|&n| n < cores);
        plan.extend(fewer.map(|threads| (engine, Kernel::Auto, threads)));
    }
    plan
}

fn fill(
    report: &mut BenchReport,
    workload: &Workload,
    plan: &[(Engine, Kernel, usize)],
    progress: &Progress,
) -> Result<(), Error> {
    let input = || workload.reopen().map(Input::file);
    report.workload.checksum = workload.checksum()?;
    report.count_lines_seconds = time(|| count_lines(input()?, plan[0].2).map(drop))?;

    // Clones of one `Judge` share the lookup table, so it is built only once.
    let judge = Judge::new();
    for &(engine, kernel, threads) in plan {
        let judge = judge.clone().engine(engine).kernel(kernel).threads(threads);
        // An untimed run takes the checksum, builds the table and warms the caches.
        let mut checksum = Checksum::default();
        let run = match judge.judge(input()?, &mut checksum) {
            Err(Error::NoMemoryForTable) => continue,
            run => run?,
        };
        let row = Row {
            engine: run.engine.name().to_owned(),
            kernel: run.kernel.name().to_owned(),
            threads,
            seconds: time(|| judge.judge(input()?, io::sink()).map(drop))?,
            checksum: checksum.finish(),
        };
        if report.rows.is_empty() {
            (report.workload.lines, report.checksum) = (run.lines, row.checksum.clone());
            if run.illegal > 0 {
                let (name, illegal) = (&workload.input.name, count_of(run.illegal, "illegal line"));
                print_message(format_args!(
                    "warning: {name} has {illegal}; bench times stud deals"
                ));
            }
        }
        report.table_build_seconds =
            report.table_build_seconds.or(run.table_build.map(|took| took.as_secs_f64()));
        report.rows.push(row);
        progress.advance(|| 1);
    }
    Ok(())
}

fn time(run: impl Fn() -> Result<(), Error>) -> Result<Times, Error> {
    let (mut seconds, deadline) = (Vec::new(), Instant::now() + TIME_PER_ROW);
    while seconds.len() < MIN_RUNS || (seconds.len() < MAX_RUNS && Instant::now() < deadline) {
        let started = Instant::now();
        run()?;
        seconds.push(started.elapsed().as_secs_f64());
    }
    Ok(Times(seconds))
}
