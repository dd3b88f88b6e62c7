//! Deals from arrays of card numbers, checked many at a time.
//!
//! The problem is to turn rows of numbers into card sets, and to notice any row that is illegal.
//! For one hand, the scalar form is:
//!
//! ```text
//! for each number:  set |= 1 << (the bit of that card)
//! the hand is legal if the set has as many cards as the hand has numbers
//! ```
//!
//! The count finds every fault, since a repeated card adds no bit, and neither does one that is not
//! in the deck. The vector form gives each hand a 64-bit lane. For the numbers 51 and 45:
//!
//! ```text
//! load       33 2d ..            eight bytes, of which the first two are this hand's
//! look up    30 11 ..            bit 48 is the ace of spades, and bit 17 the king of diamonds
//! set bits   0x0001000000020000  one shuffle and one shift for each card
//! ```
//!
//! Vector code only accepts rows. Whatever it does not accept goes to [`Deals::push_with_dead`],
//! which knows every rule and names the fault.

use super::{DealError, Deals, Job, MAX_SEATS, Seats};
use crate::kernel::{Backend, ByteIsa, NTH_BYTE, U8Vector, dispatch};
use crate::poker::{Card, Cards};

/// Deals as rows of card numbers, as [`Card::index`] gives them. [`Self::NONE`] stands for no card.
///
/// ```
/// use showdown::{CardNumbers, Deals, Game};
///
/// let (hands, boards) = ([51, 49, 46, 43], [0, 21, 30, 39, 4]);
/// let mut deals = Deals::new(Game::Holdem, 2)?;
/// deals.extend_from_numbers(CardNumbers::new(&hands, 2).boards(&boards, 5))?;
/// assert_eq!(format!("{deals:?}"), "[([Js 9h 7d 3c 2c], [[Ad As], [Kh Qs]])]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct CardNumbers<'a> {
    hands: Groups<'a>,
    boards: Groups<'a>,
    dead: Groups<'a>,
}

/// Groups of `width` numbers, one after the other.
#[derive(Clone, Copy, Debug, Default)]
struct Groups<'a> {
    numbers: &'a [u8],
    width: usize,
}

impl<'a> CardNumbers<'a> {
    /// The number for no card. It fills an empty seat, and pads a short hand or board. As a signed
    /// byte it is -1.
    pub const NONE: u8 = u8::MAX;

    /// Takes `width` numbers for each seat of the first deal, then for each of the second, and so on.
    pub fn new(hands: &'a [u8], width: usize) -> Self {
        Self {
            hands: Groups { numbers: hands, width },
            boards: Groups::default(),
            dead: Groups::default(),
        }
    }

    /// Adds `width` numbers for each deal's board.
    pub fn boards(self, boards: &'a [u8], width: usize) -> Self {
        Self { boards: Groups { numbers: boards, width }, ..self }
    }

    /// Adds `width` numbers for each deal's dead cards.
    pub fn dead(self, dead: &'a [u8], width: usize) -> Self {
        Self { dead: Groups { numbers: dead, width }, ..self }
    }

    fn rows(self, seats: usize) -> usize {
        assert!(self.hands.width > 0, "a hand must have room for a card");
        let rows = self.hands.numbers.len() / (seats * self.hands.width);
        let has = |groups: Groups, count: usize| groups.numbers.len() == count * groups.width;
        assert!(
            has(self.hands, rows * seats) && has(self.boards, rows) && has(self.dead, rows),
            "hands, boards and dead cards must be the same whole number of rows"
        );
        rows
    }
}

impl Groups<'_> {
    fn cards(self, group: usize) -> Result<Cards, DealError> {
        let numbers = self.numbers[group * self.width..][..self.width].iter();
        numbers.filter(|&&number| number != CardNumbers::NONE).try_fold(
            Cards::EMPTY,
            |cards, &number| {
                let card = Card::from_index(number).ok_or(DealError::NoSuchCard(number))?;
                if cards.contains(card) {
                    Err(DealError::Duplicate(card))
                } else {
                    Ok(cards | card)
                }
            },
        )
    }
}

