//! The formats that results can have.

/// How results are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A sentence for each deal, such as `Hand 1 wins: Flush beats Pair`.
    #[default]
    Text,
    /// Columns of cards for people to read. The layout may change between releases.
    Pretty,
    /// Comma-separated values, under a header.
    Csv,
    /// A JSON object on each line.
    Jsonl,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Text, Self::Pretty, Self::Csv, Self::Jsonl];

    /// Its name in lower case, such as `jsonl`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Pretty => "pretty",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
        }
    }
}
