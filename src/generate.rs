//! Random deals.
//!
//! People keep seeds in the place of files, so the bytes that a seed gives must never change. The
//! block size, the generator and the order of its draws are all part of that promise.

use std::io::Write;
use std::num::NonZeroUsize;

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::buffer::{Buffer, Cursor};
use crate::error::Error;
use crate::game::{Deals, Game, Job, Players};
use crate::lines::whole_lines_within;
use crate::parse::Syntax;
use crate::pipeline::{Window, in_order};
use crate::poker::{Card, CardSet, Rank};
use crate::pool::WorkerPool;

/// Each block of this many lines has its own random stream, so any thread can make any block.
const BLOCK_LINES: u64 = 4096;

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
    syntax: Syntax,
    illegal_share: f64,
    threads: Option<NonZeroUsize>,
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

    /// A source of the same deals as cards rather than text. It spoils none, and works on the
    /// calling thread.
    pub fn dealer(&self) -> Result<Dealer, Error> {
        self.syntax.check()?;
        let deals = Deals::for_job(Job::Judge, self.syntax.game, *self.syntax.seats().end())
            .map_err(Error::Deal)?;
        Ok(Dealer {
            generator: self.clone(),
            shuffler: self.shuffler(0, |card| card, Vec::new()),
            counts: self.card_counts(),
            dealt: 0,
            deals,
        })
    }

    /// Writes this many lines.
    pub fn write_lines(&self, lines: u64, mut output: impl Write + Send) -> Result<(), Error> {
        self.write(lines, None, &mut output)
    }

    /// Writes as many whole lines as fit in this many bytes.
    pub fn write_bytes(&self, bytes: u64, mut output: impl Write + Send) -> Result<(), Error> {
        self.write(u64::MAX, Some(bytes), &mut output)
    }

    fn write(
        &self,
        lines: u64,
        bytes: Option<u64>,
        output: &mut (dyn Write + Send),
    ) -> Result<(), Error> {
        self.syntax.check()?;
        let step = |_: &mut (), window: &Window<Buffer>| {
            let slot = window.claim()?;
            let lines_left =
                lines.checked_sub(slot.index() * BLOCK_LINES).filter(|&left| left > 0)?;
            let mut text = slot.new_output();
            self.write_block(slot.index(), lines_left.min(BLOCK_LINES), &mut text);

            let len = text.as_bytes().len();
            if let Some(bytes) = bytes {
                slot.announce(len as u64);
                let room = bytes.checked_sub(slot.total_before()?)?;
                if room < len as u64 {
                    text.truncate(whole_lines_within(text.as_bytes(), room as usize));
                    slot.commit_last(text);
                    return None;
                }
            }
            slot.commit(text);
            Some(len)
        };
        let written = in_order(
            &WorkerPool::new(self.threads),
            &mut |text: &mut Buffer| text.drain_into(output),
            || (),
            step,
        );
        written.map(drop).and(output.flush().map_err(Error::Write))
    }

    /// The shuffler for a `block` of lines, with each card as the `item` that it gives. It reuses the
    /// memory of `deck`.
    fn shuffler<T>(&self, block: u64, item: impl Fn(Card) -> T, mut deck: Vec<T>) -> Shuffler<T> {
        let stream = SplitMix64::seed_from_u64(self.seed).next_u64() ^ block;
        deck.clear();
        deck.extend(
            Card::ALL.into_iter().filter(|&card| self.syntax.deck().contains(card)).map(item),
        );
        Shuffler { random: Xoshiro256PlusPlus::seed_from_u64(stream), deck }
    }

    /// How many cards a deal may have.
    fn card_counts(&self) -> Vec<usize> {
        let variant = self.syntax.game.variant();
        self.syntax.seats().map(|seats| variant.board + seats * variant.own).collect()
    }

    fn write_block(&self, block: u64, lines: u64, out: &mut Buffer) {
        let (mut shuffler, counts) = (self.shuffler(block, word, Vec::new()), self.card_counts());
        let longest_line = (self.syntax.most_cards() + 1) * size_of::<Word>();
        // A line is spoiled if the top 53 bits of a random number, which an `f64` holds exactly, are
        // below this.
        let spoil_below = (self.illegal_share * (1u64 << 53) as f64) as u64;
        out.append(lines as usize * longest_line, |cursor| {
            for _ in 0..lines {
                let cards = shuffler.choose(&counts);
                if spoil_below > 0 && shuffler.random.next_u64() >> 11 < spoil_below {
                    shuffler.put_spoiled(cards, &counts, cursor);
                } else {
                    put_line(shuffler.shuffle(cards), cursor);
                }
            }
        });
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

    /// The next so many deals, as a batch.
    pub fn deal(&mut self, count: usize) -> &Deals {
        let (board, own) = (self.deals.game().board_cards(), self.deals.game().own_cards());
        let set = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
        self.deals.clear();
        for _ in 0..count {
            let count = self.shuffle_next();
            let (board, hands) = self.shuffler.deck[..count].split_at(board);
            self.deals.push_unchecked(set(board), hands.len() / own, |seat| {
                set(&hands[seat * own..][..own])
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

impl std::fmt::Debug for Dealer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Dealer")
            .field("generator", &self.generator)
            .field("dealt", &self.dealt)
            .finish()
    }
}

/// Two or three characters and a space, padded with zero.
type Word = [u8; 4];

fn word(card: Card) -> Word {
    match card.letters() {
        [_, suit] if card.rank() == Rank::Ten => [b'1', b'0', suit, b' '],
        [rank, suit] => [rank.to_ascii_lowercase(), suit, b' ', 0],
    }
}

#[inline(always)]
fn put_line(words: &[Word], cursor: &mut Cursor) {
    let len = |word: &Word| 3 + usize::from(word[3] != 0);
    let (last, words) = words.split_last().expect("a line has a card");
    for word in words {
        cursor.put_padded(word, len(word));
    }
    cursor.put_padded(last, len(last) - 1);
    cursor.put(b"\n");
}

/// Takes a number below `bound` from `bits`, and leaves the rest of them for further draws. This is
/// Lemire's multiply-and-shift method, without its rejection step.
#[inline(always)]
fn draw(bits: &mut u64, bound: usize) -> usize {
    let product = u128::from(*bits) * bound as u128;
    *bits = product as u64;
    (product >> 64) as usize
}

struct Shuffler<T> {
    random: Xoshiro256PlusPlus,
    deck: Vec<T>,
}

impl<T> Shuffler<T> {
    /// One of `counts`. If there is only one, no random number is used.
    #[inline(always)]
    fn choose(&mut self, counts: &[usize]) -> usize {
        match *counts {
            [only] => only,
            _ => counts[draw(&mut self.random.next_u64(), counts.len())],
        }
    }

    /// Brings `count` random cards to the top, by a partial Fisher-Yates shuffle. That is uniform
    /// whatever order the last deal left the deck in.
    #[inline(always)]
    fn shuffle(&mut self, count: usize) -> &[T] {
        // Five draws use 29 of the 64 bits, which keeps the bias below one part in 2^35.
        const DRAWS_PER_NUMBER: usize = 5;
        let deck = &mut self.deck[..];
        for first in (0..count).step_by(DRAWS_PER_NUMBER) {
            let mut bits = self.random.next_u64();
            for place in first..count.min(first + DRAWS_PER_NUMBER) {
                deck.swap(place, place + draw(&mut bits, deck.len() - place));
            }
        }
        &deck[..count]
    }
}

impl Shuffler<Word> {
    /// Writes a line that should have had `count` cards, and has exactly one fault.
    #[cold]
    fn put_spoiled(&mut self, count: usize, legal_counts: &[usize], cursor: &mut Cursor) {
        const UNKNOWN: [&Word; 8] =
            [b"1c \0", b"11d ", b"zh \0", b"ax \0", b"10x ", b"10 \0", b"sk \0", b"qss "];
        let mut words = self.shuffle(count + 1).to_vec();
        let bits = &mut self.random.next_u64();
        let place = draw(bits, count);
        let len = match draw(bits, 6) {
            0 if self.deck.len() < Card::ALL.len() => {
                words[place] = *b"5h \0";
                count
            }
            0 | 1 => {
                words[place] = *UNKNOWN[draw(bits, UNKNOWN.len())];
                count
            }
            2 | 3 => {
                words[place] = words[(place + 1 + draw(bits, count - 1)) % count];
                count
            }
            4 => {
                let fewer = 1 + draw(bits, count - 1);
                fewer - usize::from(legal_counts.contains(&fewer))
            }
            _ => count + 1,
        };
        put_line(&words[..len], cursor);
    }
}
