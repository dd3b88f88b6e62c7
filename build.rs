//! Records the compiler's version, which `showdown bench` puts in its reports.

use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_FEATURE_CLI").is_some()
        && let Some(version) = compiler_version()
    {
        println!("cargo::rustc-env=SHOWDOWN_COMPILER={version}");
    }
}

fn compiler_version() -> Option<String> {
    let output = Command::new(std::env::var_os("RUSTC")?).arg("--version").output().ok()?;
    let text = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    text.lines().next().map(str::to_owned)
}
