//! Writing a range as players do.
//!
//! The hands of each weight are written together: the pairs, then the suited classes by their higher
//! card, then the offsuit ones, and then any single hands. A range that is nearly all hands is written
//! as `random` and its exceptions.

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
        // The plain form is easier to read, and is kept unless it is much longer.
        let length = |text: &&String| text.len() * if text.starts_with("random") { 2 } else { 1 };
        f.write_str(texts.iter().min_by_key(length).expect("there are three"))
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

/// Items that together name exactly the `wanted` classes.
fn cover(wanted: &Cells) -> Vec<String> {
    // The runs of wanted classes among those with a lower card below `end`, as their lowest and highest.
    let runs = |end: usize, class: &dyn Fn(usize) -> Class| {
        let mut runs: Vec<[usize; 2]> = Vec::new();
        for low in (0..end).rev().filter(|&low| wanted[class(low).cell()]) {
            match runs.last_mut() {
                Some([bottom, _]) if *bottom == low + 1 => *bottom = low,
                _ => runs.push([low; 2]),
            }
        }
        runs
    };
    let item = |[bottom, top]: [usize; 2], end: usize, class: &dyn Fn(usize) -> Class| {
        if bottom == top {
            class(top).to_string()
        } else if top + 1 == end {
            format!("{}+", class(bottom))
        } else {
            format!("{}-{}", class(top), class(bottom))
        }
    };
    let (pair, mut items, mut offsuit_items) =
        (|low| Class { high: low, low, is_suited: None }, vec![], vec![]);
    items.extend(runs(Rank::COUNT, &pair).into_iter().map(|run| item(run, Rank::COUNT, &pair)));
    for high in (1..Rank::COUNT).rev() {
        let class = |is_suited| move |low| Class { high, low, is_suited };
        let [suited, offsuit] = [true, false].map(|it| runs(high, &class(Some(it))));
        // A run that is both suited and offsuit needs no letter.
        for run in &suited {
            items.push(item(*run, high, &class(Some(true).filter(|_| !offsuit.contains(run)))));
        }
        for run in offsuit.into_iter().filter(|run| !suited.contains(run)) {
            offsuit_items.push(item(run, high, &class(Some(false))));
        }
    }
    [items, offsuit_items].concat()
}

impl fmt::Debug for HandRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "HandRange({self})")
    }
}
