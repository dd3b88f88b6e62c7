//! Reading a question, such as `AKs vs QQ+,AK on Qs8d3c`.

use super::words::{is_space, quoted};
use crate::errors::RangeError;
use crate::game::{DealError, Deck, Game, HandRange, MAX_SEATS};
use crate::notation::lines::MAX_LINE;
use crate::poker::{Card, Cards};

/// The ranges and the board of a `line`, or nothing if it is blank or a comment.
pub(crate) fn parse_question(
    line: &[u8],
    game: Game,
) -> Result<Option<(Vec<HandRange>, Cards)>, RangeError> {
    if line.len() > MAX_LINE {
        return Err(RangeError::TooLong);
    }
    let line = String::from_utf8_lossy(line);
    let line = without_comment(line.trim_start_matches(is_filler)).trim_end_matches(is_filler);
    if line.is_empty() {
        return Ok(None);
    }
    let (players, board) = split_at_word(line, "on");
    let (mut ranges, mut rest) = (Vec::new(), Some(players));
    while let Some(text) = rest {
        let range;
        (range, rest) = split_at_word(text, "vs");
        // A line may have thousands of ranges, and any beyond the limit need only be counted.
        if ranges.len() == MAX_SEATS {
            let more = std::iter::successors(Some(text), |text| split_at_word(text, "vs").1);
            return Err(RangeError::Ranges(MAX_SEATS + more.count()));
        }
        ranges.push(HandRange::parse(range, game)?);
    }
    Ok(Some((ranges, board.map_or(Ok(Cards::EMPTY), |board| parse_board(board, game))?)))
}

/// Whether `letter` is nothing at either end of a line. A spreadsheet writes a separator for each
/// empty cell.
fn is_filler(letter: char) -> bool {
    is_space(letter) || matches!(letter, ',' | ';')
}

/// `line` up to the first `#` or `//` that starts it or follows a space.
fn without_comment(line: &str) -> &str {
    let mut start = 0;
    for word in line.split_inclusive(char::is_whitespace) {
        if word.starts_with("//") || word.starts_with('#') && !is_spreadsheet_error(word) {
            break;
        }
        start += word.len();
    }
    &line[..start]
}

/// Whether `text` starts with what a spreadsheet writes for a formula that failed, such as `#REF!`,
/// `#NAME?` or `#N/A`. Taking that for a comment would drop the rest of the question.
fn is_spreadsheet_error(text: &str) -> bool {
    let cell = text.split(is_filler).next().unwrap_or("");
    cell == "#N/A"
        || cell.ends_with(['!', '?']) && cell.len() > 2 && !cell.contains(char::is_lowercase)
}

fn parse_board(text: &str, game: Game) -> Result<Cards, RangeError> {
    let (mut deck, mut board) = (Deck::of(game), Cards::EMPTY);
    for word in text.split(is_space) {
        for card in Card::parse_list(word) {
            let card = card.map_err(|_| RangeError::UnknownCard(quoted(word)))?;
            board |= deck.take(&[card])?;
        }
    }
    if board == Cards::EMPTY { Err(DealError::BoardSize(0).into()) } else { Ok(board) }
}

/// The text before the first `word` that stands alone, in any letter case, and the text after it.
fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, Option<&'a str>) {
    let ends_a_word = |letter| is_space(letter) || letter == ',';
    let mut start = 0;
    for piece in text.split_inclusive(ends_a_word) {
        if piece.trim_end_matches(ends_a_word).eq_ignore_ascii_case(word) {
            return (&text[..start], Some(&text[start + piece.len()..]));
        }
        start += piece.len();
    }
    (text, None)
}
