//! The `jsonl` format.

use super::line_number::LineNumber;
use super::phrases::Phrases;
use super::{LONGEST_RECORD, Printer, Rows, Subject, put_cards};
use crate::buffer::{Buffer, Pen};
use crate::engine::Needs;
use crate::poker::{Card, Value, Verdict, Winner};

pub(super) struct Jsonl {
    subject: Subject,
    verdicts: Phrases<96>,
    values: Phrases<48>,
}

impl Jsonl {
    pub fn new(subject: Subject) -> Self {
        let verdicts = Phrases::new(|code, out| {
            let winners = match Verdict(code).winner() {
                Winner::First => "1",
                Winner::Second => "2",
                Winner::Tie => "1,2",
            };
            let reason = Verdict(code).reason();
            write!(out, r#""winners":[{winners}],"reason":"{reason}","hands":[{{"#);
        });
        let values = Phrases::new(|value, out| {
            write!(out, r#""category":"{}","value":{value},"#, Value(value).category());
        });
        Self { subject, verdicts, values }
    }

    #[inline(always)]
    fn put_hand(&mut self, (value, best): (Value, [Card; 5]), pen: &mut Pen) {
        self.values.put(value.get(), pen);
        pen.put(br#""best":[""#);
        put_cards(best, br#"",""#, pen);
        pen.put(br#""]}"#);
    }
}

impl Printer for Jsonl {
    fn needs(&self) -> Needs {
        self.subject.all_details()
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let mut line = LineNumber::new(rows.first_line);
        for row in rows.range.clone() {
            out.append(LONGEST_RECORD, |pen| {
                pen.put(br#"{"line":"#);
                line.put_and_advance(pen);
                pen.put(b",");
                if self.subject == Subject::Deals {
                    self.verdicts.put(rows.verdict(row).0, pen);
                    self.put_hand(rows.hand(row, 0), pen);
                    pen.put(b",{");
                    self.put_hand(rows.hand(row, 1), pen);
                    pen.put(b"]}");
                } else {
                    self.put_hand(rows.hand(row, 0), pen);
                }
                pen.put(b"\n");
            });
        }
    }

    // With no control character in a message, these are all that JSON needs escaped.
    fn illegal(&mut self, line: u64, message: &str, out: &mut Buffer) {
        let message = message.replace('\\', r"\\").replace('"', r#"\""#);
        writeln!(out, r#"{{"line":{line},"error":"{message}"}}"#);
    }
}
