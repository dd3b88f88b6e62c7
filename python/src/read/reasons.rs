//! Dictionary encoding for the reasons.

use arrow_array::StringArray;
use arrow_array::builder::StringBuilder;
use rustc_hash::FxHashMap;
use showdown::Reason;

/// The cache is emptied when it has more reasons than this. A low game has millions.
const MOST_CACHED: usize = 1 << 16;

/// Encodes the reasons of one batch after another, and keeps their texts for later batches.
///
/// Each batch has a dictionary of only its own reasons. No text is in it twice, which pandas
/// requires, although different reasons can have the same text.
#[derive(Default)]
pub struct ReasonEncoder {
    /// These two give positions in `texts`.
    by_reason: FxHashMap<Reason, u32>,
    by_text: FxHashMap<String, u32>,
    texts: Vec<String>,
    /// The key of each of the `texts` in the current batch, if it has occurred there.
    keys: Vec<Option<i32>>,
}

impl ReasonEncoder {
    /// The key of each of the `reasons`, and their dictionary.
    pub fn encode(&mut self, reasons: impl Iterator<Item = Reason>) -> (Vec<i32>, StringArray) {
        if self.by_reason.len() > MOST_CACHED {
            *self = Self::default();
        }
        self.keys.fill(None);
        let (mut dictionary, mut next_key) = (StringBuilder::new(), 0);
        let key = |reason| {
            let at = self.by_reason.get(&reason).copied().unwrap_or_else(|| self.add(reason));
            *self.keys[at as usize].get_or_insert_with(|| {
                dictionary.append_value(&self.texts[at as usize]);
                next_key += 1;
                next_key - 1
            })
        };
        (reasons.map(key).collect(), dictionary.finish())
    }

    #[cold]
    fn add(&mut self, reason: Reason) -> u32 {
        let at = *self.by_text.entry(reason.to_string()).or_insert_with_key(|text| {
            self.texts.push(text.clone());
            self.keys.push(None);
            self.texts.len() as u32 - 1
        });
        self.by_reason.insert(reason, at);
        at
    }
}
