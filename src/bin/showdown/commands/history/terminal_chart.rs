//! The chart of the net and the expected net, in Braille dots.

use anstyle::{AnsiColor, Style};
use drawille::Canvas;

use super::curve::{Chart, EXPECTED, NET, labels};
use crate::terminal::{FAINT, HEADING, count_of};

const COLUMNS: usize = 79;
/// About how many rows the lines have.
const ROWS: usize = 14;
/// A character has so many dots across and down.
const DOTS: (usize, usize) = (2, 4);
/// These are legible on light and dark backgrounds alike.
const STYLES: [Style; 2] = [AnsiColor::Green.on_default(), AnsiColor::Magenta.on_default()];

pub fn draw(chart: &Chart) -> Vec<String> {
    let ticks = chart.amount_ticks(2, 6.0);
    let (labels, rows_per_tick) = (labels(&ticks), ROWS.div_ceil(ticks.len() - 1));
    let margin = labels.iter().map(String::len).max().unwrap_or(0);
    let (columns, last_row) =
        (COLUMNS.saturating_sub(margin + 2), rows_per_tick * (ticks.len() - 1));
    let [net, expected] = [NET, EXPECTED].map(|line| plot(chart, line, &ticks, columns, last_row));

    let [first, second] = STYLES;
    let mut lines = vec![format!(
        "{HEADING}{}, in {}{HEADING:#}   {first}⠒⠒⠒{first:#} net   {second}⠂⠂⠂{second:#} expected net",
        chart.player, chart.currency
    )];
    for row in 0..=last_row {
        let tick = (row % rows_per_tick == 0).then(|| ticks.len() - 1 - row / rows_per_tick);
        let (label, axis) = tick.map_or(("", '│'), |tick| (&labels[tick], '┤'));
        let mut line = format!("{FAINT}{label:>margin$} {axis}{FAINT:#}");
        for cells in net[row].chars().zip(expected[row].chars()).take(columns) {
            line += &match cells {
                (' ', ' ') if tick.is_some_and(|tick| ticks[tick] == 0.0) => {
                    format!("{FAINT}┈{FAINT:#}")
                }
                (' ', ' ') => " ".to_owned(),
                (' ', dots) => format!("{second}{dots}{second:#}"),
                (dots, _) => format!("{first}{dots}{first:#}"),
            };
        }
        lines.push(line);
    }
    lines.push(format!("{FAINT}{:margin$} └{}{FAINT:#}", "", "─".repeat(columns)));
    let (hands, rest) = (count_of(chart.end().hands, "hand"), columns.saturating_sub(1));
    lines.push(format!("{FAINT}{:margin$}  0{hands:>rest$}{FAINT:#}", ""));
    lines
}

/// The rows of one `line`, between the first and the last of `ticks`.
fn plot(chart: &Chart, line: usize, ticks: &[f64], columns: usize, last_row: usize) -> Vec<String> {
    let (low, high, width) = (ticks[0], ticks[ticks.len() - 1], (DOTS.0 * columns).max(2) - 1);
    let mut canvas = Canvas::new((DOTS.0 * columns) as u32, (DOTS.1 * last_row) as u32);
    let mut before = None;
    for x in 0..=width {
        // The line's height at this column of dots, between the two nearest points.
        let hands = chart.end().hands as f64 * x as f64 / width as f64;
        let next = chart
            .points
            .partition_point(|it| (it.hands as f64) < hands)
            .clamp(1, chart.points.len() - 1);
        let [a, b] = [chart.points[next - 1], chart.points[next]];
        let part = (hands - a.hands as f64) / (b.hands - a.hands) as f64;
        let amount = a.lines[line] + part * (b.lines[line] - a.lines[line]);
        // A tick is level with the second dot of its row.
        let (x, y) = (
            x as u32,
            1 + ((high - amount) / (high - low) * (DOTS.1 * last_row) as f64).round() as u32,
        );
        let (last_x, last_y) = before.replace((x, y)).unwrap_or((x, y));
        // The expected net is dotted, which tells the lines apart without colour.
        match line {
            NET => canvas.line(last_x, last_y, x, y),
            _ if x % 2 == 0 => canvas.set(x, y),
            _ => {}
        }
    }
    canvas.rows()
}
