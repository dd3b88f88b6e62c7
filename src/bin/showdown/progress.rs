//! The progress bar, on standard error.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A job that is over sooner shows no bar.
const DELAY: Duration = Duration::from_millis(250);

/// A bar that shows only on a terminal. Its clones are the same bar.
#[derive(Clone)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn none() -> Self {
        Self(None)
    }

    pub fn of_bytes(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent:>3}% {decimal_bytes_per_sec:>13}, {eta} left",
            None => "{decimal_bytes} at {decimal_bytes_per_sec}",
        };
        Self::new(total, template)
    }

    pub fn of_lines(total: u64) -> Self {
        // For this key alone, the number is not a width but the digits after the point.
        Self::new(Some(total), "{wide_bar} {percent:>3}% of lines at {per_sec:0}, {eta} left")
    }

    pub fn of_steps(total: usize) -> Self {
        Self::new(Some(total as u64), "{wide_bar} {pos}/{len} measured, {eta} left")
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
        }))
    }

    /// Moves the bar on. `amount` is worked out only if there is a bar.
    pub fn advance(&self, amount: impl FnOnce() -> u64) {
        if let Some(bar) = &self.0 {
            if bar.is_hidden() && bar.elapsed() > DELAY {
                bar.set_draw_target(ProgressDrawTarget::stderr());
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
