//! Listing the input, and making sure that no output destroys a part of it.

use std::fs::File;
use std::io;
use std::path::Path;

use same_file::Handle;
use showdown::{HistoryFiles, Input, PlayedHands};

use crate::arguments::HistoryOptions;
use crate::failure::Failure;
use crate::files::InputFile;
use crate::process::{self, regular_len};

/// The files that the arguments name. Results that an earlier run left in one of the folders are not
/// among them.
pub fn list(options: &HistoryOptions) -> Result<HistoryFiles<'static>, Failure> {
    let mut files = HistoryFiles::new();
    for path in &options.operands {
        if path == Path::new("-") {
            files.add_input("-", Input::file(InputFile::open_standard_input()?.file));
        } else {
            files.add(path).map_err(|cause| Failure::about(path.display(), cause))?;
        }
    }
    if let Some(chart) =
        options.chart.as_ref().filter(|&chart| options.output.as_ref() == Some(chart))
    {
        return Err(Failure::about(chart.display(), "cannot be both -o and --chart"));
    }
    for path in options.output.iter().chain(&options.chart).filter(|path| path.is_file()) {
        let about = |cause| Failure::about(path.display(), cause);
        // A pipe does not say where its text comes from, so no history is overwritten, input or not.
        if has_hands(path) {
            return Err(about("is a hand history, and will not be overwritten"));
        }
        let is_results =
            |it: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(it));
        let was_input = File::open(path).is_ok_and(|file| remove(file, &mut files));
        if was_input && !["csv", "jsonl", "svg"].into_iter().any(is_results) {
            return Err(about("is one of the input files, and will not be overwritten"));
        }
    }
    if let Ok(stdout) = process::as_file(io::stdout())
        && let Some(len) = regular_len(&stdout)
        && remove(stdout, &mut files)
        && len > 0
    {
        return Err(Failure::about("standard output", "is one of the input files"));
    }
    Ok(files)
}

fn has_hands(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    // Results may be long, and a history's first hand is near its start.
    let hands = PlayedHands::new(Input::reader(io::Read::take(file, 1 << 20)));
    hands.is_ok_and(|mut hands| hands.any(|found| found.is_ok_and(|(_, hand)| hand.is_ok())))
}

/// Takes `file` out of the `files`, and returns whether it was among them.
fn remove(file: File, files: &mut HistoryFiles) -> bool {
    let (len, Ok(handle)) = (regular_len(&file), Handle::from_file(file)) else { return false };
    let mut was_there = false;
    files.retain(|path| {
        // Opening a pipe could block, and most files have another length.
        let may_be_same = path.metadata().is_ok_and(|it| it.is_file() && Some(it.len()) == len);
        let is_same = may_be_same && Handle::from_path(path).is_ok_and(|other| other == handle);
        was_there |= is_same;
        !is_same
    });
    was_there
}
