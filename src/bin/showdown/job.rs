//! What all commands that read cards do alike, from opening files to the exit status.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use showdown::internals::command::regular_len;
use showdown::{Error, Event, Format, Input, Judge, Report, Warning};

use crate::failure::{Failure, say};
use crate::figures::count_of;
use crate::flags::*;
use crate::input::InputFile;
use crate::origin::{Origin, Reader};
use crate::output::Output;
use crate::overwrite_guard::OverwriteGuard;
use crate::progress::Progress;
use crate::stats;

pub struct Job<'a> {
    given: &'a Given<'a>,
    origin: Origin,
    output: Output,
    pub format: Format,
    pub stats: bool,
    pub progress: bool,
    pub after_illegal_count: &'static str,
}

type Work<'a> = dyn Fn(&Judge, Input, &mut Output) -> Result<Report, Error> + 'a;

impl<'a> Job<'a> {
    /// Opens the input and then the output.
    pub fn open(given: &'a Given, words: &[PathBuf], reader: Reader) -> Result<Self, Failure> {
        let origin = Origin::open(given, words, reader)?;
        let path = given.path(OUTPUT);
        let output = Output::open(path.as_deref(), origin.file())?;
        let format = given.choice(FORMAT).unwrap_or(if output.is_terminal() {
            Format::Pretty
        } else {
            Format::Text
        });

        if let Some(meant) = format_in_output_name(given).filter(|&meant| meant != format) {
            let advice = match meant {
                Format::Csv if given.has(SUMMARY) => {
                    "a summary cannot be written as csv".to_owned()
                }
                _ => format!("try --format {}", meant.name()),
            };
            let (written, meant) = (format.name(), meant.name());
            say(format_args!("warning: writing {written} to a .{meant} file; {advice}"));
        }
        let (stats, progress) = (given.has(STATS), !output.may_be_seen());
        Ok(Self { given, origin, output, format, stats, progress, after_illegal_count: "" })
    }

    pub fn reads_a_file(&self) -> bool {
        self.origin.file().is_some()
    }

    pub fn run(self, judge: Judge, work: &Work) -> Result<ExitCode, Failure> {
        let Self { given, origin, mut output, .. } = self;
        let (name, input) = match origin {
            Origin::File(InputFile { name, file }) => {
                if self.progress && !file.is_terminal() {
                    output.progress = Progress::of_bytes(regular_len(&file).filter(|&len| len > 0));
                }
                let is_a_stream = regular_len(&file).is_none() && !file.is_terminal();
                match given.path(OUTPUT).filter(|_| is_a_stream && output.replaces_a_file()) {
                    Some(path) => (name, Input::reader(OverwriteGuard::new(file, &path))),
                    None => (name, Input::file(file)),
                }
            }
            Origin::Line(line) => {
                ("the arguments".to_owned(), Input::reader(std::io::Cursor::new(line)))
            }
        };
        let progress = output.progress.clone();
        let judge = (given.players().into_iter().fold(judge, Judge::players))
            .hi_lo(given.has(HI_LO))
            .board_last(given.has(BOARD_LAST))
            .ignore_text(given.has(IGNORE_TEXT))
            .errors_only(given.has(ERRORS_ONLY))
            .format(self.format)
            .kernel(given.choice(KERNEL).unwrap_or_default())
            .threads(given.threads())
            .mmap(!given.has(NO_MMAP))
            .color(output.has_color(given.choice(COLOR).unwrap_or_default()))
            .on_event(move |event| match event {
                Event::Progress { stored_bytes, .. } => progress.advance(|| stored_bytes),
                Event::NoMemoryForTable => {
                    say(format_args!("{}; using the compute engine", Error::NoMemoryForTable));
                }
                _ => {}
            });

        let started = Instant::now();
        let result = work(&judge, input, &mut output);
        output.progress.clear();
        let report = result.map_err(|error| Failure::of_run(error, &name))?;
        output.close()?;

        if self.stats {
            stats::print(&name, &report, started.elapsed().as_secs_f64());
        }
        for warning in &report.warnings {
            let advice = match warning {
                Warning::EmptyField { .. } => {
                    "; to keep each seat's number, name the columns with --seats"
                }
                _ => "",
            };
            say(format_args!("warning: {name}: {warning}{advice}"));
        }
        if report.illegal > 0 {
            let illegal = count_of(report.illegal, "illegal line");
            say(format_args!("{name}: {illegal}{}", self.after_illegal_count));
            return Ok(ExitCode::from(1));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The format that the `-o` file's extension promises, if that is `.csv` or `.jsonl`.
pub fn format_in_output_name(given: &Given) -> Option<Format> {
    Format::named(&given.path(OUTPUT)?.extension()?.to_str()?.to_ascii_lowercase())
        .filter(|format| matches!(format, Format::Csv | Format::Jsonl))
}
