//! Finding a hint, mostly by reading the line again under other settings.
//!
//! Settings are suggested only if the line is then legal, they go together with the settings that
//! stay, no part of the deal is skipped as text, and no group of cards is cut in two.

use super::{Change, Hint, notation};
use crate::base::Quoted;
use crate::game::{Game, Job, MAX_SEATS, Players};
use crate::notation::fault::Fault;
use crate::notation::grammar::Grammar;
use crate::notation::marks::Marks;
use crate::notation::syntax::Syntax;

/// The settings of a run that do not decide how a line is read, but rule out some games.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    pub hi_lo: bool,
    /// Whether the table engine has been asked for.
    pub needs_table: bool,
}

/// Finds hints for the lines of one run.
pub(crate) struct HintFinder {
    syntax: Syntax,
    limits: Limits,
    /// Reads the line under the run's own settings.
    grammar: Option<Grammar>,
    /// The settings to try, indexed by the arguments of [`Self::candidates_for`]. Each list is made
    /// when it is first needed.
    candidates: [Option<Vec<Candidate>>; 12],
}

/// Settings to try.
struct Candidate {
    /// Among the candidates that make a line legal, those with the lowest rank are suggested.
    rank: usize,
    syntax: Syntax,
    /// Bit `n` is set if a line may have `n` cards.
    counts: u128,
    grammar: Option<Box<Grammar>>,
}

/// The option that a fault cannot be mended without.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Required {
    Nothing,
    IgnoreText,
    SeparateDecks,
}

impl HintFinder {
    pub fn new(syntax: Syntax, limits: Limits) -> Self {
        Self { syntax, limits, grammar: None, candidates: [const { None }; _] }
    }

    /// The hint for `fault` in `line`. If the line `follows_a_deal` that was legal, the game is
    /// taken to be the right one.
    pub fn find(&mut self, fault: Fault, line: &[u8], follows_a_deal: bool) -> Option<Hint> {
        match fault {
            // Only the cell matters in a table, where no other setting could change its reading.
            Fault::Unknown(word) if self.syntax.named_seats => {
                notation::of_unknown_word(word.of(line), word.of(line))
            }
            _ if self.syntax.named_seats => None,
            Fault::Unknown(word) => self.for_unknown_word(word.of(line), line, follows_a_deal),
            Fault::Duplicate(_) => self.search(Required::SeparateDecks, line, None, follows_a_deal),
            Fault::Count(count) => self
                .for_skipped_cards(line)
                .or_else(|| {
                    self.search(Required::Nothing, line, Some(count.into()), follows_a_deal)
                })
                .or_else(|| self.is_one_hand(count.into()).then_some(Hint::OneHand)),
            Fault::Unclear | Fault::Misplaced { .. } | Fault::DifferentDeal => self
                .for_skipped_cards(line)
                .or_else(|| self.for_layout(line, follows_a_deal))
                .or_else(|| (fault == Fault::Unclear).then_some(Hint::UnclearHands)),
            _ => None,
        }
    }

    fn for_unknown_word(&mut self, word: &[u8], line: &[u8], follows_a_deal: bool) -> Option<Hint> {
        if let Some(hint) = notation::of_spoiled_card(word) {
            return Some(hint);
        }
        if notation::has_weighted_cards(line) {
            return Some(Hint::Range);
        }
        let settings = self.search(Required::IgnoreText, line, None, follows_a_deal);
        match notation::separator_in(word) {
            Some(character) if notation::has_only_cards(line) => {
                let can_be_ignored =
                    settings == Some(Hint::Settings(vec![vec![Change::IgnoreText]]));
                Some(Hint::Separator { character, can_be_ignored })
            }
            _ => settings.or_else(|| notation::of_word(word, line)),
        }
    }

    /// Where text is ignored, a skipped word that holds cards explains a wrong count best.
    fn for_skipped_cards(&self, line: &[u8]) -> Option<Hint> {
        let word = self.syntax.ignore_text.then(|| notation::skipped_cards(line)).flatten()?;
        notation::of_word(word, b"")
            .or_else(|| Some(Hint::SkippedCards(Quoted { text: word, columns: 32 }.to_string())))
    }

