//! Totals instead of a result for each line.

use super::{Printer, Rows};
use crate::buffer::Buffer;
use crate::engine::Needs;
use crate::poker::{Category, Verdict, Winner};

/// How often each side won, and how often each category was held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    wins: [u64; 3],
    hands: [u64; Category::ALL.len()],
}

impl Summary {
    /// How many deals ended this way.
    pub fn wins(&self, winner: Winner) -> u64 {
        self.wins[winner as usize]
    }

    /// How many hands fell in this category. Each deal has two.
    pub fn hands(&self, category: Category) -> u64 {
        self.hands[category as usize]
    }
}

/// A printer that prints nothing, and counts how often each verdict occurs.
pub(crate) struct Tally(Box<[u64; Verdict::CODES]>);

impl Tally {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub fn add_to(&self, summary: &mut Summary) {
        for (code, &count) in self.0.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let verdict = Verdict(code as u16);
            summary.wins[verdict.winner() as usize] += count;
            for category in verdict.categories() {
                summary.hands[category as usize] += count;
            }
        }
    }
}

impl Printer for Tally {
    fn needs(&self) -> Needs {
        Needs::Verdicts
    }

    fn numbers_every_line(&self) -> bool {
        false
    }

    fn legal(&mut self, rows: Rows, _out: &mut Buffer) {
        for &code in rows.verdict_codes() {
            self.0[usize::from(code) % Verdict::CODES] += 1;
        }
    }

    fn illegal(&mut self, _line: u64, _message: &str, _out: &mut Buffer) {}
}
