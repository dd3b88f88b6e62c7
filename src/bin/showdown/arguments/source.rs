//! What a command is to read: a file, or cards that were given as arguments.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use showdown::{Card, Hint, Job};

use super::RunOptions;
use super::notation::{HOW_CARDS_ARE_WRITTEN, looks_like_cards};
use super::values::cards_in;
use crate::failure::Failure;
use crate::files::InputFile;
use crate::terminal::{FOR_RANGES, command_for};

pub enum Source {
    File(InputFile),
    /// The arguments, joined into one line of input.
    Line(String),
}

impl Source {
    /// Decides whether the `operands` are cards or a file, and opens the file. With no operands and
    /// no `-f`, it calls `open_default`.
    pub fn open(
        options: &RunOptions,
        operands: &[PathBuf],
        job: Job,
        open_default: impl FnOnce() -> Result<InputFile, Failure>,
    ) -> Result<Self, Failure> {
        let is_a_range = |word: &&PathBuf| {
            let error = Card::parse_list(&word.to_string_lossy()).find_map(Result::err);
            error.is_some_and(|error| error.hint() == Some(&Hint::Range)) && !word.exists()
        };
        // Point a user who typed a range to `showdown ranges`. Outside `equity`, a lone operand such
        // as `22` is more likely the name of a missing file.
        if let Some(word) =
            operands.iter().find(is_a_range).filter(|_| operands.len() > 1 || job == Job::Equity)
        {
            return Err(Failure::about(word.display(), format_args!("not cards; {FOR_RANGES}")));
        }
        let line = as_one_line(operands);
        let is_cards = |word: &PathBuf| cards_in_argument(word).is_some();
        let files: Vec<_> = options.file.iter().chain(operands).collect();
        match (&files[..], operands.iter().find(|word| !is_cards(word))) {
            ([], _) => open_default().map(Self::File),
            (_, None) if files.len() == operands.len() && line.contains(char::is_alphanumeric) => {
                Ok(Self::Line(line))
            }
            (_, Some(word))
                if !word.exists() && (operands.iter().any(is_cards) || looks_like_cards(&line)) =>
            {
                let cause = format_args!("neither cards nor a file; {HOW_CARDS_ARE_WRITTEN}");
                Err(Failure::about(word.display(), cause))
            }
            ([file], _) => InputFile::open(file).map(Self::File),
            ([_, second, ..], _) => {
                let hint = hint_for_several(&files, options.output.as_deref(), job);
                let cause = format!("only one file is read at a time{}", hint.unwrap_or_default());
                Err(Failure::about(second.display(), cause))
            }
        }
    }

    pub fn file(&self) -> Option<&InputFile> {
        match self {
            Self::File(file) => Some(file),
            Self::Line(_) => None,
        }
    }
}

/// The cards of an argument, if it is nothing but cards and separators, and names no file.
pub fn cards_in_argument(word: &Path) -> Option<Vec<Card>> {
    cards_in(&word.to_string_lossy()).filter(|_| !word.exists())
}

/// Advice for a user who named several `files`. There is none if following it could fail or
/// overwrite a file.
fn hint_for_several(files: &[&PathBuf], output: Option<&Path>, job: Job) -> Option<String> {
    if let ([input, new], None) = (files, output)
        && input.is_file()
        && !new.exists()
        && cards_in_argument(new).is_none()
    {
        return Some(format!("; to write the results there, use `-o {}`", shell_safe_name(new)?));
    }
    let (last, others) = files.split_last()?;
    // `cat` would join an unterminated last line to the first line of the next file.
    let can_be_joined = last.is_file() && others.iter().all(|file| ends_with_newline(file));
    if !can_be_joined || output.is_some_and(Path::is_file) {
        return None;
    }
    let names: Option<Vec<_>> = files.iter().map(|file| shell_safe_name(file)).collect();
    let names = names
        .filter(|names| names.len() <= 4)
        .map_or("FILE...".to_owned(), |names| names.join(" "));
    let command = command_for(job);
    Some(format!("; to join them, use `cat {names} | {command} -` with the same options"))
}

/// The name of `path`, if it can be typed in a shell without quotes.
fn shell_safe_name(path: &Path) -> Option<&str> {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    path.to_str().filter(|name| !name.starts_with('-') && name.chars().all(is_plain))
}

fn ends_with_newline(path: &Path) -> bool {
    let mut last = [0];
    let read_last =
        |mut file: File| file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
    path.is_file()
        && File::open(path).and_then(read_last).is_ok()
        && matches!(last, [b'\n' | b'\r'])
}

/// Joins the operands into a line. One with spaces in it was quoted to keep its cards together, so
/// it is put in brackets.
fn as_one_line(operands: &[PathBuf]) -> String {
    let bracketed = |word: &PathBuf| match word.to_string_lossy() {
        word if operands.len() > 1 && word.trim().contains(' ') => format!("[{word}]"),
        word => word.into_owned(),
    };
    operands.iter().map(bracketed).collect::<Vec<_>>().join(" ")
}
