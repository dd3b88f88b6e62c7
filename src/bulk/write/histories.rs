//! The hands of histories, in `csv` and `jsonl`.

use super::Format;
use super::buffer::Buffer;
use super::record::{Field, Record};
use crate::bulk::HistoryRecord;
use crate::history::{Amount, Audit, PlayedHand, Player};

const CSV_HEADER: &str = "path,line,hand,time,game,hi_lo,big_blind,currency,board,pot,rake,check,\
                          showdown,all_in,player,hero,cards,folded,bet,won,net,expected_net,error\n";

pub(crate) struct HistoryPrinter<'a> {
    format: Format,
    /// The names of the players to write, or none for all.
    players: &'a [String],
}

impl<'a> HistoryPrinter<'a> {
    pub fn new(format: Format, players: &'a [String]) -> Self {
        Self { format: if format == Format::Jsonl { format } else { Format::Csv }, players }
    }

    pub fn header(&self, out: &mut Buffer) {
        out.push(if self.format == Format::Csv { CSV_HEADER } else { "" });
    }

    pub fn record(&self, HistoryRecord { path, line, outcome }: HistoryRecord, out: &mut Buffer) {
        match outcome {
            Ok((hand, audit)) => self.hand(path, line, hand, audit, out),
            Err(cause) => self.error(path, line, &cause.to_string(), out),
        }
    }

    fn error(&self, path: &str, line: u64, message: &str, out: &mut Buffer) {
        let (path, line, message) = (Field::Text(path), Field::Count(line), Field::Text(message));
        if self.format == Format::Jsonl {
            return Record::new(
                self.format,
                &[("path", path), ("line", line), ("error", message)],
                out,
            )
            .finish();
        }
        let empty_fields = CSV_HEADER.matches(',').skip(1).collect::<String>();
        for (field, after) in [(path, ","), (line, &empty_fields), (message, "\n")] {
            field.put(self.format, out);
            out.push(after);
        }
    }

    fn hand(&self, path: &str, line: u64, hand: &PlayedHand, audit: &Audit, out: &mut Buffer) {
        let is_picked = |(player, _): &(&Player, &Amount)| {
            self.players.is_empty() || self.players.iter().any(|name| name == player.name())
        };
        let mut players =
            hand.players().iter().zip(audit.expected_nets()).filter(is_picked).peekable();
        if players.peek().is_none() {
            return;
        }
        let own = [
            ("path", Field::Text(path)),
            ("line", Field::Count(line)),
            ("hand", Field::Text(hand.number())),
            ("time", Field::Time(hand.time())),
            ("game", Field::Text(hand.game_name())),
            ("hi_lo", Field::Flag(hand.is_hi_lo())),
            ("big_blind", Field::Amount(hand.big_blind())),
            ("currency", Field::Text(hand.currency())),
            ("board", Field::List(hand.board())),
            ("pot", Field::Amount(hand.pot())),
            ("rake", Field::Amount(hand.rake())),
            ("check", Field::Text(audit.check.name())),
            ("showdown", Field::Flag(hand.has_showdown())),
            ("all_in", Field::Flag(audit.is_all_in)),
        ];
        let mut record = Record::new(self.format, &own, out);
        record.list(
            "players",
            false,
            players.map(|(player, &expected)| Some(fields_of(player, expected))),
        );
        record.finish();
    }
}

fn fields_of(player: &Player, expected_net: Amount) -> [(&'static str, Field<'_>); 8] {
    [
        ("player", Field::Text(player.name())),
        ("hero", Field::Flag(player.is_hero)),
        ("cards", Field::Cards(player.cards)),
        ("folded", Field::Flag(player.folded)),
        ("bet", Field::Amount(player.bet)),
        ("won", Field::Amount(player.won)),
        ("net", Field::Amount(player.net)),
        ("expected_net", Field::Amount(expected_net)),
    ]
}
