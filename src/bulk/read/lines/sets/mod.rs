//! The last step of both fast paths: from one byte for each card to a 64-bit set for the board and
//! for each hand.
//!
//! # The problem
//!
//! The cards of many lines are one stream of *tokens*. The low six bits of a token are its card's bit
//! number in a set, `16 * suit + rank`, and the top two are flags. The board and the hands, called
//! the *parts* of a line, are each a run of tokens, and each must become one [`Cards`].
//!
//! # The scalar form
//!
//! ```text
//! for each line:
//!     for each part:
//!         for each of its tokens:
//!             bit = token ^ the flags that it should have
//!             set |= 1 << bit                              (nothing, if bit is 64 or more)
//!     stop unless the union of the sets has as many cards of the deck as the line has tokens
//! ```
//!
//! That one count finds every fault: a token with wrong flags adds no bit to the union, and nor does
//! a duplicate. No error is reported here. The builder stops, and the grammar reads the line.
//!
//! # An example
//!
//! With three cards to a line, of which the second line has only two, in hexadecimal:
//!
//! ```text
//! text     kc 10d ah\n   2s 9c\n qd ...
//! tokens   81 94  e0     bc c5   92
//! flags    80 80  c0     80 80   c0
//! bits     01 14  20     3c 45   52     0x45 and 0x52 are no cards, so building stops here
//! ```
//!
//! [`vectors`] does this for up to sixteen lines at once.

mod vectors;

use self::vectors::{
    Lookahead, MAX_AT_ONCE, Pair, Part, ROW, Row, Sets, VECTORS, lines_at_once, load_lines,
};
use crate::bulk::read::batch::BATCH;
use crate::game::Deals;
use crate::kernel::{Backend, ByteIsa, dispatch};
use crate::notation::layout::Layout;
use crate::notation::syntax::Syntax;
use crate::poker::Cards;

/// Fewer lines than this are quicker to build one by one.
const MIN_FOR_VECTORS: usize = 3;

/// The most tokens that a batch of text gives, since a card takes two bytes or more.
pub(super) const MAX_TOKENS: usize = BATCH / 2;
/// The tokens of a batch, and padding.
pub(super) type TokenBuffer = [u8; MAX_TOKENS + size_of::<Lookahead>()];

/// Builds the sets of lines that have one layout.
pub(super) struct SetBuilder {
    pub layout: Layout,
    deck: Cards,
    separate_decks: bool,
    parts: Vec<Part>,
    /// The flags of each token of a legal line.
    flags: Vec<u8>,
    /// The line's tokens in rows of up to 16, each with its flags.
    rows: Vec<(Row, [u8; ROW])>,
}

impl SetBuilder {
    /// In a legal line, the last token has the flags `last`, and all others have the flags `usual`.
    #[cold]
    pub fn new(layout: Layout, syntax: &Syntax, [usual, last]: [u8; 2]) -> Self {
        let part = |column, start, len| Part { column, cards: start..start + len };
        let seats =
            (0..layout.players).map(|seat| part(1 + seat, layout.seat_start(seat), layout.own));
        let mut parts: Vec<_> = seats.collect();
        if layout.board > 0 {
            let at = if layout.board_last { parts.len() } else { 0 };
            parts.insert(at, part(Deals::BOARD, layout.board_start(), layout.board));
        }
        let flag = |card| if card + 1 == layout.len() { last } else { usual };
        let with_flags = |row: Row| {
            let flags = std::array::from_fn(|nth| flag(row.cards.start + nth));
            (row, flags)
        };
        Self {
            layout,
            deck: syntax.deck(),
            separate_decks: syntax.separate_decks,
            flags: (0..layout.len()).map(flag).collect(),
            rows: Row::all_of(&parts).into_iter().map(with_flags).collect(),
            parts,
        }
    }

    /// Writes the sets of up to `lines` lines, whose tokens begin at `first`, into the spare room of
    /// `deals`. Returns how many lines came before the first illegal one.
    pub fn build(
        &self,
        backend: Backend,
        tokens: &TokenBuffer,
        first: usize,
        lines: usize,
        deals: &mut Deals,
    ) -> usize {
        let first_deal = deals.len();
        let columns = deals.room(lines + MAX_AT_ONCE);
        let run = Run { builder: self, tokens, first, lines, columns, first_deal };
        if lines < MIN_FOR_VECTORS {
            return run.one_by_one();
        }
        dispatch!(on every backend: backend, _isa => run.in_vectors(_isa), else run.one_by_one())
    }

    /// Stores the sets of one line at index `deal`, and returns whether the line is legal. Each call
    /// of `next_card` gives the line's next card, or no card if it is bad.
    #[inline(always)]
    pub fn build_line(
        &self,
        columns: &mut [Vec<Cards>],
        deal: usize,
        mut next_card: impl FnMut() -> Cards,
    ) -> bool {
        let mut all = Cards::EMPTY;
        for part in &self.parts {
            let set = part.cards.clone().fold(Cards::EMPTY, |set, _| set | next_card());
            (columns[part.column][deal], all) = (set, all | set);
        }
        if !self.separate_decks {
            return (all & self.deck).len() == self.layout.len();
        }
        // Hands from separate decks may share cards, so each is counted with the board alone.
        let Layout { board, own, players, .. } = self.layout;
        let shared = columns[Deals::BOARD].get(deal).copied().unwrap_or_default();
        let is_whole = |seat: &Vec<Cards>| ((shared | seat[deal]) & self.deck).len() == board + own;
        columns[1..=players].iter().all(is_whole)
    }
}