/// An illegal row among [`CardNumbers`], or among bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}: {cause}")]
#[non_exhaustive]
pub struct RowError {
    /// Its index among the rows that were passed, from 0.
    pub row: usize,
    /// What is wrong with it.
    pub cause: DealError,
}

impl Deals {
    /// Adds a deal for each row of `numbers`. It stops at the first illegal row, and keeps the
    /// deals before it.
    ///
    /// # Panics
    ///
    /// If the hands, the boards and the dead cards are not the same whole number of rows.
    pub fn extend_from_numbers(&mut self, numbers: CardNumbers) -> Result<(), RowError> {
        self.extend(Backend::best(), numbers, &mut Err)
    }

    /// Like [`Self::extend_from_numbers`], but goes on after an illegal row. That row's error is
    /// passed to `on_error`, and the row becomes a deal with no cards, so that every deal keeps its
    /// row's index.
    pub fn extend_from_numbers_or(
        &mut self,
        numbers: CardNumbers,
        mut on_error: impl FnMut(RowError),
    ) {
        let _ = self.extend(Backend::best(), numbers, &mut |error| {
            on_error(error);
            Ok(())
        });
    }

    pub(super) fn extend(
        &mut self,
        backend: Backend,
        numbers: CardNumbers,
        on_error: &mut dyn FnMut(RowError) -> Result<(), RowError>,
    ) -> Result<(), RowError> {
        let (rows, seats) = (numbers.rows(self.seats()), self.seats());
        let (hands, boards) = (numbers.hands, numbers.boards);
        // The vector code does not check that enough cards are left to finish a board.
        let full_rows_are_legal = (self.job() != Job::Equity
            || boards.width == self.game().board_cards())
            && numbers.dead.width == 0
            && (boards.width == 0) == (self.game().board_cards() == 0)
            && self
                .game()
                .variant()
                .check_sizes_in_batch(self.job(), boards.width, hands.width)
                .is_ok();
        self.room(rows);
        let mut row = 0;
        while row < rows {
            if full_rows_are_legal {
                row =
                    dispatch!(backend, _isa => self.extend_in_lanes(_isa, numbers, row), else row);
            }
            // Scalar code goes on until a row is legal, since vector code would load many rows to
            // refuse each illegal one.
            while row < rows {
                let pushed = self.push_row(numbers, row, seats);
                row += 1;
                let Err(cause) = pushed else { break };
                on_error(RowError { row: row - 1, cause })?;
                self.push_empty();
            }
        }
        Ok(())
    }

    fn push_row(
        &mut self,
        numbers: CardNumbers,
        row: usize,
        seats: usize,
    ) -> Result<(), DealError> {
        let mut hands = [Cards::EMPTY; MAX_SEATS];
        for (seat, own) in hands[..seats].iter_mut().enumerate() {
            *own = numbers.hands.cards(row * seats + seat)?;
        }
        self.push_with_dead(numbers.boards.cards(row)?, &hands[..seats], numbers.dead.cards(row)?)
    }

