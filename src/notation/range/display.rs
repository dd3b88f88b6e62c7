//! Writing a range in few characters.
//!
//! The hands of each weight are written together. Their whole classes are covered greedily: each
//! step takes the item that names the most new classes for its length. The other hands are listed.
//! That is done twice, once after `random` and once without it, and the shorter text is kept.

use std::fmt::{self, Write};

use super::classes::Class;
use crate::game::HandRange;
use crate::game::hand_range::{Subsets, Weight};
use crate::poker::{Cards, Rank};

/// For each cell of the grid, whether it is in some set of classes.
type Cells = [bool; Rank::COUNT * Rank::COUNT];

impl fmt::Display for HandRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.own != 2 {
            return f.write_str(&text_of(self.others, &self.listed, false));
        }
        let with_base = |base| {
            let all = Subsets::new(self.deck, 2).map(|hand| (hand, self.weight_of(hand)));
            text_of(base, &all.filter(|it| it.1 != base).collect::<Vec<_>>(), true)
        };
        // The weight of the middle hand is likely to be that of most hands.
        let usual = self.listed.get(self.listed.len() / 2).map_or(0.0, |it| it.1);
        let texts = [0.0, 1.0, usual].map(with_base);
        f.write_str(texts.iter().min_by_key(|text| text.len()).expect("there are three"))
    }
}

/// The text of a range in which all but these `hands` have the weight `base`.
fn text_of(base: Weight, hands: &[(Cards, Weight)], has_classes: bool) -> String {
    let (mut text, mut done) = (String::new(), Weight::MAX);
    if base > 0.0 || hands.is_empty() {
        add("random", base, &mut text);
    }
    while let Some(weight) = hands.iter().map(|it| it.1).filter(|&it| it < done).reduce(f64::max) {
        let group = || hands.iter().rev().filter(|it| it.1 == weight).map(|it| it.0);
        let (mut counts, mut whole) = ([0; Rank::COUNT * Rank::COUNT], [false; _]);
        for class in group().filter(|_| has_classes).map(Class::of) {
            counts[class.cell()] += 1;
            whole[class.cell()] = counts[class.cell()] == class.hands().count();
        }
        if whole.contains(&true) {
            cover(&whole).iter().for_each(|item| add(item, weight, &mut text));
        }
        for hand in group().filter(|&hand| !has_classes || !whole[Class::of(hand).cell()]) {
            add(&hand.iter().map(|card| card.to_string()).collect::<String>(), weight, &mut text);
        }
        done = weight;
    }
    text
}

fn add(item: &str, weight: Weight, text: &mut String) {
    // Without a space, `AA:0,55` would look like a weight with a decimal comma.
    let needs_space = text.ends_with(":0") && item.bytes().all(|byte| byte.is_ascii_digit());
    text.push_str(if text.is_empty() {
        ""
    } else if needs_space {
        ", "
    } else {
        ","
    });
    text.push_str(item);
    let written = match weight {
        1.0 => Ok(()),
        Weight::MIN_POSITIVE..1e-9 => write!(text, ":{weight:e}"),
        _ => write!(text, ":{weight}"),
    };
    written.expect("a string takes any text");
}

/// Items that together name exactly the `wanted` classes: pairs first, and then from the highest.
fn cover(wanted: &Cells) -> Vec<String> {
    let (mut candidates, mut missing) = (candidates(wanted), *wanted);
    let mut is_chosen = vec![false; candidates.len()];
    while missing.contains(&true) {
        // A comma counts towards an item's length. Of equal items, the first is taken.
        let gain = |&at: &usize| {
            let (item, cells): &(String, Vec<usize>) = &candidates[at];
            1000 * cells.iter().filter(|&&cell| missing[cell]).count() / (item.len() + 1)
        };
        let best = (0..candidates.len()).rev().max_by_key(gain).expect("each class is a candidate");
        candidates[best].1.iter().for_each(|&cell| missing[cell] = false);
        is_chosen[best] = true;
    }
    // Later choices may have made an earlier one needless.
    for at in (0..candidates.len()).rev().filter(|&at| is_chosen[at]).collect::<Vec<_>>() {
        is_chosen[at] = false;
        let is_covered = |cell| {
            candidates.iter().zip(&is_chosen).any(|(it, &chosen)| chosen && it.1.contains(cell))
        };
        is_chosen[at] = !candidates[at].1.iter().all(is_covered);
    }
    let chosen = candidates.iter_mut().zip(is_chosen).filter(|it| it.1);
    chosen.map(|((item, _), _)| std::mem::take(item)).collect()
}

/// Every item that names only `wanted` classes, with their cells.
fn candidates(wanted: &Cells) -> Vec<(String, Vec<usize>)> {
    let cells = |class: Class| match class.is_suited {
        None => [true, false].map(|it| Class { is_suited: Some(it), ..class }.cell()),
        Some(_) => [class.cell(); 2],
    };
    let is_wanted = |class: &Class| cells(*class).iter().all(|&cell| wanted[cell]);
    let mut classes = Vec::new();
    classes.extend((0..Rank::COUNT).rev().map(|rank| Class {
        high: rank,
        low: rank,
        is_suited: None,
    }));
    for high in (0..Rank::COUNT).rev() {
        for is_suited in [Some(true), None, Some(false)] {
            classes.extend((0..high).rev().map(|low| Class { high, low, is_suited }));
        }
    }
    classes.retain(is_wanted);

    let mut candidates = Vec::new();
    for &top in &classes {
        for &bottom in classes.iter().filter(|bottom| bottom.low <= top.low) {
            let Some(span) = Class::span(bottom, top).filter(|span| span.iter().all(is_wanted))
            else {
                continue;
            };
            let item = match bottom.top_of_plus() {
                _ if bottom == top => top.to_string(),
                Ok(highest) if highest == top => format!("{bottom}+"),
                _ => format!("{top}-{bottom}"),
            };
            let mut all: Vec<_> = span.into_iter().flat_map(cells).collect();
            all.dedup();
            candidates.push((item, all));
        }
    }
    candidates
}

impl fmt::Debug for HandRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "HandRange({self})")
    }
}
