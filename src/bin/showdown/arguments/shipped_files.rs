//! The completions and man pages in `share/` are made from the command's own definition.
//!
//! To write them again, run this test with `SHOWDOWN_WRITE_SHARE=1`.

use std::fs;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;

#[test]
fn completions_and_man_pages_are_current() {
    let fresh = tempfile::tempdir().unwrap();
    let (completions, man) = (fresh.path().join("completions"), fresh.path().join("man"));
    fs::create_dir(&completions).and(fs::create_dir(&man)).unwrap();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut Cli::command(), "showdown", &completions).unwrap();
    }
    clap_mangen::generate_to(Cli::command(), &man).unwrap();

    for file in [completions, man].iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
        let made = file.unwrap().path();
        let name = made.strip_prefix(fresh.path()).unwrap();
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("share").join(name);
        if std::env::var_os("SHOWDOWN_WRITE_SHARE").is_some() {
            fs::create_dir_all(shipped.parent().unwrap()).and(fs::copy(&made, &shipped)).unwrap();
        }
        let is_current = fs::read(&shipped).ok() == fs::read(&made).ok();
        assert!(
            is_current,
            "share/{} is stale; run this test with SHOWDOWN_WRITE_SHARE=1",
            name.display()
        );
    }
}
