//! The `showdown` command.
//!
//! To follow the main job, read `commands/judge.rs` and then `commands/run.rs`.

mod arguments;
mod commands;
mod failure;
mod files;
mod process;
mod terminal;

use std::process::ExitCode;

use process::AllocateOrExit;

#[global_allocator]
static ALLOCATOR: AllocateOrExit =
    AllocateOrExit("showdown: not enough memory to go on; raise the limit, or try -j 1\n");

fn main() -> ExitCode {
    process::prepare();
    arguments::parse().and_then(commands::dispatch).unwrap_or_else(|failure| failure.exit())
}
