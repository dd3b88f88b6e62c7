//! The steps that judging, `value`, `equity` and `ranges` share, from opening files to the exit status.

use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use showdown::{Error, Event, Format, Hint, Input, Judge, Report, Warning};

use crate::arguments::{Choice, LayoutOptions, RunOptions, Source};
use crate::failure::Failure;
use crate::files::{InputFile, Output, OverwriteGuard};
use crate::process::regular_len;
use crate::terminal::{
    Progress, QuestionProgress, count_of, hint_wording, print_message, print_stats,
};

/// What a run writes, which decides the formats that suit it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Results,
    ResultsAndKeptColumns,
    Summary,
}

impl Content {
    pub fn of(layout: &LayoutOptions) -> Self {
        if layout.keep.is_empty() { Self::Results } else { Self::ResultsAndKeptColumns }
    }
}

/// One pass over an input, with its files open.
pub struct Run<'a> {
    options: &'a RunOptions,
    source: Source,
    output: Output,
    content: Content,
    pub format: Format,
    pub show_stats: bool,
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

        warn_of_other_extension(options.output.as_deref(), format, content != Content::Summary);
        Ok(Self { options, source, output, content, format, show_stats: options.stats })
    }

    /// Applies the shared options to `judge`, calls `work`, and prints the closing messages.
    pub fn execute(
        self,
        judge: Judge,
        work: impl FnOnce(&Judge, Input, &mut Output) -> Result<Report, Error>,
    ) -> Result<ExitCode, Failure> {
        let Self { options, source, mut output, content, format, show_stats } = self;
        // A progress bar would be mixed with results on the same terminal. A summary is safe,
        // because it is printed after the bar is cleared.
        let show_progress = content == Content::Summary || !output.may_reach_terminal();
        let (name, input) = match source {
            Source::File(InputFile { name, file }) => {
                if show_progress && !file.is_terminal() {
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
        let progress = output.progress.clone();
        let question = QuestionProgress::within(progress.clone());
        let judge = judge
            .errors_only(options.errors_only)
            .format(format)
            .kernel(options.kernel.unwrap_or_default())
            .threads(options.threads.unwrap_or(0))
            .mmap(!options.no_mmap)
            .color(output.has_color(options.color.unwrap_or_default()))
            .hint_wording(hint_wording)
            .on_event(move |event| match event {
                Event::Progress { stored_bytes, .. } => {
                    // Input has been consumed, so any question in progress is finished.
                    question.clear();
                    progress.advance(|| stored_bytes);
                }
                Event::Question { done, total, .. } => question.set(done, total),
                Event::NoMemoryForTable => {
                    print_message(format!("{}; using the compute engine", Error::NoMemoryForTable));
                }
                _ => {}
            });

        let started = Instant::now();
        let result = work(&judge, input, &mut output);
        output.progress.clear();
        let report = result.map_err(|error| Failure::from_run(error, &name))?;
        output.close()?;

        if show_stats {
            print_stats(&name, &report, started.elapsed().as_secs_f64());
        }
        for warning in &report.warnings {
            if *warning == Warning::History {
                print_message(format_args!("{name}: {}", hint_wording(&Hint::History)));
                continue;
            }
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
            // The advice drops `-o`, since a second run with it would overwrite the summary.
            let advice = match (content, &options.output) {
                (Content::Summary, None) => "; to see why, use --errors-only in place of --summary",
                (Content::Summary, Some(_)) => {
                    "; to see why, use --errors-only in place of --summary and -o"
                }
                _ => "",
            };
            print_message(format_args!("{name}: {illegal}{advice}"));
            return Ok(ExitCode::from(1));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The format that the `-o` file's extension implies, if that is `.csv` or `.jsonl`.
pub fn format_in_output_name(output: Option<&Path>) -> Option<Format> {
    Format::from_name(&output?.extension()?.to_str()?.to_ascii_lowercase())
        .filter(|format| matches!(format, Format::Csv | Format::Jsonl))
}

/// Warns if the `-o` file's extension is that of another format than the one that is written.
pub fn warn_of_other_extension(output: Option<&Path>, format: Format, can_be_csv: bool) {
    if let Some(meant) = format_in_output_name(output).filter(|&meant| meant != format) {
        let advice = match meant {
            Format::Csv if !can_be_csv => "a summary cannot be written as csv".to_owned(),
            _ => format!("try --format {}", meant.name()),
        };
        let (written, meant) = (format.name(), meant.name());
        print_message(format_args!("warning: writing {written} to a .{meant} file; {advice}"));
    }
}