    /// Adds the rows from `row` on for as long as each is legal, with its board full and each seat
    /// full or empty. Returns the first row that is left. That may be a legal one near the end,
    /// where a load would pass the end of the numbers.
    #[inline(always)]
    fn extend_in_lanes<I: ByteIsa>(
        &mut self,
        isa: I,
        numbers: CardNumbers,
        mut row: usize,
    ) -> usize {
        let (hands, boards, seats) = (numbers.hands, numbers.boards, self.seats());
        let (step, stride) = (Sets::<I>::ROWS, seats * hands.width);
        let all_rows = ((1u64 << step) - 1) as u32;
        let deck = isa.repeat(bytemuck::cast([self.game().variant().ranking.deck; 2]));
        let loadable =
            |groups: Groups, stride: usize| groups.numbers.len().saturating_sub(LOAD) / stride;
        let mut end = loadable(hands, stride);
        if boards.width > 0 {
            end = end.min(loadable(boards, boards.width));
        }
        if end < row + step {
            return row;
        }
        let (first_row, first_deal, mut vacant) = (row, self.len(), 0);
        let columns = self.room(0);
        while row < end {
            // The last step overlaps the one before it, so that few rows are left to scalar code.
            row = row.min(end - step);
            let deal = first_deal + row - first_row;
            let mut all = Sets::none(isa);
            let (mut legal, mut with_a_player) = (all_rows, 0);
            if boards.width > 0 {
                all = Sets::load(
                    isa,
                    &boards.numbers[row * boards.width..],
                    boards.width,
                    boards.width,
                );
                all.store(&mut columns[Deals::BOARD][deal..]);
                legal &= all.of_len(deck, boards.width);
            }
            for (seat, column) in columns[1..=seats].iter_mut().enumerate() {
                let start = row * stride + seat * hands.width;
                let own = Sets::load(isa, &hands.numbers[start..], stride, hands.width);
                own.store(&mut column[deal..]);
                // A card that is already in an earlier hand or the board is not counted, so the
                // count falls short and the row is refused.
                let full = own.without(all).of_len(deck, hands.width);
                if full != all_rows {
                    let is_empty = |nth: usize| {
                        hands.numbers[start + nth * stride..][..hands.width]
                            .iter()
                            .all(|&number| number == CardNumbers::NONE)
                    };
                    let mut not_full = legal & !full;
                    while not_full != 0 {
                        let nth = not_full.trailing_zeros();
                        legal &= !(u32::from(!is_empty(nth as usize)) << nth);
                        not_full &= not_full - 1;
                    }
                    vacant |= 1 << seat;
                }
                (all, with_a_player) = (all.with(own), with_a_player | full);
            }
            legal &= with_a_player;
            if legal != all_rows {
                row += legal.trailing_ones() as usize;
                break;
            }
            row += step;
        }
        self.keep_with(row - first_row, Seats::first(seats), Seats(vacant));
        row
    }
}

/// How many bytes are loaded from the start of each group.
const LOAD: usize = 16;
/// How many vectors are filled side by side.
const VECTORS: usize = 4;

/// A card set for each of [`Self::ROWS`] rows.
#[derive(Clone, Copy)]
struct Sets<I: ByteIsa>([I::U8Vector; VECTORS]);

impl<I: ByteIsa> Sets<I> {
    const IN_VECTOR: usize = I::U8Vector::WIDTH / size_of::<Cards>();
    const ROWS: usize = VECTORS * Self::IN_VECTOR;

    #[inline(always)]
    fn none(isa: I) -> Self {
        Self([isa.repeat([0; 16]); VECTORS])
    }

    /// The sets of groups of `width` numbers that start `stride` bytes apart.
    #[inline(always)]
    fn load(isa: I, numbers: &[u8], stride: usize, width: usize) -> Self {
        // A card's bit is 16 * suit + 12 - rank. With the number split into nibbles, that is a sum
        // of two look-ups. Numbers from 52 give a bit that is not in the deck, or 64 and more.
        const BY_LOW_NIBBLE: [u8; 16] =
            array_of!(low in 16 => (16 * (low % 4) + 3 - low / 4) as u8);
        const BY_HIGH_NIBBLE: [u8; 16] =
            array_of!(high in 16 => if high < 4 { 9u8.wrapping_sub(4 * high as u8) } else { 0x80 });

        let numbers = &numbers[..(Self::ROWS - 1) * stride + LOAD];
        let mut bits = Self::none(isa).0;
        for (vector, bits) in bits.iter_mut().enumerate() {
            let even_rows =
                isa.load_rows(&numbers[vector * Self::IN_VECTOR * stride..], 2 * stride);
            let odd_rows =
                isa.load_rows(&numbers[(vector * Self::IN_VECTOR + 1) * stride..], 2 * stride);
            let [groups, _] = even_rows.zip_sets(odd_rows);
            *bits = isa.repeat(BY_LOW_NIBBLE).shuffle(groups & isa.repeat([15; 16]))
                + isa.repeat(BY_HIGH_NIBBLE).shuffle(groups.high_nibbles());
        }
        let mut sets = Self::none(isa).0;
        for &pick in &NTH_BYTE[..width] {
            for vector in 0..VECTORS {
                sets[vector] = sets[vector].with_bits(bits[vector].shuffle(isa.repeat(pick)));
            }
        }
        Self(sets)
    }

