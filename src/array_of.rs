//! `std::array::from_fn` for constants, in which no closure can be called.

/// An array with the value of `$entry` for each `$index` below `$len`.
macro_rules! array_of {
    ($index:ident in $len:expr => $entry:expr) => {{
        let mut $index: usize = 0;
        let mut array = [$entry; $len];
        while $index + 1 < $len {
            $index += 1;
            array[$index] = $entry;
        }
        array
    }};
}
