//! The scalar parser, which applies every rule to one line: it scans the cards, checks their
//! number, and then chooses their layout.

use super::fault::Fault;
use super::layout::Layout;
use super::layout_rules;
use super::layout_rules::Refusal;
use super::lines::{MAX_LINE, first_line};
use super::marks::Marks;
use super::scan::Scan;
use super::syntax::Syntax;
use crate::poker::Cards;

/// How many recent results of the layout rules are kept. Few files mix more notations than this.
const CACHED_LAYOUTS: usize = 4;

/// Reads lines of one syntax, and holds the cards, marks and layout of the line that it read last.
pub(crate) struct Grammar {
    syntax: Syntax,
    /// The layouts that the syntax allows, indexed by their number of cards.
    layouts: Vec<Vec<Layout>>,
    pub scan: Scan,
    pub marks: Marks,
    pub layout: Layout,
    /// A cache of the layout rules: recent marks, and the layouts that they led to.
    recent: [(Marks, Layout); CACHED_LAYOUTS],
    #[cfg(test)]
    pub lines_read: usize,
}

impl Grammar {
    pub fn new(syntax: Syntax) -> Self {
        let (all, mut layouts) = (syntax.layouts(), vec![Vec::new(); 1 + syntax.most_cards()]);
        all.iter().for_each(|&layout| layouts[layout.len()].push(layout));
        let (marks, layout) = (Marks::default(), all[0]);
        Self {
            syntax,
            layouts,
            scan: Scan::new(syntax),
            marks,
            layout,
            recent: [(marks, layout); _],
            #[cfg(test)]
            lines_read: 0,
        }
    }

    pub fn syntax(&self) -> &Syntax {
        &self.syntax
    }

    /// Reads the line that `text` starts with. Returns whether it has cards, and its length,
    /// including the line end.
    #[inline(always)]
    pub fn read(&mut self, text: &[u8]) -> (Result<bool, Fault>, usize) {
        #[cfg(test)]
        {
            self.lines_read += 1;
        }
        let scanned = self.scan.line(text);
        let stop = scanned.unwrap_or(0);
        let (rest, rest_len) = first_line(&text[stop..]);
        let outcome = match scanned {
            _ if stop + rest.len() > MAX_LINE => Err(Fault::TooLong),
            Ok(_) if self.scan.count == 0 => Ok(false),
            Ok(_) => self.find_layout(text).map(|()| true),
            Err(fault) => Err(fault),
        };
        (outcome, stop + rest_len)
    }

    /// The board of the deal that was read last.
    #[inline(always)]
    pub fn board(&self) -> Cards {
        self.scan.cards(self.layout.board_start(), self.layout.board)
    }

    /// The own cards of `seat` in the deal that was read last.
    #[inline(always)]
    pub fn hand(&self, seat: usize) -> Cards {
        self.scan.cards(self.layout.seat_start(seat), self.layout.own)
    }

    fn find_layout(&mut self, text: &[u8]) -> Result<(), Fault> {
        let count = self.scan.count;
        let given = self.layouts.get(count).filter(|given| !given.is_empty());
        let given = given.ok_or(Fault::Count(count as u16))?;
        self.marks = self.scan.marks(text);
        if let Some(&(_, layout)) = self.recent.iter().find(|(marks, _)| *marks == self.marks) {
            self.layout = layout;
            return Ok(());
        }
        self.layout = match self.syntax.loose_cards() {
            Some(_) => given[0],
            None => layout_rules::choose(given, self.marks, &self.syntax)
                .map_err(|refusal| self.fault_of(refusal, text))?,
        };
        self.recent.rotate_right(1);
        self.recent[0] = (self.marks, self.layout);
        Ok(())
    }

    fn fault_of(&self, refusal: Refusal, text: &[u8]) -> Fault {
        match refusal {
            Refusal::MisplacedMark(after) => Fault::Misplaced {
                written: self.scan.written_mark(text, after),
                after: after as u8,
            },
            Refusal::MisplacedGap(after) => Fault::Misplaced { written: None, after: after as u8 },
            Refusal::Unclear => Fault::Unclear,
            Refusal::DifferentDeal => Fault::DifferentDeal,
        }
    }
}
