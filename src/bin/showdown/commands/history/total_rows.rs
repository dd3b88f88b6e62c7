//! Every player's totals in `csv` and `jsonl`.

use std::io::{BufWriter, Write};

use showdown::Format;

use super::totals::Totals;
use crate::files::Output;
use crate::terminal::{csv_field, json_string};

const COLUMNS: [&str; 9] = [
    "player",
    "currency",
    "hands",
    "net",
    "expected_net",
    "luck",
    "net_bb_per_100",
    "expected_net_bb_per_100",
    "luck_bb_per_100",
];

pub fn write(totals: &Totals, format: Format, output: &mut Output) {
    let is_csv = format == Format::Csv;
    let (text, missing) =
        if is_csv { (csv_field as fn(&str) -> String, "") } else { (json_string as _, "null") };
    let rows = totals.rows().into_iter().map(|(name, currency, total)| {
        let rate = |nth: usize| {
            total.rates().map_or(missing.to_owned(), |rates| format!("{:.3}", rates[nth]))
        };
        let mut fields = vec![text(name), text(currency), total.hands.to_string()];
        fields.extend(
            total.amounts().map(|amount| amount.to_string()).into_iter().chain((0..3).map(rate)),
        );
        if is_csv {
            return fields.join(",");
        }
        let pairs = COLUMNS.iter().zip(fields).map(|(name, field)| format!("\"{name}\":{field}"));
        format!("{{{}}}", pairs.collect::<Vec<_>>().join(","))
    });
    let mut output = BufWriter::new(output);
    // An `Output` ends the process if it cannot be written, so there is no error to handle.
    is_csv
        .then(|| COLUMNS.join(","))
        .into_iter()
        .chain(rows)
        .for_each(|row| _ = writeln!(output, "{row}"));
}
