//! Leaves the unwind tables out of the released command, of which they would be 120 KiB. It aborts
//! on a panic and has no symbols, so nothing would read them.

use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    // Rust's own choice of linker takes such a script, and one that the user has chosen may not.
    let has_the_usual_linker = setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("RUSTC_LINKER").is_empty()
        && setting("CARGO_ENCODED_RUSTFLAGS").is_empty();
    if has_the_usual_linker && setting("PROFILE") == "release" && setting("DEBUG") == "false" {
        let script = format!("{}/no-unwind-tables.ld", setting("OUT_DIR"));
        fs::write(&script, "SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;")
            .expect("cargo's folder for output can be written");
        println!("cargo::rustc-link-arg-bins=-T{script}");
        println!("cargo::rustc-link-arg-bins=-Wl,--no-eh-frame-hdr");
    }
}
