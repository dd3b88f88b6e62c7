//! Hand histories: no text panics, and the money of every hand that is read adds up.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| showdown::internals::fuzz::check_history(data));
