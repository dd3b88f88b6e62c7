//! Random numbers for vector lanes.
//!
//! They come from eight streams whatever the width of a vector, so every kernel gets the same numbers.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::kernel::MAX_LANES;

/// How many 64-bit generators it takes to fill the widest vector.
const STREAMS: usize = MAX_LANES / 4;

/// The four words of state of several xoshiro256++ generators (Blackman and Vigna).
#[derive(Clone, Copy)]
pub(crate) struct Streams([[u64; STREAMS]; 4]);

impl Streams {
    pub fn new(seed: u64) -> Self {
        let mut seeds = SplitMix64::seed_from_u64(seed);
        Self([(); 4].map(|()| [(); STREAMS].map(|()| seeds.next_u64())))
    }

    /// One step of each generator. The compiler vectorises the loop.
    #[inline(always)]
    pub fn next(&mut self) -> [u64; STREAMS] {
        let ([a, b, c, d], mut random) = (&mut self.0, [0; STREAMS]);
        for at in 0..STREAMS {
            random[at] = a[at].wrapping_add(d[at]).rotate_left(23).wrapping_add(a[at]);
            let (first, second) = (c[at] ^ a[at], d[at] ^ b[at]);
            (a[at], c[at]) = (a[at] ^ second, first ^ b[at] << 17);
            (b[at], d[at]) = (b[at] ^ first, second.rotate_left(45));
        }
        random
    }

    /// `LEN` random numbers, which must be a multiple of eight.
    #[inline(always)]
    pub fn array<const LEN: usize>(&mut self) -> [u64; LEN] {
        let mut random = [0; LEN];
        for numbers in random.as_chunks_mut().0 {
            *numbers = self.next();
        }
        random
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn each_stream_is_xoshiro256_plus_plus() {
        let mut streams = Streams::new(1);
        let seed = streams.0.map(|words| words[3].to_le_bytes());
        let mut reference = Xoshiro256PlusPlus::from_seed(bytemuck::cast(seed));
        (0..9).for_each(|_| assert_eq!(streams.next()[3], reference.next_u64()));
    }
}
