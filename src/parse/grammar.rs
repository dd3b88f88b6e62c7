//! Reading one line by all the rules: its cards, their count, and then their layout.

use super::fault::Fault;
use super::layout::Layout;
use super::scan::Scan;
use super::syntax::Syntax;
use crate::lines::{MAX_LINE, first_line};

/// Reads lines of one syntax, and holds the cards of the last.
pub(super) struct Grammar {
    syntax: Syntax,
    pub scan: Scan,
}

impl Grammar {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, scan: Scan::new(syntax) }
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
        if let Some(legal) = self.syntax.loose_cards() {
            let layout = Layout { board: 0, own: count, players: 1, board_last: false };
            return if legal.contains(&count) {
                Ok(layout)
            } else {
                Err(Fault::Count(count as u16))
            };
        }
        let (board, own) = (self.syntax.board(), self.syntax.game.variant().own);
        let layout = Layout { board, own, players: 2, board_last: false };
        if count != layout.len() {
            return Err(Fault::Count(count as u16));
        }
        layout.misplaced(self.scan.marks().written).map_or(Ok(layout), |after| {
            Err(Fault::Misplaced {
                written: self.scan.written_mark(text, after),
                after: after as u8,
            })
        })
    }
}
