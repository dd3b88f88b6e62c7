//! What a run hands its batches to.

use std::ops::ControlFlow;

use crate::bulk::Batch;

/// Turns batches into some output, on one of a run's threads. See
/// [`Judge::consume`](crate::Judge::consume). Every format and the summary are consumers.
pub trait Consumer: Send {
    /// What it makes of batches, such as text or columns. A consumer that only counts has `()`.
    type Output: Default + Send;

    /// Appends the results for `batch` to `output`, which may still hold those of earlier batches.
    ///
    /// Each consumer gets its batches in input order, but with gaps: the other threads' consumers
    /// get the rest.
    fn consume(&mut self, batch: &Batch, output: &mut Outbox<Self::Output>);

    /// About how many bytes `output` holds. A run takes less input at a time if it gives much
    /// output, which keeps the output in the CPU's caches.
    fn size(_output: &Self::Output) -> usize {
        0
    }
}

/// A [`Consumer`]'s output, which is delivered once all earlier output has been. It dereferences to
/// that output.
#[derive(derive_more::Debug, derive_more::Deref, derive_more::DerefMut)]
#[debug("{output:?}")]
pub struct Outbox<'a, T> {
    #[deref(forward)]
    #[deref_mut(forward)]
    pub(crate) output: &'a mut T,
    pub(crate) deliver: &'a mut dyn FnMut(&mut T) -> bool,
}

impl<T> Outbox<'_, T> {
    /// Waits until all earlier output has been delivered, and then delivers this output so far.
    /// That bounds the memory of a consumer that makes a lot of output from one batch. Returns
    /// `Break` if the run has ended, in which case any further output is dropped.
    pub fn deliver_now(&mut self) -> ControlFlow<()> {
        if (self.deliver)(self.output) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
