//! The steps that judging, `value`, `equity` and `ranges` share, from opening files to the exit status.

use std::io::IsTerminal;
use std::process::ExitCode;
use std::time::Instant;

use showdown::{Error, Event, Format, Input, Judge, Report, Warning};

use crate::cli::{RunOptions, TableOptions};
use crate::display::count_of;
use crate::failure::{Failure, print_message};
use crate::input::InputFile;
use crate::output::Output;
use crate::overwrite_guard::OverwriteGuard;
use crate::process::regular_len;
use crate::progress::{Progress, QuestionProgress};
use crate::source::Source;
use crate::stats;
use crate::values::Choice;

/// What a run writes, which decides the formats that suit it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Results,
    ResultsAndKeptColumns,
    Summary,
}

impl Content {
    pub fn of(is_summary: bool, table: &TableOptions) -> Self {
        match is_summary {
            true => Self::Summary,
            false if table.keep.is_empty() => Self::Results,
            false => Self::ResultsAndKeptColumns,
        }
    }
}

/// One pass over an input, with its files open.
pub struct Run<'a> {
    options: &'a RunOptions,
    source: Source,
    output: Output,
    pub format: Format,
    pub show_stats: bool,
    pub show_progress: bool,
    /// Advice to append to the message that counts the illegal lines.
    pub illegal_lines_hint: &'static str,
}

impl<'a> Run<'a> {
    /// Opens the output for the input `source`.
    pub fn new(options: &'a RunOptions, source: Source, content: Content) -> Result<Self, Failure> {
        let output = Output::open(options.output.as_deref(), source.file())?;
        let format = options.format.unwrap_or(match content {
            _ if output.is_terminal() => Format::Pretty,
            Content::ResultsAndKeptColumns => Format::Csv,
            Content::Results | Content::Summary => Format::Text,
        });

        if let Some(meant) = format_in_output_name(options).filter(|&meant| meant != format) {
            let advice = match meant {
                Format::Csv if content == Content::Summary => {
                    "a summary cannot be written as csv".to_owned()
                }
                _ => format!("try --format {}", meant.name()),
            };
            let (written, meant) = (format.name(), meant.name());
            print_message(format_args!("warning: writing {written} to a .{meant} file; {advice}"));
        }
        Ok(Self {
            options,
            source,
            format,
            show_stats: options.stats,
            show_progress: !output.may_reach_terminal(),
            illegal_lines_hint: "",
            output,
        })
    }

    pub fn reads_a_file(&self) -> bool {
        self.source.file().is_some()
    }

    /// Applies the shared options to `judge`, calls `work`, and prints the closing messages.
    pub fn execute(
        self,
        judge: Judge,
        work: &dyn Fn(&Judge, Input, &mut Output) -> Result<Report, Error>,
    ) -> Result<ExitCode, Failure> {
        let Self { options, source, mut output, .. } = self;
        let (name, input) = match source {
            Source::File(InputFile { name, file }) => {
                if self.show_progress && !file.is_terminal() {
                    output.progress = Progress::of_bytes(regular_len(&file).filter(|&len| len > 0));
                }
                match options.output.as_ref().filter(|_| output.may_feed_the_input()) {
                    Some(path) => (name, Input::reader(OverwriteGuard::new(file, path))),
                    None => (name, Input::file(file)),
                }
            }
            Source::Line(line) => {
                ("the arguments".to_owned(), Input::reader(std::io::Cursor::new(line)))
            }
        };
        // A long question's progress is cleared before its answer comes.
        let progress = output.progress.clone();
        let question = QuestionProgress::within(progress.clone());
        let judge = judge
            .errors_only(options.errors_only)
            .format(self.format)
            .kernel(options.kernel.unwrap_or_default())
            .threads(options.threads.unwrap_or(0))
            .mmap(!options.no_mmap)
            .color(output.has_color(options.color.unwrap_or_default()))
            .hint_wording(crate::hints::wording)
            .on_event(move |event| match event {
                Event::Progress { stored_bytes, .. } => {
                    question.clear();
                    progress.advance(|| stored_bytes);
                }
                Event::Question { done, total, .. } => question.set(done, total),
                Event::NoMemoryForTable => {
                    print_message(format_args!(
                        "{}; using the compute engine",
                        Error::NoMemoryForTable
                    ));
                }
                _ => {}
            });

        let started = Instant::now();
        let result = work(&judge, input, &mut output);
        output.progress.clear();
        let report = result.map_err(|error| Failure::from_run(error, &name))?;
        output.close()?;

        if self.show_stats {
            stats::print(&name, &report, started.elapsed().as_secs_f64());
        }
        for warning in &report.warnings {
            let advice = match warning {
                Warning::EmptyField { .. } => {
                    "; to keep each seat's number, name the columns with --seats"
                }
                _ => "",
            };
            print_message(format_args!("warning: {name}: {warning}{advice}"));
        }
        if report.illegal > 0 {
            let illegal = count_of(report.illegal, "illegal line");
            print_message(format_args!("{name}: {illegal}{}", self.illegal_lines_hint));
            return Ok(ExitCode::from(1));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The format that the `-o` file's extension implies, if that is `.csv` or `.jsonl`.
pub fn format_in_output_name(options: &RunOptions) -> Option<Format> {
    Format::from_name(&options.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
        .filter(|format| matches!(format, Format::Csv | Format::Jsonl))
}
