//! PHH, the open format of poker research, in which a hand is a TOML table. A `.phh` file is one
//! hand, and a `.phhs` file has a header such as `[17]` before each.
//!
//! A call has no amount in PHH, so the betting is replayed to find it.

use toml::de::{DeTable, DeValue};

use super::words::{add_cards, amount, card_list, currency_of_sign, is_currency_code};
use crate::base::Quoted;
use crate::game::Game;
use crate::history::hand::{Board, PlayedHand};
use crate::history::ledger::{Ledger, Payouts};
use crate::history::{Amount, HandError, Time};
use crate::notation::token::BYTE_ORDER_MARK;
use crate::poker::{Card, Cards};

/// The code of each variant, and its game. `None` is badugi, and `/8` means hi-lo.
const VARIANTS: [(&str, Option<Game>); 11] = [
    ("NT", Some(Game::Holdem)),
    ("FT", Some(Game::Holdem)),
    ("NS", Some(Game::ShortDeck)),
    ("PO", Some(Game::Omaha)),
    ("FO/8", Some(Game::Omaha)),
    ("F7S", Some(Game::Stud)),
    ("F7S/8", Some(Game::Stud)),
    ("FR", Some(Game::Razz)),
    ("N2L1D", Some(Game::DeuceToSeven)),
    ("F2L3D", Some(Game::DeuceToSeven)),
    ("FB", None),
];

/// Whether `line` is like `variant = 'NT'`, which every hand has.
pub(super) fn names_the_variant(line: &[u8]) -> bool {
    let value = line
        .trim_ascii()
        .strip_prefix(b"variant")
        .and_then(|it| it.trim_ascii().strip_prefix(b"="));
    value.is_some_and(|value| matches!(value.trim_ascii(), [b'\'' | b'"', b'F' | b'N' | b'P', ..]))
}

/// Where the header of a hand's table starts in `line`, if it is one. A table within a hand, and one
/// of a user's own fields, whose names start with `_`, are not.
pub(super) fn table_start(line: &[u8]) -> Option<usize> {
    let header = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii_start();
    let inside = header.strip_prefix(b"[")?;
    let (key, rest) = inside.split_at(memchr::memchr(b']', inside)?);
    let is_a_name = match key.trim_ascii() {
        [] | [b'_', ..] => false,
        [quote @ (b'"' | b'\''), name @ .., last] => quote == last && !name.contains(quote),
        name => name.iter().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(it)),
    };
    (is_a_name && matches!(rest[1..].trim_ascii(), [] | [b'#', ..]))
        .then(|| line.len() - header.len())
}

/// Whether `text` has more than comments.
pub(super) fn has_fields(text: &[u8]) -> bool {
    text.split(|byte| b"\r\n".contains(byte))
        .any(|line| !matches!(line.trim_ascii(), [] | [b'#', ..]))
}

/// Reads one hand, with or without its header.
pub(super) fn read(text: &str) -> Result<PlayedHand, HandError> {
    // TOML does not allow a CR alone as a line end.
    if memchr::memchr(b'\n', text.as_bytes()).is_none() && text.contains('\r') {
        return read(&text.replace('\r', "\n"));
    }
    let document = DeTable::parse(text).map_err(|error| {
        let near = &text.as_bytes()[error.span().map_or(0, |span| span.start).min(text.len())..];
        let near = Quoted { text: near, columns: 24 };
        HandError::Phh(format!("not TOML at {near}: {}", error.message().escape_debug()))
    })?;
    let mut tables = document.get_ref().iter().filter(|(key, _)| !key.get_ref().starts_with('_'));
    let (name, table) = match tables.next().map(|(key, value)| (key.get_ref(), value.get_ref())) {
        Some((name, DeValue::Table(table))) if text.starts_with('[') => (&**name, table),
        _ => ("", document.get_ref()),
    };
    let (fields, mut ledger) = (Fields(table), Ledger::default());
    describe(fields, name, &mut ledger.hand)?;
    seat_players(fields, &mut ledger)?;
    let bring_in = fields.get("bring_in").and_then(amount_of);
    let actions = fields.list("actions", None, DeValue::as_str)?.ok_or_else(|| wrong("actions"))?;
    let mut visible = 0u16;
    for action in actions {
        replay(action, bring_in, &mut ledger)?
            .ok_or_else(|| HandError::Unreadable(action.to_owned()))?;
        if !ledger.betting_has_begun && action.starts_with("d dh") {
            let seats = ledger.seats.iter().enumerate();
            visible = seats.map(|(at, seat)| u16::from(seat.player.cards.len() > 1) << at).sum();
        }
    }
    if visible.count_ones() == 1 {
        ledger.seats[visible.trailing_zeros() as usize].player.is_hero = true;
    }
    let payouts = enter_payouts(fields, &mut ledger)?;
    ledger.close(payouts)
}

