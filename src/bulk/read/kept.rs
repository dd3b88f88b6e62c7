//! The text of the columns that are kept with the results.

use std::borrow::Cow;

/// The kept fields of some rows, end to end.
#[derive(Clone, Default)]
pub(crate) struct KeptFields {
    text: String,
    ends: Vec<usize>,
    /// The index and the bytes of each field that is not UTF-8.
    not_utf8: Vec<(usize, Box<[u8]>)>,
}

impl KeptFields {
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
        self.not_utf8.clear();
    }

    pub(super) fn push(&mut self, field: &[u8]) {
        let text = String::from_utf8_lossy(field);
        if let Cow::Owned(_) = text {
            self.not_utf8.push((self.ends.len(), field.into()));
        }
        self.text.push_str(&text);
        self.ends.push(self.text.len());
    }

    /// One field of one `row`, where each row has `width` of them.
    #[inline]
    pub fn get(&self, row: usize, column: usize, width: usize) -> KeptField<'_> {
        assert!(column < width, "there is no such kept column");
        let index = row * width + column;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        let text = &self.text[start..self.ends[index]];
        match self.not_utf8.binary_search_by_key(&index, |(index, _)| *index) {
            Ok(found) => KeptField { text, bytes: &self.not_utf8[found].1 },
            Err(_) => text.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct KeptField<'a> {
    /// It has U+FFFD for bytes that are not UTF-8.
    pub text: &'a str,
    /// The field as it was written.
    pub bytes: &'a [u8],
}

impl<'a> From<&'a str> for KeptField<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, bytes: text.as_bytes() }
    }
}
