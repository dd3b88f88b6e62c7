//! The columns of reasons.
//!
//! Some readers apply the dictionary of a stream's first batch to every batch, so a dictionary has
//! to list every possible reason from the start. Razz and deuce-to-seven have too many for that,
//! and their reasons are plain strings.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use arrow_array::builder::StringBuilder;
use arrow_array::{ArrayRef, DictionaryArray, Int32Array, StringArray};
use pyo3::Python;
use pyo3::sync::MutexExt;
use rustc_hash::FxHashMap;
use showdown::{Ranking, Reason};

use super::columns::Half;
use super::rows::Rows;

/// The cache of texts is emptied when it has more than this. A low game has millions.
const MOST_CACHED: usize = 1 << 16;

/// The texts of all the reasons for one half of a pot.
pub struct Dictionary {
    pub texts: ArrayRef,
    /// The position of each of the `texts`.
    keys: FxHashMap<String, i32>,
}

impl Dictionary {
    /// The dictionary for this `half` of a pot, unless it has too many reasons.
    ///
    /// Each is made once, because that takes longer than a small read. The GIL is held meanwhile,
    /// so that no other thread can fork while the cache is locked.
    pub fn of(py: Python, ranking: Ranking, half: Half) -> Option<Arc<Self>> {
        type Cache = BTreeMap<(Ranking, Half), Option<Arc<Dictionary>>>;
        static CACHE: Mutex<Cache> = Mutex::new(BTreeMap::new());
        let make = || {
            let texts = match half {
                Half::Main => Reason::texts(ranking)?,
                Half::Low => Reason::low_half_texts(),
            };
            let array = Arc::new(StringArray::from_iter_values(&texts));
            Some(Arc::new(Self { texts: array, keys: texts.into_iter().zip(0..).collect() }))
        };
        let mut cache = CACHE.lock_py_attached(py).expect("listing the reasons does not panic");
        cache.entry((ranking, half)).or_insert_with(make).clone()
    }
}

/// Makes one column of reasons for batch after batch, and remembers the reasons that it has seen.
#[derive(Default)]
pub struct ReasonEncoder {
    keys: FxHashMap<Reason, i32>,
    texts: FxHashMap<Reason, String>,
}

impl ReasonEncoder {
    /// The `reasons` as keys into a `dictionary`, which must be the same in every call.
    pub fn encode(
        &mut self,
        reasons: impl Iterator<Item = Reason>,
        dictionary: &Dictionary,
        rows: &Rows,
    ) -> ArrayRef {
        let key = |reason| match self.keys.get(&reason) {
            Some(&key) => key,
            None => self.add_key(reason, dictionary),
        };
        let keys = Int32Array::new(rows.spread(reasons.map(key).collect()), rows.nulls());
        Arc::new(DictionaryArray::new(keys, dictionary.texts.clone()))
    }

    #[cold]
    fn add_key(&mut self, reason: Reason, dictionary: &Dictionary) -> i32 {
        let key = *dictionary.keys.get(&reason.to_string()).expect("it lists every reason");
        self.keys.insert(reason, key);
        key
    }

    /// The `reasons` as plain strings.
    pub fn write_out(
        &mut self,
        mut reasons: impl Iterator<Item = Reason>,
        rows: &Rows,
    ) -> ArrayRef {
        if self.texts.len() > MOST_CACHED {
            self.texts.clear();
        }
        let (mut column, nulls) = (StringBuilder::with_capacity(rows.len(), 0), rows.nulls());
        for row in 0..rows.len() {
            let is_deal = nulls.as_ref().is_none_or(|nulls| nulls.is_valid(row));
            let reason = if is_deal { reasons.next() } else { None };
            let text = reason.map(|it| self.texts.entry(it).or_insert_with(|| it.to_string()));
            column.append_option(text);
        }
        Arc::new(column.finish())
    }
}
