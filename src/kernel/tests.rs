//! Every primitive of every kernel that this CPU has, compared with a scalar model.

use super::*;
use crate::testing::Random;

/// Runs a generic check on each kernel, or with `bytes` on each that is a [`ByteIsa`].
macro_rules! on_each_kernel {
    ($check:ident) => {
        for backend in Backend::supported() {
            println!("checking {backend:?}");
            dispatch!(on every backend: backend, isa => repeat(isa, $check));
        }
    };
    (bytes: $check:ident) => {
        for backend in Backend::supported() {
            println!("checking {backend:?}");
            dispatch!(on every backend: backend, _isa => repeat(_isa, $check), else ());
        }
    };
}

fn repeat<I: Isa>(isa: I, check: fn(I, &mut Random)) {
    let mut random = Random::new(1);
    (0..500).for_each(|_| check(isa, &mut random));
}

fn any_bytes<const N: usize>(random: &mut Random) -> [u8; N] {
    std::array::from_fn(|_| random.below(256) as u8)
}

/// Random lanes, many of them edge cases, so that equal lanes are common too.
fn any_lanes(random: &mut Random) -> [u16; MAX_LANES] {
    std::array::from_fn(|_| match random.below(3) {
        0 => random.pick(&[0, 1, 0xff, 0x100, 0x7fff, 0x8000, 0xffff]),
        _ => random.below(1 << 16) as u16,
    })
}

#[track_caller]
fn assert_lanes<W: U16Vector>(vector: W, model: impl Fn(usize) -> u16) {
    let mut found = vec![0; W::LANES];
    vector.store(&mut found);
    assert_eq!(found, (0..W::LANES).map(model).collect::<Vec<_>>());
}

#[track_caller]
fn assert_mask<W: U16Vector>(like: W, mask: W::Mask, model: impl Fn(usize) -> bool) {
    assert_lanes(like.filled(1).only_if(mask), |at| model(at).into());
}

#[track_caller]
fn assert_bytes<B: U8Vector>(vector: B, model: impl Fn(usize) -> u8) {
    let mut found = vec![0; B::WIDTH];
    vector.store(&mut found);
    assert_eq!(found, (0..B::WIDTH).map(model).collect::<Vec<_>>());
}

#[test]
fn auto_picks_the_widest_kernel_that_the_cpu_supports() {
    let by_preference = [Kernel::Avx512, Kernel::Avx2, Kernel::Neon, Kernel::Portable];
    let widest = by_preference.into_iter().find(|kernel| kernel.is_supported());
    let picked = Backend::new(Kernel::Auto).unwrap().kernel();
    assert_eq!(Some(picked), widest);
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        assert_ne!(picked, Kernel::Portable);
    }
    // The cross-platform script sets this, to prove that an emulator offers what it should.
    if let Ok(expected) = std::env::var("SHOWDOWN_TEST_KERNEL") {
        assert_eq!(picked.name(), expected);
    }
}

#[test]
fn loads_put_each_item_in_its_lane() {
    fn check<I: Isa>(isa: I, random: &mut Random) {
        let quads: [Quad; MAX_LANES] =
            std::array::from_fn(|_| u64::from_le_bytes(any_bytes(random)));
        for (field, vector) in isa.load_quads(&quads).into_iter().enumerate() {
            assert_lanes(vector, |at| (quads[at] >> (16 * field)) as u16);
        }
        let bytes: [u8; 2 * MAX_LANES + 1] = any_bytes(random);
        let pair = |at: usize| u16::from_ne_bytes([bytes[2 * at + 1], bytes[2 * at + 2]]);
        assert_lanes(isa.load_pairs(&bytes[1..]), pair);
        let len = random.below(100);
        assert!(isa.vectors(len).eq((0..len).step_by(I::U16Vector::LANES)));
    }
    on_each_kernel!(check);
}

#[test]
fn lane_arithmetic_matches_scalar_arithmetic() {
    fn check<I: Isa>(isa: I, random: &mut Random) {
        let (a, b, shift) = (any_lanes(random), any_lanes(random), random.below(16) as u32);
        let (x, y) = (isa.load_words(&a), isa.load_words(&b));
        assert_lanes(x.filled(b[0]), |_| b[0]);
        assert_lanes(x & y, |at| a[at] & b[at]);
        assert_lanes(x | y, |at| a[at] | b[at]);
        assert_lanes(x ^ y, |at| a[at] ^ b[at]);
        assert_lanes(x.without(y), |at| a[at] & !b[at]);
        assert_lanes(x + y, |at| a[at].wrapping_add(b[at]));
        assert_lanes(x - y, |at| a[at].wrapping_sub(b[at]));
        assert_lanes(x * y, |at| a[at].wrapping_mul(b[at]));
        assert_lanes(x << shift, |at| a[at] << shift);
        assert_lanes(x >> shift, |at| a[at] >> shift);
        assert_lanes(x.min(y), |at| a[at].min(b[at]));
        assert_lanes(x.max(y), |at| a[at].max(b[at]));
        assert_lanes(x.count_ones(), |at| a[at].count_ones() as u16);

        let mut one_bit = [0; MAX_LANES];
        assert!(!isa.load_words(&one_bit).any());
        one_bit[random.below(I::U16Vector::LANES)] = 1 << shift;
        assert!(isa.load_words(&one_bit).any());
    }
    on_each_kernel!(check);
}

