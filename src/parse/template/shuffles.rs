//! Gathering the cards of any template with byte shuffles.
//!
//! ```text
//! ranks, suits = those bytes of the line, gathered from its windows
//! bits         = code of each rank + code of its suit
//! ```

use super::gather::Gather;
use super::sets::{ROW, Row, Sets, VECTORS, ZERO_INDEX, lines_at_once, load_lines};
use super::{Lookahead, Template};
use crate::kernel::{ByteIsa, U8Vector};
use crate::parse::token::suit_of_symbol;
use crate::poker::{CardSet, Rank, Suit};

/// For each row of a template's cards, the windows of the line that hold them.
pub(super) struct Shuffles(Vec<(Row, Vec<Window>)>);

/// Sixteen bytes of the line, and the shuffles that move each rank and suit to its card's index.
struct Window {
    start: u8,
    ranks: [u8; ROW],
    suits: [u8; ROW],
}

impl Shuffles {
    pub fn new(template: &Template) -> Self {
        let with_windows = |row: Row| {
            let ranks = &template.ranks[row.cards.clone()];
            let starts = (ranks[0]..=ranks[ranks.len() - 1] + template.suit_offset()).step_by(ROW);
            (row, starts.map(|start| Window::new(start, ranks, template.suit_offset())).collect())
        };
        Self(Row::all_of(template).into_iter().map(with_windows).collect())
    }
}

impl Window {
    fn new(start: usize, ranks: &[usize], suit_offset: usize) -> Self {
        let index = |at: usize| {
            if (start..start + ROW).contains(&at) { (at - start) as u8 } else { ZERO_INDEX }
        };
        let mut window =
            Self { start: start as u8, ranks: [ZERO_INDEX; ROW], suits: [ZERO_INDEX; ROW] };
        for (card, &rank) in ranks.iter().enumerate() {
            (window.ranks[card], window.suits[card]) = (index(rank), index(rank + suit_offset));
        }
        window
    }
}

impl<I: ByteIsa> Gather<I> for Shuffles {
    const AT_ONCE: usize = lines_at_once::<I>();

    #[inline(always)]
    fn gather(
        &self,
        isa: I,
        template: &Template,
        lines: &Lookahead,
        columns: &mut [Vec<CardSet>],
        deal: usize,
    ) -> u32 {
        let mut sets = Sets::new(isa, columns, deal);
        for (row, windows) in &self.0 {
            let [mut bits, mut suits] = [[isa.repeat([0; ROW]); VECTORS]; 2];
            for window in windows {
                let bytes = load_lines(isa, lines, template.bytes.len() as u8, window.start);
                for vector in 0..VECTORS {
                    bits[vector] = bits[vector] | bytes[vector].shuffle(isa.repeat(window.ranks));
                    suits[vector] = suits[vector] | bytes[vector].shuffle(isa.repeat(window.suits));
                }
            }
            add_up_codes(isa, &mut bits, suits, template.symbols);
            for pair in &row.pairs {
                sets.gather(bits, pair.columns, pair.is_halves(), &pair.picks);
            }
        }
        sets.legal(template)
    }
}

/// Set in the code of every rank, and in that of every suit.
const IS_RANK: u8 = 0x40;
const IS_SUIT: u8 = 0x80;

/// Turns each of the `ranks` into its card's bit in a set, or 64 and more if it is no card.
#[inline(always)]
fn add_up_codes<I: ByteIsa>(
    isa: I,
    ranks: &mut [I::U8Vector; VECTORS],
    mut suits: [I::U8Vector; VECTORS],
    symbols: bool,
) {
    let lower_case = isa.repeat([b'a' ^ b'A'; ROW]);
    if symbols {
        for suits in &mut suits {
            *suits = isa.look_up_row(*suits, const { suit_codes(0xa0) });
        }
    } else {
        for suits in &mut suits {
            *suits = isa.look_up_row(*suits | lower_case, const { suit_codes(0x60) })
                | isa.look_up_row(*suits | lower_case, const { suit_codes(0x70) });
        }
    }
    for (ranks, suits) in ranks.iter_mut().zip(suits) {
        let codes = isa.look_up_row(*ranks, const { rank_codes(0x30) })
            | isa.look_up_row(*ranks | lower_case, const { rank_codes(0x60) })
            | isa.look_up_row(*ranks | lower_case, const { rank_codes(0x70) });
        *ranks = (codes | suits) ^ isa.repeat([IS_RANK | IS_SUIT; ROW]);
    }
}

/// The codes of the sixteen bytes from the first, or zero for those that have none.
type Codes = (u8, [u8; 16]);

const fn rank_codes(first: u8) -> Codes {
    let codes = array_of!(at in 16 => match Rank::from_letter(first + at as u8) {
        Some(rank) => IS_RANK | rank.bit() as u8,
        None => 0,
    });
    (first, codes)
}

const fn suit_codes(first: u8) -> Codes {
    let codes = array_of!(at in 16 => {
        match (Suit::from_letter(first + at as u8), suit_of_symbol(first + at as u8)) {
            (Some(suit), _) | (_, Some(suit)) => IS_SUIT | (suit as u8) << 4,
            _ => 0,
        }
    });
    (first, codes)
}
