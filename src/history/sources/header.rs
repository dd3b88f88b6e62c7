//! The first line of a site's hand, such as this one:
//!
//! ```text
//! PokerStars Hand #2417: Hold'em No Limit ($0.05/$0.10 USD) - 2025/08/02 11:24:53 CET
//! ```

use std::ops::Range;

use bstr::ByteSlice;
use compact_str::CompactString;

use super::words::{amount, currency_of_sign, ends_with, has, is_currency_code};
use super::{WORDINGS, winamax};
use crate::game::Game;
use crate::history::{Amount, HandError, PlayedHand, Time};

/// The names of games, longest first among those that end alike. `None` is badugi.
const GAMES: [(&str, Option<Game>); 27] = [
    ("6+ Hold'em", Some(Game::ShortDeck)),
    ("6+ Holdem", Some(Game::ShortDeck)),
    ("Short Deck Hold'em", Some(Game::ShortDeck)),
    ("Hold'em", Some(Game::Holdem)),
    ("Holdem", Some(Game::Holdem)),
    ("Short Deck", Some(Game::ShortDeck)),
    ("ShortDeck", Some(Game::ShortDeck)),
    ("5 Card Omaha", Some(Game::Omaha5)),
    ("6 Card Omaha", Some(Game::Omaha6)),
    ("Omaha", Some(Game::Omaha)),
    ("Omaha8", Some(Game::Omaha)),
    ("Omaha5", Some(Game::Omaha5)),
    ("Omaha58", Some(Game::Omaha5)),
    ("Omaha6", Some(Game::Omaha6)),
    ("Courchevel", Some(Game::Omaha5)),
    ("PLO", Some(Game::Omaha)),
    ("PLO8", Some(Game::Omaha)),
    ("PLO-5", Some(Game::Omaha5)),
    ("PLO5", Some(Game::Omaha5)),
    ("PLO-6", Some(Game::Omaha6)),
    ("PLO6", Some(Game::Omaha6)),
    ("Razz", Some(Game::Razz)),
    ("Stud", Some(Game::Stud)),
    ("Stud8", Some(Game::Stud)),
    ("2-7", Some(Game::DeuceToSeven)),
    ("5 Card Draw", Some(Game::Five)),
    ("Badugi", None),
];

/// Where the parts of a header are in its line.
struct Parts<'a> {
    start: usize,
    site: &'a [u8],
    number: Range<usize>,
}

/// Where a header starts in `line`, if it has one. It may follow the cut-off end of another hand.
pub(super) fn start_in(line: &[u8]) -> Option<usize> {
    parts_of(line).map(|parts| parts.start)
}

fn parts_of(line: &[u8]) -> Option<Parts<'_>> {
    let parts = memchr::memchr_iter(b'#', line).find_map(|at| {
        let (before, is_in_number) =
            (&line[..=at], |it: &&u8| it.is_ascii_alphanumeric() || b"-_".contains(it));
        let number = at + 1..at + 1 + line[at + 1..].iter().take_while(is_in_number).count();
        // Most other lines with a `#` name the button's seat.
        if number.is_empty() || before.ends_with(b"Seat #") {
            return None;
        }
        let mut known = WORDINGS.iter().flat_map(|wording| wording.headers);
        let (start, site) = match known.find(|(words, _)| ends_with(before, words)) {
            Some((_, "Winamax")) => (before.rfind(winamax::HEADER_START)?, &b"Winamax"[..]),
            _ if line.get(number.end) != Some(&b':') => return None,
            Some((words, site)) => (before.len() - words.len(), site.as_bytes()),
            // Any other site that copies the format is known by its words and a time.
            None if ends_with(before, " Hand #") || ends_with(before, " Game #") => {
                find_time(line)?;
                let name = &before[..before.len() - " Hand #".len()];
                let len = name
                    .iter()
                    .rev()
                    .take_while(|it| it.is_ascii_alphanumeric() || b" .".contains(it))
                    .count();
                (name.len() - len, name[name.len() - len..].trim_ascii())
            }
            None => return None,
        };
        Some(Parts { start, site, number })
    })?;
    // Chat may quote a header.
    let before = &line[..parts.number.start];
    let is_chat = memchr::memchr_iter(b'"', before).any(|at| before[..at].ends_with(b" said, "));
    (!is_chat).then_some(parts)
}

/// The *title* is a header's text between the number and the time. Most hands have the same as the hand
/// before, so the last one is kept with what it says.
#[derive(Default)]
pub(super) struct Titles(Option<(String, Title)>);

struct Title {
    game: Option<Game>,
    hi_lo: bool,
    currency: CompactString,
    big_blind: Amount,
}

