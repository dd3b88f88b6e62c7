//! The `bench` command.

mod destination;
mod machine;
mod measure;
pub mod report;
mod table;
mod workload;

use std::path::Path;

use clap::ColorChoice;

use self::destination::Destination;
use self::workload::Workload;
use crate::failure::Failure;
use crate::flags::*;
use crate::input::InputFile;
use crate::output::Output;

pub fn run(given: &Given) -> Result<(), Failure> {
    let (json_path, size) = (given.path(JSON), given.number(SIZE).unwrap_or(256_000_000));
    let input = given.path(FILE).as_deref().map(InputFile::open).transpose()?;
    let mut screen = Output::open(None, input.as_ref())?;
    let json =
        json_path.as_deref().map(|path| Destination::new(path, input.as_ref())).transpose()?;

    let workload = input.map_or_else(|| Workload::generate(size), Workload::new)?;
    let report = measure::everything(&workload, given.threads(), given.text(LABEL))?;
    let all_agree = report.rows.iter().all(|row| row.checksum == report.checksum);

    // Saving comes first, since a closed pipe ends the process.
    let saved = json.filter(|_| all_agree).map_or(Ok(()), |json| json.save(&report.to_json()));
    if json_path.as_deref() != Some(Path::new("-")) {
        screen.print(&table::render(&report), ColorChoice::Auto);
    }
    saved.and(screen.close())?;
    if all_agree {
        Ok(())
    } else {
        Err(Failure::about(&workload.input.name, "the rows gave different results"))
    }
}
