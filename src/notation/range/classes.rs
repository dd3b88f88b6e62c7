//! The 169 classes of two-card hands, and the items of the notation that name them.

use std::fmt;

use crate::game::Game;
use crate::poker::{Card, Cards, Rank, Suit};

/// The classes of hold'em from the best down, by exact all-in equity against three random hands.
/// PokerStove orders them by that measure, so a percentage names the hands that players expect. A
/// test checks the order by sampling.
const HOLDEM_ORDER: &str = "\
    AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs AQo KJs QJs KTs AJo KQo QTs A9s 77 ATo JTs KJo \
    A8s K9s QJo A7s KTo Q9s A5s 66 QTo A6s J9s A9o A4s T9s K8s JTo A3s K7s A8o Q8s K9o A2s J8s \
    K6s 55 T8s A7o 98s Q9o K5s A5o J9o Q7s T9o K4s A6o A4o K8o J7s Q6s T7s K3s 97s 87s A3o 44 Q5s \
    K7o K2s Q8o Q4s J8o A2o T8o K6o J6s 76s T6s 98o 86s Q3s 96s J5s K5o Q2s J4s 33 Q7o 65s K4o \
    75s J7o J3s T5s T7o 85s Q6o 87o 95s 97o K3o T4s J2s 54s Q5o 64s T3s K2o 22 74s Q4o T2s 84s \
    76o J6o 94s 86o T6o 53s 96o 93s Q3o J5o 63s 43s 92s Q2o 73s J4o 65o 83s 75o 52s 82s 85o T5o \
    J3o 95o 42s 54o 62s T4o J2o 72s 64o 32s T3o 74o 84o T2o 94o 53o 93o 63o 43o 92o 73o 83o 52o \
    82o 42o 62o 72o 32o";
/// The same for short deck.
const SHORT_DECK_ORDER: &str = "\
    AA KK QQ AKs JJ KQs AQs JTs QJs KJs AKo AJs QTs KTs TT ATs KQo JTo AQo QJo KJo QTo AJo T9s \
    KTo A9s ATo J9s A8s 99 Q9s K9s T9o T8s A7s A9o 98s J9o J8s A8o A6s Q9o Q8s 88 K8s K9o 97s T8o \
    T7s 98o K7s A7o J7s J8o 87s K6s Q7s A6o 77 Q8o 96s K8o 97o T6s Q6s T7o K7o 86s J6s 66 J7o 87o \
    K6o Q7o 76s 96o T6o Q6o 86o J6o 76o";

/// A pair, or two ranks that may be marked as suited or offsuit. Ranks count from the two (0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub high: usize,
    pub low: usize,
    /// `None` in a pair, and in `AK`, which stands for both `AKs` and `AKo`.
    pub is_suited: Option<bool>,
}

pub(crate) const ACE: usize = Rank::COUNT - 1;

/// What is wrong with an item that has the form of classes.
pub(crate) enum BadClasses {
    Unknown,
    /// The item is ambiguous, and may mean either of these.
    Ambiguous([String; 2]),
}

impl Class {
    /// The class of a two-card `hand`.
    pub fn of(hand: Cards) -> Self {
        let mut cards = hand.iter();
        let [high, low] = [(); 2].map(|()| cards.next().expect("the hand has two cards"));
        let is_suited = (high.rank() != low.rank()).then(|| high.suit() == low.suit());
        Self { high: high.rank() as usize, low: low.rank() as usize, is_suited }
    }

    /// Its place in the grid that players know: aces first, and suited hands above the diagonal.
    pub fn cell(self) -> usize {
        let [high, low] = [self.high, self.low].map(|rank| ACE - rank);
        if self.is_suited == Some(true) {
            Rank::COUNT * high + low
        } else {
            Rank::COUNT * low + high
        }
    }

