//! The chart as a picture. Its lines have the colours that players know from their trackers.

use svg::Document;
use svg::node::element::{Group, Line, Polyline, Rectangle, Style, Text};

use super::curve::{Chart, EXPECTED, NET, WITH_SHOWDOWN, WITHOUT_SHOWDOWN, labels, round_step};
use super::summary::amount;
use crate::terminal::{count, count_of};

const SIZE: (f64, f64) = (1000.0, 600.0);
/// The edges of the plot. The left one moves right for long labels.
const LEFT: f64 = 56.0;
const RIGHT: f64 = 960.0;
const TOP: f64 = 170.0;
const BOTTOM: f64 = 530.0;

/// Each line's index, name, colour and width, in the order of the legend.
const LINES: [(usize, &str, &str, f64); 4] = [
    (NET, "Net", "#1a9e55", 2.5),
    (EXPECTED, "Expected net", "#e69500", 2.0),
    (WITH_SHOWDOWN, "With showdown", "#3b82f6", 1.25),
    (WITHOUT_SHOWDOWN, "Without showdown", "#e5484d", 1.25),
];

/// The picture has its own background, so it is legible on any page. It turns dark where the viewer is.
const STYLE: &str = "
text { font-family: Inter, 'Segoe UI', Helvetica, Arial, sans-serif; fill: #667085; font-size: 13px }
.strong { fill: #101828; font-weight: 600; font-size: 22px }
.paper { fill: #ffffff } .grid { stroke: #eaecf0 } .zero { stroke: #98a2b3 }
polyline { fill: none; stroke-linejoin: round; stroke-linecap: round }
@media (prefers-color-scheme: dark) {
  text { fill: #98a2b3 } .strong { fill: #f2f4f7 }
  .paper { fill: #12161f } .grid { stroke: #252b37 } .zero { stroke: #667085 }
}";

pub fn draw(chart: &Chart) -> String {
    let paper = Rectangle::new().set("class", "paper").set("width", SIZE.0).set("height", SIZE.1);
    let document = Document::new().set("viewBox", format!("0 0 {} {}", SIZE.0, SIZE.1));
    let document = document.set("width", SIZE.0).set("height", SIZE.1).add(Style::new(STYLE));
    format!("{}\n", document.add(paper.set("rx", 12)).add(heading(chart)).add(plot(chart)))
}

fn text(x: f64, y: f64, text: impl Into<String>) -> Text {
    Text::new(text).set("x", x.round()).set("y", y.round())
}

fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> Line {
    Line::new()
        .set("x1", x1.round())
        .set("y1", y1.round())
        .set("x2", x2.round())
        .set("y2", y2.round())
}

/// The title, and a legend that has each line's last value and the luck.
fn heading(chart: &Chart) -> Group {
    let (end, (left, step)) = (chart.end(), (40.0, 190.0));
    let days =
        chart.span.map(|span| <[_; 2]>::from(span).map(|time| time.to_string()[..10].to_owned()));
    let days = match days {
        Some([first, last]) if first == last => format!(", on {first}"),
        Some([first, last]) => format!(", from {first} to {last}"),
        None => String::new(),
    };
    let subtitle = format!("{} in {}{days}", count_of(end.hands, "hand"), chart.currency);
    let mut group = Group::new().add(text(left, 48.0, &chart.player).set("class", "strong"));
    group = group.add(text(left, 70.0, subtitle));

    let mut figures =
        Vec::from(LINES.map(|(line, name, color, _)| (name, Some(color), end.lines[line])));
    figures.insert(2, ("Luck", None, end.lines[NET] - end.lines[EXPECTED]));
    for (nth, (name, color, figure)) in (0..).zip(figures) {
        let x = left + step * f64::from(nth);
        if let Some(color) = color {
            group = group.add(
                line((x, 104.0), (x + 16.0, 104.0)).set("stroke", color).set("stroke-width", 3),
            );
        }
        group = group.add(text(x + if color.is_some() { 22.0 } else { 0.0 }, 108.0, name));
        group = group.add(text(x, 136.0, amount(figure, &chart.currency)).set("class", "strong"));
    }
    group
}

/// The axes and the lines.
fn plot(chart: &Chart) -> Group {
    const DIGIT_WIDTH: f64 = 7.5;
    let (ticks, hands) = (chart.amount_ticks(LINES.len(), 8.0), chart.end().hands);
    let (labels, low, high) = (labels(&ticks), ticks[0], ticks[ticks.len() - 1]);
    let left = LEFT + DIGIT_WIDTH * labels.iter().map(String::len).max().unwrap_or(0) as f64;
    let x = |at: u64| left + (RIGHT - left) * at as f64 / hands as f64;
    let y = |amount: f64| BOTTOM - (BOTTOM - TOP) * (amount - low) / (high - low);

    let mut group = Group::new();
    for (&tick, label) in ticks.iter().zip(labels) {
        let class = if tick == 0.0 { "zero" } else { "grid" };
        group = group.add(line((left, y(tick)), (RIGHT, y(tick))).set("class", class));
        group = group.add(text(left - 8.0, y(tick) + 4.0, label).set("text-anchor", "end"));
    }
    for tick in (0..=hands).step_by(round_step(hands as f64 / 9.0).max(1.0) as usize) {
        group = group.add(text(x(tick), BOTTOM + 22.0, count(tick)).set("text-anchor", "middle"));
    }
    let middle = (TOP + BOTTOM) / 2.0;
    let upright =
        text(32.0, middle, &chart.currency).set("transform", format!("rotate(-90 32 {middle})"));
    for title in [text((left + RIGHT) / 2.0, BOTTOM + 48.0, "Hands"), upright] {
        group = group.add(title.set("text-anchor", "middle"));
    }
    // The net is drawn last, and so on top.
    for (index, _, color, width) in LINES.into_iter().rev() {
        let points =
            chart.points.iter().map(|it| format!("{:.1},{:.1} ", x(it.hands), y(it.lines[index])));
        let polyline = Polyline::new().set("points", points.collect::<String>());
        group = group.add(polyline.set("stroke", color).set("stroke-width", width));
    }
    group
}
