//! The names and types of the columns.

use std::sync::Arc;

use arrow_array::cast::AsArray;
use arrow_array::{ArrayRef, RecordBatch, StringArray, new_empty_array};
use arrow_schema::{DataType, Field, Schema, SchemaRef};
use pyo3::Python;
use showdown::{Category, Columns, Game};

use super::reasons::Dictionary;

/// Which part of a pot a column is about. Without hi-lo, `Main` is the whole pot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    Main,
    Low,
}

/// What a column holds. Seats are counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Line,
    /// One of a table's kept columns, counted from 0.
    Kept(usize),
    Winner(Half),
    Reason(Half),
    Board,
    Cards(usize),
    Category(usize),
    Value(Half, usize),
    Best(Half, usize),
    Share(usize),
    Error,
}

impl Column {
    /// Every column of results that these options have, in the default order.
    fn all(game: Game, seats: usize, hi_lo: bool) -> Vec<Self> {
        use Half::{Low, Main};
        let mut all = vec![Self::Line, Self::Winner(Main), Self::Reason(Main)];
        if hi_lo {
            all.extend([Self::Winner(Low), Self::Reason(Low)]);
        }
        if game.board_cards() > 0 {
            all.push(Self::Board);
        }
        for seat in 0..seats {
            all.extend([Self::Cards(seat), Self::Category(seat)]);
            all.extend([Self::Value(Main, seat), Self::Best(Main, seat)]);
            if hi_lo {
                all.extend([Self::Value(Low, seat), Self::Best(Low, seat)]);
            }
            all.push(Self::Share(seat));
        }
        all.push(Self::Error);
        all
    }

    fn name(self, kept_names: &[String]) -> String {
        let prefix = |half| match half {
            Half::Main => "",
            Half::Low => "low_",
        };
        match self {
            Self::Line => "line".to_owned(),
            Self::Kept(nth) => kept_names[nth].clone(),
            Self::Winner(half) => format!("{}winner", prefix(half)),
            Self::Reason(half) => format!("{}reason", prefix(half)),
            Self::Board => "board".to_owned(),
            Self::Cards(seat) => format!("cards_{}", seat + 1),
            Self::Category(seat) => format!("category_{}", seat + 1),
            Self::Value(half, seat) => format!("{}value_{}", prefix(half), seat + 1),
            Self::Best(half, seat) => format!("{}best_{}", prefix(half), seat + 1),
            Self::Share(seat) => format!("share_{}", seat + 1),
            Self::Error => "error".to_owned(),
        }
    }

    fn field(self, kept_names: &[String], reasons: &ReasonDictionaries) -> Field {
        // The keys are signed, as Arrow recommends and pandas needs.
        let dictionary = |key| DataType::Dictionary(Box::new(key), Box::new(DataType::Utf8));
        let data_type = match self {
            Self::Line => DataType::Int64,
            Self::Winner(_) => DataType::UInt8,
            Self::Reason(half) if reasons[half as usize].is_some() => dictionary(DataType::Int32),
            Self::Reason(_) => DataType::Utf8,
            Self::Category(_) => dictionary(DataType::Int8),
            Self::Value(..) => DataType::UInt16,
            Self::Share(_) => DataType::Float64,
            Self::Kept(_) | Self::Board | Self::Cards(_) | Self::Best(..) | Self::Error => {
                DataType::Utf8
            }
        };
        Field::new(self.name(kept_names), data_type, !matches!(self, Self::Line))
    }
}

/// The dictionary for each [`Half`], if the stream has that column and it is not plain strings.
type ReasonDictionaries = [Option<Arc<Dictionary>>; 2];

/// The columns of a stream, in order, and the dictionaries that all its batches share.
pub struct Layout {
    pub columns: Vec<Column>,
    pub schema: SchemaRef,
    pub reasons: ReasonDictionaries,
    pub category_names: ArrayRef,
}

impl Layout {
    /// The columns with these `names`, or all that there are.
    pub fn new(
        py: Python,
        game: Game,
        seats: usize,
        hi_lo: bool,
        table: Option<&Columns>,
        names: Option<&[String]>,
    ) -> Result<Self, String> {
        let mut all = Column::all(game, seats, hi_lo);
        let mut taken: Vec<_> = all.iter().map(|column| column.name(&[])).collect();
        // Dask adds this column, and its other columns are to have the same names as here.
        taken.push("path".to_owned());
        let kept = table.map(|table| table.kept_names_beside(&taken)).unwrap_or_default();
        all.splice(1..1, (0..kept.len()).map(Column::Kept));
        let columns = match names {
            Some(names) => pick(&all, &kept, names)?,
            None => all,
        };
        let reasons = [Half::Main, Half::Low].map(|half| {
            let is_wanted = columns.contains(&Column::Reason(half));
            is_wanted.then(|| Dictionary::of(py, game.ranking(), half)).flatten()
        });
        let category_names =
            Arc::new(StringArray::from(Category::ALL.map(Category::name).to_vec()));
        let fields: Vec<_> = columns.iter().map(|column| column.field(&kept, &reasons)).collect();
        Ok(Self { columns, schema: Arc::new(Schema::new(fields)), reasons, category_names })
    }

    /// A batch that has the columns and their dictionaries, and no rows.
    pub fn empty_batch(&self) -> RecordBatch {
        let arrays = self.columns.iter().zip(self.schema.fields()).map(|(&column, field)| {
            let empty = new_empty_array(field.data_type());
            let texts = match column {
                Column::Reason(half) => self.reasons[half as usize].as_ref().map(|it| &it.texts),
                Column::Category(_) => Some(&self.category_names),
                _ => None,
            };
            match texts {
                Some(texts) => empty.as_any_dictionary().with_values(texts.clone()),
                None => empty,
            }
        });
        RecordBatch::try_new(self.schema.clone(), arrays.collect())
            .expect("each array has its column's type")
    }
}

fn pick(all: &[Column], kept: &[String], names: &[String]) -> Result<Vec<Column>, String> {
    if names.is_empty() {
        return Err("columns must name at least one column".to_owned());
    }
    let known: Vec<_> = all.iter().map(|column| column.name(kept)).collect();
    let find = |(at, name): (usize, &String)| {
        if names[..at].contains(name) {
            return Err(format!("the column {name:?} is asked for twice"));
        }
        let unknown = || format!("there is no column {name:?}; there are {}", known.join(", "));
        known.iter().position(|it| it == name).map(|at| all[at]).ok_or_else(unknown)
    };
    names.iter().enumerate().map(find).collect()
}
