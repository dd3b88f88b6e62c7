//! Equities, in each of the formats. Counting a line takes far longer than writing it.

use super::paint::{BOLD, CARD, COLUMNS, FAINT, MARGIN, Painter, UNSTYLED, bar, end_row, pad};
use super::{Complaint, Format, Printer, Rows, Settings, csv, jsonl, text};
use crate::buffer::Buffer;
use crate::engine::{Needs, Shares};
use crate::poker::CardSet;

const CSV_HEADER: &str = "line,board,boards,hand,cards,wins,ties,equity,error";

pub(super) struct Equities {
    format: Format,
    painter: Painter,
    /// How many columns a hand's cards take in `pretty`.
    own_columns: usize,
}

/// One line's result.
struct AllIn<'a> {
    line: u64,
    board: CardSet,
    hands: &'a [CardSet],
    shares: &'a Shares,
}

impl Equities {
    pub fn new(format: Format, settings: &Settings) -> Self {
        let own_columns = settings.syntax.game.variant().own * CARD;
        Self { format, painter: Painter { color: settings.color }, own_columns }
    }

    fn pretty(&self, AllIn { line, board, hands, shares }: AllIn, out: &mut Buffer) {
        const FIGURES: usize = "100.00% ".len() * 3;
        let painter = self.painter;
        painter.margin(line, true, out);
        pad(5, out);
        if board != CardSet::EMPTY {
            painter.paint(FAINT, &"Board ", out);
            painter.cards(board.iter(), UNSTYLED, out);
            out.push(" ");
        }
        let plural = if shares.boards == 1 { "" } else { "s" };
        painter.paint(FAINT, &format_args!("{} board{plural}", shares.boards), out);
        out.push("\n");
        for (seat, hand) in hands.iter().enumerate() {
            painter.margin(line, false, out);
            write!(out, "{:>3} ", seat + 1);
            painter.cards(hand.iter(), UNSTYLED, out);
            let percent = |boards: u32| 100.0 * f64::from(boards) / f64::from(shares.boards);
            painter.paint(BOLD, &format_args!("{:>7.2}%", 100.0 * shares.equity(seat)), out);
            write!(
                out,
                "{:>7.2}%{:>7.2}% ",
                percent(shares.wins[seat]),
                percent(shares.ties[seat])
            );
            let room = COLUMNS - MARGIN - 5 - self.own_columns - FIGURES;
            out.push(&bar(shares.equity(seat), room));
            end_row(out);
        }
        out.push("\n");
    }
}

fn put_text(AllIn { hands, shares, .. }: AllIn, out: &mut Buffer) {
    for seat in 0..hands.len() {
        put_equity(shares, seat, out);
        out.push(if seat + 1 < hands.len() { " " } else { "\n" });
    }
}

fn put_csv(AllIn { line, board, hands, shares }: AllIn, out: &mut Buffer) {
    for (seat, &hand) in hands.iter().enumerate() {
        write!(out, "{line},");
        put_cards(board, ["", " "], out);
        write!(out, ",{},{},", shares.boards, seat + 1);
        put_cards(hand, ["", " "], out);
        write!(out, ",{},{},", shares.wins[seat], shares.ties[seat]);
        put_equity(shares, seat, out);
        out.push(",\n");
    }
}

fn put_jsonl(AllIn { line, board, hands, shares }: AllIn, out: &mut Buffer) {
    write!(out, r#"{{"line":{line},"board":["#);
    put_cards(board, ["\"", ","], out);
    write!(out, r#"],"boards":{},"hands":["#, shares.boards);
    for (seat, &hand) in hands.iter().enumerate() {
        out.push(r#"{"cards":["#);
        put_cards(hand, ["\"", ","], out);
        write!(out, r#"],"wins":{},"ties":{},"equity":"#, shares.wins[seat], shares.ties[seat]);
        put_equity(shares, seat, out);
        out.push(if seat + 1 < hands.len() { "}," } else { "}]}\n" });
    }
}

/// With six decimals.
fn put_equity(shares: &Shares, seat: usize, out: &mut Buffer) {
    let (mut text, mut rest) = (*b"0.000000", shares.millionths(seat));
    for place in [7, 6, 5, 4, 3, 2, 0] {
        (text[place], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    out.append(text.len(), |pen| pen.put(&text));
}

fn put_cards(cards: CardSet, [quote, between]: [&str; 2], out: &mut Buffer) {
    for (nth, card) in cards.iter().enumerate() {
        write!(out, "{}{quote}{card}{quote}", if nth > 0 { between } else { "" });
    }
}

impl Printer for Equities {
    fn needs(&self) -> Needs {
        Needs::Equities
    }

    fn numbers_every_line(&self) -> bool {
        self.format != Format::Text
    }

    fn header(&self, out: &mut Buffer) {
        match self.format {
            Format::Csv => writeln!(out, "{CSV_HEADER}"),
            Format::Pretty => {
                let header = format_args!(
                    "   Line Hand {:1$} Equity    Wins    Ties",
                    "Own", self.own_columns
                );
                self.painter.paint(BOLD, &header, out);
                out.push("\n");
            }
            Format::Text | Format::Jsonl => {}
        }
    }

    fn legal(&mut self, rows: Rows, out: &mut Buffer) {
        let mut hands = Vec::new();
        for deal in rows.range.clone() {
            hands.clear();
            hands.extend(rows.deals.players(deal));
            let (board, shares) = (rows.deals.board(deal), &rows.outcomes.equities[deal]);
            let all_in = AllIn { line: rows.line(deal), board, hands: &hands, shares };
            match self.format {
                Format::Text => put_text(all_in, out),
                Format::Pretty => self.pretty(all_in, out),
                Format::Csv => put_csv(all_in, out),
                Format::Jsonl => put_jsonl(all_in, out),
            }
        }
    }

    fn illegal(&mut self, complaint: Complaint, out: &mut Buffer) {
        match self.format {
            Format::Text => text::put_complaint(complaint, out),
            Format::Pretty => {
                self.painter.complaint(complaint, out);
                out.push("\n");
            }
            Format::Csv => csv::put_complaint(complaint, ",,,,,,,,", out),
            Format::Jsonl => jsonl::put_complaint(complaint, out),
        }
    }
}
