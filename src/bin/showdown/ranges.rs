//! The `ranges` command.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use showdown::{Game, HandRange, Judge, RangeOptions, Split};

use crate::cli::{EquityOptions, RangesOptions};
use crate::display::count_of;
use crate::failure::{Failure, print_message};
use crate::input::InputFile;
use crate::run::{Content, Run};
use crate::source::Source;

pub fn run(options: &RangesOptions) -> Result<ExitCode, Failure> {
    let game = options.game.unwrap_or(Game::Holdem);
    if options.dead_is_ambiguous {
        return Err(crate::judge::unclear_dead_cards());
    }
    let dead: Vec<_> = options.dead.iter().flat_map(|list| &list.0).copied().collect();
    let mut how = RangeOptions::new().seed(options.seed.unwrap_or(0));
    how = if options.exact {
        how.exact()
    } else {
        options.samples.into_iter().fold(how, RangeOptions::samples)
    };
    how = match options.by.as_deref() {
        Some("hand") => how.split_by(Split::Hand),
        Some(_) => how.split_by(Split::Card),
        None => how,
    };
    let run = Run::new(&options.run, source(options, game)?, Content::Results)?;
    run.execute(
        Judge::new().game(game).hi_lo(options.hi_lo).dead(&dead),
        &|judge, input, output| {
            let done = judge.ranges(input, &mut *output, how)?;
            output.progress.clear();
            if done.sampled > 0 {
                let (questions, error) =
                    (count_of(done.sampled, "question"), done.largest_standard_error);
                print_message(format_args!(
                    "sampled {questions}; the largest standard error is {error:.6}"
                ));
            }
            Ok(done.report)
        },
    )
}

/// Whether the `operands` of `equity` are a question about ranges, which has a `vs` or an `on`.
pub fn is_a_question(operands: &[PathBuf]) -> bool {
    let is_keyword = |word: &str| ["vs", "on"].iter().any(|it| word.eq_ignore_ascii_case(it));
    !matches!(operands, [file] if file.exists())
        && operands.iter().any(|text| text.to_string_lossy().split_whitespace().any(is_keyword))
}

/// Answers a question that was put to `equity`.
pub fn run_for_equity(options: EquityOptions) -> Result<ExitCode, Failure> {
    let only_for_deals = [
        ("--players", options.players.is_some()),
        ("--seats", !options.table.seats.is_empty()),
        ("--board-last", options.layout.board_last),
        ("--ignore-text", options.layout.ignore_text),
    ];
    if let Some((name, _)) = only_for_deals.iter().find(|(_, is_given)| *is_given) {
        return Err(Failure::about(name, "does not go with a question that has \"vs\" or \"on\""));
    }
    run(&RangesOptions {
        game: options.game,
        hi_lo: options.hi_lo,
        dead: options.dead,
        by: None,
        exact: false,
        samples: None,
        seed: None,
        run: options.run,
        operands: options.operands,
        dead_is_ambiguous: options.dead_is_ambiguous,
    })
}

/// The file that the arguments name, or else the question that they make together.
fn source(options: &RangesOptions, game: Game) -> Result<Source, Failure> {
    let is_file = |word: &PathBuf| word == Path::new("-") || word.exists();
    // A single word that is no range was most likely meant as a file, and gets that error.
    let is_question = |word: &Path| {
        let word = word.to_string_lossy();
        word.contains(' ') || HandRange::parse(&word, game).is_ok()
    };
    match (&options.run.file, &options.operands[..]) {
        (None, []) => InputFile::open_standard_input().map(Source::File),
        (Some(file), []) => InputFile::open(file).map(Source::File),
        (None, [file]) if is_file(file) || !is_question(file) => {
            InputFile::open(file).map(Source::File)
        }
        (Some(_), [other, ..]) => {
            Err(Failure::about(other.display(), "give either a file or a question"))
        }
        (None, all @ [_, other, ..]) if all.iter().all(is_file) => {
            Err(Failure::about(other.display(), "only one file is read at a time"))
        }
        (None, words) => {
            let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
            Ok(Source::Line(words.join(" ").replace(['\n', '\r'], " ")))
        }
    }
}
