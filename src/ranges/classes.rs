//! The 169 classes of two-card hands, and the items of the notation that name them.

use std::fmt;

use crate::game::Game;
use crate::poker::{Card, CardSet, Rank, Suit};

/// The classes of hold'em from the best down, by all-in equity against one random hand. A test
/// computes this order again.
const HOLDEM_ORDER: &str = "\
    AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o \
    KJo 55 QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 \
    A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s \
    Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s \
    J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o \
    T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o \
    75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s \
    43o 72o 52o 62o 42o 32o";
/// The same for short deck.
const SHORT_DECK_ORDER: &str = "\
    AA KK QQ JJ TT AKs AQs AKo AJs KQs AQo ATs KJs AJo QJs KTs KQo JTs QTs 99 ATo KJo A9s QJo \
    KTo JTo QTo A8s A9o K9s T9s A8o Q9s J9s A7s K9o T9o Q9o J9o A7o 88 A6s K8s 98s T8s Q8s J8s \
    K7s A6o K8o 98o T8o Q8o J8o K6s K7o 97s T7s Q7s J7s 77 Q6s K6o 97o T7o 87s Q7o J7o 96s Q6o \
    T6s J6s 87o 96o 86s T6o J6o 66 76s 86o 76o";

/// A pair, or two ranks with or without a statement on their suits. Ranks count from the two (0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class {
    pub high: usize,
    pub low: usize,
    /// `None` in a pair, and in `AK`, which stands for both `AKs` and `AKo`.
    pub is_suited: Option<bool>,
}

pub(super) const ACE: usize = Rank::COUNT - 1;

/// What is wrong with an item that has the form of classes.
pub(super) enum BadClasses {
    Unknown,
    /// It may mean either of these.
    Ambiguous([String; 2]),
}

impl Class {
    /// The class of a two-card `hand`.
    pub fn of(hand: CardSet) -> Self {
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

    pub fn hands(self) -> impl Iterator<Item = CardSet> {
        let card =
            |rank: usize, suit: usize| CardSet::of(Card::new(Rank::ALL[rank], Suit::ALL[suit]));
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
            (_, Some((one, other))) => match [parse(one)?, parse(other)?] {
                [one, other] if one.low <= other.low => (one, other),
                [one, other] => (other, one),
            },
            _ => (parse(item)?, parse(item)?),
        };
        Self::span(bottom, top).ok_or(BadClasses::Unknown)
    }

    /// The highest class that this one with a `+` includes.
    pub fn top_of_plus(self) -> Result<Self, BadClasses> {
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
    pub fn span(bottom: Self, top: Self) -> Option<Vec<Self>> {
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
