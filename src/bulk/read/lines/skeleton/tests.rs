//! The skeleton path agrees with the grammar, and does take the lines that it is meant for.

use crate::bulk::read::Reader;
use crate::bulk::read::{CrossCheck, Parser};
use crate::game::{Game, Players};
use crate::kernel::{BLOCK, Backend};
use crate::notation::Syntax;
use crate::notation::token::is_punctuation;
use crate::testing::Random;

const LOG: Syntax =
    Syntax { game: Game::Holdem, players: Players::Any, ignore_text: true, ..Syntax::DEFAULT };

/// Words that are nearly cards, and text that has rules of its own.
const TRICKY: &[&str] = &[
    "Adam",
    "Texas",
    "ad7dx",
    "110c",
    "0c",
    "10",
    "1",
    "A",
    "s",
    "x",
    "_",
    "é",
    "♠",
    "A♠x",
    "K♦\u{fe0f}",
    "\u{a0}",
    "\u{feff}",
    "«",
    "”",
    "\u{2060}",
    "。",
    "：",
    "€",
    "\x1b",
    "\x1b[1;31m",
    "#",
    "# ",
    "#7",
    "#N/A",
    "#NV",
    "//",
    "/",
    "-",
    "-ad7d-",
    ":",
    " ",
    "  ",
    ",",
    ";",
    "\t",
    "|",
    "[",
    "\"",
    "{",
    "\\",
    "\x7f",
    "\x11",
    "\r",
    "\n",
    "12345678-ad7d-1234-1234-123456789012",
];

#[test]
fn tricky_text_is_read_as_the_grammar_reads_it_wherever_it_stands() {
    let mut random = Random::new(1);
    for ignore_text in [false, true] {
        let mut kernels = CrossCheck::new(Syntax { ignore_text, ..LOG });
        for _ in 0..60 {
            let cards = random.cards(9);
            let line = random.written(&cards, 5, 2, false);
            let places: Vec<_> = (0..=line.len()).filter(|&at| line.is_char_boundary(at)).collect();
            // With few kinds of change, a later line is likely to match an earlier one's pattern.
            let (mut text, changed) = (String::new(), [(); 2].map(|()| random.pick(&places)));
            for _ in 0..150 {
                let mut line = line.clone();
                let at = random.pick(&[0, line.len(), changed[0], changed[1]]);
                (0..random.below(3)).for_each(|_| line.insert_str(at, random.pick(TRICKY)));
                text += &(line + random.pick(&["\n", "\r\n"]));
            }
            kernels.check(text.as_bytes());
        }
    }
}

#[test]
fn cards_words_and_line_ends_may_cross_the_edge_of_a_block() {
    let deal = "10♠ 7d 9h Js 3c AsAd KhQs";
    for ignore_text in [false, true] {
        let mut kernels = CrossCheck::new(Syntax { ignore_text, ..LOG });
        for word in TRICKY {
            let lines = format!("{deal}\r\n{word} {deal} {word}\r\n{word}{deal}{word}\r{deal}\n");
            // An odd length puts each byte of the lines at each position in a block.
            let filler = " ".repeat(1 + lines.len() % 2);
            kernels.check((filler + &lines).repeat(BLOCK).as_bytes());
        }
    }
}

#[test]
fn every_punctuation_mark_ends_a_word_on_every_kernel() {
    let mut kernels = CrossCheck::new(LOG);
    for mark in ('\0'..=char::MAX).filter(|&character| is_punctuation(character)) {
        // If the mark were part of a word, the second line would match the first one's pattern.
        let lines = ["x", &mark.to_string()].map(|it| format!("2c7d9hJs3c AsAd KhQs JdJc{it}\n"));
        kernels.check(lines.concat().as_bytes());
    }
}

#[test]
fn a_log_whose_lines_all_differ_needs_the_grammar_once_for_each_pattern() {
    let mut random = Random::new(2);
    let line = |number| {
        let players = 2 + random.below(2);
        let cards: Vec<_> = random.cards(5 + 2 * players).iter().map(|it| it.to_string()).collect();
        let hands = cards[5..].chunks(2).map(|hand| {
            format!(
                "{}: {}",
                random.pick(&["Bob", "Zoë", "さくら", "x_1", "£9.50", "€2"]),
                hand.concat()
            )
        });
        let hands = hands.collect::<Vec<_>>().join(" ");
        let table = random.pick(&["Io", "Texas 4th street", "The Adams, Thanks", "2024-01-05"]);
        format!(
            "Hand #{number} {table} [{}] {hands} pot={}\n\n",
            cards[..5].join(" "),
            number * number
        )
    };
    let text: String = (0..500).map(line).collect();
    for backend in Backend::supported() {
        let mut parser = Parser::by_skeletons(backend, LOG);
        assert_eq!(parser.parse(text.as_bytes()).0.deals.len(), 500);
        assert_eq!(parser.take_lines_by_grammar(), 2, "{backend:?}");
    }
}