    fn for_layout(&mut self, line: &[u8], follows_a_deal: bool) -> Option<Hint> {
        let grammar = self.grammar.get_or_insert_with(|| Grammar::new(self.syntax));
        let _ = grammar.read(line);
        let marks = grammar.marks;
        // In `AhKh QsQd Qh7h2c 9h3s`, any setting that we named would be a guess.
        let ends_in_flop_and_pair = marks.cards > 5
            && marks.is_group(marks.cards - 5, 3)
            && marks.is_group(marks.cards - 2, 2);
        if ends_in_flop_and_pair && self.syntax.board() > 0 && self.syntax.game.variant().own == 2 {
            return Some(Hint::TurnAndRiver);
        }
        // Without groups, another game would fit only by the number of cards.
        let keeps_the_game = follows_a_deal || marks.is_uniform();
        let any_players = follows_a_deal && !self.syntax.allows_any_players();
        self.search_among(Required::Nothing, line, Some(marks.cards), any_players, keeps_the_game)
    }

    fn is_one_hand(&self, count: usize) -> bool {
        let variant = self.syntax.game.variant();
        self.syntax.job == Job::Equity
            && variant.streets().iter().any(|board| board + variant.own == count)
    }

    fn search(
        &mut self,
        required: Required,
        line: &[u8],
        count: Option<usize>,
        follows_a_deal: bool,
    ) -> Option<Hint> {
        self.search_among(required, line, count, follows_a_deal, follows_a_deal)
    }

    /// The settings of the lowest rank under which `line` is legal. Its `count` of cards, if that
    /// is known, rules out most without reading it.
    fn search_among(
        &mut self,
        required: Required,
        line: &[u8],
        mut count: Option<usize>,
        any_players: bool,
        keeps_the_game: bool,
    ) -> Option<Hint> {
        let (given, limits) = (self.syntax, self.limits);
        let (mut choices, mut best_rank) = (Vec::new(), usize::MAX);
        for candidate in self.candidates_for(required, any_players, keeps_the_game) {
            if candidate.rank > best_rank {
                break;
            }
            let syntax = candidate.syntax;
            if count.is_some_and(|count| count >= 128 || candidate.counts >> count & 1 == 0) {
                continue;
            }
            let grammar = candidate.grammar.get_or_insert_with(|| Box::new(Grammar::new(syntax)));
            match grammar.read(line).0 {
                Ok(true) if keeps_the_deal(&given, grammar, line) => {
                    add_choice(changes(&given, &syntax, limits), &mut choices);
                    best_rank = candidate.rank;
                }
                Ok(false) => return None,
                Err(Fault::Count(found)) => count = Some(found.into()),
                _ => {}
            }
        }
        (!choices.is_empty()).then_some(Hint::Settings(choices))
    }

    fn candidates_for(
        &mut self,
        required: Required,
        any_players: bool,
        keeps_the_game: bool,
    ) -> &mut [Candidate] {
        let (given, limits) = (self.syntax, self.limits);
        let index =
            4 * required as usize + 2 * usize::from(any_players) + usize::from(keeps_the_game);
        self.candidates[index].get_or_insert_with(|| {
            let goes_together = |syntax: &Syntax| {
                let variant = syntax.game.variant();
                let is_another_game = syntax.game != given.game
                    || syntax.job == Job::Value && given.job != Job::Value;
                *syntax != given
                    && !(keeps_the_game && is_another_game)
                    && syntax.check().is_ok()
                    && syntax.dead & variant.ranking.deck == syntax.dead
                    && (!limits.hi_lo || variant.allows_hi_lo())
                    && (!limits.needs_table || syntax.job != Job::Judge || variant.fits_the_table())
            };
            let candidate = |rank, syntax: Syntax| {
                let counts =
                    syntax.layouts().iter().fold(0, |counts, layout| counts | 1 << layout.len());
                Candidate { rank, syntax, counts, grammar: None }
            };
            let ranked = alternatives(given, required, any_players).into_iter().enumerate();
            ranked
                .flat_map(|(rank, all)| {
                    all.into_iter().filter(goes_together).map(move |it| candidate(rank, it))
                })
                .collect()
        })
    }
}

