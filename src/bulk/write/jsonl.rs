//! The `jsonl` format.

use super::buffer::Buffer;
use super::rows::{HandText, RowFormat};
use crate::bulk::Plan;
use crate::game::{Job, Seats};

pub(super) struct Jsonl;

impl RowFormat for Jsonl {
    const START: &[u8] = br#"{"line":"#;
    const BEST: &str = r#","best":["As","As","As","As","As"]"#;
    const WIDTHS: [usize; 2] = [48, 48];

    fn winners(half: usize, winners: Seats, _seats: usize) -> String {
        let [before, key] = [["", ""], ["\"", "low_"]][half];
        format!(r#"{before},"{key}winners":[{}],"{key}reason":""#, winners.numbers(","))
    }

    fn before_hands(plan: &Plan) -> &'static str {
        if plan.syntax.job == Job::Judge { r#"","hands":["# } else { "," }
    }

    fn hand(plan: &Plan, half: usize) -> HandText {
        let no_low = r#","low":null},"#;
        if half == 1 {
            return HandText {
                opening: r#","low":{"value":"#,
                closing: "}},",
                empty_seat: "",
                no_low,
            };
        }
        // A single hand's fields are those of the record itself, so it opens no brace.
        let opening = &r#"{"category":"*","value":"#[usize::from(plan.syntax.job == Job::Value)..];
        let empty_seat = if plan.syntax.named_seats { "null," } else { "" };
        HandText { opening, closing: if plan.hi_lo { "" } else { "}," }, empty_seat, no_low }
    }

    fn end(plan: &Plan, seats: usize) -> String {
        let nulls = if plan.syntax.named_seats { plan.syntax.seats().end() - seats } else { 0 };
        ",null".repeat(nulls) + if plan.syntax.job == Job::Judge { "]}\n" } else { "\n" }
    }

    // With no control character in a message, these are all that JSON needs escaped.
    fn put_error(line: u64, message: &str, _commas: &str, out: &mut Buffer) {
        for part in [r#"{"line":"#, itoa::Buffer::new().format(line), r#","error":""#] {
            out.push(part);
        }
        out.push_escaped(message, |byte| matches!(byte, b'"' | b'\\').then_some(b'\\'));
        out.push("\"}\n");
    }
}