/// The arguments of one call of [`SetBuilder::build`].
struct Run<'a> {
    builder: &'a SetBuilder,
    tokens: &'a TokenBuffer,
    first: usize,
    lines: usize,
    columns: &'a mut [Vec<Cards>],
    first_deal: usize,
}

impl Run<'_> {
    #[inline(never)]
    fn one_by_one(self) -> usize {
        let Self { builder, columns, first_deal, .. } = self;
        let lines = self.tokens[self.first..].chunks(builder.flags.len()).take(self.lines);
        let is_legal = |&(nth, tokens): &(usize, &[u8])| {
            let mut bits = tokens.iter().zip(&builder.flags).map(|(token, flags)| token ^ flags);
            let card = |bit: u8| Cards(1u64.unbounded_shl(bit.into()));
            builder.build_line(columns, first_deal + nth, || bits.next().map_or(Cards::EMPTY, card))
        };
        lines.enumerate().take_while(is_legal).count()
    }

    #[inline(always)]
    fn in_vectors<I: ByteIsa>(self, isa: I) -> usize {
        let builder = self.builder;
        // The two commonest layouts get their own loops, which keep their picks in registers. One
        // is two hands of up to 7 cards. The other is two hands of 2, and a board that is built as
        // two halves of up to 3.
        match (builder.rows.len(), builder.rows[0].0.pairs.as_slice()) {
            (1, [pair]) if !pair.is_halves() => {
                self.gather_all(isa, &FixedRow::<7, 0>::new(builder, pair, pair))
            }
            (1, [hands, board]) if hands.len() == 2 && board.is_halves() => {
                self.gather_all(isa, &FixedRow::<2, 3>::new(builder, hands, board))
            }
            _ => self.gather_all(isa, builder),
        }
    }

    #[inline(always)]
    fn gather_all<I: ByteIsa>(self, isa: I, rows: &impl GatherTokens) -> usize {
        debug_assert!(lines_at_once::<I>() <= MAX_AT_ONCE);
        let (cards, mut taken) = (self.builder.flags.len() as u8, 0);
        let SetBuilder { layout, deck, separate_decks, .. } = self.builder;
        while taken < self.lines {
            // The `min` changes nothing. It lets the compiler drop the bounds check.
            let skipped = self.first + taken * usize::from(cards);
            debug_assert!(skipped <= MAX_TOKENS);
            let tokens = self.tokens[skipped.min(MAX_TOKENS)..].first_chunk();
            let mut sets = Sets::new(isa, self.columns, self.first_deal + taken);
            rows.gather(isa, tokens.expect("there is padding"), cards, &mut sets);
            let legal = sets.legal(layout, *deck, *separate_decks);
            if legal != (1 << lines_at_once::<I>()) - 1 {
                taken += legal.trailing_ones() as usize;
                break;
            }
            taken += lines_at_once::<I>();
        }
        taken.min(self.lines)
    }
}

/// Gathers [`lines_at_once`] lines into `sets`. Each line is `cards` tokens long.
trait GatherTokens {
    fn gather<I: ByteIsa>(&self, isa: I, tokens: &Lookahead, cards: u8, sets: &mut Sets<I>);
}

impl GatherTokens for SetBuilder {
    #[inline(always)]
    fn gather<I: ByteIsa>(&self, isa: I, tokens: &Lookahead, cards: u8, sets: &mut Sets<I>) {
        for (row, flags) in &self.rows {
            let bits =
                without_flags(isa, load_lines(isa, tokens, cards, row.cards.start as u8), *flags);
            for pair in &row.pairs {
                sets.gather(bits, pair.columns, pair.is_halves(), &pair.picks);
            }
        }
    }
}

/// A line of one row whose numbers of picks are known at compile time: `FIRST` for a pair of
/// parts, and `SECOND` for the halves of a board (zero if there is none). Each pair is held as its
/// columns and its picks.
struct FixedRow<const FIRST: usize, const SECOND: usize> {
    flags: [u8; ROW],
    first: ([usize; 2], [[u8; ROW]; FIRST]),
    second: ([usize; 2], [[u8; ROW]; SECOND]),
}

impl<const FIRST: usize, const SECOND: usize> FixedRow<FIRST, SECOND> {
    #[inline(always)]
    fn new(builder: &SetBuilder, first: &Pair, second: &Pair) -> Self {
        Self { flags: builder.rows[0].1, first: first.padded(), second: second.padded() }
    }
}

impl<const FIRST: usize, const SECOND: usize> GatherTokens for FixedRow<FIRST, SECOND> {
    #[inline(always)]
    fn gather<I: ByteIsa>(&self, isa: I, tokens: &Lookahead, cards: u8, sets: &mut Sets<I>) {
        let bits = without_flags(isa, load_lines(isa, tokens, cards, 0), self.flags);
        sets.gather(bits, self.first.0, false, &self.first.1);
        if SECOND > 0 {
            sets.gather(bits, self.second.0, true, &self.second.1);
        }
    }
}

/// Turns tokens into card bits. A token with other flags than `flags` gives 64 or more.
#[inline(always)]
fn without_flags<I: ByteIsa>(
    isa: I,
    mut tokens: [I::U8Vector; VECTORS],
    flags: [u8; ROW],
) -> [I::U8Vector; VECTORS] {
    for tokens in &mut tokens {
        *tokens = *tokens ^ isa.repeat(flags);
    }
    tokens
}
