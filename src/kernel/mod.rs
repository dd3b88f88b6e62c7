//! Instruction sets: the few primitives that each supplies, and the choice among them.
//!
//! The parser and the engines are written once, over the traits in [`isa`]. A new instruction set
//! is a file that implements them, and a variant of [`Backend`].

#[macro_use]
mod isa;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod prefetch;
#[cfg(test)]
mod tests;

pub(crate) use isa::{
    BLOCK, Block, ByteIsa, F64x4, Isa, Lookup, MAX_LANES, NTH_BYTE, Quad, U8Vector, U16Vector,
    block_at,
};
pub(crate) use portable::Portable;
pub(crate) use prefetch::{prefetch, prefetch_line};

/// An instruction set to parse and evaluate with. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// The best that this CPU has.
    #[default]
    Auto,
    /// Runs on every CPU.
    Portable,
    /// x86-64 with AVX2.
    Avx2,
    /// x86-64 with AVX-512. The VBMI2 extension is used where there is one.
    Avx512,
    /// 64-bit Arm.
    Neon,
}

impl Kernel {
    /// Every choice, whether or not this CPU supports it.
    pub const ALL: &[Self] = &[Self::Auto, Self::Portable, Self::Avx2, Self::Avx512, Self::Neon];

    /// The name that `--kernel` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }

    /// Whether this CPU can run it.
    pub fn is_supported(self) -> bool {
        Backend::new(self).is_some()
    }
}

/// A kernel together with the proof that this CPU can run it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Portable(portable::Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512<false>),
    #[cfg(target_arch = "x86_64")]
    Avx512Vbmi(avx512::Avx512<true>),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
}

impl Backend {
    /// Every backend that this CPU can run, best first.
    pub fn supported() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::new().map(Self::Avx512Vbmi),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::new().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::new().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::new().map(Self::Neon),
            Some(Self::Portable(portable::Portable)),
        ]
        .into_iter()
        .flatten()
    }

    pub fn best() -> Self {
        Self::supported().next().unwrap_or(Self::Portable(portable::Portable))
    }

    pub fn new(kernel: Kernel) -> Option<Self> {
        Self::supported().find(|backend| kernel == Kernel::Auto || backend.kernel() == kernel)
    }

    /// Replaces AVX-512 without VBMI2 (as on Skylake) by AVX2. See [`dispatch`] for the reason.
    #[inline(always)]
    pub fn without_early_avx512(self) -> Self {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(isa) => Self::Avx2(isa.narrow()),
            _ => self,
        }
    }

    pub fn kernel(self) -> Kernel {
        match self {
            Self::Portable(_) => Kernel::Portable,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => Kernel::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) | Self::Avx512Vbmi(_) => Kernel::Avx512,
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => Kernel::Neon,
        }
    }
}

/// Compiles `$body` once for each instruction set, and runs the copy that `$backend` names with
/// `$isa` bound to it. An `else` body replaces the portable copy, since that kernel is not a [`ByteIsa`].
///
/// Only code that is inlined into the body is compiled for the instruction set. So the generic
/// functions that it calls must be `#[inline(always)]`, and should not pass vectors to closures.
///
/// Each copy adds to the binary, so CPUs with AVX-512 but no VBMI2 normally run the AVX2 copy. The
/// form `on every backend:` gives them their own, and is for the hot paths of two-player stud.
macro_rules! dispatch {
    (on every backend: $backend:expr, $isa:ident => $body:expr) => {
        dispatch!(on every backend: $backend, $isa => $body, else $body)
    };
    (on every backend: $backend:expr, $isa:ident => $body:expr, else $portable:expr) => {{
        #[allow(unused_imports, reason = "not every body uses these traits")]
        use $crate::kernel::{Backend, Isa, U16Vector};
        match $backend {
            Backend::Portable($isa) => $isa.enable(#[inline(always)] || $portable),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($isa) => $isa.enable(#[inline(always)] || $body),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512($isa) => $isa.enable(#[inline(always)] || $body),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512Vbmi($isa) => $isa.enable(#[inline(always)] || $body),
            #[cfg(target_arch = "aarch64")]
            Backend::Neon($isa) => $isa.enable(#[inline(always)] || $body),
        }
    }};
    ($backend:expr, $($rest:tt)*) => {
        dispatch!(on every backend: $backend.without_early_avx512(), $($rest)*)
    };
}
pub(crate) use dispatch;
