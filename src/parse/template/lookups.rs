//! Gathering without byte shuffles, for the portable kernel: two table look-ups for each card.

use super::gather::Gather;
use super::{Lookahead, MAX_LEN, Template};
use crate::game::Deals;
use crate::parse::token::{OF_RANK, OF_SUIT, OF_SYMBOL};
use crate::poker::CardSet;

/// How many lines are gathered together. The sets of more would not stay in registers.
const AT_ONCE: usize = 4;

/// For the board and each hand: its column, and the offsets of its ranks.
pub(super) struct Lookups(Vec<(usize, Vec<u8>)>);

impl Lookups {
    pub fn new(template: &Template) -> Self {
        let places = |cards: std::ops::Range<usize>| {
            template.ranks[cards].iter().map(|&rank| rank as u8).collect()
        };
        Self(template.parts().into_iter().map(|part| (part.column, places(part.cards))).collect())
    }

    /// Stores the sets, and returns all the cards of each line.
    #[inline(always)]
    fn store_sets<const SUIT_OFFSET: usize>(
        &self,
        suits: &[CardSet; 256],
        lines: [&[u8; 2 * (MAX_LEN + 1)]; AT_ONCE],
        columns: &mut [Vec<CardSet>],
        deal: usize,
    ) -> [CardSet; AT_ONCE] {
        let mut all = [CardSet::EMPTY; AT_ONCE];
        for (column, ranks) in &self.0 {
            let mut sets = [CardSet::EMPTY; AT_ONCE];
            for &rank in ranks {
                for (set, line) in sets.iter_mut().zip(lines) {
                    let byte = |offset| usize::from(line[usize::from(rank) + offset]);
                    *set = *set | OF_RANK[byte(0)] & suits[byte(SUIT_OFFSET)];
                }
            }
            columns[*column][deal..][..AT_ONCE].copy_from_slice(&sets);
            all = std::array::from_fn(|line| all[line] | sets[line]);
        }
        all
    }
}

impl<I> Gather<I> for Lookups {
    const AT_ONCE: usize = AT_ONCE;

    #[inline(always)]
    fn gather(
        &self,
        _: I,
        template: &Template,
        lines: &Lookahead,
        columns: &mut [Vec<CardSet>],
        deal: usize,
    ) -> u32 {
        // The cast to `u8` loses nothing, and lets the compiler drop the bounds checks.
        debug_assert!(template.bytes.len() <= MAX_LEN);
        let len = usize::from(template.bytes.len() as u8);
        let lines = std::array::from_fn(|line| {
            lines[line * len..].first_chunk().expect("the lookahead covers these lines")
        });
        let all = match template.symbols {
            true => self.store_sets::<3>(&OF_SYMBOL, lines, columns, deal),
            false => self.store_sets::<1>(&OF_SUIT, lines, columns, deal),
        };
        let Template { layout, deck, .. } = *template;
        let has_all_its_cards = |line: usize| {
            if !template.separate_decks {
                return (all[line] & deck).len() == layout.len();
            }
            let board = columns[Deals::BOARD].get(deal + line).copied().unwrap_or_default();
            let mut seats = columns[1..=layout.players].iter();
            seats
                .all(|seat| ((board | seat[deal + line]) & deck).len() == layout.board + layout.own)
        };
        (0..AT_ONCE).fold(0, |legal, line| legal | u32::from(has_all_its_cards(line)) << line)
    }
}
