//! What a command is to read: a file, or cards that were given as arguments.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use showdown::Card;
use showdown::internals::command::cards_in;

use crate::failure::Failure;
use crate::flags::{FILE, Given, OUTPUT};
use crate::input::InputFile;
use crate::notation::{HOW_CARDS_ARE_WRITTEN, looks_like_cards};

/// The command that reads the input.
#[derive(Clone, Copy)]
pub enum Reader {
    Judging,
    Value,
    Equity,
}

impl Reader {
    fn as_typed(self) -> &'static str {
        match self {
            Self::Judging => "showdown",
            Self::Value => "showdown value",
            Self::Equity => "showdown equity",
        }
    }
}

pub enum Origin {
    File(InputFile),
    Line(String),
}

impl Origin {
    /// `words` are the arguments that follow no flag. With none and no `-f`, it opens the default
    /// input of the `reader`.
    pub fn open(given: &Given, words: &[PathBuf], reader: Reader) -> Result<Self, Failure> {
        let line = as_one_line(words);
        let is_cards = |word: &PathBuf| cards_of(word).is_some();
        let files: Vec<_> = given.path(FILE).into_iter().chain(words.iter().cloned()).collect();
        match (&files[..], words.iter().find(|word| !is_cards(word))) {
            ([], _) => match reader {
                Reader::Judging => InputFile::open_default(given).map(Self::File),
                Reader::Value | Reader::Equity => InputFile::open_standard_input().map(Self::File),
            },
            (_, None) if files.len() == words.len() && line.contains(char::is_alphanumeric) => {
                Ok(Self::Line(line))
            }
            (_, Some(word))
                if !word.exists() && (words.iter().any(is_cards) || looks_like_cards(&line)) =>
            {
                let cause = format_args!("neither cards nor a file; {HOW_CARDS_ARE_WRITTEN}");
                Err(Failure::about(word.display(), cause))
            }
            ([file], _) => InputFile::open(file).map(Self::File),
            ([_, second, ..], _) => {
                let hint = hint_for_several(&files, given.path(OUTPUT), reader).unwrap_or_default();
                Err(Failure::about(
                    second.display(),
                    format_args!("only one file is read at a time{hint}"),
                ))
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

/// The cards of an argument, if it is nothing but cards and marks, and names no file.
pub fn cards_of(word: &Path) -> Option<Vec<Card>> {
    cards_in(&word.to_string_lossy()).filter(|_| !word.exists())
}

/// What to do with several `files`, if there is advice that can neither fail nor overwrite a file.
fn hint_for_several(files: &[PathBuf], output: Option<PathBuf>, reader: Reader) -> Option<String> {
    if let ([input, new], None) = (files, &output)
        && input.is_file()
        && !new.exists()
        && cards_of(new).is_none()
    {
        return Some(format!("; to write the results there, use `-o {}`", plain_name(new)?));
    }
    let (last, others) = files.split_last()?;
    // `cat` would join a last line that has no end to the first line of the next file.
    let can_be_joined = last.is_file() && others.iter().all(|file| ends_with_a_line_end(file));
    if !can_be_joined || output.is_some_and(|output| output.is_file()) {
        return None;
    }
    let names: Option<Vec<_>> = files.iter().map(|file| plain_name(file)).collect();
    let names = names
        .filter(|names| names.len() <= 4)
        .map_or("FILE...".to_owned(), |names| names.join(" "));
    Some(format!(
        "; to join them, use `cat {names} | {} -` with the same options",
        reader.as_typed()
    ))
}

/// The name of `path`, if it can be typed in a shell without quotes.
fn plain_name(path: &Path) -> Option<&str> {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    path.to_str().filter(|name| !name.starts_with('-') && name.chars().all(is_plain))
}

fn ends_with_a_line_end(path: &Path) -> bool {
    let mut last = [0];
    let read_last =
        |mut file: File| file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
    path.is_file()
        && File::open(path).and_then(read_last).is_ok()
        && matches!(last, [b'\n' | b'\r'])
}

/// An argument with spaces in it has been quoted to keep its cards together, and so is set off.
fn as_one_line(words: &[PathBuf]) -> String {
    let set_off = |word: &PathBuf| match word.to_string_lossy() {
        word if words.len() > 1 && word.trim().contains(' ') => format!("[{word}]"),
        word => word.into_owned(),
    };
    words.iter().map(set_off).collect::<Vec<_>>().join(" ")
}
