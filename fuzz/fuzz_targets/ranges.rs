//! The notation of ranges: no text panics, and every range reads back as it displays.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&settings, text)) = data.split_first() else { return };
    showdown::internals::fuzz::check_ranges(&String::from_utf8_lossy(text), settings);
});
