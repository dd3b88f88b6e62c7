//! The `ranges` command.

use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use showdown::{Game, HandRange, RangeOptions, Split};

use super::judge::for_equity;
use super::run::{Content, Run};
use crate::arguments::{EquityOptions, MethodOptions, RangesOptions, Source, SplitBy};
use crate::failure::Failure;
use crate::files::{InputFile, to_utf8};
use crate::terminal::{count_of, print_message};

pub fn run(options: &RangesOptions) -> Result<ExitCode, Failure> {
    let game = options.game.unwrap_or(Game::Holdem);
    let method = range_options(&options.method);
    let is_the_output = |word: &&PathBuf| {
        options
            .run
            .output
            .iter()
            .any(|output| same_file::is_same_file(output, word).unwrap_or(false))
    };
    if let [_, _, ..] = options.operands[..]
        && let Some(file) =
            options.operands.iter().filter(|word| word.is_file()).find(is_the_output)
    {
        return Err(Failure::about(file.display(), "is both a range and the output"));
    }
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
        Some(SplitBy::Made) => options.split_by(Split::Made),
        None => options,
    }
}

/// Whether the `operands` of `equity` are a question about ranges, which has a `vs` or an `on`.
pub fn is_a_question(operands: &[PathBuf]) -> bool {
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
            let is = |at: usize, keyword: &str| {
                words.get(at).is_some_and(|it| it.as_os_str().eq_ignore_ascii_case(keyword))
            };
            let read = |(at, word): (usize, &PathBuf)| {
                let is_a_range =
                    is(at.wrapping_sub(1), "vs") || is(at + 1, "vs") || is(at + 1, "on");
                // A file that happens to be called `AA` must not change the meaning of `AA`.
                let is_a_file = is_a_range
                    && (word.exists() || word.extension().is_some_and(|it| it == "txt"))
                    && HandRange::parse(&word.to_string_lossy(), game).is_err();
                if is_a_file {
                    range_in_file(word, game)
                } else {
                    Ok(word.to_string_lossy().into_owned())
                }
            };
            let words = words.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
            Ok(Source::Line(words.join(" ").replace(['\n', '\r'], " ")))
        }
    }
}

fn is_keyword(word: &str) -> bool {
    ["vs", "on"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// The range in the file at `path`, in the plain notation. A line end separates items as a comma does.
fn range_in_file(path: &Path, game: Game) -> Result<String, Failure> {
    const MAX_BYTES: u64 = 1 << 20;
    let (file, mut bytes) = (InputFile::open(path)?, Vec::new());
    let about = |cause: &dyn Display| Failure::about(&file.name, cause);
    if (&file.file).take(MAX_BYTES).read_to_end(&mut bytes).map_err(|cause| about(&cause))?
        == MAX_BYTES as usize
    {
        return Err(about(&"is too long to be one range"));
    }
    let text = String::from_utf8_lossy(&to_utf8(&bytes)).replace(['\n', '\r'], ", ");
    HandRange::parse(&text, game).map(|range| range.to_string()).map_err(|cause| about(&cause))
}
