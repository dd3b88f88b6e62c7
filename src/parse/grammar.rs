//! Reading one line by all the rules: its cards, their count, and then their layout.

use super::fault::Fault;
use super::layout::{self, Layout, Places, Refusal};
use super::scan::Scan;
use super::syntax::Syntax;
use crate::lines::{MAX_LINE, first_line};

/// Reads lines of one syntax, and holds the cards and the layout of the last.
pub(super) struct Grammar {
    syntax: Syntax,
    /// By their number of cards.
    layouts: Vec<Vec<Layout>>,
    pub scan: Scan,
    pub layout: Layout,
    /// In a game with no board, the places where it has been found to allow a mark.
    allowed: Option<Places>,
}

impl Grammar {
    pub fn new(syntax: Syntax) -> Self {
        let (all, mut layouts) = (syntax.layouts(), vec![Vec::new(); 1 + syntax.most_cards()]);
        all.iter().for_each(|&layout| layouts[layout.len()].push(layout));
        Self { syntax, layout: all[0], layouts, scan: Scan::new(syntax), allowed: None }
    }

    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// How many cards `line` has before its first fault.
    pub fn count_cards(&mut self, line: &[u8]) -> usize {
        let _ = self.read(line);
        self.scan.count
    }

    /// Reads the line that `text` starts with. Returns whether it has cards, and its length with
    /// its end.
    #[inline(always)]
    pub fn read(&mut self, text: &[u8]) -> (Result<bool, Fault>, usize) {
        let scanned = self.scan.line(text);
        let stop = scanned.unwrap_or(0);
        let (rest, rest_len) = first_line(&text[stop..]);
        let outcome = match scanned {
            _ if stop + rest.len() > MAX_LINE => Err(Fault::TooLong),
            Ok(_) if self.scan.count == 0 => Ok(false),
            Ok(_) if self.has_the_last_layout() => Ok(true),
            Ok(_) => self.find_layout(text).map(|()| true),
            Err(fault) => Err(fault),
        };
        (outcome, stop + rest_len)
    }

    #[inline(always)]
    fn has_the_last_layout(&self) -> bool {
        self.scan.count == self.layout.len()
            && self.allowed.is_some_and(|allowed| self.scan.written_marks() & !allowed == 0)
    }

    #[inline(never)]
    fn find_layout(&mut self, text: &[u8]) -> Result<(), Fault> {
        let layout = self.choose_layout(text)?;
        let known = self.allowed.filter(|_| layout == self.layout).unwrap_or(0);
        self.allowed = (self.syntax.board() == 0).then(|| known | self.scan.written_marks());
        self.layout = layout;
        Ok(())
    }

    fn choose_layout(&self, text: &[u8]) -> Result<Layout, Fault> {
        let count = self.scan.count;
        let given = self.layouts.get(count).filter(|given| !given.is_empty());
        let given = given.ok_or(Fault::Count(count as u16))?;
        let chosen = match given[0] {
            _ if self.syntax.board() > 0 => {
                layout::choose(given, self.scan.marks(text), &self.syntax)
            }
            only @ Layout { players: 1, .. } => Ok(only),
            // With no board, there is no other way to read the line.
            only => only
                .misplaced(self.scan.written_marks())
                .map(Refusal::MisplacedMark)
                .map_or(Ok(only), Err),
        };
        chosen.map_err(|refusal| match refusal {
            Refusal::MisplacedMark(after) => Fault::Misplaced {
                written: self.scan.written_mark(text, after),
                after: after as u8,
            },
            Refusal::Unclear => Fault::Unclear,
            Refusal::MisplacedWordEnd(after) => {
                Fault::Misplaced { written: None, after: after as u8 }
            }
        })
    }
}
