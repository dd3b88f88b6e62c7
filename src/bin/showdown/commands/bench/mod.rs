//! The `bench` command.

mod destination;
mod measure;
pub mod report;
mod table;
mod workload;

use std::path::Path;

use clap::ColorChoice;
use showdown::Players;

use self::destination::Destination;
use self::workload::Workload;
use crate::arguments::BenchOptions;
use crate::failure::Failure;
use crate::files::{InputFile, Output};

pub fn run(options: &BenchOptions) -> Result<(), Failure> {
    let (json_path, size) = (options.json.as_deref(), options.size.unwrap_or(256_000_000));
    let input = options.file.as_deref().map(InputFile::open).transpose()?;
    let mut stdout = Output::open(None, input.as_ref())?;
    let json = json_path.map(|path| Destination::new(path, input.as_ref())).transpose()?;

    let game = options.deal.game.unwrap_or_default();
    let players = options.deal.players.unwrap_or(Players::Exactly(2));
    let workload = match input {
        Some(input) => Workload::new(input, game, players)?,
        None => Workload::generate(size, game, players)?,
    };
    let report =
        measure::measure_all(&workload, options.threads.unwrap_or(0), options.label.clone())?;
    let all_agree = report.rows_agree();

    // The report is saved before the table is printed, because printing to a closed pipe exits.
    let saved = json.filter(|_| all_agree).map_or(Ok(()), |json| json.save(&report.to_json()));
    if json_path != Some(Path::new("-")) {
        stdout.print(&table::render(&report, game), ColorChoice::Auto);
    }
    saved.and(stdout.close())?;
    if all_agree {
        Ok(())
    } else {
        Err(Failure::about(&workload.input.name, "the rows gave different results"))
    }
}