#[test]
fn masks_match_scalar_comparisons() {
    fn check<I: Isa<U16Vector = W>, W: U16Vector>(isa: I, random: &mut Random) {
        let (a, b) = (any_lanes(random), any_lanes(random));
        let (x, y) = (isa.load_words(&a), isa.load_words(&b));
        let (greater, is_greater) = ((x >> 1).exceeds(y >> 1), |at: usize| a[at] >> 1 > b[at] >> 1);
        assert_mask(x, greater, is_greater);
        assert_mask(x, x.equals(y), |at| a[at] == b[at]);
        assert_mask(x, !greater, |at| !is_greater(at));
        assert_mask(x, greater & y.is_zero(), |at| is_greater(at) && b[at] == 0);
        assert_mask(x, greater | x.is_zero(), |at| is_greater(at) || a[at] == 0);
        assert_lanes(W::select(greater, x, y), |at| if is_greater(at) { a[at] } else { b[at] });
        assert_lanes(x.only_if(greater), |at| if is_greater(at) { a[at] } else { 0 });
        assert_lanes(x.unless(greater), |at| if is_greater(at) { 0 } else { a[at] });
    }
    on_each_kernel!(check);
}

#[test]
fn look_ups_match_indexing() {
    fn check<I: Isa>(isa: I, random: &mut Random) {
        let indices = any_lanes(random).map(|index| index % 16);
        let wide: [u16; 16] = *any_lanes(random).first_chunk().unwrap();
        let narrow = std::array::from_fn(|at| if at == 0 { 1000 } else { 1000 + wide[at] % 256 });
        for entries in [wide, narrow] {
            let found = isa.load_words(&indices).look_up(&Lookup::new(entries));
            assert_lanes(found, |at| entries[usize::from(indices[at])]);
        }
    }
    on_each_kernel!(check);
}

#[test]
fn block_operations_match_those_on_bytes() {
    fn check<I: Isa>(isa: I, random: &mut Random) {
        let (block, other, mut out): (Block, Block, _) =
            (any_bytes(random), any_bytes(random), [0; BLOCK]);
        let some_bits = u64::from_le_bytes(any_bytes(random));
        let mask = random.pick(&[0, !0, some_bits, some_bits]);
        let has_bit = |at: usize| mask >> at & 1 == 1;
        isa.compress(block, mask, &mut out);
        let kept: Vec<_> = (0..BLOCK).filter(|&at| has_bit(at)).map(|at| block[at]).collect();
        assert_eq!(out[..kept.len()], kept);
        let replaced = std::array::from_fn(|at| if has_bit(at) { other[at] } else { block[at] });
        assert_eq!(isa.replace(block, mask, other), replaced);

        let table: [[u8; 16]; 8] = std::array::from_fn(|_| any_bytes(random));
        let code = |byte: u8| table.as_flattened().get(usize::from(byte)).copied().unwrap_or(0);
        assert_eq!(isa.translate_block(&table, block), block.map(code));
        let (a, b) = (block[0], block[1].max(1) - 1);
        for (low, high) in [(a, a), (0x80, 0xff), (a.min(b).max(1), a.max(b).max(1))] {
            let bit = |at: usize| u64::from((low..=high).contains(&block[at])) << at;
            assert_eq!(isa.within(block, low, high), (0..BLOCK).map(bit).sum::<u64>());
        }
    }
    on_each_kernel!(check);
}

#[test]
fn byte_arithmetic_matches_scalar_arithmetic() {
    fn check<I: ByteIsa>(isa: I, random: &mut Random) {
        let (a, b): ([u8; 128], [u8; 16]) = (any_bytes(random), any_bytes(random));
        let (x, y, stride) = (isa.load(&a), isa.repeat(b), random.below(33));
        assert_bytes(isa.load_rows(&a, stride), |at| a[at / 16 * stride + at % 16]);
        assert_bytes(x & y, |at| a[at] & b[at % 16]);
        assert_bytes(x | y, |at| a[at] | b[at % 16]);
        assert_bytes(x ^ y, |at| a[at] ^ b[at % 16]);
        assert_bytes(x + y, |at| a[at].wrapping_add(b[at % 16]));
        assert_bytes(x.saturating_add(y), |at| a[at].saturating_add(b[at % 16]));
        assert_bytes(x.max(y), |at| a[at].max(b[at % 16]));
        assert_bytes(x.exceeds(y), |at| if a[at] as i8 > b[at % 16] as i8 { 0xff } else { 0 });
        assert_bytes(x.high_nibbles(), |at| a[at] >> 4);
    }
    on_each_kernel!(bytes: check);
}

