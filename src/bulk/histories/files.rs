//! The list of files that a run reads.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use walkdir::WalkDir;

use super::zip::{self, Member};
use crate::base::lock;
use crate::bulk::read::source::{Input, SMALL_INPUT};

/// The hand histories that [`Judge::histories`](crate::Judge::histories) is to read, in order.
#[derive(Default, derive_more::Debug)]
#[debug("HistoryFiles {{ .. }}")]
pub struct HistoryFiles<'a> {
    pub(super) files: Vec<HistoryFile<'a>>,
}

pub(super) struct HistoryFile<'a> {
    /// What results call it.
    pub name: String,
    /// Its length when it was listed, if it has one.
    pub len: Option<u64>,
    /// Whether it was asked for by name, and not found in a folder or a zip file.
    pub was_named: bool,
    origin: Origin<'a>,
}

enum Origin<'a> {
    Path(PathBuf),
    Member(Member),
    /// An input, until it has been read, or the error that listing the file met.
    Open(Box<Mutex<Option<io::Result<Input<'a>>>>>),
}

impl<'a> HistoryFiles<'a> {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, the members of a `.zip` file, or all such files in a folder, to any depth and in
    /// the order of their paths. Fails if there is nothing at `path`. Any other fault becomes one of
    /// the results.
    pub fn add(&mut self, path: impl AsRef<Path>) -> io::Result<()> {
        self.add_as(&path, &path)
    }

    /// Like [`Self::add`], but results have `name` in the place of `path`.
    pub fn add_as(&mut self, path: impl AsRef<Path>, name: impl AsRef<Path>) -> io::Result<()> {
        let (root, name) = (path.as_ref(), name.as_ref());
        let metadata = root.metadata()?;
        if !metadata.is_dir() {
            let len = Some(metadata.len()).filter(|_| metadata.is_file());
            self.add_file(root.to_owned(), name.display().to_string(), len, true);
            return Ok(());
        }
        let name_of =
            |path: &Path| name.join(path.strip_prefix(root).unwrap_or(path)).display().to_string();
        for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
            match entry.and_then(|entry| Ok((entry.metadata()?, entry.into_path()))) {
                Ok((metadata, path)) if metadata.is_file() => {
                    self.add_file(path.clone(), name_of(&path), Some(metadata.len()), false);
                }
                // A link to a folder above leads to no new file.
                Err(error) if error.loop_ancestor().is_none() => {
                    self.add_open(name_of(error.path().unwrap_or(root)), Err(error.into()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Adds the text of an `input`, such as standard input, under this `name`.
    pub fn add_input(&mut self, name: impl Into<String>, input: Input<'a>) {
        self.add_open(name.into(), Ok(input));
    }

    /// Drops each file or zip file for whose path `keep` returns false.
    pub fn retain(&mut self, mut keep: impl FnMut(&Path) -> bool) {
        self.files.retain(|file| match &file.origin {
            Origin::Path(path) => keep(path),
            Origin::Member(member) => keep(&member.archive),
            Origin::Open(_) => true,
        });
    }

    /// How many bytes there are to read, unless that is not known.
    pub fn bytes(&self) -> Option<u64> {
        self.files.iter().try_fold(0u64, |sum, file| sum.checked_add(file.len?))
    }

    fn add_open(&mut self, name: String, input: io::Result<Input<'a>>) {
        let len = input.as_ref().map_or(Some(0), Input::len);
        let origin = Origin::Open(Box::new(Mutex::new(Some(input))));
        self.files.push(HistoryFile { name, len, was_named: true, origin });
    }

    fn add_file(&mut self, path: PathBuf, name: String, len: Option<u64>, was_named: bool) {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
            return self.files.push(HistoryFile {
                name,
                len,
                was_named,
                origin: Origin::Path(path),
            });
        }
        match zip::members(&path) {
            Ok(members) => {
                self.files.extend(members.into_iter().map(|(inner, member)| HistoryFile {
                    name: format!("{name}/{inner}"),
                    len: Some(member.len()),
                    was_named: false,
                    origin: Origin::Member(member),
                }))
            }
            Err(error) => self.add_open(name, Err(error)),
        }
    }
}

impl HistoryFile<'_> {
    /// Whether it is not worth cutting into chunks for several threads.
    pub fn is_small(&self) -> bool {
        self.len.is_some_and(|len| len <= SMALL_INPUT as u64)
    }

    /// Opens the file, and hands it to `read`.
    pub fn open<T>(&self, read: impl FnOnce(Input) -> T) -> io::Result<T> {
        match &self.origin {
            Origin::Path(path) => Input::open(path).map(read),
            Origin::Member(member) => member.open(read),
            Origin::Open(input) => lock(input).take().expect("a file is read once").map(read),
        }
    }

    /// The number of a PHH hand that has none: the file's name without its extension.
    pub fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }
}
