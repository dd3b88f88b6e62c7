//! Reading one hand of a site, line by line.
//!
//! A hand has a header, its seats, the play, and a summary. Most lines of the play are a name, a verb
//! and an amount. One name may be the start of another, so the names that fit a line are tried from
//! the longest, until one leaves words that can be understood.

use super::WORDINGS;
use super::header::Titles;
use super::names::Names;
use super::wording::Verb;
use super::words::{add_cards, amount, card_list, has};
use crate::history::hand::{Board, MAX_RUNS, PlayedHand};
use crate::history::ledger::{Ledger, Payouts, is_draw_game};
use crate::history::{Amount, HandError};
use crate::notation::lines::find_lines;
use crate::poker::Cards;

/// The words that say which run of the board a street belongs to.
const RUNS: [&str; MAX_RUNS] = ["FIRST ", "SECOND ", "THIRD ", "FOURTH "];
/// The streets of a board, and how many cards it then has.
const STREETS: [(&str, usize); 3] = [("FLOP", 3), ("TURN", 4), ("RIVER", 5)];

/// Reads hand after hand.
#[derive(Default)]
pub(super) struct SiteReader {
    line_starts: Vec<usize>,
    titles: Titles,
}

impl SiteReader {
    /// How many lines the last text had.
    pub fn lines(&self) -> usize {
        self.line_starts.len() - 1
    }

    /// Reads the `text` from one header to the next. If the lines of another hand follow the summary,
    /// `stray_line` is set to the first that shows it, counted from 0.
    pub fn read(
        &mut self,
        text: &str,
        stray_line: &mut Option<u64>,
    ) -> Result<PlayedHand, HandError> {
        find_lines(text.as_bytes(), &mut self.line_starts);
        let lines = self.line_starts.windows(2).map(|line| text[line[0]..line[1]].trim_ascii());
        let (mut lines, mut reader) = ((0..).zip(lines), Reader::default());
        self.titles.read_header(lines.next().unwrap_or_default().1, &mut reader.ledger.hand)?;
        for (_, line) in lines.by_ref().take_while(|(_, line)| !is_summary_mark(line)) {
            reader.line_of_play(line)?;
        }
        for (number, line) in lines {
            if line.starts_with("Table '") || street_in(line).is_some() {
                *stray_line = Some(number);
                break;
            }
            reader.line_of_summary(line)?;
        }
        reader.finish()
    }
}

#[inline]
fn is_summary_mark(line: &str) -> bool {
    street_in(line).is_some_and(|(name, _)| name.eq_ignore_ascii_case("SUMMARY"))
}

/// The name in a line such as `*** TURN *** [2c 7d 9h] [Js]`, and the text after it.
#[inline(always)]
fn street_in(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix("***")?;
    let end = line.bytes().position(|byte| byte == b'*')?;
    let (name, rest) = (line[..end].trim_ascii(), line[end..].strip_prefix("***")?);
    name.starts_with(char::is_alphanumeric).then_some((name, rest))
}