/// Other settings than the `given` ones, in lists that run from the smallest change to the largest.
fn alternatives(given: Syntax, required: Required, any_players: bool) -> Vec<Vec<Syntax>> {
    let base = match required {
        Required::Nothing => given,
        Required::IgnoreText if given.ignore_text => return Vec::new(),
        Required::IgnoreText => Syntax { ignore_text: true, ..given },
        Required::SeparateDecks if given.job != Job::Judge => return Vec::new(),
        Required::SeparateDecks => return vec![vec![Syntax { separate_decks: true, ..given }]],
    };
    let with_games = |all: &[Syntax]| -> Vec<Syntax> {
        let others = || Game::ALL.iter().copied().filter(|&game| game != given.game);
        all.iter().flat_map(|&syntax| others().map(move |game| Syntax { game, ..syntax })).collect()
    };
    let with_players = |syntax: Syntax| -> Vec<Syntax> {
        // Suggest any number of players: the earlier deals must stay legal, and a log's number of
        // players usually varies.
        let all: Vec<_> = match syntax.job {
            Job::Value => Vec::new(),
            Job::Judge if any_players || required == Required::IgnoreText => vec![Players::Any],
            _ if any_players => vec![Players::Any],
            _ => (2..=MAX_SEATS).map(Players::Exactly).collect(),
        };
        let others = all.into_iter().filter(|&players| players != syntax.players);
        others.map(|players| Syntax { players, ..syntax }).collect()
    };
    let reversed = |syntax: Syntax| Syntax { board_last: !syntax.board_last, ..syntax };
    let mut ranked = vec![
        vec![base],
        vec![reversed(base)],
        [with_games(&[base]), with_players(base)].concat(),
        [with_games(&[reversed(base)]), with_players(reversed(base))].concat(),
    ];
    let other_jobs = given.job == Job::Judge && !given.separate_decks;
    let equity = Syntax { job: Job::Equity, players: Players::Any, ..base };
    if other_jobs {
        ranked.extend([vec![equity], vec![reversed(equity)]]);
    }
    ranked.push(with_games(&with_players(base)));
    if other_jobs {
        ranked.extend([with_games(&[equity]), vec![Syntax { job: Job::Value, ..base }]]);
    }
    ranked
}

/// Whether `grammar`, which has just found `line` legal, has read the deal that was written.
fn keeps_the_deal(given: &Syntax, grammar: &Grammar, line: &[u8]) -> bool {
    let (syntax, layout, marks) = (grammar.syntax(), grammar.layout, grammar.marks);
    let has_same_deals =
        (syntax.job, syntax.game, syntax.players) == (given.job, given.game, given.players);
    // A skipped word cannot have been part of the deal if the one legal count is reached without it.
    let has_one_count = syntax.job == Job::Judge && !syntax.allows_any_players();
    if syntax.ignore_text
        && !(has_same_deals && has_one_count)
        && notation::skipped_cards(line).is_some()
    {
        return false;
    }
    if syntax.loose_cards().is_some() {
        return given.job == Job::Value || pairs_in(marks) < 2;
    }
    if syntax.job != given.job && syntax.game != given.game {
        // When this many settings change, the number of cards may fit them by chance.
        return layout.is_spelled_out(marks);
    }
    let is_same_reading = has_same_deals && syntax.board_last == given.board_last;
    is_same_reading || layout.allows(marks.breaks | marks.word_ends())
}

/// How many groups of two cards a line has. Two of them are two players' hands.
fn pairs_in(marks: Marks) -> usize {
    (0..marks.cards - 1).filter(|&start| marks.is_group(start, 2)).count()
}

/// What it takes to get from the `given` settings to the `wanted` ones.
fn changes(given: &Syntax, wanted: &Syntax, limits: Limits) -> Vec<Change> {
    let new_job = wanted.job != given.job;
    let board_last =
        if new_job { wanted.board_last } else { wanted.board_last != given.board_last };
    [
        (new_job, Change::Job(wanted.job)),
        (wanted.ignore_text && (new_job || !given.ignore_text), Change::IgnoreText),
        (new_job || wanted.game != given.game, Change::Game(vec![wanted.game])),
        (
            wanted.job != Job::Value && (new_job || wanted.players != given.players),
            Change::Players(wanted.players),
        ),
        (new_job && limits.hi_lo, Change::HiLo),
        (board_last, Change::BoardLast(wanted.board_last)),
        (wanted.separate_decks && !given.separate_decks, Change::SeparateDecks),
    ]
    .into_iter()
    .filter_map(|(is_needed, change)| is_needed.then_some(change))
    .collect()
}

/// Adds `changes` to the `choices`. If they differ from the last only in the game, they join it.
fn add_choice(changes: Vec<Change>, choices: &mut Vec<Vec<Change>>) {
    let is_alike = |pair: (&Change, &Change)| {
        pair.0 == pair.1 || matches!(pair, (Change::Game(_), Change::Game(_)))
    };
    match choices.last_mut() {
        Some(last) if last.len() == changes.len() && last.iter().zip(&changes).all(is_alike) => {
            for pair in last.iter_mut().zip(changes) {
                if let (Change::Game(games), Change::Game(more)) = pair {
                    games.extend(more);
                }
            }
        }
        _ => choices.push(changes),
    }
}
