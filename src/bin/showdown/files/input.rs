//! Finding and opening the input.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use showdown::{Generator, Players};

use crate::arguments::DealOptions;
use crate::failure::Failure;
use crate::process::{self, regular_len};
use crate::terminal::print_message;

const DEFAULT_NAME: &str = "hands.txt";

/// An open input, and its name for messages.
pub struct InputFile {
    pub name: String,
    pub file: File,
}

impl InputFile {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let (name, file) = if path == Path::new("-") {
            ("standard input".to_owned(), process::as_file(io::stdin()))
        } else if path.is_dir() {
            // Windows would only say that access is denied.
            let cause = "is a directory; for a folder of hand histories, try showdown history";
            return Err(Failure::about(path.display(), cause));
        } else {
            (path.display().to_string(), File::open(path))
        };
        let file = file.map_err(|cause| Failure::about(&name, cause))?;
        process::enlarge_pipe(&file);
        Ok(Self { name, file })
    }

    pub fn open_standard_input() -> Result<Self, Failure> {
        Self::open(Path::new("-"))
    }

    /// Opens `hands.txt` beside the executable, or else in the working directory.
    pub fn open_default(deal: DealOptions) -> Result<Self, Failure> {
        let beside_the_program =
            std::env::current_exe().map(|exe| exe.with_file_name(DEFAULT_NAME));
        let places: Vec<PathBuf> =
            beside_the_program.into_iter().chain([DEFAULT_NAME.into()]).collect();
        let Some(path) = places.iter().find(|path| path.exists()) else {
            let absolute =
                |path| std::path::absolute(path).unwrap_or_default().display().to_string();
            let mut places: Vec<_> = places.iter().map(absolute).collect();
            places.dedup();
            return Err(Failure::new(format_args!(
                "no input: found no {}; name a file with -f FILE, or standard input with -{}",
                places.join(" and no "),
                hint_to_generate(deal).unwrap_or_default()
            )));
        };
        let input = Self::open(path)?;
        // A user who has redirected standard input probably expects that to be read.
        let stdin = process::as_file(io::stdin());
        if stdin.is_ok_and(|stdin| process::is_pipe(&stdin) || regular_len(&stdin).is_some()) {
            print_message(format_args!(
                "reading {}; to read standard input instead, pass -",
                input.name
            ));
        }
        Ok(input)
    }
}

/// Advice on generating a default input that matches the `deal` options, if `generate` can make one.
fn hint_to_generate(deal: DealOptions) -> Option<String> {
    let DealOptions { game, players } = deal;
    let generator = Generator::new(0).game(game.unwrap_or_default());
    // With separate decks, a line may have more players than `generate` can deal to.
    players.into_iter().fold(generator, Generator::players).write_lines(1, io::sink()).ok()?;
    let game = game.map(|game| format!(" --game {}", game.name())).unwrap_or_default();
    let players = match players {
        Some(Players::Exactly(players)) => format!(" --players {players}"),
        _ => String::new(),
    };
    Some(format!(
        ", or make one with `showdown generate --lines 100{game}{players} -o {DEFAULT_NAME}`"
    ))
}
