//! The text of the columns that are kept with the results.

/// The kept fields of some rows, end to end.
#[derive(Clone, Default)]
pub(crate) struct KeptFields {
    text: String,
    ends: Vec<usize>,
}

impl KeptFields {
    pub(in crate::parse) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    /// Adds a field. Bytes that are not UTF-8 become U+FFFD.
    pub(super) fn push(&mut self, field: &[u8]) {
        self.text.push_str(&String::from_utf8_lossy(field));
        self.ends.push(self.text.len());
    }

    /// One field of one `row`, where each row has `width` of them.
    #[inline]
    pub fn get(&self, row: usize, column: usize, width: usize) -> &str {
        assert!(column < width, "there is no such kept column");
        let index = row * width + column;
        &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}
