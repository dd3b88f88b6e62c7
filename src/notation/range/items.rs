//! Reading a range: a list of items, each perhaps with a weight.

use std::str::FromStr;

use super::ambiguity;
use super::classes::{BadClasses, Class};
use super::words::{Item, from_fraction, from_percent, is_space, quoted};
use crate::errors::RangeError;
use crate::game::hand_range::Subsets;
use crate::game::{Game, HandRange};
use crate::notation::read_card;
use crate::poker::Cards;

impl HandRange {
    /// Reads a range for `game`. Parsing with [`FromStr`] does the same for hold'em.
    pub fn parse(text: &str, game: Game) -> Result<Self, RangeError> {
        let (deck, own) = (game.variant().ranking.deck, game.own_cards());
        let mut range = HandRange { deck, own, listed: Vec::new(), others: 0.0 };
        let (mut all_items, mut before) = (Vec::new(), "");
        for part in text.split(',') {
            ambiguity::refuse_decimal_comma(before, part)?;
            let items = items_in(part, own);
            items.iter().try_for_each(|item| add_item(&mut range, item, game))?;
            ambiguity::refuse_loose_cards(&items, own)?;
            ambiguity::refuse_percentage_as_weight(&items)?;
            all_items.extend(items);
            before = part;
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

fn add_item(range: &mut HandRange, item: &Item, game: Game) -> Result<(), RangeError> {
    let (hands, item) = (item.hands(), item.text.as_str());
    let bad_number = || RangeError::BadNumber(quoted(item));
    let weight = match item[hands.len()..].split_at_checked(1) {
        Some(("@", percent)) => from_percent(percent).ok_or_else(bad_number)?,
        Some((_, fraction)) => from_fraction(fraction).ok_or_else(bad_number)?,
        None => 1.0,
    };
    let unknown = || RangeError::UnknownItem(quoted(item));
    if hands.eq_ignore_ascii_case("random") {
        (range.listed, range.others) = (Vec::new(), weight);
        return Ok(());
    }
    let mut named = Vec::new();
    match (cards_in(hands), hands.strip_suffix('%')) {
        (Some((hand, count)), _) if count == range.own && hand.len() == count => named.push(hand),
        _ if range.own != 2 => return Err(unknown()),
        (_, Some(percent)) => {
            let share = from_percent(percent).ok_or_else(bad_number)?;
            for class in Class::in_order(game) {
                if (named.len() as f64 / range.possible_hands() as f64) < share {
                    named.extend(class.hands());
                }
            }
        }
        _ => match Class::all_in(hands) {
            Ok(classes) => classes.into_iter().for_each(|class| named.extend(class.hands())),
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

/// The set of the cards in `word` and how many were written, if it has nothing else.
fn cards_in(word: &str) -> Option<(Cards, usize)> {
    let (mut rest, mut cards, mut count) = (word.as_bytes(), Cards::EMPTY, 0);
    while !rest.is_empty() {
        let (card, len) = read_card(rest)?;
        (rest, cards, count) = (&rest[len..], cards | Cards::of(card), count + 1);
    }
    Some((cards, count))
}
