//! The saved report. Every later release must be able to open it: see `docs/performance.md`.

use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::files::{InputFile, to_utf8};
use crate::terminal::{count_of, truncated};

pub const FORMAT: u64 = 1;
/// The most rows that a loaded report may have, and likewise the most warnings and runs in a row.
const MAX_ENTRIES: usize = 1000;
/// Text from a report is cut to this many characters for display.
const MAX_TEXT_CHARS: usize = 76;

#[derive(Default, Serialize, Deserialize)]
pub struct BenchReport {
    pub format: u64,
    pub version: String,
    /// Older reports have no `compiler`, `label`, `date`, `game`, `players` or `warnings`.
    pub compiler: Option<String>,
    pub label: Option<String>,
    pub date: Option<String>,
    pub machine: Machine,
    #[serde(default = "original_game")]
    pub game: String,
    /// A number, or `any`.
    #[serde(default = "original_players")]
    pub players: String,
    pub workload: WorkloadInfo,
    /// The checksum of the results in the `text` format.
    pub checksum: String,
    pub table_build_seconds: Option<f64>,
    pub count_lines_seconds: Times,
    pub rows: Vec<Row>,
    #[serde(default)]
    pub warnings: Vec<String>,
}

/// Reports that name no game come from releases that timed only two-player stud.
fn original_game() -> String {
    "stud".to_owned()
}

fn original_players() -> String {
    "2".to_owned()
}

#[derive(Default, Serialize, Deserialize)]
pub struct Machine {
    pub cpu: String,
    /// The cores that the process was allowed to use.
    pub cores: usize,
    /// All the machine's cores, if known.
    pub cores_online: Option<usize>,
    pub os: String,
    pub arch: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct WorkloadInfo {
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
        let mut sorted = self.0.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        sorted
    }

    fn is_possible(&self) -> bool {
        (1..=MAX_ENTRIES).contains(&self.0.len()) && self.0.iter().all(is_a_possible_time)
    }
}

/// Whether `seconds` is between a nanosecond and about a year.
fn is_a_possible_time(seconds: &f64) -> bool {
    (1e-9..3e7).contains(seconds)
}

impl BenchReport {
    pub fn load(path: &Path) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        /// Far more than any report needs. The limit avoids reading all of a file of deals that was
        /// given by mistake.
        const MAX_BYTES: u64 = 16 << 20;

        let InputFile { name, file } = InputFile::open(path)?;
        let mut bytes = Vec::new();
        file.take(MAX_BYTES)
            .read_to_end(&mut bytes)
            .map_err(|cause| Failure::about(&name, cause))?;
        let text = to_utf8(&bytes);
        let not_a_report = |cause: String| {
            let cause = truncated(&cause, 2 * MAX_TEXT_CHARS);
            Failure::about(&name, format!("not a report from `showdown bench --json`: {cause}"))
        };

        // The format is read first, because a newer one may not parse as `Self`.
        let Versioned { format } =
            serde_json::from_slice(&text).map_err(|e| not_a_report(e.to_string()))?;
        if format > FORMAT {
            let cause = format_args!(
                "report format {format} needs a newer showdown; this one reads {FORMAT}"
            );
            return Err(Failure::about(&name, cause));
        }
        let report: Self =
            serde_json::from_slice(&text).map_err(|e| not_a_report(e.to_string()))?;
        report.first_defect().map_or(Ok(report), |cause| Err(not_a_report(cause.to_owned())))
    }

    /// Why no run of `bench` could have written this report, if that is so.
    fn first_defect(&self) -> Option<&'static str> {
        let WorkloadInfo { bytes, lines, .. } = self.workload;
        let mut times = self.rows.iter().map(|row| &row.seconds).chain([&self.count_lines_seconds]);
        let faults = [
            (self.format == 0, "there is no format 0"),
            (self.rows.is_empty(), "it has no rows"),
            (self.rows.len() > MAX_ENTRIES, "it has more than 1,000 rows"),
            (self.warnings.len() > MAX_ENTRIES, "it has more than 1,000 warnings"),
            (lines == 0, "its workload has no lines"),
            (lines > bytes, "its workload has more lines than bytes"),
            (self.machine.cores == 0, "its machine has no cores"),
            (
                self.machine.cores_online.is_some_and(|online| online < self.machine.cores),
                "it uses more cores than its machine has",
            ),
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

    /// Whether every row got the same results.
    pub fn rows_agree(&self) -> bool {
        self.rows.iter().all(|row| row.checksum == self.checksum)
    }

    /// Millions of lines a second, at the median of `times`.
    pub fn rate(&self, times: &Times) -> f64 {
        self.workload.lines as f64 / times.median() / 1e6
    }

    pub fn describe_machine(&self) -> String {
        let Machine { cpu, cores, cores_online, os, arch } = &self.machine;
        let cores = match cores_online {
            Some(online) if online != cores => format!("{cores} of {online} cores"),
            _ => count_of(*cores as u64, "core"),
        };
        truncated(&format!("{cpu}, {cores}, {os} {arch}"), 2 * MAX_TEXT_CHARS)
    }

    pub fn describe_game(&self) -> String {
        let players = if self.players == "any" { "any number of" } else { &self.players };
        truncated(&format!("{} for {players} players", self.game), MAX_TEXT_CHARS)
    }

    pub fn describe_workload(&self) -> String {
        let WorkloadInfo { name, bytes, lines, .. } = &self.workload;
        format!(
            "{}, {:.1} MB, {}, {}",
            truncated(name, MAX_TEXT_CHARS),
            *bytes as f64 / 1e6,
            count_of(*lines, "line"),
            self.describe_game()
        )
    }

    pub fn describe_program(&self) -> String {
        // The compiler's commit and date, which follow in brackets, would not fit the line.
        let compiler = self.compiler.as_deref().and_then(|compiler| compiler.split(" (").next());
        let parts = [Some(self.version.as_str()), compiler, self.date.as_deref()];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        truncated(&format!("showdown {}", parts.join(", ")), MAX_TEXT_CHARS)
    }
}
