//! The `showdown` command.

mod aligned;
mod args;
mod bench;
mod cli;
mod compare;
mod failure;
mod figures;
mod flags;
mod generate;
mod input;
mod job;
mod judge;
mod notation;
mod origin;
mod output;
mod overwrite_guard;
mod process;
mod progress;
#[cfg(test)]
mod shipped_files;
mod stats;
mod summary;

use std::process::ExitCode;

use process::AllocateOrExit;

#[global_allocator]
static ALLOCATOR: AllocateOrExit =
    AllocateOrExit("showdown: not enough memory to go on; raise the limit, or try -j 1\n");

fn main() -> ExitCode {
    process::prepare();
    args::run().unwrap_or_else(|failure| failure.exit())
}
