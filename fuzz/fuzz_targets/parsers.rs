//! Every kernel's parser against the grammar, in every game and with every reading option.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((settings, text)) = data.split_first_chunk() else { return };
    showdown::internals::fuzz::check_parsers(text, u32::from_le_bytes(*settings));
});
