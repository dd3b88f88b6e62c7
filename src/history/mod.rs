//! Hand histories: from the text of one hand to its audit.
//!
//! ```text
//! text ─ sources ─ Ledger ─ PlayedHand ─ Auditor ─ Audit
//! ```
//!
//! [`sources`] knows how each site words a hand, and enters what happened in a [`ledger`]. That knows
//! no wording, and gives a [`PlayedHand`] only if the money adds up. So a line that is misread shows
//! as an error, and not as a wrong amount. The [`audit`] says whether the right players were paid,
//! and what they could expect.

mod amount;
mod audit;
mod error;
mod hand;
mod ledger;
mod payouts;
pub(crate) mod sources;
#[cfg(test)]
mod tests;
mod time;

pub use amount::Amount;
pub use audit::{Audit, Auditor, Check};
pub use error::HandError;
pub use hand::{PlayedHand, Player};
pub use time::Time;
