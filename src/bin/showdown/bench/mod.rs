//! The `bench` command.

mod machine;
mod measure;
pub mod report;
mod table;
mod workload;

use std::path::Path;

use clap::ColorChoice;

use self::workload::Workload;
use crate::failure::Failure;
use crate::flags::*;
use crate::input::InputFile;
use crate::output::Output;

pub fn run(given: &Given) -> Result<(), Failure> {
    let (json_path, size) = (given.path(JSON), given.number(SIZE).unwrap_or(256_000_000));
    // The files are opened first, so that a wrong name does not waste a measurement.
    let input = given.path(FILE).as_deref().map(InputFile::open).transpose()?;
    let mut screen = Output::open(None, input.as_ref())?;
    let json =
        json_path.as_deref().map(|path| Output::open(Some(path), input.as_ref())).transpose()?;

    let workload = input.map_or_else(|| Workload::generate(size), Workload::new)?;
    let report = measure::everything(&workload)?;

    if let Some(mut json) = json {
        json.print(&report.to_json(), ColorChoice::Never);
        json.close()?;
    }
    if json_path.as_deref() != Some(Path::new("-")) {
        screen.print(&table::render(&report), ColorChoice::Auto);
    }
    screen.close()?;
    if report.rows.iter().any(|row| row.checksum != report.checksum) {
        return Err(Failure::about(&workload.input.name, "the rows gave different results"));
    }
    Ok(())
}
