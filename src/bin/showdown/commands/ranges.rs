//! The `ranges` command.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use showdown::{Game, HandRange, RangeOptions, Split};

use super::judge::for_equity;
use super::run::{Content, Run};
use crate::arguments::{EquityOptions, MethodOptions, RangesOptions, Source, SplitBy};
use crate::failure::Failure;
use crate::files::InputFile;
use crate::terminal::{count_of, print_message};

pub fn run(options: &RangesOptions) -> Result<ExitCode, Failure> {
    let game = options.game.unwrap_or(Game::Holdem);
    let method = range_options(&options.method);
    let run = Run::new(&options.run, source(options, game)?, Content::Results)?;
    run.execute(for_equity(game, &options.pot), |judge, input, output| {
        let done = judge.ranges(input, &mut *output, method)?;
        output.progress.clear();
        if done.sampled > 0 {
            let (count, error) = (count_of(done.sampled, "question"), done.largest_standard_error);
            print_message(format!("sampled {count}; the largest standard error is {error:.6}"));
        }
        Ok(done.report)
    })
}

fn range_options(method: &MethodOptions) -> RangeOptions {
    let options = RangeOptions::new().seed(method.seed.unwrap_or(0));
    let options = match method.samples {
        Some(samples) => options.samples(samples),
        None if method.exact => options.exact(),
        None => options,
    };
    match method.by {
        Some(SplitBy::Hand) => options.split_by(Split::Hand),
        Some(SplitBy::Card) => options.split_by(Split::Card),
        None => options,
    }
}

/// Whether the `operands` of `equity` are a question about ranges, which has a `vs` or an `on`.
pub fn is_a_question(operands: &[PathBuf]) -> bool {
    let is_keyword = |word: &str| ["vs", "on"].iter().any(|it| word.eq_ignore_ascii_case(it));
    !matches!(operands, [file] if file.exists())
        && operands.iter().any(|text| text.to_string_lossy().split_whitespace().any(is_keyword))
}

/// Converts the options of an `equity` command whose operands are a question about ranges.
pub fn from_equity(options: EquityOptions) -> Result<RangesOptions, Failure> {
    let EquityOptions { game, players, pot, layout, run, operands } = options;
    let only_for_deals = [
        ("--players", players.is_some()),
        ("--seats", !layout.seats.is_empty()),
        ("--board-last", layout.board_last),
        ("--ignore-text", layout.ignore_text),
    ];
    if let Some((name, _)) = only_for_deals.iter().find(|(_, is_given)| *is_given) {
        return Err(Failure::about(name, "does not go with a question that has \"vs\" or \"on\""));
    }
    Ok(RangesOptions { game, pot, method: MethodOptions::default(), run, operands })
}

/// The file that the arguments name, or else the arguments joined into one question.
fn source(options: &RangesOptions, game: Game) -> Result<Source, Failure> {
    let is_file = |word: &PathBuf| word == Path::new("-") || word.exists();
    // A single word that is not a range was most likely meant as a file, so it is opened as one.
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
