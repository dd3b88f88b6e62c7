//! The commands that read cards: judging, `value` and `equity`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use showdown::{Columns, Engine, Format, Game, Job, Judge, Players};

use super::run::{Content, Run, format_in_output_name};
use super::summary;
use crate::arguments::{
    Choice, EquityOptions, JudgeOptions, LayoutOptions, PotOptions, RunOptions, Source,
    ValueOptions,
};
use crate::failure::Failure;
use crate::files::InputFile;

/// The main job, which needs no command name: who wins each deal, or the totals with `--summary`.
pub fn judge(options: &JudgeOptions) -> Result<ExitCode, Failure> {
    let JudgeOptions { deal, layout, run, operands, hi_lo, .. } = options;
    let game = deal.game.unwrap_or_default();
    let judge = Judge::new().game(game).hi_lo(*hi_lo).separate_decks(options.separate_decks);
    let judge = with_layout(deal.players.into_iter().fold(judge, Judge::players), layout, run)?;
    let judge = judge.engine(options.engine.map_or_else(|| engine_in_environment(game), Ok)?);
    if options.summary && run.format == Some(Format::Csv) {
        let rename = match format_in_output_name(run.output.as_deref()) {
            Some(Format::Csv) => ", and give -o a new name that ends in .jsonl",
            _ => "",
        };
        let message = format!("--summary cannot be written as csv; try --format jsonl{rename}");
        return Err(Failure::new(message));
    }
    let source = Source::open(run, operands, Job::Judge, || InputFile::open_default(*deal))?;
    let reads_a_file = source.file().is_some();
    let content = if options.summary { Content::Summary } else { Content::of(layout) };
    let mut run = Run::new(run, source, content)?;
    run.show_stats |= reads_a_file && io::stderr().is_terminal();
    if !options.summary {
        return run.execute(judge, |judge, input, output| judge.judge(input, output));
    }
    let format = run.format;
    run.execute(judge, |judge, input, output| {
        let (totals, report) = judge.summarize(input)?;
        let text = match format {
            Format::Jsonl => summary::json(&totals, &report, *hi_lo),
            _ => summary::table(&totals, &report, game, *hi_lo),
        };
        output.progress.clear();
        output.print(&text, options.run.color.unwrap_or_default());
        Ok(report)
    })
}

pub fn value(options: &ValueOptions) -> Result<ExitCode, Failure> {
    let ValueOptions { game, hi_lo, layout, run, operands } = options;
    let source = Source::open(run, operands, Job::Value, InputFile::open_standard_input)?;
    let judge =
        with_layout(Judge::new().game(game.unwrap_or_default()).hi_lo(*hi_lo), layout, run)?;
    Run::new(run, source, Content::of(layout))?
        .execute(judge, |judge, input, output| judge.value(input, output))
}

pub fn equity(options: &EquityOptions) -> Result<ExitCode, Failure> {
    let EquityOptions { game, players, pot, layout, run, operands } = options;
    let source = Source::open(run, operands, Job::Equity, InputFile::open_standard_input)?;
    let judge = for_equity(game.unwrap_or(Game::Holdem), pot);
    let judge = with_layout(judge.players(players.unwrap_or(Players::Any)), layout, run)?;
    Run::new(run, source, Content::of(layout))?
        .execute(judge, |judge, input, output| judge.equity(input, output))
}

/// A `Judge` with the settings that `equity` and `ranges` share.
pub fn for_equity(game: Game, pot: &PotOptions) -> Judge {
    let dead: Vec<_> = pot.dead.iter().flat_map(|list| &list.0).copied().collect();
    Judge::new().game(game).hi_lo(pot.hi_lo).dead(&dead)
}

/// Tells `judge` where the cards are in a line, or in which columns of a table.
fn with_layout(judge: Judge, layout: &LayoutOptions, run: &RunOptions) -> Result<Judge, Failure> {
    if layout.seats.is_empty() {
        return Ok(judge.board_last(layout.board_last).ignore_text(layout.ignore_text));
    }
    if !layout.keep.is_empty() && run.format == Some(Format::Text) {
        return Err(Failure::about("--keep", "text has no columns; try --format csv or jsonl"));
    }
    let columns = Columns::seats(&layout.seats).keep(&layout.keep);
    Ok(judge.columns(layout.board.iter().fold(columns, |columns, name| columns.board(name))))
}

/// The engine that `SHOWDOWN_ENGINE` names. Unlike `--engine`, the variable is only a preference,
/// and is ignored if that engine cannot judge `game`.
fn engine_in_environment(game: Game) -> Result<Engine, Failure> {
    const NAME: &str = "SHOWDOWN_ENGINE";
    let Some(wanted) = std::env::var_os(NAME).filter(|wanted| !wanted.is_empty()) else {
        return Ok(Engine::Auto);
    };
    match Engine::from_name(&wanted.to_string_lossy()) {
        Some(engine) => Ok(if engine.supports(game) { engine } else { Engine::Auto }),
        None => Err(Failure::about(NAME, format_args!("{wanted:?} is not auto, table or compute"))),
    }
}
