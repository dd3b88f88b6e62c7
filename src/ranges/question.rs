//! A question: ranges and a board, as a line has them and as the methods need them.

use super::hand_range::HandRange;
use super::notation::{is_space, quoted};
use crate::game::{DealError, Deck, Game, MAX_SEATS};
use crate::lines::MAX_LINE;
use crate::poker::{Card, CardSet, choose};
use crate::range_error::RangeError;

/// The cards on a full board.
pub(super) const FULL_BOARD: usize = 5;

/// Some ranges and a board that are known to go together.
pub(super) struct Question {
    /// They have only hands made of the cards that are `left`, and are scaled so that the product of
    /// several ranges' tiny weights does not underflow.
    pub ranges: Vec<HandRange>,
    /// The sum of each range's weights before that scaling.
    pub combos: [f64; MAX_SEATS],
    pub board: CardSet,
    pub dead: CardSet,
    /// The cards that are neither dead nor on the board.
    pub left: CardSet,
}

impl Question {
    pub fn new(
        game: Game,
        ranges: &[HandRange],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, RangeError> {
        let mut deck = Deck::of(game);
        if !(2..=MAX_SEATS).contains(&ranges.len()) {
            return Err(RangeError::Ranges(ranges.len()));
        }
        if ranges.iter().any(|range| (range.deck, range.own) != (deck.left, game.own_cards())) {
            return Err(RangeError::OtherGame);
        }
        if !game.variant().streets().contains(&board.len()) {
            return Err(RangeError::Board(DealError::BoardSize(board.len())));
        }
        deck.take_set(dead).and_then(|()| deck.take_set(board)).map_err(RangeError::Board)?;
        let ranges: Vec<_> = ranges.iter().map(|range| range.within(deck.left)).collect();
        let combos = std::array::from_fn(|seat| ranges.get(seat).map_or(0.0, HandRange::combos));
        let ranges = ranges.into_iter().map(HandRange::normalized).collect();
        Ok(Self { ranges, combos, board, dead, left: deck.left })
    }

    /// The same question after one more `card` has come.
    pub fn after(&self, card: CardSet) -> Self {
        let (board, left) = (self.board | card, self.left - card);
        Self {
            ranges: self.ranges.iter().map(|range| range.within(left)).collect(),
            board,
            left,
            ..*self
        }
    }

    pub fn to_come(&self) -> usize {
        FULL_BOARD - self.board.len()
    }

    /// How many cards the hands of a matchup have together.
    pub fn own_cards(&self) -> usize {
        self.ranges.len() * self.ranges[0].own
    }

    /// In how many ways the board can be completed for one matchup.
    pub fn boards(&self) -> usize {
        self.left.len().checked_sub(self.own_cards()).map_or(0, |left| choose(left, self.to_come()))
    }
}

/// The ranges and the board of a `line`, or nothing if it is blank or a comment.
pub(super) fn parse_line(
    line: &[u8],
    game: Game,
) -> Result<Option<(Vec<HandRange>, CardSet)>, RangeError> {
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
    Ok(Some((ranges, board.map_or(Ok(CardSet::EMPTY), |board| parse_board(board, game))?)))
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

fn parse_board(text: &str, game: Game) -> Result<CardSet, RangeError> {
    let (mut deck, mut board) = (Deck::of(game), CardSet::EMPTY);
    for word in text.split(is_space) {
        for card in Card::parse_list(word) {
            let card = card.map_err(|_| RangeError::UnknownCard(quoted(word)))?;
            board = board | deck.take(&[card]).map_err(RangeError::Board)?;
        }
    }
    if board == CardSet::EMPTY {
        Err(RangeError::Board(DealError::BoardSize(0)))
    } else {
        Ok(board)
    }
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
