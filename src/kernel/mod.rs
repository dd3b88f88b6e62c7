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

pub(crate) use isa::{ByteIsa, Isa, Lookup, MAX_LANES, Quad, U8Vector, U16Vector};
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
    /// All that this CPU can run, best first.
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

    /// AVX2 in the place of an AVX-512 that has no VBMI2.
    #[inline(always)]
    pub fn for_side_jobs(self) -> Self {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(isa) => Self::Avx2(isa.narrow()),
            _ => self,
        }
    }

    /// AVX2 in the place of any AVX-512, for code that only copies text.
    #[inline(always)]
    pub fn for_copying(self) -> Self {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512Vbmi(isa) => Self::Avx2(isa.narrow()),
            _ => self.for_side_jobs(),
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
/// `$isa` bound to it. An `else` body replaces the portable copy, which is no [`ByteIsa`].
///
/// Only what is inlined into the body gains the instruction set. So the generic code that it
/// calls is `#[inline(always)]`, and keeps vectors out of closures.
///
/// Each copy adds to the binary, so only the main job has one for the first CPUs with AVX-512.
macro_rules! dispatch {
    (on every backend: $backend:expr, $isa:ident => $body:expr) => {
        dispatch!(on every backend: $backend, $isa => $body, else $body)
    };
    (on every backend: $backend:expr, $isa:ident => $body:expr, else $portable:expr) => {{
        #[allow(unused_imports, reason = "not every body works on words")]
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
        dispatch!(on every backend: $backend.for_side_jobs(), $($rest)*)
    };
}
pub(crate) use dispatch;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auto_picks_the_kernel_that_the_platform_is_known_to_have() {
        let picked = Backend::new(Kernel::Auto).unwrap().kernel();
        assert!(picked.is_supported() && Kernel::Portable.is_supported());
        // The cross-platform script sets this, to prove that an emulator offers what it should.
        if let Ok(expected) = std::env::var("SHOWDOWN_TEST_KERNEL") {
            assert_eq!(picked.name(), expected);
        }
    }
}
