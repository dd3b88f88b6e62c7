//! Reading a range: a list of items, each perhaps with a weight.

use std::str::FromStr;

use super::classes::{ACE, BadClasses, Class};
use super::words::{Item, from_fraction, from_percent, is_space, quoted};
use super::{ambiguity, pasted};
use crate::errors::RangeError;
use crate::game::hand_range::{Subsets, Weight};
use crate::game::{Game, HandRange};
use crate::notation::read_card;
use crate::poker::{Card, Cards, Rank, Suit};

impl HandRange {
    /// Reads a range for `game`. Parsing with [`FromStr`] does the same for hold'em. What GTO Wizard, GTO+,
    /// Flopzilla, Equilab and PokerCruncher copy to the clipboard is read as it stands.
    pub fn parse(text: &str, game: Game) -> Result<Self, RangeError> {
        let (deck, own) = (game.variant().ranking.deck, game.own_cards());
        let mut range = HandRange { deck, own, listed: Vec::new(), others: 0.0 };
        let (mut all_items, text) = (Vec::new(), pasted::tidied(text));
        for (section, weight) in pasted::sections(&text)? {
            let mut before = "";
            for part in section.split(',') {
                ambiguity::refuse_decimal_comma(before, part)?;
                let items = items_in(part, own);
                items.iter().try_for_each(|item| add_item(&mut range, item, weight, game))?;
                ambiguity::refuse_loose_cards(&items, own)?;
                ambiguity::refuse_percentage_as_weight(&items)?;
                all_items.extend(items);
                before = part;
            }
        }
        ambiguity::refuse_fractions_after_at(&all_items)?;
        if own == 2 && range.others > 0.0 {
            let all = Subsets::new(deck, own).map(|hand| (hand, range.weight_of(hand))).collect();
            (range.listed, range.others) = (all, 0.0);
        }
        range.listed.retain(|&(_, weight)| weight != range.others);
        if all_items.is_empty() { Err(RangeError::Empty) } else { Ok(range) }
    }
}

impl FromStr for HandRange {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        Self::parse(text, Game::Holdem)
    }
}

/// The items of a `text` that has no commas, in a game whose hands have `own` cards.
fn items_in(text: &str, own: usize) -> Vec<Item> {
    let mut words = text.split(is_space).filter(|word| !word.is_empty()).peekable();
    let mut items = Vec::new();
    while let Some(word) = words.next() {
        // The cards of one hand may have spaces between them.
        let mut item = Item { written: word.to_owned(), text: word.to_owned() };
        while cards_in(&item.text).is_some_and(|(_, count)| count < own)
            && let Some(next) = words.next_if(|next| read_card(next.as_bytes()).is_some())
        {
            item.written.extend([" ", next]);
            item.text += next;
        }
        items.push(item);
    }
    items
}

/// Adds an `item`, which has the `given` weight if it stands within a tag or braces that give one.
fn add_item(
    range: &mut HandRange,
    item: &Item,
    given: Option<Weight>,
    game: Game,
) -> Result<(), RangeError> {
    let (hands, item) = (item.hands(), item.text.as_str());
    let bad_number = || RangeError::BadNumber(quoted(item));
    let weight = match item[hands.len()..].split_at_checked(1) {
        Some(_) if given.is_some() => return Err(RangeError::TwoWeights(quoted(item))),
        // GTO Wizard's rounding can take a weight just above 1.
        Some((":", number)) if number.parse().is_ok_and(|it| (1.0..=1.01).contains(&it)) => 1.0,
        Some(("@", percent)) => from_percent(percent).ok_or_else(bad_number)?,
        Some((_, fraction)) => from_fraction(fraction).ok_or_else(bad_number)?,
        None => given.unwrap_or(1.0),
    };
    let unknown = || match pasted::is_a_pattern(hands) {
        true => RangeError::Pattern(quoted(item)),
        false => RangeError::UnknownItem(quoted(item)),
    };
    if hands.eq_ignore_ascii_case("random") {
        (range.listed, range.others) = (Vec::new(), weight);
        return Ok(());
    }
    let mut named = Vec::new();
    match (cards_in(hands), hands.strip_suffix('%')) {
        (Some((hand, count)), _) if count == range.own && hand.len() == count => named.push(hand),
        _ if range.own != 2 => return Err(unknown()),
        (_, Some(percent)) => {
            // `15%-30%` is the hands of the one percentage without those of the other.
            let (one, other) = percent.split_once("%-").unwrap_or(("0", percent));
            let [one, other] = [
                from_percent(one).ok_or_else(bad_number)?,
                from_percent(other).ok_or_else(bad_number)?,
            ];
            let mut better = 0;
            for class in Class::in_order(game) {
                if (one.min(other)..one.max(other))
                    .contains(&(better as f64 / range.possible_hands() as f64))
                {
                    named.extend(class.hands());
                }
                better += class.hands().count();
            }
        }
        _ => match hands_in(hands) {
            Ok(hands) => named = hands,
            Err(BadClasses::Unknown) => return Err(unknown()),
            Err(BadClasses::Ambiguous(spellings)) => {
                return Err(RangeError::Ambiguous { item: quoted(item), spellings });
            }
        },
    }
    for hand in named {
        match range.find(hand) {
            _ if hand & range.deck != hand => return Err(RangeError::NotInDeck(quoted(item))),
            Ok(at) => range.listed[at].1 = weight,
            Err(at) => range.listed.insert(at, (hand, weight)),
        }
    }
    Ok(())
}

/// The hands of an item of classes, or of a span of one suit pattern, such as `AhKh-AhTh` or `Ah2h+`.
fn hands_in(item: &str) -> Result<Vec<Cards>, BadClasses> {
    let pattern_of = |text| {
        let (hand, _) = cards_in(text).filter(|&(hand, count)| hand.len() == 2 && count == 2)?;
        let mut suits = hand.iter().map(Card::suit);
        Some((Class::of(hand), [suits.next()?, suits.next()?]))
    };
    let (first, rest) = item.split_at(item.find(['+', '-']).unwrap_or(item.len()));
    let Some((class, suits)) = pattern_of(first) else {
        return Ok(Class::all_in(item)?.into_iter().flat_map(Class::hands).collect());
    };
    let cards_of = |class: Class| -> [Card; 2] {
        let card = |rank: usize, suit: Suit| Card::new(Rank::ALL[rank], suit);
        [card(class.high, suits[0]), card(class.low, suits[1])]
    };
    let classes = match rest.strip_prefix('-').and_then(pattern_of) {
        Some((last, its_suits)) if its_suits == suits => Class::all_in(&format!("{class}-{last}"))?,
        _ if rest == "+" => Class::all_in(&format!("{class}+")).map_err(|_| {
            let [high, low] = cards_of(Class { high: ACE, low: ACE - 1, ..class });
            BadClasses::Ambiguous([first.to_owned(), format!("{first}-{high}{low}")])
        })?,
        _ => return Err(BadClasses::Unknown),
    };
    Ok(classes.into_iter().map(|class| cards_of(class).into()).collect())
}

/// The set of the cards in `word` and how many were written, if it has nothing else.
fn cards_in(word: &str) -> Option<(Cards, usize)> {
    let (mut rest, mut cards, mut count) = (word.as_bytes(), Cards::EMPTY, 0);
    while !rest.is_empty() {
        let (card, len) = read_card(rest)?;
        (rest, cards, count) = (&rest[len..], cards | Cards::of(card), count + 1);
    }
    Some((cards, count))
}
