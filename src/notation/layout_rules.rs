//! Choosing a line's layout from its marks. `docs/layouts.md` has these rules in words, and in the
//! same order.

use super::layout::Layout;
use super::marks::{Marks, place};
use super::syntax::Syntax;
use crate::game::{Game, Job, MAX_SEATS};

/// Why a line with a legal number of cards has no layout.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    /// A written mark follows this number of cards.
    MisplacedMark(usize),
    /// The end of a word, or an empty field, follows this number of cards.
    MisplacedGap(usize),
    /// It can be read with different numbers of players.
    Unclear,
    /// Its groups show a deal other than the one that the settings ask for.
    DifferentDeal,
}

/// How to read a line that has as many cards as each of the `given` layouts.
pub(crate) fn choose(given: &[Layout], marks: Marks, syntax: &Syntax) -> Result<Layout, Refusal> {
    if let [only] = given
        && marks.is_uniform()
    {
        return Ok(*only);
    }
    let first = given[0];
    let word_ends = match syntax.board() {
        0 => marks.ends_of_words_across(first.hand_edges()),
        _ => marks.word_ends(),
    };
    let all_marks = marks.written | word_ends;
    let fits = |layout: &Layout| layout.allows(all_marks);
    let spelled_out = |layout: &Layout| layout.is_spelled_out(marks);
    let as_given = given.iter().copied().filter(fits);
    let reversed = given.iter().filter_map(|layout| layout.reversed()).filter(fits);

    if let Some(layout) = only(as_given.clone().filter(spelled_out))? {
        return Ok(layout);
    }
    if let Some(layout) = only(reversed.filter(|it| spelled_out(it) && !syntax.separate_decks))? {
        return Ok(layout);
    }
    if let Some(guess) = only(as_given)? {
        // If neither the board's size nor the number of players is fixed, the marks may fit a
        // layout by chance.
        let has_marks_inside = all_marks & !marks.line_ends() != 0;
        if has_marks_inside && syntax.job == Job::Equity && syntax.allows_any_players() {
            return Err(Refusal::Unclear);
        }
        return check_guess(guess, given, marks, syntax).map(|()| guess);
    }
    Err(match first.misplaced(marks.written) {
        Some(after) => Refusal::MisplacedMark(after),
        None => Refusal::MisplacedGap(first.misplaced(all_marks).unwrap_or(0)),
    })
}

/// The single item of `layouts`, if there is one. More than one makes the line unclear.
fn only(mut layouts: impl Iterator<Item = Layout>) -> Result<Option<Layout>, Refusal> {
    match (layouts.next(), layouts.next()) {
        (layout, None) => Ok(layout),
        _ => Err(Refusal::Unclear),
    }
}

/// Checks a `guess`: a layout that the marks allow, but that the line's groups do not spell out.
/// Fails if the line shows signs of being a different deal.
fn check_guess(
    guess: Layout,
    given: &[Layout],
    marks: Marks,
    syntax: &Syntax,
) -> Result<(), Refusal> {
    // The empty fields of folded seats make groups by chance, so those groups prove nothing.
    if marks.empty_fields == 0 {
        let is_different = breaks_fit_only_the_other_order(guess, given, marks)
            || spells_out_only_other_deals(guess, marks);
        return if is_different { Err(Refusal::DifferentDeal) } else { Ok(()) };
    }
    match marks.empty_fields & guess.inside_hands() {
        inside @ 1.. if syntax.allows_any_players() => {
            Err(Refusal::MisplacedGap(inside.trailing_zeros() as usize))
        }
        _ => Ok(()),
    }
}

fn breaks_fit_only_the_other_order(guess: Layout, given: &[Layout], marks: Marks) -> bool {
    let mut reversed = given.iter().filter_map(|layout| layout.reversed());
    !guess.allows(marks.breaks) && reversed.any(|it| it.allows(marks.breaks | marks.word_ends()))
}

fn spells_out_only_other_deals(guess: Layout, marks: Marks) -> bool {
    let is_shown = |layout: Layout| {
        [marks, marks.with_wide_gaps_as_marks()].into_iter().any(|marks| {
            layout.is_spelled_out(marks) && layout.allows(marks.written | marks.word_ends())
        })
    };
    // Another deal has at least two hands, so its groups need a boundary inside the line.
    let boundaries = marks.breaks | marks.wide_gaps | marks.word_ends();
    boundaries != place(0) | place(marks.cards)
        && deals_of(marks.cards).into_iter().any(is_shown)
        && !is_shown(guess)
}

/// Every layout with this number of `cards` in any game, for two or more players.
fn deals_of(cards: usize) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for variant in Game::ALL.iter().map(|game| game.variant()) {
        for &board in variant.streets() {
            let layout =
                Layout::new(board, variant.own, cards.saturating_sub(board) / variant.own, false);
            if (2..=MAX_SEATS).contains(&layout.players) && layout.len() == cards {
                layouts.push(layout);
                layouts.extend(layout.reversed());
            }
        }
    }
    layouts
}
