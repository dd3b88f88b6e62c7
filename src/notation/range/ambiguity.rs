//! Refusing text that is valid notation, but that its writer may well have meant otherwise.
//!
//! Each error shows how to write both meanings.

use super::words::{Item, from_percent, is_space, quoted};
use crate::errors::RangeError;

fn ambiguous(written: &str, spellings: [String; 2]) -> Result<(), RangeError> {
    Err(RangeError::Ambiguous { item: quoted(written), spellings: spellings.map(|it| quoted(&it)) })
}

/// Fails on `AK:0,75` and `22,5%`, given the text `before` a comma and the text `after` it. The
/// comma may be a decimal one, or 75 and 22 may be classes.
pub(crate) fn refuse_decimal_comma(before: &str, after: &str) -> Result<(), RangeError> {
    let before = before.rsplit(is_space).next().unwrap_or("");
    let after = after.split(is_space).next().unwrap_or("");
    let has_digits = |text: &str, counts: std::ops::RangeInclusive<usize>| {
        counts.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let decimals = match (after.split_once('%'), before.split_once('@')) {
        (None, _) if before.ends_with(":0") || before.ends_with("@0") => {
            has_digits(after, 1..=4).then_some(after)
        }
        (None, _) => None,
        (Some((digits, _)), None) => {
            (has_digits(before, 2..=2) && has_digits(digits, 1..=2)).then_some(after)
        }
        (Some((digits, _)), Some((_, weight))) => {
            (has_digits(weight, 1..=2) && has_digits(digits, 1..=1)).then_some(digits)
        }
    };
    let Some(decimals) = decimals else { return Ok(()) };
    ambiguous(
        &format!("{before},{after}"),
        [format!("{before}.{decimals}"), format!("{before}, {after}")],
    )
}

/// Fails on `QQ Qs 8d 3c 2h` and `As Ad Kh Qh`, given `items` that have only spaces between them.
/// The cards may be a board without its `on`, or a hand of more than `own` cards.
pub(crate) fn refuse_loose_cards(items: &[Item], own: usize) -> Result<(), RangeError> {
    let Some(first) = items.iter().position(|item| item.has_spaces()).filter(|_| items.len() > 1)
    else {
        return Ok(());
    };
    // The message has the first run of such hands, and at least one neighbour.
    let run = items[first..].iter().take_while(|item| item.has_spaces()).count();
    let shown = &items[first.saturating_sub(1)..(first + run).max(2)];
    let joined = |items: &[Item], between| {
        items.iter().map(|item| item.text.as_str()).collect::<Vec<_>>().join(between)
    };
    let written: Vec<_> = shown.iter().map(|item| item.written.as_str()).collect();
    let is_one_hand = first == 0 && (4..=6).contains(&(run * own)) && run > 1;
    let cards_after_the_first = own * shown[1..].iter().filter(|item| item.has_spaces()).count();
    let other = if is_one_hand {
        format!("{} in Omaha", quoted(&joined(shown, "")))
    } else if (3..=5).contains(&cards_after_the_first) {
        quoted(&format!("{} on {}", shown[0].text, joined(&shown[1..], "")))
    } else {
        quoted(&joined(shown, " "))
    };
    let spellings = [quoted(&joined(shown, ",")), other];
    Err(RangeError::Ambiguous { item: quoted(&written.join(" ")), spellings })
}

/// Fails on `AKs 50%`, given `items` that have only spaces between them. The percentage may be the
/// weight of the item before it.
pub(crate) fn refuse_percentage_as_weight(items: &[Item]) -> Result<(), RangeError> {
    for (item, next) in items.iter().zip(items.iter().skip(1)) {
        if let Some(percent) = next.hands().strip_suffix('%') {
            let spellings =
                [format!("{}@{percent}", item.hands()), format!("{}, {}", item.text, next.text)];
            return ambiguous(&format!("{} {}", item.text, next.text), spellings);
        }
    }
    Ok(())
}

/// Fails on `AA@0.5,KK@1`, given all `items` of a range. Some programs write weights from 0 to 1
/// after `@`, and only a weight above 1 shows that these are percentages.
pub(crate) fn refuse_fractions_after_at(items: &[Item]) -> Result<(), RangeError> {
    const ONE_PERCENT: f64 = 0.01;
    let weights = items.iter().filter_map(|item| {
        let (_, number) = item.text.split_once('@')?;
        Some((item, number, from_percent(number)?))
    });
    match weights.clone().find(|&(.., weight)| 0.0 < weight && weight < ONE_PERCENT) {
        Some((item, number, weight)) if weights.clone().all(|(.., it)| it <= ONE_PERCENT) => {
            let hands = item.hands();
            ambiguous(&item.text, [format!("{hands}:{number}"), format!("{hands}:{weight}")])
        }
        _ => Ok(()),
    }
}
