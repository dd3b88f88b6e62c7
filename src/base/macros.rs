//! Macros for loops that are evaluated or unrolled at compile time.

/// An array with the value of `$entry` for each `$index` below `$len`. It is `std::array::from_fn`
/// for constants, in which no closure can be called.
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

/// Repeats `$body` with each of the numbers as `$index`, where the optimiser would keep a loop.
macro_rules! unrolled {
    (for $index:ident in [$($number:literal),*] $body:block) => {$({
        #[allow(non_upper_case_globals, reason = "it stands for a loop's variable")]
        const $index: usize = $number;
        $body
    })*};
}