#[derive(Default)]
struct Reader<'a> {
    ledger: Ledger,
    names: Names<'a>,
    /// Whether the list of seats has ended.
    is_in_play: bool,
    has_small_blind: bool,
    /// The largest big blind that was posted, and whether it took the player's whole stack.
    big_blind: (Amount, bool),
    /// These have a bit for each seat: it has been dealt cards; most of its first cards were visible;
    /// it has cashed out.
    dealt: u16,
    visible: u16,
    cashed_out: u16,
    payouts: Option<Payouts>,
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn line_of_play(&mut self, line: &'a str) -> Result<(), HandError> {
        if line.ends_with('"') && line.contains(" said, \"") {
            return Ok(());
        } else if !self.is_in_play
            && let Some((name, stack, rest)) = seat_in(line)
        {
            self.ledger.add_seat(name, stack)?.player.is_hero = rest.ends_with("[hero]");
            return self.names.add(name);
        }
        if let Some((seat, cards)) =
            line.strip_prefix("Dealt to ").and_then(|it| self.names.find(it))
            && (cards.is_empty() || cards.trim_ascii_start().starts_with('['))
        {
            return add_cards(Cards::EMPTY, cards).map(|cards| self.deal(seat, cards));
        }
        let (mut shorter_than, mut moves_money) = (usize::MAX, false);
        while let Some((seat, words)) = self.names.find_shorter(line, shorter_than) {
            shorter_than = line.len() - words.len();
            let words = words.strip_prefix(':').unwrap_or(words).trim_ascii_start();
            match verb_in(words) {
                Some((verb, rest)) if self.enter(seat, verb, rest)?.is_some() => return Ok(()),
                Some((verb, _)) => moves_money |= !matches!(verb, Verb::Fold | Verb::Check),
                // The pot would still add up without these, so they cannot be skipped.
                None => {
                    moves_money |=
                        ["insurance", "cashout", "cashed out"].iter().any(|it| has(words, it))
                            && words.contains(|it: char| it.is_ascii_digit());
                }
            }
        }
        if moves_money {
            Err(HandError::Unreadable(line.to_owned()))
        } else {
            self.line_of_dealer(line)
        }
    }

    /// Enters what `seat` does, unless the `rest` of the line does not go with the `verb`.
    fn enter(&mut self, seat: usize, verb: Verb, rest: &str) -> Result<Option<()>, HandError> {
        let ledger = &mut self.ledger;
        match verb {
            Verb::Fold | Verb::Check
                if !matches!(rest.as_bytes(), [] | [b' ', b'[' | b'(', ..]) =>
            {
                return Ok(None);
            }
            Verb::Fold => ledger.acts(seat).player.folded = true,
            Verb::Check => (_, ledger.betting_has_begun) = (ledger.acts(seat), true),
            Verb::Draw => ledger.next_street(),
            Verb::Show => ledger.show(seat, add_cards(Cards::EMPTY, in_brackets(rest))?),
            Verb::Muck => ledger.seats[seat].player.mucked = true,
            Verb::Other => {}
            _ => {
                return Ok(
                    amount_after(verb, rest).map(|chips| self.enter_chips(seat, verb, chips))
                );
            }
        }
        Ok(Some(()))
    }

    fn enter_chips(&mut self, seat: usize, verb: Verb, chips: Amount) {
        self.is_in_play = true;
        self.ledger.betting_has_begun |= matches!(verb, Verb::Bet | Verb::Raise);
        let player = &mut self.ledger.seats[seat].player;
        match verb {
            Verb::Collect => return player.won += chips,
            Verb::Pay => return player.net -= chips,
            Verb::Receive | Verb::CashOut => {
                self.cashed_out |= u16::from(verb == Verb::CashOut) << seat;
                return player.net += chips;
            }
            _ => {}
        }
        let (seat, big_blind) = (self.ledger.acts(seat), self.big_blind.0);
        match verb {
            Verb::Raise | Verb::PostTo => seat.raise_to(chips),
            Verb::Ante => seat.ante += chips,
            Verb::DeadBlind => seat.player.dead += chips,
            Verb::SmallBlind if self.has_small_blind || big_blind > Amount::ZERO => {
                seat.player.dead += chips
            }
            Verb::BothBlinds => {
                seat.put(chips.min(big_blind));
                seat.player.dead += chips - chips.min(big_blind);
            }
            _ => seat.put(chips),
        }
        self.has_small_blind |= verb == Verb::SmallBlind;
        if verb == Verb::BigBlind && chips > big_blind {
            self.big_blind = (chips, seat.behind() == Amount::ZERO);
        }
    }

    /// A line that starts with no player's name.
    fn line_of_dealer(&mut self, line: &str) -> Result<(), HandError> {
        let unreadable = || HandError::Unreadable(line.to_owned());
        let mut additions = WORDINGS.iter().flat_map(|wording| wording.additions);
        if let Some((name, cards)) = street_in(line) {
            self.street(name, cards)?;
        } else if let Some(rest) = line.strip_prefix("Uncalled bet (") {
            let (chips, rest) = amount(rest).ok_or_else(unreadable)?;
            let name = rest.find(')').and_then(|at| rest[at..].strip_prefix(") returned to "));
            let (seat, _) = name.and_then(|it| self.names.find(it)).ok_or_else(unreadable)?;
            self.ledger.seats[seat].put(Amount::ZERO - chips);
        } else if let Some(rest) = additions.find_map(|start| line.strip_prefix(start)) {
            self.ledger.added += amount(rest.trim_ascii()).ok_or_else(unreadable)?.0;
        } else if matches!(line, "Hand cancelled" | "Hand canceled") {
            return Err(HandError::Cancelled);
        }
        Ok(())
    }

    fn deal(&mut self, seat: usize, cards: Cards) {
        // In stud, one of everyone's first cards is face up.
        self.visible |= u16::from(cards.len() > 1) << seat & !self.dealt;
        self.dealt |= 1 << seat;
        self.ledger.seats[seat].is_dealt_in = true;
        if !cards.is_empty() && !self.ledger.hand.game.is_some_and(is_draw_game) {
            self.ledger.seats[seat].player.cards = cards;
        }
    }

    fn street(&mut self, name: &str, text: &str) -> Result<(), HandError> {
        self.is_in_play = true;
        self.ledger.next_street();
        let cards = card_list(text)?;
        if cards.is_empty() {
            return Ok(());
        }
        let run = (0..).zip(RUNS).find_map(|(run, word)| Some((run, name.strip_prefix(word)?)));
        let (run, name) = run.unwrap_or((0, name));
        let street = STREETS.iter().find(|(street, _)| street.eq_ignore_ascii_case(name));
        let size = street.map_or(cards.len(), |street| street.1);
        // A line may leave out the earlier cards. A new run shares those with the first.
        let boards = &mut self.ledger.hand.boards;
        while boards.len() <= run {
            boards.push(boards.first().cloned().unwrap_or_default());
        }
        boards[run].truncate(size.saturating_sub(cards.len()));
        boards[run]
            .try_extend_from_slice(&cards)
            .map_err(|_| HandError::Unreadable(text.to_owned()))?;
        self.ledger.shown = boards[0].len();
        Ok(())
    }

    #[inline(never)]
    fn line_of_summary(&mut self, line: &str) -> Result<(), HandError> {
        if let Some(rest) = line.strip_prefix("Seat ") {
            // Most seats have only folded, and looking for their names would take long.
            if (self.cashed_out != 0 || memchr::memchr(b'[', rest.as_bytes()).is_some())
                && let Some((seat, words)) =
                    after_seat_number(rest).and_then(|it| self.names.find(it))
            {
                self.result_of(seat, words)?;
            }
        } else if line.starts_with("Total pot") && self.payouts.is_none() {
            self.payouts =
                Some(fees_in(line).ok_or_else(|| HandError::Unreadable(line.to_owned()))?);
        } else if let (Some(text), [board]) =
            (line.strip_prefix("Board"), &mut self.ledger.hand.boards[..])
        {
            // Some sites leave a card out of a street's line, and have it only here.
            let cards = Board::try_from(&card_list(text)?[..]).unwrap_or_default();
            let [dealt, listed] = [&board[..], &cards[..]].map(Cards::from);
            if !(dealt - listed).is_empty() && !(listed - dealt).is_empty() {
                return Err(HandError::Unreadable(line.to_owned()));
            } else if listed.len() > dealt.len() {
                *board = cards;
            }
        }
        Ok(())
    }

    /// The `words` after a seat's name in the summary.
    fn result_of(&mut self, seat: usize, words: &str) -> Result<(), HandError> {
        if let Some(at) = words.find('[')
            && ["showed ", "mucked "].iter().any(|verb| words[..at].ends_with(verb))
        {
            self.ledger.show(seat, add_cards(Cards::EMPTY, in_brackets(&words[at..]))?);
        }
        let player = &mut self.ledger.seats[seat].player;
        if self.cashed_out >> seat & 1 == 1 && player.won == Amount::ZERO {
            // The pot is the player's by the cards, but they have sold it to the site.
            player.won = words.split("won (").skip(1).filter_map(amount).map(|it| it.0).sum();
            player.net -= player.won;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<PlayedHand, HandError> {
        // The header's big blind is needed only if the one posted is missing, or may be short.
        let (ledger, (posted, was_all_in)) = (&mut self.ledger, self.big_blind);
        if posted > Amount::ZERO && (!was_all_in || posted > ledger.hand.big_blind) {
            ledger.hand.big_blind = posted;
        }
        if self.visible.count_ones() == 1 {
            ledger.seats[self.visible.trailing_zeros() as usize].player.is_hero = true;
        }
        ledger.close(self.payouts.ok_or(HandError::CutShort)?)
    }
}

/// The verb that `words` start with, and the rest of them.
fn verb_in(words: &str) -> Option<(Verb, &str)> {
    let first = *words.as_bytes().first()?;
    WORDINGS.iter().find_map(|wording| {
        let mut verbs = wording.verbs.iter().filter(|(start, _)| start.as_bytes()[0] == first);
        verbs.find_map(|&(start, verb)| Some((verb, words.strip_prefix(start)?)))
    })
}

/// The amount that matters in the `rest` of a line with this `verb`.
fn amount_after(verb: Verb, rest: &str) -> Option<Amount> {
    let text = match verb {
        Verb::Raise => {
            rest.strip_prefix("to ").or_else(|| rest.split_once(' ')?.1.strip_prefix("to "))?
        }
        _ => rest.strip_prefix('(').unwrap_or(rest),
    };
    Some(amount(text)?.0)
}

fn in_brackets(text: &str) -> &str {
    text.strip_prefix('[').and_then(|text| text.split_once(']')).map_or("", |it| it.0)
}

/// The text after the `3: ` that `text` starts with.
fn after_seat_number(text: &str) -> Option<&str> {
    text[text.bytes().take_while(u8::is_ascii_digit).count()..].strip_prefix(": ")
}

/// The name and the stack in a line such as `Seat 3: Cy (400 in chips, $2 bounty)`, and what follows.
fn seat_in(line: &str) -> Option<(&str, Amount, &str)> {
    let text = after_seat_number(line.strip_prefix("Seat ")?)?;
    memchr::memrchr_iter(b'(', text.as_bytes()).find_map(|at| {
        let name = text[..at].strip_suffix(' ').filter(|name| !name.is_empty())?;
        let (stack, rest) = amount(&text[at + 1..])?;
        let after_sign = || rest.trim_start_matches(|sign: char| sign == '$' || !sign.is_ascii());
        let rest = rest.strip_prefix(" in chips").unwrap_or_else(after_sign);
        matches!(rest.as_bytes(), [b')' | b',', ..]).then_some((name, stack, rest))
    })
}

/// The fees in a line such as `Total pot $9.27 | Rake $0.15 | Jackpot $0.07`.
fn fees_in(line: &str) -> Option<Payouts> {
    let (mut rake, mut all_fees) = (None, Amount::ZERO);
    for part in line.split('|').skip(1).map(str::trim_ascii) {
        if let Some(text) =
            WORDINGS.iter().flat_map(|it| it.fees).find_map(|name| part.strip_prefix(name))
        {
            let fee = amount(text)?.0;
            (rake, all_fees) = (rake.or(Some(fee)), all_fees + fee);
        }
    }
    Some(Payouts::WithFees { rake: rake.unwrap_or_default(), all_fees })
}
