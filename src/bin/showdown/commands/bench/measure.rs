//! Taking the measurements.

use std::io;
use std::time::{Duration, Instant, SystemTime};

use showdown::internals::bench::{count_lines, threads_allowed};
use showdown::{Engine, Error, Game, Input, Judge, Kernel, Players};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::report::{BenchReport, FORMAT, Machine, Row, Times};
use super::workload::{Checksum, Workload};
use crate::failure::Failure;
use crate::terminal::{Progress, count, count_of, print_message};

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
    let players = match workload.players {
        Players::Exactly(players) => players.to_string(),
        _ => "any".to_owned(),
    };
    let mut report = BenchReport {
        format: FORMAT,
        version: env!("CARGO_PKG_VERSION").to_owned(),
        compiler: option_env!("SHOWDOWN_COMPILER").map(str::to_owned),
        label,
        date: Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string()),
        machine: this_machine(),
        game: workload.game.name().to_owned(),
        players,
        ..BenchReport::default()
    };
    report.workload.name = workload.input.name.clone();
    report.workload.bytes = workload.bytes;
    // Clones of one `Judge` share the lookup table, so it is built only once.
    let judge = Judge::new().game(workload.game).players(workload.players).threads(threads);
    check_lines(&mut report, workload, &judge)?;

    let plan = plan(workload.game, threads_allowed(threads));
    let progress = Progress::of_steps(plan.len());
    let result = time_rows(&mut report, workload, &judge, &plan, &progress);
    progress.clear();
    result.map_err(|error| Failure::from_run(error, &workload.input.name))?;
    if report.table_build_seconds.is_none() && Engine::Table.supports(workload.game) {
        warn(&mut report, format!("{}; its rows are left out", Error::NoMemoryForTable));
    }
    warn_if_unreliable(&mut report);
    Ok(report)
}

fn this_machine() -> Machine {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|name| !name.is_empty());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Machine {
        cpu: cpu.unwrap_or("unknown CPU").to_owned(),
        cores,
        cores_online: Some(system.cpus().len()).filter(|&online| online >= cores),
        os: std::env::consts::OS.to_owned(),
        arch: std::env::consts::ARCH.to_owned(),
    }
}

/// Prints a warning, and keeps it in the report for `compare` to repeat.
fn warn(report: &mut BenchReport, warning: String) {
    print_message(format_args!("warning: {warning}"));
    report.warnings.push(warning);
}

/// Counts the workload's lines. Refuses one with no deals or mostly illegal ones, since its time
/// would be that of skipping lines or of writing errors.
fn check_lines(
    report: &mut BenchReport,
    workload: &Workload,
    judge: &Judge,
) -> Result<(), Failure> {
    let name = &workload.input.name;
    let (_, run) = workload
        .reopen()
        .and_then(|file| judge.clone().engine(Engine::Compute).summarize(Input::file(file)))
        .map_err(|error| Failure::from_run(error, name))?;
    if run.illegal > run.legal {
        let cause = format_args!(
            "most lines are illegal in {} ({} of {}); check --game and --players",
            report.describe_game(),
            count(run.illegal),
            count(run.illegal + run.legal),
        );
        return Err(Failure::about(name, cause));
    }
    if run.legal == 0 {
        return Err(Failure::about(name, "there are no lines to time but blank ones and comments"));
    }
    if run.illegal > 0 {
        warn(report, format!("the workload has {}", count_of(run.illegal, "illegal line")));
    }
    report.workload.lines = run.lines;
    Ok(())
}

fn warn_if_unreliable(report: &mut BenchReport) {
    const SHORTEST_SECONDS: f64 = 0.01;
    const WIDE_SPREAD: f64 = 0.1;
    let times = || report.rows.iter().map(|row| &row.seconds);
    let wide = times().filter(|times| times.spread() > WIDE_SPREAD).count();
    let rows = report.rows.len();
    if times().any(|times| times.median() < SHORTEST_SECONDS) {
        let warning = "the workload is too small to time, with runs under 10 ms; use a larger one";
        warn(report, warning.to_owned());
    } else if 3 * wide >= rows {
        warn(report, format!("the machine seems busy: {wide} of {rows} rows spread by over 10%"));
    }
}

/// The rows to time: as engine, kernel and threads. Each engine that can judge `game` is timed with
/// every kernel on all cores, and with the best kernel on 1, 2, 4 and so on threads.
fn plan(game: Game, cores: usize) -> Vec<(Engine, Kernel, usize)> {
    // `Kernel::ALL` runs from worst to best, so this puts the best first.
    let kernels = Kernel::ALL.iter().rev().filter(|&&k| k != Kernel::Auto && k.is_supported());
    let mut plan = Vec::new();
    for engine in [Engine::Table, Engine::Compute].into_iter().filter(|it| it.supports(game)) {
        plan.extend(kernels.clone().map(|&kernel| (engine, kernel, cores)));
        let fewer = std::iter::successors(Some(1), |n| Some(2 * n)).take_while(|&n| n < cores);
        plan.extend(fewer.map(|threads| (engine, Kernel::Auto, threads)));
    }
    plan
}

/// Times each row of `plan`, and adds it to `report`.
fn time_rows(
    report: &mut BenchReport,
    workload: &Workload,
    judge: &Judge,
    plan: &[(Engine, Kernel, usize)],
    progress: &Progress,
) -> Result<(), Error> {
    let input = || workload.reopen().map(Input::file);
    report.workload.checksum = workload.checksum()?;
    report.count_lines_seconds = time(|| count_lines(input()?, plan[0].2).map(drop))?;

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
            report.checksum = row.checksum.clone();
        }
        report.table_build_seconds =
            report.table_build_seconds.or(run.table_build.map(|took| took.as_secs_f64()));
        report.rows.push(row);
        progress.advance(|| 1);
    }
    Ok(())
}

/// Calls `run` several times, and returns how long each call took.
fn time(run: impl Fn() -> Result<(), Error>) -> Result<Times, Error> {
    let (mut seconds, deadline) = (Vec::new(), Instant::now() + TIME_PER_ROW);
    while seconds.len() < MIN_RUNS || (seconds.len() < MAX_RUNS && Instant::now() < deadline) {
        let started = Instant::now();
        run()?;
        seconds.push(started.elapsed().as_secs_f64());
    }
    Ok(Times(seconds))
}
