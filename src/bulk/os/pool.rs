//! The threads of one run.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::has_memory_for;
use crate::base::Executor;

/// A generous estimate of the memory for one thread's stack and buffers.
const MEMORY_PER_THREAD: usize = 8 << 20;
/// The limit on the number of threads, unless there are more cores. More would only waste memory.
const MAX_THREADS: usize = 64;

/// The calling thread and its helpers, which are not started until there is work for them.
///
/// It has a private rayon pool. The global one panics if a thread cannot be started, and our
/// workers block while they wait for their turn, which would stall the caller's own rayon tasks.
pub(crate) struct WorkerPool {
    wanted: Option<NonZeroUsize>,
    helpers: OnceLock<Option<ThreadPool>>,
}

impl WorkerPool {
    /// A pool of `wanted` threads, or of one for each core.
    pub fn new(wanted: Option<NonZeroUsize>) -> Self {
        Self { wanted, helpers: OnceLock::new() }
    }

    /// How many threads have been put to work so far.
    pub fn size(&self) -> usize {
        1 + self.helpers.get().and_then(Option::as_ref).map_or(0, ThreadPool::current_num_threads)
    }

    /// Runs `own` here and `help` on every helper, and waits for them all.
    pub fn run(&self, own: &mut dyn FnMut(), help: &(dyn Fn() + Sync)) {
        match self.helpers.get_or_init(|| self.start_helpers()) {
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| help());
                own();
            }),
            None => own(),
        }
    }

    /// How many threads it may have at most.
    pub fn allowed(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        match self.wanted.map(NonZeroUsize::get) {
            Some(wanted) if wanted <= MAX_THREADS => wanted,
            Some(wanted) => wanted.min(cores().max(MAX_THREADS)),
            None => cores(),
        }
    }

    /// Starts as many as are wanted, halving that number until the system allows it.
    fn start_helpers(&self) -> Option<ThreadPool> {
        std::iter::successors(Some(self.allowed()), |threads| Some(threads / 2))
            .take_while(|&threads| threads > 1)
            .filter(|threads| has_memory_for(threads * MEMORY_PER_THREAD))
            .find_map(|threads| ThreadPoolBuilder::new().num_threads(threads - 1).build().ok())
    }
}

impl Executor for WorkerPool {
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        self.run(&mut || work(), work);
    }
}