impl Titles {
    /// Enters what the header `line` says in `hand`.
    pub fn read_header(&mut self, line: &str, hand: &mut PlayedHand) -> Result<(), HandError> {
        let Parts { site, number, .. } = parts_of(line.as_bytes()).ok_or(HandError::NoHeader)?;
        let (before, rest) = (&line[..number.start], &line[number.end..]);
        let time = find_time(rest.as_bytes());
        let text = &rest[..time.map_or(rest.len(), |(at, _)| at)];
        let (_, title) = match self.0.take().filter(|(last, _)| last == text) {
            Some(last) => self.0.insert(last),
            None => self.0.insert((text.to_owned(), Title::read(text)?)),
        };
        (hand.site, hand.number) =
            (str::from_utf8(site).unwrap_or_default().into(), line[number].into());
        (hand.game, hand.hi_lo, hand.big_blind) = (title.game, title.hi_lo, title.big_blind);
        hand.time = time.and_then(|(_, time)| time);
        let is_tournament = before.starts_with(winamax::TOURNAMENT_START);
        hand.currency = if is_tournament { "chips".into() } else { title.currency.clone() };
        Ok(())
    }
}

impl Title {
    fn read(text: &str) -> Result<Self, HandError> {
        // A tournament's own name comes first, and may hold the name of any game.
        let bytes = text.as_bytes();
        let ends_a_word = |&at: &usize| {
            bytes[at - 1].is_ascii_alphanumeric()
                && !bytes.get(at).is_some_and(u8::is_ascii_alphanumeric)
        };
        let game_before =
            |at| GAMES.iter().find(|(name, _)| ends_with(&bytes[..at], name)).map(|it| (at, it));
        let found = (1..=bytes.len()).rev().filter(ends_a_word).find_map(game_before);
        let (at, &(name, game)) = found.ok_or(HandError::UnknownGame)?;
        let (event, stakes) = text.split_at(at);
        let hi_lo =
            name.ends_with('8') || ["Hi/Lo", "Hi-Lo", "H/L"].iter().any(|it| has(stakes, it));
        game.map_or(Ok(()), |game| game.check_hi_lo(hi_lo))?;
        let currency =
            if has(event, "Tournament #") { "chips" } else { currency_in(stakes) }.into();
        Ok(Self { game, hi_lo, currency, big_blind: big_blind_in(stakes).unwrap_or_default() })
    }
}

/// Where the first date such as `2025/08/02 5:24:53` starts, and its time if that exists.
fn find_time(text: &[u8]) -> Option<(usize, Option<Time>)> {
    memchr::memchr_iter(b'/', text).find_map(|slash| {
        let start = slash.checked_sub(4)?;
        let mut rest = &text[start..];
        let mut number = |before: &[u8], most: usize| {
            let gap = rest.iter().take_while(|it| before.contains(it)).count();
            let len = rest[gap..].iter().take_while(|it| it.is_ascii_digit()).count();
            let (digits, after) = rest[gap..].split_at(len);
            rest = after;
            ((gap > 0 || before.is_empty()) && (1..=most).contains(&len)).then(|| {
                digits.iter().fold(0, |number, digit| 10 * number + u16::from(digit - b'0'))
            })
        };
        let year = number(b"", 4)?;
        let parts = [
            number(b"/", 2)?,
            number(b"/", 2)?,
            number(b" -", 2)?,
            number(b":", 2)?,
            number(b":", 2).unwrap_or(0),
        ];
        Some((start, Time::new(year, parts.map(|part| part as u8))))
    })
}

/// The currency of `stakes` such as ` No Limit ($1/$2 CAD) - `.
fn currency_in(stakes: &str) -> &str {
    let inside = stakes.rfind(')').map_or(stakes, |end| &stakes[..end]);
    let last_word =
        inside.rsplit(' ').next().filter(|&word| is_currency_code(word) && word != "CAP");
    let sign = || {
        let (at, sign) = inside.char_indices().find(|&(_, it)| it == '$' || !it.is_ascii())?;
        let letters = inside[..at].bytes().rev().take_while(u8::is_ascii_alphabetic).count();
        Some(currency_of_sign(&inside[at - letters..at + sign.len_utf8()]))
    };
    last_word.or_else(sign).unwrap_or("chips")
}

/// The big blind that `stakes` such as ` No Limit ($1/$2)` name. In a fixed-limit game the two
/// amounts are the bets, of which the smaller is the big blind.
fn big_blind_in(stakes: &str) -> Option<Amount> {
    let (before, last) = stakes.rsplit_once('/')?;
    let is_fixed = has(before, "Limit") && !has(before, "No Limit") && !has(before, "Pot Limit");
    Some(amount(if is_fixed { before.rsplit(['(', '/', ' ']).next()? } else { last })?.0)
}