    pub fn hands(self) -> impl Iterator<Item = Cards> {
        let card =
            |rank: usize, suit: usize| Cards::of(Card::new(Rank::ALL[rank], Suit::ALL[suit]));
        let fits = move |&(one, other): &(usize, usize)| match self.is_suited {
            _ if self.high == self.low => one < other,
            Some(is_suited) => is_suited == (one == other),
            None => true,
        };
        let suits = (0..16).map(|both| (both / 4, both % 4)).filter(fits);
        suits.map(move |(one, other)| card(self.high, one) | card(self.low, other))
    }

    /// The classes of `game`, from the best down.
    pub fn in_order(game: Game) -> impl Iterator<Item = Self> {
        let order = if game == Game::ShortDeck { SHORT_DECK_ORDER } else { HOLDEM_ORDER };
        order.split(' ').filter_map(Self::parse)
    }

    fn parse(text: &str) -> Option<Self> {
        let (one, rest) = read_rank(text.as_bytes())?;
        let (other, rest) = read_rank(rest)?;
        let is_suited = match rest {
            [] => None,
            [b's' | b'S'] if one != other => Some(true),
            [b'o' | b'O'] if one != other => Some(false),
            _ => return None,
        };
        Some(Self { high: one.max(other), low: one.min(other), is_suited })
    }

    /// The classes of an item such as `AKs`, `QQ+` or `K9s-K6s`.
    pub fn all_in(item: &str) -> Result<Vec<Self>, BadClasses> {
        let parse = |text| Self::parse(text).ok_or(BadClasses::Unknown);
        let (bottom, top) = match (item.strip_suffix('+'), item.split_once('-')) {
            (Some(bottom), _) => {
                parse(bottom).and_then(|bottom| Ok((bottom, bottom.top_of_plus()?)))?
            }
            (_, Some((one, other))) => match [parse(one)?, parse(one)?.other_end(other)?] {
                [one, other] if one.low <= other.low => (one, other),
                [one, other] => (other, one),
            },
            _ => (parse(item)?, parse(item)?),
        };
        Self::span(bottom, top).ok_or(BadClasses::Unknown)
    }

    /// The class at the other end of a span from this one. It may leave out the higher card, as in
    /// `A5s-2s`.
    fn other_end(self, text: &str) -> Result<Self, BadClasses> {
        let with_high =
            || Self::parse(&format!("{}{text}", char::from(Rank::ALL[self.high].letter())));
        Self::parse(text).or_else(with_high).ok_or(BadClasses::Unknown)
    }

    /// The highest class that this one with a `+` includes.
    fn top_of_plus(self) -> Result<Self, BadClasses> {
        match self.high - self.low {
            0 => Ok(Self { high: ACE, low: ACE, ..self }),
            1 if self.high < ACE => {
                let top = Self { high: ACE, low: ACE - 1, ..self };
                Err(BadClasses::Ambiguous([self.to_string(), format!("{self}-{top}")]))
            }
            _ => Ok(Self { low: self.high - 1, ..self }),
        }
    }

    /// The classes from `bottom` up to `top`, if the two share their gap or their higher card.
    fn span(bottom: Self, top: Self) -> Option<Vec<Self>> {
        let shares_the_gap = bottom.high - bottom.low == top.high - top.low;
        let shares_a_card = bottom.high == top.high && top.low < top.high;
        let class = |low: usize| {
            let high = if shares_the_gap { bottom.high - bottom.low + low } else { top.high };
            Self { high, low, ..bottom }
        };
        (bottom.is_suited == top.is_suited && (shares_the_gap || shares_a_card))
            .then(|| (bottom.low..top.low + 1).map(class).collect())
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [high, low] = [self.high, self.low].map(|rank| char::from(Rank::ALL[rank].letter()));
        write!(f, "{high}{low}{}", self.is_suited.map_or("", |it| if it { "s" } else { "o" }))
    }
}

/// The rank that `text` starts with, and the text after it.
fn read_rank(text: &[u8]) -> Option<(usize, &[u8])> {
    match text {
        [b'1', b'0', rest @ ..] => Some((Rank::Ten as usize, rest)),
        [letter, rest @ ..] => Some((Rank::from_letter(*letter)? as usize, rest)),
        [] => None,
    }
}
