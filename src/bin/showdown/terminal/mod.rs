//! What is shown to a person: messages, hints, progress bars and formatted figures.

mod display;
mod hints;
mod messages;
mod progress;
mod stats;

pub use display::*;
pub use hints::*;
pub use messages::*;
pub use progress::*;
pub use stats::*;
