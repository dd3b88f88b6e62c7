//! An allocator that reports running out of memory as an ordinary failure, where Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

/// The system's allocator. When it fails, the process prints this message and exits with status 2.
pub struct AllocateOrExit(pub &'static str);

impl AllocateOrExit {
    fn checked(&self, memory: *mut u8) -> *mut u8 {
        if memory.is_null() {
            // The lock is held until the exit, so that no other thread repeats the message.
            let mut stderr = io::stderr().lock();
            let _ = stderr.write_all(self.0.as_bytes());
            std::process::exit(2);
        }
        memory
    }
}

// SAFETY: every call is passed on to `System` as it is, and exiting does not unwind.
unsafe impl GlobalAlloc for AllocateOrExit {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        self.checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        self.checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        self.checked(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}
