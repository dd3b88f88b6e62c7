//! The progress bar, on standard error.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

/// How long a job must run before its bar appears.
const DELAY: Duration = Duration::from_millis(250);

/// A bar that shows only on a terminal. Clones share one bar. The default never shows.
#[derive(Clone, Default)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn of_bytes(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent:>3}% {decimal_bytes_per_sec:>13}{time_left}{msg}",
            None => "{decimal_bytes} at {decimal_bytes_per_sec}{msg}",
        };
        Self::new(total, template)
    }

    pub fn of_lines(total: u64) -> Self {
        // In `per_sec:0`, indicatif takes the number as the decimal places rather than a width.
        Self::new(Some(total), "{wide_bar} {percent:>3}% of lines at {per_sec:0}{time_left}")
    }

    pub fn of_steps(total: usize) -> Self {
        Self::new(Some(total as u64), "{wide_bar} {pos}/{len} measured{time_left}")
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template(template)
                .expect("the template is valid")
                .with_key("time_left", write_time_left);
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
        }))
    }

    /// Advances the bar. `amount` is called only if there is a bar.
    pub fn advance(&self, amount: impl FnOnce() -> u64) {
        if let Some(bar) = &self.0 {
            if bar.is_hidden() && bar.elapsed() > DELAY {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            if bar.position() == 0 {
                // Start-up, such as building the table, would distort the estimated rate.
                bar.reset_eta();
            }
            bar.inc(amount());
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
    }
}

/// The progress of the range question that is being answered, which can take long. It is shown as
/// text after the input's bar, or as a bar of its own if the input has none.
pub struct QuestionProgress {
    input: Progress,
    question: Mutex<Option<Progress>>,
}

impl QuestionProgress {
    pub fn within(input: Progress) -> Self {
        Self { input, question: Mutex::default() }
    }

    /// Records that `done` of the current question's `total` steps are finished.
    pub fn set(&self, done: u64, total: u64) {
        let mut current = self.question.lock().unwrap_or_else(PoisonError::into_inner);
        let new = || Progress::new(Some(total), "{wide_bar} {percent:>3}%{time_left}");
        let question = current.get_or_insert_with(new);
        let Some(bar) = &question.0 else { return };
        // Threads may report out of order, and the bar must not move backwards.
        let steps = done.saturating_sub(bar.position());
        let Some(input) = &self.input.0 else { return question.advance(|| steps) };
        bar.inc(steps);
        if bar.elapsed() > DELAY {
            let fraction = bar.position() as f32 / total as f32;
            let time_left = time_left(bar.elapsed(), fraction, bar.eta());
            input.set_message(format!("; this question {:.0}%{time_left}", 100.0 * fraction));
            self.input.advance(|| 0);
        }
    }

    /// Removes the current question's progress, so that the next one starts from zero.
    pub fn clear(&self) {
        if let Some(question) = self.question.lock().unwrap_or_else(PoisonError::into_inner).take()
        {
            question.clear();
            self.input.0.iter().for_each(|input| input.set_message(""));
        }
    }
}

fn write_time_left(state: &ProgressState, out: &mut dyn Write) {
    let _ = out.write_str(&time_left(state.elapsed(), state.fraction(), state.eta()));
}

/// Text such as `, 5s left`, or nothing if it is too early to trust the `estimate`.
fn time_left(elapsed: Duration, fraction_done: f32, estimate: Duration) -> String {
    match estimate_has_settled(elapsed, fraction_done) {
        true => format!(", {:#} left", HumanDuration(estimate)),
        false => String::new(),
    }
}

/// Whether enough time has passed, and enough work is done, for a useful estimate of the time left.
fn estimate_has_settled(elapsed: Duration, fraction_done: f32) -> bool {
    match elapsed.as_secs() {
        0 => false,
        1..5 => fraction_done >= 0.1,
        _ => fraction_done > 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_no_estimate_at_the_start_of_a_job() {
        let settled = |millis, done| estimate_has_settled(Duration::from_millis(millis), done);
        assert!(!settled(300, 0.5) && !settled(1500, 0.001) && !settled(9000, 0.0));
        assert!(settled(1500, 0.3) && settled(9000, 0.001));
    }
}
