//! The likely way out of a fault. Most hints are found by reading the line again in another way.

use std::fmt::{self, Write};

use bstr::ByteSlice;

use super::fault::Fault;
use super::grammar::Grammar;
use super::syntax::{Line, Syntax};
use super::token::{is_a_range, read_card};
use crate::game::{Game, Hand, MOST_SEATS, Players};

const NO_RANGES: &str = "; equity takes no ranges or unknown hands, so give every player's cards";

/// Finds hints, and keeps what makes the next one quick.
pub(super) struct Hints {
    syntax: Syntax,
    /// Those that have been tried.
    grammars: Vec<Grammar>,
    /// By the number of cards, on which alone they depend.
    for_counts: [Option<String>; 1 + 7 * MOST_SEATS],
}

impl Hints {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, grammars: Vec::new(), for_counts: [const { None }; _] }
    }

    /// Adds `; ` and the hint for `fault` in `line`, if there is one.
    pub fn write(&mut self, fault: Fault, line: &[u8], out: &mut String) -> fmt::Result {
        let syntax = self.syntax;
        match fault {
            Fault::Unknown(word) => self.for_unknown(word.of(line), line, out),
            Fault::Duplicate(_) => {
                let separate = Syntax { separate_decks: true, ..syntax };
                let helps = syntax.line == Line::Deal && self.is_legal(line, separate);
                out.write_str(if helps { "; try --separate-decks" } else { "" })
            }
            Fault::Count(found) => match self.for_counts.get_mut(usize::from(found)) {
                Some(hint) => {
                    out.write_str(hint.get_or_insert_with(|| for_count(found.into(), syntax)))
                }
                None => Ok(()),
            },
            Fault::Misplaced { .. } => self.for_misplaced(line, out),
            Fault::Unclear => self.for_unclear(line, out),
            Fault::TooLong => Ok(()),
        }
    }

    fn for_unknown(&mut self, word: &[u8], line: &[u8], out: &mut String) -> fmt::Result {
        let look_alike = word.chars().find(|letter| !letter.is_ascii() && letter.is_alphanumeric());
        // A short word is likelier a card than a name.
        let is_meant_as_a_card = look_alike.is_some() && word.chars().count() <= 3;
        let has_room_for_cards = line.len() > word.len() + 2 * Hand::LENS.start();
        let among_text = Syntax { ignore_text: true, ..self.syntax };
        out.write_str(if word.contains(&0) {
            "; not text, or UTF-16 with no byte-order mark"
        } else if word.starts_with(b"#") {
            "; a spreadsheet's formula has failed"
        } else if read_card(word).is_some_and(|(_, len)| len == word.len()) {
            "; this game's deck does not have it"
        } else if self.syntax.line == Line::AllIn && is_a_range(word) {
            NO_RANGES
        } else if is_card_with_suit_first(word) {
            "; the rank comes first"
        } else if !is_meant_as_a_card && has_room_for_cards && self.is_legal(line, among_text) {
            "; try --ignore-text"
        } else if !is_meant_as_a_card
            && has_room_for_cards
            && self.syntax.board() > 0
            && self.is_legal(line, Syntax { players: Players::Any, ..among_text })
        {
            "; try --ignore-text --players any"
        } else if let Some(letter) = look_alike {
            return write!(out, "; U+{:04X} is not an ASCII letter", u32::from(letter));
        } else {
            ""
        })
    }

    fn for_misplaced(&mut self, line: &[u8], out: &mut String) -> fmt::Result {
        let syntax = self.syntax;
        if syntax.board() > 0
            && self.is_legal(line, Syntax { board_last: !syntax.board_last, ..syntax })
        {
            return out.write_str(if syntax.board_last {
                "; leave out --board-last"
            } else {
                "; try --board-last"
            });
        }
        out.write_str(&self.try_other_games(line))
    }

    fn for_unclear(&mut self, line: &[u8], out: &mut String) -> fmt::Result {
        let variant = self.syntax.game.variant();
        // Lone cards would fit another game only by their number.
        let has_groups = line
            .split(|&byte| byte == b' ')
            .any(|word| read_card(word).is_none_or(|(_, len)| len < word.len()));
        let games = if has_groups { self.try_other_games(line) } else { String::new() };
        out.write_str(match &games[..] {
            "" if variant.streets().contains(&variant.own) => {
                "; give --players, and --board-last if the board is last"
            }
            "" => "; set off each hand, or give --players",
            games => games,
        })
    }

    fn try_other_games(&mut self, line: &[u8]) -> String {
        let syntax = self.syntax;
        let count = self.grammar(syntax).count_cards(line);
        let fits = |&game: &Game| {
            let other = Syntax { game, ..syntax };
            other.allows_count(count) && self.is_legal(line, other)
        };
        try_games(Game::ALL.iter().copied().filter(fits), "")
    }

    fn is_legal(&mut self, line: &[u8], syntax: Syntax) -> bool {
        syntax != self.syntax
            && syntax.check().is_ok()
            && self.grammar(syntax).read(line).0 == Ok(true)
    }

    fn grammar(&mut self, syntax: Syntax) -> &mut Grammar {
        let known = self.grammars.iter().position(|grammar| grammar.syntax() == syntax);
        let at = known.unwrap_or_else(|| {
            self.grammars.push(Grammar::new(syntax));
            self.grammars.len() - 1
        });
        &mut self.grammars[at]
    }
}

/// Names each single option under which so many cards are legal, or else a pair of them.
fn for_count(count: usize, syntax: Syntax) -> String {
    let games = |players| {
        let fits = move |&game: &Game| Syntax { game, players, ..syntax }.allows_count(count);
        Game::ALL.iter().copied().filter(fits)
    };
    let variant = syntax.game.variant();
    let is_one_hand = variant.streets().iter().any(|board| board + variant.own == count);
    let in_this_game =
        (2..=MOST_SEATS).find(|&n| games(Players::Exactly(n)).any(|game| game == syntax.game));
    match (in_this_game, try_games(games(syntax.players), "")) {
        (Some(players), hint) if hint.is_empty() => format!("; try --players {players}"),
        (Some(players), hint) => format!("{hint}, or --players {players}"),
        (None, hint) if !hint.is_empty() => hint,
        _ if syntax.line == Line::AllIn && is_one_hand => NO_RANGES.to_owned(),
        _ if syntax.line == Line::Deal && syntax.for_lines_of(Line::AllIn).allows_count(count) => {
            "; for an unfinished board, try showdown equity".to_owned()
        }
        _ if syntax.line == Line::Deal && Hand::LENS.contains(&count) => {
            "; try showdown value".to_owned()
        }
        _ => try_games(games(Players::Any), ", with --players any"),
    }
}

/// Nothing if there are no `games`.
fn try_games(games: impl Iterator<Item = Game>, more: &str) -> String {
    match &games.map(Game::name).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => format!("; try --game {only}{more}"),
        [others @ .., last] => format!("; try --game {} or {last}{more}", others.join(", ")),
    }
}

fn is_card_with_suit_first(word: &[u8]) -> bool {
    let (suit, rank) = word.split_at(bstr::decode_utf8(word).1);
    let turned = || [rank, suit].concat();
    (1..=2).contains(&rank.len()) && read_card(&turned()).is_some_and(|(_, len)| len == word.len())
}
