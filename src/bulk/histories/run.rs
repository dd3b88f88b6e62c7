//! A run over a list of histories, and the part of it that takes the hands in order.

use std::io::{self, Write};

use super::files::{HistoryFile, HistoryFiles};
use super::hands::find_dialect;
use super::job::{Auditing, Findings, LargeFile};
use super::repeats::Seen;
use super::report::{HistoryRecord, HistoryReport, SkippedFile};
use crate::bulk::judge::Judge;
use crate::bulk::read::source::NotText;
use crate::bulk::report::Event;
use crate::bulk::write::buffer::Buffer;
use crate::bulk::write::histories::HistoryPrinter;
use crate::errors::Error;
use crate::history::{Check, HandError};

/// Opening a small file takes about as long as reading this many bytes.
const COST_OF_A_FILE: usize = 16 << 10;

/// Takes each record with its rows.
type Sink<'a> = dyn FnMut(HistoryRecord, &[u8]) -> io::Result<()> + Send + 'a;

impl Judge {
    /// Like [`Self::for_each_hand`], but also writes a row of `csv` for each player of each hand, or a
    /// record for each hand if the format is [`Format::Jsonl`](crate::Format::Jsonl). Unless `players`
    /// is empty, only those with these names are written.
    pub fn histories(
        &self,
        files: HistoryFiles,
        players: &[String],
        output: impl Write + Send,
        mut each: impl FnMut(HistoryRecord) -> io::Result<()> + Send,
    ) -> Result<HistoryReport, Error> {
        let (printer, mut header) = (HistoryPrinter::new(self.format, players), Buffer::default());
        printer.header(&mut header);
        let mut output = io::BufWriter::with_capacity(64 << 10, output);
        // The header waits for the first hand, so a run that finds none leaves the output as it was.
        let report = self.audit_files(files, Some(&printer), &mut |record, rows| {
            header.drain_into(&mut output)?;
            output.write_all(rows).and_then(|()| each(record))
        })?;
        output.flush().map_err(Error::Write).map(|()| report)
    }

    /// Reads and audits hand histories on all cores, and calls `each` with their hands in input order.
    /// Cancelled and repeated hands are only counted. An error from `each` ends the run. Of this
    /// judge's settings, only the threads, mapping, events and cancellation count.
    ///
    /// ```
    /// use showdown::{Amount, HistoryFiles, Judge};
    ///
    /// let (mut files, mut rake) = (HistoryFiles::new(), Amount::ZERO);
    /// files.add("data/history.txt")?;
    /// let report = Judge::new().for_each_hand(files, |record| {
    ///     rake += record.outcome.map_or(Amount::ZERO, |(hand, _)| hand.rake());
    ///     Ok(())
    /// })?;
    /// assert!(report.right == 100 && rake > Amount::ZERO);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_each_hand(
        &self,
        files: HistoryFiles,
        mut each: impl FnMut(HistoryRecord) -> io::Result<()> + Send,
    ) -> Result<HistoryReport, Error> {
        self.audit_files(files, None, &mut |record, _| each(record))
    }

    fn audit_files(
        &self,
        files: HistoryFiles,
        printer: Option<&HistoryPrinter>,
        sink: &mut Sink,
    ) -> Result<HistoryReport, Error> {
        let (driver, auditing) = (self.driver(), &Auditing::new(printer));
        let report = HistoryReport::default();
        let mut turn = InOrder { auditing, sink, seen: Seen::new(), report, hands_before: 0 };
        for group in files.files.chunk_by(|a, b| a.is_small() && b.is_small()) {
            if let [file] = group
                && !file.is_small()
            {
                let run = file.open(|input| {
                    let (source, dialect) =
                        find_dialect(input.into_source(self.mmap)).map_err(Error::Read)?;
                    let job = LargeFile { auditing, file, dialect };
                    driver.run(&job, source, &mut |findings| turn.take(file, findings))
                });
                let failure = match run {
                    Ok(Ok(_)) => None,
                    Err(cause) | Ok(Err(Error::Read(cause))) => Some(cause),
                    Ok(Err(error)) => return Err(error),
                };
                turn.end_file(file, failure).map_err(Error::Write)?;
                continue;
            }
            let process = |file: &HistoryFile, findings: &mut Findings| {
                auditing.whole_file(file, findings);
                let bytes = file.len.unwrap_or(0);
                (driver.on_event)(Event::Progress { bytes, stored_bytes: bytes });
                bytes as usize + COST_OF_A_FILE
            };
            let mut in_turn = group.iter();
            driver.run_each(group, process, &mut |findings| {
                let file = in_turn.next().expect("each output is a file's");
                turn.take(file, findings)?;
                turn.end_file(file, findings.failure.take())
            })?;
        }
        Ok(turn.report)
    }
}

/// What has to be done in input order, and so by one thread at a time.
struct InOrder<'a, 's> {
    auditing: &'a Auditing<'a>,
    sink: &'a mut Sink<'s>,
    seen: Seen,
    report: HistoryReport,
    /// How many hands the earlier files had.
    hands_before: u64,
}

impl InOrder<'_, '_> {
    fn take(&mut self, file: &HistoryFile, findings: &Findings) -> io::Result<()> {
        let (report, mut start) = (&mut self.report, 0);
        for finding in &findings.hands {
            let record = finding.record(&file.name);
            let rows =
                &findings.rows.as_bytes()[std::mem::replace(&mut start, finding.end)..finding.end];
            let is_repeated = finding.fingerprint.is_some_and(|hand| !self.seen.insert(hand));
            let (count, is_shown) = match record.outcome.map(|(_, audit)| audit.check) {
                _ if is_repeated => (&mut report.repeated, false),
                Ok(Check::Right) => (&mut report.right, true),
                Ok(Check::Mispaid) => (&mut report.mispaid, true),
                Ok(Check::Unchecked) => (&mut report.unchecked, true),
                Err(HandError::Cancelled) => (&mut report.cancelled, false),
                Err(_) => (&mut report.illegal, true),
            };
            *count += 1;
            if is_shown {
                (self.sink)(record, rows)?;
            }
        }
        Ok(())
    }

    /// Reports a `file` that had no hand, or whose reading ended in a `failure`.
    fn end_file(&mut self, file: &HistoryFile, failure: Option<io::Error>) -> io::Result<()> {
        let is_not_text = |cause: &io::Error| cause.get_ref().is_some_and(|it| it.is::<NotText>());
        if let Some(cause) = failure.as_ref().filter(|cause| !is_not_text(cause)) {
            self.take(file, &self.auditing.failure(file, cause))?;
        }
        if std::mem::replace(&mut self.hands_before, self.report.hands()) == self.report.hands() {
            let cause = failure.map_or("no hand found".to_owned(), |cause| cause.to_string());
            let (path, was_named) = (file.name.clone(), file.was_named);
            self.report.skipped.push(SkippedFile { path, was_named, cause });
        }
        Ok(())
    }
}
