//! Parsers for the values of options.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use showdown::{Card, Engine, Format, Game, Kernel, Players};

/// An enum whose variants an option takes by name. This stands in for clap's `ValueEnum`, which the
/// command cannot implement for the library's types.
pub trait Choice: Copy + Send + Sync + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.name()).collect()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }

    fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::names())
            .map(|name| Self::from_name(&name).expect("clap has checked the name"))
    }

    /// An option's help: the names, five to a row so that they fit 80 columns, and then `note`.
    fn help(note: &str) -> String {
        let rows: Vec<_> = Self::names().chunks(5).map(|row| row.join(", ")).collect();
        format!("{}\n{note}", rows.join(",\n")).trim_end().to_owned()
    }
}

macro_rules! impl_choice {
    ($($choice:ident),*) => {$(
        impl Choice for $choice {
            const ALL: &[Self] = $choice::ALL;

            fn name(self) -> &'static str {
                $choice::name(self)
            }
        }
    )*};
}
impl_choice!(Game, Format, Engine, Kernel);

/// The cards in one argument. A plain `Vec<Card>` would make clap expect one card per argument.
#[derive(Clone)]
pub struct CardList(pub Vec<Card>);

/// The cards of `text`, if it consists only of cards and separators.
pub fn cards_in(text: &str) -> Option<Vec<Card>> {
    Card::parse_list(text).collect::<Result<_, _>>().ok()
}

pub fn cards(text: &str) -> Result<CardList, &'static str> {
    cards_in(text).map(CardList).ok_or("expected cards, such as Kc2cQs")
}

pub fn players(text: &str) -> Result<Players, &'static str> {
    match text.parse() {
        Ok(players @ 2..=10) => Ok(Players::Exactly(players)),
        _ if text == "any" => Ok(Players::Any),
        _ => Err("expected a number from 2 to 10, or any"),
    }
}

pub fn whole_number<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number, such as 100")
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text).map_err(|_| "expected a size, such as 4GB or 512MiB")
}

pub fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1, such as 0.01")
}
