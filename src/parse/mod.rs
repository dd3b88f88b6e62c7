//! From text to card sets.
//!
//! [`grammar`] knows every notation and every fault, and reads one line at a time. In front of it
//! stands a fast path that accepts plain legal lines and stops at any other: [`tokens`] and then
//! [`collect`] with vectors, or [`plain`] without. [`Parser`] alternates between the two.

/// An array with the value of `$entry` for each byte, worked out at compile time.
macro_rules! byte_table {
    ($byte:ident => $entry:expr) => {{
        let mut $byte = 0u8;
        let mut table = [$entry; 256];
        while $byte < u8::MAX {
            $byte += 1;
            table[$byte as usize] = $entry;
        }
        table
    }};
}

mod collect;
#[cfg(any(test, feature = "internals"))]
mod cross_check;
mod fault;
mod from_str;
mod grammar;
mod parser;
mod plain;
mod sheet;
#[cfg(test)]
mod tests;
mod tokens;

#[cfg(any(test, feature = "internals"))]
pub(crate) use cross_check::CrossCheck;
pub use from_str::ParseError;
pub(crate) use grammar::Rules;
pub(crate) use parser::Parser;
pub(crate) use sheet::Entry;