/// The fields of one hand.
#[derive(Clone, Copy)]
struct Fields<'a>(&'a DeTable<'a>);

impl<'a> Fields<'a> {
    fn get(self, name: &str) -> Option<&'a DeValue<'a>> {
        self.0.get(name).map(|value| value.get_ref())
    }

    /// The items of the list with this `name`, if it is there. It must have `len` of them, if that is given.
    fn list<T>(
        self,
        name: &str,
        len: Option<usize>,
        item: fn(&'a DeValue<'a>) -> Option<T>,
    ) -> Result<Option<Vec<T>>, HandError> {
        let items = |value: &'a DeValue| {
            let array =
                value.as_array().filter(|array| len.is_none_or(|len| len == array.len()))?;
            array.iter().map(|value| item(value.get_ref())).collect::<Option<_>>()
        };
        self.get(name).map(|value| items(value).ok_or_else(|| wrong(name))).transpose()
    }

    fn integer<T: TryFrom<i64>>(self, name: &str) -> Option<T> {
        let integer = self.get(name)?.as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()?.try_into().ok()
    }
}

fn wrong(field: &str) -> HandError {
    HandError::Phh(format!(
        "the field {field} is missing, or does not have the values that PHH needs"
    ))
}

/// A number's exact amount, which may be negative.
fn signed_amount_of(value: &DeValue) -> Option<Amount> {
    match value {
        DeValue::Integer(integer) if integer.radix() == 10 => decimal(integer.as_str()),
        DeValue::Float(float) => decimal(float.as_str()),
        _ => None,
    }
}

fn amount_of(value: &DeValue) -> Option<Amount> {
    signed_amount_of(value).filter(|&it| it >= Amount::ZERO)
}

fn decimal(text: &str) -> Option<Amount> {
    if text.contains(['e', 'E']) {
        // A float displays without an exponent.
        return decimal(&text.parse::<f64>().ok()?.to_string());
    }
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_plain = digits.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    let (size, _) = amount(digits).filter(|(_, rest)| is_plain && rest.is_empty())?;
    Some(if text.starts_with('-') { Amount::ZERO - size } else { size })
}

/// Enters the game, the number, the currency and the time. `name` is that of the hand's table.
fn describe(fields: Fields, name: &str, hand: &mut PlayedHand) -> Result<(), HandError> {
    let text = |name| fields.get(name).and_then(DeValue::as_str);
    let variant = text("variant").ok_or_else(|| wrong("variant"))?;
    hand.game = VARIANTS.iter().find(|(code, _)| *code == variant).ok_or(HandError::UnknownGame)?.1;
    hand.hi_lo = variant.ends_with("/8");
    let number = fields.get("hand").and_then(DeValue::as_integer).map(|it| it.as_str());
    hand.number = number.or(text("hand")).unwrap_or(name).into();
    let code = text("currency").map(|code| if is_currency_code(code) { code } else { "unknown" });
    hand.currency =
        code.or(text("currency_symbol").map(currency_of_sign)).unwrap_or("chips").into();
    hand.time = time_of(fields);
    Ok(())
}

fn time_of(fields: Fields) -> Option<Time> {
    let clock = fields.get("time").and_then(DeValue::as_datetime).and_then(|it| it.time);
    let [hour, minute, second] =
        clock.map_or([0; 3], |it| [it.hour, it.minute, it.second.unwrap_or(0)]);
    Time::new(
        fields.integer("year")?,
        [fields.integer("month")?, fields.integer("day")?, hour, minute, second],
    )
}

/// Enters the players, with their antes and blinds.
fn seat_players(fields: Fields, ledger: &mut Ledger) -> Result<(), HandError> {
    // A stack that is not known is written as `inf`.
    let stack_of = |value: &DeValue| match value.as_float().map(|it| it.as_str()) {
        Some("inf" | "+inf") => Some(Amount::MAX),
        _ => amount_of(value),
    };
    let stacks =
        fields.list("starting_stacks", None, stack_of)?.ok_or_else(|| wrong("starting_stacks"))?;
    let len = Some(stacks.len());
    let names = fields.list("players", len, DeValue::as_str)?.unwrap_or_default();
    let antes = fields.list("antes", len, amount_of)?.ok_or_else(|| wrong("antes"))?;
    let blinds = fields.list("blinds_or_straddles", len, signed_amount_of)?.unwrap_or_default();
    for (at, &stack) in stacks.iter().enumerate() {
        let unnamed = compact_str::format_compact!("p{}", at + 1);
        let seat = ledger.add_seat(
            names.get(at).copied().filter(|it| !it.is_empty()).unwrap_or(&unnamed),
            stack,
        )?;
        // Heads-up, the second player has the button and pays the first ante and blind.
        let at = if stacks.len() == 2 { 1 - at } else { at };
        (seat.ante, seat.is_dealt_in) = (antes[at].min(stack), true);
        // A negative blind is that of a player who joins out of turn.
        let blind = blinds.get(at).map_or(Amount::ZERO, |&blind| blind.max(Amount::ZERO - blind));
        seat.put(blind.min(seat.behind()));
    }
    let positive = || blinds.iter().copied().filter(|&blind| blind > Amount::ZERO);
    let small_bet = || fields.get("small_bet").and_then(amount_of);
    ledger.hand.big_blind = positive().take(2).max().or_else(small_bet).unwrap_or_default();
    Ok(())
}

