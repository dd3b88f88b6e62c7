//! The `history` command.

mod curve;
mod files;
mod summary;
mod svg_chart;
mod terminal_chart;
mod total_rows;
mod totals;

use std::process::ExitCode;

use showdown::{Event, Format, HistoryRecord, HistoryReport, Judge};

use self::totals::Totals;
use super::run::warn_of_other_extension;
use crate::arguments::HistoryOptions;
use crate::failure::Failure;
use crate::files::Output;
use crate::terminal::{Progress, count, count_of, print_message};

/// How many faulty hands, and how many skipped files, are named.
const MOST_NAMED: usize = 10;

pub fn run(options: &HistoryOptions) -> Result<ExitCode, Failure> {
    let files = files::list(options)?;
    let format = options.format.unwrap_or(Format::Text);
    warn_of_other_extension(options.output.as_deref(), format, true);
    let has_rows = matches!(format, Format::Csv | Format::Jsonl) && !options.summary;
    let mut output = Output::open(options.output.as_deref(), None)?;
    if !has_rows || !output.may_reach_terminal() {
        output.progress = Progress::of_bytes(files.bytes().filter(|&bytes| bytes > 0));
    }
    let progress = output.progress.clone();
    let judge = Judge::new().format(format).threads(options.threads.unwrap_or(0));
    let judge = judge.mmap(!options.no_mmap).on_event(move |event| {
        if let Event::Progress { stored_bytes, .. } = event {
            progress.advance(|| stored_bytes);
        }
    });

    let mut totals = Totals::new(&options.player, !has_rows);
    let add = |record: HistoryRecord| {
        totals.add(record);
        Ok(())
    };
    let result = match has_rows {
        true => judge.histories(files, &options.player, &mut output, add),
        false => judge.for_each_hand(files, add),
    };
    output.progress.clear();
    let report = result.map_err(Failure::new)?;
    name_skipped_files(&report)?;
    for name in options.player.iter().filter(|name| !totals.has_player(name)) {
        print_message(format_args!("warning: no hand has a player called {name}"));
    }

    match format {
        _ if has_rows => {}
        Format::Csv | Format::Jsonl => total_rows::write(&totals, format, &mut output),
        _ => output.print(&summary::text(&report, &totals), options.color.unwrap_or_default()),
    }
    output.close()?;
    if let Some(path) = &options.chart {
        let no_chart = "no hero or picked player has a hand; pick one player with --player";
        let chart = totals.chart().ok_or_else(|| Failure::about("--chart", no_chart))?;
        let mut file = Output::open(Some(path), None)?;
        file.print(&svg_chart::draw(&chart), clap::ColorChoice::Never);
        file.close()?;
    }

    let has_faults = report.illegal + report.mispaid > 0;
    if has_faults && (matches!(format, Format::Csv | Format::Jsonl) || options.output.is_some()) {
        let (illegal, mispaid) = (count_of(report.illegal, "illegal hand"), count(report.mispaid));
        print_message(format_args!("{illegal}, {mispaid} mispaid"));
    }
    Ok(ExitCode::from(u8::from(has_faults || report.skipped.iter().any(|file| file.was_named))))
}

/// Names the files that had no hand. Fails if no file had one.
fn name_skipped_files(report: &HistoryReport) -> Result<(), Failure> {
    let sources = format!("history reads {}", HistoryReport::SOURCES);
    let (named, found): (Vec<_>, Vec<_>) = report.skipped.iter().partition(|file| file.was_named);
    named.iter().for_each(|file| print_message(format_args!("{file}; {sources}")));
    found.iter().take(MOST_NAMED).for_each(|file| print_message(format_args!("skipped {file}")));
    if let more @ 1.. = found.len().saturating_sub(MOST_NAMED) {
        print_message(format_args!("skipped {}", count_of(more as u64, "more file")));
    }
    match report.hands() {
        0 if named.is_empty() => Err(Failure::new(format_args!("no hand found; {sources}"))),
        0 => Err(Failure::new("no hand found")),
        _ => Ok(()),
    }
}
