//! One player's running results in the order of time, in bounded memory.
//!
//! Hands may come in any order, so they are added up by the second in which they were played. When
//! that makes too many steps, each step takes twice as much time.

use foldhash::HashMap;
use showdown::Time;

/// This is several times as many as a picture has pixels across.
const MOST_STEPS: usize = 8192;

/// The indices of a [`Point`]'s lines.
pub const NET: usize = 0;
pub const EXPECTED: usize = 1;
pub const WITH_SHOWDOWN: usize = 2;
pub const WITHOUT_SHOWDOWN: usize = 3;

#[derive(Default)]
pub struct Curve {
    /// The sums by a hand's time in seconds, shifted right by `shift`.
    steps: HashMap<i64, Point>,
    shift: u32,
    hands: i64,
    span: Option<(Time, Time)>,
}

/// A number of hands, and the sum of each line over them.
#[derive(Clone, Copy, Default)]
pub struct Point {
    pub hands: u64,
    pub lines: [f64; 4],
}

impl Point {
    fn add(&mut self, other: Self) {
        self.hands += other.hands;
        self.lines.iter_mut().zip(other.lines).for_each(|(sum, line)| *sum += line);
    }
}

/// What a chart shows.
pub struct Chart {
    /// The player's name, which is safe to print.
    pub player: String,
    pub currency: String,
    /// The first and the last time, if the hands have any.
    pub span: Option<(Time, Time)>,
    /// The running sums, from zero hands to all.
    pub points: Vec<Point>,
}

impl Curve {
    pub fn add(&mut self, time: Option<Time>, net: f64, expected_net: f64, saw_showdown: bool) {
        let mut lines = [net, expected_net, 0.0, 0.0];
        lines[if saw_showdown { WITH_SHOWDOWN } else { WITHOUT_SHOWDOWN }] = net;
        // Hands without a time come first, in the order of the input.
        let second = time.map_or(self.hands, Time::timestamp);
        self.steps.entry(second >> self.shift).or_default().add(Point { hands: 1, lines });
        self.hands += 1;
        if let Some(time) = time {
            self.span = Some(
                self.span.map_or((time, time), |(first, last)| (first.min(time), last.max(time))),
            );
        }
        while self.steps.len() > MOST_STEPS {
            self.shift += 1;
            for (second, step) in std::mem::take(&mut self.steps) {
                self.steps.entry(second >> 1).or_default().add(step);
            }
        }
    }

    pub fn chart(&self, player: String, currency: String) -> Chart {
        let mut steps = Vec::from_iter(&self.steps);
        steps.sort_unstable_by_key(|(second, _)| **second);
        let (mut sum, mut points) = (Point::default(), vec![Point::default()]);
        for (_, &step) in steps {
            sum.add(step);
            points.push(sum);
        }
        Chart { player, currency, span: self.span, points }
    }
}

impl Chart {
    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// Round amounts for an axis that has room for the first so many `lines`, with about `steps`
    /// steps. Zero is among them.
    pub fn amount_ticks(&self, lines: usize, steps: f64) -> Vec<f64> {
        let all = self.points.iter().flat_map(|point| point.lines.into_iter().take(lines));
        let (low, high) = all.fold((0f64, 0f64), |(low, high), it| (low.min(it), high.max(it)));
        let step =
            round_step((high - low) / steps).max(if self.currency == "chips" { 1.0 } else { 0.01 });
        let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
        (first..=last.max(first + 1)).map(|nth| nth as f64 * step).collect()
    }
}

/// The smallest of 1, 2 and 5 times a power of ten that is at least `size`.
pub fn round_step(size: f64) -> f64 {
    let power = 10f64.powf(size.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|it| it * power)
        .into_iter()
        .find(|&step| step >= size)
        .unwrap_or(10.0 * power)
}

/// The label of each of `ticks`.
pub fn labels(ticks: &[f64]) -> Vec<String> {
    let decimals = if ticks[1] - ticks[0] < 0.99 { 2 } else { 0 };
    ticks.iter().map(|&tick| crate::terminal::signed(tick, decimals).replace('+', "")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_hands_are_merged_into_few_steps_and_none_is_lost() {
        let mut curve = Curve::default();
        (0..50_000).for_each(|nth| curve.add(None, 2.0, 1.0, nth % 5 == 0));
        let chart = curve.chart(String::new(), String::new());
        assert!((MOST_STEPS / 2..=MOST_STEPS + 1).contains(&chart.points.len()));
        assert_eq!((chart.end().hands, chart.end().lines), (50_000, [1e5, 5e4, 2e4, 8e4]));
        assert_eq!(labels(&chart.amount_ticks(4, 2.0)), ["0", "50,000", "100,000"]);
    }
}
