//! The texts of all the reasons that a ranking can give, for a column that needs a fixed list.

use std::collections::{BTreeSet, HashSet};

use super::reason::Reason;
use crate::game::Seats;
use crate::poker::{Strength, Verdict};
use crate::ranking::{ACE_TO_FIVE, Ranking, RankingRules, eight_or_better};

/// One winner, two and three. A tie of more than three has the same reasons as a tie of three.
const WINNERS: [Seats; 3] = [Seats(0b1), Seats(0b11), Seats(0b111)];

impl Reason {
    /// Every text that a reason of `ranking` can have, sorted and each once.
    ///
    /// It is `None` if the lowest hand wins. Such a reason names the ranks of two hands, so there
    /// are many millions of texts.
    ///
    /// ```
    /// use showdown::{Ranking, Reason};
    ///
    /// let texts = Reason::texts(Ranking::High).unwrap();
    /// assert!(texts.iter().any(|text| text == "Pair beats Pair (Kings vs Tens)"));
    /// assert_eq!(Reason::texts(Ranking::AceToFive), None);
    /// ```
    pub fn texts(ranking: Ranking) -> Option<Vec<String>> {
        let rules = ranking.rules();
        if rules.is_low {
            return None;
        }
        let hands: Vec<_> = rules.strengths().iter().collect();
        let mut pairs = Vec::new();
        push_deciding_pairs(&hands, 0, &mut pairs);
        let one_of_each_category = hands.chunk_by(|a, b| a.1.category == b.1.category);
        Some(texts_of(rules, one_of_each_category.map(|hands| hands[0].0), pairs))
    }

    /// Every text that the reason for the low half of a split pot can have, sorted and each once.
    pub fn low_half_texts() -> Vec<String> {
        let values = ACE_TO_FIVE.strengths().iter().map(|(value, _)| value);
        let lows: Vec<_> = values.filter(|&value| value >= eight_or_better::WORST).collect();
        let wins = |best| (eight_or_better::WORST..best).map(move |worse| [best, worse]);
        texts_of(&ACE_TO_FIVE, lows.iter().copied(), lows.iter().copied().flat_map(wins).collect())
    }
}

/// Adds a winning and a losing value for every way in which one of `hands` can beat another.
///
/// The `hands` are in rising order, and agree in their first `depth` parts. A hand's parts are its
/// category and then its five ranks, and a reason depends only on the first part that differs.
fn push_deciding_pairs(hands: &[(u16, Strength)], depth: usize, pairs: &mut Vec<[u16; 2]>) {
    if hands.len() < 2 {
        return;
    }
    let agree = |(_, a): &(u16, Strength), (_, b): &(u16, Strength)| match depth {
        0 => a.category == b.category,
        _ => a.ranks[depth - 1] == b.ranks[depth - 1],
    };
    let mut losers = Vec::new();
    for group in hands.chunk_by(agree) {
        let (winner, _) = group[0];
        pairs.extend(losers.iter().map(|&loser| [winner, loser]));
        losers.push(winner);
        push_deciding_pairs(group, depth + 1, pairs);
    }
}

/// The texts for no hand, for each of `values` alone and in ties, and for each pair of `wins`.
fn texts_of(
    rules: &RankingRules,
    values: impl Iterator<Item = u16>,
    wins: Vec<[u16; 2]>,
) -> Vec<String> {
    let [one, two, three] = WINNERS;
    let reason = |(winners, values): (Seats, [u16; 2])| {
        Reason::new(rules, winners, values, || {
            let [best, runner_up] = values.map(|value| rules.strengths().strength(value));
            Verdict::between(best, runner_up, false).0
        })
    };
    let unbeaten = |value| [(one, [value, 0]), (two, [value; 2]), (three, [value; 2])];
    let deals = values.flat_map(unbeaten).chain(wins.into_iter().map(|values| (one, values)));
    // Most of the reasons are repeats, and comparing them is cheaper than writing them.
    let reasons: HashSet<_> = deals.chain([(Seats(0), [0, 0])]).map(reason).collect();
    reasons.iter().map(Reason::to_string).collect::<BTreeSet<_>>().into_iter().collect()
}
