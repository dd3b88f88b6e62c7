//! The commands that read cards: judging, and `value`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use showdown::internals::most_players;
use showdown::{Engine, Format, Game, Judge};

use crate::failure::Failure;
use crate::flags::*;
use crate::input::InputFile;
use crate::job::Job;
use crate::summary;

pub fn judge(given: &Given, words: &[PathBuf]) -> Result<ExitCode, Failure> {
    let game = given.choice(GAME).unwrap_or_default();
    let engine = given.choice(ENGINE).map_or_else(|| engine_from_environment(game), Ok)?;
    if given.has(SUMMARY) && given.choice(FORMAT) == Some(Format::Csv) {
        return Err(Failure::new("--summary cannot be written as csv; try --format jsonl"));
    }
    let mut job = Job::open(given, words, InputFile::open_default, Format::Pretty)?;
    job.stats |= io::stderr().is_terminal() && job.reads_a_file();
    let judge = Judge::new().game(game).separate_decks(given.has(SEPARATE_DECKS)).engine(engine);
    if !given.has(SUMMARY) {
        return job.run(judge, &|judge, input, output| judge.judge(input, output));
    }
    // A summary comes after the bar has gone.
    (job.progress, job.after_illegal_count) = (true, "; to see why, use --errors-only");
    let format = job.format;
    job.run(judge, &|judge, input, output| {
        let (totals, report) = judge.summarize(input)?;
        let text = match format {
            Format::Jsonl => summary::json(&totals, &report, most_players(judge)),
            _ => summary::table(&totals, &report, most_players(judge), game),
        };
        output.progress.clear();
        output.print(&text, given.choice(COLOR).unwrap_or_default());
        Ok(report)
    })
}

pub fn value(given: &Given, words: &[PathBuf]) -> Result<ExitCode, Failure> {
    let job = Job::open(given, words, InputFile::open_standard_input, Format::Text)?;
    job.run(Judge::new(), &|judge, input, output| judge.value(input, output))
}

/// `SHOWDOWN_ENGINE` is a standing preference, so it yields to a game that the table cannot serve.
fn engine_from_environment(game: Game) -> Result<Engine, Failure> {
    const NAME: &str = "SHOWDOWN_ENGINE";
    let Some(wanted) = std::env::var_os(NAME).filter(|wanted| !wanted.is_empty()) else {
        return Ok(Engine::Auto);
    };
    match Engine::named(&wanted.to_string_lossy()) {
        Some(_) if game == Game::Five => Ok(Engine::Compute),
        Some(engine) => Ok(engine),
        None => Err(Failure::about(NAME, format_args!("{wanted:?} is not auto, table or compute"))),
    }
}
