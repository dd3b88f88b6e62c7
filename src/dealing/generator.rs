//! Random deals.
//!
//! People keep seeds in the place of files, so the bytes that a seed gives must never change. The
//! block size, the generator and the order of its draws are all part of that promise.

use std::num::NonZeroUsize;

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::shuffler::Shuffler;
use crate::errors::Error;
use crate::game::{Deals, Game, Job, Players};
use crate::notation::Syntax;
use crate::poker::{Card, Cards};

/// Each block of this many lines has its own random stream, so any thread can make any block.
pub(crate) const BLOCK_LINES: u64 = 4096;

/// Writes uniformly random deals, such as `kc 5s 6d 4h ks 3h 4s qc ah jh ac 5d 10d 6h`.
///
/// The bytes depend only on the seed, the game, the players and the illegal share: not on threads, platform or
/// release. A shorter run is a prefix of a longer one.
///
/// ```
/// use showdown::{Game, Generator};
///
/// let mut deals = Vec::new();
/// Generator::new(7).game(Game::Five).write_lines(3, &mut deals)?;
/// assert_eq!(String::from_utf8_lossy(&deals).split_whitespace().count(), 30);
/// # Ok::<(), showdown::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    pub(crate) syntax: Syntax,
    pub(crate) illegal_share: f64,
    pub(crate) threads: Option<NonZeroUsize>,
}

impl Generator {
    /// A generator of legal [`Game::Stud`] deals.
    pub fn new(seed: u64) -> Self {
        Self { seed, syntax: Syntax::DEFAULT, illegal_share: 0.0, threads: None }
    }

    /// Sets the game to deal.
    pub fn game(self, game: Game) -> Self {
        Self { syntax: Syntax { game, ..self.syntax }, ..self }
    }

    /// Sets how many hands a line has. With [`Players::Any`], each line draws its number.
    pub fn players(self, players: Players) -> Self {
        Self { syntax: Syntax { players, ..self.syntax }, ..self }
    }

    /// Sets the chance, from 0 to 1, that a line has an unknown card, a duplicate or a wrong count.
    pub fn illegal_share(self, illegal_share: f64) -> Self {
        Self { illegal_share, ..self }
    }

    /// Sets the most threads to use, counting the caller's. Zero means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// A source of the same deals as cards rather than text. Every deal is legal, whatever the
    /// illegal share, and is made on the calling thread.
    pub fn dealer(&self) -> Result<Dealer, Error> {
        self.syntax.check()?;
        let deals = Deals::for_job(Job::Judge, self.syntax.game, *self.syntax.seats().end())?;
        Ok(Dealer {
            generator: self.clone(),
            shuffler: self.shuffler(0, |card| card, Vec::new()),
            counts: self.card_counts(),
            dealt: 0,
            deals,
        })
    }

    /// The shuffler for a `block` of lines, whose deck holds `item(card)` for each card. It reuses
    /// the memory of `deck`.
    pub(crate) fn shuffler<T>(
        &self,
        block: u64,
        item: impl Fn(Card) -> T,
        mut deck: Vec<T>,
    ) -> Shuffler<T> {
        let stream = SplitMix64::seed_from_u64(self.seed).next_u64() ^ block;
        deck.clear();
        deck.extend(
            Card::ALL.into_iter().filter(|&card| self.syntax.deck().contains(card)).map(item),
        );
        Shuffler { random: Xoshiro256PlusPlus::seed_from_u64(stream), deck }
    }

    /// How many cards a deal may have.
    pub(crate) fn card_counts(&self) -> Vec<usize> {
        let variant = self.syntax.game.variant();
        self.syntax.seats().map(|seats| variant.board + seats * variant.own).collect()
    }
}

/// Deals random cards, from [`Generator::dealer`].
///
/// ```
/// use showdown::{Game, Generator};
///
/// let mut dealer = Generator::new(7).game(Game::Holdem).dealer()?;
/// assert_eq!(dealer.next_cards().len(), 5 + 2 + 2);
/// assert_eq!(dealer.deal(1000).hands(1).len(), 1000);
/// # Ok::<(), showdown::Error>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("Dealer {{ generator: {generator:?}, dealt: {dealt} }}")]
pub struct Dealer {
    generator: Generator,
    shuffler: Shuffler<Card>,
    counts: Vec<usize>,
    dealt: u64,
    deals: Deals,
}

impl Dealer {
    /// The cards of the next deal, in the order in which they are written: the board, and then
    /// each hand.
    #[inline]
    pub fn next_cards(&mut self) -> &[Card] {
        let count = self.shuffle_next();
        &self.shuffler.deck[..count]
    }

    /// The given number of further deals, as a batch.
    pub fn deal(&mut self, count: usize) -> &Deals {
        let (board, own) = (self.deals.game().board_cards(), self.deals.game().own_cards());
        self.deals.clear();
        for _ in 0..count {
            let count = self.shuffle_next();
            let (board, hands) = self.shuffler.deck[..count].split_at(board);
            self.deals.push_unchecked(board.into(), hands.len() / own, |seat| {
                Cards::from(&hands[seat * own..][..own])
            });
        }
        &self.deals
    }

    /// Brings the next deal's cards to the top of the deck, and returns how many they are.
    #[inline]
    fn shuffle_next(&mut self) -> usize {
        if self.dealt.is_multiple_of(BLOCK_LINES) {
            self.start_block();
        }
        self.dealt += 1;
        let count = self.shuffler.choose(&self.counts);
        self.shuffler.shuffle(count).len()
    }

    #[cold]
    fn start_block(&mut self) {
        let deck = std::mem::take(&mut self.shuffler.deck);
        self.shuffler = self.generator.shuffler(self.dealt / BLOCK_LINES, |card| card, deck);
    }
}
