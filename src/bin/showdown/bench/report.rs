//! The saved report. Every later release must be able to open it: see `docs/bench.md`.

use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, clipped};
use crate::figures::count_of;
use crate::input::InputFile;

pub const FORMAT: u64 = 1;
/// No report has more rows, and no row more runs.
const MOST_ENTRIES: usize = 1000;
/// Text from a report is cut to this.
const LONGEST_TEXT: usize = 76;

#[derive(Serialize, Deserialize)]
pub struct BenchReport {
    pub format: u64,
    pub version: String,
    /// The first release wrote neither.
    pub label: Option<String>,
    pub date: Option<String>,
    pub machine: Machine,
    pub workload: WorkloadFacts,
    /// Of the results in the `text` format.
    pub checksum: String,
    pub table_build_seconds: Option<f64>,
    pub count_lines_seconds: Times,
    pub rows: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub struct Machine {
    pub cpu: String,
    pub cores: usize,
    pub os: String,
    pub arch: String,
}

#[derive(Serialize, Deserialize)]
pub struct WorkloadFacts {
    pub name: String,
    pub bytes: u64,
    pub lines: u64,
    pub checksum: String,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    pub engine: String,
    pub kernel: String,
    pub threads: usize,
    pub seconds: Times,
    pub checksum: String,
}

/// The seconds that each run took.
#[derive(Default, Serialize, Deserialize)]
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn median(&self) -> f64 {
        let sorted = self.sorted();
        sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
    }

    /// Half the distance from the fastest run to the slowest, as a share of the median.
    pub fn spread(&self) -> f64 {
        let sorted = self.sorted();
        (sorted[sorted.len() - 1] - sorted[0]) / 2.0 / self.median()
    }

    fn sorted(&self) -> Vec<f64> {
        // Positive numbers are in the order of their bits, and the binary has this sort already.
        let mut bits: Vec<_> = self.0.iter().map(|seconds| seconds.to_bits()).collect();
        bits.sort_unstable();
        bits.into_iter().map(f64::from_bits).collect()
    }

    fn is_possible(&self) -> bool {
        (1..=MOST_ENTRIES).contains(&self.0.len()) && self.0.iter().all(is_a_possible_time)
    }
}

/// From a nanosecond to a year.
fn is_a_possible_time(seconds: &f64) -> bool {
    (1e-9..3e7).contains(seconds)
}

impl BenchReport {
    pub fn load(path: &Path) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        /// Far more than any report. A hand file given by mistake is not read whole.
        const MOST_BYTES: u64 = 16 << 20;

        let InputFile { name, file } = InputFile::open(path)?;
        let mut text = Vec::new();
        (DecodeReaderBytes::new(file.take(MOST_BYTES)).read_to_end(&mut text))
            .map_err(|cause| Failure::about(&name, cause))?;
        let not_a_report = |cause: &dyn std::fmt::Display| {
            let cause = clipped(&cause.to_string(), 2 * LONGEST_TEXT);
            Failure::about(
                &name,
                format_args!("not a report from `showdown bench --json`: {cause}"),
            )
        };

        let Versioned { format } = serde_json::from_slice(&text).map_err(|e| not_a_report(&e))?;
        if format > FORMAT {
            let cause = format_args!(
                "report format {format} needs a newer showdown; this one reads {FORMAT}"
            );
            return Err(Failure::about(&name, cause));
        }
        let report: Self = serde_json::from_slice(&text).map_err(|e| not_a_report(&e))?;
        report.first_impossibility().map_or(Ok(report), |cause| Err(not_a_report(&cause)))
    }

    fn first_impossibility(&self) -> Option<&'static str> {
        let WorkloadFacts { bytes, lines, .. } = self.workload;
        let mut times = self.rows.iter().map(|row| &row.seconds).chain([&self.count_lines_seconds]);
        let faults = [
            (self.format == 0, "there is no format 0"),
            (self.rows.is_empty(), "it has no rows"),
            (self.rows.len() > MOST_ENTRIES, "it has more than 1,000 rows"),
            (lines == 0, "its workload has no lines"),
            (lines > bytes, "its workload has more lines than bytes"),
            (self.machine.cores == 0, "its machine has no cores"),
            (self.rows.iter().any(|row| row.threads == 0), "a row has no threads"),
            (
                !self.table_build_seconds.iter().all(is_a_possible_time),
                "the table's build time is impossible",
            ),
            (!times.all(Times::is_possible), "a time is missing or impossible"),
        ];
        faults.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data") + "\n"
    }

    /// Millions of lines a second, at the median of `times`.
    pub fn rate(&self, times: &Times) -> f64 {
        self.workload.lines as f64 / times.median() / 1e6
    }

    pub fn describe_machine(&self) -> String {
        let Machine { cpu, cores, os, arch } = &self.machine;
        let cores = count_of(*cores as u64, "core");
        clipped(&format!("{cpu}, {cores}, {os} {arch}"), 2 * LONGEST_TEXT)
    }

    pub fn describe_workload(&self) -> String {
        let WorkloadFacts { name, bytes, lines, .. } = &self.workload;
        format!(
            "{}, {:.1} MB, {}",
            clipped(name, LONGEST_TEXT),
            *bytes as f64 / 1e6,
            count_of(*lines, "line")
        )
    }

    pub fn describe_program(&self) -> String {
        let date = self.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
        clipped(&format!("showdown {}{date}", self.version), LONGEST_TEXT)
    }
}