/// Enters one action, such as `p2 cbr 300` or `d db 2c7d9h`, unless it is none.
fn replay(
    action: &str,
    bring_in: Option<Amount>,
    ledger: &mut Ledger,
) -> Result<Option<()>, HandError> {
    let mut words = action.split('#').next().unwrap_or_default().split_ascii_whitespace();
    let [actor, verb, first, second] = [(); 4].map(|()| words.next().unwrap_or_default());
    let seat_of = |word: &str| {
        word.strip_prefix('p')?
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&it| it < ledger.seats.len())
    };
    match (actor, verb, seat_of(if actor == "d" { first } else { actor })) {
        ("", ..) => {}
        ("d", "db", _) => return Ok(deal_board(&card_list(first)?, ledger)),
        ("d", "dh", Some(seat)) => {
            ledger.next_street();
            let cards = &mut ledger.seats[seat].player.cards;
            *cards = add_cards(*cards, second)?;
        }
        ("d", ..) | (_, _, None) => return Ok(None),
        (_, "sd", Some(seat)) => {
            ledger.next_street();
            ledger.seats[seat].player.cards -= add_cards(Cards::EMPTY, first)?;
        }
        // A muck is a fold, unless it is the winner's.
        (_, "sm", Some(seat)) if first.is_empty() => {
            let has_rivals = ledger.seats.iter().filter(|it| !it.player.folded).count() > 1;
            ledger.seats[seat].player.folded |= has_rivals;
        }
        (_, "sm", Some(seat)) => ledger.show(seat, add_cards(Cards::EMPTY, first)?),
        (_, "f", Some(seat)) => ledger.acts(seat).player.folded = true,
        (_, _, Some(seat)) => {
            let highest = ledger.seats.iter().map(|it| it.on_street).max();
            let total = match verb {
                "cc" => highest,
                "cbr" => decimal(first).filter(|&it| it >= ledger.seats[seat].on_street),
                "pb" => bring_in,
                _ => None,
            };
            ledger.betting_has_begun = true;
            let seat = ledger.acts(seat);
            // A raise beyond the stack is left for the ledger to refuse.
            let most = if verb == "cbr" { Amount::MAX } else { seat.on_street + seat.behind() };
            return Ok(total.map(|total| seat.raise_to(total.min(most))));
        }
    }
    Ok(Some(()))
}

/// Adds `cards` to the board. Once that is full, they start another run from the last action.
fn deal_board(cards: &[Card], ledger: &mut Ledger) -> Option<()> {
    ledger.next_street();
    let PlayedHand { boards, shown_at_last_action, .. } = &mut ledger.hand;
    if boards.last().is_none_or(Board::is_full) {
        let shared =
            boards.first().into_iter().flatten().take(*shown_at_last_action).copied().collect();
        boards.try_push(shared).ok()?;
    }
    boards.last_mut()?.try_extend_from_slice(cards).ok()?;
    ledger.shown = boards[0].len();
    Some(())
}

/// Enters what each player won, if the hand says.
fn enter_payouts(fields: Fields, ledger: &mut Ledger) -> Result<Payouts, HandError> {
    if fields.get("ante_trimming_status").and_then(DeValue::as_bool) != Some(true) {
        ledger.seats.iter_mut().for_each(|seat| seat.player.dead = std::mem::take(&mut seat.ante));
    }
    if let Some(seat) = ledger.seats.iter().find(|seat| seat.behind() < Amount::ZERO) {
        return Err(HandError::BeyondStack(seat.player.name().to_owned()));
    }
    ledger.return_uncalled()?;
    let (len, seats) = (Some(ledger.seats.len()), &mut ledger.seats);
    if seats.iter().all(|seat| seat.stack < Amount::MAX)
        && let Some(stacks) = fields.list("finishing_stacks", len, amount_of)?
    {
        seats
            .iter_mut()
            .zip(stacks)
            .for_each(|(seat, stack)| seat.player.won = stack - seat.behind());
    } else if let Some(winnings) = fields.list("winnings", len, amount_of)? {
        seats.iter_mut().zip(winnings).for_each(|(seat, won)| seat.player.won = won);
    } else {
        return Ok(Payouts::Missing);
    }
    Ok(Payouts::WithoutFees)
}
