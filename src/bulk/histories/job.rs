//! The workers' part of a run: from text to audited hands and their rows.

use std::io;
use std::sync::Mutex;

use super::files::HistoryFile;
use super::hands::{CHUNK, PlayedHands, records_of};
use super::repeats::Fingerprint;
use super::report::HistoryRecord;
use crate::base::lock;
use crate::bulk::driver::{ChunkSize, FileJob, Task};
use crate::bulk::read::source::Records;
use crate::bulk::write::buffer::Buffer;
use crate::bulk::write::histories::HistoryPrinter;
use crate::history::sources::Dialect;
use crate::history::{Audit, Auditor, HandError, PlayedHand};
use crate::notation::lines::count_lines;

/// The hands of one chunk or one small file. It is emptied by the worker that fills it next, since
/// only one thread at a time can deliver.
#[derive(Default)]
pub(super) struct Findings {
    pub hands: Vec<Finding>,
    pub rows: Buffer,
    /// Why a small file could not be read.
    pub failure: Option<io::Error>,
}

pub(super) struct Finding {
    line: u64,
    outcome: Result<(PlayedHand, Audit), HandError>,
    pub fingerprint: Option<Fingerprint>,
    /// Where its text ends in [`Findings::rows`].
    pub end: usize,
}

impl Finding {
    pub fn record<'a>(&'a self, path: &'a str) -> HistoryRecord<'a> {
        let outcome = self.outcome.as_ref().map(|(hand, audit)| (hand, audit));
        HistoryRecord { path, line: self.line, outcome }
    }
}

/// What all the workers of a run share.
pub(super) struct Auditing<'a> {
    printer: Option<&'a HistoryPrinter<'a>>,
    /// Auditors that are not in use. They keep their tables from file to file.
    auditors: Mutex<Vec<Auditor>>,
}

impl<'a> Auditing<'a> {
    pub fn new(printer: Option<&'a HistoryPrinter<'a>>) -> Self {
        Self { printer, auditors: Mutex::default() }
    }

    /// Reads all of a small `file`. If that fails, none of its text is trusted.
    pub fn whole_file(&self, file: &HistoryFile, findings: &mut Findings) {
        let failure = self.audit(file, findings, |each| {
            file.open(|input| {
                PlayedHands::new(input)?.try_for_each(|it| it.map(|(line, hand)| each(line, hand)))
            })
        });
        findings.failure = failure.and_then(|read| read).err();
        if findings.failure.is_some() {
            findings.hands.clear();
        }
        self.print(file, 0, findings);
    }

    /// The findings for a `file` that could not be read.
    pub fn failure(&self, file: &HistoryFile, cause: &io::Error) -> Findings {
        let mut findings = Findings::default();
        self.audit(file, &mut findings, |each| each(1, Err(HandError::File(cause.to_string()))));
        self.print(file, 0, &mut findings);
        findings
    }

    /// Replaces the `findings` by the audits of the hands that `read` passes to its argument.
    fn audit<T>(
        &self,
        file: &HistoryFile,
        findings: &mut Findings,
        read: impl FnOnce(&mut dyn FnMut(u64, Result<PlayedHand, HandError>)) -> T,
    ) -> T {
        let mut auditor = lock(&self.auditors).pop().unwrap_or_default();
        findings.hands.clear();
        let result = read(&mut |line, hand| {
            let fingerprint = hand.as_ref().ok().and_then(Fingerprint::of);
            let outcome = hand.map(|mut hand| {
                if hand.number.is_empty() {
                    hand.number = file.stem().into();
                }
                let audit = auditor.audit(&hand);
                (hand, audit)
            });
            findings.hands.push(Finding { line, outcome, fingerprint, end: 0 });
        });
        lock(&self.auditors).push(auditor);
        result
    }

    /// Adds `first_line` to the lines of the `findings`, and writes their rows.
    fn print(
        &self,
        file: &HistoryFile,
        first_line: u64,
        Findings { hands, rows, .. }: &mut Findings,
    ) {
        rows.truncate(0);
        for finding in hands {
            finding.line += first_line;
            self.printer.inspect(|printer| printer.record(finding.record(&file.name), rows));
            finding.end = rows.as_bytes().len();
        }
    }
}

/// One large file of a run.
pub(super) struct LargeFile<'a, 'f> {
    pub auditing: &'a Auditing<'a>,
    pub file: &'a HistoryFile<'f>,
    pub dialect: Dialect,
}

impl FileJob for LargeFile<'_, '_> {
    type Worker = ();
    type Output = Findings;

    fn records(&self) -> Option<Records> {
        Some(records_of(self.dialect))
    }

    fn chunk_size(&self) -> ChunkSize {
        ChunkSize::quick(CHUNK)
    }

    fn new_worker(&self) {}

    fn process(&self, (): &mut (), task: &Task<Findings>, findings: &mut Findings) -> usize {
        // The lines are announced first, so that later chunks need not wait for this one's audits.
        task.announce_lines(count_lines(task.text) as u64);
        let read = |each: &mut dyn FnMut(_, _)| {
            self.dialect.read_hands(task.text, task.index() == 0, each)
        };
        self.auditing.audit(self.file, findings, read);
        let Some(first_line) = task.first_line() else { return 0 };
        self.auditing.print(self.file, first_line, findings);
        findings.rows.as_bytes().len() + size_of_val(&findings.hands[..])
    }
}