#[test]
fn shuffles_and_translations_match_indexing() {
    fn check<I: ByteIsa>(isa: I, random: &mut Random) {
        let text: [u8; 64] = any_bytes(random);
        let x = isa.load(&text);
        let in_row = |at: usize, index: u8| match index {
            0..0x80 => text[at / 16 * 16 + usize::from(index % 16)],
            _ => 0,
        };
        let low = any_bytes::<64>(random).map(|byte| if byte < 200 { byte % 16 } else { 0x80 });
        assert_bytes(x.shuffle(isa.load(&low)), |at| in_row(at, low[at]));
        let high = any_bytes::<64>(random).map(|byte| if byte < 0x80 { byte | 0x70 } else { byte });
        assert_bytes(x.shuffle_from_0x70(isa.load(&high)), |at| in_row(at, high[at]));

        let mut table: [[u8; 16]; 8] = std::array::from_fn(|_| any_bytes(random));
        table[7][0] = 0;
        (table[1], table[4], table[5]) = ([0; 16], table[6], table[7]);
        let code = |byte: u8| table.as_flattened().get(usize::from(byte)).copied().unwrap_or(0);
        assert_bytes(isa.translate(&table, x), |at| code(text[at]));
        for first in [0x30, 0x60, 0x70, 0xa0] {
            let code = |byte: u8| table[7].get(usize::from(byte ^ first)).copied().unwrap_or(0);
            assert_bytes(isa.look_up_row(x, (first, table[7])), |at| code(text[at]));
        }
    }
    on_each_kernel!(bytes: check);
}

#[test]
fn compress_pairs_matches_filtering() {
    fn check<I: ByteIsa>(isa: I, random: &mut Random) {
        let (limit, mut out) = (random.pick(&[128, 140, 256, 256]), [0; 64]);
        let block: [u8; 64] = std::array::from_fn(|_| random.below(limit) as u8);
        let greater = |pair: usize| block[2 * pair].max(block[2 * pair + 1]);
        let kept = (0..32).filter(|&pair| greater(pair) >= 0x80);
        let pairs = isa.compress_pairs(&block, &mut out);
        assert_eq!(pairs, kept.clone().map(|pair| 1 << pair).sum::<u32>());
        assert_eq!(out[..pairs.count_ones() as usize], kept.map(greater).collect::<Vec<_>>());
    }
    on_each_kernel!(bytes: check);
}

#[test]
fn set_operations_match_those_on_integers() {
    fn check<I: ByteIsa>(isa: I, random: &mut Random) {
        let sets: [u64; 8] = std::array::from_fn(|_| u64::from_le_bytes(any_bytes(random)));
        let bits = any_bytes::<8>(random).map(u64::from);
        let [x, y] = [sets, bits].map(|sets| isa.load(sets.map(u64::to_le_bytes).as_flattened()));
        let with_bit = |set: usize| sets[set] | 1u64.checked_shl(bits[set] as u32).unwrap_or(0);
        assert_bytes(x.with_bits(y), |at| with_bit(at / 8).to_le_bytes()[at % 8]);
        for (nth, zipped) in x.zip_sets(y).into_iter().enumerate() {
            let set = |at: usize| [sets, bits][at / 8 % 2][at / 16 * 2 + nth];
            assert_bytes(zipped, |at| set(at).to_le_bytes()[at % 8]);
        }
        let len = random.pick(&sets).count_ones();
        let of_len = (0..I::U8Vector::WIDTH / 8).filter(|&set| sets[set].count_ones() == len);
        assert_eq!(x.sets_of_len(len as usize), of_len.map(|set| 1 << set).sum::<u32>());
    }
    on_each_kernel!(bytes: check);
}

#[test]
fn floats() {
    fn check(isa: impl Isa, random: &mut Random) {
        let [a, b] = [(); 2].map(|()| [(); 4].map(|()| random.below(1000) as f64 / 7.0));
        let (one, other) = (isa.load_floats(a), isa.load_floats(b));
        let model = std::array::from_fn(|lane| (a[lane] + b[lane]) * a[lane] - b[lane]);
        assert_eq!(((one + other) * one - other).to_array(), model);
    }
    on_each_kernel!(check);
}
