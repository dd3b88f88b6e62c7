//! The commands that read cards: judging, `value` and `equity`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use showdown::{Columns, Engine, Format, Game, Job, Judge, Players};

use crate::cli::{
    EquityOptions, JudgeOptions, LayoutOptions, RunOptions, TableOptions, ValueOptions,
};
use crate::failure::Failure;
use crate::input::InputFile;
use crate::run::{Content, Run, format_in_output_name};
use crate::source::Source;
use crate::summary;
use crate::values::Choice;

pub fn judge(options: &JudgeOptions) -> Result<ExitCode, Failure> {
    let game = options.deal.game.unwrap_or_default();
    let mut judge = with_layout(&options.layout).game(game).separate_decks(options.separate_decks);
    if let Some(players) = options.deal.players {
        judge = judge.players(players);
    }
    judge = with_columns(judge.hi_lo(options.hi_lo), &options.table, &options.run)?;
    judge = match options.engine {
        Some(engine) => judge.engine(engine),
        // The environment states a preference, which yields to a game that it cannot serve.
        None => judge.engine(
            Some(engine_in_environment()?)
                .filter(|engine| engine.supports(game))
                .unwrap_or_default(),
        ),
    };
    if options.summary && options.run.format == Some(Format::Csv) {
        let rename = match format_in_output_name(&options.run) {
            Some(Format::Csv) => ", and give -o a new name that ends in .jsonl",
            _ => "",
        };
        return Err(Failure::new(format_args!(
            "--summary cannot be written as csv; try --format jsonl{rename}"
        )));
    }
    let source = Source::open(&options.run, &options.operands, Job::Judge, || {
        InputFile::open_default(options.deal)
    })?;
    let mut run = Run::new(&options.run, source, Content::of(options.summary, &options.table))?;
    run.show_stats |= io::stderr().is_terminal() && run.reads_a_file();
    if !options.summary {
        return run.execute(judge, &|judge, input, output| judge.judge(input, output));
    }
    // The summary is printed after the progress bar is cleared, so they can share a terminal.
    run.show_progress = true;
    // A second run with the same `-o` would overwrite the summary.
    run.illegal_lines_hint = match options.run.output {
        Some(_) => "; to see why, use --errors-only in place of --summary and -o",
        None => "; to see why, use --errors-only in place of --summary",
    };
    let format = run.format;
    run.execute(judge, &|judge, input, output| {
        let (totals, report) = judge.summarize(input)?;
        let standings = summary::standings(&totals, totals.seats(), options.hi_lo);
        let text = match format {
            Format::Jsonl => summary::json(&totals, &standings, &report),
            _ => summary::table(&totals, &standings, &report, game),
        };
        output.progress.clear();
        output.print(&text, options.run.color.unwrap_or_default());
        Ok(report)
    })
}

pub fn value(options: &ValueOptions) -> Result<ExitCode, Failure> {
    let source =
        Source::open(&options.run, &options.operands, Job::Value, InputFile::open_standard_input)?;
    let judge =
        with_layout(&options.layout).game(options.game.unwrap_or_default()).hi_lo(options.hi_lo);
    let judge = with_columns(judge, &options.table, &options.run)?;
    Run::new(&options.run, source, Content::of(false, &options.table))?
        .execute(judge, &|judge, input, output| judge.value(input, output))
}

pub fn equity(options: &EquityOptions) -> Result<ExitCode, Failure> {
    if options.dead_is_ambiguous {
        return Err(unclear_dead_cards());
    }
    let source =
        Source::open(&options.run, &options.operands, Job::Equity, InputFile::open_standard_input)?;
    let dead: Vec<_> = options.dead.iter().flat_map(|list| &list.0).copied().collect();
    let judge = with_layout(&options.layout)
        .game(options.game.unwrap_or(Game::Holdem))
        .players(options.players.unwrap_or(Players::Any))
        .dead(&dead)
        .hi_lo(options.hi_lo);
    let judge = with_columns(judge, &options.table, &options.run)?;
    Run::new(&options.run, source, Content::of(false, &options.table))?
        .execute(judge, &|judge, input, output| judge.equity(input, output))
}

pub fn unclear_dead_cards() -> Failure {
    let cause = "it is unclear which cards are dead; write them as one word, as in --dead 2c3c, after the hands";
    Failure::about("--dead", cause)
}

fn with_layout(options: &LayoutOptions) -> Judge {
    Judge::new().board_last(options.board_last).ignore_text(options.ignore_text)
}

/// `judge`, set to read a table if its columns are named.
fn with_columns(judge: Judge, table: &TableOptions, run: &RunOptions) -> Result<Judge, Failure> {
    if table.seats.is_empty() {
        return Ok(judge);
    }
    if !table.keep.is_empty() && run.format == Some(Format::Text) {
        return Err(Failure::about("--keep", "text has no columns; try --format csv or jsonl"));
    }
    let columns = Columns::seats(&table.seats).keep(&table.keep);
    Ok(judge.columns(table.board.iter().fold(columns, |columns, name| columns.board(name))))
}

fn engine_in_environment() -> Result<Engine, Failure> {
    const NAME: &str = "SHOWDOWN_ENGINE";
    let Some(wanted) = std::env::var_os(NAME).filter(|wanted| !wanted.is_empty()) else {
        return Ok(Engine::Auto);
    };
    Engine::from_name(&wanted.to_string_lossy()).ok_or_else(|| {
        Failure::about(NAME, format_args!("{wanted:?} is not auto, table or compute"))
    })
}
