//! Software prefetching.
#![allow(unsafe_code)]

/// Starts loading the `len` bytes at `address` into the cache, rounded up to the next
/// multiple of three cache lines, because the loop is unrolled three times.
#[inline(always)]
pub(crate) fn prefetch(address: *const u8, len: usize) {
    const LINE: usize = 64;
    for step in 0..len / (3 * LINE) + 1 {
        (0..3).for_each(|line| prefetch_line(address.wrapping_add((3 * step + line) * LINE)));
    }
}

/// Starts loading `address` into the second-level cache. Any address will do.
#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), expect(unused_variables))]
pub(crate) fn prefetch_line(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch neither reads nor faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch neither reads nor faults.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}
