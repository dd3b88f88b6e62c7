//! Adding up the hands for each player and currency.

use std::cmp::Reverse;

use compact_str::CompactString;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use showdown::{Amount, Audit, Check, HistoryRecord, PlayedHand};

use super::MOST_NAMED;
use super::curve::{Chart, Curve};
use crate::terminal::truncated;

type ByName<T> = IndexMap<CompactString, T, RandomState>;

/// All that the summary needs of the hands.
pub struct Totals<'a> {
    /// The names of the players to count, or none for all.
    picked: &'a [String],
    /// Otherwise only the heroes and the picked players are counted, which saves memory.
    counts_everyone: bool,
    currencies: Vec<Currency>,
    /// The first mispaid or illegal hands: where each is, and what is wrong with it.
    pub faults: Vec<(String, String)>,
}

/// The totals in one currency.
#[derive(Default)]
struct Currency {
    code: String,
    players: ByName<Total>,
    /// Those of the heroes and the picked players.
    curves: ByName<Curve>,
}

/// One player's results in one currency.
#[derive(Default)]
pub struct Total {
    pub hands: u64,
    net: Amount,
    expected_net: Amount,
    /// The same in big blinds, over the hands whose big blind is known.
    hands_with_blinds: u64,
    in_big_blinds: [f64; 2],
    pub is_hero: bool,
}

impl Total {
    /// The net, the expected net and the luck.
    pub fn amounts(&self) -> [Amount; 3] {
        [self.net, self.expected_net, self.net - self.expected_net]
    }

    /// The same in big blinds per 100 hands, if any hand had a big blind.
    pub fn rates(&self) -> Option<[f64; 3]> {
        let [net, expected] =
            self.in_big_blinds.map(|sum| 100.0 * sum / self.hands_with_blinds as f64);
        (self.hands_with_blinds > 0).then_some([net, expected, net - expected])
    }
}

/// A player's name, a currency, and the total.
pub type Row<'a> = (&'a str, &'a str, &'a Total);

impl<'a> Totals<'a> {
    pub fn new(picked: &'a [String], counts_everyone: bool) -> Self {
        Self { picked, counts_everyone, currencies: Vec::new(), faults: Vec::new() }
    }

    pub fn add(&mut self, HistoryRecord { path, line, outcome, .. }: HistoryRecord) {
        let fault = match outcome {
            _ if self.faults.len() == MOST_NAMED => None,
            Ok((hand, audit)) => {
                (audit.check == Check::Mispaid).then(|| describe_payouts(hand, audit))
            }
            Err(cause) => Some(cause.to_string()),
        };
        self.faults.extend(fault.map(|fault| (format!("{path}:{line}"), fault)));
        if let Ok((hand, audit)) = outcome {
            self.add_hand(hand, audit);
        }
    }

    fn add_hand(&mut self, hand: &PlayedHand, audit: &Audit) {
        let at =
            self.currencies.iter().position(|it| it.code == hand.currency()).unwrap_or_else(|| {
                self.currencies
                    .push(Currency { code: hand.currency().to_owned(), ..Currency::default() });
                self.currencies.len() - 1
            });
        let (Currency { players, curves, .. }, big_blind) =
            (&mut self.currencies[at], hand.big_blind().to_f64());
        for (player, &expected_net) in hand.players().iter().zip(audit.expected_nets()) {
            let is_picked = self.picked.iter().any(|name| name == player.name());
            if !is_picked && !(self.picked.is_empty() && (self.counts_everyone || player.is_hero)) {
                continue;
            }
            let total = entry(players, player.name());
            (total.hands, total.is_hero) = (total.hands + 1, total.is_hero | player.is_hero);
            (total.net, total.expected_net) =
                (total.net + player.net, total.expected_net + expected_net);
            let [net, expected_net] = [player.net, expected_net].map(Amount::to_f64);
            if big_blind > 0.0 {
                total.hands_with_blinds += 1;
                total.in_big_blinds[0] += net / big_blind;
                total.in_big_blinds[1] += expected_net / big_blind;
            }
            if total.is_hero || is_picked {
                let saw_showdown = hand.has_showdown() && !player.folded;
                entry(curves, player.name()).add(hand.time(), net, expected_net, saw_showdown);
            }
        }
    }

    pub fn has_player(&self, name: &str) -> bool {
        self.currencies.iter().any(|currency| currency.players.contains_key(name))
    }

    /// The heroes first, and then the others, each by their number of hands.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for Currency { code, players, .. } in &self.currencies {
            rows.extend(players.iter().map(|(name, total)| (&**name, &**code, total)));
        }
        rows.sort_unstable_by_key(|&(name, code, total)| {
            (!total.is_hero, Reverse(total.hands), name, code)
        });
        rows
    }

    /// The chart of the one player picked, or of the hero. Of several, it is the one with the most
    /// hands for money, or else for chips.
    pub fn chart(&self) -> Option<Chart> {
        let charts = self.currencies.iter().flat_map(|currency| {
            let has_chart = |name: &str| self.picked.len() == 1 || currency.players[name].is_hero;
            currency
                .curves
                .iter()
                .filter(move |(name, _)| has_chart(name))
                .map(move |it| (currency, it))
        });
        let (currency, (name, curve)) = charts.min_by_key(|(currency, (name, _))| {
            (currency.code == "chips", Reverse(currency.players[*name].hands))
        })?;
        Some(curve.chart(truncated(name, 32), currency.code.clone()))
    }
}

/// Unlike `IndexMap::entry`, this copies `name` only if it is new.
fn entry<'m, T: Default>(map: &'m mut ByName<T>, name: &str) -> &'m mut T {
    let at = map.get_index_of(name).unwrap_or_else(|| map.insert_full(name.into(), T::default()).0);
    &mut map[at]
}

/// Who collected what, and what they were due.
fn describe_payouts(hand: &PlayedHand, audit: &Audit) -> String {
    let paid =
        hand.players().iter().zip(audit.due()).filter(|&(it, &due)| it.won.max(due) > Amount::ZERO);
    let paid = paid.map(|(it, due)| {
        format!("{} collected {} and was due {due}", truncated(it.name(), 32), it.won)
    });
    format!("mispaid: {}", paid.collect::<Vec<_>>().join("; "))
}
