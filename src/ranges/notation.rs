//! Reading a range: a list of items, each perhaps with a weight.

use super::classes::{BadClasses, Class};
use super::hand_range::{FULL, HandRange, Subsets, Weight};
use crate::game::Game;
use crate::parse::{Quoted, read_card};
use crate::poker::CardSet;
use crate::range_error::RangeError;

/// Whether `letter` stands between words. Quotes are among them because a spreadsheet puts them
/// around a question that has commas.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\u{feff}')
}

pub(super) fn quoted(item: &str) -> String {
    Quoted { text: item.as_bytes(), columns: 32 }.to_string()
}

pub(super) fn parse_range(text: &str, game: Game) -> Result<HandRange, RangeError> {
    let (deck, own) = (game.variant().ranking.deck, game.own_cards());
    let (mut range, mut items) = (HandRange { deck, own, listed: Vec::new(), others: 0 }, 0);
    let mut before = "";
    for part in text.split(',') {
        refuse_decimal_comma(before, part)?;
        let mut words = part.split(is_space).filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            // The cards of one hand may have spaces between them.
            let mut item = word.to_owned();
            while cards_in(&item).is_some_and(|(_, count)| count < own)
                && let Some(next) = words.next_if(|next| read_card(next.as_bytes()).is_some())
            {
                item += next;
            }
            add_item(&mut range, &item, game)?;
            (before, items) = (word, items + 1);
        }
    }
    if own == 2 && range.others > 0 {
        let all = Subsets::new(deck, own).map(|hand| (hand, range.weight_of(hand))).collect();
        (range.listed, range.others) = (all, 0);
    }
    range.listed.retain(|&(_, weight)| weight != range.others);
    if items > 0 { Ok(range) } else { Err(RangeError::Empty) }
}

/// Fails on an item such as `AK:0,75`, given the word `before` a comma and the text `after` it. That
/// could be a weight, or the end of one and then the class 75.
fn refuse_decimal_comma(before: &str, after: &str) -> Result<(), RangeError> {
    let after = after.split(is_space).next().unwrap_or("");
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if before.ends_with(":0") && is_number(after) && after.len() <= 4 {
        let [item, one, other] =
            [",", ".", ", "].map(|between| quoted(&[before, after].join(between)));
        return Err(RangeError::Ambiguous { item, spellings: [one, other] });
    }
    Ok(())
}

fn add_item(range: &mut HandRange, item: &str, game: Game) -> Result<(), RangeError> {
    let number =
        |text, most| billionths(text, most).ok_or_else(|| RangeError::BadNumber(quoted(item)));
    let (hands, weight) = match item.find([':', '@']).map(|at| item.split_at(at)) {
        Some((hands, weight)) => {
            (hands, number(&weight[1..], if weight.starts_with('@') { 100.0 } else { 1.0 })?)
        }
        None => (item, FULL),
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
            let wanted = u64::from(number(percent, 100.0)?) * range.possible_hands() as u64;
            for class in Class::in_order(game) {
                if named.len() as u64 * u64::from(FULL) < wanted {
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

/// The number in `text` as a share of `most`. One that is above 0 is never rounded to 0.
fn billionths(text: &str, most: f64) -> Option<Weight> {
    let share = text.parse::<f64>().ok().filter(|number| (0.0..=most).contains(number))? / most;
    Some(((share * f64::from(FULL) + 0.5) as Weight).max(Weight::from(share > 0.0)))
}

/// The set of the cards in `word` and how many were written, if it has nothing else.
fn cards_in(word: &str) -> Option<(CardSet, usize)> {
    let (mut rest, mut cards, mut count) = (word.as_bytes(), CardSet::EMPTY, 0);
    while !rest.is_empty() {
        let (card, len) = read_card(rest)?;
        (rest, cards, count) = (&rest[len..], cards | CardSet::of(card), count + 1);
    }
    Some((cards, count))
}
