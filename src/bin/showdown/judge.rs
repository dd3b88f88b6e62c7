//! The commands that read hands: judging, and `value`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use indicatif::DecimalBytes;
use showdown::internals::regular_len;
use showdown::{Engine, Error, Event, Format, Game, Input, Judge, Report};

use crate::args::{JudgeArgs, ReadingArgs, by_name};
use crate::failure::{Failure, say};
use crate::figures::{count, count_of, time};
use crate::input::InputFile;
use crate::output::Output;
use crate::progress::Progress;
use crate::summary;

pub fn judge(args: &JudgeArgs) -> Result<ExitCode, Failure> {
    let reading = &args.reading;
    let engine = args.engine.map_or_else(|| engine_from_environment(args.game), Ok)?;
    let input = reading.file.as_deref().map_or_else(InputFile::open_default, InputFile::open)?;
    let output = Output::open(reading.output.as_deref(), Some(&input))?;

    let usual_format = if output.is_terminal() { Format::Pretty } else { Format::Text };
    let format = reading.format.unwrap_or(usual_format);
    let judge = Judge::new().game(args.game).separate_decks(args.separate_decks).engine(engine);
    let job = Job {
        args: reading,
        stats: reading.stats || io::stderr().is_terminal(),
        // A summary comes after the bar has gone.
        progress: args.summary || !output.may_be_seen(),
        after_illegal_count: if args.summary { "; to see why, leave out --summary" } else { "" },
    };
    job.run(judge.format(format), input, output, &|judge, input, output| {
        if !args.summary {
            return judge.judge(input, output);
        }
        let (totals, report) = judge.summarize(input)?;
        let text = match format {
            Format::Jsonl => summary::json(&totals, &report),
            _ => summary::table(&totals, &report, args.game),
        };
        output.progress.clear();
        output.print(&text, reading.color);
        Ok(report)
    })
}

pub fn value(args: &ReadingArgs) -> Result<ExitCode, Failure> {
    let input = InputFile::open(args.file.as_deref().unwrap_or(Path::new("-")))?;
    let output = Output::open(args.output.as_deref(), Some(&input))?;
    let judge = Judge::new().format(args.format.unwrap_or_default());
    let job =
        Job { args, stats: args.stats, progress: !output.may_be_seen(), after_illegal_count: "" };
    job.run(judge, input, output, &|judge, input, output| judge.value(input, output))
}

/// `SHOWDOWN_ENGINE` is a standing preference, so it yields to a game that the table cannot serve.
fn engine_from_environment(game: Game) -> Result<Engine, Failure> {
    const NAME: &str = "SHOWDOWN_ENGINE";
    let Some(wanted) = std::env::var_os(NAME).filter(|wanted| !wanted.is_empty()) else {
        return Ok(Engine::Auto);
    };
    match by_name(Engine::ALL, Engine::name, &wanted.to_string_lossy()) {
        Some(_) if game == Game::Five => Ok(Engine::Compute),
        Some(engine) => Ok(engine),
        None => Err(Failure::about(NAME, format_args!("{wanted:?} is not auto, table or compute"))),
    }
}

/// What judging and `value` do alike.
struct Job<'a> {
    args: &'a ReadingArgs,
    stats: bool,
    progress: bool,
    after_illegal_count: &'static str,
}

type Work<'a> = dyn Fn(&Judge, Input, &mut Output) -> Result<Report, Error> + 'a;

impl Job<'_> {
    fn run(
        &self,
        judge: Judge,
        input: InputFile,
        mut output: Output,
        work: &Work,
    ) -> Result<ExitCode, Failure> {
        let InputFile { name, file } = input;
        if self.progress && !file.is_terminal() {
            output.progress = Progress::of_bytes(regular_len(&file).filter(|&len| len > 0));
        }
        let progress = output.progress.clone();
        let judge = judge
            .kernel(self.args.kernel)
            .threads(self.args.threads)
            .mmap(self.args.mmap)
            .color(output.has_color(self.args.color))
            .on_event(move |event| match event {
                Event::Progress { bytes, .. } => progress.advance(|| bytes),
                Event::NoMemoryForTable => {
                    say(format_args!("{}; using the compute engine", Error::NoMemoryForTable));
                }
                _ => {}
            });

        let started = Instant::now();
        let result = work(&judge, Input::file(file), &mut output);
        output.progress.clear();
        let report = result.map_err(|error| Failure::of_run(error, &name))?;

        if self.stats {
            say(format_args!("{name}: {}", stats(&report, started.elapsed().as_secs_f64())));
        }
        if report.illegal > 0 {
            let illegal = count_of(report.illegal, "illegal line");
            say(format_args!("{name}: {illegal}{}", self.after_illegal_count));
            return Ok(ExitCode::from(1));
        }
        if report.legal == 0 && report.lines > 0 {
            say(format_args!("warning: {name} has no cards, only comments or blank lines"));
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn stats(report: &Report, seconds: f64) -> String {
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
