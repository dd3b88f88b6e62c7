//! The commands that read cards: judging, `value` and `equity`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use showdown::internals::command::{is_a_range, most_players, prefer_engine};
use showdown::{Engine, Format, Game, Judge, Players};

use crate::failure::Failure;
use crate::flags::*;
use crate::job::{Job, format_in_output_name};
use crate::origin::Reader;
use crate::{cli, summary};

pub fn judge(given: &Given, words: &[PathBuf]) -> Result<ExitCode, Failure> {
    let game = given.choice(GAME).unwrap_or_default();
    let judge = Judge::new().game(game).separate_decks(given.has(SEPARATE_DECKS));
    let judge = match given.choice(ENGINE) {
        Some(engine) => judge.engine(engine),
        None => prefer_engine(judge, engine_in_environment()?),
    };
    if given.has(SUMMARY) && given.choice(FORMAT) == Some(Format::Csv) {
        let rename = match format_in_output_name(given) {
            Some(Format::Csv) => ", and give -o a new name that ends in .jsonl",
            _ => "",
        };
        return Err(Failure::new(format_args!(
            "--summary cannot be written as csv; try --format jsonl{rename}"
        )));
    }
    let mut job = Job::open(given, words, Reader::Judging)?;
    job.stats |= io::stderr().is_terminal() && job.reads_a_file();
    if !given.has(SUMMARY) {
        return job.run(judge, &|judge, input, output| judge.judge(input, output));
    }
    // A summary comes after the bar has gone.
    job.progress = true;
    // Keeping `-o` would overwrite the summary.
    job.after_illegal_count = match given.path(OUTPUT) {
        Some(_) => "; to see why, use --errors-only in place of --summary and -o",
        None => "; to see why, use --errors-only in place of --summary",
    };
    let format = job.format;
    job.run(judge, &|judge, input, output| {
        let (totals, report) = judge.summarize(input)?;
        let pots = summary::pots(&totals, most_players(judge), given.has(HI_LO));
        let text = match format {
            Format::Jsonl => summary::json(&totals, &pots, &report),
            _ => summary::table(&totals, &pots, &report, game),
        };
        output.progress.clear();
        output.print(&text, given.choice(COLOR).unwrap_or_default());
        Ok(report)
    })
}

pub fn value(given: &Given, words: &[PathBuf]) -> Result<ExitCode, Failure> {
    let job = Job::open(given, words, Reader::Value)?;
    job.run(Judge::new().game(given.choice(GAME).unwrap_or_default()), &|judge, input, output| {
        judge.value(input, output)
    })
}

pub fn equity(given: &Given, words: &[PathBuf]) -> Result<ExitCode, Failure> {
    let is_a_range = |word: &&PathBuf| {
        word.to_string_lossy().split([' ', ',']).any(|part| is_a_range(part.as_bytes()))
    };
    if let Some(word) = words.iter().filter(is_a_range).find(|word| !word.exists()) {
        let cause =
            "equity takes no ranges or unknown hands; give every player's cards, as in AsKs QhQd";
        return Err(Failure::about(word.display(), cause));
    }
    if given.has_a_card_astray(DEAD, cli::WORDS) {
        let cause = "it is unclear which cards are dead; write them as one word, as in --dead 2c3c, after the hands";
        return Err(Failure::about("--dead", cause));
    }
    let job = Job::open(given, words, Reader::Equity)?;
    let judge = Judge::new()
        .game(given.choice(GAME).unwrap_or(Game::Holdem))
        .players(Players::Any)
        .dead(&given.cards(DEAD));
    job.run(judge, &|judge, input, output| judge.equity(input, output))
}

fn engine_in_environment() -> Result<Engine, Failure> {
    const NAME: &str = "SHOWDOWN_ENGINE";
    let Some(wanted) = std::env::var_os(NAME).filter(|wanted| !wanted.is_empty()) else {
        return Ok(Engine::Auto);
    };
    Engine::named(&wanted.to_string_lossy()).ok_or_else(|| {
        Failure::about(NAME, format_args!("{wanted:?} is not auto, table or compute"))
    })
}
