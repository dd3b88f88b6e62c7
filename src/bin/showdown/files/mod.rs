//! Opening the input, and writing the output without destroying a file that is still being read.

mod aligned;
mod encoding;
mod input;
mod output;
mod overwrite_guard;
mod replacement;

pub use encoding::to_utf8;
pub use input::InputFile;
pub use output::Output;
pub use overwrite_guard::OverwriteGuard;
