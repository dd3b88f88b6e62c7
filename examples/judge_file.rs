//! Judges the file that is named on the command line, and writes its results as CSV.

use showdown::{Format, Input, Judge};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a file of deals, such as data/hands.txt")?;
    let report = Judge::new().format(Format::Csv).judge(Input::open(path)?, std::io::stdout())?;
    eprintln!("{} deals, {} illegal lines", report.legal, report.illegal);
    Ok(())
}
