//! Answers in the `pretty` format: a bar for each range, and a grid or more bars for a split.

use anstyle::{Ansi256Color, Style};

use super::buffer::Buffer;
use super::pretty_equity::{put_board, put_figures};
use super::style::{BOLD, COLUMNS, FAINT, MARGIN, Styler, bar, end_row, pad, wrap};
use crate::game::HandRange;
use crate::hits::Hit;
use crate::notation::range::classes::{ACE, Class};
use crate::poker::{Cards, Rank, Suit};
use crate::ranges::{HitRow, RangeEquities, Split, SplitRow};

/// The width of a range's number.
const NUMBER: usize = 6;
/// The width of a cell of a grid.
const CELL: usize = 5;
/// The backgrounds of cells, from red through yellow to green. They are all pale, and the figures on
/// them are black, so a grid looks the same on a dark terminal and on a light one.
const SHADES: [u8; 7] = [210, 217, 223, 230, 194, 157, 114];
const BLACK: Ansi256Color = Ansi256Color(16);

pub(super) fn header(styler: Styler, out: &mut Buffer) {
    styler.write(BOLD, &"   Line Range   Combos  Equity    Wins    Ties", out);
    out.push("\n");
}

pub(super) fn answer(
    styler: Styler,
    line: u64,
    (ranges, board): (&[HandRange], Cards),
    answer: &RangeEquities,
    split: Option<Split>,
    out: &mut Buffer,
) {
    styler.margin(line, true, out);
    put_board(styler, NUMBER, board, out);
    let error = 100.0 * answer.largest_standard_error();
    match answer.samples {
        0 => styler.write(FAINT, &"exact", out),
        samples => styler.write(FAINT, &format_args!("{samples} samples, ±{error:.3}%"), out),
    }
    out.push("\n");
    for (number, (range, figures)) in (1u64..).zip(ranges.iter().zip(&answer.ranges)) {
        styler.margin(line, false, out);
        write!(out, "{number:>3}   {:>8}", (100.0 * figures.combos).round() / 100.0);
        put_figures(styler, NUMBER + 9, [figures.equity, figures.win, figures.tie], out);
        for row in wrap(
            &range.to_string().replace(", ", ",").replace(',', ", "),
            ", ",
            COLUMNS - MARGIN - NUMBER,
        ) {
            styler.margin(line, false, out);
            writeln!(out, "{:NUMBER$}{row}", "");
        }
    }
    match split {
        Some(Split::Made) => panel(styler, &answer.hits, out),
        Some(split) => grid(styler, split, &answer.split, out),
        None => {}
    }
    out.push("\n");
}

/// Writes a bar for each made hand of the first range, and for each of its draws.
fn panel(styler: Styler, rows: &[HitRow], out: &mut Buffer) {
    const NAME: usize = "pocket pair below top".len();
    const FIGURES: usize = "  Combos  Equity   Share ".len();
    for rows in rows.chunk_by(|one, other| one.hit.kind() == other.hit.kind()) {
        let title = if matches!(rows[0].hit, Hit::Made(_)) { "Range 1 has" } else { "Its draws" };
        write!(out, "\n{:MARGIN$}", "");
        styler.write(BOLD, &format_args!("{title:NAME$}  Combos  Equity   Share"), out);
        out.push("\n");
        for row in rows {
            let (name, combos) = (row.hit.to_string(), (100.0 * row.combos).round() / 100.0);
            write!(out, "{:MARGIN$}{name:NAME$}{combos:>8}{:>7.1}%", "", 100.0 * row.equity);
            styler.write(BOLD, &format_args!("{:>7.1}% ", 100.0 * row.probability), out);
            out.push(&bar(row.probability, COLUMNS - MARGIN - NAME - FIGURES));
            end_row(out);
        }
    }
}

/// Writes the first range's equity for each class of hands, or for each next card.
fn grid(styler: Styler, split: Split, rows: &[SplitRow], out: &mut Buffer) {
    // For each cell: its probability, and the sum of probability times equity.
    let mut cells = [[(0.0, 0.0); Rank::COUNT]; Rank::COUNT];
    for row in rows {
        let cell = match (split, row.cards.iter().next()) {
            (Split::Card, Some(card)) => {
                Rank::COUNT * (3 - card.suit() as usize) + ACE - card.rank() as usize
            }
            _ => Class::of(row.cards).cell(),
        };
        let cell = &mut cells.as_flattened_mut()[cell];
        *cell = (cell.0 + row.probability, cell.1 + row.probability * row.equity);
    }
    let rank = |nth: usize| char::from(Rank::ALL[ACE - nth].letter());
    let (height, title) = match split {
        Split::Hand | Split::Made => {
            (Rank::COUNT, "by hand, in percent; suited is above the diagonal")
        }
        Split::Card => (Suit::ALL.len(), "by the next card, in percent"),
    };
    write!(out, "\n{:MARGIN$}", "");
    styler.write(FAINT, &format_args!("Range 1's equity {title}"), out);
    write!(out, "\n{:MARGIN$}  ", "");
    (0..Rank::COUNT)
        .for_each(|column| styler.write(BOLD, &format_args!("{:>4} ", rank(column)), out));
    out.push("\n");
    for (nth, cells) in cells[..height].iter().enumerate() {
        pad(MARGIN, out);
        let label = if split == Split::Hand { rank(nth) } else { Suit::ALL[3 - nth].symbol() };
        styler.write(BOLD, &format_args!("{label} "), out);
        for &(probability, sum) in cells {
            if probability == 0.0 {
                styler.write(FAINT, &format_args!("{:>4} ", "·"), out);
                continue;
            }
            let equity = sum / probability;
            let shade = Ansi256Color(
                SHADES[((equity * SHADES.len() as f64) as usize).min(SHADES.len() - 1)],
            );
            let style = Style::new().fg_color(Some(BLACK.into())).bg_color(Some(shade.into()));
            // `100.0` would leave no space before the next cell.
            let decimals = usize::from(equity < 0.9995);
            styler.write(style, &format_args!("{:>1$.decimals$} ", 100.0 * equity, CELL - 1), out);
        }
        end_row(out);
    }
}
