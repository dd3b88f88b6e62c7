//! What a command is to read: a file, or cards that were given as arguments.

use std::path::PathBuf;

use showdown::internals::command::cards_in;

use crate::failure::Failure;
use crate::flags::{FILE, Given};
use crate::input::InputFile;

pub enum Origin {
    File(InputFile),
    Line(String),
}

impl Origin {
    /// `words` are the arguments that follow no flag. With none and no `-f`, it opens the `usual`.
    pub fn open(
        given: &Given,
        words: &[PathBuf],
        usual: fn() -> Result<InputFile, Failure>,
    ) -> Result<Self, Failure> {
        let line = as_one_line(words);
        let is_cards =
            |word: &&PathBuf| cards_in(&word.to_string_lossy()).is_some() && !word.exists();
        let files: Vec<_> = given.path(FILE).into_iter().chain(words.iter().cloned()).collect();
        match (&files[..], words.iter().find(|word| !is_cards(word))) {
            ([], _) => usual().map(Self::File),
            (_, None) if files.len() == words.len() && line.contains(char::is_alphanumeric) => {
                Ok(Self::Line(line))
            }
            ([file], _) => InputFile::open(file).map(Self::File),
            (_, Some(word)) if words.iter().any(|word| is_cards(&word)) && !word.exists() => {
                Err(Failure::about(word.display(), "neither cards nor a file"))
            }
            ([first, second, ..], _) => {
                let (first, second) = (first.display(), second.display());
                let ways = format!(
                    "to write there, use `{first} -o {second}`; to join files, pipe them into -"
                );
                Err(Failure::about(second, format_args!("only one file is read at a time; {ways}")))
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

/// An argument with spaces in it has been quoted to keep its cards together, and so is set off.
fn as_one_line(words: &[PathBuf]) -> String {
    let set_off = |word: &PathBuf| match word.to_string_lossy() {
        word if words.len() > 1 && word.trim().contains(' ') => format!("[{word}]"),
        word => word.into_owned(),
    };
    words.iter().map(set_off).collect::<Vec<_>>().join(" ")
}
