//! Reading one line by all the rules: its cards, their count, and then their layout.

use super::fault::Fault;
use super::layout::{self, Layout, Refusal};
use super::scan::Scan;
use super::syntax::Syntax;
use crate::lines::{MAX_LINE, first_line};

/// Reads lines of one syntax, and holds the cards of the last.
pub(super) struct Grammar {
    syntax: Syntax,
    layouts: Vec<Layout>,
    pub scan: Scan,
}

impl Grammar {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, layouts: syntax.layouts(), scan: Scan::new(syntax) }
    }

    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// How many cards `line` has before its first fault.
    pub fn count_cards(&mut self, line: &[u8]) -> usize {
        let _ = self.read(line);
        self.scan.count
    }

    /// Reads the line that `text` starts with. Returns its layout, or none if it has no cards, and
    /// its length with its end.
    #[inline(always)]
    pub fn read(&mut self, text: &[u8]) -> (Result<Option<Layout>, Fault>, usize) {
        let scanned = self.scan.line(text);
        let stop = scanned.unwrap_or(0);
        let (rest, rest_len) = first_line(&text[stop..]);
        let layout = match scanned {
            _ if stop + rest.len() > MAX_LINE => Err(Fault::TooLong),
            Ok(_) if self.scan.count == 0 => Ok(None),
            Ok(_) => self.layout(text).map(Some),
            Err(fault) => Err(fault),
        };
        (layout, stop + rest_len)
    }

    #[inline(always)]
    fn layout(&self, text: &[u8]) -> Result<Layout, Fault> {
        let count = self.scan.count;
        let Some(&given) = self.layouts.iter().find(|layout| layout.len() == count) else {
            return Err(Fault::Count(count as u16));
        };
        let chosen = match given {
            Layout { board: 0, players: 1, .. } => Ok(given),
            // With no board, there is no other way to read the line.
            Layout { board: 0, .. } => given
                .misplaced(self.scan.written_marks())
                .map(Refusal::MisplacedMark)
                .map_or(Ok(given), Err),
            _ => layout::choose(given, self.scan.marks(text), &self.syntax),
        };
        chosen.map_err(|refusal| match refusal {
            Refusal::MisplacedMark(after) => Fault::Misplaced {
                written: self.scan.written_mark(text, after),
                after: after as u8,
            },
            Refusal::MisplacedWordEnd(after) => {
                Fault::Misplaced { written: None, after: after as u8 }
            }
        })
    }
}