    #[inline(always)]
    fn store(self, column: &mut [Cards]) {
        let column = &mut column[..Self::ROWS];
        for vector in 0..VECTORS {
            self.0[vector].store(bytemuck::cast_slice_mut(&mut column[vector * Self::IN_VECTOR..]));
        }
    }

    #[inline(always)]
    fn with(mut self, other: Self) -> Self {
        for vector in 0..VECTORS {
            self.0[vector] = self.0[vector] | other.0[vector];
        }
        self
    }

    #[inline(always)]
    fn without(mut self, other: Self) -> Self {
        for vector in 0..VECTORS {
            self.0[vector] = self.0[vector] ^ self.0[vector] & other.0[vector];
        }
        self
    }

    /// A bit for each row whose set has `len` cards of the `deck`.
    #[inline(always)]
    fn of_len(self, deck: I::U8Vector, len: usize) -> u32 {
        let mut rows = 0;
        for vector in 0..VECTORS {
            rows |= (self.0[vector] & deck).sets_of_len(len) << (vector * Self::IN_VECTOR);
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::testing::Random;

    #[test]
    fn every_kernel_takes_and_refuses_the_same_rows_as_scalar_code() {
        let (mut random, mut errors_seen) = (Random::new(1), 0);
        for (&game, seats) in
            Game::ALL.iter().flat_map(|game| [1, 2, 3, 6].map(|seats| (game, seats)))
        {
            let (board, own) = (game.board_cards(), game.own_cards());
            let (mut boards, mut hands) = (Vec::new(), Vec::new());
            for row in 0..600 {
                let cards = random.cards_of(game.variant().ranking.deck, board + seats * own);
                let mut numbers: Vec<_> = cards.iter().map(|card| card.index()).collect();
                let place = random.below(numbers.len());
                match random.below(if row < 300 { 100 } else { 8 }) {
                    0 => numbers[place] = random.below(256) as u8,
                    1 => numbers[place] = random.pick(&numbers),
                    2 => numbers[place] = random.pick(&[0, 52, 53, 63, 64, 128, 254, 255]),
                    3 | 4 => {
                        numbers[board + random.below(seats) * own..][..own].fill(CardNumbers::NONE)
                    }
                    _ => {}
                }
                boards.extend(&numbers[..board]);
                hands.extend(&numbers[board..]);
            }
            let numbers = CardNumbers::new(&hands, own).boards(&boards, board);
            let (mut expected, mut expected_errors) =
                (Deals::new(game, seats).unwrap(), Vec::new());
            for row in 0..600 {
                if let Err(cause) = expected.push_row(numbers, row, seats) {
                    expected_errors.push(RowError { row, cause });
                    expected.push_empty();
                }
            }
            for backend in Backend::supported() {
                let (mut deals, mut errors) = (Deals::new(game, seats).unwrap(), Vec::new());
                let mut note = |error| {
                    errors.push(error);
                    Ok(())
                };
                deals.extend(backend, numbers, &mut note).unwrap();
                assert_eq!(errors, expected_errors, "{backend:?} {game:?}");
                assert!(format!("{deals:?}") == format!("{expected:?}"), "{backend:?} {game:?}");
            }
            errors_seen += expected_errors.len();
        }
        assert!(errors_seen > 2000);
    }
}
