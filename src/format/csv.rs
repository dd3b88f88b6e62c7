//! The `csv` format.

use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::{LONGEST_RECORD, Printer, Rows, Subject, put_cards};
use crate::buffer::{Buffer, Pen};
use crate::engine::Needs;
use crate::poker::{Card, Value, Verdict, Winner};

pub(super) struct Csv {
    subject: Subject,
    verdicts: Phrases<64>,
    values: Phrases<32>,
}

impl Csv {
    pub fn new(subject: Subject) -> Self {
        let verdicts = Phrases::new(|code, out| {
            let winner = match Verdict(code).winner() {
                Winner::First => "1",
                Winner::Second => "2",
                Winner::Tie => "tie",
            };
            write!(out, ",{winner},{}", Verdict(code).reason());
        });
        let values =
            Phrases::new(|value, out| write!(out, ",{},{value},", Value(value).category()));
        Self { subject, verdicts, values }
    }

    fn columns(&self) -> &'static str {
        match self.subject {
            Subject::Deals => {
                "line,winner,reason,category_1,value_1,best_1,category_2,value_2,best_2,error"
            }
            Subject::SingleHands => "line,category,value,best,error",
        }
    }

    #[inline(always)]
    fn put_hand(&mut self, (value, best): (Value, [Card; 5]), pen: &mut Pen) {
        self.values.put(value.get(), pen);
        put_cards(best, b" ", pen);
    }
}

impl Printer for Csv {
    fn needs(&self) -> Needs {
        self.subject.all_details()
    }

    fn header(&self, out: &mut Buffer) {
        writeln!(out, "{}", self.columns());
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let mut line = LineNumber::new(rows.first_line);
        for row in rows.range.clone() {
            out.append(LONGEST_RECORD, |pen| {
                line.put_and_advance(pen);
                if self.subject == Subject::Deals {
                    self.verdicts.put(rows.verdict(row).0, pen);
                    self.put_hand(rows.hand(row, 0), pen);
                    self.put_hand(rows.hand(row, 1), pen);
                } else {
                    self.put_hand(rows.hand(row, 0), pen);
                }
                pen.put(b",\n");
            });
        }
    }

    // A message starts with a word of ours, so no spreadsheet takes it for a formula.
    fn illegal(&mut self, line: u64, message: &str, out: &mut Buffer) {
        write!(out, "{line}");
        self.columns().matches(',').for_each(|comma| out.push(comma));
        if message.contains(['"', ',']) {
            writeln!(out, "\"{}\"", message.replace('"', "\"\""));
        } else {
            writeln!(out, "{message}");
        }
    }
}
